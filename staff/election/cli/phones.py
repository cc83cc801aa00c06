"""`staff links` and `staff claims`: the ways in for phones, and what they have reported."""

from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import Json, PublicUrl, one_of
from staff.cli.serving import show_link, show_room
from staff.core.text import Misuse, Text
from staff.election.actions.claims import Claims
from staff.election.claims.listing import HEADING, claim_cells, claim_counts, claims_data
from staff.election.claims.review import missing, waiting
from staff.election.claims.table import ClaimReader
from staff.election.cli.session import ElectionSession
from staff.election.phones.links import count_path, host_path, mc_path, player_passes
from staff.election.views.lookup import find_player, find_players
from staff.election.views.narration import some_of
from staff.journal.codes import room_code, with_room
from staff.locale.layout import Table
from staff.web.launcher import Served, served
from staff.web.public_url import public_origin


@command("links", "7", part="board", follows_file=True)
def links(
    session: ElectionSession,
    player: Annotated[str | None, typer.Argument(metavar="[PLAYER]")] = None,
    count: Annotated[bool, typer.Option("--count")] = False,
    host: Annotated[bool, typer.Option("--host")] = False,
    room: Annotated[bool, typer.Option("--room")] = False,
    json: Json = False,
    renew: Annotated[bool, typer.Option("--renew")] = False,
    public_url: PublicUrl = None,
) -> None:
    public = public_origin(public_url)
    if count + host + room + (player is not None) > 1:
        raise Misuse("phones.one_link")
    game_file, game = session.game_file, session.game_file.read()
    number = None if player is None else find_player(game, player)
    passes = player_passes(game_file, [number] if number and renew else [])
    mc = mc_path(game_file, renew and not (count or host or room or number))
    counting, hosting = count_path(game_file, renew and count), host_path(game_file, renew and host)
    code = room_code(session.path, renew and room)
    if json:
        players = {number: each.path for number, each in passes.items()}
        paths = {"mc": mc, "host": hosting, "count": counting, "room": with_room("/", code)}
        session.show_json({**paths, "players": players})
        return
    server = Served(public, public) if public else served(session.path)
    if number:
        session.show([Text("phones.code", player=game.player(number), code=passes[number].printed_code)])
        show_link(session, "own", server, passes[number].path)
    elif room:
        show_room(session, server, "/join" if game.paperless else "/", code, renew)
    elif count:
        show_link(session, "count", server, counting)
    elif host:
        show_link(session, "host", server, hosting)
    else:
        session.show([Text("phones.other_links")])
        show_link(session, "desk", server, mc)


@command("claims", "accept", part="board")
def claims(
    session: ElectionSession,
    action: Annotated[str | None, typer.Argument(metavar="[accept|reject]")] = None,
    players: Annotated[list[str] | None, typer.Argument(metavar="[PLAYER...]")] = None,
    json: Json = False,
) -> None:
    if action is None:
        _list_claims(session, json)
        return
    action = one_of("claims", action, ("accept", "reject"))
    if json or (action == "reject" and not players):
        raise Misuse("phones.claims_usage")
    numbers = find_players(session.game_file.read(), players or [])
    receipt = Claims(action == "accept", numbers).do(session.game_file)
    session.show_receipt(receipt) if action == "accept" else session.show(receipt.lines)


def _list_claims(session: ElectionSession, json: bool) -> None:
    reader = ClaimReader(session.game_file)
    game = reader.read()
    if json:
        session.show_json(claims_data(game, reader.reviews, session.language))
        return
    if rows := [claim_cells(game, review) for review in waiting(reader.reviews)]:
        session.show([Table("<<<<", HEADING, rows), Text("phones.listed", **claim_counts(reader.reviews))])
    else:
        session.show([Text("phones.none_waiting")])
    if absent := missing(game, reader.reviews):
        session.show([Text("console.missing", players=some_of(game, absent, len(absent)))])
