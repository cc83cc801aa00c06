"""What a corrected history may ask that the first one did not, and staff's answers."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from staff.core.text import Phrase, Refusal, Text
from staff.election.rules.entries import Choice, Lineup


class Answers(Struct, frozen=True):
    # By term. They are for cards whose winner made no choice that still fits, or else outrank the winner's own.
    choices: Mapping[int, Sequence[Choice]] = {}
    accept_counts: bool = False
    janken: Lineup = ()
    # By player, for a new winner whose cards were never typed.
    pledges: Mapping[int, tuple[str, ...]] = {}
    strike_others: bool = False


class NeedsJanken(Struct, frozen=True):
    term: int
    tied: Lineup


class NeedsPledge(Struct, frozen=True):
    term: int
    player: int


class NeedsChoice(Struct, frozen=True):
    term: int
    player: int
    card: str
    options: Mapping[str, Phrase]


class NeedsAccepting(Struct, frozen=True):
    term: int
    hands: int
    voters: int


class NeedsStriking(Struct, frozen=True):
    """The entry could not have happened."""


Need = NeedsJanken | NeedsPledge | NeedsChoice | NeedsAccepting | NeedsStriking


class Unanswered(Refusal):
    """A refusal that an answer would lift. Its text names the flag, for where no question can be asked."""

    def __init__(self, need: Need, text: Text, entry: Text | None = None) -> None:
        super().__init__(text.key, **text.facts)
        self.need, self.entry = need, entry
