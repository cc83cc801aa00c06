"""The commands that keep running: the console, the server and the demo. Each imports its libraries when it starts."""

import gc
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from staff.cli.options import Number, optional_integer
from staff.cli.phones import show_link
from staff.cli.session import Session, Terminal, system_language
from staff.desk.base import GameDesk
from staff.desk.kinds import part
from staff.desk.launcher import DEFAULT_PORT, BoardLauncher, note_address
from staff.desk.stage import mc_path
from staff.text import Language, Refusal, Text

Lan = Annotated[bool, typer.Option("--lan")]
Address = Annotated[str | None, typer.Option(metavar="IP")]
NoBrowser = Annotated[bool, typer.Option("--no-browser")]
_LARGEST_PORT = 65_535


def port_number(typed: str | None) -> int | None:
    port = optional_integer(typed)
    if port is not None and not 0 <= port <= _LARGEST_PORT:
        raise Refusal("serve.port_range", most=_LARGEST_PORT)
    return port


def stop_cleanly_on_terminate() -> None:
    """So that `finally` blocks run, and stop a server that this process started."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))


def _settle_in() -> None:
    stop_cleanly_on_terminate()
    # Otherwise a full collection walks every imported module, and holds up one step by tens of milliseconds.
    gc.freeze()


def run(session: Session, port: Number = None, lan: Lan = False, address: Address = None) -> None:
    run_console(session, session.open(), port, lan, address)


def run_console(session: Session, desk: GameDesk[Any, Any], port: str | None, lan: bool, address: str | None) -> None:
    from staff.cli.main import dispatch
    from staff.console.app import ConsoleApp

    if not session.terminal.can_ask:
        raise Refusal("console.needs_terminal")

    def run_command(arguments: Sequence[str], terminal: Terminal, language: Language) -> int:
        return dispatch(Session(session.desk, terminal, language, session.side_desk), arguments)

    flags = ["--address", address] if address else ["--lan"] if lan else []
    board = BoardLauncher(session.path, port_number(port), flags)
    console = part(desk.rules.name, "console")(desk, run_command, session.chosen_language, system_language())
    board.find()
    _settle_in()
    try:
        with suppress(EOFError):
            ConsoleApp(console, board).run()
    finally:
        board.stop()
    session.show([*console.farewell(), *board.left_running()] if console.game else [])


def serve(session: Session, port: Number = None, lan: Lan = False, address: Address = None) -> None:
    from staff_server.addresses import choose_address, lan_addresses
    from staff_server.listener import listen

    session.open().read()
    wanted = port_number(port)
    found = lan_addresses() if lan or address else []
    shared = choose_address(found, address) if lan or address else None
    server = listen(session.path, DEFAULT_PORT if wanted is None else wanted, shared)
    base = f"http://{shared or '127.0.0.1'}:{server.port}"
    session.show([Text("serve.board_at", url=f"http://127.0.0.1:{server.port}/")])
    if shared:
        others = [Text("serve.other", address=other.ip, adapter=other.adapter) for other in found if other.ip != shared]
        session.show(
            [Text("serve.phones_at", url=f"{base}/"), *([Text("serve.others", others=others)] if others else [])]
        )
        session.show([Text("serve.wifi_advice", port=server.port)])
    try:
        note_address(session.path, base)
        if not session.side_desk:
            _show_desk_link(session, base)
    except Refusal as refusal:
        session.show([Text("serve.no_desk", why=refusal.text)], "warning")
    session.show([Text("serve.stop")])
    _settle_in()
    server.serve_forever()


def _show_desk_link(session: Session, base: str) -> None:
    path = mc_path(session.desk)
    # Output that is not a terminal may be a log, which must not hold the secret.
    if session.terminal.can_ask:
        show_link(session, "desk", base, path)
    else:
        session.show([Text("serve.see_links")])


@contextmanager
def on_the_board(session: Session, game: Path, port: int | None, browser: bool) -> Iterator[None]:
    """A demo's board, which stays up afterwards until it is stopped."""
    board = BoardLauncher(game, port, browser=browser)
    stop_cleanly_on_terminate()
    try:
        session.show([board.open_and_wait(), Text("serve.stop")])
        yield
        with suppress(KeyboardInterrupt):
            board.wait()
    finally:
        board.stop()
