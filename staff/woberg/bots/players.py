"""Players that look one move ahead: each does whatever most improves its lead, were everything scored now."""

from collections.abc import Sequence
from functools import cache, partial
from random import Random

from msgspec.structs import replace

from staff.woberg.bots.valuation import gain_from, outlook
from staff.woberg.rules import actions
from staff.woberg.rules import entries as e
from staff.woberg.rules.board import HAND, POOL, WOBERG, Action
from staff.woberg.rules.chance import seeded_draw, seeded_round
from staff.woberg.rules.state import Game, moved
from staff.woberg.rules.wants import wanted

# In points.
_A_PLACEMENT = 1.2


class Bots:
    def __init__(self, seed: int) -> None:
        self.chance = Random(seed)

    def next_entry(self, game: Game) -> e.Entry | None:
        want = wanted(game)
        match want.step:
            case "draw":
                return seeded_draw(game)
            case "round":
                return seeded_round(game)
            case "bid":
                return self._bid(game, want.player)
            case "replenish":
                return e.Replenish(want.player, self._recruits(game, want.player, game.allowance(want.player)))
            case "take":
                return self._take(game, want.player)
            case "use" if game.card_of(want.player) in ("recruit", "campaign", "lure", "scandal"):
                return self._special(game, want.player, game.card_of(want.player))
            case "use" | "place":
                routes = [(want.player, HAND, area) for area in game.placeable]
                return e.Place(want.player, self._best_moves(game, want.player, routes, game.taken[want.player]))
            case "special":
                return self._special(game, want.player, game.card_of(want.player))
            case "dial":
                return self._dial(game, want.player)
            case "score":
                return e.Score(game.round)
        return None

    def _noisy(self, worth: float) -> float:
        return worth + self.chance.random() / 10

    def _bid(self, game: Game, player: int) -> e.Bid:
        """High enough to go early, and low enough to fill the hand."""
        short = self.chance.randint(6, 9) - game.count(player, HAND)
        value = min(game.legal_bids(player), key=lambda each: self._noisy(abs(game.board.power[each - 1] - short)))
        return e.Bid(player, value)

    def _recruits(self, game: Game, player: int, most: int) -> tuple[e.Move, ...]:
        count = min(most, game.count(player, POOL))
        spare = self._best_moves(game, player, [(player, region, HAND) for region in game.open_regions], most - count)
        return (*([e.Move(player, POOL, HAND, count)] if count else []), *spare)

    def _take(self, game: Game, player: int) -> e.Take:
        def worth(stack: int) -> float:
            special = self._special(game, player, game.cards[stack - 1])
            after = actions.apply(game, special) if isinstance(special, e.Special) else game
            return self._noisy(outlook(after, player) + _A_PLACEMENT * min(stack, after.count(player, HAND)))

        return e.Take(player, max(game.free_stacks, key=worth))

    def _dial(self, game: Game, player: int) -> e.Dial:
        def gain(region: str) -> float:
            return gain_from(game, player, region, player, game.count(player, WOBERG))

        return e.Dial(player, game.round, max(game.open_regions, key=lambda region: self._noisy(gain(region))))

    def _special(self, game: Game, player: int, action: Action) -> e.Special | e.Decline:
        if action in actions.MOST:
            moves = self._special_moves(game, player, action)
            return e.Special(player, action, moves) if moves else e.Decline(player)
        regions = {"council": [""], "poll": list(game.board.regions)}.get(action, game.open_regions)
        choices = [
            e.Special(player, action, region=region)
            for region in regions
            if action != "relocate" or region != game.homes[player]
        ]
        outlooks = {choice: outlook(actions.apply(game, choice), player) for choice in choices}
        best = max(choices, key=lambda choice: self._noisy(outlooks[choice]), default=None)
        return best if best and outlooks[best] >= outlook(game, player) else e.Decline(player)

    def _special_moves(self, game: Game, player: int, action: Action) -> tuple[e.Move, ...]:
        most, regions = actions.MOST[action], game.open_regions
        rivals = [other for other in game.players if other != player]
        if action == "recruit":
            return self._recruits(game, player, most)
        if action == "infiltrate":
            return self._best_moves(game, player, [(player, HAND, game.leader)], most)
        if action == "scandal":
            each = (self._best_moves(game, player, [(rival, at, POOL) for at in regions], most) for rival in rivals)
            return tuple(move for moves in each for move in moves)
        sources = [
            (owner, at)
            for owner in (rivals if action == "lure" else [player])
            for at in regions
            if game.count(owner, at)
        ]
        routes = [(owner, at, to) for owner, at in sources for to in (*regions, WOBERG) if to != at]
        return self._best_moves(game, player, routes, most)

    def _best_moves(
        self, game: Game, player: int, routes: Sequence[tuple[int, str, str]], most: int
    ) -> tuple[e.Move, ...]:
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


def _merged(moves: list[e.Move]) -> tuple[e.Move, ...]:
    by_route: dict[e.Move, int] = {}
    for move in moves:
        route = replace(move, count=0)
        by_route[route] = by_route.get(route, 0) + move.count
    return tuple(replace(route, count=count) for route, count in by_route.items())
