"""Finding a thing by its name, or by the start of it."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from staff.core.parsing import form_for, shortened
from staff.core.text import Refusal, Text

Key = TypeVar("Key")


def matching(typed: str, spellings: Mapping[Key, Sequence[str]]) -> list[Key]:
    """By a whole spelling, or else by the start of a thing's first spelling, of a word in it, or of any other."""
    form = form_for(typed, (name for names in spellings.values() for name in names))
    wanted = form(typed)
    tests: Sequence[Callable[[Sequence[str]], bool]] = (
        lambda names: form(names[0]) == wanted,
        lambda names: wanted in map(form, names),
        lambda names: form(names[0]).startswith(wanted),
        lambda names: any(form(word).startswith(wanted) for word in names[0].split()),
        lambda names: any(form(name).startswith(wanted) for name in names),
    )
    found = ([key for key, names in spellings.items() if test(names)] for test in tests if wanted)
    return next(filter(None, found), [])


def find(typed: str, spellings: Mapping[Key, Sequence[str]]) -> Key:
    found = matching(typed, spellings)
    if len(found) == 1:
        return found[0]
    names = [spellings[key][0] for key in found or spellings]
    raise Refusal("side.ambiguous" if found else "side.unknown", typed=shortened(typed), names=names)


def some_people(people: Sequence[object], limit: int) -> list[object]:
    """The first few, and how many more."""
    return [*people[:limit], *([Text("entry.more_people", count=len(people) - limit)] if people[limit:] else [])]
