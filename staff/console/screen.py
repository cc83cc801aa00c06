"""The console's screen as styled rows of text, fitted to the terminal."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from staff.console.base import BaseConsole
from staff.console.commands import as_typed_here
from staff.console.prompt import Line, Row
from staff.core.advice import naming_game
from staff.core.text import Language, Refusal, Text
from staff.journal.game_file import GameFile
from staff.locale import say
from staff.locale.layout import Columns, clip, lines_of, pad, width, wrap

_MOST_PREVIEW_ROWS = 6


class Screen(NamedTuple):
    """The line being typed goes between the two parts, after `label`."""

    above: list[Row]
    label: str
    below: list[Row]


def draw(console: BaseConsole[Any], typed: str, columns: int, height: int, board: object) -> Screen:
    language = console.language
    prompt, answer = console.prompt_for(typed)

    def rows(lines: Iterable[Line]) -> list[Row]:
        return [row for line in lines for row in _rows(line, language, console.game_file, columns)]

    top = console.heading(board, columns)
    question = [rule(columns), *rows([Line(prompt.question, "question")])]
    below = rows(_preview(console, typed))[:_MOST_PREVIEW_ROWS]
    below += [[] for _ in range(console.preview_rows - len(below))]
    keys = console.keys_line if console.scroll is None else Text("console.pager_keys")
    below.append([("class:bar", pad(clip(f" {say(keys, language)}", columns), columns))])

    if console.scroll is not None and any(line.tone == "qr" for line in console.messages):
        # A code that is cut cannot be scanned, so it gets the whole screen.
        return Screen(rows(console.messages), "> ", below[-1:])

    room = max(2, height - len(top) - len(question) - 1 - len(below))
    body, messages = rows(prompt.body(answer)), rows(console.messages)
    # A warning that the question's own lines repeat is shown once.
    messages = [row for row in messages if row[0][0] != "class:warning" or row not in body]
    extras = rows(prompt.extras())
    if console.scroll is not None:
        body += extras
        whole = [*messages, [], *body] if messages else body
        console.scroll = max(0, min(console.scroll, len(whole) - room))
        middle = _cut(whole[console.scroll :], room, language)
    else:
        body += _cut(extras, room - len(body) - len(messages), language) if extras else []
        middle = _shared(body, messages, room, language)
    middle += [[] for _ in range(room - len(middle))]
    label = clip(say(prompt.label, language), columns // 2)
    return Screen([*top, *middle, *question], f"{label} > ".lstrip(), below)


def _shared(body: list[Row], messages: list[Row], room: int, language: Language) -> list[Row]:
    """The body, then the messages just above the question. Whatever calls for action is never the part cut."""
    urgent = [row for row in messages if row[0][0] in ("class:warning", "class:refusal")]
    kept = min(len(messages), len(urgent) + 1, room // 2) if urgent else 0
    marked = next((index for index, row in enumerate(body) if row[0][0] == "class:marked"), 0)
    # A list too long for the screen slides along with its marked line.
    body = _cut(body[max(0, min(marked + 2, len(body)) - (room - kept)) :], room - kept, language)
    space = room - len(body)
    if len(messages) > space:
        messages = _cut([*urgent, *(row for row in messages if row not in urgent)], space, language)
    return [*body, *([] for _ in range(room - len(body) - len(messages))), *messages]


def _cut(rows: list[Row], room: int, language: Language) -> list[Row]:
    if len(rows) <= room:
        return rows
    more = Text("console.more_lines", count=len(rows) - room + 1)
    return [*rows[: room - 1], [("class:dim", say(more, language))]] if room > 0 else []


def _preview(console: BaseConsole[Any], typed: str) -> list[Line]:
    prompt, answer = console.prompt_for(typed)
    try:
        if (arguments := console.command_in(typed)) is not None:
            return console.command_preview(arguments)
        return [] if console.is_secret(typed) else prompt.preview(answer)
    except Refusal as refusal:
        # The line is not finished, so this is a hint and not yet an error.
        said = [say(line.content, console.language) for line in console.messages if line.tone == "refusal"]
        return [] if say(refusal.text, console.language) in said else [Line(refusal.text, "dim")]


def _rows(line: Line, language: Language, game_file: GameFile[Any, Any], columns: int) -> list[Row]:
    if line.tone == "qr":
        texts = [str(line.content)]
    elif isinstance(line.content, Columns):
        texts = [line.content.line(language, columns)]
    else:
        said = lines_of(line.content, language, game_file.own_words)
        texts = [part for text in said for part in wrap(naming_game(as_typed_here(text), game_file.path), columns)]
    return [[(f"class:{line.tone}", text)] for text in texts]


def rule(columns: int) -> Row:
    # Box-drawing characters are two columns wide in many Japanese terminals.
    return [("class:dim", "-" * columns)]


def title_bar(title: object, right: object, language: Language, columns: int) -> Row:
    end = say(right, language)
    return [("class:bar", clip(pad(f" {say(title, language)}", columns - width(end) - 1) + f"{end} ", columns))]
