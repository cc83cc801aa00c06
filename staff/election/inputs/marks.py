"""The marks with which a poll or a register says yes, no or perhaps, and the dates that it asks about."""

import re
from collections.abc import Collection
from enum import Enum, auto

from staff.core.parsing import fold


class Mark(Enum):
    YES = auto()
    NO = auto()
    PERHAPS = auto()


_TICKS, _CROSSES, _DOUBTS = "○◯〇◎●⭕✓✔☑✅√", "×✕✗✘✖❌☐", "△▲"
SIGN = rf"[{_TICKS}{_CROSSES}{_DOUBTS}]\ufe0f?|\[[ xX]\]"
_MARKS = {
    Mark.YES: re.compile(rf"[{_TICKS}o]|\[x\]|ok|yes|y|true|はい"),
    Mark.NO: re.compile(rf"[{_CROSSES}x]|\[ \]|ng|no|n|false|いいえ"),
    Mark.PERHAPS: re.compile(rf"[{_DOUBTS}?]|\((ok|yes)\)|maybe|if ?need ?be|under reserve"),
}
_DAYS = "mon(day)?|tue(s|sday)?|wed(nesday)?|thu(rs?|rsday)?|fri(day)?|sat(urday)?|sun(day)?"
_MONTHS = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    rf"(({_DAYS})\b[ ,.]*)?(\d{{1,4}}[-/.:]\d.*|{_MONTHS}\.? \d.*|\d\w* {_MONTHS}\b.*|\d+ ?[ap]m\b.*)"
    rf"|({_DAYS})([ ,.]+(\d.*|morning|afternoon|evening|night))?|(day|week|session) ?\d+"
    r"|.{0,5}\d+[月日時回].*|[月火水木金土日]曜.*"
)


def mark_of(cell: str) -> Mark | None:
    word = fold(cell[:20]).replace("\ufe0f", "")
    return next((mark for mark, pattern in _MARKS.items() if pattern.fullmatch(word)), None)


def marks_in(cells: Collection[str]) -> dict[str, Mark | None]:
    """Of one column. `x` is a tick where nothing else is."""
    marks = {cell: mark_of(cell) for cell in set(cells)}
    crosses = [cell for cell in marks if fold(cell) == "x"]
    return marks if Mark.YES in marks.values() else marks | dict.fromkeys(crosses, Mark.YES)


def are_marks(cells: Collection[str]) -> bool:
    """A few people write a remark instead."""
    marks = marks_in(cells)
    return 3 * sum(marks[cell] is not None for cell in cells) > 2 * len(cells)


def is_sign(cell: str) -> bool:
    """A mark that is not a word, as the answers on a form are."""
    return bool(re.fullmatch(rf"{SIGN}|[ox]", fold(cell)))


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(fold(cell[:60])))
