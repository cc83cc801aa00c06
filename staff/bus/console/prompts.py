"""The guided mode's questions: a move under the town, and each exchange explained."""

from collections.abc import Sequence

from staff.bus.questions import open_questions
from staff.bus.rules import referee
from staff.bus.rules.entries import Play
from staff.bus.rules.exchange import current_call
from staff.bus.rules.state import Exchange, Game
from staff.bus.views import explanation, narration
from staff.bus.views.drawing import town_lines
from staff.bus.views.lookup import keyword
from staff.bus.views.reading import ACTIONS, overruling, read_move, wrong_form
from staff.console.prompt import Line, Outcome, Prompt
from staff.core.parsing import words
from staff.core.text import Misuse, Text
from staff.tabletop.console import PlayPrompt


class MovePrompt(PlayPrompt[Play]):
    def __init__(self, game: Game) -> None:
        question = next(open_questions(game))
        self.game, self.step = game, question.want.step
        self.identity = (game.round, game.turns, game.calls, self.step)
        self.question = Text("console.plain", text=question.text)

    def extras(self) -> list[Line]:
        return [*map(Line, town_lines(self.game)), Line(Text("bus.legend"), "dim")]

    def entry(self, move: str, reason: str | None) -> Play:
        step, rest = str(self.step), words([move])
        if self.step == "action":
            if not rest:
                raise wrong_form("action")
            # Placing is the commonest action, so a line of numbers alone is one.
            step, rest = ("place", rest) if rest[0].isdigit() else (keyword(rest[0], ACTIONS), rest[1:])
            if not rest and step != "pass":
                raise Misuse("bus.goes_on", form=Text(f"bus.form_{step}"))
        return overruling(self.game, read_move(self.game, step, rest), reason)

    def preview(self, typed: str) -> list[Line]:
        if not typed.strip():
            has_arrivals = self.step == "off" and current_call(self.game).arrived
            return [Line(Text("bus.tip_arrived" if has_arrivals else f"bus.tip_{self.step}"), "dim")]
        entry = self.read(typed)
        referee.check(self.game, entry)
        return [Line(Text("side.would_record", what=narration.describe([entry], self.game)), "good")]


class ExchangePrompt(Prompt):
    """The exchanges that an entry has set off, one at a time. They are recorded already."""

    question = Text("bus.ask_go_on")

    def __init__(self, game: Game, exchanges: Sequence[Exchange]) -> None:
        self.game, self.exchanges = game, exchanges
        self.identity = ("exchange", len(exchanges))

    def body(self, typed: str) -> list[Line]:
        game, exchange = self.game, self.exchanges[0]
        steps = enumerate(explanation.exchange_steps(game, exchange), 1)
        return [
            Line(explanation.exchange_title(self.game, exchange), "marked"),
            Line(explanation.before_and_after(game, exchange)),
            *(Line(Text("bus.numbered", number=number, line=step)) for number, step in steps),
        ]

    def submit(self, typed: str) -> Outcome:
        return ExchangePrompt(self.game, self.exchanges[1:]) if self.exchanges[1:] else []
