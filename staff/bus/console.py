"""The guided mode: the town, the question under it, and each exchange explained."""

from collections.abc import Sequence

from staff.bus.rules import referee
from staff.bus.rules.entries import Play
from staff.bus.rules.exchange import current_call
from staff.bus.rules.state import Exchange, Game
from staff.bus.rules.wants import now, wanted
from staff.bus.views import explanation, narration
from staff.bus.views.drawing import routes_line, town_lines
from staff.bus.views.reading import ACTIONS, SEATING, keyword, overruling, read_move, wrong_form
from staff.console.commands import is_command
from staff.console.prompt import Line, Outcome, Prompt, Row
from staff.console.screen import rule, title_bar
from staff.desk.base import Receipt
from staff.locale import say
from staff.locale.layout import clip
from staff.side.console import PlayPrompt, ResultsPrompt, SideConsole
from staff.side.views import scores_line
from staff.text import Misuse, Text
from staff.typed import words


class MovePrompt(PlayPrompt[Play]):
    def __init__(self, game: Game) -> None:
        self.game, self.step = game, wanted(game).step
        self.identity = (game.round, game.turns, game.calls, self.step)
        self.question = narration.question(game)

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
        return [Line(narration.describe([entry], self.game), "good")]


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
            Line(explanation.exchange_title(exchange), "marked"),
            Line(explanation.before_and_after(game, exchange)),
            *(Line(Text("bus.numbered", number=number, line=step)) for number, step in steps),
        ]

    def submit(self, typed: str) -> Outcome:
        return ExchangePrompt(self.game, self.exchanges[1:]) if self.exchanges[1:] else []


class BusConsole(SideConsole[Game]):
    seating = SEATING
    help_text = Text("bus.console_help")

    def question(self, game: Game) -> Prompt:
        return ResultsPrompt(game, now(game), self.desk) if game.over else MovePrompt(game)

    def heading(self, board: object, columns: int) -> list[Row]:
        game, language = self.game, self.language
        bar = title_bar(narration.summary(game) if game else Text("bus_pages.title"), board, language, columns)
        return [
            bar,
            [("class:marked", clip(say(routes_line(game.town), language), columns))] if game else rule(columns),
        ]

    def prompt_for(self, typed: str) -> tuple[Prompt, str]:
        """Typing the next move skips the explanations."""
        if isinstance(self.aside, ExchangePrompt) and typed.strip() and not is_command(typed):
            return self._asked, typed
        return super().prompt_for(typed)

    def received(self, receipt: Receipt, tone: str = "plain") -> None:
        game: Game = receipt.game
        has_scored = self.game is not None and self.game.scores != game.scores
        super().received(receipt, tone)
        self.aside = None
        exchanges = [event for event in game.events if isinstance(event, Exchange)]
        # An undo comes as a warning, and its events are old news.
        if tone != "plain" or not exchanges:
            return
        others = (event for event in game.events if not isinstance(event, Exchange))
        news = [line for event in others for line in explanation.event_lines(game, event)]
        self.tell([receipt.lines[0], *news, *([scores_line(game)] if has_scored else [])])
        self.messages += [Line(warning, "warning") for warning in receipt.warnings]
        if eventful := [each for each in exchanges if explanation.exchange_steps(game, each)]:
            self.aside = ExchangePrompt(game, eventful)
