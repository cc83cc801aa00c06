"""Players that look one move ahead: each does whatever most improves its lead, were everything scored now."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import groupby
from random import Random
from typing import assert_never

from msgspec.structs import replace

from staff.core.questions import Value
from staff.tabletop.rules import Want
from staff.woberg.bots.valuation import gain_from, outlook
from staff.woberg.questions import DECLINE, USE, entries_for, moving, turning_up
from staff.woberg.rules import actions
from staff.woberg.rules import entries as e
from staff.woberg.rules.board import HAND, POOL, WOBERG, Action
from staff.woberg.rules.chance import seeded_draw, seeded_round
from staff.woberg.rules.state import Game, moved
from staff.woberg.rules.wants import OpenWant, open_wants

# In points.
_A_PLACEMENT = 1.2
_BEFORE_PLACING: tuple[Action, ...] = ("recruit", "campaign", "lure", "scandal")


def goes_first(game: Game, want: OpenWant) -> bool:
    return want.step == "special" and game.card_of(want.player) in _BEFORE_PLACING


class Bots:
    def __init__(self, seed: int) -> None:
        self.chance = Random(seed)

    def next_entry(self, game: Game) -> e.Entry | None:
        want = max(open_wants(game), key=partial(goes_first, game), default=None)
        return entries_for(game, want, self.answer(game, want))[0] if want else None

    def answer(self, game: Game, want: OpenWant) -> Sequence[Value]:
        is_typed = game.setup.draws == "typed"
        match want.step:
            case "draw":
                draw = seeded_draw(game)
                return [*draw.homes, draw.leader] if is_typed else []
            case "round":
                return [turning_up(*each) for each in enumerate(seeded_round(game).cards, start=1)] if is_typed else []
            case "bid":
                return [self._bid(game, want.player)]
            case "replenish":
                return moving(self._recruits(game, want.player, game.allowance(want.player)))
            case "take":
                return [self._take(game, want.player)]
            case "place":
                routes = [(want.player, HAND, area) for area in game.placeable]
                return moving(self._best_moves(game, want.player, routes, game.taken[want.player]))
            case "special":
                return self._special(game, want.player, game.card_of(want.player))
            case "dial":
                return [self._dial(game, want.player)]
            case "score":
                return []
            case _:
                assert_never(want.step)

    def _noisy(self, worth: float) -> float:
        return worth + self.chance.random() / 10

    def _bid(self, game: Game, player: int) -> int:
        """High enough to go early, and low enough to fill the hand."""
        short = self.chance.randint(6, 9) - game.count(player, HAND)
        return min(game.legal_bids(player), key=lambda each: self._noisy(abs(game.board.power[each - 1] - short)))

    def _recruits(self, game: Game, player: int, most: int) -> tuple[e.Move, ...]:
        count = min(most, game.count(player, POOL))
        spare = self._best_moves(game, player, [(player, region, HAND) for region in game.open_regions], most - count)
        return (*([e.Move(player, POOL, HAND, count)] if count else []), *spare)

    def _take(self, game: Game, player: int) -> int:
        def worth(stack: int) -> float:
            card = game.cards[stack - 1]
            after = _after(game, player, card, self._special(game, player, card))
            return self._noisy(outlook(after, player) + _A_PLACEMENT * min(stack, after.count(player, HAND)))

        return max(game.free_stacks, key=worth)

    def _dial(self, game: Game, player: int) -> str:
        def gain(region: str) -> float:
            return gain_from(game, player, region, player, game.count(player, WOBERG))

        return max(game.open_regions, key=lambda region: self._noisy(gain(region)))

    def _special(self, game: Game, player: int, action: Action) -> list[Value]:
        if action in actions.MOST:
            return moving(self._special_moves(game, player, action)) or [DECLINE]
        choices: Sequence[Value] = (
            actions.legal_regions(game, player, action) if action in actions.NAMING_A_REGION else [USE]
        )
        outlooks = {choice: outlook(_after(game, player, action, [choice]), player) for choice in choices}
        best = max(choices, key=lambda choice: self._noisy(outlooks[choice]), default=None)
        return [best if best and outlooks[best] >= outlook(game, player) else DECLINE]

    def _special_moves(self, game: Game, player: int, action: Action) -> tuple[e.Move, ...]:
        most, routes = actions.MOST[action], actions.legal_routes(game, player, action)
        if action == "recruit":
            return self._recruits(game, player, most)
        if action == "scandal":
            by_rival = (list(theirs) for _, theirs in groupby(routes, key=lambda route: route[0]))
            return tuple(move for theirs in by_rival for move in self._best_moves(game, player, theirs, most))
        return self._best_moves(game, player, routes, most)

    def _best_moves(self, game: Game, player: int, routes: Sequence[actions.Route], most: int) -> tuple[e.Move, ...]:
        """Again and again, the move that gains most for each member, until none gains anything."""
        movable, made = {(owner, source): game.count(owner, source) for owner, source, _ in routes}, []
        while most:
            change = cache(partial(gain_from, game, player))
            gains = [
                (
                    (change(source, owner, -count) + change(target, owner, count)) / count,
                    e.Move(owner, source, target, count),
                )
                for owner, source, target in routes
                for count in range(1, min(most, movable[owner, source]) + 1)
            ]
            best = max((each for each in gains if each[0] > 0), key=lambda each: self._noisy(each[0]), default=None)
            if best is None:
                break
            move = best[1]
            movable[move.owner, move.source] -= move.count
            game, most = moved(game, [move]), most - move.count
            made.append(move)
        return _merged(made)


def _after(game: Game, player: int, action: Action, answer: Sequence[Value]) -> Game:
    [entry] = entries_for(game, Want("special", (player,)), answer, action)
    return actions.apply(game, entry) if isinstance(entry, e.Special) else game


def _merged(moves: list[e.Move]) -> tuple[e.Move, ...]:
    by_route: dict[e.Move, int] = {}
    for move in moves:
        route = replace(move, count=0)
        by_route[route] = by_route.get(route, 0) + move.count
    return tuple(replace(route, count=count) for route, count in by_route.items())
