"""The routes by which hosts and players answer questions, and a host does actions, for any game."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, Generic, NotRequired, Protocol, TypedDict, TypeVar

import msgspec
from flask import Flask, jsonify
from flask.typing import ResponseReturnValue
from msgspec import Struct

from staff.core.parsing import integer
from staff.core.questions import Question, Value
from staff.core.text import Misuse, Refusal
from staff.journal.answers import Answerer
from staff.journal.game_file import GameFile, Receipt
from staff.journal.ledger import Seen
from staff.journal.previews import Preview
from staff.locale import say
from staff.locale.layout import Table
from staff.web.requests import bearer, body_as

S = TypeVar("S")
E = TypeVar("E")
A = TypeVar("A")
# So that a preview fits one screen of a phone.
_MOST_ROWS = 5


class OptionData(TypedDict):
    value: Value
    label: str


class QuestionData(TypedDict):
    id: str
    kind: str
    player: int | None
    text: str
    options: list[OptionData]
    card: NotRequired[str]


class Answer(Struct):
    question: str
    # Values of the wrong type are for the question to refuse, in its own words.
    answer: list[Any]
    accept: bool = False


class Act(Struct, Generic[A]):
    action: A
    # From the preview.
    id: str = ""


class NotSaved(Refusal):
    """The file could not be written, so the sender may try again."""


class Respondent(Protocol):
    """Whoever a key belongs to."""

    def worded(self, thing: object) -> str: ...

    def questions(self) -> list[QuestionData]: ...

    def answer(self, body: Answer) -> Receipt: ...


class Clerk(Generic[S, E]):
    """Lists a game's questions and records what is sent. A player's `Respondent` asks it for their own part only."""

    # The type that an action is read as.
    actions: Any = None

    def __init__(self, game_file: GameFile[S, E]) -> None:
        self.game_file, self.answerer = game_file, Answerer(game_file)

    def worded(self, thing: object) -> str:
        return say(thing, self.game_file.language or "en")

    def questions(self) -> list[QuestionData]:
        return [self.question_data(id, question, self.worded) for id, question in self.answerer.questions().items()]

    def answer(self, body: Answer) -> Receipt:
        return self.answerer.answer(body.question, body.answer, lambda asked, seen: self.record(asked, body, seen))

    def question_data(self, id: str, question: Question[Any], word: Callable[[object], str]) -> QuestionData:
        return {
            "id": id,
            "kind": question.kind,
            "player": question.player,
            "text": word(question.text),
            "options": [{"value": value, "label": word(label)} for value, label in question.options],
        }

    def record(self, question: Question[Any], answer: Answer, seen: Seen) -> Receipt:
        return self.game_file.enter(lambda game: self.game_file.entries_for(game, question, answer.answer), seen)

    def preview(self, game: S, action: Any) -> Preview:
        return Preview([])


def answer_in_body() -> Answer:
    body = body_as(Answer)
    for value in body.answer:
        # The limit on a number that is typed.
        if type(value) is int:
            integer(str(value))
    return body


Route = Callable[[], ResponseReturnValue]
R = TypeVar("R", bound=Respondent)


def in_words(respondent: R | None, route: Callable[[R], ResponseReturnValue]) -> ResponseReturnValue:
    if respondent is None:
        return jsonify(error="forbidden"), 403
    try:
        return route(respondent)
    except Refusal as refusal:
        status = 400 if isinstance(refusal, Misuse) else 503 if isinstance(refusal, NotSaved) else 409
        return jsonify(error=respondent.worded(refusal.text)), status


def guard(clerk: Clerk[Any, Any], admits: Callable[[str], bool]) -> Callable[[Route], Route]:
    """For a route that needs the host's key, and may be refused in words."""
    return lambda route: wraps(route)(lambda: in_words(clerk if admits(bearer()) else None, lambda _: route()))


def add_answer_routes(
    app: Flask,
    clerk: Clerk[S, E],
    admits: Callable[[str], bool],
    on_saved: Callable[[], None],
    player_with: Callable[[str], Respondent | None] = lambda key: None,
) -> None:
    answerer, guarded = clerk.answerer, guard(clerk, admits)
    act_type = Act[clerk.actions]  # type: ignore[name-defined]

    def worded(things: Sequence[object]) -> list[str]:
        return [clerk.worded(thing) for thing in things]

    def table_data(table: Table) -> dict[str, object]:
        rows = [worded(row) for row in table.rows]
        return {"heading": worded(table.heading), "rows": rows, "footer": worded(table.footer)}

    def saved(receipt: Receipt) -> ResponseReturnValue:
        revision = clerk.game_file.history.revision
        on_saved()
        return jsonify(revision=revision, lines=worded(receipt.lines), warnings=worded(receipt.warnings))

    def respondent() -> Respondent | None:
        return player_with(bearer()) or (clerk if admits(bearer()) else None)

    @app.get("/api/questions")
    def questions() -> ResponseReturnValue:
        return in_words(respondent(), lambda whose: jsonify(questions=whose.questions()))

    def take_answer(whose: Respondent) -> ResponseReturnValue:
        receipt = whose.answer(answer_in_body())
        # A player is not kept waiting for everyone else's page.
        return saved(receipt) if whose is clerk else jsonify(lines=[whose.worded(line) for line in receipt.lines])

    @app.post("/api/answer")
    def answer() -> ResponseReturnValue:
        return in_words(respondent(), take_answer)

    @app.post("/api/preview")
    @guarded
    def preview() -> ResponseReturnValue:
        action = body_as(act_type).action
        id, shown = answerer.preview(action, lambda game: clerk.preview(game, action))
        return jsonify(
            id=id if shown.write else None,
            lines=worded([line for line in shown.lines if not isinstance(line, Table)]),
            tables=[table_data(line.cut(_MOST_ROWS)) for line in shown.lines if isinstance(line, Table)],
            warnings=worded(shown.warnings),
            choices=[
                {"label": clerk.worded(label), "action": msgspec.to_builtins(then), "lines": worded(lines)}
                for label, then, lines in shown.choices
            ],
            needs_cards_of=shown.needs_cards_of,
            hand=shown.hand,
        )

    @app.post("/api/act")
    @guarded
    def act() -> ResponseReturnValue:
        body = body_as(act_type)
        return saved(answerer.act(body.id, body.action, lambda game: clerk.preview(game, body.action)))
