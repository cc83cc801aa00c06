"""What a roster's column headings mean."""

import re
from enum import Enum, auto
from functools import lru_cache

from staff.core.parsing import fold
from staff.formats.tables.reading import heading_word


class Meaning(Enum):
    """The kinds of name come first, in the order in which they are preferred."""

    NAME = auto()
    GIVEN_NAME = auto()
    FAMILY_NAME = auto()
    PERSON = auto()
    MENTIONS_NAME = auto()
    READING = auto()
    BADGE = auto()
    # Might be a badge number, or a staff or response number.
    ID = auto()


_PERSON = "player|participant|attendee|guest|member|person|student"
_PATTERNS = {
    Meaning.READING: r".*(ふりがな|フリガナ|よみ|ヨミ|読み|かな|カナ|\bfurigana|\bkana\b|\breading\b|pronunciation).*",
    Meaning.NAME: (
        rf"((your|({_PERSON})s?( s)?) ?)?(full ?)?names?|naam|nom|nombre|nome"
        r"|[おご]?(名 ?前|氏 ?名|姓名)( 漢字| 必須)?|なまえ|しめい|(参加者|出席者|プレイヤー|プレーヤー)氏?名"
    ),
    Meaning.GIVEN_NAME: r"(your )?(first|given) ?names?|first|forename|vorname|voornaam|prénom|名",
    Meaning.FAMILY_NAME: r"(your )?(last|family) ?name|last|surname|nachname|achternaam|姓|名字|苗字",
    Meaning.PERSON: (
        rf"({_PERSON})s?|people|who|nick ?name|display name|teilnehmer|参加者|出席者|プレイヤー|プレーヤー"
        r"|ニックネーム|ハンドルネーム|表示名|メンバー"
    ),
    Meaning.BADGE: (
        rf"(({_PERSON}|badge) ?)?(#|no|nr|num|number|nummer)|badge( id)?|player ?id"
        r"|(プレイヤー|参加者|名札|バッジ|受付|出席)?(番号|no)|ナンバー"
    ),
    Meaning.ID: "id",
    Meaning.MENTIONS_NAME: (
        r"(?!.*(company|team|user|file|group|event|table|school|contact|parent|list|sheet|会社|チーム|名簿|一覧))"
        r".*(\bname\b|名前|氏名).*"
    ),
}
_PLAYERS = re.compile(
    rf"(({_PERSON})s?( (list|details))|({_PERSON})s|attended|present)|(参加者|出席者|プレイヤー)(一覧|名簿|リスト)?"
)
_HELPERS = re.compile(
    r"(staff|organi[sz]ers|volunteers|helpers|spectators|hosts|speakers|panell?ists)( list)?"
    r"|(host|organi[sz]er|panell?ist) details|(スタッフ|運営|主催者|幹事|見学者?)(一覧|名簿)?"
)
_GROUP = re.compile(
    r"(table|team|group|class|room) (\d+[a-z]?|[a-z])|(テーブル|チーム|グループ) ?(\d+|[a-z])"
    r"|(第|\d年)?(\d+|[a-z]) ?(班|組|卓|テーブル|チーム|グループ)"
)
# Whole words only: `John Reading` and `たかなし` are people, and so may `Kana` be.
_NAME = "names?|[おご]?(名前|氏名|姓名)|なまえ"
_READING = r"readings?|pronunciation|furigana|romaji|(ふり|よみ|読み)(がな|仮名)|フリガナ|ヨミガナ|読み方?|ローマ字"
_KANA = "kana|かな|カナ|よみ|ヨミ"
_OVER_NAMES = re.compile(
    rf"(({_NAME})の? ?)?({_READING})( ({_KANA}|{_READING}|必須))?"
    rf"|({_NAME})の? ?({_KANA})|({_KANA}|{_READING}) ?({_NAME})"
    r"|id|#|number|badges?|teams?|e ?mail|handles?|user ?names?|entrants?|番号|名札|チーム名?|あだ名|ユーザー名"
)
NAME_MEANINGS = (Meaning.NAME, Meaning.GIVEN_NAME, Meaning.FAMILY_NAME, Meaning.PERSON, Meaning.MENTIONS_NAME)


@lru_cache(maxsize=1024)
def meaning(cell: str) -> Meaning | None:
    word = heading_word(cell[:100]).removeprefix("# ")
    return next((meant for meant, pattern in _PATTERNS.items() if re.fullmatch(pattern, word)), None)


def _title_word(line: str) -> str:
    """Without a section's number or head count."""
    return re.sub(r"^\d+ | ?\d+ ?[名人]?$", "", heading_word(line[:100]).lstrip("# "))


def is_of_players(title: str) -> bool:
    return bool(_PLAYERS.fullmatch(_title_word(title)))


def is_of_helpers(title: str) -> bool:
    return bool(_HELPERS.fullmatch(_title_word(title)))


def is_group(title: str) -> bool:
    """`Table 2`: one of several parts, all of which play."""
    return bool(_GROUP.fullmatch(heading_word(re.sub(r"\(\d+.{0,8}\)$", "", fold(title[:100])))))


def is_nobodys_name(cell: str) -> bool:
    """A heading such as `Reading`, which says nothing of names, and yet may be all that a list of them has."""
    return bool(_OVER_NAMES.fullmatch(heading_word(cell[:100]))) or fold(cell) == "no."


def is_name_or_heading(cell: str) -> bool:
    return bool(re.fullmatch(_KANA, heading_word(cell[:100])))


def looks_like_title(line: str) -> bool:
    return bool(
        re.search(
            r"\b(list|roster|sign.?ups?|players|guests|attendees|participants|20\d\d)\b|名簿|一覧|リスト|[:：]$",
            line.lower(),
        )
    )
