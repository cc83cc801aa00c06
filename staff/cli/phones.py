"""`staff links` and `staff claims`: the ways in for phones, and what they have reported."""

from typing import Annotated, Literal

import typer

from staff.cli.options import Json, one_of
from staff.cli.session import Session
from staff.desk.claims import ClaimReader, accept_claims, reject_claims
from staff.desk.launcher import Served, served
from staff.desk.passes import count_path, player_passes
from staff.desk.public_url import public_origin
from staff.desk.stage import mc_path
from staff.election.lookup import find_player, find_players
from staff.locale.layout import Table
from staff.text import Misuse, Text
from staff.views.claim_list import HEADING, claim_cells, claim_counts, claims_data
from staff.views.claims import missing, waiting
from staff.views.narration import some_of

PublicUrl = Annotated[str | None, typer.Option("--public-url", metavar="URL")]


def links(
    session: Session,
    player: Annotated[str | None, typer.Argument(metavar="[PLAYER]")] = None,
    count: Annotated[bool, typer.Option("--count")] = False,
    json: Json = False,
    renew: Annotated[bool, typer.Option("--renew")] = False,
    public_url: PublicUrl = None,
) -> None:
    public = public_origin(public_url)
    if count and player is not None:
        raise Misuse("phones.one_link")
    desk, game = session.desk, session.desk.read()
    number = None if player is None else find_player(game, player)
    passes = player_passes(desk, [number] if number and renew else [])
    counting, mc = count_path(desk, renew and count), mc_path(desk, renew and not (count or number))
    if json:
        session.show_json({"mc": mc, "count": counting, "players": {n: each.path for n, each in passes.items()}})
        return
    server = Served(public, public) if public else served(session.path)
    if number:
        session.show([Text("phones.code", player=game.player(number), code=passes[number].printed_code)])
        show_link(session, "own", server, passes[number].path)
    elif count:
        show_link(session, "count", server, counting)
    else:
        session.show([Text("phones.other_links")])
        show_link(session, "desk", server, mc)


def show_link(session: Session, page: Literal["desk", "own", "count"], server: Served | None, path: str) -> None:
    if server is None:
        session.show([Text(f"serve.{page}_path", path=path)])
        return
    url = server.for_links + path
    session.show([Text(f"serve.{page}_at", url=url)])
    if not (server.public_url or server.is_shared):
        session.show([Text("serve.desk_needs_lan")])
    else:
        from staff.desk.qr import terminal_qr  # qrcode is slow to import

        session.terminal.write(terminal_qr(url), "qr")


def claims(
    session: Session,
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
    numbers = find_players(session.desk.read(), players or [])
    if action == "accept":
        session.report(accept_claims(session.desk, numbers))
    else:
        session.show([reject_claims(session.desk, numbers)])


def _list_claims(session: Session, json: bool) -> None:
    reader = ClaimReader(session.desk)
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
