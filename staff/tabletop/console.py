"""What every table game's guided mode has: its first question, its last, and a move that staff can overrule."""

import re
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct

from staff.console.base import BaseConsole
from staff.console.commands import Dispatch
from staff.console.prompt import Line, Operation, Outcome, Prompt, RunCommand, saving_results
from staff.console.words import split_words
from staff.core.text import Language, Refusal, Text
from staff.journal.game_file import GameFile
from staff.journal.saving import results_path
from staff.locale.typed_words import in_english
from staff.tabletop.game_file import TableFile
from staff.tabletop.links import host_path
from staff.tabletop.rules import Seated
from staff.tabletop.seats import Seating
from staff.tabletop.views import standings_table
from staff.web.launcher import served

S = TypeVar("S", bound=Seated)
E = TypeVar("E", bound=Struct)

# Of earlier moves, so that a run of bots' moves can be read afterwards.
_LINES_KEPT = 4
_OVERRULE = re.compile(r"(?:^|\s)(?:--overrule\b=?|[!！])")


class TableConsole(BaseConsole[S]):
    """A game gives its `seating`, `help_text`, `question` and `heading`."""

    seating: Seating
    keys_line = Text("side.keys")
    command_tip = Text("side.command")
    preview_rows = 1
    game_file: TableFile[S, Any]

    def __init__(
        self,
        game_file: TableFile[S, Any],
        dispatch: Dispatch,
        language: Language | None,
        fallback: Language,
        commands: Collection[str] = (),
    ) -> None:
        self._commands, self._adopted_at = commands, 0.0
        super().__init__(game_file, dispatch, language, fallback)

    def opening(self) -> Prompt:
        return PlayersPrompt(self.seating, self.game_file.path)

    def adopt(self, game: S) -> None:
        super().adopt(game)
        self._adopted_at = time.monotonic()
        if question := self.game_file.bot_question(game):
            self._asked = BotPrompt(self.game_file, game.seats(question.want.players), self._asked)

    def tick(self) -> bool:
        """A bot moves when the table has had time to look, and not while something else is being read."""
        if not (self.game and isinstance(self._asked, BotPrompt)) or self.game_file.bots_are_held:
            return False
        is_early = time.monotonic() - self._adopted_at < self.game_file.bot_seconds(self.game)
        if is_early or self.aside or self.scroll is not None:
            return False
        earlier = [line for line in self.messages if line.tone == "plain"]
        try:
            self.received(self.game_file.play_bot(self.revision))
            self.messages = [*earlier[-_LINES_KEPT:], *self.messages]
        except Refusal as refusal:
            self._adopted_at = time.monotonic()
            # The server plays them too, and may have been first.
            if not self.poll():
                self.tell([refusal.text], "refusal")
        return True

    def board_links(self) -> list[Text]:
        with suppress(Refusal):
            if server := served(self.game_file.path):
                url = server.for_links + host_path(self.game_file.path)
                return [Text("serve.tablet_at", url=url), Text("side.links_in_console")]
        return []

    def command_in(self, typed: str) -> list[str] | None:
        """`/rule …` is short for `/GAME rule …`, but `/board theme …` is the projector's."""
        words, game = super().command_in(typed), self.seating.game
        if not words or list(map(in_english, words[:2])) == ["board", "theme"]:
            return words
        return [game, *words] if f"{game} {in_english(words[0])}" in self._commands else words


class PlayersPrompt(Prompt):
    identity = "players"

    def __init__(self, seating: Seating, path: Path) -> None:
        self.seating, self.game, self.path = seating, seating.game, path
        self.question = Text("side.ask_players", fewest=seating.fewest, most=seating.most)

    def body(self, typed: str) -> list[Line]:
        return [Line(Text("console.no_game", path=self.path))]

    def preview(self, typed: str) -> list[Line]:
        return [Line(Text("side.tip_bots"), "dim")]

    def submit(self, typed: str) -> Outcome:
        return RunCommand(self.command(typed))

    def command(self, typed: str) -> list[str]:
        if not typed.strip():
            raise Refusal.of(self.question)
        names, dashes, flags = typed.partition(" --")
        # With commas between them, names can have spaces.
        seats = [names] if re.search("[,、]", names) else split_words(names)
        return [self.game, "new", *seats, *split_words(dashes + flags)]


class BotPrompt(Prompt):
    """It stands over the question that the bot is to answer."""

    identity = "bot"

    def __init__(self, game_file: TableFile[Any, Any], bots: object, asked: Prompt) -> None:
        self.game_file, self.asked = game_file, asked
        self.question = Text("side.ask_bots_held" if game_file.bots_are_held else "side.ask_bot", player=bots)

    def body(self, typed: str) -> list[Line]:
        return self.asked.body("")

    def extras(self) -> list[Line]:
        return self.asked.extras()

    def submit(self, typed: str) -> Outcome:
        if typed.strip():
            raise Refusal("console.just_enter")
        return Operation(lambda seen, _: self.game_file.play_bot(seen))


class PlayPrompt(Prompt, Generic[E]):
    """A step of the game. `! reason` at the end of the line overrules."""

    def entry(self, move: str, reason: str | None) -> E:
        raise NotImplementedError

    def read(self, typed: str) -> E:
        move, *reason = _OVERRULE.split(typed, maxsplit=1)
        return self.entry(move, reason[0] if reason else None)

    def submit(self, typed: str) -> Outcome:
        return [self.read(typed)]


class ResultsPrompt(Prompt):
    identity = "results"

    def __init__(self, game: Seated, verdict: Text, game_file: GameFile[Any, Any]) -> None:
        self.game, self.verdict, self.game_file = game, verdict, game_file
        self.question = Text("side.ask_export", file=results_path(game_file.path).name)

    def body(self, typed: str) -> list[Line]:
        return [Line(standings_table(self.game)), Line(self.verdict, "marked")]

    def submit(self, typed: str) -> Outcome:
        if typed.strip():
            raise Refusal("console.just_enter")
        return saving_results(self.game_file)
