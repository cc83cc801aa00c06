"""What a table's pages are sent."""

from collections.abc import Mapping
from typing import Any, TypedDict

import msgspec

from staff.core.questions import Question, Value
from staff.core.text import LANGUAGES, Language
from staff.journal.answers import action_id
from staff.journal.question_ids import id_at
from staff.locale import say
from staff.tabletop.answering import Action, Redo, ResumeBots, Undo, may_answer, previewed, seat_number
from staff.tabletop.cue import Cue
from staff.tabletop.game_file import TableFile
from staff.tabletop.links import HOST

# Each page chooses its own language.
Words = dict[Language, str]


class Look(TypedDict):
    """What the snapshot's `board` has beside the game's own picture."""

    language: Language | None
    theme: str
    cue: Cue | None


class AskedData(TypedDict):
    id: str
    kind: str
    player: int | None
    text: Words
    options: list[Value]
    size: int


class ActionData(TypedDict):
    id: str
    action: object
    text: Words


class PlayData(TypedDict):
    """What a private page has beside the board's snapshot. Bots' questions are left to them."""

    seat: int | None
    questions: list[AskedData]
    # A draft is dropped when this changes.
    basis: str
    latest: Words | None
    bots_held: bool
    undo: ActionData | None
    redo: ActionData | None
    resume: ActionData | None


def in_each_language(thing: object) -> Words:
    return {language: say(thing, language) for language in LANGUAGES}


def pictured(game_file: TableFile[Any, Any], game: Any, look: Look) -> dict[str, object]:
    outputs = game_file.outputs()
    board = {**look, **(outputs.picture(game) if outputs.picture else {})}
    return {**outputs.status_data(game), **outputs.standings_data(game), "board": board}


def play_data(game_file: TableFile[Any, Any], game: Any, asked: Mapping[str, Question[Any]], holder: int) -> PlayData:
    def offered(action: Action) -> ActionData | None:
        preview = previewed(game_file, game, action)
        if holder != HOST or not preview.write:
            return None
        text = in_each_language(preview.lines[0])
        return {"id": action_id(game_file, action), "action": msgspec.to_builtins(action), "text": text}

    return {
        "seat": holder or None,
        "questions": [
            _asked(id, question)
            for id, question in asked.items()
            if may_answer(holder, question) and not game_file.is_for_bot(game, question)
        ],
        "basis": id_at(game_file.ledger.rows[game_file.draft_basis - 1]),
        "latest": in_each_language(game_file.latest_sentence(game)) if game_file.history.revision > 1 else None,
        "bots_held": game_file.bots_are_held and game_file.bot_question(game) is not None,
        "undo": offered(Undo()),
        "redo": offered(Redo()),
        "resume": offered(ResumeBots()),
    }


def _asked(id: str, question: Question[Any]) -> AskedData:
    return {
        "id": id,
        "kind": question.kind,
        "player": seat_number(question),
        "text": in_each_language(question.text),
        "options": [option.value for option in question.options],
        "size": question.size,
    }
