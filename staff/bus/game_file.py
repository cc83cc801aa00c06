"""A bus game's file, with the backup that follows each round."""

from collections.abc import Iterable, Sequence

from staff.bus import log
from staff.bus.bots.players import Bots
from staff.bus.questions import entries_for, open_questions
from staff.bus.rules import referee
from staff.bus.rules.entries import Entry, OwnerOff, Pass, PassRound
from staff.bus.rules.rounds import start
from staff.bus.rules.state import Game
from staff.bus.rules.wants import OpenWant
from staff.bus.views import narration
from staff.bus.views.exchange_data import EXCHANGE_SECONDS, to_play
from staff.bus.views.explanation import event_lines
from staff.bus.views.forecast import just_after
from staff.bus.views.hints import hint
from staff.core.questions import Question, Value
from staff.core.text import Text
from staff.journal import store
from staff.journal.codec import Codec
from staff.journal.game_file import Receipt
from staff.journal.ledger import Rulebook, Written
from staff.journal.log import Describe
from staff.journal.outputs import Outputs
from staff.tabletop.cue import cue_in
from staff.tabletop.game_file import TableFile
from staff.tabletop.links import SECRETS
from staff.tabletop.rules import announced
from staff.tabletop.views import scores_line

_AFTER_A_PASS = 0.5


class BusFile(TableFile[Game, Entry]):
    rules = Rulebook("bus", Codec(referee.ENTRY_TYPES), start, referee.check, referee.apply, announced, SECRETS)
    title = Text("bus_pages.title")

    def describe(self, entries: Sequence[Entry], game: Game) -> object:
        return narration.describe(entries, game)

    def describer(self, game: Game) -> Describe[Entry]:
        return log.describer(self.history, game)

    def receipt(self, written: Written[Game, Entry]) -> Receipt:
        game = written.after
        entries = written.record.entries
        lines = [narration.describe(entries, game, {id(entries[0]): written.before})]
        lines += [line for event in game.events for line in event_lines(game, event)]
        return Receipt(game, [*lines, *([scores_line(game)] if game.scores != written.before.scores else [])])

    def hint(self, game: Game) -> object:
        return self.bot_hint(game) or hint(game)

    def bot_answer(self, game: Game, question: Question[OpenWant]) -> Sequence[Value]:
        # Seeded by the moment, so that it moves alike after an undo.
        return Bots(hash((game.setup.seed, game.round, game.turns))).answer(game, question.want)

    def bot_seconds(self, game: Game) -> float:
        if not (exchanges := to_play(game)):
            is_quiet = any(isinstance(entry, Pass | PassRound) for entry in self.history.records[-1].entries)
            return _AFTER_A_PASS if is_quiet else super().bot_seconds(game)
        with store.opened(self.path) as file:
            cue = cue_in(file, self)
        return _AFTER_A_PASS + EXCHANGE_SECONDS * max(0, len(exchanges) - cue["part"] if cue else 0)

    def tried(self, game: Game, question: Question[OpenWant], answer: Sequence[Value]) -> Receipt:
        """A round's last action is shown before the buses move."""
        [entry] = self.entries_for(game, question, answer)
        lines = super().tried(game, question, answer).lines[:1]
        return Receipt(just_after(game, entry), lines)

    def questions(self, game: Game) -> Iterable[Question[OpenWant]]:
        return open_questions(game)

    def entries_for(self, game: Game, question: Question[OpenWant], answer: Sequence[Value]) -> Sequence[Entry]:
        return entries_for(game, question.want, answer)

    def is_answered_alongside(self, entry: Entry) -> bool:
        return isinstance(entry, OwnerOff)

    def outputs(self) -> Outputs[Game, Entry]:
        from staff.bus.outputs import OUTPUTS

        return OUTPUTS

    def milestone(self, written: Written[Game, Entry]) -> str | None:
        before, after = written.before, written.after
        if after.over and not before.over:
            return "finish"
        return f"round-{after.round - 1}" if after.round > before.round else None
