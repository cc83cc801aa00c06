"""What is sent in a paperless game: pledges, ballots, offers and their answers. Each refuses before it writes."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from staff.core.questions import Value, values_of
from staff.core.text import Refusal, Text
from staff.election.paperless import joining, seating, trades
from staff.election.paperless import posts as p
from staff.election.paperless import questions as q
from staff.election.paperless.ledger import Writing
from staff.election.paperless.state import Party
from staff.election.rules import guards, referee
from staff.election.rules.campaign import CARDS_PLEDGED, used_up
from staff.election.rules.entries import Entry, Goods
from staff.election.rules.state import Game
from staff.election.teams.state import TeamGame
from staff.journal.ledger import Written
from staff.journal.store import to_json


class Sent(NamedTuple):
    """What to tell the sender, unless there is an entry to speak for itself."""

    line: Text
    written: Written[Game, Entry] | None = None


def answer(writing: Writing, sender: int | None, id: str, values: Sequence[Value]) -> Sent:
    """`sender` is a player, or None for the host."""
    party = writing.party
    # With the sender in it, so that nobody can learn another's answer by repeating it.
    seat = party.seats.get(sender or 0)
    # Whoever takes a released seat is another sender.
    releases = party.mail.times_released[seat or ""]
    noted = to_json([[seat, releases] if releases else seat, *values])
    if party.mail.answers.get(id) == noted:
        return Sent(Text("question.done_already"))
    if (asked := q.open_to(party, sender, id)) is None:
        raise _why_not_open(party, sender, values)
    sent = _answered(writing, asked.want, values)
    writing.post(p.Answered(id, noted))
    return sent


def _why_not_open(party: Party, sender: int | None, values: Sequence[Value]) -> Refusal:
    kinds = {type(value) for value in values}
    if kinds == {int} and not party.game.is_voting:
        return Refusal("party.vote_has_closed")
    if kinds == {str} and sender is not None and not party.may_choose(sender):
        return Refusal("party.pledge_is_fixed")
    return Refusal("party.not_open")


def _answered(writing: Writing, want: q.PostWant, values: Sequence[Value]) -> Sent:
    match want:
        case q.WantCards(player):
            return _choose(writing, player, values_of(str, values, CARDS_PLEDGED))
        case q.WantBallot(voter):
            return Sent(cast_ballot(writing, voter, *values_of(int, values, 1)))
        case q.WantVerdict(offer):
            return settle(writing, offer, *values_of(bool, values, 1))
        case q.WantAdmission(knock) if values and type(values[0]) is int and isinstance(writing.party.game, TeamGame):
            return at_the_door(writing, knock, True, *values_of(int, values, 1))
        case q.WantAdmission(knock):
            return at_the_door(writing, knock, *values_of(bool, values or [True], 1))
        case _:
            assert_never(want)


def _choose(writing: Writing, player: int, cards: tuple[str, ...]) -> Sent:
    party = writing.party
    if not party.game.deck.keys() >= set(cards) or used_up(party.game, cards, player=player):
        raise Refusal("party.not_your_cards")
    writing.post(p.Chose(party.seats[player], party.stood[player], cards))
    return Sent(Text("party.cards_saved"))


def cast_ballot(writing: Writing, voter: int, candidate: int) -> Text:
    party = writing.party
    game, term = party.game, guards.open_term(party.game)
    if not game.is_voting:
        raise Refusal("party.vote_not_open" if game.phase == "campaign" else "turn.already_counted", term=term.number)
    if voter not in party.voters:
        raise Refusal("party.not_a_voter", player=game.player(voter), term=term.number)
    if candidate not in term.candidates:
        raise Refusal("party.not_standing", candidates=game.people(term.candidates))
    writing.post(p.Voted(party.marks.vote, party.seats[voter], candidate))
    return Text("party.ballot_saved", player=game.player(voter))


def at_the_door(writing: Writing, knock: p.Knocked, lets_in: bool, team: int | None = None) -> Sent:
    """With `team`, the host has chosen one for them."""
    if team is not None:
        knock = joining.sent_to(writing.party, knock, team)
    if lets_in:
        own = seating.asked_for(writing.party, knock)
        told = Text("door.given_back", players=own) if own else Text("party.has_their_seat", name=knock.name)
        return Sent(told, joining.admit(writing, knock))
    writing.post(p.TurnedAway(knock.phone))
    return Sent(Text("party.was_turned_away", name=knock.name))


def make_offer(writing: Writing, sender: int, id: str, partner: int, gives: Goods, gets: Goods, blind: bool) -> None:
    """`id` is the phone's own, so that a repeat offers once."""
    party, seat = writing.party, writing.party.seats[sender]
    offer = p.Offered(f"{seat}/{id}", seat, party.seats.get(partner, ""), gives, gets, blind)
    if offer.id not in party.mail.offers:
        trades.check_offer(party, offer)
        writing.post(offer)


def withdraw_offer(writing: Writing, sender: int, id: str) -> None:
    mail, offer = writing.party.mail, f"{writing.party.seats[sender]}/{id}"
    if mail.outcomes.get(offer) == "accepted":
        raise Refusal("party.already_accepted")
    if offer in mail.open_offers:
        writing.post(p.OfferClosed(offer, "withdrawn"))


def settle(writing: Writing, offer: p.Offered, accepts: bool) -> Sent:
    if not accepts:
        writing.post(p.OfferClosed(offer.id, "declined"))
        return Sent(Text("party.declined"))
    trade = trades.accepted(writing.party, offer)
    referee.check(writing.party.game, trade)
    # Closed first, or the trade itself could make it lapse.
    writing.post(p.OfferClosed(offer.id, "accepted"))
    return Sent(Text("party.trade_made"), writing.enter([trade]))
