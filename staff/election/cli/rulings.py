"""`staff rule …`: staff's last word, always with a reason."""

from typing import Annotated

import typer
from msgspec.structs import replace

from staff.cli.command import command
from staff.cli.options import Accept, Amount, Card, Chips, Player, Players, Reason
from staff.core.parsing import integer
from staff.core.text import Misuse, Text
from staff.election.actions import rulings
from staff.election.actions.judging import Judge
from staff.election.cli.session import ElectionSession, act
from staff.election.views.lookup import find_card, find_player, find_players, read_chips, read_goods

Side = Annotated[list[str] | None, typer.Option(metavar="CHIPS")]
Award = Annotated[list[str], typer.Argument(metavar="[PLAYER]... N")]
Everyone = Annotated[bool, typer.Option("--all")]


def _rule(session: ElectionSession, ruling: rulings.Ruling | Judge, reason: str | None) -> None:
    if reason is None and session.terminal.can_ask:
        # Nobody should type a reason for a ruling that is then refused.
        replace(ruling, reason="?").preview(session.game_file, session.game_file.read())
        reason = session.ask(Text("ruling.why"))
    act(session, replace(ruling, reason=reason or ""))


@command("rule price", "red 12 --reason misread", part="mistakes")
def rule_price(
    session: ElectionSession,
    colour: Annotated[str, typer.Argument(metavar="COLOUR")],
    price: Amount,
    reason: Reason = None,
) -> None:
    _rule(session, rulings.Price(colour, integer(price)), reason)


def _award(session: ElectionSession, typed: list[str], everyone: bool, reason: str | None, what: str) -> None:
    *named, amount = typed
    if bool(named) == everyone:
        raise Misuse("ruling.players_or_all", what=what)
    game = session.game_file.read()
    players = tuple(each.number for each in game.remaining) if everyone else find_players(game, named)
    cash, points = (integer(amount), 0) if what == "cash" else (0, integer(amount))
    _rule(session, rulings.Adjust(players, cash, points), reason)


@command("rule points", "7 -5 --reason peeking", part="mistakes")
def rule_points(session: ElectionSession, award: Award, everyone: Everyone = False, reason: Reason = None) -> None:
    _award(session, award, everyone, reason, "points")


@command("rule cash", "--all +10 --reason festival", part="mistakes")
def rule_cash(session: ElectionSession, award: Award, everyone: Everyone = False, reason: Reason = None) -> None:
    _award(session, award, everyone, reason, "cash")


@command("rule chips", "7 red=+2 blue=-1 --reason miscounted", part="mistakes")
def rule_chips(session: ElectionSession, player: Player, chips: Chips, reason: Reason = None) -> None:
    _rule(session, rulings.AdjustChips(find_player(session.game_file.read(), player), read_chips(chips)), reason)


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
    game = session.game_file.read()
    traders = find_player(game, player), find_player(game, other)
    given, got = read_goods(gives or ()), read_goods(gets or ())
    _rule(session, rulings.Trade(*traders, (given.chips, given.cash), (got.chips, got.cash), accept), reason)


@command("rule abolish", "84 --reason unworkable", part="mistakes")
def rule_abolish(session: ElectionSession, card: Card, reason: Reason = None) -> None:
    _rule(session, rulings.Abolish(card), reason)


@command("rule reinstate", "84 --reason compatible", part="mistakes")
def rule_reinstate(session: ElectionSession, card: Card, reason: Reason = None) -> None:
    _rule(session, rulings.Reinstate(card), reason)


def _judge(session: ElectionSession, cards: tuple[str, str], contradict: bool, reason: str | None) -> None:
    game = session.game_file.read()
    _rule(session, Judge(tuple(find_card(game, card) for card in cards), contradict), reason)


@command("rule contradiction", "61 71 --reason opposites", part="mistakes")
def rule_contradiction(session: ElectionSession, card: Card, other_card: Card, reason: Reason = None) -> None:
    _judge(session, (card, other_card), True, reason)


@command("rule no-contradiction", "84 94 --reason compatible", part="mistakes")
def rule_no_contradiction(session: ElectionSession, card: Card, other_card: Card, reason: Reason = None) -> None:
    _judge(session, (card, other_card), False, reason)


@command("rule winners", "7 12 --reason recount", part="mistakes")
def rule_winners(session: ElectionSession, players: Players, reason: Reason = None) -> None:
    _rule(session, rulings.Winners(find_players(session.game_file.read(), players)), reason)


@command("rule allow", "11 --reason reshuffled", part="mistakes")
def rule_allow(session: ElectionSession, card: Card, reason: Reason = None) -> None:
    _rule(session, rulings.Allow(card), reason)
