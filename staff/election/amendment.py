"""Correcting the past: replace an entry, then replay everything after it under the full checks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from staff.election import enactment, guards, rules
from staff.election.colours import PerColour
from staff.election.entries import (
    Choice,
    Count,
    CountChips,
    Enact,
    Entry,
    FinalJanken,
    Finish,
    Janken,
    KeepWinners,
    Lineup,
    PickOption,
    PickOrder,
    Pledge,
    Setup,
    TermEntry,
)
from staff.election.state import Game, Term
from staff.text import Refusal

# The entries in force, by their number in the log. One command may have made several.
Rows = Mapping[int, tuple[Entry, ...]]
AnyEntry = TypeVar("AnyEntry", bound=Entry)


@dataclass(frozen=True)
class Answers:
    """What the corrected history may ask that the first one did not."""

    # By term; these replace the recorded choices for the same cards.
    choices: Mapping[int, Sequence[Choice]] = field(default_factory=dict)
    accept_counts: bool = False


class InTheWay(Exception):
    """A later entry that cannot follow the correction."""

    def __init__(self, row: int, entry: Entry, cause: Refusal) -> None:
        self.row, self.entry, self.cause = row, entry, cause


def amended(history: Rows, correction: Rows, answers: Answers) -> tuple[Rows, Game]:
    """Every row that has to change, and the game that results."""
    rows = {**history, **correction}
    (_, (setup,)), *later = rows.items()
    assert isinstance(setup, Setup)
    game = rules.start(setup)
    first_changed = min(correction)
    for row, entries in later:
        if row < first_changed:
            for entry in entries:
                game = rules.apply(game, entry)
            continue
        kept: list[Entry] = []
        for entry in entries:
            is_new = entry not in history[row]
            try:
                carried = [entry] if is_new and not isinstance(entry, Enact) else _carried(game, entry, answers)
                game = rules.enter(game, *carried)
            except Refusal as cause:
                raise (cause if is_new else InTheWay(row, entry, cause)) from None
            kept += carried
        rows[row] = tuple(kept)
    return {row: entries for row, entries in rows.items() if entries != history[row]}, game


def _carried(game: Game, entry: Entry, answers: Answers) -> list[Entry]:
    """The entry as it applies to the corrected history: an answer to a question that no longer arises is dropped."""
    match entry:
        case Janken() | FinalJanken() | PickOrder() | PickOption():
            return [entry] if _is_allowed(game, entry) else []
        case Count() if answers.accept_counts and not _is_allowed(game, entry):
            return [replace(entry, accepted=True)]
        case Finish() if not _is_allowed(game, entry):
            return [replace(entry, accepted=True)]
        case Enact():
            return [_carried_enact(game, entry, answers)]
    return [entry]


def _is_allowed(game: Game, entry: Entry) -> bool:
    try:
        rules.check(game, entry)
    except Refusal:
        return False
    return True


def _carried_enact(game: Game, entry: Enact, answers: Answers) -> Enact:
    if game.phase == "janken":
        tied = game.terms[-1].deciding_tie
        raise Refusal("amend.new_tie", tied=game.people(tied), example=",".join(map(str, tied)))
    term = guards.elected_term(game, entry.term)
    for player in term.winners:
        if player not in term.pledges:
            raise Refusal("amend.unpledged", player=game.player(player), term=term.number, number=player)
    swaps = tuple(player for player in entry.swaps if player in term.winners)
    given = answers.choices.get(term.number, ())
    enacted = [card.id for _, card in enactment.running_order(game, term, swaps)]
    choices = list(given)
    for card, value in entry.choices:
        if card not in dict(given) and [chosen for chosen, _ in choices].count(card) < enacted.count(card):
            choices.append((card, value))
    playthrough = enactment.play(game, term, swaps, choices)
    if waiting := playthrough.waiting:
        raise Refusal("amend.choose", card=waiting.card.id, term=term.number, values=list(waiting.options))
    for card, value in playthrough.unused:
        raise Refusal("amend.choice_gone", card=card, value=value, term=term.number)
    return Enact(term.number, swaps, playthrough.choices)


# Each function below finds the rows that one kind of correction replaces.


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
    if keep_winners and term.winners:
        new.append(KeepWinners(term.number, term.winners))
    elif janken:
        new.append(Janken(term.number, janken))
    if found := _latest(history, Count, term.number):
        row, old = found
        # A result in the same row came with an earlier correction of this count, and goes with it.
        rest = tuple(entry for entry in history[row] if not isinstance(entry, KeepWinners | Janken))
        return _replacing({row: rest}, row, old, *new)
    if not term.enacted:
        raise Refusal("turn.not_counted", term=term.number)
    row, enact = _enactment(history, term)
    return _replacing(history, row, enact, *new, enact)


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


def correct_choice(history: Rows, term: Term) -> Rows:
    """Replay from the term's enactment; the new choices come as `Answers`."""
    row, _ = _enactment(history, term)
    return {row: history[row]}


def correct_chips(history: Rows, game: Game, player: int, chips: PerColour, sheet_total: int | None) -> Rows:
    """Replace the player's latest typed holding or, if chips have moved since, count them again before the finish."""
    new = CountChips(player, chips, sheet_total)
    typed = _latest(history, CountChips, None, lambda entry: entry.player == player)
    finish = _latest(history, Finish, None)
    if finish and not (typed and _is_final_holding(game, typed[1])):
        return _replacing(history, *finish, new, finish[1])
    if typed is None:
        raise Refusal("amend.no_holding", player=game.player(player), number=player)
    return _replacing(history, *typed, new)


def _is_final_holding(game: Game, typed: CountChips) -> bool:
    holding = game.players[typed.player].holding
    return holding.chips == typed.chips and holding.counted_after == len(game.transfers)


def strike(history: Rows, row: int) -> Rows:
    if not history.get(row) or isinstance(history[row][0], Setup):
        raise Refusal("amend.cannot_strike", row=row)
    return {row: ()}
