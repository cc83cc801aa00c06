"""A table game's file: what it adds for bots, and for trying an answer."""

from collections.abc import Sequence
from typing import Any, TypeVar

from staff.core.questions import Question, Value
from staff.core.text import Refusal, Text
from staff.journal.game_file import GameFile, Receipt
from staff.journal.history import Record
from staff.journal.ledger import Seen, Written
from staff.tabletop.rules import Seated

S = TypeVar("S", bound=Seated)
E = TypeVar("E")


class TableFile(GameFile[S, E]):
    """A game gives `bot_answer`. The other hooks may be left as they are."""

    def bot_answer(self, game: S, question: Question[Any]) -> Sequence[Value]:
        raise NotImplementedError

    def bot_question(self, game: S) -> Question[Any] | None:
        """The open question that a bot answers next."""
        if not any(seat.bot for seat in game.setup.seats):
            return None
        return next((each for each in self.questions(game) if self.is_for_bot(game, each)), None)

    def is_for_bot(self, game: S, question: Question[Any]) -> bool:
        return question.player is not None and game.seat(question.player).bot

    def bot_seconds(self, game: S) -> float:
        """How long the table needs to take in the latest entry, before a bot moves."""
        return 1.5

    def reveals(self, question: Question[Any]) -> bool:
        """Whether its answer turns up something hidden, so that it cannot be tried first."""
        return False

    def is_played_in_parts(self, entries: Sequence[E]) -> bool:
        """Whether the pages are given a cue, by which to play these entries part by part."""
        return True

    def is_answered_alongside(self, entry: E) -> bool:
        """Whether several players give such an entry at once, so that it spoils nobody else's draft."""
        return False

    @property
    def draft_basis(self) -> int:
        """The latest row that a move being put together must have seen. As of the latest `read`."""
        for record in reversed(self.history.records):
            if record.kind != "entry" or not all(map(self.is_answered_alongside, record.entries)):
                return record.id
        return 1

    @property
    def bots_are_held(self) -> bool:
        """After an undo or a redo they wait to be told, or for a person's move. As of the latest `read`."""
        return self.history.records[-1].target is not None

    def bot_hint(self, game: S) -> Text | None:
        """For a game's `hint` to give first."""
        if (question := self.bot_question(game)) is None:
            return None
        return Text("side.next_bot", player=game.seats(question.want.players), game=self.rules.name)

    def play_bot(self, seen: Seen | None = None) -> Receipt:
        def move(game: S) -> Sequence[E]:
            if (question := self.bot_question(game)) is None:
                raise Refusal("side.no_bot_due")
            return self.entries_for(game, question, self.bot_answer(game, question))

        return self.enter(move, seen)

    def tried(self, game: S, question: Question[Any], answer: Sequence[Value]) -> Receipt:
        """The receipt that an answer would get. Nothing is recorded."""
        if self.reveals(question):
            raise Refusal("side.cannot_be_tried")
        entries, latest = tuple(self.entries_for(game, question, answer)), self.history.records[-1]
        record = Record(latest.id + 1, latest.at, "entry", entries)
        return self.receipt(Written(record, game, self.rules.entered(game, *entries)))
