"""Correcting the past: the rows that each kind of correction replaces. `replay` works out what follows."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from staff.election import guards
from staff.election.campaign import places_to_settle
from staff.election.colours import PerColour
from staff.election.entries import (
    Choice,
    Count,
    CountChips,
    DropOut,
    Enact,
    Entry,
    FinalJanken,
    Janken,
    KeepWinners,
    Lineup,
    NameWinners,
    OpenTerm,
    PickOrder,
    Pledge,
    Setup,
    TermEntry,
)
from staff.election.replay import Rows, stand_ins, surviving_janken
from staff.election.state import Game, Term
from staff.text import Refusal

AnyEntry = TypeVar("AnyEntry", bound=Entry)


def _entries(history: Rows, kind: type[AnyEntry], term: int | None = None) -> Iterator[tuple[int, AnyEntry]]:
    """Newest first."""
    for row, entries in reversed(list(history.items())):
        for entry in reversed(entries):
            if isinstance(entry, kind) and (term is None or (isinstance(entry, TermEntry) and entry.term == term)):
                yield row, entry


def _replacing(history: Rows, row: int, old: Entry, *new: Entry) -> Rows:
    return {row: tuple(part for entry in history[row] for part in (new if entry is old else (entry,)))}


def _latest(
    history: Rows, kind: type[AnyEntry], term: int | None, test: Callable[[AnyEntry], bool] = lambda entry: True
) -> tuple[int, AnyEntry] | None:
    return next(((row, entry) for row, entry in _entries(history, kind, term) if test(entry)), None)


def past_term(game: Game, number: int) -> Term:
    if not 1 <= number <= game.term_number:
        raise Refusal("amend.no_such_term", term=number, played=game.term_number)
    return game.terms[number - 1]


def _enactment(history: Rows, term: Term) -> tuple[int, Enact]:
    found = _latest(history, Enact, term.number)
    if found is None:
        raise Refusal("amend.not_enacted", term=term.number)
    return found


def correct_count(
    history: Rows, term: Term, votes: Sequence[int], accepted: bool, keep_winners: bool, janken: Lineup = ()
) -> Rows:
    new: list[Entry] = [Count(term.number, term.candidates, tuple(votes), accepted)]
    if len(votes) == len(term.candidates):
        new += _result(term, dict(zip(term.candidates, votes, strict=True)), keep_winners, janken)
    if found := _latest(history, Count, term.number):
        row, old = found
        # A result in the same row came with an earlier correction of this count, and goes with it.
        rest = tuple(entry for entry in history[row] if not isinstance(entry, KeepWinners | Janken))
        return _replacing({row: rest}, row, old, *new)
    if not term.enacted:
        raise Refusal("turn.not_counted", term=term.number)
    row, enact = _enactment(history, term)
    return _replacing(history, row, enact, *new, enact)


def _result(term: Term, votes: Mapping[int, int], keep_winners: bool, janken: Lineup) -> list[Entry]:
    """What must follow a corrected count: the winners if they are kept against it, or its janken."""
    recounted = replace(term, votes=votes, named_winners=())
    if janken and not recounted.deciding_tie:
        raise Refusal("amend.janken_unneeded")
    order = janken or surviving_janken(term, recounted, term.janken)
    is_settled = not recounted.deciding_tie or len(order) >= places_to_settle(recounted)
    if keep_winners and term.winners and not (is_settled and replace(recounted, janken=order).winners == term.winners):
        return [KeepWinners(term.number, term.winners)]
    return [Janken(term.number, order)] if is_settled and order and (janken or term.named_winners) else []


def correct_candidates(history: Rows, term: Term, candidates: Lineup, accepted: bool = False) -> Rows:
    """Whoever replaces a candidate takes over their pledges, votes and answers; anyone else added has no votes."""
    heirs = stand_ins(term.candidates, candidates)
    opening = _latest(history, OpenTerm, term.number)
    dropped = [player for player in (opening[1].candidates if opening else ()) if player not in term.candidates]

    def lineup(players: Sequence[int]) -> Lineup:
        return tuple(heir for player in players if (heir := heirs.get(player, player)) in candidates)

    def corrected(entry: Entry) -> list[Entry]:
        if getattr(entry, "term", None) != term.number:
            return [entry]
        match entry:
            case OpenTerm():
                return [replace(entry, candidates=(*candidates, *(p for p in dropped if p not in candidates)))]
            case DropOut(_, player) if player in candidates:
                return []
            case Pledge(_, player) | PickOrder(_, player) if player not in dropped:
                return [replace(entry, player=heir) for heir in lineup([player])]
            case Count(_, counted, votes):
                by_player = {heirs.get(player, player): count for player, count in zip(counted, votes, strict=True)}
                votes = tuple(by_player.get(player, 0) for player in candidates)
                return [Count(term.number, candidates, votes, entry.accepted or accepted)]
            case Janken(_, order):
                return [replace(entry, order=lineup(order))]
            case KeepWinners(winners=winners) | NameWinners(winners=winners):
                return [replace(entry, winners=lineup(winners))]
            case Enact(_, swaps):
                return [replace(entry, swaps=lineup(swaps))]
        return [entry]

    first_row = opening[0] if opening else 0
    rows = {
        row: tuple(new for entry in history[row] for new in corrected(entry)) for row in history if row >= first_row
    }
    return {row: entries for row, entries in rows.items() if entries != history[row] or row == first_row}


def correct_pledge(history: Rows, term: Term, player: int, cards: tuple[str, ...]) -> Rows:
    """The corrected pledge takes the place of the one typed or, if there was none, goes in before the enactment."""
    new = Pledge(term.number, player, cards)
    if found := _latest(history, Pledge, term.number, lambda entry: entry.player == player):
        return _replacing(history, *found, new)
    row, enact = _enactment(history, term)
    return _replacing(history, row, enact, new, enact)


def correct_janken(history: Rows, term: Term, order: Lineup) -> Rows:
    found = _latest(history, Janken, term.number)
    if found is None:
        raise Refusal("amend.no_janken", term=term.number)
    return _replacing(history, *found, Janken(term.number, order))


def correct_final_janken(history: Rows, order: Lineup) -> Rows:
    found = _latest(history, FinalJanken, None, lambda entry: order[0] in entry.order)
    if found is None:
        raise Refusal("amend.no_final_janken")
    return _replacing(history, *found, FinalJanken(order))


def correct_order(history: Rows, game: Game, term: Term, player: int) -> Rows:
    """Reverse the order in which this winner's cards were enacted."""
    row, enact = _enactment(history, term)
    guards.winners(game, term, [player])
    swaps = tuple(winner for winner in term.winners if (winner in enact.swaps) != (winner == player))
    return _replacing(history, row, enact, replace(enact, swaps=swaps))


def correct_choice(history: Rows, term: Term, choices: Sequence[Choice]) -> Rows:
    """Each new choice replaces the next one that was made for that card."""
    row, enact = _enactment(history, term)
    waiting, corrected = list(choices), []
    for old in enact.choices:
        new = next((choice for choice in waiting if choice[0] == old[0]), None)
        corrected.append(waiting.pop(waiting.index(new)) if new else old)
    for card, value in waiting:
        raise Refusal("amend.choice_unneeded", card=card, value=value, term=term.number)
    return _replacing(history, row, enact, replace(enact, choices=tuple(corrected)))


def correct_chips(history: Rows, game: Game, player: int, chips: PerColour, sheet_total: int | None) -> Rows:
    """Replace the player's latest typed holding. After the finish, the new one is the last word on their chips."""
    new = CountChips(player, chips, sheet_total)
    typed = _latest(history, CountChips, None, lambda entry: entry.player == player)
    holding = game.players[player].holding
    is_last_word = typed and holding.chips == typed[1].chips and holding.counted_after == len(game.transfers)
    if game.finished and not is_last_word:
        row = max(row for row, entries in history.items() if entries)
        return {row: (*history[row], new)}
    if typed is None:
        raise Refusal("amend.no_holding", player=game.player(player), number=player)
    return _replacing(history, *typed, new)


def strike(history: Rows, row: int) -> Rows:
    if not history.get(row) or isinstance(history[row][0], Setup):
        raise Refusal("amend.cannot_strike", row=row)
    return {row: ()}
