"""An election's game file, with the backup that follows each term."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from staff.core.questions import Question, Value
from staff.core.text import Text
from staff.election.amend.rebase import Rows
from staff.election.ledger import ElectionLedger, is_seating
from staff.election.party.state import Party
from staff.election.questions import entries_for, open_questions
from staff.election.rules import guards, referee
from staff.election.rules.entries import Enact, Entry, Finish, Join, Reschedule, Start
from staff.election.rules.state import Game
from staff.election.rules.wants import Want
from staff.election.views.hints import hint
from staff.election.views.narration import describe_all
from staff.election.views.receipts import receipt, slip_lines
from staff.journal import backups
from staff.journal.codec import Codec
from staff.journal.game_file import GameFile, Receipt
from staff.journal.ledger import Rulebook, Written
from staff.journal.log import sentences
from staff.journal.outputs import Outputs

RULES: Rulebook[Game, Entry] = Rulebook(
    "election",
    Codec(referee.ENTRY_TYPES),
    referee.start,
    referee.check,
    referee.apply,
    referee.announced,
    is_seating,
)


class ElectionFile(GameFile[Game, Entry]):
    rules = RULES
    title = Text("entry.title")

    ledger: ElectionLedger

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.ledger = ElectionLedger(path, RULES)

    def read_party(self) -> Party:
        """Refuses a game on paper."""
        guards.paperless(self.read())
        assert self.ledger.party
        return self.ledger.party

    def describe(self, entries: Sequence[Entry], game: Game) -> object:
        return describe_all(entries, game)

    def receipt(self, written: Written[Game, Entry]) -> Receipt:
        return Receipt(written.after, *receipt(written.before, written.after, written.record.entries))

    def hint(self, game: Game) -> object:
        party = self.ledger.party
        return hint(party.with_pledges(party.campaigning) if party and party.campaigning else game)

    def outputs(self) -> Outputs[Game, Entry]:
        from staff.election.outputs import OUTPUTS

        return OUTPUTS

    def questions(self, game: Game) -> Iterable[Question[Want]]:
        return open_questions(game)

    def entries_for(self, game: Game, question: Question[Want], answer: Sequence[Value]) -> Sequence[Entry]:
        return entries_for(game, question.want, answer)

    def milestone(self, written: Written[Game, Entry]) -> str | None:
        if any(isinstance(entry, Start) for entry in written.record.entries):
            return "start"
        if not any(isinstance(entry, Enact | Finish) for entry in written.record.entries):
            return None
        return "finish" if written.after.finished else f"term-{written.after.term_number}"

    def amend(self, replaces: Rows, seen: int) -> Receipt:
        done = self.corrected(self.ledger.amend(replaces, seen))
        return Receipt(done.game, done.lines, backups.back_up(self.path, "amend")[1])

    def corrected(self, written: Written[Game, Entry]) -> Receipt:
        """What an undo, redo or amendment did, with any slips that must change hands again."""
        record = written.record
        source = self.history.record(record.target or record.id)
        # A player whose joining is taken back is known only to the earlier game.
        unjoined = record.kind == "undo" and any(isinstance(entry, Join) for entry in source.entries)
        lines = sentences(self.history, record, self.describer(written.before if unjoined else written.after))
        if source.kind == "amend" or any(isinstance(entry, Reschedule) for entry in source.entries):
            lines += slip_lines(written.before, written.after)
        return Receipt(written.after, lines)
