"""The console, the server and the board's theme, for any game. Their libraries are imported when they start."""

from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import ServerFlags, one_of
from staff.cli.session import AnySession
from staff.core.text import Text
from staff.web.theme import THEMES, set_theme


@command("run", "--lan", part="start", keeps_running=True)
def run(session: AnySession, flags: ServerFlags) -> None:
    from staff.cli.running import run_console

    run_console(session, flags)


@command("serve", "--lan", part="board", leads=True, keeps_running=True)
def serve(session: AnySession, flags: ServerFlags) -> None:
    from staff.cli.serving import run_server

    run_server(session, flags)


@command("board theme", "light", part="board")
def board_theme(session: AnySession, theme: Annotated[str, typer.Argument(metavar="dark|light")]) -> None:
    session.game_file.read()
    theme = one_of("theme", theme, THEMES)
    set_theme(session.path, theme)
    session.show([Text(f"stage.theme_{theme}")])
