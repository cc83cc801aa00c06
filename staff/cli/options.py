"""Arguments that several commands share. All are text, so that full-width typing reads like any other."""

import re
import secrets
from collections.abc import Sequence
from typing import Annotated, TypeVar

import typer
from msgspec import Struct

from staff.core.parsing import fold, integer, shortened
from staff.core.text import Misuse, Refusal
from staff.locale.typed_words import in_english


class Flags(Struct, frozen=True):
    """Flags that several commands share. A parameter of such a type is typed as its fields."""


Word = TypeVar("Word", bound=str)

Player = Annotated[str, typer.Argument(metavar="PLAYER")]
Players = Annotated[list[str], typer.Argument(metavar="PLAYER...")]
Card = Annotated[str, typer.Argument(metavar="CARD")]
Cards = Annotated[list[str], typer.Argument(metavar="CARD CARD")]
Counts = Annotated[list[str], typer.Argument(metavar="N...")]
Chips = Annotated[list[str], typer.Argument(metavar="CHIPS...")]
Amount = Annotated[str, typer.Argument(metavar="N")]
TermNumber = Annotated[str, typer.Argument(metavar="TERM")]

Number = Annotated[str | None, typer.Option(metavar="N")]
File = Annotated[str | None, typer.Option(metavar="FILE")]
DeckName = Annotated[str | None, typer.Option(metavar="FILE|simple")]
Named = Annotated[str | None, typer.Option(metavar="NAME")]
Json = Annotated[bool, typer.Option("--json")]
Accept = Annotated[bool, typer.Option("--accept")]
Yes = Annotated[bool, typer.Option("--yes", "-y")]
Preview = Annotated[bool, typer.Option("--preview")]
Afresh = Annotated[bool, typer.Option("--afresh")]
Reasons = Annotated[list[str] | None, typer.Option(metavar="all|WORD")]
Filters = Annotated[list[str] | None, typer.Option(metavar="COLUMN=VALUE")]
Choices = Annotated[list[str] | None, typer.Option("--choose", metavar="CARD=VALUE")]
Reason = Annotated[str | None, typer.Option(metavar="TEXT")]
Folder = Annotated[str, typer.Argument(metavar="FOLDER")]
BackupFolder = Annotated[str | None, typer.Option(metavar="FOLDER")]
PaperName = Annotated[str, typer.Option(metavar="a4|letter")]
PublicUrl = Annotated[str | None, typer.Option("--public-url", metavar="URL")]
Address = Annotated[str | None, typer.Option(metavar="IP")]
_LARGEST_PORT = 65_535
_SEED_BITS, _MOST_SEED_DIGITS = 64, 40


class ServerFlags(Flags, frozen=True):
    port: Number = None
    lan: Annotated[bool, typer.Option("--lan")] = False
    address: Address = None
    public_url: PublicUrl = None


def port_number(typed: str | None) -> int | None:
    port = optional_integer(typed)
    if port is not None and not 0 <= port <= _LARGEST_PORT:
        raise Refusal("serve.port_range", most=_LARGEST_PORT)
    return port


def one_of(flag: str, typed: str, values: Sequence[Word]) -> Word:
    for value in values:
        if in_english(typed) == value:
            return value
    raise Misuse("typed.not_one_of", flag=flag, typed=shortened(typed), values=values)


def optional_integer(typed: str | None) -> int | None:
    return None if typed is None else integer(typed)


def seed_from(typed: str | None) -> int:
    """One that the tool picks deals every hand, so it is too long to be found by trying."""
    if typed is None:
        return (1 << _SEED_BITS) + secrets.randbits(_SEED_BITS)
    if not re.fullmatch(rf"[+-]?[0-9]{{1,{_MOST_SEED_DIGITS}}}", fold(typed)):
        raise Misuse("entry.not_a_seed", typed=shortened(typed), digits=_MOST_SEED_DIGITS)
    return int(fold(typed))
