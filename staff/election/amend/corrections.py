"""Correcting the past: the rows that each kind of correction replaces. `replay` works out what follows."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from staff.core.colours import PerColour, as_said
from staff.core.text import Refusal
from staff.election.amend.carrying import surviving_janken
from staff.election.amend.rows import Rows, latest, own_row, replacing
from staff.election.rules import guards
from staff.election.rules.campaign import settles
from staff.election.rules.entries import (
    Choice,
    Count,
    CountChips,
    Enact,
    Entry,
    FinalJanken,
    Janken,
    KeepWinners,
    Lineup,
    NameBackers,
    Pledge,
)
from staff.election.rules.state import Game
from staff.election.rules.term import Term


def past_term(game: Game, number: int) -> Term:
    if not 1 <= number <= game.term_number:
        raise Refusal("amend.no_such_term", term=number, played=game.term_number)
    return game.terms[number - 1]


def _enactment(history: Rows, term: Term) -> tuple[int, Enact]:
    found = latest(history, Enact, term.number)
    if found is None:
        raise Refusal("amend.not_enacted", term=term.number)
    return found


def correct_count(
    history: Rows, term: Term, votes: Sequence[int], accepted: bool, keep_winners: bool, janken: Lineup = ()
) -> Rows:
    new: list[Entry] = [Count(term.number, term.candidates, tuple(votes), accepted)]
    found = latest(history, Count, term.number)
    if len(votes) == len(term.candidates):
        loses_janken = bool(found and any(isinstance(entry, Janken) for entry in history[found[0]]))
        new += _result(term, dict(zip(term.candidates, votes, strict=True)), keep_winners, janken, loses_janken)
    if found:
        row, old = found
        # A result in the same row came by lot, or with an earlier correction of this count, and goes with it.
        rest = tuple(entry for entry in history[row] if not isinstance(entry, KeepWinners | Janken))
        return replacing({row: rest}, row, old, *new)
    if not term.enacted:
        raise Refusal("turn.not_counted", term=term.number)
    row, enact = _enactment(history, term)
    return replacing(history, row, enact, *new, enact)


def _result(
    term: Term, votes: Mapping[int, int], keep_winners: bool, janken: Lineup, loses_janken: bool
) -> list[Entry]:
    """What must follow a corrected count: the winners if they are kept against it, or its janken."""
    recounted = replace(term, votes=votes, named_winners=())
    if janken and not recounted.deciding_tie:
        raise Refusal("amend.janken_unneeded")
    order = janken or surviving_janken(term, recounted, term.janken)
    is_settled = all(settles(recounted, tied, order) for tied in recounted.deciding_ties)
    # An order that names the wrong people is entered all the same, for the rules to say why it is refused.
    is_settled = is_settled or not set(janken) <= {player for tied in recounted.deciding_ties for player in tied}
    if keep_winners and term.winners and not (is_settled and replace(recounted, janken=order).winners == term.winners):
        return [KeepWinners(term.number, term.winners)]
    return (
        [Janken(term.number, order)] if is_settled and order and (janken or term.named_winners or loses_janken) else []
    )


def correct_pledge(history: Rows, term: Term, player: int, cards: tuple[str, ...]) -> Rows:
    """The corrected pledge takes the place of the one typed or, if there was none, goes in before the enactment."""
    new = Pledge(term.number, player, cards)
    if found := latest(history, Pledge, term.number, lambda entry: entry.player == player):
        return replacing(history, *found, new)
    row, enact = _enactment(history, term)
    return replacing(history, row, enact, new, enact)


def correct_janken(history: Rows, term: Term, order: Lineup) -> Rows:
    tied = next((set(each) for each in term.deciding_ties if order[0] in each), set())
    found = latest(history, Janken, term.number, lambda entry: not tied or not tied.isdisjoint(entry.order))
    if found is None:
        raise Refusal("amend.no_janken", term=term.number)
    # One entry may hold the results of two groups.
    others = (player for player in found[1].order if tied and player not in {*tied, *order})
    return replacing(history, *found, Janken(term.number, (*order, *others)))


def correct_backers(history: Rows, term: Term, players: Lineup, winner: int | None = None) -> Rows:
    new = NameBackers(term.number, players, winner)
    if found := latest(history, NameBackers, term.number, lambda entry: entry.winner == winner):
        return replacing(history, *found, new)
    row, enact = _enactment(history, term)
    return replacing(history, row, enact, new, enact)


def correct_final_janken(history: Rows, order: Lineup) -> Rows:
    found = latest(history, FinalJanken, None, lambda entry: order[0] in entry.order)
    if found is None:
        raise Refusal("amend.no_final_janken")
    return replacing(history, *found, FinalJanken(order))


def correct_order(history: Rows, game: Game, term: Term, player: int) -> Rows:
    """Reverse the order in which this winner's cards were enacted."""
    row, enact = _enactment(history, term)
    guards.winners(game, term, [player])
    swaps = tuple(winner for winner in term.winners if (winner in enact.swaps) != (winner == player))
    return replacing(history, row, enact, replace(enact, swaps=swaps))


def correct_choice(history: Rows, term: Term, choices: Sequence[Choice]) -> Rows:
    """Each new choice replaces the next one that was made for that card."""
    row, enact = _enactment(history, term)
    waiting, corrected = list(choices), []
    for old in enact.choices:
        new = next((choice for choice in waiting if choice[0] == old[0]), None)
        corrected.append(waiting.pop(waiting.index(new)) if new else old)
    for card, value in waiting:
        raise Refusal("amend.choice_unneeded", card=card, value=as_said(value), term=term.number)
    return replacing(history, row, enact, replace(enact, choices=tuple(corrected)))


def correct_chips(history: Rows, game: Game, player: int, chips: PerColour, sheet_total: int | None) -> Rows:
    """Replace the player's latest typed holding. After the finish, the new one is the last word on their chips."""
    new = CountChips(player, chips, sheet_total)
    typed = latest(history, CountChips, None, lambda entry: entry.player == player)
    holding = game.players[player].holding
    is_last_word = typed and holding.chips == typed[1].chips and holding.counted_after == len(game.transfers)
    if game.finished and not is_last_word:
        return {own_row(history): (new,)}
    if typed is None:
        raise Refusal("amend.no_holding", player=game.player(player), number=player)
    return replacing(history, *typed, new)
