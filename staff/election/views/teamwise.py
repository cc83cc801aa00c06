"""Sentences that count players, worded for a game in which they are teams."""

from staff.core.text import Text
from staff.election.rules.state import Game
from staff.election.teams.speakers import speaker_for
from staff.election.teams.state import TeamGame
from staff.locale import reworded


def teamwise(game: Game | None, text: Text) -> Text:
    return reworded(text, "teamwise") if isinstance(game, TeamGame) else text


def teamwise_in(game: Game | None, thing: object) -> object:
    """For anything that can be worded."""
    if isinstance(thing, list):
        return [teamwise_in(game, each) for each in thing]
    return teamwise(game, thing) if isinstance(thing, Text) else thing


def speaker_name(game: Game, team: int) -> str | None:
    """Who is on stage for it, or will be next."""
    speaker = speaker_for(game, team)
    return speaker.name if speaker and speaker.is_named else None
