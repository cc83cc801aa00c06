"""Replaying a corrected history under the full checks, carrying each later entry over to it."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from staff.election import enactment, guards, rules
from staff.election.cards.repeal import name_for
from staff.election.entries import (
    Choice,
    Count,
    Enact,
    Entry,
    FinalJanken,
    Finish,
    Janken,
    KeepProcedure,
    NameWinners,
    PickOption,
    PickOrder,
)
from staff.election.state import Game, Term
from staff.text import Refusal

# The entries in force, by their number in the log. One command may have made several.
Rows = Mapping[int, tuple[Entry, ...]]


class Answers(Struct, frozen=True):
    """What the corrected history may ask that the first one did not."""

    # By term, for cards whose winner made no choice that still fits.
    choices: Mapping[int, Sequence[Choice]] = {}
    accept_counts: bool = False


class InTheWay(Exception):
    """A later entry that cannot follow the correction."""

    def __init__(self, row: int, entry: Entry, cause: Refusal) -> None:
        self.row, self.entry, self.cause = row, entry, cause


def amended(original: Game, history: Rows, correction: Rows, answers: Answers) -> tuple[Rows, Game]:
    """Every row that has to change, and the game that results."""
    rows = {**history, **correction}
    game = rules.start(original.setup)
    for row, entries in list(rows.items())[1:]:
        if row < min(correction):
            for entry in entries:
                game = rules.apply(game, entry)
            continue
        kept: list[Entry] = []
        for entry in entries:
            is_new = entry not in history[row]
            try:
                as_given = is_new and not isinstance(entry, Enact)
                as_held = _as_held(original, game, entry)
                game = rules.enter(game, *as_held)
                carried = [entry] if as_given else _carried(original, game, entry, answers)
                game = rules.enter(game, *carried)
            except Refusal as cause:
                raise (cause if is_new else InTheWay(row, entry, cause)) from None
            kept += [*as_held, *carried]
        rows[row] = tuple(kept)
    return {row: entries for row, entries in rows.items() if entries != history[row]}, game


def _as_held(original: Game, game: Game, entry: Entry) -> list[Entry]:
    """Who voted, and for how many seats, is past changing once the hands are counted."""
    if isinstance(entry, Count | NameWinners) and game.open_term and entry.term <= original.term_number:
        held = original.terms[entry.term - 1].procedure
        if held != game.open_term.procedure:
            return [KeepProcedure(entry.term, held)]
    return []


def _carried(original: Game, game: Game, entry: Entry, answers: Answers) -> list[Entry]:
    """The entry as it applies to the corrected history: an answer to a question that no longer arises is dropped."""
    match entry:
        case Janken(term, order) if game.open_term and term <= original.term_number:
            order = surviving_janken(original.terms[term - 1], game.open_term, order)
            return _if_allowed(game, Janken(term, order))
        case Janken() | FinalJanken() | PickOrder() | PickOption():
            return _if_allowed(game, entry)
        case Count() if answers.accept_counts:
            return _if_allowed(game, entry) or [replace(entry, accepted=True)]
        case Finish():
            return _if_allowed(game, entry) or [replace(entry, accepted=True)]
        case Enact(term):
            return [_carried_enact(original.terms[term - 1], game, entry, answers.choices.get(term, ()))]
    return [entry]


def surviving_janken(before: Term, after: Term, order: Sequence[int]) -> tuple[int, ...]:
    """A janken says nothing about someone who was not in it."""
    played = set(after.deciding_tie) <= {*before.deciding_tie, *order}
    return tuple(player for player in order if played and player in after.deciding_tie)


def _if_allowed(game: Game, entry: Entry) -> list[Entry]:
    try:
        rules.check(game, entry)
    except Refusal:
        return []
    return [entry]


def _carried_enact(before: Term, game: Game, entry: Enact, answers: Sequence[Choice]) -> Enact:
    if game.phase == "janken":
        tied = game.terms[-1].deciding_tie
        raise Refusal("amend.new_tie", tied=game.people(tied), example=",".join(map(str, tied)))
    term = guards.elected_term(game, entry.term)
    for player in term.winners:
        if player not in term.pledges:
            raise Refusal("amend.unpledged", player=game.player(player), term=term.number, number=player)
    swaps = tuple(player for player in entry.swaps if player in term.winners)

    # A choice stays with the winner who made it, or with whoever turns out to have stood in their place.
    heirs = stand_ins(before.candidates, term.candidates)
    chosen = [step for step in before.steps if step.player and step.choice]
    choosers = [heirs.get(step.player or 0, step.player) for step in chosen]
    recorded, spare = list(zip(choosers, entry.choices, chosen, strict=True)), list(answers)
    choices: list[Choice] = []
    for player, card in enactment.running_order(game, term, swaps):
        options = enactment.options_at(game, term, swaps, choices)
        own = next((made for made in recorded if made[0] == player and made[1][0] == card.id), None)
        value = meant = None
        if own:
            recorded.remove(own)
            _, (_, value), step = own
            meant = value
            if step.annulled and value == step.choice and len(options) > 1:
                market = enactment.play(game, term, swaps, choices).market
                meant = name_for(step.annulled, market)
        values = [*options] or [enactment.NOTHING]
        # The winner's own choice stands if it still fits.
        kept = (card.id, meant) if meant is not None and meant in values else None
        choices.append(kept or _other_choice(game, term, player, card.id, values, value, spare))
    for card_id, value in spare:
        raise Refusal("amend.choice_unneeded", card=card_id, value=value, term=term.number)
    return Enact(term.number, swaps, tuple(choice for choice in choices if choice[1] != enactment.NOTHING))


def _other_choice(
    game: Game, term: Term, player: int, card: str, values: Sequence[str], own: str | None, spare: list[Choice]
) -> Choice:
    """A target that the winner never chose is taken only on staff's word."""
    answer = next((choice for choice in spare if choice[0] == card and choice[1] in values), None)
    if answer:
        spare.remove(answer)
        return answer
    if own is None and len(values) == 1:
        return card, values[0]
    facts = {"player": game.player(player), "card": card, "term": term.number, "values": values}
    raise Refusal("amend.choose", **facts) if own is None else Refusal("amend.choice_gone", value=own, **facts)


def stand_ins(before: Sequence[int], after: Sequence[int]) -> dict[int, int]:
    """Who takes the place of each candidate that a corrected line-up leaves out, in stage order."""
    gone, new = [player for player in before if player not in after], [p for p in after if p not in before]
    return dict(zip(gone, new, strict=False))
