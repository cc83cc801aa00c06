"""The server of a paper game with 200 clients: delay, memory, idling and reconnections."""

import random
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from scripts.benchmarks.crowd import Page, Seat, wait
from scripts.benchmarks.servers import TIMES_THE_BARE_SERVER, Bare, Ours
from scripts.benchmarks.timing import Figure, enter_each, new_staff, p99, ratio
from staff.election.phones.links import player_passes
from staff.election.rules import entries as e
from tests.support.processes import Staff
from tests.support.scribe import an_evening

_CLIENTS = 200
_RECONNECTIONS = 1_000
# Three rounds of the bare server's pings.
_IDLE_SECONDS = 75
_SECONDS_TO_GIVE_UP = 26
_PAUSE = 3
# Figures follow a pledge or a count, and must not be taken for the next entry's arrival.
_SECONDS_FOR_FIGURES = 0.4
_MOST_MEGABYTES = 150


def measure(folder: Path) -> Iterator[Figure]:
    for players, phones in ((40, 0), (100, 100)):
        staff = new_staff(folder / str(players), players)
        entries = an_evening(staff.game, seed=1)
        # The last eight terms.
        first, *_ = [place for place, entry in enumerate(entries) if isinstance(entry, e.OpenTerm)][-8:]
        last = max(place for place, entry in enumerate(entries) if isinstance(entry, e.Enact))
        enter_each(staff, entries[:first])
        seats = [Seat("/me", each.key) for each in player_passes(staff.game_file).values()][:phones]
        with closing(Ours(staff)) as server, closing(Bare(staff.folder / "bare.db")) as bare:
            yield _delay(staff, entries[first : last + 1], server, bare, seats)
            if phones:
                yield from _at_rest(server, bare)
                yield _reconnecting(server, seats)


def _delay(staff: Staff, entries: list[e.Entry], server: Ours, bare: Bare, phones: list[Seat]) -> Figure:
    boards = _CLIENTS - len(phones)
    crowd, bare_crowd = server.admit([*phones, *[Seat()] * boards]), bare.admit([Seat()] * _CLIENTS)
    delays, bare_delays = list[float](), list[float]()
    for entry in entries:
        # A count comes to servers that have gone idle.
        pause = random.uniform(0.1, 0.2) + _PAUSE * isinstance(entry, e.Count)
        wait(pause)
        enter_each(staff, [entry])
        committed = time.perf_counter()
        # These may change nothing on a player's page, which is then not sent them.
        is_minor = isinstance(entry, e.PickOrder | e.PickOption | e.JudgeContradiction)
        delays += crowd.delays(committed, len(phones) * is_minor)
        state = crowd.pages[-1].state
        wait(pause + _SECONDS_FOR_FIGURES * bool(phones))
        bare_delays += bare_crowd.delays(bare.broadcast(state))
    who = f"{_CLIENTS} clients" + (f" ({len(phones)} on their own pages)" if phones else "")
    what = f"Commit to arrival at {who}, {len(staff.game.players)} players, p99, against a bare broadcast"
    return ratio(what, p99(delays), p99(bare_delays), TIMES_THE_BARE_SERVER)


def _at_rest(server: Ours, bare: Bare) -> Iterator[Figure]:
    sizes = [each.megabytes() for each in (server, bare)]
    what, target = "The server's memory after that", f"under {_MOST_MEGABYTES} MB"
    yield Figure(what, *(f"{size:.0f} MB" for size in sizes), target, sizes[0] < _MOST_MEGABYTES)
    wait(_PAUSE)
    before = [each.processor_seconds() for each in (server, bare)]
    wait(_IDLE_SECONDS)
    used = [each.processor_seconds() - earlier for each, earlier in zip((server, bare), before, strict=True)]
    yield ratio(f"Its processor time in {_IDLE_SECONDS} idle seconds with those clients", *used, TIMES_THE_BARE_SERVER)


def _reconnecting(server: Ours, seats: list[Seat]) -> Figure:
    def after(reconnections: int) -> tuple[float, int]:
        for turn in range(reconnections):
            Page(server.port, seats[turn % len(seats)] if turn % 2 else Seat()).drop()
        wait(_SECONDS_TO_GIVE_UP)
        return server.megabytes(), server.process.num_fds()

    # The first thousand let the allocator's pools reach their size.
    (memory, files), (later, later_files) = after(_RECONNECTIONS), after(_RECONNECTIONS)
    return Figure(
        f"After {_RECONNECTIONS:,} more reconnections, against before them",
        f"{later:.0f} MB, {later_files} open files",
        f"{memory:.0f} MB, {files} open files",
        "within 5%",
        later <= memory * 1.05 and later_files <= files * 1.05,
    )
