"""What the game wants next. Whatever asks for an entry asks here: questions, hints, the console and the bots."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from staff.election.cards.base import Card
from staff.election.rules import lookahead
from staff.election.rules.attendance import FEWEST_PLAYERS
from staff.election.rules.campaign import places_to_settle, unpledged
from staff.election.rules.enactment import OpenChoice, plan
from staff.election.rules.entries import Lineup
from staff.election.rules.holdings import inexact_players
from staff.election.rules.inquiries import Inquiry, inquiries
from staff.election.rules.payouts import unnamed_backers
from staff.election.rules.picks import open_choices, open_orders
from staff.election.rules.scoring import standings
from staff.election.rules.state import Game
from staff.election.rules.term import Term


class WantStart(Struct, frozen=True):
    """`bots` is how many it would take to make up the numbers."""

    arrived: int
    bots: int


class WantTerm(Struct, frozen=True):
    number: int
    candidates: Lineup


class WantPledges(Struct, frozen=True):
    term: Term
    missing: Lineup


class WantCount(Struct, frozen=True):
    term: Term
    voters: int


class WantOpenVote(Struct, frozen=True):
    term: Term


class WantCloseVote(Struct, frozen=True):
    term: Term


class WantBackers(Struct, frozen=True):
    """Those of one winner, or of any."""

    term: Term
    winner: int | None = None

    @property
    def backed(self) -> Lineup:
        return self.term.winners if self.winner is None else (self.winner,)


class WantTold(Struct, frozen=True):
    inquiry: Inquiry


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
    WantStart
    | WantTerm
    | WantPledges
    | WantCount
    | WantOpenVote
    | WantCloseVote
    | WantBackers
    | WantTold
    | WantJanken
    | WantJudgement
    | WantOrder
    | WantOption
    | WantEnact
    | WantChips
    | WantFinish
    | WantExport
)


def open_wants(game: Game) -> Iterator[Want]:
    """Everything that can be answered now, the most pressing first. Pledges and chips come one player at a time."""
    if game.untold and not (game.finished or game.open_term):
        # The game can go on without the answer, and the card then stays owed.
        yield WantTold(next(inquiries(game)))
    if game.finished:
        ties = standings(game).ties()
        yield from (WantJanken(None, tied, len(tied) - 1) for tied in ties) if ties else [WantExport()]
    elif game.in_lobby:
        arrived = sum(player.checked_in for player in game.remaining)
        yield WantStart(arrived, max(0, FEWEST_PLAYERS - arrived))
    elif term := game.open_term:
        yield from _in_term(game, term)
    elif game.upcoming:
        yield WantTerm(game.term_number + 1, game.upcoming[0])
    else:
        missing = _uncounted(game)
        yield from (WantChips((player,)) for player in missing) if missing else [WantFinish()]


def wanted(game: Game) -> Want:
    """The most pressing. For pledges or chips it names everyone whose are missing."""
    match want := next(open_wants(game)):
        case WantPledges(term, _):
            return WantPledges(term, _unpledged(term))
        case WantChips():
            return WantChips(_uncounted(game))
    return want


def _uncounted(game: Game) -> Lineup:
    return tuple(sorted(player.number for player in inexact_players(game)))


def _unpledged(term: Term) -> Lineup:
    return unpledged(term, term.winners or term.candidates)


def _in_term(game: Game, term: Term) -> Iterator[Want]:
    if game.phase == "janken":
        yield WantJanken(term, term.deciding_tie, places_to_settle(term))
        return
    missing = _unpledged(term)
    yield from (WantPledges(term, (player,)) for player in missing)
    if game.phase == "campaign" and game.paperless:
        # The pledges may be waiting beside the journal, where the rules cannot see them.
        yield WantCloseVote(term) if term.vote_opened else WantOpenVote(term)
    elif game.phase == "campaign":
        # Only the winners' pledges are needed, so the count need not wait for the rest.
        yield WantCount(term, len(game.voters(term)))
    elif not missing:
        # Without paper the deck's topics settle it, unless the host overrules them.
        pair = None if game.paperless else lookahead.unjudged_contradiction(game, term)
        answerable = (each for each in winners_wants(game, term) if isinstance(each, WantOrder) or each.choice.options)
        yield from [WantJudgement(*pair)] if pair else _one_copy_at_a_time(answerable) or [last_step(game, term)]


def last_step(game: Game, term: Term) -> WantBackers | WantEnact:
    unnamed = unnamed_backers(game, term, plan(game)[1].steps)
    return WantBackers(term, unnamed[0]) if unnamed else WantEnact(term)


def winners_wants(game: Game, term: Term) -> Iterator[WantOrder | WantOption]:
    """All that the winners have still to decide, in the order in which it acts, answerable yet or not."""
    undecided = open_orders(game, term)
    choices = open_choices(game, term, undecided)
    for player in term.acting_order:
        yield from [WantOrder(term, player)] if player in undecided else []
        yield from (WantOption(term, choice) for choice in choices if choice.player == player)


def _one_copy_at_a_time(found: Iterable[WantOrder | WantOption]) -> list[Want]:
    """A winner who pledged a card twice chooses for the first copy first."""
    firsts: dict[object, Want] = {}
    for want in found:
        firsts.setdefault(
            want.player if isinstance(want, WantOrder) else (want.choice.player, want.choice.card.id), want
        )
    return list(firsts.values())
