"""From the JSON that the MC's desk posts to one of the board's controls."""

import time
from collections.abc import Mapping
from typing import Any, TypeVar

from staff.text import Misuse, Refusal
from staff.views import controls
from staff.views.show import Shot, Show, Stage

Value = TypeVar("Value")


def _field(body: Mapping[str, Any], name: str, kind: type[Value]) -> Value:
    value = body.get(name)
    if type(value) is not kind:
        raise Misuse("stage.bad_request")
    return value


def requested(body: Mapping[str, Any], show: Show) -> Stage:
    now = time.time()
    match _field(body, "action", str):
        case "next" | "back" as direction:
            if _field(body, "moment", int) != show.times.moment:
                raise Refusal("stage.moved_on")
            seen = Shot(_field(body, "scene", str), _field(body, "part", int))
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
        case "advice":
            return controls.set_advice(show, _field(body, "on", bool))
    raise Misuse("stage.bad_request")
