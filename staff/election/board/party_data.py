"""What the room and the desk are told of a paperless game: who is in and who has acted, but never how."""

from typing import TypedDict

from staff.election.paperless.state import Party
from staff.election.paperless.waiting import waiting_for
from staff.election.views.data import PersonData, person_data


class LobbyData(TypedDict):
    people: list[PersonData]
    # How many on the roster have not come.
    expected: int


class VotingData(TypedDict):
    voters: int
    voted: int
    missing: list[PersonData]


class WaitingData(TypedDict):
    kind: str | None
    players: list[PersonData]


class PartyData(TypedDict):
    # Whether anyone new may join, or ask to.
    is_open: bool
    # None once the game has started.
    lobby: LobbyData | None
    # The candidates who have chosen their pledges, until the vote opens.
    ready: list[int]
    # None unless the vote is open.
    voting: VotingData | None
    # How many ballots were missing when the latest term's vote closed, and how many spoilt.
    missed: int
    spoilt: int
    waiting: WaitingData


def party_data(party: Party) -> PartyData:
    game = party.game
    term = game.terms[-1] if game.terms else None
    kind, awaited = waiting_for(party)
    return {
        "is_open": party.mail.lobby_is_open and game.phase not in ("tally", "finished"),
        "lobby": _lobby(party) if game.in_lobby else None,
        "ready": list(party.pledges(party.campaigning)),
        "voting": _voting(party) if game.is_voting else None,
        "missed": len(term.missing) if term else 0,
        "spoilt": term.spoilt if term else 0,
        "waiting": {"kind": kind, "players": [person_data(player) for player in awaited]},
    }


def _lobby(party: Party) -> LobbyData:
    people = [person_data(player) for player in party.game.remaining if player.checked_in]
    return {"people": people, "expected": len(party.game.remaining) - len(people)}


def _voting(party: Party) -> VotingData:
    missing = [person_data(player) for player in party.game.people(party.yet_to_vote())]
    return {"voters": len(party.voters), "voted": len(party.voters) - len(missing), "missing": missing}
