"""What only a paperless game has: its start, votes by phone, and the draws that the tool makes."""

from collections import defaultdict
from functools import reduce

from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, PerColour, added, negated, tallied
from staff.core.rule import Rule
from staff.core.text import Refusal
from staff.election.cards.base import Payout
from staff.election.rules import entries as e
from staff.election.rules import guards
from staff.election.rules.enactment import steps_with_draws
from staff.election.rules.holdings import with_change
from staff.election.rules.payouts import paid, who_may_get
from staff.election.rules.state import Game
from staff.election.rules.term import Term

_IN_THE_LOBBY = (
    e.Start,
    e.Join,
    e.SetPresence,
    e.CheckIn,
    e.Rename,
    e.SetTitle,
    e.ChangeHouse,
    e.SetDeadline,
    e.SetMinutes,
)
_ON_PAPER_ONLY = (e.Levy, e.Paid, e.Drew)
_PAPERLESS_ONLY = (e.Start, e.OpenVote, e.CloseVote, e.Draws)


def check_kind_of_game(game: Game, entry: e.Entry) -> None:
    if isinstance(entry, _PAPERLESS_ONLY):
        guards.paperless(game)
    if isinstance(entry, _ON_PAPER_ONLY) and game.paperless:
        raise Refusal("party.endless_bank")
    if not isinstance(entry, _IN_THE_LOBBY):
        guards.started(game)


def check_start(game: Game, entry: e.Start) -> None:
    if not game.in_lobby:
        raise Refusal("party.already_started")
    for lineup in entry.schedule:
        guards.still_playing(guards.distinct_players(game, lineup))


def apply_start(game: Game, entry: e.Start) -> Game:
    return replace(
        game,
        in_lobby=False,
        setup=replace(game.setup, deck=entry.deck, schedule=entry.schedule, house=entry.house),
        changed_house=None,
        deck=game.deck_of(entry.deck),
        unpledged={spec.id: spec.copies for spec in entry.deck},
        upcoming=entry.schedule,
    )


def _uncounted_term(game: Game, number: int) -> Term:
    term = guards.open_term(game, number)
    if game.phase != "campaign":
        raise Refusal("turn.already_counted", term=term.number)
    return term


def check_open_vote(game: Game, entry: e.OpenVote) -> None:
    if _uncounted_term(game, entry.term).vote_opened:
        raise Refusal("party.vote_is_open", term=entry.term)


def apply_open_vote(game: Game, entry: e.OpenVote) -> Game:
    return game.with_term(replace(game.terms[-1], vote_opened=True))


def check_close_vote(game: Game, entry: e.CloseVote) -> None:
    if not _uncounted_term(game, entry.term).vote_opened:
        raise Refusal("party.vote_not_open", term=entry.term)


def apply_close_vote(game: Game, entry: e.CloseVote) -> Game:
    term = replace(game.terms[-1], ballots=dict(entry.ballots), missing=entry.missing, spoilt=entry.spoilt)
    return game.with_term(term)


def check_draws(game: Game, entry: e.Draws) -> None:
    """Whether these are the backers is not asked, since an amendment leaves draws as they were."""
    if entry.term != game.term_number or game.open_term:
        raise Refusal("chips.enact_first", term=entry.term)
    game.people(player for player, _ in entry.drawn)


def apply_draws(game: Game, entry: e.Draws) -> Game:
    """A loss that found a player short takes the rest from what they had drawn before it."""
    term, totals = game.terms[-1], dict[int, PerColour]()
    undrawn, in_hand = defaultdict[int, list[PerColour]](list), defaultdict[int, PerColour](lambda: NO_CHIPS)
    for player, chips in entry.drawn:
        undrawn[player].append(chips)
        totals[player] = added(totals.get(player, NO_CHIPS), chips)

    if game.before_draws:
        return _reckoned_again(game, game.before_draws, undrawn, totals)

    def made_good(payout: Payout) -> Payout:
        for player in who_may_get(game, term, payout) if payout.draws else ():
            in_hand[player] = added(in_hand[player], undrawn[player].pop(0) if undrawn[player] else NO_CHIPS)
        taken = {player: min(lacked, in_hand[player][payout.colour]) for player, lacked in payout.short}
        for player, count in taken.items():
            in_hand[player] = added(in_hand[player], negated(tallied([payout.colour] * count)))
        return replace(payout, short=tuple((each, n - taken[each]) for each, n in payout.short if n > taken[each]))

    steps = []
    for step in term.steps:
        payouts = tuple(map(made_good, step.handouts))
        steps.append(step if step.draws else replace(step, payouts=payouts))
    for player in totals:
        game = with_change(game, player, reduce(added, undrawn[player], in_hand[player]))
    return game.with_term(replace(term, steps=tuple(steps), drawn=totals))


def _reckoned_again(
    game: Game, before: Game, undrawn: defaultdict[int, list[PerColour]], totals: dict[int, PerColour]
) -> Game:
    steps = steps_with_draws(game, lambda player, _: undrawn[player].pop(0) if undrawn[player] else NO_CHIPS)
    term = replace(game.terms[-1], steps=steps, drawn=totals)
    game = replace(game.with_term(term), players=before.players, before_draws=None)
    # No loss takes more than was there at its turn, so the draws can all come first.
    for player, chips in totals.items():
        game = with_change(game, player, chips)
    return paid(game, term)


RULES = (
    Rule(e.Start, check_start, apply_start),
    Rule(e.OpenVote, check_open_vote, apply_open_vote),
    Rule(e.CloseVote, check_close_vote, apply_close_vote),
    Rule(e.Draws, check_draws, apply_draws),
)
