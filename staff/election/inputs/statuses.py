"""The words with which sign-up sites, forms and organisers say whether someone is coming."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum

from staff.core.parsing import fold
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
        r"cancell?(ed|ations?)?|refunded|withdrawn|withdrew|dropped out"
        r"|(参加|申込み?)?(キャンセル|取り?消し?|辞退)(済み?|者)?|返金済み?"
    ),
    Status.DECLINED: (
        r"(no )?(i m |i am |i )?(not (attending|going|coming)|(can t|cannot|won t|will not) (come|attend|make it))"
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
_YES = re.compile(r"(yes|はい)\b.*|y|true|ok|1|[○◯〇◎✓✔]")
_NO = re.compile(r"(no|いいえ)\b.*|n|false|0|[×✕✗✖]")
_STATUS_HEADING = re.compile(
    r"((attendee|attendance|approval|registration|rsvp|guest|participant|ticket|order|booking|sign ?up) )?status"
    r"|rsvp( d)?|attendance|((are|will|can) you (be )?)?(attend(ing)?|coming|come|going)"
    r"|(参加|出欠|申込み?|受付|承認)?(ステータス|状況|状態)|出欠(確認)?|参加(可否|の可否|有無|しますか)?"
)
# People say "not attending" of these too, and still play.
_SIDE_MATTER = re.compile(r"party|dinner|lunch|meal|drinks|photo|consent|newsletter|marketing|懇親会|二次会|撮影|食")
# A question that may be about this evening, or about another.
_MAY_ASK = re.compile(
    r"(?!.*(before|first|attended|初|過去|経験)).*(attend|coming|\bcome\b|join|confirmed|approved|参加|出席)"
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
    if (ticked := status_of(heading)) in ABSENT:
        return {cell: ticked if _is_tick(cell) else _in_note(cell) for cell in counts}
    if _STATUS_HEADING.fullmatch(title):
        found = {cell: status_of(cell) or _answer(cell, no=Status.DECLINED) for cell in counts}
        # An unknown word that everybody has sets nobody apart.
        if any(found.values()) or (len(counts) <= _MOST_STATUSES and max(counts.values()) < rows):
            return found
    elif are_statuses(cells, rows):
        return {cell: status_of(cell) or _answer(cell, no=Status.UNSURE) for cell in counts}
    elif _MAY_ASK.match(title) and any(_answer(cell, no=Status.UNSURE) is Status.COMING for cell in counts):
        doubts = (Status.UNSURE, *ABSENT)
        answers = {cell: status_of(cell) or _answer(cell, no=Status.UNSURE) for cell in counts}
        return {cell: Status.UNSURE if answer in doubts else _in_note(cell) for cell, answer in answers.items()}
    # What most people have in common is no remark: they agreed to the terms for cancelling, say.
    return {cell: Status.OTHER if 2 * count > rows else _in_note(cell) for cell, count in counts.items()}


def _answer(cell: str, no: Status) -> Status | None:
    word = fold(cell[:60])
    return Status.COMING if _YES.fullmatch(word) else no if _NO.fullmatch(word) else None


def _is_tick(cell: str) -> bool:
    """Under a heading such as `Cancelled`, a yes, a cross, a place in a queue or a date says so."""
    return bool(_YES.fullmatch(fold(cell)) or re.match(r"[x×]$|0*[1-9]", fold(cell))) or status_of(cell) in ABSENT


def _in_note(cell: str) -> Status:
    if (status := status_of(cell)) in (Status.CANCELLED, Status.WAITING):
        return status
    return Status.UNSURE if status is Status.DECLINED or hints_at_absence(cell) else Status.OTHER
