"""The commands that are the same in every table game but for its name: `links` and `bots`."""

from typing import Annotated, Any

import typer

from staff.cli.command import command
from staff.cli.kind import Command
from staff.cli.options import Json, PublicUrl
from staff.cli.session import Session
from staff.core.text import Misuse, Text
from staff.tabletop.commands import existing
from staff.tabletop.game_file import TableFile
from staff.tabletop.links import host_path, seat_paths
from staff.tabletop.seats import find_player

TableSession = Session[TableFile[Any, Any]]


def table_commands(game: str) -> list[Command[Any]]:
    """Their help is in the catalogue `GAME_help`."""
    return [command(f"{game} links", "Ann")(links), command(f"{game} bots")(bots)]


def links(
    session: TableSession,
    player: Annotated[str | None, typer.Argument(metavar="[PLAYER]")] = None,
    host: Annotated[bool, typer.Option("--host")] = False,
    room: Annotated[bool, typer.Option("--room")] = False,
    json: Json = False,
    renew: Annotated[bool, typer.Option("--renew")] = False,
    public_url: PublicUrl = None,
) -> None:
    # A move needs none of these.
    from staff.cli.serving import show_link, show_room
    from staff.journal.codes import room_code, with_room
    from staff.web.launcher import Served, served
    from staff.web.public_url import public_origin

    public = public_origin(public_url)
    if host + room + (player is not None) > 1:
        raise Misuse("side.one_link")
    game = existing(session).read()
    seat = None if player is None else find_player(game.setup.seats, player) + 1
    own = seat_paths(session.path, len(game.players), [seat] if seat and renew else [])
    hosting, code = host_path(session.path, renew and not (seat or room)), room_code(session.path, renew and room)
    if json:
        session.show_json({"host": hosting, "room": with_room("/", code), "players": own})
        return
    server = Served(public, public) if public else served(session.path)
    if seat:
        session.show([Text("side.link_of", player=game.seat(seat - 1))])
        show_link(session, "own", server, own[seat])
    elif room:
        show_room(session, server, "/", code, renew)
    else:
        show_link(session, "tablet", server, hosting)


def bots(session: TableSession) -> None:
    game_file = existing(session)
    while True:
        receipt = game_file.play_bot()
        if game_file.bot_question(receipt.game) is None:
            session.show_receipt(receipt)
            return
        session.show(receipt.lines)
        session.show(receipt.warnings, "warning")
