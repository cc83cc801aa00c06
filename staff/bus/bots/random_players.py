"""Bots that make any legal move: a yardstick for the others, and a way into the rules' corners."""

from random import Random

from staff.bus.rules import entries as e
from staff.bus.rules.exchange import current_call
from staff.bus.rules.grids import possible_swaps
from staff.bus.rules.state import Game
from staff.bus.rules.wants import CHOICES, wanted


class RandomBots:
    def __init__(self, seed: int) -> None:
        self.chance = Random(seed)

    def next_entry(self, game: Game) -> e.Play | None:
        step, chance = wanted(game).step, self.chance
        if step == "over":
            return None
        if step == "action":
            return self._action(game)
        call = current_call(game)
        if step == "off":
            return e.GetOff(call.number, call.upper, tuple(n for n in call.owned if chance.random() < 0.5))
        greys = [n for n in call.greys if chance.random() < 0.5]
        return e.GreysOff(call.number, call.upper, tuple(greys[: call.room_for_greys(game.asked or ())]))

    def _action(self, game: Game) -> e.Action:
        kind = self.chance.choice([*CHOICES, "pass"])
        choices = [*CHOICES[kind](game, game.actor)] if kind in CHOICES else []
        action = self.chance.choice(choices or [e.Pass(game.actor)])
        if isinstance(action, e.Swap) and self.chance.randrange(game.town.swaps):
            second = self.chance.choice(possible_swaps(game.grids[action.stop]))
            return e.Swap(action.player, action.stop, (*action.pairs, second))
        return action
