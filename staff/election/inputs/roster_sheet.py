"""Which of a roster's columns is which, by its heading and by what it holds."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from staff.core.parsing import as_integer, fold, loose, shortened
from staff.core.text import Refusal, Text
from staff.election.inputs.headings import NAME_MEANINGS, Meaning, meaning
from staff.election.inputs.marks import are_marks
from staff.election.inputs.shapes import are_few_words
from staff.election.inputs.statuses import absence_in, are_statuses, is_poll
from staff.election.rules.attendance import LARGEST_BADGE
from staff.formats.tables.reading import Row, heading_word, whole_number
from staff.formats.tables.unclear import Unclear, Way

NONE = "none"
_NOT_A_NAME = re.compile(
    r"[\d\W_]*|[^\s@]+@\S+\.\S+|\d+[-/.]\d+.*|https?://.*|yes|no|y|n|x|o|\(?ok\)?|\[x\]|true|false|はい|いいえ|anonymous|匿名|n/a"
)
_BADGE = re.compile("badge|名札|バッジ")
_SOMETHING_ELSES = re.compile("company|team|school|会社|団体|所属|学校|チーム|住所|保護者")
_REAL_NAMES = (Meaning.NAME, Meaning.GIVEN_NAME, Meaning.FAMILY_NAME, Meaning.MENTIONS_NAME)
_MOST_SAMPLES = 8


class RosterSheet(Struct, frozen=True):
    path: Path
    heading: Row | None
    rows: list[Row]
    # Where the names ran across the file, so that each of these columns is a row there.
    name_row: int | None = None

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    def in_file(self, number: int) -> int:
        """The row in which to look for this row's name."""
        return self.name_row or number

    def title(self, column: int) -> str:
        return self.heading.cell(column) if self.heading else ""

    def label(self, column: int) -> object:
        title = self.title(column)
        line = "files.row" if self.name_row else "files.column"
        return Text(f"{line}_titled", title=shortened(title)) if title else Text(line, number=column + 1)

    def cells(self, column: int) -> list[str]:
        return [cell for row in self.rows if (cell := row.cell(column))]

    def meaning(self, wanted: Meaning) -> list[int]:
        cells = self.heading.cells if self.heading else ()
        return [column for column, cell in enumerate(cells) if cell and meaning(cell) is wanted]

    def holds_names(self, column: int) -> bool:
        cells = self.cells(column)
        return 2 * sum(not _NOT_A_NAME.fullmatch(fold(cell)) for cell in cells) > len(cells)

    def _is_varied(self, column: int) -> bool:
        """Names mostly differ, and the answers to a question mostly do not."""
        return 2 * len(set(self.cells(column))) > len(self.cells(column))

    def _is_full(self, column: int) -> bool:
        return 2 * len(self.cells(column)) > len(self.rows)

    def find(self, typed: str, flag: str) -> int:
        titles = [heading_word(cell) for cell in self.heading.cells] if self.heading else []
        if heading_word(typed) and heading_word(typed) in titles:
            return titles.index(heading_word(typed))
        position = ord(fold(typed)) - ord("a") + 1 if re.fullmatch("[a-z]", fold(typed)) else as_integer(typed)
        if position is None or not 1 <= position <= self.width:
            columns = list(self._samples().values())
            raise Refusal("files.no_such_column", path=self.path, flag=flag, typed=typed, columns=columns)
        return position - 1

    def name_columns(self, typed: str | None) -> list[int]:
        if not self.rows:
            raise Refusal("files.empty", path=self.path)
        if typed:
            return [self.find(part, "--column") for part in typed.split("+")]
        kinds = [[column for column in self.meaning(meant) if self.holds_names(column)] for meant in NAME_MEANINGS]
        name, given, family, _, _ = kinds
        # `Name` beside just one of `First name` and `Surname` is the other half, unless it has that half in it.
        if len(given) + len(family) + len(name) == 2 and max(len(given), len(family), len(name)) == 1:
            if name and self._includes(name[0], (given or family)[0]):
                return name
            halves = [*(given or name), *(family or name)]
            return halves if self.title(halves[1]).isascii() else halves[::-1]
        wordy = [c for c in range(self.width) if self._is_full(c) and self.holds_names(c)]
        wordy = [column for column in wordy if not are_statuses(self.cells(column), len(self.rows))]
        likely = [kind for kind in kinds if any(self._is_varied(c) and self._is_full(c) for c in kind)]
        found = next(filter(None, (*likely, *kinds)), wordy)
        if found is given and len(given) == len(family) == 1:
            return [*given, *family] if self.title(family[0]).isascii() else [*family, *given]
        if not likely and not any(map(self._is_varied, found)):
            found = sorted({*found, *filter(self._is_varied, wordy)})
        # With nothing under `Name`, or one word in most rows, the only column of words is about something else.
        if not any(kinds) and self.width > 1 and (self.meaning(Meaning.NAME) or not any(map(self._is_varied, found))):
            raise self._which_column(())
        if len(found) != 1:
            raise self._which_column(found)
        return found

    def _includes(self, whole: int, part: int) -> bool:
        rows = [row for row in self.rows if row.cell(part)]
        return 2 * sum(loose(row.cell(part)) in loose(row.cell(whole)) for row in rows) > len(rows)

    def _which_column(self, columns: Sequence[int]) -> Unclear:
        samples = self._samples(columns)
        picks = [[column] for column in samples]
        picks += [[*samples], [*samples][::-1]] if len(samples) == 2 else []
        ways = [Way(self._example(pick), "--column", "+".join(str(c + 1) for c in pick)) for pick in picks]
        if self.heading is None and self.width > 1:
            ways.append(Way(Text("files.way_whole_line"), "--separator", NONE))
        refusal = Unclear("files.which_column", path=self.path, columns=list(samples.values()))
        return refusal.asking(Text("files.ask_column", path=self.path), ways)

    def _example(self, columns: Sequence[int]) -> Text:
        text = next(filter(None, (row.joined(columns) for row in self.rows)), "")
        return Text("files.way_column", columns=[self.label(column) for column in columns], text=shortened(text, 30))

    def _samples(self, columns: Sequence[int] = ()) -> dict[int, Text]:
        firsts = {c: self.title(c) or next(iter(self.cells(c)), "") for c in columns or range(self.width)}
        filled = [column for column, text in firsts.items() if text][:_MOST_SAMPLES]
        return {c: Text("files.sample", number=c + 1, text=shortened(firsts[c], 20)) for c in filled}

    def reading_columns(self, typed: str | None, name_columns: Sequence[int]) -> list[int]:
        """Those that say how the chosen names are read, and not a company, or the real name behind a nickname."""
        if typed:
            return [] if fold(typed) == NONE else [self.find(part, "--reading-column") for part in typed.split("+")]
        readings = [c for c in self.meaning(Meaning.READING) if c not in name_columns and self.cells(c)]
        readings = [column for column in readings if not _SOMETHING_ELSES.search(fold(self.title(column)))]
        real = [column for meant in _REAL_NAMES for column in self.meaning(meant) if self.holds_names(column)]
        if real and not set(real) & set(name_columns):
            return [reading for reading in readings if self._mentions(reading, name_columns)]
        others = [column for column in self.meaning(Meaning.PERSON) if column not in name_columns]
        return [reading for reading in readings if not self._mentions(reading, others)] or [
            reading for reading in readings if self._mentions(reading, name_columns)
        ]

    def _mentions(self, column: int, others: Sequence[int]) -> bool:
        titles = filter(None, (heading_word(self.title(other)) for other in others))
        return any(title in heading_word(self.title(column)) for title in titles)

    def answer_columns(self, typed: str | None, name_columns: Sequence[int], filtered: set[int]) -> dict[int, bool]:
        """The column that was named or a poll's date, with True; and with False, those that are not to count."""
        others = [column for column in range(self.width) if column not in name_columns and self.cells(column)]
        if typed and fold(typed) == NONE:
            return dict.fromkeys(others, False)
        dates = [column for column in others if is_poll(self.title(column), self.cells(column))]
        if typed:
            marked = [c for c in others if are_marks(self.cells(c)) and not absence_in(self.title(c))]
            return dict.fromkeys([*dates, *marked], False) | {self.find(typed, "--status-column"): True}
        if filtered & set(dates):
            return dict.fromkeys(dates, False)
        if len(dates) > 1:
            ways = [Way(shortened(self.title(c)), "--status-column", str(c + 1)) for c in dates]
            ways.append(Way(Text("files.way_everyone"), "--status-column", NONE))
            refusal = Unclear("files.which_date", path=self.path, columns=[*self._samples(dates).values()])
            raise refusal.asking(Text("files.ask_date", path=self.path), ways)
        return dict.fromkeys(dates, True)

    def unexplained_columns(self, name_columns: Sequence[int]) -> list[int]:
        """A few words over and over, where no heading is understood, may say who comes in another language."""
        if self.name_row or (self.heading and any(map(meaning, self.heading.filled))):
            return []
        # The first row may be a heading.
        under = self.rows if self.heading else self.rows[1:]
        others = (column for column in range(self.width) if column not in name_columns)
        return [column for column in others if are_few_words([row.cell(column) for row in under])]

    def ticket_columns(self) -> list[int]:
        """Headed like badge numbers, but with nothing in them that could be one."""
        return [
            column
            for column in self.meaning(Meaning.BADGE)
            if self.cells(column)
            and not _BADGE.search(fold(self.title(column)))
            and not any(0 < (whole_number(cell) or 0) <= LARGEST_BADGE for cell in self.cells(column))
        ]

    def number_column(self, typed: str | None, name_columns: list[int]) -> int | None:
        if typed:
            return None if fold(typed) == NONE else self.find(typed, "--number-column")
        tickets = self.ticket_columns()
        badges = [column for column in self.meaning(Meaning.BADGE) if self.cells(column) and column not in tickets]
        badges = [column for column in badges if _BADGE.search(fold(self.title(column)))] or badges
        if len(badges) > 1:
            ways = [*(Way(self._example([c]), "--number-column", str(c + 1)) for c in badges), _IN_ORDER]
            refusal = Unclear("files.which_number_column", path=self.path, columns=[*self._samples(badges).values()])
            raise refusal.asking(Text("files.ask_number_column", path=self.path), ways)
        guesses = [*self.meaning(Meaning.PERSON), *self.meaning(Meaning.ID)] if self.heading else [0]
        likely = (column for column in guesses if column not in name_columns and self._are_badges(column))
        return badges[0] if badges else next(likely, None)

    def _are_badges(self, column: int) -> bool:
        numbers = {whole_number(row.cell(column)) for row in self.rows}
        return len(numbers) == len(self.rows) and all(number and number < 1_000 for number in numbers)

    def numbers(self, column: int) -> list[int]:
        rows_by_number: dict[int, int] = {}
        for row in self.rows:
            number = whole_number(row.cell(column))
            facts = {"path": self.path, "row": self.in_file(row.number), "text": shortened(row.cell(column))}
            question = Text("files.ask_bad_number", **facts)
            if not number or number > LARGEST_BADGE:
                raise Unclear("files.bad_badge", most=LARGEST_BADGE, **facts).asking(question, [_IN_ORDER])
            if number in rows_by_number:
                raise Unclear("files.badge_twice", other=rows_by_number[number], **facts).asking(question, [_IN_ORDER])
            rows_by_number[number] = row.number
        return list(rows_by_number)


_IN_ORDER = Way(Text("files.way_in_order"), "--number-column", NONE)
