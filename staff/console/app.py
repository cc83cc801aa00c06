"""The console on a terminal: keys, styles, and watching the file."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput, Processor, Transformation, TransformationInput
from prompt_toolkit.styles import Style

from staff.console.base import BaseConsole, Keys
from staff.console.board import ConsoleBoard
from staff.console.prompt import Line, OpenBoard, Row
from staff.console.screen import Screen, draw
from staff.core.parsing import printable
from staff.core.text import Refusal, Text

_SECONDS_BETWEEN_LOOKS = 0.1
_PAGE = 10
_STARS = "******"
# What starts an addition to a refused line, such as ` ! agreed`, and not a new answer.
_CARRYING_ON = (" ", "\u3000", "!", "！")
_STYLE = Style.from_dict(
    {
        "bar": "reverse",
        "question": "bold",
        "marked": "bold ansicyan",
        "good": "ansigreen",
        "warning": "bold ansiyellow",
        "refusal": "bold ansired",
        "selected": "reverse",
        "qr": "bg:#ffffff #000000",
        "dim": "#888888",
        "red": "bg:#d70000 #ffffff",
        "yellow": "bg:#ffd700 #000000",
        "green": "bg:#008700 #ffffff",
        "blue": "bg:#005fd7 #ffffff",
        "white": "bg:#e4e4e4 #000000",
        "pink": "bg:#ff87d7 #000000",
    }
)


class _Mask(Processor):
    """The same stars for any secret, because its length would give it away."""

    def __init__(self, is_secret: Callable[[str], bool]) -> None:
        self.is_secret = is_secret

    def apply_transformation(self, transformation_input: TransformationInput) -> Transformation:
        typed = transformation_input.document.text
        if not (typed and self.is_secret(typed)):
            return Transformation(transformation_input.fragments)
        return Transformation([("", _STARS)], lambda _: len(_STARS), lambda _: len(typed))


class _Selection(Processor):
    def __init__(self, is_selected: Callable[[], bool]) -> None:
        self.is_selected = is_selected

    def apply_transformation(self, transformation_input: TransformationInput) -> Transformation:
        if not self.is_selected():
            return Transformation(transformation_input.fragments)
        return Transformation([("class:selected", transformation_input.document.text)])


class ConsoleApp:
    def __init__(self, console: BaseConsole[Any], board: ConsoleBoard, ways_in: Callable[[], Sequence[Text]]) -> None:
        """`ways_in` says how phones reach the board, once it is up."""
        self.console, self.board, self.ways_in = console, board, ways_in
        self.line = Buffer(
            multiline=False,
            on_text_changed=self._edited,
            on_cursor_position_changed=self._keep_line,
            on_text_insert=_join_halves,
        )
        # A refused line is shown as selected: typing replaces it, and an editing key keeps it.
        self._is_selected = False
        # A new game's receipt, which the news of its board must not sweep away.
        self._receipt: list[Line] = []
        self.screen = Screen([], "", [])
        label = BeforeInput(lambda: self.screen.label, "class:marked")
        typing = BufferControl(
            self.line, input_processors=[_Mask(console.is_secret), _Selection(lambda: self._is_selected), label]
        )
        self.typing = Window(typing, height=1)
        windows = [
            Window(FormattedTextControl(lambda: _joined(self.screen.above))),
            self.typing,
            Window(FormattedTextControl(lambda: _joined(self.screen.below)), dont_extend_height=True),
        ]
        self.app: Application[None] = Application(
            Layout(HSplit(windows)), _STYLE, key_bindings=self._keys(), full_screen=True, before_render=self._draw
        )
        self.app.ttimeoutlen = self.app.timeoutlen = 0.1

    def run(self) -> None:
        self.app.run(pre_run=self._start_watching)

    def _start_watching(self) -> None:
        self._follow_up()
        self.app.create_background_task(self._watch())

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            news = self.board.news()
            if news:
                self._tell_of_board(news, "warning")
            if self.console.poll() or self.console.tick() or news:
                self.app.invalidate()

    def _draw(self, app: Application[None]) -> None:
        size = app.output.get_size()
        # A window never scrolls back by itself, and a long line would leave the label cut for good.
        self.typing.horizontal_scroll = 0
        self.screen = draw(self.console, self.line.text, max(size.columns, 20), size.rows, self.board.status)

    def _keys(self) -> KeyBindings:
        console, keys = self.console, KeyBindings()
        actions: Keys = {
            ("enter", "c-j"): self._enter,
            ("f1",): console.show_help,
            ("c-z", "f2"): lambda: self._afresh(console.undo),
            ("c-y", "f3"): lambda: self._afresh(console.redo),
            ("c-o", "f4"): self._open_board,
            ("c-s", "f5"): console.show_standings,
            ("up",): lambda: self._arrow(-1),
            ("down",): lambda: self._arrow(1),
            ("pageup",): lambda: self._page(-_PAGE),
            ("pagedown",): lambda: self._page(_PAGE),
            ("escape",): self._escape,
            ("c-c",): lambda: self._escape() if self.line.text else self.app.exit(),
            ("c-q", "f10"): lambda: self.app.exit(),
            **console.keys(self._clear_line),
        }
        for names, action in actions.items():
            for name in names:
                keys.add(name, eager=True)(partial(_on_key, action))
        keys.add("<bracketed-paste>")(self._paste)
        is_selected = Condition(lambda: self._is_selected)
        keys.add("<any>", filter=is_selected)(self._type_over)
        for name in ("right", "end"):
            keys.add(name, filter=is_selected)(self._keep_line)
        return keys

    def _edited(self, line: Buffer) -> None:
        self._keep_line()
        self.console.typing(line.text)

    def _keep_line(self, _: object = None) -> None:
        self._is_selected = False

    def _type_over(self, event: KeyPressEvent) -> None:
        if event.data in _CARRYING_ON:
            self.line.insert_text(event.data)
        elif event.data >= " " and event.data != "\x7f":
            # It may be half of a character, which a paste would drop.
            self._clear_line()
            self.line.insert_text(event.data)

    def _paste(self, event: KeyPressEvent) -> None:
        if self._is_selected:
            self._clear_line()
        self.line.insert_text(printable(_whole(event.data)).strip())

    def _enter(self) -> None:
        # An Enter that was meant to close a report must not open a term.
        if self.console.scroll is not None and not self.console.aside and not self.line.text:
            self.console.cancel()
        else:
            self.line.document = Document(self.console.submit(self.line.text))
            self._is_selected = self.console.left_refused
            self._follow_up()

    def _follow_up(self) -> None:
        console = self.console
        if console.next_game:
            self.app.exit()
        elif wanted := console.wanted_board:
            console.wanted_board, self._receipt = None, console.messages
            self._open_board(wanted)

    def _clear_line(self) -> None:
        self.line.text = ""

    def _afresh(self, change_question: Callable[[], None]) -> None:
        self._clear_line()
        change_question()

    def _escape(self) -> None:
        self._afresh(self.console.cancel)

    def _arrow(self, step: int) -> None:
        if self.console.scroll is None:
            self.console.move(step)
        else:
            self.console.scroll += step

    def _page(self, step: int) -> None:
        self.console.scroll = 0 if self.console.scroll is None else self.console.scroll + step

    def _tell_of_board(self, news: Text, tone: str) -> None:
        ways_in = self.ways_in() if self.board.port else []
        links = self.console.board_links() if self.board.port else []
        self.console.tell([news, *links], "plain" if ways_in or links else tone)
        self.console.messages += [*self._receipt, *map(Line, ways_in)]
        if self.board.port or not self.board.is_ours:
            self._receipt = []
        if ways_in or links:
            # As a report, since a term's own lines would leave no room for it.
            self.console.scroll = 0

    def _open_board(self, wanted: OpenBoard | None = None) -> None:
        try:
            self._tell_of_board(self.board.open_as(wanted) if wanted else self.board.open(), "plain")
        except Refusal as refusal:
            self.console.tell([refusal.text], "refusal")
            self.console.messages, self._receipt = [*self.console.messages, *self._receipt], []


def _whole(text: str) -> str:
    """Windows sends a character such as 𠮷 as two keys, its surrogates."""
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")


def _join_halves(line: Buffer) -> None:
    before = _whole(line.document.text_before_cursor)
    line.document = Document(before + line.document.text_after_cursor, len(before))


def _on_key(action: Callable[[], object], event: KeyPressEvent) -> None:
    action()


def _joined(rows: list[Row]) -> StyleAndTextTuples:
    pieces: StyleAndTextTuples = []
    for row in rows:
        pieces += [*row, ("", "\n")]
    return pieces[:-1]
