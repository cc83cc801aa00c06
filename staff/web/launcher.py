"""Starting the board's server, in a process of its own, and a browser on it."""

import http.client
import json
import os
import socket
import subprocess
import sys
import threading
import time
import webbrowser
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from staff.core.text import Refusal, Text
from staff.journal import store
from staff.journal.codes import ROOM_CODE_SETTING, with_room
from staff.journal.seat_backups import back_up_if_behind

DEFAULT_PORT = 8765
PORTS_TRIED = range(DEFAULT_PORT, DEFAULT_PORT + 20)
_ADDRESS_SETTING, _PROCESS_SETTING = "board_address", "board_process"
_PUBLIC_SETTING = "board_public_url"


class BoardLauncher:
    def __init__(self, game: Path, port: int | None = None, flags: Sequence[str] = (), browser: bool = True) -> None:
        self.game, self.wanted_port, self.flags, self.browser = game, port, flags, browser
        self.port: int | None = None
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def status(self) -> Text:
        return Text("serve.on", port=self.port) if self.port else Text("serve.off")

    @property
    def is_up(self) -> bool:
        """Whether a server that this started has answered, and has not ended since."""
        process = self._process
        return bool(self.port and process and process.poll() is None)

    def find(self) -> None:
        """Take note of a server that is already running, as one is after a console has crashed."""
        with suppress(Refusal):
            self.port = self._served_port()

    def _served_port(self) -> int | None:
        address = served_address(self.game)
        return urlsplit(address).port if address else None

    def left_running(self) -> list[Text]:
        """After `stop`: a word about a server that this process did not start."""
        self.find()
        if self.port is None:
            return []
        return [Text("serve.left_running", port=self.port, process=server_process(self.game))]

    def open(self) -> Text:
        """Start the server unless this game has one, as it does after a console has crashed. See `news`."""
        if shown := self._show():
            return shown
        if self._process is None:
            port = free_port() if self.wanted_port is None else self.wanted_port
            # Not a pipe: nobody reads it while the server runs, and a full one would stop whichever thread wrote to it.
            self._said = TemporaryFile()  # noqa: SIM115 (closed when the process has ended)
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "staff", f"--game={self.game}", "serve", f"--port={port}", *self.flags],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=self._said,
                env={**os.environ, "PYTHONIOENCODING": "utf-8"},
            )
        return Text("serve.starting")

    def news(self) -> Text | None:
        """That the server has come up, or stopped, since this was last asked."""
        if self._process is None:
            return None
        if self._process.poll() is not None:
            said = self.wait().strip().rpartition("\n")[2].removeprefix("staff: ")
            self.port = None
            return Text("serve.stopped", cause=said)
        with suppress(Refusal):
            return None if self.port else self._show()
        return None

    def open_and_wait(self) -> Text:
        told = self.open()
        while not self.port:
            time.sleep(0.05)
            told = self.news() or told
            if self._process is None:
                raise Refusal.of(told)
        return told

    def _show(self) -> Text | None:
        server = served(self.game)
        if server is None:
            self.port = None
            return None
        self.port, url = server.port, server.on_the_laptop
        if self.browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        return Text("serve.board_at", url=url)

    def wait(self) -> str:
        """Until the server has ended. Gives its complaints."""
        if self._process is None:
            return ""
        self._process.wait()
        self._process = None
        with self._said as said:
            said.seek(0)
            return said.read().decode(errors="replace")

    def stop(self) -> None:
        if self._process:
            self._process.terminate()
            self.wait()
            # Windows ends a process without letting it finish.
            back_up_if_behind(self.game)


def note_address(game: Path, address: str, public_url: str | None = None) -> None:
    with store.opened(game, write=True) as file:
        if public_url or file.setting(_PUBLIC_SETTING):
            file.set_setting(_PUBLIC_SETTING, public_url or "")
        file.set_setting(_ADDRESS_SETTING, address)
        file.set_setting(_PROCESS_SETTING, os.getpid())


def last_address(game: Path) -> str | None:
    """Where this game's server last said that it was."""
    with store.opened(game) as file:
        address: str | None = file.setting(_ADDRESS_SETTING)
    return address


def server_process(game: Path) -> int | None:
    with store.opened(game) as file:
        process: int | None = file.setting(_PROCESS_SETTING)
    return process


def ask_server(game: Path, path: str, key: str | None = None) -> dict[str, Any]:
    """The JSON from the port where this game's server last was. Empty if it is not there."""
    with store.opened(game) as file:
        game_id, address = file.setting("id"), file.setting(_ADDRESS_SETTING)
    if address:
        with (
            suppress(OSError, ValueError, LookupError, TypeError, http.client.HTTPException),
            closing(http.client.HTTPConnection("127.0.0.1", urlsplit(address).port, timeout=1)) as connection,
        ):
            connection.request("GET", path, headers={"Authorization": f"Bearer {key}"} if key else {})
            answer: dict[str, Any] = json.load(connection.getresponse())
            if answer["game"] == game_id:
                return answer
    return {}


def served_address(game: Path) -> str | None:
    """Where this game's server last said that it was, if it still answers on this machine."""
    # A refusal for want of the room code names the game too.
    return last_address(game) if ask_server(game, "/api/state") else None


class Served(NamedTuple):
    """Where a running server is: on this laptop or its network, and behind a tunnel or proxy if it has one."""

    address: str
    public_url: str | None = None
    room_code: str | None = None

    def with_code(self, address: str) -> str:
        return with_room(address, self.room_code) if self.room_code else address

    @property
    def on_the_laptop(self) -> str:
        """The projector's address. Behind a proxy, the laptop needs the code like anyone else."""
        here = f"http://127.0.0.1:{self.port}/"
        return self.with_code(here) if self.public_url else here

    @property
    def for_links(self) -> str:
        return self.public_url or self.address

    @property
    def port(self) -> int | None:
        return urlsplit(self.address).port

    @property
    def is_shared(self) -> bool:
        return not self.address.startswith("http://127.0.0.1:")


def served(game: Path) -> Served | None:
    address = served_address(game)
    return None if address is None else served_at(game, address)


def served_at(game: Path, address: str) -> Served:
    with store.opened(game) as file:
        return Served(address, file.setting(_PUBLIC_SETTING) or None, file.setting(ROOM_CODE_SETTING))


def check_port_free(port: int) -> None:
    """On all of the laptop's addresses. It does not listen, which would wake a firewall."""
    check_nobody_listens(port)
    try:
        with socket.socket() as probe:
            # As for the server itself. On Windows it would let a port that is in use be bound again.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
            probe.bind(("", port))
    except OSError:
        raise Refusal("serve.port_busy", port=port) from None


def check_nobody_listens(port: int) -> None:
    """Windows and macOS let a server on 127.0.0.1 share a port with one on every adapter, so binding is no test."""
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=0.2):
        raise Refusal("serve.port_busy", port=port)


def free_port() -> int:
    for port in PORTS_TRIED:
        with suppress(Refusal):
            check_port_free(port)
            return port
    raise Refusal("serve.port_busy", port=DEFAULT_PORT)
