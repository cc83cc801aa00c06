"""What every action has. An action is not stored: it becomes entries, posts or an amendment."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from staff.core.colours import Colour
from staff.core.text import Text, snake_case
from staff.election.game_file import ElectionFile
from staff.election.rules import referee
from staff.election.rules.entries import Entry
from staff.election.rules.state import Game
from staff.election.views.receipts import receipt
from staff.journal.game_file import Receipt
from staff.journal.ledger import Seen
from staff.journal.previews import Preview

Number = Annotated[int, Meta(gt=-(10**9), lt=10**9)]
Players = Annotated[tuple[Number, ...], Meta(min_length=1)]
Chips = Annotated[tuple[Number, ...], Meta(min_length=len(Colour), max_length=len(Colour))]


class Doubts(NamedTuple):
    warnings: Sequence[Text]
    # For a terminal. A page has its Save button.
    question: Text


class Action(Struct, frozen=True, tag=snake_case, forbid_unknown_fields=True):
    """Most need only `entries`. Each method raises the refusal that doing it would meet."""

    def entries(self, game: Game) -> Sequence[Entry]:
        raise NotImplementedError

    def doubts(self, game_file: ElectionFile, game: Game) -> Doubts | None:
        """What staff should hear before they go ahead."""
        return None

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        """`game` is the file's latest reading."""
        entries, doubts = self.entries(game), self.doubts(game_file, game)
        return entering(game_file, game, entries, doubts.warnings if doubts else ())

    def do(self, game_file: ElectionFile, seen: Seen | None = None) -> Receipt:
        return game_file.enter(self.entries, seen)


def entering(game_file: ElectionFile, game: Game, entries: Sequence[Entry], first: Sequence[Text] = ()) -> Preview:
    """The receipt that the entries would get, with `first` ahead of its warnings."""
    whole = game_file.ledger.in_full(entries)
    if repeated := game_file.repeated(game, entries):
        return Preview([repeated])
    lines, warnings = receipt(game, referee.enter(game, *whole), whole)
    return Preview(lines, [*first, *warnings], partial(game_file.enter, lambda _: entries))
