"""An election's game file, with the backup that follows each term."""

from collections.abc import Sequence

from staff.desk.base import GameDesk, Receipt
from staff.desk.log import sentences
from staff.election import rules
from staff.election.entries import Enact, Entry, Finish, Join, Reschedule
from staff.election.replay import Rows
from staff.election.state import Game
from staff.journal import backups
from staff.journal.codec import Codec
from staff.journal.ledger import Rulebook, Written
from staff.text import Text
from staff.views.hints import hint
from staff.views.narration import describe_all
from staff.views.receipts import receipt, slip_lines

ELECTION: Rulebook[Game, Entry] = Rulebook(
    "election", Codec(rules.ENTRY_TYPES), rules.start, rules.check, rules.apply, rules.announced, rules.format_of
)


class Desk(GameDesk[Game, Entry]):
    rules = ELECTION
    title = Text("entry.title")

    def describe(self, entries: Sequence[Entry], game: Game) -> object:
        return describe_all(entries, game)

    def receipt(self, written: Written[Game, Entry]) -> Receipt:
        return Receipt(written.after, *receipt(written.before, written.after, written.record.entries))

    def hint(self, game: Game) -> object:
        return hint(game)

    def milestone(self, written: Written[Game, Entry]) -> str | None:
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
