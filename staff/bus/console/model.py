"""The bus game's console: which question it asks, and its heading."""

from collections.abc import Callable
from functools import partial

from staff.bus.console.prompts import ExchangePrompt, MovePrompt
from staff.bus.rules.state import Exchange, Game
from staff.bus.rules.wants import now, wanted
from staff.bus.views import explanation, narration
from staff.bus.views.drawing import routes_line
from staff.bus.views.lookup import SEATING
from staff.console.base import Keys
from staff.console.commands import is_command
from staff.console.prompt import Line, Prompt, Row
from staff.console.screen import rule, title_bar
from staff.core.text import Text
from staff.journal.game_file import Receipt
from staff.locale import say
from staff.locale.layout import clip
from staff.tabletop.console import ResultsPrompt, TableConsole
from staff.tabletop.views import scores_line


class BusConsole(TableConsole[Game]):
    seating = SEATING
    keys_line = Text("bus.keys")
    help_text = Text("bus.console_help")

    def question(self, game: Game) -> Prompt:
        return ResultsPrompt(game, now(game), self.game_file) if game.over else MovePrompt(game)

    def heading(self, board: object, columns: int) -> list[Row]:
        game, language = self.game, self.language
        bar = title_bar(narration.summary(game) if game else Text("bus_pages.title"), board, language, columns)
        return [
            bar,
            [("class:marked", clip(say(routes_line(game.town), language), columns))] if game else rule(columns),
        ]

    def keys(self, clear_line: Callable[[], None]) -> Keys:
        def passing(line: str) -> None:
            clear_line()
            if self.game and wanted(self.game).step == "action":
                self.submit(line)
                self.typing("")
            elif self.game:
                self.tell([Text("side.not_now", now=now(self.game))], "refusal")

        return {("c-p", "f6"): partial(passing, "pass"), ("c-r", "f7"): partial(passing, "pass round")}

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
