"""Which of the people in a sign-up file are playing."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from staff.core.names import some_people
from staff.core.parsing import fold, loose, shortened
from staff.core.text import Misuse, Refusal, Text
from staff.election.inputs.headings import is_group, is_of_helpers, is_of_players
from staff.election.inputs.roster_sheet import RosterSheet
from staff.election.inputs.shapes import EMAIL
from staff.election.inputs.statuses import (
    ABSENT,
    Status,
    absence_in,
    answers,
    column_statuses,
    hints_at_absence,
    status_of,
)
from staff.formats.tables.reading import Row, Table, heading_word
from staff.formats.tables.unclear import Unclear, Way

ALL = "all"
_REMARK = re.compile(r"(?:[(\[【]|\s-+\s)([^(\[【)\]】]+)[)\]】]?$")
_VISIT = re.compile(r"\b(join|leave|left) (time|at)\b|\btime (joined|left)\b|. joined\b|入室|退室|退出")
_NAMES_SHOWN = 5


class Selection(Struct, frozen=True):
    """The flags that say who plays. `keep` and `drop` take a reason's word, and `where` takes `COLUMN=VALUE`."""

    keep: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    where: tuple[str, ...] = ()
    status_column: str | None = None
    # Whether a row plays, whatever the file says.
    ticks: tuple[tuple[int, bool], ...] = ()


class Reason(NamedTuple):
    """Why a row may not be a player. Unless that is plain, somebody has to decide."""

    word: str
    why: Text
    is_plain: bool
    # It arises only once that word has been dropped.
    after: str = ""


class LeftOut(NamedTuple):
    row: int
    name: str
    reason: Reason


class Signups(Struct, frozen=True):
    """The rows that have a name in them, and the lines between them that head a part of the list."""

    table: Table
    sheet: RosterSheet
    name_columns: list[int]
    sections: Sequence[Row]
    # What the file's layout says against a row, by its number.
    doubts: Sequence[tuple[int, Reason]] = ()

    def name(self, row: Row) -> str:
        return row.joined(self.name_columns)


def is_section(row: Row, name_column: int) -> bool:
    """A line such as `Waiting list`, or any that ends in a colon."""
    if len(row.filled) > 1 or not any(row.cells[: name_column + 1]):
        return False
    line = fold(row.filled[0])
    # Beside the names it can be nobody.
    if not row.cell(name_column) and not re.search(r"[\d@]", line) and len(line) > 1:
        return True
    if status_of(line) not in (None, Status.OTHER) or line.endswith(":") or is_of_helpers(line):
        return True
    if is_group(line) or is_of_players(line):
        return True
    # `Ann Lee (cancelled)` is a person, and `Waiting list (in order)` is not.
    return hints_at_absence(_REMARK.sub("", line))


def select(signups: Signups, selection: Selection) -> tuple[list[Row], list[LeftOut]]:
    """The players' rows, and who is left out."""
    rows = signups.sheet.rows
    reasons: dict[int, list[Reason]] = {row.number: [] for row in rows}
    filters = [_Filter.typed(signups.sheet, typed) for typed in selection.where]
    chosen_by = {each.column for each in filters if each.wanted}
    answering = signups.sheet.answer_columns(selection.status_column, signups.name_columns, {f.column for f in filters})
    for row, reason in (*_by_status(signups, chosen_by, answering), *_by_section(signups), *_by_marks(signups)):
        reasons[row.number].append(reason)
    for number, reason in signups.doubts:
        reasons[number].insert(0, reason)
    keep, drop = ({_word(typed) for typed in words} for words in (selection.keep, selection.drop))
    met = {reason.word for found in reasons.values() for reason in found}

    def holds(reason: Reason) -> bool:
        if reason.after and not drop & {reason.after, ALL}:
            return False
        return reason.word in drop or not keep & {reason.word, ALL}

    def is_settled(reason: Reason) -> bool:
        return reason.is_plain or bool(drop & {reason.word, ALL})

    reasons = {row.number: [*_filtered(signups, row, filters), *filter(holds, reasons[row.number])] for row in rows}
    for row, reason in list(_repeats(signups, {n for n, found in reasons.items() if any(map(is_settled, found))})):
        met.add(reason.word)
        reasons[row.number] += filter(holds, [reason])
    if unmet := sorted((keep | drop) - met - {ALL}):
        raise Refusal("files.no_such_reason", path=signups.sheet.path, typed=unmet[0], words=[ALL, *sorted(met)[:8]])
    for number, plays in selection.ticks:
        reasons[number] = [] if plays else [Reason("", Text("organiser.unticked"), True)]

    left_out = [
        LeftOut(row.number, signups.name(row), max(found, key=is_settled))
        for row in rows
        if (found := reasons[row.number])
    ]
    if undecided := [each for each in left_out if not is_settled(each.reason)]:
        raise _undecided(signups, undecided)
    if len(left_out) == len(rows):
        raise Refusal("files.nobody_left", path=signups.sheet.path, why=left_out[0].reason.why)
    return [row for row in rows if not reasons[row.number]], left_out


def _word(text: str) -> str:
    """As it is typed after `--keep`: one word, with nothing that a shell would act on."""
    return "-".join(heading_word(text[:40]).replace("#", " ").split()) or (
        "unclear" if text.isascii() else fold(text[:40])
    )


def _undecided(signups: Signups, undecided: Sequence[LeftOut]) -> Unclear:
    reason = undecided[0].reason
    names = some_people([shortened(each.name) for each in undecided if each.reason.word == reason.word], _NAMES_SHOWN)
    facts = {
        "path": signups.sheet.path,
        "row": signups.sheet.in_file(undecided[0].row),
        "names": names,
        "why": reason.why,
    }
    ways = [Way(Text("files.way_keep"), "--keep", reason.word), Way(Text("files.way_drop"), "--drop", reason.word)]
    return Unclear("files.who_plays", word=reason.word, **facts).asking(Text("files.ask_who_plays", **facts), ways)


class _Filter(NamedTuple):
    column: int
    value: str
    wanted: bool

    @classmethod
    def typed(cls, sheet: RosterSheet, typed: str) -> "_Filter":
        match = re.fullmatch(r"(.+?)(!?)=(.*)", fold(typed))
        if match is None:
            raise Misuse("files.bad_filter", typed=shortened(typed))
        column, value = sheet.find(match[1].strip(), "--where"), match[3].strip()
        cells = list(dict.fromkeys(row.cell(column) for row in sheet.rows))
        if value not in map(fold, cells):
            values = [shortened(cell, 20) for cell in cells if cell][:8]
            raise Refusal("files.no_such_value", column=sheet.label(column), typed=shortened(value), values=values)
        return cls(column, value, not match[2])


def _filtered(signups: Signups, row: Row, filters: Sequence[_Filter]) -> Iterator[Reason]:
    """Several values for one column are alternatives."""
    for column in dict.fromkeys(each.column for each in filters):
        wanted, unwanted = (
            [f.value for f in filters if (f.column, f.wanted) == (column, way)] for way in (True, False)
        )
        if fold(row.cell(column)) in unwanted or (wanted and fold(row.cell(column)) not in wanted):
            yield Reason("", Text("files.why_filtered", column=signups.sheet.label(column)), True)


def _by_status(signups: Signups, chosen_by: set[int], answering: dict[int, bool]) -> Iterator[tuple[Row, Reason]]:
    """`chosen_by` are the columns whose values `--where` has spelled out. `answering` is from `answer_columns`."""
    sheet = signups.sheet
    columns = [c for c in range(sheet.width) if c not in (*signups.name_columns, *chosen_by) and sheet.cells(c)]
    columns = [column for column in columns if answering.get(column, True)]
    said = {
        column: answers(sheet.cells(column), no=Status.DECLINED)
        if column in answering
        else column_statuses(sheet.title(column), sheet.cells(column), len(sheet.rows))
        for column in columns
    }
    confirming = [column for column in columns if Status.COMING in said[column].values()]
    confirming = [column for column in confirming if column in answering] or confirming
    for column in sheet.unexplained_columns(signups.name_columns):
        if set(said.get(column, {}).values()) == {Status.OTHER} and len(said[column]) > 1 and not chosen_by:
            said[column] = dict.fromkeys(said[column], Status.UNSURE)
    for row in sheet.rows:
        for column in filter(row.cell, columns):
            cell, title = row.cell(column), sheet.title(column)
            status = said[column][cell]
            # Where nobody has answered yet, the invited are the list.
            if status in (Status.COMING, Status.OTHER) or (status is Status.INVITED and column not in confirming):
                continue
            why = Text("files.why_status", text=shortened(cell), column=sheet.label(column))
            word = _word(title if absence_in(title) else cell)
            yield row, Reason(word, why, status in (*ABSENT, Status.INVITED))
        if confirming and not chosen_by and not row.joined(confirming):
            yield row, Reason("blank", Text("files.why_blank", column=sheet.label(confirming[0])), False)


def _by_section(signups: Signups) -> Iterator[tuple[Row, Reason]]:
    rows = signups.sheet.rows
    later = [section.filled[0] for section in signups.sections if section.number > rows[0].number]
    # The line at the top is the whole list's title, unless it has the like of itself further down.
    has_peers = any(_status_under(title) in (None, Status.COMING) and not is_of_helpers(title) for title in later)
    for section, end in zip(signups.sections, [*signups.sections[1:], None], strict=False):
        title = section.filled[0]
        status = _status_under(title)
        is_title = section.number < rows[0].number and status not in (*ABSENT, Status.UNSURE) and not has_peers
        if status is not Status.COMING and not is_title:
            reason = Reason(_word(title), Text("files.why_section", text=shortened(title)), status in ABSENT)
            yield from ((r, reason) for r in rows if section.number < r.number and (not end or r.number < end.number))


def _status_under(title: str) -> Status | None:
    return Status.COMING if is_group(title) or is_of_players(title) else status_of(re.sub(r"^\d+[.)] ?", "", title))


def _by_marks(signups: Signups) -> Iterator[tuple[Row, Reason]]:
    for row in signups.sheet.rows:
        name = fold(signups.name(row))
        if row.number in signups.table.hidden:
            yield row, Reason("hidden", Text("files.why_hidden"), False)
        is_struck = any((row.number, column) in signups.table.struck for column in signups.name_columns)
        if is_struck or re.search(r"~~.+~~|\u0336", name):
            yield row, Reason("struck", Text("files.why_struck"), False)
        if remark := _REMARK.search(name):
            status = status_of(remark[1])
            if status in (*ABSENT, Status.UNSURE) or hints_at_absence(remark[1]):
                yield row, Reason(_word(remark[1]), Text("files.why_remark", text=remark[1]), status in ABSENT)


def _repeats(signups: Signups, absent: set[int]) -> Iterator[tuple[Row, Reason]]:
    """One name with one address is one person, who keeps their first place. A name alone may be two people's."""
    firsts: dict[tuple[str, ...], Row] = {}
    # In a log of comings and goings, or under `Cancelled`, a name alone is likely to be the same person's too.
    sheet = signups.sheet
    is_log = any(_VISIT.search(heading_word(sheet.title(c) + " " + sheet.rows[0].cell(c))) for c in range(sheet.width))
    listed_as_absent = {row.number for row, reason in _by_section(signups) if reason.is_plain}
    for row in signups.sheet.rows:
        addresses = [fold(cell) for cell in row.cells if "@" in cell and EMAIL.fullmatch(cell)]
        person = (loose(signups.name(row)), *addresses)
        if (addresses or row.number in listed_as_absent) and person in firsts and row.number in absent:
            yield firsts[person], Reason("changed", Text("files.why_changed", row=sheet.in_file(row.number)), False)
        elif addresses and person in firsts:
            yield row, Reason("repeat", Text("files.why_repeat"), True)
        elif is_log and person in firsts and row.number not in absent:
            yield row, Reason("again", Text("files.why_again"), False)
        elif row.number not in absent:
            firsts[person] = row
