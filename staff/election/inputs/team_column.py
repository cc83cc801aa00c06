"""A roster's column of teams: taking it out of the table, and the teams that its cells make."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from staff.core.parsing import as_integer, fold, is_visible, shortened
from staff.core.text import Language, Refusal
from staff.election.inputs.roster_sheet import RosterSheet
from staff.election.rules.attendance import LARGEST_BADGE, LONGEST_NAME
from staff.election.rules.entries import Entrant
from staff.election.teams.entries import Listed
from staff.election.teams.forming import named_team, named_teams
from staff.election.teams.state import FEWEST_TEAMS, LARGEST_TEAM, MOST_TEAMS
from staff.formats.tables.reading import Row, Table, heading_word, whole_number

# What people type for "no team yet".
_UNDECIDED = re.compile(r"[-ー?.]*|#?n/a|none|null|tb[acd]|未定|なし|無し")
_WITH_A_NUMBER = re.compile(r"\D*(\d{1,2})\D*")
_SHOWN = 5

# A team's number or its name. None for no team.
Cell = int | str | None


class TeamColumn(Struct, frozen=True):
    label: object
    # The number of the row that heads it, if it was named by its heading.
    heading: int | None
    # By the row's number.
    cells: dict[int, str]


class RosterTeams(Struct, frozen=True):
    teams: tuple[Entrant, ...]
    members: tuple[Listed, ...]
    # Those whose cell was blank.
    placed: tuple[Listed, ...]


def without(row: Row, column: int) -> Row:
    return Row(row.number, tuple("" if at == column else cell for at, cell in enumerate(row.cells)))


def taken_out(path: Path, table: Table, typed: str) -> tuple[Table, TeamColumn]:
    """The table without the teams, so that none is taken for a name, a badge number or an answer."""
    wanted = heading_word(typed)

    def heads(row: Row) -> int | None:
        found = (at for at, cell in enumerate(row.cells) if wanted and heading_word(cell) == wanted)
        return next(found, None) if row.filled[1:] else None

    is_position = as_integer(typed) is not None or re.fullmatch("[a-z]", fold(typed))
    heading = None if is_position else next((row for row in table.rows if heads(row) is not None), None)
    widest = max(table.rows, key=lambda row: len(row.filled), default=None)
    sheet = RosterSheet(path, heading or (None if is_position else widest), table.rows)
    column = sheet.find(typed, "--team-column")
    label, cells, rows = sheet.label(column), {}, []
    for row in table.rows:
        # Each part of a list may have its own order of columns.
        if heading and (own := heads(row)) is not None:
            column = own
        elif (others := without(row, column)).filled:
            cells[row.number] = row.cell(column)
            rows.append(others)
            continue
        rows.append(row)
    return replace(table, rows=rows), TeamColumn(label, heading.number if heading else None, cells)


def read_cell(text: str, path: Path, row: int) -> Cell:
    if not is_visible(text) or _UNDECIDED.fullmatch(fold(text)):
        return None
    number = whole_number(text) if as_integer(text) is None else as_integer(text)
    if number is not None and not 1 <= number <= LARGEST_BADGE:
        raise Refusal("roster_teams.bad_number", path=path, row=row, text=shortened(text), most=LARGEST_BADGE)
    if len(text) > LONGEST_NAME:
        raise Refusal("files.name_too_long", path=path, row=row, limit=LONGEST_NAME)
    if "\ufffd" in text:
        raise Refusal("files.lost_letters", path=path, row=row, name=text)
    return text if number is None else number


def team_key(cell: int | str) -> int | str:
    """Case, width and spacing make no other team."""
    return cell if isinstance(cell, int) else "".join(fold(cell).split())


def distinct(cells: Iterable[Cell]) -> dict[int | str, int | str]:
    """Each team by its key, as it is first spelt."""
    found: dict[int | str, int | str] = {}
    for cell in filter(None, cells):
        found.setdefault(team_key(cell), cell)
    return found


def teams_from(
    path: Path, people: Sequence[Entrant], cells: Sequence[Cell], language: Language, bots_fill: bool
) -> RosterTeams:
    spelt = distinct(cells)
    if not spelt:
        raise Refusal("roster_teams.all_blank", path=path)
    if len(spelt) > MOST_TEAMS or (len(spelt) < FEWEST_TEAMS and not bots_fill):
        key = "roster_teams.too_many" if len(spelt) > MOST_TEAMS else "roster_teams.too_few"
        some = [shortened(str(cell), 20) for cell in spelt.values()][:_SHOWN]
        raise Refusal(key, path=path, count=len(spelt), least=FEWEST_TEAMS, most=MOST_TEAMS, some=some)
    numbers = _numbers(list(spelt))
    sizes = Counter(numbers[team_key(cell)] for cell in cells if cell)
    for each, number in numbers.items():
        if sizes[number] > LARGEST_TEAM:
            raise Refusal("roster_teams.too_large", path=path, team=spelt[each], count=sizes[number], most=LARGEST_TEAM)
    if (over := len(people) - len(spelt) * LARGEST_TEAM) > 0:
        raise Refusal("roster_teams.no_room", path=path, count=over, teams=len(spelt), most=LARGEST_TEAM)

    def smallest() -> int:
        team = min(sorted(sizes), key=sizes.__getitem__)
        sizes[team] += 1
        return team

    members = tuple(
        Listed(each.number, each.name, numbers[team_key(cell)] if cell else smallest(), each.reading)
        for each, cell in zip(people, cells, strict=True)
    )
    placed = tuple(member for member, cell in zip(members, cells, strict=True) if not cell)
    return RosterTeams(_named({numbers[each]: cell for each, cell in spelt.items()}, language), members, placed)


def _numbers(keys: Sequence[int | str]) -> dict[int | str, int]:
    """A bare number is kept, and so is the one in `Table 7` if it is free. The rest go in the roster's order."""
    numbers: dict[int | str, int] = {key: key for key in keys if isinstance(key, int)}
    for key in keys:
        found = _WITH_A_NUMBER.fullmatch(key) if isinstance(key, str) else None
        if found and 1 <= int(found[1]) <= MOST_TEAMS and int(found[1]) not in numbers.values():
            numbers[key] = int(found[1])
    free = (number for number in count(1) if number not in numbers.values())
    return numbers | {key: next(free) for key in keys if key not in numbers}


def _named(cells: dict[int, int | str], language: Language) -> tuple[Entrant, ...]:
    """A ready-made name is never one that another team has."""
    names = {number: cell for number, cell in cells.items() if isinstance(cell, str)}
    for number in sorted(cells.keys() - names.keys()):
        taken = set(map(team_key, names.values()))
        offered = (named_team(number, language), *named_teams(MOST_TEAMS, language)[::-1])
        names[number] = next(each.name for each in offered if team_key(each.name) not in taken)
    return tuple(Entrant(number, name) for number, name in sorted(names.items()))
