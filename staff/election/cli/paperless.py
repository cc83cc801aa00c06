"""The steps of a paperless game as commands, so that a scribe can carry on without the server."""

from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import Json, Number, Player, one_of, optional_integer
from staff.core.text import Misuse, Refusal, Text
from staff.election.actions.door import GiveBack, Lobby, Release
from staff.election.cli.plans import asked_plan
from staff.election.cli.session import ElectionSession
from staff.election.paperless import joining, sending
from staff.election.paperless.lobby_lines import lobby_lines, waiting_lines
from staff.election.paperless.passes import HOST
from staff.election.paperless.progress import yet_to_vote
from staff.election.rules import guards, referee
from staff.election.rules.entries import CloseVote, Entry, OpenVote
from staff.election.rules.hands import hand_of
from staff.election.rules.state import Game
from staff.election.setup import lobby as new_lobby
from staff.election.setup.lobby_plans import does_not_fit, plan_wanted, shapes_of, taking_shape
from staff.election.views.lookup import find_player
from staff.election.views.plans import teams_would_save
from staff.journal import store
from staff.locale.layout import Table
from staff.web.launcher import ask_server, served_address

OpenOrClose = Annotated[str | None, typer.Argument(metavar="[open|close]")]


@command("lobby", "close", part="paperless")
def lobby(session: ElectionSession, action: OpenOrClose = None) -> None:
    if action is None:
        session.show(lobby_lines(session.game_file.read_party(), *_online(session)))
        return
    is_open = one_of("lobby", action, ("open", "close")) == "open"
    session.show(Lobby(is_open).do(session.game_file).lines)


def _online(session: ElectionSession) -> tuple[list[int] | None, list[int]]:
    """The players whose page is open, if a server is there to say, and the members."""
    # The key goes to no other program that may have the port by now.
    if served_address(session.path) is None:
        return None, []
    with store.opened(session.path) as file:
        key = file.setting(HOST)
    online = ask_server(session.path, "/api/online", key)
    return online.get("players"), online.get("members", [])


@command("start", "--fill", part="paperless")
def start(session: ElectionSession, fill: Annotated[bool, typer.Option("--fill")] = False, plan: Number = None) -> None:
    game, number, shape = session.game_file.read_party().game, optional_integer(plan), None
    if number is None and (want := session.terminal.held(lambda: plan_wanted(game))):
        # Someone may join during the question, and the number must still mean the same plan.
        shape = shapes_of(want.plans)[asked_plan(session, want.plans, game.setup.minutes, does_not_fit(game))]

    def starting(latest: Game) -> list[Entry]:
        taken = taking_shape(latest, shape) if shape else ()
        return [*taken, *new_lobby.start(referee.enter(latest, *taken), fill, number)]

    session.enter(starting)
    if number is None:
        session.show(teams_would_save(game, "plans.started_long"))


@command("admit", "Kai", part="paperless")
def admit(
    session: ElectionSession,
    name: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...")] = None,
    refuse: Annotated[bool, typer.Option("--refuse")] = False,
    all: Annotated[bool, typer.Option("--all")] = False,
) -> None:
    if all and (name or refuse):
        raise Misuse("door.all_alone")
    if all:
        session.show([*GiveBack().do(session.game_file).lines, *waiting_lines(session.game_file.read_party())])
    else:
        let_in(session, " ".join(name or ()), not refuse)


def let_in(session: ElectionSession, name: str, lets_in: bool = True, team: int | None = None) -> None:
    with session.game_file.ledger.writing() as writing:
        sent = sending.at_the_door(writing, joining.find_knock(writing.party, name), lets_in, team)
    if sent.written:
        session.show_receipt(session.game_file.receipt(sent.written))
    else:
        session.show([sent.line])
    session.show(waiting_lines(writing.party))


@command("release", "7", part="paperless")
def release(session: ElectionSession, player: Player) -> None:
    session.show(Release(find_player(session.game_file.read_party().game, player)).do(session.game_file).lines)


@command("vote", "close", part="paperless")
def vote(session: ElectionSession, action: OpenOrClose = None) -> None:
    if action is not None:
        step = OpenVote if one_of("vote", action, ("open", "close")) == "open" else CloseVote
        session.enter(lambda game: [step(game.term_number)])
        return
    party = session.game_file.read_party()
    session.show([yet_to_vote(party)] if party.game.is_voting else [Text("party.no_vote_now")])
    session.show_next(party.game)


@command("ballot", "7 12", part="paperless")
def ballot(
    session: ElectionSession,
    voter: Annotated[str, typer.Argument(metavar="VOTER")],
    candidate: Annotated[str, typer.Argument(metavar="CANDIDATE")],
) -> None:
    with session.game_file.ledger.writing() as writing:
        game = writing.party.game
        told = sending.cast_ballot(writing, find_player(game, voter), find_player(game, candidate))
    session.show([told, yet_to_vote(writing.party)])


@command("hands", "7", part="paperless")
def hands(
    session: ElectionSession,
    player: Annotated[str | None, typer.Argument(metavar="[PLAYER]")] = None,
    json: Json = False,
) -> None:
    game = session.game_file.read()
    if not (game.dealt or game.paperless):
        raise Refusal("party.hands_not_dealt")
    numbers = sorted(game.dealt) if player is None else [find_player(game, player)]
    if json:
        session.show_json({"hands": {str(number): hand_of(game, number) for number in numbers}})
        return
    guards.started(game)
    if player is None:
        rows = [[game.player(number), hand_of(game, number)] for number in numbers]
        session.show([Table("<<", [Text("column.player"), Text("party.hand")], rows)])
    else:
        session.show([game.player(numbers[0]), *map(game.card, hand_of(game, numbers[0]))])
