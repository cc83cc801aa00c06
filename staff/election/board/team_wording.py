"""The MC's lines that speak of people, again for teams."""

from staff.core.text import Text
from staff.election.rules.state import Game
from staff.election.teams.state import TeamGame
from staff.locale import catalogue


def for_teams(line: object, game: Game) -> object:
    """The line itself where people play alone. team_script.toml says how its keys stand for others."""
    return _reworded(line, game.paperless) if isinstance(game, TeamGame) else line


def _reworded(thing: object, paperless: bool) -> object:
    if isinstance(thing, list):
        return [_reworded(each, paperless) for each in thing]
    if not isinstance(thing, Text):
        return thing
    twin = thing.key.replace(".", "_")
    if paperless and twin in catalogue("paperless_script"):
        twin += "_on_phones"
    key = f"team_script.{twin}" if twin in catalogue("team_script") else thing.key
    return Text(key, **{name: _reworded(fact, paperless) for name, fact in thing.facts.items()})
