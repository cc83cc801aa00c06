"""Staff's word on which laws contradict, where it is not the deck's."""

from collections.abc import Sequence
from itertools import combinations
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from staff.core.parsing import tidy
from staff.core.text import Refusal, Text
from staff.election.actions.base import Action
from staff.election.cards.base import Card
from staff.election.game_file import ElectionFile
from staff.election.rules.entries import Entry, JudgeContradiction
from staff.election.rules.state import Game
from staff.journal.previews import Choice, Preview
from staff.locale import say


def laws_at_stake(game: Game) -> list[Card]:
    """Those in force, and then those that this term may add."""
    term = game.open_term
    pledges = [term.pledges.get(player, ()) for player in term.acting_order or term.candidates] if term else []
    cards = [*(law.card.id for law in game.laws), *(card for pair in pledges for card in pair)]
    return [card for card in map(game.card, dict.fromkeys(cards)) if card.effect.lasting]


class Judge(Action, frozen=True):
    """Whether two laws contradict. There are fewer `cards` until the host has chosen."""

    cards: Annotated[tuple[str, ...], Meta(max_length=2)] = ()
    contradict: bool = False
    # None for a judgement made on stage.
    reason: str | None = None

    def entries(self, game: Game) -> Sequence[Entry]:
        on_stage = say(Text("console.judged_on_stage"), game.setup.language)
        return [JudgeContradiction(on_stage if self.reason is None else tidy(self.reason), self.cards, self.contradict)]

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        return _which_laws(game, self) if len(self.cards) < 2 else super().preview(game_file, game)


def _which_laws(game: Game, action: Judge) -> Preview:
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
