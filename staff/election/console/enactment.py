"""The console's questions between the count and the enactment."""

from collections.abc import Sequence

from staff.console.prompt import Line, Outcome, Prompt
from staff.core.parsing import as_integer
from staff.core.text import Refusal, Text
from staff.election.questions import entries_for
from staff.election.rules import enactment
from staff.election.rules.state import Game
from staff.election.rules.term import Step
from staff.election.rules.wants import WantEnact, WantJudgement, WantOption, WantOrder
from staff.election.views.enactment_steps import consequences, option_lines, order_outcomes
from staff.election.views.lookup import read_choice
from staff.locale.layout import Columns


def one_or_two(typed: str) -> bool:
    """True for 2."""
    if as_integer(typed) not in (1, 2):
        raise Refusal("console.one_or_two")
    return as_integer(typed) == 2


def step_lines(game: Game, steps: Sequence[Step]) -> list[Line]:
    def source(step: Step) -> object:
        return Text("working.standing_law") if step.player is None else game.player(step.player)

    return [Line(Columns((16, 0, 28), "<<<", [source(step), step.card, consequences(game, step)])) for step in steps]


class JudgementPrompt(Prompt):
    def __init__(self, game: Game, want: WantJudgement) -> None:
        self.game, self.want = game, want
        self.identity = ("judgement", want.newer.id, want.older.id)
        self.question = Text("console.ask_judgement")

    def body(self, typed: str) -> list[Line]:
        newer, older = self.want.newer, self.want.older
        return [
            Line(Text("console.same_topic", topic=newer.topic)),
            Line(Text("receipt.indented", what=older)),
            Line(Text("receipt.indented", what=newer)),
            Line(Text("console.they_contradict"), "marked"),
            Line(Text("console.both_stand"), "marked"),
        ]

    def submit(self, typed: str) -> Outcome:
        return entries_for(self.game, self.want, [not one_or_two(typed.strip() or "1")])


class OrderPrompt(Prompt):
    """Shows both outcomes, for the MC to put to the winner."""

    def __init__(self, game: Game, want: WantOrder) -> None:
        self.game, self.want, self.term, self.player = game, want, want.term, want.player
        self.identity = ("order", want.term.number, want.player, want.term.pledges[want.player])
        self.question = Text("console.ask_order", player=game.player(want.player))

    def body(self, typed: str) -> list[Line]:
        cards = [self.game.card(card) for card in self.term.pledges[self.player]]
        outcomes = order_outcomes(self.game, self.term, self.player).lines
        lines = []
        for number, (first, second), outcome in zip((1, 2), (cards, cards[::-1]), outcomes, strict=True):
            lines.append(Line(Columns((1, 0, 4, 0), "<<<<", [number, first, Text("console.then"), second]), "marked"))
            lines.append(Line(Text("working.detail", what=outcome)))
        return lines

    def submit(self, typed: str) -> Outcome:
        return entries_for(self.game, self.want, [self.term.pledges[self.player][one_or_two(typed)]])


class OptionPrompt(Prompt):
    def __init__(self, game: Game, want: WantOption) -> None:
        self.game, self.want, self.choice = game, want, want.choice
        self.identity = ("option", want.term.number, want.choice.player, want.choice.card.id, want.choice.copy)
        self.question = Text("console.ask_option")

    def body(self, typed: str) -> list[Line]:
        return [Line(line) for line in option_lines(self.game, self.choice)]

    def _value(self, typed: str) -> str:
        if not typed.strip():
            raise Refusal("console.ask_option")
        return read_choice(self.game, f"{self.choice.card.id}={typed}")[1]

    def preview(self, typed: str) -> list[Line]:
        option = self.choice.options.get(self._value(typed)) if typed.strip() else None
        return [Line(option, "good")] if option else []

    def submit(self, typed: str) -> Outcome:
        return entries_for(self.game, self.want, [self._value(typed)])


class EnactPrompt(Prompt):
    def __init__(self, game: Game, want: WantEnact) -> None:
        self.game, self.want = game, want
        entry, self.playthrough = enactment.plan(game)
        self.identity = (entry, want.term.winners)
        self.question = Text("console.ask_enact")

    def body(self, typed: str) -> list[Line]:
        return step_lines(self.game, self.playthrough.steps)

    def submit(self, typed: str) -> Outcome:
        if typed.strip():
            raise Refusal("console.just_enter")
        return entries_for(self.game, self.want, [])
