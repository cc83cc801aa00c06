"""Messages for someone who has a page and no terminal."""

from staff.core.text import Language
from staff.locale import say


def say_to_host(thing: object, language: Language) -> str:
    """Where a message advises a command, `host_advice` has it again with the page's own way."""
    return say(thing, language, instead="host_advice")
