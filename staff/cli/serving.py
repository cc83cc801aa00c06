"""Starting the server, and telling staff how to reach the pages."""

import gc
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from staff.cli.options import ServerFlags, port_number
from staff.cli.session import AnySession
from staff.core.text import Refusal, Text
from staff.journal.codes import printed, with_room
from staff.journal.seat_backups import gathered
from staff.web.launcher import DEFAULT_PORT, BoardLauncher, Served, note_address
from staff.web.public_url import public_origin

_YOUNG_OBJECTS = 2_000


def stop_cleanly_on_terminate() -> None:
    """So that `finally` blocks run, and stop a server that this process started."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))


def _stop_cleanly_on_hang_up() -> None:
    """So that closing the window leaves time for the last backup. Under nohup the server stays up."""

    def stop(number: int, _: object) -> None:
        # The shell and the terminal each send one.
        signal.signal(number, signal.SIG_IGN)
        sys.exit(0)

    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, stop)


def settle_in() -> None:
    stop_cleanly_on_terminate()
    # Otherwise a full collection walks every imported module, and holds up one step by tens of milliseconds.
    gc.freeze()
    # A command collects seldom and long, which here would be a pause that someone is waiting through.
    gc.set_threshold(_YOUNG_OBJECTS)


def ways_in(server: Served, on_lan: bool) -> list[Text]:
    from staff_server.addresses import lan_addresses

    place, lines = urlsplit(server.address), []
    if server.public_url:
        url = server.with_code(f"{server.public_url}/")
        lines.append(Text("serve.public_at", url=url, target=f"http://127.0.0.1:{place.port}"))
    if on_lan:
        found = [each for each in lan_addresses() if each.ip != place.hostname]
        others = [Text("serve.other", address=each.ip, adapter=each.adapter) for each in found]
        lines.append(Text("serve.phones_at", url=server.with_code(f"{server.address}/")))
        lines += [Text("serve.others", others=others)] if others else []
        lines.append(Text("serve.wifi_advice", port=place.port))
    if lines and server.room_code:
        lines.append(Text("serve.room_code", code=printed(server.room_code)))
    return lines


def check_reachable(flags: ServerFlags) -> tuple[str | None, str | None]:
    """The address on the local network and the public one, if the flags ask for them."""
    from staff_server.addresses import choose_address, lan_addresses

    public = public_origin(flags.public_url)
    return choose_address(lan_addresses(), flags.address) if flags.lan or flags.address else None, public


def run_server(session: AnySession, flags: ServerFlags, show_links: Callable[[Served], None] | None = None) -> None:
    from staff_server.listener import listen_with

    session.game_file.read()
    wanted, (shared, public) = port_number(flags.port), check_reachable(flags)
    feed = session.games.named(session.game_file.rules.name).feed(session.game_file)
    server = listen_with(feed, DEFAULT_PORT if wanted is None else wanted, shared, public)
    here = Served(f"http://{shared or '127.0.0.1'}:{server.port}", public, feed.room_code)
    session.show([Text("serve.board_at", url=here.on_the_laptop)])
    session.show(ways_in(here, shared is not None))
    try:
        note_address(session.path, here.address, public)
        links = feed.staff_links()
        if show_links:
            show_links(here)
        # Output that is not a terminal may be a log, which must not hold the secrets.
        elif session.terminal.can_ask:
            for page, path in links.items():
                show_link(session, page, here, path)
        elif links:
            session.show([feed.see_links])
    except Refusal as refusal:
        session.show([Text("serve.no_desk", why=refusal.text)], "warning")
    session.show([Text("serve.stop")])
    settle_in()
    _stop_cleanly_on_hang_up()
    with gathered(session.path):
        server.serve_forever()


def show_link(session: AnySession, page: str, server: Served | None, path: str) -> None:
    if server is None:
        session.show([Text(f"serve.{page}_path", path=path)])
        return
    url = server.for_links + path
    session.show([Text(f"serve.{page}_at", url=url)])
    if not (server.public_url or server.is_shared):
        session.show([Text("serve.desk_needs_lan")])
    else:
        from staff.formats.qr import terminal_qr  # qrcode is slow to import

        session.terminal.write(terminal_qr(url), "qr")


def show_room(session: AnySession, server: Served | None, path: str, code: str, is_new: bool) -> None:
    session.show([Text("serve.room_code", code=printed(code)), *[Text("serve.room_renewed")] * is_new])
    show_link(session, "room", server, with_room(path, code))


@contextmanager
def on_the_board(session: AnySession, game: Path, port: int | None, browser: bool) -> Iterator[None]:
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
