"""Bots that make any legal move: a yardstick for the others, and a way into the rules' corners."""

from collections.abc import Sequence
from random import Random
from typing import assert_never

from staff.bus.questions import choosing, entries_for
from staff.bus.rules import entries as e
from staff.bus.rules.exchange import current_call
from staff.bus.rules.grids import possible_swaps
from staff.bus.rules.state import Game
from staff.bus.rules.wants import CHOICES, OpenWant, open_wants
from staff.core.questions import Value


class RandomBots:
    def __init__(self, seed: int) -> None:
        self.chance = Random(seed)

    def next_entry(self, game: Game) -> e.Play | None:
        want = next(open_wants(game), None)
        return entries_for(game, want, self.answer(game, want))[0] if want else None

    def answer(self, game: Game, want: OpenWant) -> Sequence[Value]:
        match want.step:
            case "action":
                return choosing(self._action(game))
            case "off":
                return self._some(current_call(game).undecided_of(want.players))
            case "greys":
                call = current_call(game)
                return self._some(call.greys)[: call.room_for_greys(game.asked or ())]
            case _:
                assert_never(want.step)

    def _some(self, passengers: list[int]) -> list[int]:
        return [n for n in passengers if self.chance.random() < 0.5]

    def _action(self, game: Game) -> e.AnyAction:
        kind = self.chance.choice([*CHOICES, "pass"])
        choices = [*CHOICES[kind](game, game.actor)] if kind in CHOICES else []
        action = self.chance.choice(choices or [e.Pass(game.actor)])
        if isinstance(action, e.Swap) and self.chance.randrange(game.town.swaps):
            second = self.chance.choice(possible_swaps(game.grids[action.stop]))
            return e.Swap(action.player, action.stop, (*action.pairs, second))
        return action
