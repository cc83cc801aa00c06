"""A whole room scans the code: each phone loads the way in, joins, and loads its own page."""

import asyncio
import gzip
import json
import random
import re
import secrets
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, TypeVar

from wsproto import ConnectionType, WSConnection
from wsproto.events import AcceptConnection, Request, TextMessage

from scripts.benchmarks.crowd import PATIENCE_SECONDS, Seat
from scripts.benchmarks.servers import Bare, Ours
from scripts.benchmarks.timing import Figure, p99, ratio
from staff.election.phones.links import host_path
from staff.journal.codes import room_code, with_room
from staff_server.whole_page import GIVEN
from tests.support import party
from tests.support.phones import key_of
from tests.support.processes import Staff

T = TypeVar("T")
_PHONES, _SECONDS, _ROOMS = 100, 10, 3
_AT_ONCE = 2**17


class _Phone:
    """It asks for what a browser would, a connection for each request, and keeps what a browser would keep."""

    def __init__(self, port: int) -> None:
        self._port, self._kept, self.received = port, set[str](), 0
        self._listening: list[asyncio.Task[None]] = []

    async def ask(self, path: str, body: object = None) -> bytes:
        content = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self._port}\r\n"
            f"Accept-Encoding: gzip\r\nContent-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        with closing(writer):
            writer.write(head.encode() + content)
            headers = (await reader.readuntil(b"\r\n\r\n")).decode()
            length = re.search(r"Content-Length: (\d+)", headers)
            if not (length and headers.startswith("HTTP/1.1 200")):
                raise ConnectionError(headers.partition("\r")[0])
            answer = await reader.readexactly(int(length[1]))
        self.received += len(answer)
        return answer

    async def load(self, path: str) -> str:
        html = gzip.decompress(await self.ask(path)).decode()
        files = set(re.findall(r'<(?:link|script|img)\b[^>]* (?:href|src)="(?!data:)([^"]+)"', html)) - self._kept
        self._kept |= files
        await asyncio.gather(*map(self.ask, files))
        return html

    async def listen(self, seat: Seat) -> None:
        """Returns with the first state, and goes on taking the rest."""
        first = asyncio.Event()
        self._listening.append(asyncio.create_task(self._take_states(seat, first)))
        await first.wait()

    async def _take_states(self, seat: Seat, first: asyncio.Event) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        client = WSConnection(ConnectionType.CLIENT)
        with closing(writer):
            writer.write(client.send(Request(f"127.0.0.1:{self._port}", "/socket.io/?EIO=4&transport=websocket")))
            while not first.is_set() and (data := await reader.read(_AT_ONCE)):
                self.received += len(data)
                client.receive_data(data)
                for event in client.events():
                    if isinstance(event, AcceptConnection):
                        hello = f"40{seat.namespace},{json.dumps({'key': seat.key})}"
                        writer.write(client.send(TextMessage(hello)))
                    elif isinstance(event, TextMessage) and '["state"' in event.data[:40]:
                        first.set()
            # The room has arrived before the server's first ping is due.
            while await reader.read(_AT_ONCE):
                pass


class _Arrival(NamedTuple):
    # The seconds until the seat was given, and until the phone's own page had its first state.
    seated: float
    shown: float
    phone: _Phone
    # What it had received when it was seated.
    received: int


async def _join(port: int, code: str, number: int) -> _Arrival:
    phone, started = _Phone(port), time.perf_counter()
    if GIVEN + "{" not in await phone.load(with_room("/join", code)):
        await phone.ask(with_room("/api/join", code))
    who = {"id": secrets.token_hex(), "name": f"Guest {number}", "check": True}
    path = json.loads(await phone.ask(with_room("/api/join", code), who))["path"]
    seated, received = time.perf_counter() - started, phone.received
    await phone.load(path)
    await phone.listen(Seat("/me", key_of(path)))
    return _Arrival(seated, time.perf_counter() - started, phone, received)


async def _fetch_and_commit(port: int, size: int) -> float:
    phone, started = _Phone(port), time.perf_counter()
    await phone.ask(f"/file/{size}")
    await phone.ask("/commit", {"id": secrets.token_hex(), "name": "Guest 100"})
    return time.perf_counter() - started


async def _scatter(arrive: Callable[[int], Awaitable[T]], moments: Sequence[float]) -> list[T]:
    """Those who did not fail."""

    async def one(number: int) -> T | None:
        await asyncio.sleep(moments[number])
        try:
            return await asyncio.wait_for(arrive(number), PATIENCE_SECONDS)
        except (OSError, EOFError):
            return None

    return [each for each in await asyncio.gather(*map(one, range(len(moments)))) if each is not None]


async def _fill_a_room(staff: Staff, moments: Sequence[float]) -> list[_Arrival]:
    """The board and the host's page are watching. As if behind a proxy, so that even loopback needs the room code."""
    key, code = key_of(host_path(staff.game_file)), room_code(staff.path)
    with closing(Ours(staff, "--public-url", "https://vote.localhost")) as server:
        laptop = _Phone(server.port)
        for seat in (Seat("/", key), Seat("/mc", key), Seat("/host", key)):
            await laptop.listen(seat)
        return await _scatter(lambda number: _join(server.port, code, number), moments)


def _bare_times(bare: Bare, size: int, moments: Sequence[float]) -> list[float]:
    return asyncio.run(_scatter(lambda _: _fetch_and_commit(bare.port, size), moments))


def measure(folder: Path) -> Iterator[Figure]:
    arrivals, bare_seated, bare_shown, failed = list[_Arrival](), list[float](), list[float](), 0
    with closing(Bare(folder / "bare.db")) as bare:
        for room in range(_ROOMS):
            (folder / str(room)).mkdir()
            staff, chance = Staff(folder / str(room)), random.Random(room)
            party.create(staff, deck="standard")
            moments = [chance.uniform(0, _SECONDS) for _ in range(_PHONES)]
            arrived = asyncio.run(_fill_a_room(staff, moments))
            failed += _PHONES - min(len(arrived), len(staff.game.players))
            arrivals += arrived
            bare_seated += _bare_times(bare, arrived[0].received, moments)
            bare_shown += _bare_times(bare, arrived[0].phone.received, moments)
    what = f"Phones that failed to join, of {_PHONES} in {_SECONDS} s, in {_ROOMS} rooms"
    yield Figure(what, str(failed), str(_PHONES * _ROOMS - len(bare_shown)), "none", failed == 0)
    what = "From scanning to a seat, p99, against the same bytes as one file and a bare commit"
    yield ratio(what, p99([each.seated for each in arrivals]), p99(bare_seated), 2)
    what = "From scanning to the phone's own page, p99, against the same bytes as one file and a bare commit"
    yield ratio(what, p99([each.shown for each in arrivals]), p99(bare_shown), 2)._replace(target="", met=True)
