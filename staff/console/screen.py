"""The console's screen as styled rows of text, fitted to the terminal."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from staff.console.commands import command_words
from staff.console.model import Console
from staff.console.prompt import Line
from staff.election.colours import Colour
from staff.election.state import Game
from staff.locale import say
from staff.locale.layout import Columns, clip, lines_of, pad, width, wrap
from staff.text import Language, Refusal, Text
from staff.views.claim_list import claim_counts
from staff.views.tables import phase_line

# Pieces of text, each with a style.
Row = list[tuple[str, str]]

_LAW_ROWS = 3
_PREVIEW_ROWS = 3
_LAW_GAP = "  "


class Screen(NamedTuple):
    """The line being typed goes between the two parts, after `label`."""

    above: list[Row]
    label: str
    below: list[Row]


def draw(console: Console, typed: str, columns: int, height: int, board: object) -> Screen:
    language = console.language
    prompt, answer = console.prompt_for(typed)

    def rows(lines: Iterable[Line]) -> list[Row]:
        return [row for line in lines for row in _rows(line, language, columns)]

    top = [*_heading(console.game, board, language, columns), _claims_rule(console, columns)]
    question = [_rule(columns), *rows([Line(prompt.question, "question")])]
    below = rows(_preview(console, typed))[: 2 * _PREVIEW_ROWS]
    below += [[] for _ in range(_PREVIEW_ROWS - len(below))]
    keys = Text("console.keys" if console.scroll is None else "console.pager_keys")
    below.append([("class:bar", pad(clip(f" {say(keys, language)}", columns), columns))])

    if console.scroll is not None and any(line.tone == "qr" for line in console.messages):
        # A code that is cut cannot be scanned, so it gets the whole screen.
        return Screen(rows(console.messages), "> ", below[-1:])

    room = max(2, height - len(top) - len(question) - 1 - len(below))
    body, messages = rows(prompt.body(answer)), rows(console.messages)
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


def _preview(console: Console, typed: str) -> list[Line]:
    prompt, answer = console.prompt_for(typed)
    try:
        if command_words(typed) is not None:
            return [Line(Text("console.command"), "dim")]
        return prompt.preview(answer)
    except Refusal as refusal:
        # The line is not finished, so this is a hint and not yet an error.
        said = any(isinstance(line.content, Text) and line.content.key == refusal.key for line in console.messages)
        return [] if said else [Line(refusal.text, "dim")]


def _rows(line: Line, language: Language, columns: int) -> list[Row]:
    if line.tone == "qr":
        texts = [str(line.content)]
    elif isinstance(line.content, Columns):
        texts = [line.content.line(language, columns)]
    else:
        texts = [part for text in lines_of(line.content, language) for part in wrap(text, columns)]
    return [[(f"class:{line.tone}", text)] for text in texts]


def _rule(columns: int) -> Row:
    # Box-drawing characters are two columns wide in many Japanese terminals.
    return [("class:dim", "-" * columns)]


def _claims_rule(console: Console, columns: int) -> Row:
    """The count sits in the rule, so that a claim's arrival moves nothing on the screen."""
    counts = claim_counts(console.claims.reviews)
    if not counts["waiting"]:
        return _rule(columns)
    count = Text("phones.header" if counts["matching"] else "phones.header_no_match", **counts)
    text = clip(f" {say(count, console.language)} ", columns - 2)
    return [*_rule(2), ("class:marked", text), *_rule(columns - 2 - width(text))]


def _heading(game: Game | None, board: object, language: Language, columns: int) -> list[Row]:
    title = say(phase_line(game) if game else Text("console.new_game"), language)
    right = say(Text("console.present", count=len(game.present), board=board), language) if game else ""
    bar = pad(f" {title}", columns - width(right) - 1) + f"{right} "
    rows: list[Row] = [[("class:bar", clip(bar, columns))]]
    if game:
        prices: Row = []
        for colour in Colour:
            prices += [(f"class:{colour.key}", f" {say(colour, language)} "), ("bold", f" {game.prices[colour]}  ")]
        rows += [prices, *([("", text)] for text in _laws(game, language, columns))]
    return rows


def _laws(game: Game, language: Language, columns: int) -> list[str]:
    """Every law, in as many words as there is room for: at the least, its number."""
    copies = Counter(law.card.id for law in game.laws)
    if not copies:
        return [say(Text("table.no_laws"), language)]
    ids = {card: f"[{card}]" + (f"x{count}" if count > 1 else "") for card, count in copies.items()}
    laws = [f"{ids[card]} {say(game.card(card).wording, language)}" for card in copies]
    if width(_LAW_GAP.join(laws)) <= columns:
        return [_LAW_GAP.join(laws)]
    across = -(-len(laws) // _LAW_ROWS)
    room = (columns + len(_LAW_GAP)) // across - len(_LAW_GAP)
    if room < 12:
        return wrap(" ".join(ids.values()), columns)[: _LAW_ROWS + 1]
    cells = [pad(clip(law, room), room) for law in laws]
    return [_LAW_GAP.join(cells[start : start + across]) for start in range(0, len(cells), across)]
