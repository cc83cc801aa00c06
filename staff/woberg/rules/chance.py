"""Draws and shuffles from the seed. Each has a generator of its own, so undoing one cannot change it."""

from random import Random

from staff.woberg.rules.board import STACKS
from staff.woberg.rules.entries import Draw, OpenRound
from staff.woberg.rules.state import Game


def seeded_draw(game: Game) -> Draw:
    *homes, leader = Random(f"{game.setup.seed} draw").sample(list(game.board.regions), len(game.players) + 1)
    return Draw(tuple(homes), leader)


def seeded_round(game: Game) -> OpenRound:
    chance = Random(f"{game.setup.seed} round {game.round + 1}")
    return OpenRound(game.round + 1, tuple(chance.choice(game.next_cards(stack + 1)) for stack in range(STACKS)))
