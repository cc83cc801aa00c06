"""The questions whose answers are posts, and their place among the journal's own."""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from typing import Any

from msgspec import Struct

from staff.core.questions import Option, Question
from staff.core.text import Text
from staff.election.paperless import seating
from staff.election.paperless.posts import Knocked, Offered
from staff.election.paperless.state import Party
from staff.election.paperless.trades import parties_to
from staff.election.rules.campaign import CARDS_PLEDGED
from staff.election.rules.hands import hand_of
from staff.election.rules.wants import WantOpenVote, WantPledges
from staff.election.teams.forming import smallest_team
from staff.election.teams.state import TeamGame, player_for
from staff.election.views.narration import goods_text

# No id from the journal starts like this.
_PREFIX = "post-"
Asked = Mapping[str, Question[Any]]


class WantCards(Struct, frozen=True):
    player: int


class WantBallot(Struct, frozen=True):
    voter: int


class WantAdmission(Struct, frozen=True):
    knock: Knocked


class WantVerdict(Struct, frozen=True):
    offer: Offered


PostWant = WantCards | WantBallot | WantAdmission | WantVerdict


def is_for_a_post(id: str) -> bool:
    return id.startswith(_PREFIX)


def _by_id(questions: Iterator[Question[PostWant]]) -> dict[str, Question[PostWant]]:
    return {_id_of(each.subject): each for each in questions}


def _id_of(subject: str) -> str:
    return _PREFIX + hashlib.sha256(subject.encode()).hexdigest()[:16]


def _ballot_subject(party: Party, voter: int, version: object) -> str:
    return repr(("ballot", party.marks.vote, party.seats[voter], version))


def _hosts_subject(party: Party, voter: int) -> str:
    """It moves on with a first ballot and with the host's own, but not with a change of mind, which is a secret."""
    has_voted = bool(party.ballots_of(voter))
    subjects = (_ballot_subject(party, voter, ("host", has_voted, answered)) for answered in count())
    return next(subject for subject in subjects if _id_of(subject) not in party.mail.answers)


def _ballot(party: Party, voter: int, by_host: bool) -> Question[PostWant]:
    """The host has an id of its own, or a repeat could be used to find out the voter's answer."""
    game = party.game
    text = Text("party.ask_ballot_of", player=game.player(voter)) if by_host else Text("party.ask_ballot")
    return Question(
        want=WantBallot(voter),
        kind="ballot",
        subject=_hosts_subject(party, voter)
        if by_host
        else _ballot_subject(party, voter, len(party.ballots_of(voter))),
        text=text,
        player=voter,
        player_may_answer=True,
        options=[Option(each.number, each) for each in game.people(game.terms[-1].candidates)],
        size=1,
    )


def _cards(party: Party, player: int) -> Question[PostWant]:
    game = party.game
    term = next(each for each in game.terms_of(player) if each > game.term_number - bool(game.open_term))
    return Question(
        want=WantCards(player),
        kind="pledge",
        subject=repr(("pledge", party.seats[player], party.stood[player], len(party.choices_of(player)))),
        text=Text("party.ask_cards", term=term),
        player=player,
        player_may_answer=True,
        options=[Option(card, game.deck[card]) for card in hand_of(game, player)],
        size=CARDS_PLEDGED,
    )


def _verdict(party: Party, offer: Offered) -> Question[PostWant]:
    player, partner = parties_to(party, offer)
    facts = {"player": party.game.player(player), "gives": goods_text(offer.gives), "gets": goods_text(offer.gets)}
    return Question(
        want=WantVerdict(offer),
        kind="trade",
        subject=repr(("trade", offer.id)),
        text=Text("party.ask_trade", **facts),
        player=partner,
        player_may_answer=True,
        options=[Option(True, Text("party.accept")), Option(False, Text("party.decline"))],
        size=1,
    )


def _admission(party: Party, knock: Knocked) -> Question[PostWant]:
    seated = seating.asked_for(party, knock) or party.people.get(knock.player or 0)
    if knock.seat:
        text = Text("door.ask_back", player=seated, ticket=seating.ticket(knock.phone))
    elif isinstance(party.game, TeamGame) and not (seated and seated.remains):
        team = party.game.players.get(knock.team or smallest_team(party.game) or 0)
        text = Text("teams.ask_admit", name=knock.name, team=team) if team else Text("party.ask_admit", name=knock.name)
    else:
        text = Text("party.ask_admit_as", player=seated) if seated else Text("party.ask_admit", name=knock.name)
    yes = Text("door.give_back" if knock.seat else "party.let_in")
    return Question(
        want=WantAdmission(knock),
        kind="admit",
        subject=repr(("admit", knock.phone, party.mail.times_knocked[knock.phone])),
        text=text,
        player=player_for(seated) or None if seated else None,
        options=[Option(True, yes), Option(False, Text("party.turn_away"))],
        size=1,
    )


def _wanted_of(party: Party, player: int) -> Iterator[Question[PostWant]]:
    person = party.game.players[player]
    if person.bot or not person.remains:
        return
    if player in party.voters:
        yield _ballot(party, player, by_host=False)
    if party.may_choose(player):
        yield _cards(party, player)
    seat = party.seats[player]
    yield from (_verdict(party, offer) for offer in party.mail.open_offers.values() if offer.partner == seat)


def posts_wanted_of(party: Party, player: int) -> dict[str, Question[PostWant]]:
    return _by_id(_wanted_of(party, player))


def open_to(party: Party, sender: int | None, id: str) -> Question[PostWant] | None:
    """`sender` is a player, or None for the host. A ballot comes first, so it is found without making the rest."""
    if sender:
        return next((each for each in _wanted_of(party, sender) if _id_of(each.subject) == id), None)
    return (ballots_for_the_host(party) | admissions(party)).get(id)


def ballots_for_the_host(party: Party) -> dict[str, Question[PostWant]]:
    people = (voter for voter in sorted(party.voters) if not party.game.players[voter].bot)
    return _by_id(_ballot(party, voter, by_host=True) for voter in people)


def admissions(party: Party) -> dict[str, Question[PostWant]]:
    return _by_id(_admission(party, knock) for knock in seating.waiting(party))


def still_wanted(party: Party, asked: Asked) -> Asked:
    """The journal's questions, less the pledges that are waiting, and less the vote while any is not."""
    missing = {player for player in party.campaigning if not party.pledge_of(player)}

    def is_wanted(question: Question[Any]) -> bool:
        if isinstance(question.want, WantPledges) and party.campaigning:
            return question.player in missing
        return not (isinstance(question.want, WantOpenVote) and missing)

    return {id: question for id, question in asked.items() if is_wanted(question)}


def for_the_host(party: Party, asked: Asked) -> Asked:
    """Ballots that have been cast come after the closing, so that answering the first question always moves on."""
    ballots = ballots_for_the_host(party)
    missing = {id: each for id, each in ballots.items() if not party.ballots_of(each.player or 0)}
    return {**missing, **still_wanted(party, asked), **ballots, **admissions(party)}


def for_a_player(party: Party, player: int, asked: Callable[[], Asked]) -> Asked:
    """The journal's questions are slow to work out, and only a winner has any."""
    term = party.game.open_term
    journal = asked().items() if term and player in term.winners else ()
    own = {id: each for id, each in journal if each.player == player and each.player_may_answer}
    return {**own, **posts_wanted_of(party, player)}
