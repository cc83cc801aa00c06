"""Any game's console without its terminal: which question is being asked, and what a line or a key does."""

import sys
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from staff.console.commands import AnswerPrompt, Dispatch, Transcript, command_words, is_command, run_command
from staff.console.prompt import KeepTyping, Line, NewGame, OpenBoard, Operation, Outcome, Prompt, Row, RunCommand
from staff.core.advice import command_on
from staff.core.parsing import fold
from staff.core.text import Language, Refusal, Text
from staff.journal.audit import intact
from staff.journal.game_file import GameFile, Receipt, WhichUndo
from staff.journal.store import Row as StoredRow
from staff.journal.whereabouts import left_behind, rescued
from staff.locale import say
from staff.locale.layout import lines_of

S = TypeVar("S")
Keys = dict[tuple[str, ...], Callable[[], object]]

# Longer output from a command gets the whole screen.
_SHORT_OUTPUT = 7


class BaseConsole(Generic[S]):
    """A game gives its wording, `opening`, `question` and `heading`. The other hooks may be left as they are."""

    keys_line: Text
    help_text: Text
    command_tip = Text("console.command")
    preview_rows = 3

    def __init__(
        self, game_file: GameFile[S, Any], dispatch: Dispatch, language: Language | None, fallback: Language
    ) -> None:
        self.game_file, self.dispatch = game_file, dispatch
        self.chosen_language, self.fallback_language = language, fallback
        self.game: S | None = None
        self.revision = 0
        self.messages: list[Line] = []
        # The first line of the messages, while they have the whole screen.
        self.scroll: int | None = None
        # A question that the game did not ask: a command's own, or one that sets up a game.
        self.aside: Prompt | None = None
        self._asked = self.opening()
        self._typing_for: Hashable = None
        self._typing_secret = False
        # Whether the line that `submit` left was refused, so that typing replaces it.
        self.left_refused = False
        # For the terminal to act on: the board that a line has asked for, and a game that it has made in another file.
        self.wanted_board: OpenBoard | None = None
        self.next_game: NewGame | None = None
        self._trouble: str | None = None
        # What the file held when it was last read. If it loses them, these are the only copy of the latest.
        self._rows: list[StoredRow] = []
        if game_file.path.exists():
            game = self.read()
            self.adopt(game)
            self.tell([Text("console.resumed", what=game_file.latest_sentence(game))], "dim")
            self.messages += [Line(warning, "warning") for warning in left_behind(game_file)]

    def opening(self) -> Prompt:
        """The first question while there is no game."""
        raise NotImplementedError

    def question(self, game: S) -> Prompt:
        raise NotImplementedError

    def heading(self, board: object, columns: int) -> list[Row]:
        """The rows that stay at the top. `board` says whether the board is on."""
        raise NotImplementedError

    def keys(self, clear_line: Callable[[], None]) -> Keys:
        """The game's own keys, by prompt_toolkit's names."""
        return {}

    def move(self, step: int) -> None:
        """The up or down arrow."""

    def board_links(self) -> list[Text]:
        """The game's own ways in, to show once the board is up."""
        return []

    def news(self, game: S) -> list[Text]:
        """Of what has been entered elsewhere since `revision`."""
        return [Text("console.elsewhere", what=self.game_file.latest_sentence(game))]

    def tick(self) -> bool:
        """Time has passed. True if the screen must be drawn again."""
        return False

    def read(self) -> S:
        return self.game_file.read()

    def command_in(self, typed: str) -> list[str] | None:
        return command_words(typed)

    def own_command(self, arguments: Sequence[str]) -> "Outcome | None":
        """What a command does, if in this console that is not what it does in a shell."""
        return None

    def command_preview(self, arguments: Sequence[str]) -> list[Line]:
        """What helps to finish typing this command."""
        return [Line(self.command_tip, "dim")]

    def prompt_for(self, typed: str) -> tuple[Prompt, str]:
        """The question that this line answers, and the answer."""
        return self.aside or self._asked, typed

    def is_secret(self, typed: str) -> bool:
        """Whether the line must be masked. One begun as a secret stays so, even if the question changes under it."""
        return not is_command(typed) and (self._typing_secret or self.prompt_for(typed)[0].secret)

    @property
    def language(self) -> Language:
        return self.chosen_language or self.game_file.language or self._asked.language or self.fallback_language

    def tell(self, things: Iterable[object], tone: str = "plain") -> None:
        self.messages, self.scroll = [Line(thing, tone) for thing in things], None

    def poll(self) -> bool:
        """Pick up entries made from another terminal. True if the screen must be drawn again."""
        if self.game is None and not self.game_file.path.exists():
            return False
        try:
            game = self.read()
        except Refusal as refusal:
            trouble = say(refusal.text, self.language)
            is_news, self._trouble = self._trouble != trouble, trouble
            if is_news:
                self.tell(self._lost(refusal.text), "refusal")
            return is_news
        was_in_trouble, self._trouble = self._trouble, None
        if game is self.game:
            if was_in_trouble:
                self.tell([Text("console.resumed", what=self.game_file.latest_sentence(game))], "dim")
            return bool(was_in_trouble)
        news = self._replaced() or self.news(game)
        self.adopt(game)
        if not isinstance(self.aside, AnswerPrompt):
            self.aside = None
        self.tell(news, "warning")
        return True

    def _replaced(self) -> list[Text]:
        """What to say if the file that has just been read lacks entries that the console has seen."""
        rows, last = self.game_file.ledger.rows, slice(self.revision - 1, self.revision)
        if not self.revision or rows[last] == self._rows[last]:
            return []
        return self._lost(Text("console.replaced", path=self.game_file.path, entries=len(rows)))

    def _lost(self, why: Text) -> list[Text]:
        if not self.revision:
            return [why]
        return [why, rescued(self.game_file.path, self.game_file.rules.name, self._rows[: self.revision])]

    def farewell(self) -> list[Text]:
        """What to print on quitting. Raises a `Refusal` unless the file is sound, and holds all that was entered."""
        if self.game is None:
            return []
        try:
            intact(self.game_file.path, self.game_file.rules)
            self.read()
            lost = self._replaced()
        except Refusal as refusal:
            lost = self._lost(refusal.text)
        if lost:
            raise Refusal("console.closed_unsaved", why=lost[0], rescue=lost[1])
        path = self.game_file.path
        return [Text("console.closed", path=path, command=command_on(path, "run")), *left_behind(self.game_file)]

    def typing(self, typed: str) -> None:
        """Note which question was on the screen when the line was begun."""
        if not typed:
            self._typing_for, self._typing_secret = None, False
        elif self._typing_for is None:
            prompt = self.prompt_for(typed)[0]
            self._typing_for, self._typing_secret = prompt.identity, prompt.secret

    def submit(self, typed: str) -> str:
        """Act on Enter, and return what is left on the line: a refused line stays to be corrected, unless masked."""
        self.scroll, self.left_refused = None, False
        prompt, answer = self.prompt_for(typed)
        begun_for, self._typing_for = self._typing_for, prompt.identity if typed else None
        if_refused = "" if self.is_secret(typed) else typed
        try:
            outcome = self._outcome(prompt, typed, answer, begun_for)
            if isinstance(outcome, KeepTyping):
                self.messages = [*outcome.messages] or [line for line in self.messages if line.tone != "refusal"]
                return typed.removesuffix(answer) + outcome.text
            if self._act(outcome):
                return ""
        except Refusal as refusal:
            self._refuse(refusal)
        # One that ends in a space was left open for more.
        self.left_refused = bool(if_refused[-1:].strip())
        return if_refused

    def _outcome(self, prompt: Prompt, typed: str, answer: str, begun_for: Hashable) -> Outcome:
        if isinstance(prompt, AnswerPrompt):
            if prompt.revision != self.revision and not prompt.command.offers:
                self.aside = None
                raise Refusal("journal.stale")
        elif (arguments := self.command_in(typed)) is not None:
            return self.own_command(arguments) or RunCommand(arguments)
        elif fold(typed) in ("?", "help"):
            self.show_help()
            return KeepTyping("")
        elif begun_for not in (None, prompt.identity):
            raise Refusal("journal.stale")
        return prompt.submit(answer)

    def _act(self, outcome: Sequence[object] | Operation | RunCommand | OpenBoard | Prompt) -> bool:
        if isinstance(outcome, RunCommand):
            return self.run(outcome) or bool(outcome.answers)
        if isinstance(outcome, OpenBoard):
            self.aside, self.messages, self.wanted_board = None, [], outcome
        elif isinstance(outcome, Prompt) and outcome.replaces_opening:
            self._asked, self.messages = outcome, []
        elif isinstance(outcome, Prompt):
            self.aside, self.messages = outcome, []
        elif isinstance(outcome, Operation):
            self.aside = None
            self.received(outcome.run(self.revision, self.language))
        elif outcome:
            self.aside = None
            self.received(self.game_file.enter(lambda _: outcome, seen=self.revision))
        else:
            self.aside, self.messages = None, []
        return True

    def run(self, command: RunCommand) -> bool:
        """False if the command was refused."""
        makes, here = command.makes, self.game_file.path
        transcript = run_command(self.dispatch, command, self.language, makes.path if makes else here)
        was_setting_up = self.game is None and self.aside is not None
        self.poll()
        if transcript.question:
            self.aside, self.messages = AnswerPrompt(command, transcript, self.revision), []
            return True
        if makes:
            return self._made(makes, transcript)
        # A secret that was refused will be typed again, so its question stays up and stays masked.
        if transcript.succeeded or not (command.answers and self.aside and self.aside.secret):
            self.aside = None
        self.messages = transcript.lines
        # The log's newest entries are the ones that get corrected.
        start = sys.maxsize if [fold(word) for word in command.arguments[:1]] == ["log"] else 0
        self.scroll = start if len(transcript.lines) > _SHORT_OUTPUT and not was_setting_up else None
        return transcript.succeeded or was_setting_up

    def _made(self, new: NewGame, transcript: Transcript) -> bool:
        self.messages = transcript.lines
        if not transcript.succeeded:
            self.aside = new.if_refused
            return new.if_refused is not None
        self.aside, self.wanted_board = None, new.board
        self.messages = [*(Line(each, "good") for each in new.advice), *transcript.lines]
        self.next_game = new if new.path != self.game_file.path else None
        return True

    def perform(self, operation: Operation) -> None:
        """For a key. The line being typed stays as it is."""
        try:
            receipt = operation.run(self.revision, self.language)
        except Refusal as refusal:
            self._refuse(refusal)
        else:
            self.poll()
            self.tell(receipt.lines)

    def show_standings(self) -> None:
        if self.game:
            things = list(self.game_file.outputs().standings_lines(self.game))
            self.tell(things)
            self.scroll = 0 if sum(len(lines_of(each, self.language)) for each in things) > _SHORT_OUTPUT else None

    def undo(self) -> None:
        self._correct(self.game_file.undo)

    def redo(self) -> None:
        self._correct(self.game_file.redo)

    def _correct(self, correction: Callable[[int], Receipt]) -> None:
        self.aside = None
        try:
            if self.game:
                self.received(correction(self.revision), "warning")
        except WhichUndo:
            self.run(RunCommand(["undo"]))
        except Refusal as refusal:
            self._refuse(refusal)

    def _refuse(self, refusal: Refusal) -> None:
        elsewhere = self.messages if self.poll() else []
        self.messages, self.scroll = [Line(refusal.text, "refusal"), *elsewhere], None

    def received(self, receipt: Receipt, tone: str = "plain") -> None:
        self.adopt(receipt.game)
        self.tell(receipt.lines, tone)
        self.messages += [Line(warning, "warning") for warning in receipt.warnings]

    def adopt(self, game: S) -> None:
        self.game, self.revision, self._rows = game, self.game_file.history.revision, self.game_file.ledger.rows
        self._asked = self.question(game)

    def show_help(self) -> None:
        self.tell([self.help_text])
        self.scroll = 0

    def cancel(self) -> None:
        if self.scroll is not None:
            self.messages = []
        self.aside = self.scroll = None
