"""The routes of the MC's desk, which works the board's controls and cannot write to the game."""

import time
from collections.abc import Mapping
from typing import Any, TypeVar, get_args

from flask import Flask, jsonify, request
from flask.typing import ResponseReturnValue

from staff.core.text import Misuse, Refusal
from staff.election.board import controls
from staff.election.board.show import BoardSettings, Scene, Shot, Show
from staff.election.paperless.passes import HOST, MC
from staff.election.routes.feed import ElectionFeed
from staff.web.requests import bearer, body_as, refused, send_page

Value = TypeVar("Value")


def _field(body: Mapping[str, Any], name: str, kind: type[Value]) -> Value:
    value = body.get(name)
    if type(value) is not kind:
        raise Misuse("stage.bad_request")
    return value


def _scene(body: Mapping[str, Any]) -> Scene:
    scene: Scene = body.get("scene", "")
    if scene not in get_args(Scene):
        raise Misuse("stage.bad_request")
    return scene


def requested(body: Mapping[str, Any], show: Show) -> BoardSettings:
    now = time.time()
    match _field(body, "action", str):
        case "next" | "back" as direction:
            if _field(body, "moment", int) != show.times.moment:
                raise Refusal("stage.moved_on")
            seen = Shot(_scene(body), _field(body, "part", int))
            position = _field(body, "from", int) if "from" in body else None
            return controls.step(show, 1 if direction == "next" else -1, now, seen, position)
        case "scene":
            return controls.go_to(show, _field(body, "scene", str), now)
        case "speaker":
            return controls.go_to(show, "speeches", now, _field(body, "player", int))
        case "start" | "pause" | "reset" as action:
            return controls.set_timer(show, action, now)
        case "add_time":
            return controls.add_time(show, _field(body, "seconds", int), now)
        case "freeze":
            return controls.freeze(show)
        case "unfreeze":
            return controls.unfreeze(show, now)
        case "top":
            return controls.set_top(show, _field(body, "places", int))
        case "theme":
            return controls.set_theme(show, _field(body, "theme", str))
        case "sound":
            return controls.set_sound(show, _field(body, "on", bool))
        case "break":
            return controls.call_break(show, _field(body, "minutes", int), now)
        case "message":
            return controls.set_message(show, _field(body, "text", str))
        case "advice" if body.get("on") == "auto":
            return controls.set_advice(show, "auto")
        case "advice":
            return controls.set_advice(show, "on" if _field(body, "on", bool) else "off")
    raise Misuse("stage.bad_request")


def add_desk_routes(app: Flask, feed: ElectionFeed) -> None:
    @app.get("/mc")
    def desk() -> ResponseReturnValue:
        if feed.holder(request.args.get("key")) == MC:
            return send_page("mc.html")
        return send_page("locked.html"), 403

    @app.post("/api/mc")
    def operate() -> ResponseReturnValue:
        if feed.holder(bearer()) not in (MC, HOST):
            return jsonify(error="forbidden"), 403
        try:
            body = body_as(dict[str, Any], otherwise="stage.bad_request")
            feed.control(lambda show: requested(body, show))
        except Refusal as refusal:
            return refused(refusal, feed.game_file.language or "en")
        return jsonify(error=None)
