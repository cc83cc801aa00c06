"""Spare sheets: numbers that were dealt with the game, for whoever walks in."""

from staff.election.rules.entries import Share
from staff.election.rules.state import Game


def spares_left(game: Game) -> list[Share]:
    """The next to be handed out is first."""
    return [spare for spare in game.setup.spares if spare.player not in game.players]


def spare_for(game: Game, number: int) -> Share | None:
    return next((spare for spare in game.setup.spares if spare.player == number), None)
