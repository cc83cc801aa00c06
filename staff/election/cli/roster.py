"""A roster for a command: its flags, the questions that stand in for them, and a receipt that shows any misread."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from staff.cli.options import Filters, Flags, Named, Number, Reasons, optional_integer
from staff.core.names import some_people
from staff.core.parsing import as_integer, fold, shortened
from staff.core.text import Refusal, Text
from staff.election.cli.deck_choice import reading_for
from staff.election.cli.session import ElectionSession
from staff.election.inputs.roster import Columns, Roster, read_roster
from staff.election.inputs.signups import LeftOut, Selection
from staff.election.rules.attendance import FEWEST_PLAYERS, new_player
from staff.election.setup.new_game import check_head_count
from staff.formats.tables.unclear import Unclear, Way

_SKIPPED_SHOWN = 3
_NAMES_SHOWN = 50
_EXAMPLES_SHOWN = 5
_USUAL_ENCODINGS = ("cp1252", "mac_roman", "cp932", "euc_jp")


class RosterFlags(Flags, frozen=True):
    column: Named = None
    number_column: Named = None
    reading_column: Named = None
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


def roster_from(session: ElectionSession, path: str, flags: RosterFlags) -> Roster:
    """Where a flag would settle the file, a terminal is asked instead."""
    while True:
        separator = flags.separator and fold(flags.separator)
        reading = replace(reading_for(session, flags.encoding), separator=separator, sheet=flags.sheet)
        first_row, name_row = optional_integer(flags.first_row), optional_integer(flags.name_row)
        columns = Columns(flags.column, flags.number_column, first_row, flags.reading_column, name_row)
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


def check_enough(path: str, roster: Roster) -> None:
    if roster.left_out and len(roster.entrants) < FEWEST_PLAYERS:
        facts = {"count": len(roster.entrants), "least": FEWEST_PLAYERS, "others": len(roster.left_out)}
        raise Refusal("setup.too_few_left", path=path, why=roster.left_out[0].reason.why, **facts)
    check_head_count(len(roster.entrants))


def roster_report(path: str, roster: Roster) -> Iterator[Text]:
    """What was taken from where."""
    first, last = roster.entrants[0], roster.entrants[-1]
    yield Text(
        "setup.read_names",
        count=len(roster.entrants),
        path=Path(path).name,
        columns=roster.name_columns,
        first=new_player(first),
        last=new_player(last),
    )
    if roster.number_column:
        yield Text("setup.read_numbers", column=roster.number_column)
    if roster.ticket_columns:
        yield Text("setup.not_badges", columns=roster.ticket_columns)
    if read_out := next((entrant for entrant in roster.entrants if entrant.reading), None):
        yield Text("setup.read_readings", columns=roster.reading_columns, name=read_out.name, reading=read_out.reading)
    if roster.unused_readings:
        yield Text("setup.unused_readings", columns=roster.unused_readings)
    if roster.skipped:
        rows = [Text("setup.row", row=row.number, text=shortened(" ".join(row.filled))) for row in roster.skipped]
        more = [Text("entry.more", count=len(rows) - _SKIPPED_SHOWN)] if len(rows) > _SKIPPED_SHOWN else []
        yield Text("setup.skipped", rows=[*rows[:_SKIPPED_SHOWN], *more])
    for name, count in Counter(entrant.name for entrant in roster.entrants).items():
        if count > 1:
            numbers = [entrant.number for entrant in roster.entrants if entrant.name == name]
            yield Text("setup.shared_name", name=name, numbers=numbers)


def roster_warnings(path: str, roster: Roster) -> Iterator[Text]:
    """Who was left out, who may be several people, and the names that a wrong encoding would have spoiled."""
    by_reason: dict[str, list[LeftOut]] = {}
    for each in roster.left_out:
        by_reason.setdefault(each.reason.word or repr(each.reason.why), []).append(each)
    for group in by_reason.values():
        yield Text("setup.left_out", why=group[0].reason.why, names=_some([e.name for e in group], _NAMES_SHOWN))
    if words := list(dict.fromkeys(each.reason.word for each in roster.left_out if each.reason.word)):
        yield Text("setup.to_keep", word=words[0])
    if roster.with_company:
        yield Text("files.with_company", names=some_people(roster.with_company, _NAMES_SHOWN))
    if roster.encoding:
        facts = {"path": Path(path).name, "encoding": roster.encoding}
        if foreign := [entrant.name for entrant in roster.entrants if not entrant.name.isascii()]:
            other = [each for each in _USUAL_ENCODINGS if each != roster.encoding.replace("-", "_")]
            # Where most names are at stake, any few will show a wrong encoding.
            limit = _EXAMPLES_SHOWN if 2 * len(foreign) > len(roster.entrants) else _NAMES_SHOWN
            yield Text("setup.encoding_names", names=_some(foreign, limit), other=other, **facts)
        else:
            yield Text("setup.encoding", **facts)


def _some(names: Sequence[str], limit: int) -> list[object]:
    return some_people([shortened(name) for name in names], limit)
