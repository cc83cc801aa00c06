"""`staff rule …`: staff's last word, always with a reason."""

from collections.abc import Callable
from typing import Annotated

import typer

from staff.cli.options import Accept, Amount, Card, Chips, Player, Players
from staff.cli.session import Session
from staff.election import rules
from staff.election.entries import (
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
from staff.election.lookup import find_card, find_colour, find_player, find_players, read_chips, read_goods
from staff.election.state import Game
from staff.text import Text
from staff.typed import integer, tidy

Reason = Annotated[str | None, typer.Option(metavar="TEXT")]
Side = Annotated[list[str] | None, typer.Option(metavar="CHIPS")]


def _rule(session: Session, reason: str | None, make: Callable[[Game, str], Ruling]) -> None:
    if reason is None and session.terminal.can_ask:
        # Nobody should type a reason for a ruling that is then refused.
        game = session.desk.read()
        rules.check(game, make(game, "?"))
        reason = session.ask(Text("ruling.why"))
    session.enter(lambda game: [make(game, tidy(reason or ""))])


def rule_price(
    session: Session, colour: Annotated[str, typer.Argument(metavar="COLOUR")], price: Amount, reason: Reason = None
) -> None:
    _rule(session, reason, lambda _, why: SetPrice(why, find_colour(colour), integer(price)))


def rule_points(session: Session, player: Player, amount: Amount, reason: Reason = None) -> None:
    _rule(session, reason, lambda game, why: Adjust(why, find_player(game, player), Goods(points=integer(amount))))


def rule_cash(session: Session, player: Player, amount: Amount, reason: Reason = None) -> None:
    _rule(session, reason, lambda game, why: Adjust(why, find_player(game, player), Goods(cash=integer(amount))))


def rule_chips(session: Session, player: Player, chips: Chips, reason: Reason = None) -> None:
    _rule(session, reason, lambda game, why: Adjust(why, find_player(game, player), Goods(read_chips(chips))))


def rule_trade(
    session: Session,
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

    _rule(session, reason, make)


def rule_abolish(session: Session, card: Card, reason: Reason = None) -> None:
    _rule(session, reason, lambda game, why: Abolish(why, find_card(game, card)))


def rule_reinstate(session: Session, card: Card, reason: Reason = None) -> None:
    _rule(session, reason, lambda game, why: Reinstate(why, find_card(game, card)))


def _judge(session: Session, cards: tuple[str, str], contradict: bool, reason: str | None) -> None:
    def make(game: Game, why: str) -> JudgeContradiction:
        return JudgeContradiction(why, tuple(find_card(game, card) for card in cards), contradict)

    _rule(session, reason, make)


def rule_contradiction(session: Session, card: Card, other_card: Card, reason: Reason = None) -> None:
    _judge(session, (card, other_card), True, reason)


def rule_no_contradiction(session: Session, card: Card, other_card: Card, reason: Reason = None) -> None:
    _judge(session, (card, other_card), False, reason)


def rule_winners(session: Session, players: Players, reason: Reason = None) -> None:
    _rule(session, reason, lambda game, why: NameWinners(why, game.term_number, find_players(game, players)))


def rule_allow(session: Session, card: Card, reason: Reason = None) -> None:
    _rule(session, reason, lambda game, why: AllowCard(why, find_card(game, card)))
