"""What the game wants next. Hints, the console and the bots all ask here, so none of them knows the order of play."""

from msgspec import Struct

from staff.election import foresight
from staff.election.campaign import places_to_settle, unpledged
from staff.election.cards.base import Card
from staff.election.enactment import OpenChoice, plan
from staff.election.entries import Lineup
from staff.election.holdings import inexact_players
from staff.election.scoring import standings
from staff.election.state import Game, Term


class WantTerm(Struct, frozen=True):
    number: int
    candidates: Lineup


class WantPledges(Struct, frozen=True):
    term: Term
    missing: Lineup


class WantCount(Struct, frozen=True):
    term: Term
    voters: int


class WantJanken(Struct, frozen=True):
    """`term` is None for a shared final rank. `places` is how many must be named."""

    term: Term | None
    tied: Lineup
    places: int


class WantJudgement(Struct, frozen=True):
    newer: Card
    older: Card


class WantOrder(Struct, frozen=True):
    term: Term
    player: int


class WantOption(Struct, frozen=True):
    term: Term
    choice: OpenChoice


class WantEnact(Struct, frozen=True):
    term: Term


class WantChips(Struct, frozen=True):
    missing: Lineup


class WantFinish(Struct, frozen=True):
    pass


class WantExport(Struct, frozen=True):
    pass


Want = (
    WantTerm
    | WantPledges
    | WantCount
    | WantJanken
    | WantJudgement
    | WantOrder
    | WantOption
    | WantEnact
    | WantChips
    | WantFinish
    | WantExport
)


def wanted(game: Game) -> Want:
    if game.finished:
        ties = standings(game).ties()
        return WantJanken(None, ties[0], len(ties[0]) - 1) if ties else WantExport()
    if term := game.open_term:
        return _in_term(game, term)
    if game.upcoming:
        return WantTerm(game.term_number + 1, game.upcoming[0])
    missing = tuple(sorted(player.number for player in inexact_players(game)))
    return WantChips(missing) if missing else WantFinish()


def _in_term(game: Game, term: Term) -> Want:
    if game.phase == "janken":
        return WantJanken(term, term.deciding_tie, places_to_settle(term))
    if missing := unpledged(term, term.winners or term.candidates):
        return WantPledges(term, missing)
    if game.phase == "campaign":
        return WantCount(term, len(game.voters(term)))
    if pair := foresight.unjudged_contradiction(game, term):
        return WantJudgement(*pair)
    waiting = plan(game)[1].waiting
    for player in term.acting_order:
        if player not in term.swapped and foresight.order_matters(game, term, player):
            return WantOrder(term, player)
        if waiting and waiting.player == player:
            return WantOption(term, waiting)
    return WantEnact(term)
