"""Woberg's wants as questions, and the one way from an answer to entries.

To move members, the answer is a route and a count for each move, and `size` is the most members that may go.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import assert_never

from staff.core.parsing import shortened
from staff.core.questions import Option, Question, Value, values_of
from staff.core.text import Refusal, Text
from staff.woberg.rules import entries as e
from staff.woberg.rules.actions import MOST, NAMING_A_REGION, Route, legal_regions, legal_routes, recruiting_routes
from staff.woberg.rules.board import ACTIONS, HAND, POOL, STACKS, Action, action_name, numbered_cards, place_name
from staff.woberg.rules.chance import seeded_draw, seeded_round
from staff.woberg.rules.fouls import require_step
from staff.woberg.rules.state import Game
from staff.woberg.rules.wants import OpenWant, now, open_wants, wanted

# The answers to a special action that are neither a region nor moves.
USE, DECLINE = True, False
# No region's name can hold it.
_ARROW = ">"


def open_questions(game: Game) -> Iterator[Question[OpenWant]]:
    """No question tells of a dial, or of what the seed will turn up."""
    return (question_for(game, want) for want in open_wants(game))


def question_for(game: Game, want: OpenWant) -> Question[OpenWant]:
    def asked(text: Text, *about: object) -> "partial[Question[OpenWant]]":
        player, subject = next(iter(want.players), None), repr((want.step, game.round, *want.players, *about))
        return partial(
            Question,
            want=want,
            kind=want.step,
            subject=subject,
            text=text,
            player=player,
            player_may_answer=player is not None,
        )

    def drawn(options: Sequence[Option], size: int) -> Question[OpenWant]:
        if game.setup.draws == "seed":
            return asked(now(game))()
        text = Text("woberg.ask_typed", now=now(game), form=Text(f"woberg.form_{want.step}"))
        return asked(text)(options=options, size=size)

    match want.step:
        case "draw":
            return drawn(_regions(game.board.regions), len(game.players) + 1)
        case "round":
            cards = dict.fromkeys((n, card) for n in range(1, STACKS + 1) for card in game.next_cards(n))
            options = [
                Option(turning_up(n, card), Text("side.pair", first=n, second=action_name(card))) for n, card in cards
            ]
            return drawn(options, STACKS)
        case "bid":
            allowed = game.legal_bids(want.player)
            ask = asked(Text("woberg.ask_bid", player=game.seat(want.player), allowed=allowed))
            return ask(options=[Option(value, value) for value in allowed], size=1)
        case "replenish":
            most, pool = game.allowance(want.player), game.count(want.player, POOL)
            key = "woberg.ask_replenish" if pool >= most else "woberg.ask_recall"
            ask = asked(Text(key, player=game.seat(want.player), most=most, pool=pool), most)
            return ask(options=_routes(game, recruiting_routes(game, want.player, most)), takes="words", size=most)
        case "take":
            free = numbered_cards(game.cards, game.free_stacks)
            ask = asked(Text("woberg.ask_take", player=game.seat(want.player), cards=free))
            return ask(options=list(map(Option, game.free_stacks, free)), size=1)
        case "place":
            most, areas = min(game.taken[want.player], game.count(want.player, HAND)), game.placeable
            text = Text("woberg.ask_place", player=game.seat(want.player), most=most, allowed=[*map(place_name, areas)])
            routes = _routes(game, [(want.player, HAND, area) for area in areas if most])
            return asked(text, game.taken[want.player], game.leader)(options=routes, takes="words", size=most)
        case "special":
            card = game.card_of(want.player)
            effect, form = Text(f"woberg_pages.effect_{card}"), Text(f"woberg.form_{card}")
            seat = game.seat(want.player)
            ask = asked(
                Text("woberg.ask_special", player=seat, action=action_name(card), effect=effect, form=form), card
            )
            options = [*_uses(game, want.player, card), Option(DECLINE, Text("woberg.option_decline"))]
            if card not in MOST:
                return ask(options=options, size=1)
            rivals = len(game.players) - 1
            return ask(options=options, takes="words", size=MOST[card] * (rivals if card == "scandal" else 1))
        case "dial":
            ask = asked(Text("woberg.ask_dial", player=game.seat(want.player), leader=game.leader), game.leader)
            return ask(options=_regions(game.open_regions), size=1)
        case "score":
            return asked(now(game))()
        case _:
            assert_never(want.step)


def _uses(game: Game, player: int, card: Action) -> list[Option]:
    if card in MOST:
        return _routes(game, legal_routes(game, player, card))
    return _regions(legal_regions(game, player, card)) if card in NAMING_A_REGION else [Option(USE, action_name(card))]


def _regions(regions: Iterable[str]) -> list[Option]:
    return [Option(region, region) for region in regions]


def _routes(game: Game, routes: Iterable[Route]) -> list[Option]:
    return [
        Option(
            _route_value(owner, source, target),
            Text("woberg.option_route", owner=game.seat(owner), source=place_name(source), target=place_name(target)),
        )
        for owner, source, target in routes
    ]


def _route_value(owner: int, source: str, target: str) -> str:
    return _ARROW.join((str(owner), source, target))


def turning_up(stack: int, card: Action) -> str:
    """The option that says what a stack has turned up."""
    return f"{stack}{_ARROW}{card}"


def moving(moves: Iterable[e.Move]) -> list[Value]:
    """The answer that makes these moves, such as `["0>hand>duin", 2]`."""
    return [value for move in moves for value in (_route_value(move.owner, move.source, move.target), move.count)]


def entries_for(game: Game, want: OpenWant, answer: Sequence[Value], action: Action | None = None) -> list[e.Play]:
    """The rules have still to check them. `action` is played in place of the special action on the player's card."""
    is_seeded = not answer and game.setup.draws == "seed"
    match want.step:
        case "draw":
            if is_seeded:
                return [seeded_draw(game)]
            *homes, leader = values_of(str, answer, None if answer else len(game.players) + 1)
            return [e.Draw(tuple(homes), leader)]
        case "round":
            if is_seeded:
                return [seeded_round(game)]
            return [e.OpenRound(game.round + 1, _cards(values_of(str, answer)))]
        case "bid":
            [value] = values_of(int, answer, 1)
            return [e.Bid(want.player, value)]
        case "replenish":
            return [e.Replenish(want.player, _moves(game, answer))]
        case "take":
            [stack] = values_of(int, answer, 1)
            return [e.Take(want.player, stack)]
        case "place":
            return [e.Place(want.player, _moves(game, answer))]
        case "special":
            return [_special(game, want.player, action or card_in_play(game), answer)]
        case "dial":
            [region] = values_of(str, answer, 1)
            return [e.Dial(want.player, game.round, region)]
        case "score":
            values_of(int, answer, 0)
            return [e.Score(game.round)]
        case _:
            assert_never(want.step)


def card_in_play(game: Game) -> Action:
    require_step(game, "turn", "use", "special")
    return game.card_of(wanted(game).player)


def _special(game: Game, player: int, action: Action, answer: Sequence[Value]) -> e.Play:
    if len(answer) == 1 and answer[0] is DECLINE:
        return e.Decline(player)
    if action in MOST:
        return e.Special(player, action, _moves(game, answer))
    if action in NAMING_A_REGION:
        [region] = values_of(str, answer, 1)
        return e.Special(player, action, region=region)
    values_of(bool, answer, 1)
    return e.Special(player, action)


def _cards(values: Sequence[str]) -> tuple[Action, ...]:
    """One for each stack, in any order."""
    stacks, chosen = range(1, len(values) + 1), set(values)
    cards = tuple(card for stack in stacks for card in ACTIONS if turning_up(stack, card) in chosen)
    if set(map(turning_up, stacks, cards)) != chosen or len(cards) < len(values):
        raise Refusal("woberg.card_for_each_stack")
    return cards


def _moves(game: Game, answer: Sequence[Value]) -> tuple[e.Move, ...]:
    if len(answer) % 2:
        raise Refusal("woberg.route_needs_count")
    moves = []
    for route, count in zip(values_of(str, answer[::2]), values_of(int, answer[1::2]), strict=True):
        match route.split(_ARROW):
            case [owner, source, target] if owner in map(str, game.players):
                moves.append(e.Move(int(owner), source, target, count))
            case _:
                raise Refusal("side.not_an_option", value=shortened(route))
    return tuple(moves)
