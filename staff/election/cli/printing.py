"""`staff print`: the paper kit."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer
from msgspec.structs import replace

from staff.cli.command import command
from staff.cli.options import Number, PublicUrl, one_of, optional_integer
from staff.core.interrupts import allow_stopping
from staff.core.parsing import fold, shortened
from staff.core.text import Misuse, Refusal, Text
from staff.election.cli.new import new
from staff.election.cli.roster import RosterFlags
from staff.election.cli.session import ElectionSession
from staff.election.phones.links import player_passes, spare_passes
from staff.election.printing.record import note_printed
from staff.election.rules import guards
from staff.election.rules.player import Player
from staff.election.rules.state import Game
from staff.election.setup.new_game import check_head_count
from staff.election.teams.state import TeamGame
from staff.election.views.lookup import find_players
from staff.journal.saving import kits_beside
from staff.locale.layout import Table
from staff.web.launcher import DEFAULT_PORT, Served, served
from staff.web.public_url import public_origin

if TYPE_CHECKING:
    from staff.election.printing.order import Kit, Order, PhonePass
    from staff.formats.pdf.drawing import Document

_ADDRESS = re.compile(r"(?:http://)?([0-9.]+)(?::([0-9]{1,5}))?/?")
_LAST_PORT = 65_535
_MANY_PLAYERS = 200
# Sheets have no cards, a nameless set has no codes, and a reprint is one player's own.
_CLASHES = {
    "--compact": ("--nameless", "--backs", "--all-cards"),
    "--nameless": ("--player", "--address", "--public-url"),
    "--player": ("--backs", "--all-cards"),
}


@command("print", "kit --paper letter", part="before")
def print(
    session: ElectionSession,
    folder: Annotated[str, typer.Argument(metavar="FOLDER")],
    players: Number = None,
    player: Annotated[list[str] | None, typer.Option("--player", metavar="PLAYER")] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter")] = "a4",
    only: Annotated[list[str] | None, typer.Option(metavar="PART")] = None,
    address: Annotated[str | None, typer.Option(metavar="IP")] = None,
    public_url: PublicUrl = None,
    compact: Annotated[bool, typer.Option("--compact")] = False,
    one_sided: Annotated[bool, typer.Option("--one-sided")] = False,
    nameless: Annotated[bool, typer.Option("--nameless")] = False,
    backs: Annotated[bool, typer.Option("--backs")] = False,
    all_cards: Annotated[bool, typer.Option("--all-cards")] = False,
) -> None:
    # Help and completion import this module too, and need no fonts.
    from staff.election.printing import parts
    from staff.election.printing.order import Order
    from staff.formats.pdf.folder import prepare
    from staff.formats.pdf.paper import PAPERS

    sheet = PAPERS[one_of("--paper", paper, list(PAPERS))]
    # Whatever only a kit to cut out has, asks for one.
    named = {fold(word) for each in only or () for word in each.split(",")}
    is_cut = nameless or backs or all_cards or named - {*parts.offered("compact", bool(player))}
    compact = compact or (not is_cut and session.path.exists() and session.game_file.read().setup.sheets)
    flags = {"--compact": compact, "--one-sided": one_sided, "--nameless": nameless, "--backs": backs}
    _check_flags(
        {**flags, "--all-cards": all_cards, "--player": player, "--address": address, "--public-url": public_url}
    )
    kit: Kit = "compact" if compact else "nameless" if nameless else "full"
    wanted = _chosen_parts(only, parts.offered(kit, bool(player)))
    board = _named_server(address, public_origin(public_url))
    head_count, place = optional_integer(players), Path(folder)
    game = _existing_game(session, head_count, may_create=not player)
    if game and not game.dealt and (compact or (wanted == ["packing"] and not nameless)):
        raise Refusal("sheet.needs_hands" if compact else "kit.no_packing_list", path=session.path)
    if game is None:
        prepare(place, map(parts.file_name, wanted))
        new.function(session, RosterFlags(), players=players, hands="dealt" if compact else None)
        session.show([Text("kit.made_game", path=session.path)])
        game = session.game_file.read()

    order = Order(session.language, sheet, game, {}, kit, one_sided, backs, all_cards)
    is_boxed = "cards" in wanted and not order.cards_to_print
    wanted = [part for part in wanted if parts.has_use_for(order, part)]
    chosen = _chosen_players(game, player) if player else []
    names = [parts.reprint_name(chosen)] if chosen else [parts.file_name(part) for part in wanted]
    if not names:
        session.show([Text("kit.cards_in_box")] if is_boxed else [Text("kit.nothing")])
        return
    prepare(place, names)
    people = chosen or game.remaining
    session.show([Text("kit.patience")] if len(people) > _MANY_PLAYERS else [])
    has_codes = any(part in parts.WITH_CODES for part in wanted)
    board = (board or _shared_server(session)) if has_codes else None
    order = replace(order, passes=_phone_passes(session, people, board, compact and not chosen)) if has_codes else order
    allow_stopping()
    documents = [parts.reprint(order, wanted, chosen)] if chosen else parts.documents(order, wanted)
    own = kits_beside(session.path)
    kept = own.save(dict(zip(map(place.joinpath, names), _rendered(documents), strict=True)))
    if game.dealt and not chosen and ("cards" in wanted or "sheets" in wanted or is_boxed):
        note_printed(session.path, "sheets" if compact else "cards")
    others = [] if only or chosen else [name for name in parts.every_file_name() if name not in names]
    # An earlier kit's other parts would be printed by mistake with this one.
    removed, also_kept = own.clear_away(map(place.joinpath, others))

    rows = [
        [name, Text("kit.pages", pages=len(each.pages)), each.title]
        for name, each in zip(names, documents, strict=True)
    ]
    wrote = "sheet.wrote" if order.sides("sheets") == 2 else "kit.wrote"
    session.show([Text(wrote, folder=place, paper=sheet.name), Table("<><", (), rows)])
    session.show(_notes(order, wanted, is_boxed))
    session.show([Text("kit.removed", files=[path.name for path in removed])] if removed else [])
    session.show([*kept, *also_kept])
    session.show([Text("kit.own_codes", address=board.for_links)] if board else [])
    session.show(parts.stand_in_warnings(order, wanted, people), "warning")


def _check_flags(given: Mapping[str, object]) -> None:
    for flag, others in _CLASHES.items():
        for other in others:
            if given[flag] and given[other]:
                raise Misuse("kit.flags_clash", flag=flag, other=other)
    if given["--one-sided"] and not given["--compact"]:
        raise Misuse("sheet.one_sided_alone")


def _notes(order: "Order", wanted: Sequence[str], is_boxed: bool) -> Iterator[Text]:
    from staff.election.printing.parts import file_name
    from staff.election.printing.sheet import layout_for

    if is_boxed:
        yield Text("kit.cards_in_box")
    if "cards" in wanted and order.game.setup.in_box and not order.all_cards:
        yield Text("kit.cards_to_add", file=file_name("cards"), count=order.cards_to_print.total())
    if "cards" in wanted and order.backs:
        yield Text("kit.backs_both_sides", file=file_name("cards"))
    if "sheets" in wanted:
        area = "team_kit.sheet_" if order.in_teams and layout_for(order) == "two_sheets" else "sheet."
        yield Text(f"{area}note_{layout_for(order)}")


def _rendered(documents: Sequence["Document"]) -> list[bytes]:
    from staff.formats.pdf.rendering import rendered  # slow to import, and a refusal needs none

    return rendered(documents)


def _chosen_parts(typed: Sequence[str] | None, offered: Sequence[str]) -> list[str]:
    named = {one_of("--only", word, offered) for each in typed or () for word in each.split(",")}
    return [part for part in offered if part in named or not typed]


def _existing_game(session: ElectionSession, head_count: int | None, may_create: bool) -> Game | None:
    """None if there is one to be made."""
    if may_create and not session.path.exists():
        if head_count is None:
            raise Refusal("kit.no_game", path=session.path)
        check_head_count(head_count)
        return None
    game = session.game_file.read()
    guards.on_paper(game)
    if head_count not in (None, len(game.setup.players), len(game.remaining)):
        key = "team_kit.other_size" if isinstance(game, TeamGame) else "kit.other_size"
        raise Refusal(key, path=session.path, players=len(game.remaining), wanted=head_count)
    return game


def _chosen_players(game: Game, typed: Sequence[str]) -> list[Player]:
    players = game.people(sorted(set(find_players(game, typed))))
    for player in players:
        if not player.remains:
            raise Refusal("kit.not_playing", player=player, number=player.number)
    return players


def _board_address(typed: str) -> str:
    if found := _ADDRESS.fullmatch(fold(typed)):
        with suppress(ValueError):
            host, port = IPv4Address(found[1]), int(found[2] or DEFAULT_PORT)
            if 1 <= port <= _LAST_PORT and not host.is_unspecified:
                return f"http://{host}:{port}"
    raise Misuse("kit.bad_address", typed=shortened(typed))


def _named_server(address: str | None, public_url: str | None) -> Served | None:
    if address is not None and public_url:
        raise Misuse("kit.two_addresses")
    if public_url:
        return Served(public_url, public_url)
    return None if address is None else Served(_board_address(address))


def _shared_server(session: ElectionSession) -> Served | None:
    """The running server, if a phone could reach it."""
    server = served(session.path)
    is_reachable = server and (server.public_url or not IPv4Address(urlsplit(server.address).hostname).is_loopback)
    return server if is_reachable else None


def _phone_passes(
    session: ElectionSession, players: Sequence[Player], server: Served | None, with_spares: bool
) -> dict[int, "PhonePass"]:
    from staff.election.printing.order import PhonePass
    from staff.formats.qr import qr_squares

    everyone = player_passes(session.game_file)
    passes = {player.number: everyone[player.number] for player in players}
    passes |= spare_passes(session.game_file) if with_spares else {}
    board, is_public = server.for_links if server else None, bool(server and server.public_url)
    return {
        number: PhonePass(secret.printed_code, board, qr_squares(board + secret.path) if board else (), is_public)
        for number, secret in passes.items()
    }
