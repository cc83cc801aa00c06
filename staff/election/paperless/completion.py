"""One step of a paperless game in full: what staff entered, the posts that it takes in, and all that needs no person.

They make one record, so one undo takes back the whole step.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from staff.core.text import Refusal
from staff.election.bots.seated import SeatedBots
from staff.election.paperless.state import Party
from staff.election.questions import entries_for
from staff.election.rules import entries as e
from staff.election.rules import referee, wants
from staff.election.rules.campaign import unpledged
from staff.election.rules.enactment import OpenChoice
from staff.election.rules.payouts import unnamed_backers
from staff.election.rules.state import Game
from staff.election.setup import dealing
from staff.election.views.narration import is_by_lot


def completed(party: Party, entries: Sequence[e.Entry]) -> list[e.Entry]:
    game, whole = party.game, list[e.Entry]()
    for entry in entries:
        referee.check(game, entry)
        for part in _in_full(party, game, entry):
            whole.append(part)
            game = referee.enter(game, part)
    while following := _what_follows(game):
        whole += following
        game = referee.enter(game, *following)
    return whole


def completed_on_paper(game: Game, entries: Sequence[e.Entry]) -> Sequence[e.Entry]:
    """Only a game whose hands are dealt has anything to add."""
    after = referee.enter(game, *entries)
    if any(isinstance(entry, e.Enact) for entry in entries):
        _check_backers(after)
    return [*entries, *dealing.deal_due(after)]


def _in_full(party: Party, game: Game, entry: e.Entry) -> Iterator[e.Entry]:
    match entry:
        case e.OpenVote() | e.Count() | e.NameWinners():
            term = game.terms[-1]
            waiting = party.pledges(unpledged(term, term.candidates))
            missing = [player for player in unpledged(term, term.candidates) if player not in waiting]
            if missing and isinstance(entry, e.OpenVote):
                raise Refusal("party.pledges_missing", players=game.people(missing), number=missing[0])
            yield from (e.Pledge(term.number, player, cards) for player, cards in waiting.items())
            yield entry
        case e.CloseVote():
            yield from _closing(party)
        case e.Enact():
            yield entry
            yield from _draws(referee.apply(game, entry))
        case _:
            yield entry


def _closing(party: Party) -> Iterator[e.Entry]:
    game, term, ballots = party.game, party.game.terms[-1], {}
    for voter in sorted(party.voters):
        if candidate := party.ballot_of(voter) or (game.players[voter].bot and party.bots.ballot(voter)):
            ballots[voter] = candidate
    missing, votes = tuple(each for each in party.yet_to_vote() if each not in ballots), Counter(ballots.values())
    uncounted = len(party.voters) - len(ballots)
    yield e.CloseVote(term.number, tuple(ballots.items()), missing, spoilt=uncounted - len(missing))
    yield e.Count(term.number, term.candidates, tuple(votes[each] for each in term.candidates), bool(uncounted))


def _check_backers(enacted: Game) -> None:
    """This is no rule, since an amendment may leave a term's backers unknown. They are then owed."""
    term = enacted.terms[-1]
    for winner in unnamed_backers(enacted, term, term.steps):
        raise Refusal(
            "party.backers_needed", term=term.number, winners=enacted.people(wants.WantBackers(term, winner).backed)
        )


def _draws(game: Game) -> Iterator[e.Draws]:
    _check_backers(game)
    if (draws := dealing.draws(game)).drawn:
        yield draws


def _what_follows(game: Game) -> Sequence[e.Entry]:
    if game.in_lobby:
        return []
    if deals := dealing.deal_due(game):
        return deals
    term = game.open_term
    at_stake = term.winners or term.deciding_tie if term else tuple(game.players) if game.finished else ()
    return _for_bots(game) if any(game.players[player].bot for player in at_stake) else []


def _for_bots(game: Game) -> Sequence[e.Entry]:
    for want in wants.open_wants(game):
        match want:
            case wants.WantJanken(_, tied, _) if is_by_lot(game, tied):
                return entries_for(game, want, dealing.chance(game, "lot", game.term_number).sample(tied, len(tied)))
            case wants.WantOrder(_, player) | wants.WantOption(_, OpenChoice(player)) if game.players[player].bot:
                return entries_for(game, want, SeatedBots(game).as_winner(want))
    return []
