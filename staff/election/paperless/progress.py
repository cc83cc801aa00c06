"""What the phones have sent, in words for the scribe."""

from collections.abc import Iterator, Sequence

from staff.core.text import Text
from staff.election.paperless.state import Party
from staff.election.rules.entries import Entry, HandIn, Pledge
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


def overruled_choices(party: Party, entries: Sequence[Entry]) -> Iterator[Text]:
    """The cards are not named: the room may not have seen them, and they go back to a private hand."""
    for entry in entries:
        if isinstance(entry, Pledge | HandIn) and entry.player in party.seats:
            chosen = party.choices_of(entry.player)[-1:]
            if chosen not in ([], [entry.cards]) and not party.entered_pledge(entry.player):
                yield Text("receipt.replaces_choice", player=party.game.player(entry.player))
