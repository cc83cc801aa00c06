"""A roster for a command: its flags, and the questions that stand in for them."""

from pathlib import Path

from msgspec.structs import replace

from staff.cli.options import Filters, Flags, Named, Number, Reasons, optional_integer
from staff.core.parsing import as_integer, fold
from staff.core.text import Text
from staff.election.cli.session import ElectionSession
from staff.election.inputs.roster import Columns, Roster, read_roster
from staff.election.inputs.signups import Selection
from staff.formats.tables.reading import Reading
from staff.formats.tables.unclear import Unclear, Way


class RosterFlags(Flags, frozen=True):
    column: Named = None
    number_column: Named = None
    reading_column: Named = None
    team_column: Named = None
    status_column: Named = None
    keep: Reasons = None
    drop: Reasons = None
    where: Filters = None
    first_row: Number = None
    name_row: Number = None
    sheet: Named = None
    separator: Named = None
    encoding: Named = None

    def adding(self, way: Way) -> "RosterFlags":
        field = way.flag.removeprefix("--").replace("-", "_")
        is_list = field in ("keep", "drop")
        return replace(self, **{field: [*(getattr(self, field) or ()), way.value] if is_list else way.value})


def reading_for(session: ElectionSession, encoding: str | None) -> Reading:
    """The game's own language says what its files are likely to be in, whatever language the messages are in."""
    return Reading(encoding, language=session.game_file.language or session.language)


def roster_from(session: ElectionSession, path: str, flags: RosterFlags) -> Roster:
    """Where a flag would settle the file, a terminal is asked instead."""
    while True:
        separator = flags.separator and fold(flags.separator)
        reading = replace(reading_for(session, flags.encoding), separator=separator, sheet=flags.sheet)
        first_row, name_row = optional_integer(flags.first_row), optional_integer(flags.name_row)
        columns = Columns(
            flags.column, flags.number_column, first_row, flags.reading_column, name_row, flags.team_column
        )
        selection = Selection(
            tuple(flags.keep or ()), tuple(flags.drop or ()), tuple(flags.where or ()), flags.status_column
        )
        try:
            return read_roster(Path(path), reading, columns, selection)
        except Unclear as unclear:
            flags = flags.adding(_ask(session, unclear))


def _ask(session: ElectionSession, unclear: Unclear) -> Way:
    """Any answer but one of the numbers leaves the refusal standing."""
    if session.terminal.can_ask and unclear.ways:
        options = (Text("usage.option", number=n, what=way.label) for n, way in enumerate(unclear.ways, start=1))
        session.show([unclear.question, *options])
        answer = as_integer(session.ask(Text("usage.which")))
        if answer and 1 <= answer <= len(unclear.ways):
            return unclear.ways[answer - 1]
    raise unclear
