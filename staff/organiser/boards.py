"""The games' own servers, each a process with a port of its own."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypedDict
from urllib.parse import urlsplit

import psutil

from staff.core.text import Refusal
from staff.election.game_file import ElectionFile
from staff.election.phones.links import host_path
from staff.formats.qr import page_qr
from staff.journal.codes import printed
from staff.journal.game_file import GameFile
from staff.journal.seat_backups import back_up_if_behind
from staff.tabletop.links import host_path as tablet_path
from staff.web.launcher import (
    BoardLauncher,
    Served,
    check_port_free,
    free_port,
    last_address,
    served,
    served_at,
    server_process,
)
from staff_server.addresses import Address, choose_address, lan_addresses

# In place of an address: nothing else can reach the game.
THIS_LAPTOP = "127.0.0.1"
_SECONDS_TO_STOP = 10


class Code(TypedDict):
    url: str
    squares: list[str]


class WaysIn(TypedDict):
    address: str | None
    # These three are for this laptop.
    board: str
    host: str
    solo: str
    # These are None unless a phone can reach the game.
    host_code: Code | None
    room_address: str | None
    room_code: str | None


class _Started(NamedTuple):
    board: BoardLauncher
    where: Served


def code_for(url: str) -> Code:
    return {"url": url, "squares": page_qr(url)}


def ways_in(game_file: GameFile[Any, Any], server: Served) -> WaysIn:
    host = host_path(game_file) if isinstance(game_file, ElectionFile) else tablet_path(game_file.path)
    here, is_reachable = f"http://{THIS_LAPTOP}:{server.port}", bool(server.is_shared or server.public_url)
    return {
        "address": urlsplit(server.address).hostname,
        "board": server.on_the_laptop,
        "host": here + host,
        "solo": here + host.replace("/host", "/solo", 1),
        "host_code": code_for(server.for_links + host) if is_reachable else None,
        "room_address": server.for_links if is_reachable else None,
        "room_code": printed(server.room_code) if is_reachable and server.room_code else None,
    }


class Boards:
    def __init__(self, preferred: str | None) -> None:
        self._preferred = preferred
        # Held until a server is up, so that two are never given one port.
        self.lock = threading.RLock()
        self._started: dict[Path, _Started] = {}

    def addresses(self) -> list[Address]:
        """Where phones might find this laptop, the likeliest first."""
        found = lan_addresses()
        if self._preferred and self._preferred not in [each.ip for each in found]:
            found.append(Address(self._preferred, ""))
        return sorted(found, key=lambda each: each.ip != self._preferred)

    def running(self, game: Path) -> Served | None:
        """Whoever started it. One of ours is not asked, since a full room may make it slow to answer."""
        with suppress(Refusal):
            if (started := self._started.get(game)) and started.board.is_up:
                return served_at(game, started.where.address)
            # Windows takes a second to refuse a connection.
            if (process := server_process(game)) and psutil.pid_exists(process):
                return served(game)
        return None

    def checked(self, address: str | None) -> str:
        return str(choose_address(self.addresses(), address))

    def start(self, game: Path, address: str | None, reached_at: str | None = None) -> None:
        """It comes back where it last was, since phones and printed codes lead there, unless a check knows better."""
        with self.lock:
            last = urlsplit(last_address(game) or "")
            if self.running(game) and address in (None, last.hostname):
                return
            known = [each.ip for each in self.addresses()]
            usual = next((each for each in (reached_at, last.hostname, *known) if each in known), THIS_LAPTOP)
            address = self.checked(address or usual)
            self.stop(game)
            self._launch(game, address, _free(last.port))

    def _launch(self, game: Path, address: str, port: int) -> None:
        board = BoardLauncher(game, port, [] if address == THIS_LAPTOP else ["--address", address], browser=False)
        self._started[game] = _Started(board, Served(f"http://{address}:{port}"))
        try:
            board.open_and_wait()
        except Refusal:
            del self._started[game]
            # Another program may have taken the port while the server was starting.
            if (other := _free(port)) == port:
                raise
            self._launch(game, address, other)

    @contextmanager
    def paused(self, game: Path) -> Iterator[None]:
        """While the file is replaced by one that does not know where today's server is. Nor does a damaged one."""
        with self.lock:
            server = self._started[game].where if game in self._started else self.running(game)
            self.stop(game)
            try:
                yield
            finally:
                # If it cannot start, the page shows it as stopped.
                with suppress(Refusal):
                    if server:
                        self._launch(game, urlsplit(server.address).hostname or THIS_LAPTOP, _free(server.port))

    def stop(self, game: Path) -> None:
        with self.lock:
            if started := self._started.pop(game, None):
                started.board.stop()
            if server := self.running(game):
                _stop_left_over(game, server)

    def close(self) -> None:
        """Those that this process started end with it."""
        with self.lock:
            while self._started:
                with suppress(Refusal):
                    self._started.popitem()[1].board.stop()


def _free(last: int | None) -> int:
    if last:
        with suppress(Refusal):
            check_port_free(last)
            return last
    return free_port()


def _stop_left_over(game: Path, server: Served) -> None:
    """One that outlived an earlier page. The number in the file may by now be another program's, so it is checked."""
    with suppress(psutil.Error):
        process = psutil.Process(server_process(game))
        if {f"--game={game}", "serve", f"--port={server.port}"} <= set(process.cmdline()):
            process.terminate()
            process.wait(_SECONDS_TO_STOP)
            back_up_if_behind(game)
    if served(game):
        raise Refusal("organiser.started_elsewhere")
