"""`staff run`: the console and its board, on one game and then on any that is begun from it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from msgspec.structs import replace

from staff.cli.dispatch import dispatch
from staff.cli.options import ServerFlags, port_number
from staff.cli.serving import settle_in, ways_in
from staff.cli.session import AnySession
from staff.cli.terminal import Terminal, system_language
from staff.console.app import ConsoleApp
from staff.console.base import BaseConsole
from staff.console.board import ConsoleBoard
from staff.console.prompt import Line, OpenBoard
from staff.core.advice import DEFAULT_GAME, command_on
from staff.core.parsing import fold
from staff.core.text import Language, Refusal, Text
from staff.journal.neighbours import games_beside
from staff.web.launcher import served, server_process
from staff.web.public_url import public_origin


def run_console(session: AnySession, flags: ServerFlags) -> None:
    public = public_origin(flags.public_url)
    if not session.terminal.can_ask:
        raise Refusal("console.needs_terminal")
    network = ("--address", flags.address) if flags.address else ("--lan",) if flags.lan else ()
    passed_on = (*network, "--public-url", public) if public else network
    port, console, left = port_number(flags.port), _console_on(session), list[Text]()
    if console.game:
        console.messages += _later_game(session.path)
    settle_in()
    while True:
        board = ConsoleBoard(session.path, port, passed_on, on_this_network)
        was_on = _attend(console, board, flags.address, public)
        if (new := console.next_game) is None:
            break
        # The port stays, since the firewall or a tunnel may have been set up for it.
        port = board.port if was_on and board.port else port
        left = [Text("evenings.back_to_earlier", command=command_on(session.path, "run", *board.flags))]
        notes = [Line(text, "warning") for text in (*_trouble_with(console), *board.left_running())]
        earlier, session = console, _on_file(session, new.path)
        console = _console_on(session)
        console.wanted_board = new.board or (OpenBoard() if was_on else None)
        sharing = passed_on or (["--lan"] if new.board and new.board.for_phones else [])
        back = [Text("evenings.back_to_this", command=command_on(new.path, "run", *sharing)), *left]
        console.messages = [*notes, *map(Line, back), *earlier.messages]
    session.show([*console.farewell(), *left, *board.left_running()] if console.game else [])


def _on_file(session: AnySession, path: Path) -> AnySession:
    """The console's own file is kept, so that it need not be replayed."""
    if path == session.path:
        return session
    return replace(session, game_file=session.games.named(session.game_file.rules.name).file(path), advised_game=path)


def _console_on(session: AnySession) -> BaseConsole[Any]:
    def run_command(arguments: Sequence[str], terminal: Terminal, language: Language, game: Path) -> int:
        its_own = replace(_on_file(session, game), terminal=terminal, chosen_language=language, advised_game=None)
        return dispatch(its_own, arguments, in_console=True)

    kind = session.games.named(session.game_file.rules.name)
    return kind.console(session.game_file, run_command, session.chosen_language, system_language())


def _attend(console: BaseConsole[Any], board: ConsoleBoard, address: str | None, public: str | None) -> bool:
    """Until the scribe quits or moves on. True if a board of the console's own was on."""
    board.find()
    try:
        with suppress(EOFError):
            ConsoleApp(
                console, board, lambda: _ways_into_running(board.game, "--lan" in board.flags, address, public)
            ).run()
        return board.is_ours
    finally:
        board.stop()


def on_this_network() -> tuple[str, ...]:
    from staff_server.addresses import lan_addresses

    if not lan_addresses():
        raise Refusal("evenings.no_network")
    return ("--lan",)


def _trouble_with(console: BaseConsole[Any]) -> list[Text]:
    try:
        return console.farewell()[1:]
    except Refusal as refusal:
        return [refusal.text]


def _later_game(game: Path) -> list[Line]:
    """After a crash on the second evening, `staff run` alone opens the first."""
    others = games_beside(game) if game == Path(DEFAULT_GAME) else []
    if not others or others[0].stat().st_mtime <= game.stat().st_mtime:
        return []
    return [Line(Text("evenings.later_game", command=command_on(others[0], "run")), "warning")]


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
            return [*warning, *ways_in(running, running.is_shared)]
    return []
