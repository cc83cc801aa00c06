"""Messages for someone who has a page and no terminal."""

from collections.abc import Sequence

from staff.core.text import Language
from staff.election.rules.entries import Entry, OpenVote
from staff.election.rules.state import Game
from staff.election.views.teamwise import team_words
from staff.locale import say


def gist(entries: Sequence[Entry]) -> Sequence[Entry]:
    """The page has two lines for a record, which the pledges that the opening of a vote takes in would fill."""
    return [entry for entry in entries if isinstance(entry, OpenVote)] or entries


def say_to_host(thing: object, language: Language, game: Game | None = None) -> str:
    """Where a message advises a command, `host_advice` has it again with the page's own way."""
    teams = team_words(game)
    return say(thing, language, ["team_advice", "host_advice", *teams] if teams else "host_advice")
