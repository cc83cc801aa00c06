"""A question as data, for a console, a page or a bot to show in its own way."""

from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct

from staff.core.text import Refusal

W = TypeVar("W")
V = TypeVar("V", int, str, bool)
Value = int | str | bool


class Option(NamedTuple):
    value: Value
    # Anything that can be worded.
    label: object


class Question(Struct, Generic[W], frozen=True, kw_only=True):
    """`want` is the game's own typed account of what it needs. The rest is the same for every game."""

    want: W
    kind: str
    # The same for as long as the same thing is being asked, and different for each open question.
    subject: str
    text: object
    # Whom it is about, and whether they may answer it themselves. Staff always may.
    player: int | None = None
    player_may_answer: bool = False
    options: Sequence[Option] = ()
    # An answer is `size` of the options, or any of them, or a number for each, or as many words as the move needs.
    takes: Literal["options", "some", "numbers", "words"] = "options"
    size: int = 0


def values_of(kind: type[V], answer: Sequence[Value], size: int | None = None) -> tuple[V, ...]:
    """The answer, if it has the right shape. Whether it is allowed is for the rules to say."""
    values = tuple(value for value in answer if isinstance(value, kind) and type(value) is kind)
    if len(values) != len(answer):
        raise Refusal(f"question.not_{kind.__name__}")
    if size not in (None, len(values)):
        raise Refusal("question.wrong_size", size=size, given=len(values))
    return values
