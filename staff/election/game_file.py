"""An election's game file, with the backup that follows each term."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from staff.core.questions import Question, Value
from staff.core.text import Text
from staff.election.amend.rows import Rows
from staff.election.paperless.ledger import ElectionLedger, is_seating
from staff.election.paperless.passes import SECRETS
from staff.election.paperless.progress import overruled_choices
from staff.election.paperless.state import Party
from staff.election.paperless.undoing import is_by_players, stranded
from staff.election.questions import Want, entries_for, open_questions
from staff.election.rules import guards, referee
from staff.election.rules.entries import Enact, Entry, Join, Reschedule, Start
from staff.election.rules.owed_chips import handovers_between
from staff.election.rules.state import Game
from staff.election.schedule.pace import Pace, pace_of
from staff.election.teams import entries as team_entries
from staff.election.teams.state import TeamGame
from staff.election.views.hints import hint
from staff.election.views.loose_ends import chip_moves, owed_chip_lines, unpaid_backers
from staff.election.views.narration import describe_all
from staff.election.views.receipts import receipt, slip_lines
from staff.election.views.replacing import is_repeat
from staff.election.views.teamwise import team_words
from staff.journal import backups
from staff.journal.codec import Codec
from staff.journal.game_file import GameFile, Receipt
from staff.journal.history import History, Record
from staff.journal.ledger import Rulebook, Seen, Written
from staff.journal.log import sentences
from staff.journal.outputs import Outputs

RULES: Rulebook[Game, Entry] = Rulebook(
    "election",
    Codec((*referee.ENTRY_TYPES, *team_entries.ENTRY_TYPES)),
    referee.start,
    referee.check,
    referee.apply,
    referee.announced,
    SECRETS,
    is_seating,
)


class ElectionFile(GameFile[Game, Entry]):
    rules = RULES
    title = Text("entry.title")

    ledger: ElectionLedger

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.ledger = ElectionLedger(path, RULES)

    @property
    def own_words(self) -> Sequence[str]:
        return team_words(self.ledger.latest)

    def read_party(self) -> Party:
        """Refuses a game on paper."""
        guards.paperless(self.read())
        assert self.ledger.party
        return self.ledger.party

    def pace(self) -> Pace:
        """As of the latest reading."""
        history = self.history
        rows = history.in_force().items()
        return pace_of((history.record(row).at.timestamp(), entry) for row, entries in rows for entry in entries)

    def describe(self, entries: Sequence[Entry], game: Game) -> object:
        if isinstance(game, TeamGame) and game.individuals and self._predates_the_teams(entries):
            game = replace(game, players=game.individuals)
        return describe_all(entries, game)

    def _predates_the_teams(self, entries: Sequence[Entry]) -> bool:
        """A number was then a person's."""
        forming = (
            each.id for each in self.history.done if any(isinstance(e, team_entries.FormTeams) for e in each.entries)
        )
        return any(record.entries is entries for record in self.history.records[: next(forming, 1) - 1])

    def receipt(self, written: Written[Game, Entry]) -> Receipt:
        return Receipt(written.after, *receipt(written.before, written.after, written.record.entries))

    def hint(self, game: Game) -> object:
        party = self.ledger.party
        return hint(party.with_pledges(party.campaigning) if party and party.campaigning else game)

    def outputs(self) -> Outputs[Game, Entry]:
        from staff.election.exports.outputs import OUTPUTS

        return OUTPUTS

    def questions(self, game: Game) -> Iterable[Question[Want]]:
        return open_questions(game)

    def entries_for(self, game: Game, question: Question[Want], answer: Sequence[Value]) -> Sequence[Entry]:
        return entries_for(game, question.want, answer)

    def milestone(self, written: Written[Game, Entry]) -> str | None:
        if any(isinstance(entry, Start) for entry in written.record.entries):
            return "start"
        # No later term would back up a ruling or a janken that follows the finish.
        if written.after.finished:
            return "finish"
        is_enacted = any(isinstance(entry, Enact) for entry in written.record.entries)
        return f"term-{written.after.term_number}" if is_enacted else None

    def repeated(self, game: Game, entries: Sequence[Entry]) -> Text | None:
        """What to say if the game has all of these already."""
        if not (entries and all(is_repeat(game, entry) for entry in entries)):
            return None
        referee.enter(game, *entries)
        return Text("receipt.repeat", what=describe_all(entries, game))

    def enter(self, make: Callable[[Game], Sequence[Entry]], seen: Seen | None = None) -> Receipt:
        with self.ledger.transaction(seen) as (file, game):
            entries = make(game)
            if repeated := self.repeated(game, entries):
                return Receipt(game, [repeated])
            chosen_on_phones = list(overruled_choices(self.ledger.party, entries) if self.ledger.party else ())
            written = self.ledger.enter_in(file, game, entries)
        done = self.recorded(written)
        return Receipt(done.game, done.lines, [*chosen_on_phones, *done.warnings])

    def is_by_players(self, record: Record[Entry]) -> bool:
        return bool(self.ledger.party and is_by_players(self.ledger.party, record.entries))

    def stranded_without(self, record: Record[Entry]) -> Sequence[int]:
        done = self.history.done
        if not (later := {each.id: each.entries for each in done if each.id > record.id}):
            return ()
        earlier = History[Entry]()
        return stranded(RULES.advanced(None, earlier, done[: -len(later) - 1]), later)

    def amend(self, replaces: Rows, seen: Seen) -> Receipt:
        done = self.corrected(self.ledger.amend(replaces, seen))
        return Receipt(done.game, done.lines, [*done.warnings, *backups.back_up(self.path, "amend")[1]])

    def corrected(self, written: Written[Game, Entry]) -> Receipt:
        """What an undo, redo or amendment did, with any slips that must change hands again."""
        record = written.record
        source = self.history.record(record.target or record.id)
        # A player whose joining is taken back is known only to the earlier game.
        unjoined = record.kind == "undo" and any(isinstance(entry, Join) for entry in source.entries)
        lines = sentences(self.history, record, self.describer(written.before if unjoined else written.after))
        if source.kind == "amend" or any(isinstance(entry, Reschedule) for entry in source.entries):
            lines += slip_lines(written.before, written.after)
        if source.kind == "amend":
            return Receipt(written.after, lines, [*unpaid_backers(written.after), *owed_chip_lines(written.after)])
        moves = chip_moves(written.before, handovers_between(written.before, written.after))
        return Receipt(written.after, lines, [Text(f"owed.after_{record.kind}", move=move) for move in moves])
