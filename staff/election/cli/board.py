"""`staff board …`: the MC's controls, for the scribe."""

import time
from collections.abc import Callable
from typing import Annotated, get_args

import typer

from staff.cli.command import command
from staff.cli.options import Amount, Number, one_of, optional_integer
from staff.core.parsing import fold, integer
from staff.core.text import Text
from staff.election.board import controls
from staff.election.board.settings import control, cue
from staff.election.board.show import Advice, BoardSettings, Show
from staff.election.cli.session import ElectionSession
from staff.election.views.lookup import find_player


def _cue(session: ElectionSession, change: Callable[[Show, float], BoardSettings]) -> None:
    session.show([cue(session.game_file, change)])


@command("board next", part="board")
def board_next(session: ElectionSession) -> None:
    _cue(session, lambda show, now: controls.step(show, 1, now))


@command("board back", part="board")
def board_back(session: ElectionSession) -> None:
    _cue(session, lambda show, now: controls.step(show, -1, now))


@command("board scene", "standings", part="board")
def board_scene(
    session: ElectionSession,
    scene: Annotated[str, typer.Argument(metavar="SCENE")],
    speaker: Annotated[str | None, typer.Argument(metavar="[PLAYER]")] = None,
) -> None:
    _cue(
        session,
        lambda show, now: controls.go_to(show, fold(scene), now, find_player(show.game, speaker) if speaker else None),
    )


@command("board timer", "start", part="board")
def board_timer(
    session: ElectionSession,
    action: Annotated[str, typer.Argument(metavar="start|pause|reset")],
    seconds: Number = None,
) -> None:
    action, now = one_of("timer", action, controls.TIMER_ACTIONS), time.time()
    timer = control(
        session.game_file, lambda show: controls.set_timer(show, action, now, optional_integer(seconds))
    ).timer()
    left = timer["ends"] - now if timer["ends"] else timer["left"]
    session.show([Text("stage.timer_running" if timer["ends"] else "stage.timer_stopped", seconds=round(left or 0))])


@command("board freeze", part="board")
def board_freeze(session: ElectionSession) -> None:
    control(session.game_file, controls.freeze)
    session.show([Text("stage.frozen")])


@command("board unfreeze", part="board")
def board_unfreeze(session: ElectionSession) -> None:
    control(session.game_file, lambda show: controls.unfreeze(show, time.time()))
    session.show([Text("stage.unfrozen")])


@command("board top", "3", part="board")
def board_top(session: ElectionSession, places: Amount) -> None:
    show = control(session.game_file, lambda show: controls.set_top(show, integer(places)))
    session.show([Text("stage.top", places=show.settings.top)])


@command("board break", "10", part="board")
def board_break(session: ElectionSession, minutes: Annotated[str, typer.Argument(metavar="MINUTES")]) -> None:
    length = integer(minutes)
    showing = cue(session.game_file, lambda show, now: controls.call_break(show, length, now))
    session.show([Text("stage.break_called", minutes=length) if length else showing])


@command("board message", '"Pizza is here"', part="board")
def board_message(session: ElectionSession, words: Annotated[list[str], typer.Argument(metavar="TEXT...")]) -> None:
    message = control(session.game_file, lambda show: controls.set_message(show, " ".join(words))).settings.message
    session.show([Text("stage.message_up", message=message) if message else Text("stage.message_down")])


@command("board sound", "on", part="board")
def board_sound(session: ElectionSession, switch: Annotated[str, typer.Argument(metavar="on|off")]) -> None:
    switch = one_of("sound", switch, ("on", "off"))
    control(session.game_file, lambda show: controls.set_sound(show, switch == "on"))
    session.show([Text(f"stage.sound_{switch}")])


@command("board advice", "off", part="board")
def board_advice(session: ElectionSession, switch: Annotated[str, typer.Argument(metavar="auto|on|off")]) -> None:
    advice: Advice = one_of("advice", switch, get_args(Advice))
    control(session.game_file, lambda show: controls.set_advice(show, advice))
    session.show([Text(f"stage.advice_{advice}")])
