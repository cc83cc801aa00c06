"""The host's word on which laws contradict, where it is not the deck's."""

from itertools import combinations

from msgspec.structs import replace

from staff.core.text import Refusal, Text
from staff.election.actions.kinds import Judge
from staff.election.cards.base import Card
from staff.election.rules.entries import JudgeContradiction
from staff.election.rules.state import Game
from staff.journal.answers import Choice, Preview
from staff.locale import say


def laws_at_stake(game: Game) -> list[Card]:
    """Those in force, and then those that this term may add."""
    term = game.open_term
    pledges = [term.pledges.get(player, ()) for player in term.acting_order or term.candidates] if term else []
    cards = [*(law.card.id for law in game.laws), *(card for pair in pledges for card in pair)]
    return [card for card in map(game.card, dict.fromkeys(cards)) if card.effect.lasting]


def judgement(game: Game, action: Judge) -> JudgeContradiction:
    reason = say(Text("console.judged_on_stage"), game.setup.language)
    return JudgeContradiction(reason, action.cards, action.contradict)


def which_laws(game: Game, action: Judge) -> Preview:
    """First the pairs that contradict, each to be let stand. Any other pair is named one law at a time."""
    laws = laws_at_stake(game)
    if len(laws) < 2:
        raise Refusal("host.too_few_laws")
    if not action.contradict:
        clashes = [pair for pair in combinations(laws, 2) if game.contradict(*pair)]
        choices = [Choice(Text("host.keep_both"), Judge((one.id, other.id)), [one, other]) for one, other in clashes]
        if len(clashes) < len(laws) * (len(laws) - 1) // 2:
            choices.append(Choice(Text("host.other_laws"), Judge(contradict=True)))
        return Preview([Text("host.laws_clash" if clashes else "host.no_laws_clash")], choices=choices)
    named = [game.card(card) for card in action.cards]
    others = [law for law in laws if not any(law == card or game.contradict(law, card) for card in named)]
    return Preview(
        [Text("host.second_law", law=named[0]) if named else Text("host.first_law")],
        choices=[Choice(law, replace(action, cards=(*action.cards, law.id))) for law in others],
    )
