"""The winners' choices in an enactment, as they apply to a corrected history."""

from collections.abc import Mapping, Sequence

from staff.core.colours import as_said
from staff.core.text import Phrase, Refusal, Text
from staff.election.amend.answers import NeedsChoice, Unanswered
from staff.election.cards.base import Card
from staff.election.cards.repeal import name_for
from staff.election.rules import enactment
from staff.election.rules.enactment import NOTHING
from staff.election.rules.entries import FORGONE, Choice, Enact
from staff.election.rules.lots import drawn_lots
from staff.election.rules.state import Game
from staff.election.rules.term import Step, Term

_NO_LAW = Phrase(f"{NOTHING}: repeal nothing", f"{NOTHING}: 何も廃止しない")


def carried_enact(before: Term, game: Game, entry: Enact, answers: Sequence[Choice]) -> Enact:
    term = game.terms[-1]
    swaps = tuple(player for player in entry.swaps if player in term.winners)
    plays = list(enactment.running_order(game, term, swaps))
    recorded, spare = _by_chooser(before, term, entry), list(answers)
    choices: list[Choice] = []
    for place, (player, card) in enumerate(plays):
        options = enactment.offered_at(game, term, swaps, choices)
        own = next((made for made in recorded if made[:2] == (player, card.id)), None)
        value = meant = None
        if own:
            recorded.remove(own)
            _, _, value, step = own
            meant = value
            if step.annulled and value == step.choice and len(options) > 1:
                meant = name_for(step.annulled, enactment.play(game, term, swaps, choices).market)
        may_forgo = bool(options and card.effect.without_options)
        fitting = {**options, **({NOTHING: _NO_LAW} if may_forgo or not options else {})}
        meant = NOTHING if meant == FORGONE else meant

        given = [choice for choice in spare if choice[0] == card.id and choice[1] in fitting]
        # The winner's own choice stands if it still fits, unless staff have answered for every play of the card.
        is_overruled = len(given) >= sum(later.id == card.id for _, later in plays[place:])
        if given and (is_overruled or meant not in fitting):
            spare.remove(given[0])
            meant = given[0][1]
        elif value is None and len(options) <= 1:
            meant = next(iter(fitting))
        if meant is None or meant not in fitting:
            raise _unanswered(game, player, card, fitting, value)
        choices.append((card.id, FORGONE if meant == NOTHING and may_forgo else meant))
    for card_id, value in spare:
        raise Refusal("amend.choice_unneeded", card=card_id, value=as_said(value), term=term.number)
    made = tuple(choice for choice in choices if choice[1] != NOTHING)
    return Enact(term.number, swaps, made, drawn_lots(game, term, entry.lots))


def _by_chooser(before: Term, term: Term, entry: Enact) -> list[tuple[int, str, str, Step]]:
    """A choice stays with the winner who made it, or with whoever turns out to have stood in their place."""
    heirs = stand_ins(before.candidates, term.candidates)
    chosen = [(step.player, step) for step in before.steps if step.player and (step.choice or step.forgone)]
    # Only an entry that was not planned leaves out the choices that had a single option.
    values = entry.choices if len(entry.choices) == len(chosen) else before.choices
    return [
        (heirs.get(player, player), card, value, step)
        for (player, step), (card, value) in zip(chosen, values, strict=True)
    ]


def _unanswered(game: Game, player: int, card: Card, fitting: Mapping[str, Phrase], own: str | None) -> Unanswered:
    """A target that the winner never chose is taken only on staff's word."""
    term = game.term_number
    facts = {"player": game.player(player), "card": card.id, "term": term, "values": list(map(as_said, fitting))}
    text = Text("amend.choose", **facts) if own is None else Text("amend.choice_gone", value=as_said(own), **facts)
    return Unanswered(NeedsChoice(term, player, card.id, fitting), text)


def stand_ins(before: Sequence[int], after: Sequence[int]) -> dict[int, int]:
    """Who takes the place of each candidate that a corrected line-up leaves out, in stage order."""
    gone, new = [player for player in before if player not in after], [p for p in after if p not in before]
    return dict(zip(gone, new, strict=False))
