"""A Woberg game file, with the backup that follows each round."""

from collections.abc import Iterable, Iterator, Sequence

from staff.core.questions import Question, Value
from staff.core.text import Text
from staff.journal.codec import Codec
from staff.journal.game_file import Receipt
from staff.journal.ledger import Rulebook, Written
from staff.journal.outputs import Outputs
from staff.tabletop.game_file import TableFile
from staff.tabletop.links import SECRETS
from staff.tabletop.rules import announced
from staff.tabletop.views import scores_line
from staff.woberg.questions import entries_for, open_questions
from staff.woberg.rules import referee
from staff.woberg.rules.entries import Dial, Entry, Score
from staff.woberg.rules.state import Game
from staff.woberg.rules.wants import OpenWant
from staff.woberg.views import narration, tables
from staff.woberg.views.hints import hint


class WobergFile(TableFile[Game, Entry]):
    rules = Rulebook(
        "woberg", Codec(referee.ENTRY_TYPES), referee.start, referee.check, referee.apply, announced, SECRETS
    )
    title = Text("woberg_pages.title")

    def describe(self, entries: Sequence[Entry], game: Game) -> object:
        return narration.describe(entries, game)

    def receipt(self, written: Written[Game, Entry]) -> Receipt:
        before, after = written.before, written.after
        return Receipt(after, [self.describe(written.record.entries, after), *_consequences(before, after)])

    def hint(self, game: Game) -> object:
        return self.bot_hint(game) or hint(game)

    def questions(self, game: Game) -> Iterable[Question[OpenWant]]:
        return open_questions(game)

    def entries_for(self, game: Game, question: Question[OpenWant], answer: Sequence[Value]) -> Sequence[Entry]:
        return entries_for(game, question.want, answer)

    def bot_question(self, game: Game) -> Question[OpenWant] | None:
        from staff.woberg.bots.players import goes_first

        theirs = (each for each in open_questions(game) if self.is_for_bot(game, each))
        return max(theirs, key=lambda question: goes_first(game, question.want), default=None)

    def bot_answer(self, game: Game, question: Question[OpenWant]) -> Sequence[Value]:
        from staff.woberg.bots.players import Bots

        return Bots(game.setup.seed + len(self.history.done)).answer(game, question.want)

    def reveals(self, question: Question[OpenWant]) -> bool:
        """The draw, a round's cards and the dials."""
        return question.player is None and not question.options

    def is_played_in_parts(self, entries: Sequence[Entry]) -> bool:
        return isinstance(entries[-1], Score)

    def is_answered_alongside(self, entry: Entry) -> bool:
        return isinstance(entry, Dial)

    def outputs(self) -> Outputs[Game, Entry]:
        from staff.woberg.outputs import OUTPUTS

        return OUTPUTS

    def milestone(self, written: Written[Game, Entry]) -> str | None:
        before, after = written.before, written.after
        if after.finished and not before.finished:
            return "finish"
        if before.scoring_is_due and not after.scoring_is_due:
            return f"scoring-{after.round}"
        return f"round-{after.round}" if after.round_is_over and not before.round_is_over else None


def _consequences(before: Game, after: Game) -> Iterator[object]:
    if before.bidders and not after.bidders:
        yield Text("woberg.turn_order", players=after.seats(after.waiting))
    for scoring in after.scorings[len(before.scorings) :]:
        yield from tables.scoring_lines(scoring, after.setup.seats)
    if after.scores != before.scores:
        yield scores_line(after)
