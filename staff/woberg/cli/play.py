"""A command for each step of the game."""

from collections.abc import Sequence
from typing import Annotated

import typer

from staff.cli.options import Player
from staff.cli.session import Session
from staff.side.commands import Mover, Overrule
from staff.side.seats import find_player
from staff.text import Misuse, Refusal, Text
from staff.woberg.cli.shared import open_game
from staff.woberg.rules.entries import Entry
from staff.woberg.rules.rounds import require_dialler
from staff.woberg.rules.state import Game
from staff.woberg.views.reading import READERS, overruling


def _play(
    session: Session, step: str, typed: Sequence[str] | None, overrule: str | None, mover: str | None = None
) -> None:
    def make(game: Game) -> list[Entry]:
        player = None if mover is None else find_player(game.setup.seats, mover)
        return [overruling(game, READERS[step](game, typed or (), player), overrule)]

    session.report(open_game(session).enter(make))


def woberg_draw(
    session: Session,
    regions: Annotated[list[str] | None, typer.Argument(metavar="[REGION...]")] = None,
    overrule: Overrule = None,
) -> None:
    _play(session, "draw", regions, overrule)


def woberg_round(
    session: Session,
    cards: Annotated[list[str] | None, typer.Argument(metavar="[ACTION...]")] = None,
    overrule: Overrule = None,
) -> None:
    _play(session, "round", cards, overrule)


def woberg_bid(
    session: Session, bid: Annotated[list[str], typer.Argument(metavar="[PLAYER] N")], overrule: Overrule = None
) -> None:
    _play(session, "bid", bid, overrule)


def woberg_replenish(
    session: Session,
    members: Annotated[list[str] | None, typer.Argument(metavar="[N] [REGION=N...]")] = None,
    mover: Mover = None,
    overrule: Overrule = None,
) -> None:
    _play(session, "replenish", members, overrule, mover)


def woberg_take(
    session: Session,
    stack: Annotated[str, typer.Argument(metavar="STACK")],
    mover: Mover = None,
    overrule: Overrule = None,
) -> None:
    _play(session, "take", [stack], overrule, mover)


def woberg_place(
    session: Session,
    members: Annotated[list[str], typer.Argument(metavar="REGION=N...")],
    mover: Mover = None,
    overrule: Overrule = None,
) -> None:
    _play(session, "place", members, overrule, mover)


def woberg_special(
    session: Session,
    words: Annotated[list[str] | None, typer.Argument(metavar="[WORDS...]")] = None,
    mover: Mover = None,
    overrule: Overrule = None,
) -> None:
    _play(session, "special", words, overrule, mover)


def woberg_dial(
    session: Session,
    player: Player,
    region: Annotated[str | None, typer.Argument(metavar="[REGION]")] = None,
    overrule: Overrule = None,
) -> None:
    game = open_game(session).read()
    try:
        seat = find_player(game.setup.seats, player)
    except Refusal:
        # What was typed may be the region, so it is not repeated.
        raise Refusal("woberg.dial_whose", players=game.setup.seats) from None
    if region is None:
        require_dialler(game, seat)
        if not session.terminal.can_ask:
            raise Misuse("woberg.dial_needs_region")
        region = session.ask(Text("woberg.ask_dial", player=game.seat(seat), leader=game.leader), secret=True)
    _play(session, "dial", [region], overrule, player)


def woberg_score(session: Session) -> None:
    _play(session, "score", (), None)
