"""Messages for someone who has a page and no terminal."""

from staff.core.text import Language, Text
from staff.locale import catalogue, say


def say_to_host(thing: object, language: Language) -> str:
    return say(_reworded(thing), language)


def _reworded(thing: object) -> object:
    """Where a message advises a command, `host_advice` has it again with the page's own way."""
    if type(thing) is list:
        return [_reworded(each) for each in thing]
    if not isinstance(thing, Text):
        return thing
    name = thing.key.replace(".", "_")
    key = f"host_advice.{name}" if name in catalogue("host_advice") else thing.key
    return Text(key, **{fact: _reworded(value) for fact, value in thing.facts.items()})
