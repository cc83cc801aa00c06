"""The words with which sign-up sites, forms and organisers say whether someone is coming."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum

from staff.core.parsing import fold
from staff.election.inputs.marks import Mark, are_marks, is_date, is_sign, marks_in
from staff.formats.tables.reading import heading_word


class Status(Enum):
    COMING = "coming"
    CANCELLED = "cancelled"
    DECLINED = "declined"
    WAITING = "waiting"
    INVITED = "invited"
    UNSURE = "unsure"
    # Found in status columns, but about something else: a payment, a role, the door.
    OTHER = "other"


ABSENT = (Status.CANCELLED, Status.DECLINED, Status.WAITING)
_WORDS = {
    Status.COMING: (
        r"(yes )?(i m |i am |i will |i ll |will )?(attend(ing)?|going|coming|come|be there)|approved|confirmed|accepted"
        r"|registered|booked|参加(します|する|予定|確定|者)?|出席(します|する|予定|者)?|確定|承認済み?|申込済み?|当選"
    ),
    Status.CANCELLED: (
        r"cancell?(ed|ations?)?|refunded|withdrawn|withdrew|dropped out|void(ed)?|無効"
        r"|(参加|申込み?)?(キャンセル|取り?消し?|辞退)(済み?|者)?|返金済み?"
    ),
    Status.DECLINED: (
        r"(no )?(i m |i am |i )?(not (attending|going|coming)|(can t|cannot|won t|will not) (come|go|attend|make it))"
        r"|declined|rejected|not approved|regrets|apologies|absent|no shows?"
        r"|不参加(です|者)?|欠席(します|する|者)?|参加(しません|しない|できません)|落選"
    ),
    Status.WAITING: (
        r"(on (the )?)?wait(ing)? ?list(ed)?|waiting|reserves|reserve list|standby"
        r"|(補欠|キャンセル待ち)(者|リスト)?|ウェイティング(リスト)?"
    ),
    Status.INVITED: r"invited|no (response|reply|answer)|not responded|招待(済み?|中)|未回答",
    Status.UNSURE: r"maybes?|tentative|unsure|not sure|undecided|pending( approval)?|未定|保留|検討中|承認待ち|抽選中",
    Status.OTHER: (
        r"(un|not )?paid|free|(not )?checked in|attended|arrived|complete(d)?|active|valid|new|returning|regular|vip"
        r"|(non ?)?member|guest|student|(under|post)?grad(uate)?|staff|faculty|alumn\w+|employee|host|organi[sz]er"
        r"|speaker|volunteer|支払い?済み?|未払い?|入金済み?|未入金|受付済み?|未受付|学生|社会人|一般|非?会員"
    ),
}
_YES = re.compile(r"(yes|はい)\b.*|1")
_NO = re.compile(r"(no|いいえ)\b.*|0")
_STATUS_HEADING = re.compile(
    r"((attendee|attendance|approval|registration|rsvp|guest|participant|ticket|order|booking|sign ?up) )?status"
    r"|rsvp( d)?|attendance|((are|will|can) you (be )?)?(attend(ing)?|coming|come|going|playing)"
    r"|(参加|出欠|申込み?|受付|承認)?(ステータス|状況|状態)|出欠(確認)?|参加(可否|の可否|有無|しますか)?"
)
# People say "not attending" of these too, and still play.
_SIDE_MATTER = re.compile(r"party|dinner|lunch|meal|drinks|photo|consent|newsletter|marketing|懇親会|二次会|撮影|食")
# A tick under one of these says nothing about coming.
_NOTED = re.compile(
    r"paid|pay|fee|check|arrived|member|student|veg|allerg|first|new|badge|sent|agree|terms"
    r"|支払|入金|会費|参加費|集金|受付|会員|学生|初|アレルギー|名札|同意|送付"
)
# A question that may be about this evening, or about another.
_MAY_ASK = re.compile(
    r"(?!.*(before|first|attended|初|過去|経験)).*(attend|coming|\bcome\b|join|present|confirmed|approved|参加|出席)"
    r"|(response|answer|reply|回答|返事)$"
)
_HINT = re.compile(r"\bcancell?(ed)?\b|\bwait(ing)? ?list|\b(not coming|withdr[ae]w)|キャンセル|補欠|辞退")
# With more different values than this, a column is not a choice from a list.
_MOST_STATUSES = 8


def status_of(cell: str) -> Status | None:
    """A count after the word is ignored, as in `Waiting list (3)`."""
    word = re.sub(r" ?\d+ ?[名人番]?$", "", heading_word(cell[:60]).lstrip("# "))
    return next((status for status, pattern in _WORDS.items() if re.fullmatch(pattern, word)), None)


def hints_at_absence(note: str) -> bool:
    return "@" not in note and bool(_HINT.search(heading_word(note)))


def are_statuses(cells: Sequence[str], rows: int) -> bool:
    """Most rows say that they come, or do not. A few remarks do not make a column of statuses."""
    counts = Counter(cells).most_common(_MOST_STATUSES)
    return 2 * sum(count for cell, count in counts if status_of(cell) not in (None, Status.OTHER)) > rows


def column_statuses(heading: str, cells: Sequence[str], rows: int) -> Mapping[str, Status | None]:
    """What each of a column's filled cells says about coming. None is a status that is not known."""
    counts, title = Counter(cells), heading_word(heading[:100])
    if _SIDE_MATTER.search(title):
        return dict.fromkeys(counts, Status.OTHER)
    if ticked := absence_in(heading):
        marks = marks_in(counts)
        # Beside ○, a cross means no.
        has_ticks = any(mark is Mark.YES and is_sign(cell) for cell, mark in marks.items())
        ticks = [c for c in counts if marks[c] is Mark.YES or (_is_tick(c) and not (has_ticks and marks[c]))]
        return dict(zip(counts, map(_in_note, counts), strict=True)) | dict.fromkeys(ticks, ticked)
    if asks_who_comes(heading):
        found = answers(cells, no=Status.DECLINED)
        # An unknown word that everybody has sets nobody apart.
        if any(found.values()) or (len(counts) <= _MOST_STATUSES and max(counts.values()) < rows):
            return found
    elif are_statuses(cells, rows) or _is_ticked_off(title, cells):
        return answers(cells, no=Status.UNSURE)
    elif _MAY_ASK.match(title) and Status.COMING in (said := answers(cells, no=Status.UNSURE)).values():
        doubts = (Status.UNSURE, *ABSENT)
        return {cell: Status.UNSURE if answer in doubts else _in_note(cell) for cell, answer in said.items()}
    # What most people have in common is no remark: they agreed to the terms for cancelling, say.
    return {cell: Status.OTHER if 2 * count > rows else _in_note(cell) for cell, count in counts.items()}


def asks_who_comes(heading: str) -> bool:
    return bool(_STATUS_HEADING.fullmatch(heading_word(heading[:100])))


def absence_in(heading: str) -> Status | None:
    """What a tick means under `Cancelled`, `Is void` or `Refunded at`."""
    status = status_of(re.sub(r"^is | (status|flag|at|on|date)$|(フラグ|日時?)$", "", heading_word(heading[:100])))
    return status if status in ABSENT else None


def is_poll(heading: str, cells: Sequence[str]) -> bool:
    """A date, with who can make it."""
    if not is_date(heading) or _SIDE_MATTER.search(heading_word(heading)):
        return False
    return are_marks(cells) or are_statuses(cells, len(cells)) or set(cells) <= {"0", "1"}


def _is_ticked_off(title: str, cells: Sequence[str]) -> bool:
    """Marks that may be about coming: any without a heading, and signs under one that is not known."""
    return are_marks(cells) and (not title or (any(map(is_sign, set(cells))) and not _NOTED.search(title)))


def answers(cells: Sequence[str], no: Status) -> dict[str, Status | None]:
    """Of a column that is taken to be about coming."""
    meant = {Mark.YES: Status.COMING, Mark.NO: no, Mark.PERHAPS: Status.UNSURE}

    def answer(cell: str, mark: Mark | None) -> Status | None:
        word = fold(cell[:60])
        return meant[mark] if mark else Status.COMING if _YES.fullmatch(word) else no if _NO.fullmatch(word) else None

    return {cell: status_of(cell) or answer(cell, mark) for cell, mark in marks_in(cells).items()}


def _is_tick(cell: str) -> bool:
    """Under a heading such as `Cancelled`, a yes, a cross, a place in a queue or a date says so."""
    return bool(_YES.fullmatch(fold(cell)) or re.match(r"[x×]$|0*[1-9]", fold(cell))) or status_of(cell) in ABSENT


def _in_note(cell: str) -> Status:
    if (status := status_of(cell)) in (Status.CANCELLED, Status.WAITING):
        return status
    return Status.UNSURE if status is Status.DECLINED or hints_at_absence(cell) else Status.OTHER
