"""`staff board …`: the MC's controls, for the scribe."""

import time
from collections.abc import Callable
from typing import Annotated

import typer

from staff.cli.options import Amount, Number, one_of, optional_integer
from staff.cli.session import Session
from staff.desk.stage import control, cue, set_side_theme
from staff.election.lookup import find_player
from staff.text import Text
from staff.typed import fold, integer
from staff.views import controls
from staff.views.show import Show, Stage


def _cue(session: Session, change: Callable[[Show, float], Stage]) -> None:
    session.show([cue(session.desk, change)])


def board_next(session: Session) -> None:
    _cue(session, lambda show, now: controls.step(show, 1, now))


def board_back(session: Session) -> None:
    _cue(session, lambda show, now: controls.step(show, -1, now))


def board_scene(
    session: Session,
    scene: Annotated[str, typer.Argument(metavar="SCENE")],
    speaker: Annotated[str | None, typer.Argument(metavar="[PLAYER]")] = None,
) -> None:
    _cue(
        session,
        lambda show, now: controls.go_to(show, fold(scene), now, find_player(show.game, speaker) if speaker else None),
    )


def board_timer(
    session: Session, action: Annotated[str, typer.Argument(metavar="start|pause|reset")], seconds: Number = None
) -> None:
    action, now = one_of("timer", action, controls.TIMER_ACTIONS), time.time()
    timer = control(session.desk, lambda show: controls.set_timer(show, action, now, optional_integer(seconds))).timer()
    left = timer["ends"] - now if timer["ends"] else timer["left"]
    session.show([Text("stage.timer_running" if timer["ends"] else "stage.timer_stopped", seconds=round(left or 0))])


def board_freeze(session: Session) -> None:
    control(session.desk, controls.freeze)
    session.show([Text("stage.frozen")])


def board_unfreeze(session: Session) -> None:
    control(session.desk, lambda show: controls.unfreeze(show, time.time()))
    session.show([Text("stage.unfrozen")])


def board_top(session: Session, places: Amount) -> None:
    show = control(session.desk, lambda show: controls.set_top(show, integer(places)))
    session.show([Text("stage.top", places=show.stage.top)])


def board_theme(session: Session, theme: Annotated[str, typer.Argument(metavar="dark|light")]) -> None:
    theme = fold(theme)
    if (desk := session.open()) is session.desk:
        control(session.desk, lambda show: controls.set_theme(show, theme))
    else:
        desk.read()
        set_side_theme(desk.path, one_of("theme", theme, ("dark", "light")))
    session.show([Text(f"stage.theme_{theme}")])


def board_advice(session: Session, switch: Annotated[str, typer.Argument(metavar="on|off")]) -> None:
    switch = one_of("advice", switch, ("on", "off"))
    control(session.desk, lambda show: controls.set_advice(show, switch == "on"))
    session.show([Text(f"stage.advice_{switch}")])
