"""The winners' choices and orders: which are still open, and keeping each answer until the enactment."""

from collections.abc import Iterator, Sequence
from itertools import product

from msgspec.structs import replace

from staff.core.colours import as_said
from staff.core.rule import Rule
from staff.core.text import Refusal
from staff.election.rules import guards
from staff.election.rules.enactment import (
    OpenChoice,
    decided_swaps,
    plan,
    play,
    ready_term,
    take_early,
    with_early_choices,
)
from staff.election.rules.entries import PickOption, PickOrder
from staff.election.rules.lookahead import order_matters
from staff.election.rules.state import Game
from staff.election.rules.term import Term


def open_orders(game: Game, term: Term) -> list[int]:
    """The winners who have still to say which card goes first, where that can change anything."""
    undecided = (each for each in term.acting_order if each not in term.swapped and len(set(term.pledges[each])) > 1)
    return [each for each in undecided if order_matters(game, term, each)]


def open_choices(game: Game, term: Term, undecided: Sequence[int]) -> list[OpenChoice]:
    """One has no options while they depend on an earlier choice, or on the order of one of the `undecided`."""
    orders = [{*decided_swaps(term), *filter(None, swaps)} for swaps in product(*((0, p) for p in undecided))]
    # By player, card and copy: the choice as each possible order would put it.
    versions: dict[tuple[int, str, int], list[OpenChoice]] = {}
    for swaps in orders:
        after_a_repeal = False
        for each in _in_turn(game, term, swaps):
            is_colour, whose = each.card.effect.chooses_colour, (each.player, each.card.id, each.copy)
            versions.setdefault(whose, []).append(
                replace(each, options={}) if after_a_repeal and not is_colour else each
            )
            after_a_repeal |= not is_colour
    return [
        same[0]
        if same[0].card.effect.chooses_colour or same == same[:1] * len(orders)
        else replace(same[0], options={})
        for same in versions.values()
    ]


def _in_turn(game: Game, term: Term, swaps: set[int]) -> Iterator[OpenChoice]:
    """The enactment stops at each open choice, so each is given its first option in order to reach the next."""
    playthrough, early = play(game, term, swaps, term.choices), list(term.early_choices)
    while waiting := playthrough.waiting:
        given = take_early(early, waiting)
        if given is None:
            yield replace(waiting, rejected=None)
        later = [choice for choice in playthrough.unused if choice != (waiting.card.id, waiting.rejected)]
        taken = given or (waiting.card.id, next(iter(waiting.options)))
        playthrough = play(game, term, swaps, [*playthrough.choices, taken, *later])


def pick(game: Game, choice: OpenChoice, value: str) -> PickOption:
    waiting = plan(game)[1].waiting
    is_its_turn = waiting and (waiting.player, waiting.card) == (choice.player, choice.card)
    return PickOption(game.term_number, choice.card.id, value, None if is_its_turn else choice.player)


def check_pick_order(game: Game, entry: PickOrder) -> None:
    guards.winners(game, ready_term(game, entry.term), [entry.player])


def apply_pick_order(game: Game, entry: PickOrder) -> Game:
    term = game.terms[-1]
    return game.with_term(replace(term, swapped={**term.swapped, entry.player: entry.swapped}))


def check_pick_option(game: Game, entry: PickOption) -> None:
    term = ready_term(game, entry.term)
    waiting = plan(game)[1].waiting
    if entry.player is not None:
        own = (each for each in open_choices(game, term, open_orders(game, term)) if each.player == entry.player)
        waiting = next((each for each in own if each.card.id == entry.card and each.options), None)
    if waiting is None or waiting.card.id != entry.card:
        raise Refusal("term.choice_unused", card=entry.card, value=as_said(entry.value))
    if entry.value not in waiting.options:
        raise Refusal(
            "term.not_an_option",
            card=entry.card,
            value=as_said(entry.value),
            values=list(map(as_said, waiting.options)),
        )


def apply_pick_option(game: Game, entry: PickOption) -> Game:
    term, choice = game.terms[-1], (entry.card, entry.value)
    if entry.player is not None:
        return game.with_term(replace(term, early_choices=(*term.early_choices, (entry.player, choice))))
    # The single options taken so far are kept too, or one of them could claim this value.
    so_far, early = with_early_choices(game, term, decided_swaps(term), term.choices)
    return game.with_term(replace(term, choices=(*so_far.choices, choice), early_choices=tuple(early)))


RULES = (
    Rule(PickOrder, check_pick_order, apply_pick_order),
    Rule(PickOption, check_pick_option, apply_pick_option),
)
