"""Reading a request and answering it, for any game's routes."""

from collections.abc import Callable
from typing import TypeVar

import msgspec
from flask import Response, current_app, g, jsonify, request

from staff.core.parsing import shortened
from staff.core.text import LANGUAGES, Language, Misuse, Refusal
from staff.journal.store import Store
from staff.locale import say

Body = TypeVar("Body")
# Where the application keeps its function from a page's file name to a response.
PAGE_SENDER = "page_sender"


def send_page(name: str, given: object = None) -> Response:
    """`given` is the first data of a page that is sent whole."""
    send: Callable[[str, object], Response] = current_app.extensions[PAGE_SENDER]
    return send(name, given)


def is_admitted() -> bool | None:
    """The door's word on a request for the way in. False for a wrong room code, and None if it cannot tell yet."""
    verdict: bool | None = g.get("is_admitted")
    return verdict


def door_check() -> Callable[[Store], None]:
    """What a request to join must pass under the writer's lock, since the room code may have just been replaced."""
    check: Callable[[Store], None] = g.get("door_check", lambda file: None)
    return check


def bearer() -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def reader_language(games: Language | None) -> Language:
    """A player's page may be in another language than the game."""
    return next((each for each in LANGUAGES if each == request.args.get("lang")), games or "en")


def body_as(kind: type[Body], otherwise: str = "question.bad_body") -> Body:
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except (ValueError, RecursionError) as error:
        raise Misuse(otherwise, cause=shortened(str(error), 100)) from None


def refused(refusal: Refusal, language: Language) -> tuple[Response, int]:
    return jsonify(error=say(refusal.text, language)), 400 if isinstance(refusal, Misuse) else 409
