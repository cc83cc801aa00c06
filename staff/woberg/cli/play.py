"""A command for each step of the game."""

from collections.abc import Sequence
from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import Player
from staff.core.text import Misuse, Refusal, Text
from staff.tabletop.commands import Mover, Overrule, existing
from staff.tabletop.rules import Want
from staff.tabletop.seats import find_player
from staff.woberg.cli.session import WobergSession
from staff.woberg.questions import question_for
from staff.woberg.rules.entries import Entry
from staff.woberg.rules.rounds import require_dialler
from staff.woberg.rules.state import Game
from staff.woberg.rules.wants import OpenStep
from staff.woberg.views.reading import READERS, overruling


def _play(
    session: WobergSession, step: OpenStep, typed: Sequence[str] | None, overrule: str | None, mover: str | None = None
) -> None:
    def make(game: Game) -> list[Entry]:
        player = None if mover is None else find_player(game.setup.seats, mover)
        return [overruling(game, READERS[step](game, typed or (), player), overrule)]

    session.show_receipt(existing(session).enter(make))


@command("woberg draw", "duin haven park markt")
def woberg_draw(
    session: WobergSession,
    regions: Annotated[list[str] | None, typer.Argument(metavar="[REGION...]")] = None,
    overrule: Overrule = None,
) -> None:
    _play(session, "draw", regions, overrule)


@command("woberg round")
def woberg_round(
    session: WobergSession,
    cards: Annotated[list[str] | None, typer.Argument(metavar="[ACTION...]")] = None,
    overrule: Overrule = None,
) -> None:
    _play(session, "round", cards, overrule)


@command("woberg bid", "Ann 7")
def woberg_bid(
    session: WobergSession, bid: Annotated[list[str], typer.Argument(metavar="[PLAYER] N")], overrule: Overrule = None
) -> None:
    _play(session, "bid", bid, overrule)


@command("woberg replenish")
def woberg_replenish(
    session: WobergSession,
    members: Annotated[list[str] | None, typer.Argument(metavar="[N] [REGION=N...]")] = None,
    mover: Mover = None,
    overrule: Overrule = None,
) -> None:
    _play(session, "replenish", members, overrule, mover)


@command("woberg take", "3")
def woberg_take(
    session: WobergSession,
    stack: Annotated[str, typer.Argument(metavar="STACK")],
    mover: Mover = None,
    overrule: Overrule = None,
) -> None:
    _play(session, "take", [stack], overrule, mover)


@command("woberg place", "haven=2 woberg=1")
def woberg_place(
    session: WobergSession,
    members: Annotated[list[str], typer.Argument(metavar="REGION=N...")],
    mover: Mover = None,
    overrule: Overrule = None,
) -> None:
    _play(session, "place", members, overrule, mover)


@command("woberg special", "duin bos 2")
def woberg_special(
    session: WobergSession,
    words: Annotated[list[str] | None, typer.Argument(metavar="[WORDS...]")] = None,
    mover: Mover = None,
    overrule: Overrule = None,
) -> None:
    _play(session, "special", words, overrule, mover)


@command("woberg dial", "Ann")
def woberg_dial(
    session: WobergSession,
    player: Player,
    region: Annotated[str | None, typer.Argument(metavar="[REGION]")] = None,
    overrule: Overrule = None,
) -> None:
    game = existing(session).read()
    try:
        seat = find_player(game.setup.seats, player)
    except Refusal:
        # What was typed may be the region, so it is not repeated.
        raise Refusal("woberg.dial_whose", players=game.setup.seats) from None
    if region is None:
        require_dialler(game, seat)
        if not session.terminal.can_ask:
            raise Misuse("woberg.dial_needs_region")
        question = question_for(game, Want("dial", (seat,)))
        region = session.ask(Text("console.plain", text=question.text), secret=True)
    _play(session, "dial", [region], overrule, player)


@command("woberg score")
def woberg_score(session: WobergSession) -> None:
    _play(session, "score", (), None)
