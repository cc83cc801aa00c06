"""The commands that keep running: the console, the server and the demo. Each imports its libraries when it starts."""

import gc
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

import typer

from staff.cli.options import Number, optional_integer
from staff.cli.phones import PublicUrl, show_link
from staff.cli.session import Session, Terminal, system_language
from staff.desk.base import GameDesk
from staff.desk.kinds import part
from staff.desk.launcher import DEFAULT_PORT, BoardLauncher, Served, note_address, served, server_process
from staff.desk.public_url import public_origin
from staff.desk.stage import mc_path
from staff.text import Language, Refusal, Text
from staff.typed import fold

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


def run(
    session: Session, port: Number = None, lan: Lan = False, address: Address = None, public_url: PublicUrl = None
) -> None:
    run_console(session, session.open(), port, lan, address, public_url)


def run_console(
    session: Session,
    desk: GameDesk[Any, Any],
    port: str | None,
    lan: bool,
    address: str | None,
    public_url: str | None = None,
) -> None:
    from staff.cli.main import dispatch
    from staff.console.app import ConsoleApp

    public = public_origin(public_url)
    if not session.terminal.can_ask:
        raise Refusal("console.needs_terminal")

    def run_command(arguments: Sequence[str], terminal: Terminal, language: Language) -> int:
        return dispatch(Session(session.desk, terminal, language, session.side_desk), arguments)

    flags = ["--address", address] if address else ["--lan"] if lan else []
    flags += ["--public-url", public] if public else []
    board = BoardLauncher(session.path, port_number(port), flags)
    console = part(desk.rules.name, "console")(desk, run_command, session.chosen_language, system_language())
    board.find()
    _settle_in()
    try:
        with suppress(EOFError):
            ConsoleApp(console, board, partial(_ways_into_running, session.path, lan, address, public)).run()
    finally:
        board.stop()
    session.show([*console.farewell(), *board.left_running()] if console.game else [])


def _ways_into_running(game: Path, lan: bool, address: str | None, public_url: str | None) -> list[Text]:
    """The server may be one from earlier, which knows nothing of this console's flags."""
    with suppress(Refusal):
        if running := served(game):
            wants_lan = lan or bool(address and fold(address) != "127.0.0.1")
            differs = (
                (wants_lan and not running.is_shared)
                or (address and fold(address) != urlsplit(running.address).hostname)
                or public_url not in (None, running.public_url)
            )
            warning = [Text("serve.other_flags", process=server_process(game))] if differs else []
            return [*warning, *_ways_in(running, running.is_shared)]
    return []


def _ways_in(server: Served, on_lan: bool) -> list[Text]:
    from staff_server.addresses import lan_addresses

    place, lines = urlsplit(server.address), []
    if server.public_url:
        lines.append(Text("serve.public_at", url=f"{server.public_url}/", target=f"http://127.0.0.1:{place.port}"))
    if on_lan:
        found = [each for each in lan_addresses() if each.ip != place.hostname]
        others = [Text("serve.other", address=each.ip, adapter=each.adapter) for each in found]
        lines.append(Text("serve.phones_at", url=f"{server.address}/"))
        lines += [Text("serve.others", others=others)] if others else []
        lines.append(Text("serve.wifi_advice", port=place.port))
    return lines


def serve(
    session: Session, port: Number = None, lan: Lan = False, address: Address = None, public_url: PublicUrl = None
) -> None:
    from staff_server.addresses import choose_address, lan_addresses
    from staff_server.listener import listen

    session.open().read()
    wanted, public = port_number(port), public_origin(public_url)
    shared = choose_address(lan_addresses(), address) if lan or address else None
    server = listen(session.path, DEFAULT_PORT if wanted is None else wanted, shared, public)
    here = Served(f"http://{shared or '127.0.0.1'}:{server.port}", public)
    session.show([Text("serve.board_at", url=f"http://127.0.0.1:{server.port}/")])
    session.show(_ways_in(here, shared is not None))
    try:
        note_address(session.path, here.address, public)
        if not session.side_desk:
            _show_desk_link(session, here)
    except Refusal as refusal:
        session.show([Text("serve.no_desk", why=refusal.text)], "warning")
    session.show([Text("serve.stop")])
    _settle_in()
    server.serve_forever()


def _show_desk_link(session: Session, server: Served) -> None:
    path = mc_path(session.desk)
    # Output that is not a terminal may be a log, which must not hold the secret.
    if session.terminal.can_ask:
        show_link(session, "desk", server, path)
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
