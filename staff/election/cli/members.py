"""`staff member`: one person in a team game."""

from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import Json, PublicUrl
from staff.cli.serving import show_link
from staff.core.parsing import tidy
from staff.core.text import Misuse, Refusal, Text
from staff.election.actions import members as a
from staff.election.cli.paperless import let_in
from staff.election.cli.session import ElectionSession, act
from staff.election.paperless import joining
from staff.election.phones.links import member_pass
from staff.election.teams.state import Member, in_teams
from staff.election.views.lookup import find_player
from staff.election.views.teams import find_member, member_names
from staff.web.launcher import Served, served
from staff.web.public_url import public_origin


@command("member", "Kai --team 3", part="people")
def member(
    session: ElectionSession,
    name: Annotated[list[str], typer.Argument(metavar="NAME...")],
    team: Annotated[str | None, typer.Option(metavar="PLAYER")] = None,
    remove: Annotated[bool, typer.Option("--remove")] = False,
    rename: Annotated[str | None, typer.Option(metavar="TEXT")] = None,
    speaks: Annotated[bool, typer.Option("--speaks")] = False,
    link: Annotated[bool, typer.Option("--link")] = False,
    renew: Annotated[bool, typer.Option("--renew")] = False,
    json: Json = False,
    public_url: PublicUrl = None,
) -> None:
    changes = (team is not None) + remove + (rename is not None) + speaks
    if changes + (link or renew or json) > 1:
        raise Misuse("teams.one_thing")
    game, typed, public = in_teams(session.game_file.read()), tidy(" ".join(name)), public_origin(public_url)
    party = session.game_file.ledger.party
    if team is not None and party and joining.waiting_as(party, typed):
        let_in(session, typed, team=find_player(game, team))
        return
    found = find_member(game, typed)
    if team is not None:
        act(session, a.MoveMember(found.number, find_player(game, team)))
    elif rename is not None:
        act(session, a.RenameMember(found.number, rename))
    elif remove or speaks:
        act(session, a.RemoveMember(found.number) if remove else a.SendUp(found.number))
    elif not found.remains:
        raise Refusal("teams.in_no_team", name=found.name)
    elif link or renew or json:
        _show_link(session, found, renew, json, Served(public, public) if public else served(session.path))
    else:
        in_team = Text("teams.is_in", name=found.name, team=game.player(found.team))
        session.show([in_team, Text("teams.members", members=member_names(game, found.team))])


def _show_link(session: ElectionSession, found: Member, renew: bool, json: bool, server: Served | None) -> None:
    secret = member_pass(session.game_file, found.number, renew)
    if json:
        session.show_json({"name": found.name, "player": found.team, "path": secret.path})
        return
    session.show([Text("phones.code", player=found, code=secret.printed_code)])
    show_link(session, "own", server, secret.path)
