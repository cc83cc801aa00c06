"""Woberg's console: which question it asks, and its heading."""

import re
from collections.abc import Callable
from contextlib import suppress

from staff.console.base import Keys
from staff.console.prompt import Line, Prompt, Row
from staff.console.screen import rule, title_bar
from staff.core.parsing import fold
from staff.core.text import Refusal, Text
from staff.journal.game_file import Receipt
from staff.locale import say
from staff.locale.layout import clip
from staff.tabletop.console import ResultsPrompt, TableConsole
from staff.tabletop.cue import set_cue
from staff.woberg.console.prompts import MovePrompt, OpeningPrompt, ScoringPrompt
from staff.woberg.questions import open_questions
from staff.woberg.rules.board import numbered_cards
from staff.woberg.rules.state import Game
from staff.woberg.rules.wants import now, wanted
from staff.woberg.views import tables
from staff.woberg.views.lookup import SEATING

_DIAL_COMMAND = re.compile(r"(?:[/・]|staff )\s*(?:staff )?(?:woberg )?dial \S")
# How long the board waits at an area for the console, which may have crashed.
_HOLD_SECONDS = 180


class WobergConsole(TableConsole[Game]):
    seating = SEATING
    help_text = Text("woberg.console_help")
    _special_first = False
    # The row and the prompt of the scoring that the board was last told to follow.
    _leading: tuple[int, ScoringPrompt] | None = None

    def opening(self) -> Prompt:
        return OpeningPrompt(self.seating, self.game_file.path)

    def tick(self) -> bool:
        self._lead_the_count()
        return super().tick()

    def farewell(self) -> list[Text]:
        self.aside = None
        self._lead_the_count()
        return super().farewell()

    def _lead_the_count(self) -> None:
        """The board counts the area that the console is on, and names the mayor when the console does."""
        led, prompt = self._leading, self.aside
        self._leading = (self.revision, prompt) if isinstance(prompt, ScoringPrompt) else None
        # Without a cue the board counts by the clock.
        with suppress(Refusal):
            if self._leading and self._leading != led:
                set_cue(self.game_file.path, self.revision, self._leading[1].shown, _HOLD_SECONDS)
            elif led and not self._leading:
                set_cue(self.game_file.path, led[0], len(led[1].areas) + 1)

    def question(self, game: Game) -> Prompt:
        questions = list(open_questions(game))
        if wanted(game).step == "use":
            return MovePrompt(game, questions[self._special_first], can_switch=True)
        self._special_first = False
        return MovePrompt(game, questions[0]) if questions else ResultsPrompt(game, now(game), self.game_file)

    def heading(self, board: object, columns: int) -> list[Row]:
        game, language = self.game, self.language
        bar = title_bar(tables.summary(game) if game else Text("woberg_pages.title"), board, language, columns)
        if game is None or game.round_is_over:
            return [bar, rule(columns)]
        cards = Text("woberg.face_up", cards=numbered_cards(game.cards, game.free_stacks) or "-")
        return [bar, [("class:marked", clip(say(cards, language), columns))]]

    def keys(self, clear_line: Callable[[], None]) -> Keys:
        def switch_halves() -> None:
            if self.game and wanted(self.game).step == "use":
                clear_line()
                self._special_first = not self._special_first
                self.adopt(self.game)

        return {("tab",): switch_halves}

    def is_secret(self, typed: str) -> bool:
        return super().is_secret(typed) or bool(_DIAL_COMMAND.match(fold(typed)))

    def received(self, receipt: Receipt, tone: str = "plain") -> None:
        held = len(self.game.scorings) if self.game else 0
        super().received(receipt, tone)
        game: Game = receipt.game
        if len(game.scorings) > held and game.scorings[-1].kind == "general":
            self.aside = ScoringPrompt(game, game.scorings[-1])
            self.messages = [Line(warning, "warning") for warning in receipt.warnings]
