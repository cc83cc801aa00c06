"""Sentences that count players have twins for a game in which they are teams."""

from staff.election.rules.state import Game
from staff.election.teams.state import TeamGame


def team_words(game: Game | None) -> list[str]:
    """The catalogues for `say` to use instead."""
    return ["teamwise"] if isinstance(game, TeamGame) else []
