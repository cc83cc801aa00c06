"""What every game's demo does: bots play through the real rules and journal, in a file of its own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from staff.cli.options import Flags, Number, optional_integer, port_number
from staff.cli.session import Session
from staff.core.disk import unused_name
from staff.core.text import Text
from staff.journal.game_file import GameFile

F = TypeVar("F", bound=GameFile[Any, Any])


class DemoFlags(Flags, frozen=True):
    serve: Annotated[bool, typer.Option("--serve")] = False
    pace: Number = None
    port: Number = None
    no_browser: Annotated[bool, typer.Option("--no-browser")] = False


@contextmanager
def demo_game(
    session: Session[F], flags: DemoFlags, name: str, setup: object, opening: Callable[[Path], Text]
) -> Iterator[tuple[F, float]]:
    """The new game's file, and what to multiply each pause by: 0 unless it is on the board."""
    from staff.cli.serving import on_the_board
    from staff.web.launcher import check_port_free

    speed, port = max(1, optional_integer(flags.pace) or 1), port_number(flags.port)
    if flags.serve and port:
        check_port_free(port)
    game_file = type(session.game_file)(unused_name(Path(name)))
    game_file.create(setup)
    session.show([opening(game_file.path)])
    if not flags.serve:
        yield game_file, 0
        return
    with on_the_board(session, game_file.path, port, not flags.no_browser):
        yield game_file, 1 / speed
