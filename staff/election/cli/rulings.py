"""`staff rule …`: staff's last word, always with a reason."""

from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import Accept, Amount, Card, Chips, Player, Players, Reason
from staff.cli.rulings import enter_ruling
from staff.core.parsing import integer
from staff.core.text import Misuse
from staff.election.cli.session import ElectionSession
from staff.election.rules.entries import (
    Abolish,
    Adjust,
    AllowCard,
    Goods,
    JudgeContradiction,
    NameWinners,
    Reinstate,
    Ruling,
    SetPrice,
    Trade,
)
from staff.election.rules.rulings import adjustment
from staff.election.rules.state import Game
from staff.election.views.lookup import find_card, find_colour, find_player, find_players, read_chips, read_goods

Side = Annotated[list[str] | None, typer.Option(metavar="CHIPS")]
Award = Annotated[list[str], typer.Argument(metavar="[PLAYER]... N")]
Everyone = Annotated[bool, typer.Option("--all")]


@command("rule price", "red 12 --reason misread", part="mistakes")
def rule_price(
    session: ElectionSession,
    colour: Annotated[str, typer.Argument(metavar="COLOUR")],
    price: Amount,
    reason: Reason = None,
) -> None:
    enter_ruling(session, reason, lambda _, why: SetPrice(why, find_colour(colour), integer(price)))


def _award(session: ElectionSession, typed: list[str], everyone: bool, reason: str | None, what: str) -> None:
    *named, amount = typed
    if bool(named) == everyone:
        raise Misuse("ruling.players_or_all", what=what)

    def make(game: Game, why: str) -> Ruling:
        players = tuple(each.number for each in game.remaining) if everyone else find_players(game, named)
        return adjustment(why, players, **{what: integer(amount)})

    enter_ruling(session, reason, make)


@command("rule points", "7 -5 --reason peeking", part="mistakes")
def rule_points(session: ElectionSession, award: Award, everyone: Everyone = False, reason: Reason = None) -> None:
    _award(session, award, everyone, reason, "points")


@command("rule cash", "--all +10 --reason festival", part="mistakes")
def rule_cash(session: ElectionSession, award: Award, everyone: Everyone = False, reason: Reason = None) -> None:
    _award(session, award, everyone, reason, "cash")


@command("rule chips", "7 red=+2 blue=-1 --reason miscounted", part="mistakes")
def rule_chips(session: ElectionSession, player: Player, chips: Chips, reason: Reason = None) -> None:
    enter_ruling(session, reason, lambda game, why: Adjust(why, find_player(game, player), Goods(read_chips(chips))))


@command("rule trade", "7 12 --gives red=2 --gets blue=1,cash=5 --reason agreed", part="mistakes")
def rule_trade(
    session: ElectionSession,
    player: Player,
    other: Player,
    gives: Side = None,
    gets: Side = None,
    accept: Accept = False,
    reason: Reason = None,
) -> None:
    def make(game: Game, why: str) -> Trade:
        traders = find_player(game, player), find_player(game, other)
        return Trade(why, *traders, read_goods(gives or ()), read_goods(gets or ()), accept)

    enter_ruling(session, reason, make)


@command("rule abolish", "84 --reason unworkable", part="mistakes")
def rule_abolish(session: ElectionSession, card: Card, reason: Reason = None) -> None:
    enter_ruling(session, reason, lambda game, why: Abolish(why, find_card(game, card)))


@command("rule reinstate", "84 --reason compatible", part="mistakes")
def rule_reinstate(session: ElectionSession, card: Card, reason: Reason = None) -> None:
    enter_ruling(session, reason, lambda game, why: Reinstate(why, find_card(game, card)))


def _judge(session: ElectionSession, cards: tuple[str, str], contradict: bool, reason: str | None) -> None:
    def make(game: Game, why: str) -> JudgeContradiction:
        return JudgeContradiction(why, tuple(find_card(game, card) for card in cards), contradict)

    enter_ruling(session, reason, make)


@command("rule contradiction", "61 71 --reason opposites", part="mistakes")
def rule_contradiction(session: ElectionSession, card: Card, other_card: Card, reason: Reason = None) -> None:
    _judge(session, (card, other_card), True, reason)


@command("rule no-contradiction", "84 94 --reason compatible", part="mistakes")
def rule_no_contradiction(session: ElectionSession, card: Card, other_card: Card, reason: Reason = None) -> None:
    _judge(session, (card, other_card), False, reason)


@command("rule winners", "7 12 --reason recount", part="mistakes")
def rule_winners(session: ElectionSession, players: Players, reason: Reason = None) -> None:
    enter_ruling(session, reason, lambda game, why: NameWinners(why, game.term_number, find_players(game, players)))


@command("rule allow", "11 --reason reshuffled", part="mistakes")
def rule_allow(session: ElectionSession, card: Card, reason: Reason = None) -> None:
    enter_ruling(session, reason, lambda game, why: AllowCard(why, find_card(game, card)))
