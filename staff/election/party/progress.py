"""How the vote is getting on, in words for the scribe."""

from staff.core.text import Text
from staff.election.party.state import Party
from staff.election.views.narration import some_of

_NAMES_SHOWN = 40


def people_yet_to_vote(party: Party) -> list[int]:
    """Bots are never late: the closing takes their ballots."""
    return [voter for voter in party.yet_to_vote() if not party.game.players[voter].bot]


def yet_to_vote(party: Party) -> Text:
    missing, count = people_yet_to_vote(party), len(party.voters)
    if not missing:
        return Text("party.all_voted", count=count)
    players = some_of(party.game, missing, _NAMES_SHOWN)
    return Text("party.yet_to_vote", voted=count - len(missing), count=count, players=players)
