"""A roster as the page shows it: a tick for each person, and the reader's questions as choices."""

from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from staff.core.parsing import integer, shortened
from staff.core.text import Language, Refusal, Text
from staff.election.inputs.heading_rows import heading_strength
from staff.election.inputs.roster import Columns, Roster, read_roster
from staff.election.inputs.roster_receipt import roster_report, roster_warnings
from staff.election.inputs.signups import Selection
from staff.formats.tables.reading import Reading, Row, open_table
from staff.formats.tables.unclear import Unclear
from staff.organiser.uploads import Upload, on_the_disk
from staff.organiser.wording import Words

_SAMPLES, _MOST_COLUMNS, _FIRST_ROWS = 3, 40, 12

# The flag that a command would be given.
Flag = Literal[
    "--column",
    "--number-column",
    "--reading-column",
    "--team-column",
    "--status-column",
    "--keep",
    "--drop",
    "--first-row",
    "--name-row",
    "--sheet",
    "--separator",
    "--encoding",
]


class RosterForm(Struct, frozen=True):
    file: Upload
    answers: tuple[tuple[Flag, str], ...] = ()
    # Rows that play, or do not, whatever the file says.
    ticks: tuple[tuple[int, bool], ...] = ()

    def every(self, flag: Flag) -> tuple[str, ...]:
        return tuple(value for each, value in self.answers if each == flag)

    def latest(self, flag: Flag) -> str | None:
        return next(reversed(self.every(flag)), None)

    def number(self, flag: Flag) -> int | None:
        return integer(typed) if (typed := self.latest(flag)) else None


class Person(Struct, frozen=True):
    row: int
    name: str
    plays: bool
    number: int | None = None
    reading: str = ""
    team: str = ""
    # Why the reader left them out.
    reason: str = ""


class Choice(NamedTuple):
    label: str
    flag: str
    value: str


class RosterData(Struct):
    # A few words of each column, and of each of the first rows by its number, to choose by.
    columns: list[str] = []
    first_rows: list[tuple[int, str]] = []
    people: list[Person] = []
    notes: list[str] = []
    warnings: list[str] = []
    question: str | None = None
    choices: list[Choice] = []
    error: str | None = None


def roster_from(form: RosterForm, language: Language, words: Words) -> Roster:
    with on_the_disk(form.file, words) as path:
        return _read(path, form, language)


def looked_over(form: RosterForm, language: Language, words: Words) -> tuple[Roster | None, RosterData]:
    """No roster while something is to be answered or mended."""
    data = RosterData()
    with on_the_disk(form.file, words) as path:
        with suppress(Refusal):
            rows = open_table(path, _reading(form, language), lambda cells: heading_strength(cells, None) > 0).rows
            data.columns = _columns(rows)
            data.first_rows = [(row.number, shortened(", ".join(row.filled), 40)) for row in rows[:_FIRST_ROWS]]
        try:
            untouched = _read(path, replace(form, ticks=()), language)
            data.people = _people(untouched, None, form, words)
            roster = _read(path, form, language) if form.ticks else untouched
        except Unclear as unclear:
            data.question = words(unclear.question)
            data.choices = [Choice(words(way.label), way.flag, way.value) for way in unclear.ways]
            return None, data
        except Refusal as refusal:
            data.error = words(refusal)
            return None, data
    data.people = _people(untouched, roster, form, words)
    data.notes = words.lines(roster_report(roster, bool(roster.team_column)))
    # Each who is left out has the reason beside them.
    data.warnings = words.lines(roster_warnings(replace(roster, left_out=())))
    return roster, data


def _reading(form: RosterForm, language: Language) -> Reading:
    return Reading(form.latest("--encoding"), form.latest("--separator"), form.latest("--sheet"), language)


def _read(path: Path, form: RosterForm, language: Language) -> Roster:
    columns = Columns(
        names=form.latest("--column"),
        numbers=form.latest("--number-column"),
        first_row=form.number("--first-row"),
        readings=form.latest("--reading-column"),
        name_row=form.number("--name-row"),
        teams=form.latest("--team-column"),
    )
    selection = Selection(form.every("--keep"), form.every("--drop"), (), form.latest("--status-column"), form.ticks)
    return replace(read_roster(path, _reading(form, language), columns, selection), path=Path(form.file.shown))


def _columns(rows: list[Row]) -> list[str]:
    """The first cells of each, from below any title."""
    rows = rows[next((at for at, row in enumerate(rows) if row.filled[1:]), 0) :]
    width = min(_MOST_COLUMNS, max(len(row.cells) for row in rows))
    cells = ([row.cell(column) for row in rows if row.cell(column)][:_SAMPLES] for column in range(width))
    return [", ".join(shortened(cell, 16) for cell in each) for each in cells]


def _people(untouched: Roster, roster: Roster | None, form: RosterForm, words: Words) -> list[Person]:
    """In the file's order. Without `roster` the ticks are refused, and are shown so that they can be changed."""
    reasons, ticks = {each.row: words(each.reason.why) for each in untouched.left_out}, dict(form.ticks)
    names = {each.row: each.name for each in untouched.left_out}
    names |= {row: entrant.name for row, entrant in zip(untouched.rows, untouched.entrants, strict=True)}
    people = {
        row: Person(row, name, ticks.get(row, row not in reasons), reason=reasons.get(row, ""))
        for row, name in sorted(names.items())
    }
    for at, (row, each) in enumerate(zip(roster.rows, roster.entrants, strict=True) if roster else ()):
        team = roster.teams[at] if roster and roster.teams else None
        people[row] = replace(
            people[row],
            name=each.name,
            number=None if roster and roster.team_column else each.number,
            reading=each.reading,
            team=words(Text("organiser.team", team=team)) if isinstance(team, int) else team or "",
        )
    return list(people.values())
