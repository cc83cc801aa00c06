"""`staff board …` and `staff links`: the MC's controls, for the scribe."""

import time
from collections.abc import Callable
from typing import Annotated

import typer

from staff.cli.options import Amount, Json, Number, one_of, optional_integer
from staff.cli.session import Session
from staff.desk.launcher import served_address
from staff.desk.stage import control, mc_path
from staff.election.lookup import find_player
from staff.text import Text
from staff.typed import fold, integer
from staff.views import controls
from staff.views.mc import shot_name
from staff.views.show import Show, Stage


def _cue(session: Session, change: Callable[[Show, float], Stage]) -> None:
    now = time.time()
    show = control(session.desk, lambda show: change(show, now))
    shot = show.shot_at(now)
    session.show([Text("stage.showing", shot=shot_name(show, shot))])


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
    show = control(session.desk, lambda show: controls.set_theme(show, fold(theme)))
    session.show([Text(f"stage.theme_{show.stage.theme}")])


def links(session: Session, json: Json = False, renew: Annotated[bool, typer.Option("--renew")] = False) -> None:
    session.desk.read()
    path = mc_path(session.desk, renew)
    if json:
        session.show_json({"mc": path, "players": {}})
    elif address := served_address(session.path):
        show_desk_link(session, address, path)
    else:
        session.show([Text("serve.desk_path", path=path)])


def show_desk_link(session: Session, address: str, path: str) -> None:
    url = address + path
    session.show([Text("serve.desk_at", url=url)])
    if address.startswith("http://127.0.0.1"):
        session.show([Text("serve.desk_needs_lan")])
    else:
        from staff.desk.qr import terminal_qr  # qrcode is slow to import

        session.terminal.write(terminal_qr(url), "qr")
