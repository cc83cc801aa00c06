"""The routes by which a host answers questions and does actions, for any game."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, Generic, NotRequired, TypedDict, TypeVar

import msgspec
from flask import Flask, jsonify, request
from flask.typing import ResponseReturnValue
from msgspec import Struct

from staff.core.parsing import integer, shortened
from staff.core.questions import Question, Value
from staff.core.text import Misuse, Refusal
from staff.journal.answers import Answerer, Preview
from staff.journal.game_file import GameFile, Receipt
from staff.locale import say
from staff.web.requests import bearer

S = TypeVar("S")
E = TypeVar("E")
A = TypeVar("A")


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


class Host(Generic[S, E]):
    """A game's side of the routes. One that has no actions and no special answers can use it as it is."""

    # The type that an action is read as.
    actions: Any = None

    def __init__(self, game_file: GameFile[S, E]) -> None:
        self.game_file = game_file

    def worded(self, thing: object) -> str:
        return say(thing, self.game_file.language or "en")

    def question_data(self, id: str, question: Question[Any]) -> QuestionData:
        return {
            "id": id,
            "kind": question.kind,
            "player": question.player,
            "text": self.worded(question.text),
            "options": [{"value": value, "label": self.worded(label)} for value, label in question.options],
        }

    def record(self, question: Question[Any], answer: Answer, seen: int) -> Receipt:
        return self.game_file.enter(lambda game: self.game_file.entries_for(game, question, answer.answer), seen)

    def preview(self, game: S, action: Any) -> Preview:
        return Preview([])


def _body(kind: Any) -> Any:
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except (ValueError, RecursionError) as error:
        raise Misuse("question.bad_body", cause=shortened(str(error), 100)) from None


Route = Callable[[], ResponseReturnValue]


def guard(host: Host[Any, Any], admits: Callable[[str], bool]) -> Callable[[Route], Route]:
    """For a route that needs the host's key, and may be refused in words."""

    def guarded(route: Route) -> Route:
        @wraps(route)
        def respond() -> ResponseReturnValue:
            if not admits(bearer()):
                return jsonify(error="forbidden"), 403
            try:
                return route()
            except Refusal as refusal:
                return jsonify(error=host.worded(refusal.text)), 400 if isinstance(refusal, Misuse) else 409

        return respond

    return guarded


def add_answer_routes(
    app: Flask, host: Host[S, E], admits: Callable[[str], bool], on_saved: Callable[[], None]
) -> None:
    answerer, guarded = Answerer(host.game_file), guard(host, admits)
    act_type = Act[host.actions]  # type: ignore[name-defined]

    def worded(things: Sequence[object]) -> list[str]:
        return [host.worded(thing) for thing in things]

    def saved(receipt: Receipt) -> ResponseReturnValue:
        revision = host.game_file.history.revision
        on_saved()
        return jsonify(revision=revision, lines=worded(receipt.lines), warnings=worded(receipt.warnings))

    @app.get("/api/questions")
    @guarded
    def questions() -> ResponseReturnValue:
        return jsonify(questions=[host.question_data(*each) for each in answerer.questions().items()])

    @app.post("/api/answer")
    @guarded
    def answer() -> ResponseReturnValue:
        body: Answer = _body(Answer)
        for value in body.answer:
            # The limit on a number that is typed.
            if type(value) is int:
                integer(str(value))
        return saved(answerer.answer(body.question, body.answer, lambda asked, seen: host.record(asked, body, seen)))

    @app.post("/api/preview")
    @guarded
    def preview() -> ResponseReturnValue:
        action = _body(act_type).action
        id, shown = answerer.preview(action, lambda game: host.preview(game, action))
        return jsonify(
            id=id if shown.write else None,
            lines=worded(shown.lines),
            warnings=worded(shown.warnings),
            choices=[
                {"label": host.worded(label), "action": msgspec.to_builtins(then), "lines": worded(lines)}
                for label, then, lines in shown.choices
            ],
            needs_cards_of=shown.needs_cards_of,
        )

    @app.post("/api/act")
    @guarded
    def act() -> ResponseReturnValue:
        body = _body(act_type)
        return saved(answerer.act(body.id, body.action, lambda game: host.preview(game, body.action)))
