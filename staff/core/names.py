"""What can be a name, and finding a thing by its name or by the start of it."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from staff.core.parsing import form_for, is_visible, shortened
from staff.core.text import Refusal, Text

Key = TypeVar("Key")


def check_visible(name: str) -> None:
    if not is_visible(name):
        raise Refusal("files.unseen_name")


def matching(
    typed: str,
    spellings: Mapping[Key, Sequence[str]],
    names: int = 1,
    form: Callable[[str], str] | None = None,
    whole: bool = False,
) -> list[Key]:
    """By a whole spelling or else, unless `whole`, by the start of a name, of a word in one, or of an alias.

    A thing's first `names` spellings are its names, and the rest its aliases. Each is compared in `form`.
    """
    same = form or form_for(typed, (name for each in spellings.values() for name in each))
    wanted = same(typed)
    tests: Sequence[Callable[[Sequence[str]], bool]] = (
        lambda each: wanted in map(same, each[:names]),
        lambda each: wanted in map(same, each[names:]),
        lambda each: any(same(name).startswith(wanted) for name in each[:names]),
        lambda each: any(same(word).startswith(wanted) for name in each[:names] for word in name.split()),
        lambda each: any(same(alias).startswith(wanted) for alias in each[names:]),
    )
    found = ([key for key, each in spellings.items() if test(each)] for test in tests[: 2 if whole else None] if wanted)
    return next(filter(None, found), [])


def find(typed: str, spellings: Mapping[Key, Sequence[str]]) -> Key:
    found = matching(typed, spellings)
    if len(found) == 1:
        return found[0]
    names = [spellings[key][0] for key in found or spellings]
    raise Refusal("side.ambiguous" if found else "side.unknown", typed=shortened(typed), names=names)


def some_people(people: Sequence[object], limit: int) -> list[object]:
    """The first few, and how many more. They are people, even where the players are teams."""
    return [*people[:limit], *([Text("entry.more_names", count=len(people) - limit)] if people[limit:] else [])]
