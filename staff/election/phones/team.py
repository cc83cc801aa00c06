"""What a page is told of its team. It is the same for every member, so a team's page is made once."""

from collections import Counter
from collections.abc import Iterator
from typing import TypedDict

from staff.election.board.room import card_data
from staff.election.board.room_data import ByLanguage, CardData
from staff.election.paperless.state import Party
from staff.election.rules.state import Game
from staff.election.rules.term import Term
from staff.election.teams.speakers import speaker_for, turn_of
from staff.election.teams.state import Member, TeamGame, members_of


class MemberData(TypedDict):
    # Never shown. A page finds itself by it: see `/api/member`.
    member: int
    # Their team.
    player: int
    name: str


class SpeakerData(MemberData):
    term: int


class TeamData(TypedDict):
    members: list[MemberData]
    # Those of a bare head count, who are not in `members`.
    unnamed: int
    # In its open candidacy, or else its next.
    speaker: SpeakerData | None


class DecisionData(TypedDict):
    """A winner's answer that is in force: which card goes first, or else the choice for `card`."""

    card: CardData | None
    # A colour, or the id of a card, whose wording follows.
    value: str
    wording: ByLanguage | None
    by: MemberData | None


def member_data(member: Member, team: int) -> MemberData:
    return {"member": member.number, "player": team, "name": member.name}


def team_data(game: Game, team: int) -> TeamData | None:
    if not isinstance(game, TeamGame):
        return None
    members, speaker = members_of(game, team), speaker_data(game, team)
    named = [member_data(each, team) for each in members if each.is_named]
    return {"members": named, "unnamed": len(members) - len(named), "speaker": speaker}


def speaker_data(game: Game, team: int) -> SpeakerData | None:
    speaker = speaker_for(game, team)
    if speaker is None or not speaker.is_named:
        return None
    terms = game.terms_of(team)[turn_of(game, team) :]
    return {**member_data(speaker, team), "term": terms[0]} if terms else None


def signer(party: Party, seat: str, team: int) -> MemberData | None:
    """Who sent a post for this team. Nothing says where they have gone since."""
    member = party.person_in.get(seat) if seat else None
    return member_data(member, team) if isinstance(member, Member) else None


def decisions(party: Party, team: int) -> list[DecisionData]:
    game, term = party.game, party.game.open_term
    if not (isinstance(game, TeamGame) and term and team in term.winners):
        return []
    found: list[DecisionData] = []
    for card, copy, value in _answers(term, team):
        post = party.mail.decisions.get((party.marks.opening, party.seats[team], card, copy))
        # A card's later plays, which may be annulled, are `5/2` and so on.
        named = game.deck.get(value) or game.deck.get(value.rpartition("/")[0])
        is_colour = card and game.card(card).effect.chooses_colour
        found.append(
            {
                "card": card_data(game.card(card)) if card else None,
                "value": value,
                "wording": card_data(named)["wording"] if named and not is_colour else None,
                "by": signer(party, post.member, team) if post and post.value == value else None,
            }
        )
    return found


def _answers(term: Term, team: int) -> Iterator[tuple[str, int, str]]:
    """Each a card, which of the team's copies it is, and the value. The order has no card."""
    if team in term.swapped and team in term.pledges:
        yield "", 1, term.pledges[team][term.swapped[team]]
    # A card's choices are in the order in which its copies act.
    copies = [(winner, card) for winner in term.acting_order for card in term.pledges.get(winner, ())]
    given = []
    for card, value in term.choices:
        if copy := next((each for each in copies if each[1] == card), None):
            copies.remove(copy)
            given.append((copy[0], (card, value)))
    seen = Counter[str]()
    for winner, (card, value) in (*given, *term.early_choices):
        if winner == team and value:
            seen[card] += 1
            yield card, seen[card], value
