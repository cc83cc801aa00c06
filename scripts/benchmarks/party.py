"""A paperless game with 300 phones, alone and as teams: the ballots, the count, and what they cost the server."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from scripts.benchmarks.crowd import Post, Seat, wait, wait_until
from scripts.benchmarks.servers import TIMES_THE_BARE_SERVER, Bare, Ours
from scripts.benchmarks.timing import Figure, ms, p99, ratio
from staff.election.bots.seated import SeatedBots
from staff.election.phones.links import host_path
from staff.election.questions import entries_for
from staff.election.rules import entries as e
from staff.election.rules import wants
from staff.journal.question_ids import QuestionIds
from tests.support import party, teams
from tests.support.phones import key_of
from tests.support.processes import Staff

_VOTERS, _FEW_VOTERS, _CANDIDATES = 300, 30, 5
_TEAMS, _MEMBERS = 30, 10
_SECONDS_TO_VOTE = 5
# Together they are a whole game in the small room.
_TERMS_BEFORE, _TERMS = 4, 10
# Lets a server finish with one step before the next is timed.
_PAUSE = 0.7
_MOST_MEGABYTES = 200
# For as long as this a phone plays the count, and shows no figure.
_SECONDS_OF_THE_COUNT = 3


def _play_to_the_vote(staff: Staff) -> None:
    """From this process, as commands would. Everyone pledges and chooses as a bot does."""
    while game := staff.game:
        question, bots = next(iter(staff.game_file.questions(game))), SeatedBots(game)
        values = [option.value for option in question.options]
        match question.want:
            case wants.WantOpenVote():
                return
            case wants.WantPledges():
                answer = bots.pledge(question.player)
            case wants.WantOrder() | wants.WantOption():
                answer = bots.as_winner(question.want)
            case _:
                answer = values if question.kind == "janken" else values[:1]
        staff.record(*entries_for(game, question.want, answer, True))


def _scatter(taps: Sequence[Callable[[], Post]], moments: Sequence[float]) -> list[Post]:
    start, posts = time.perf_counter(), []
    for tap, moment in zip(taps, moments, strict=True):
        wait(start + moment - time.perf_counter())
        posts.append(tap())
    return posts


class _Room:
    """Our server, with every player's phone, the board and the host's page on it."""

    def __init__(self, folder: Path, voters: int, stack: ExitStack, in_teams: bool = False) -> None:
        folder.mkdir()
        self.staff, self._chance = Staff(folder), random.Random(voters)
        if in_teams:
            paths = teams.started(self.staff, voters + _CANDIDATES, _MEMBERS, deck="standard")
            players = {key_of(paths[each.name]): each.team for each in self.staff.game.members.values()}
        else:
            paths = party.started(self.staff, voters + _CANDIDATES, deck="standard")
            players = {key_of(path): player for player, path in paths.items()}
        self._keys = {player: [key for key in players if players[key] == player] for player in players.values()}
        self.seconds_to_vote = _SECONDS_TO_VOTE * min(1, len(players) / _VOTERS)
        # The figures are the dearest part of a page.
        self.staff("board", "advice", "on")
        self._host_key = key_of(host_path(self.staff.game_file))
        for _ in range(min(_TERMS_BEFORE, self.staff.game.term_total - _TERMS)):
            _play_to_the_vote(self.staff)
            self.staff.record(e.OpenVote(self.staff.game.term_number))
            party.cast(self.staff, self._choices())
            self.staff.record(e.CloseVote(self.staff.game.term_number))
        self.server = stack.enter_context(closing(Ours(self.staff)))
        staff_seats = [Seat(), Seat("/mc", self._host_key), Seat("/host", self._host_key)]
        self.crowd = self.server.admit([*(Seat("/me", key) for key in players), *staff_seats])
        self.phones = dict(zip(players, self.crowd.pages, strict=False))
        self.moments: list[float] = []
        self.acknowledgements: list[float] = []
        self.last_figure = 0.0
        self.lost, self.processor_seconds, self._ballots = 0, 0.0, dict[int, int]()

    def _choices(self) -> dict[int, int]:
        game = self.staff.game
        voters = self._chance.sample(sorted(game.voters(game.terms[-1])), len(game.voters(game.terms[-1])))
        return {voter: self._chance.choice(game.terms[-1].candidates) for voter in voters}

    def _tap(self, voter: int) -> Callable[[], Post]:
        key = self._chance.choice(self._keys[voter])
        [id] = [each["id"] for each in self.phones[key].state["play"]["questions"] if each["kind"] == "ballot"]
        body = {"question": id, "answer": [self._ballots[voter]]}
        return partial(Post, self.server.port, "/api/answer", body, key)

    def _host_taps(self, kind: str) -> Post:
        self.staff.game_file.read()
        [id] = [id for id, each in QuestionIds(self.staff.game_file).open().items() if each.kind == kind]
        return Post(self.server.port, "/api/answer", {"question": id, "answer": []}, self._host_key)

    def vote(self) -> None:
        """Ballots come at the same pace in a room of any size."""
        _play_to_the_vote(self.staff)
        self._host_taps("open_vote").seconds()
        for phone in self.phones.values():
            wait_until(lambda phone=phone: phone.state["play"]["voting"], "the vote to open")
        wait(_PAUSE)
        self._ballots = self._choices()
        self.moments = sorted(self._chance.uniform(0, self.seconds_to_vote) for _ in self._ballots)
        taps, before = [self._tap(voter) for voter in self._ballots], self.server.processor_seconds()
        posts = _scatter(taps, self.moments)
        self.acknowledgements += [post.seconds() for post in posts]
        wait(_PAUSE)
        self.processor_seconds += self.server.processor_seconds() - before
        stored = self.staff.game_file.read_party()
        for (voter, candidate), post in zip(self._ballots.items(), posts, strict=True):
            shown = {self.phones[key].state["play"]["vote"]["candidate"] for key in self._keys[voter]}
            self.lost += not (post.is_accepted() and {stored.ballot_of(voter)} == shown == {candidate})

    def count(self) -> list[float]:
        """From the host's tap to each page."""
        tap = self._host_taps("close_vote")
        self.crowd.delays(tap.sent_at)
        delays = [phone.heard_at - tap.sent_at for phone in self.phones.values()]
        if not tap.is_accepted() or any(phone.state["play"]["voting"] for phone in self.phones.values()):
            raise RuntimeError("what the phones were sent was not the count")
        if self.staff.game.terms[-1].ballots != self._ballots:
            raise RuntimeError("the count is not that of the ballots")
        wait(_SECONDS_OF_THE_COUNT + _PAUSE)
        self.last_figure = max(self.last_figure, *(phone.heard_at - tap.sent_at for phone in self.phones.values()))
        return delays

    @property
    def cost_of_a_ballot(self) -> float:
        return self.processor_seconds / len(self.acknowledgements)


def measure(folder: Path) -> Iterator[Figure]:
    with ExitStack() as stack:
        room, small = (_Room(folder / str(voters), voters, stack) for voters in (_VOTERS, _FEW_VOTERS))
        yield from _against_the_bare_server(folder / "bare.db", f"{_VOTERS} phones", room, small)
    what = f"Processor time for a ballot, {_VOTERS} voters against {_FEW_VOTERS}"
    yield ratio(what, room.cost_of_a_ballot, small.cost_of_a_ballot, 2)


def measure_teams(folder: Path) -> Iterator[Figure]:
    with ExitStack() as stack:
        room = _Room(folder / "teams", _TEAMS - _CANDIDATES, stack, in_teams=True)
        yield from _against_the_bare_server(folder / "bare.db", f"{_TEAMS * _MEMBERS} phones as {_TEAMS} teams", room)


def _against_the_bare_server(database: Path, who: str, room: _Room, *others: _Room) -> Iterator[Figure]:
    """The `others` take turns with those two."""
    with closing(Bare(database)) as bare:
        crowd = bare.admit([Seat()] * len(room.phones))
        commit = partial(Post, bare.port, "/commit", {"question": "x" * 21, "answer": [1]})
        commits, counts, broadcasts = list[float](), list[float](), list[float]()
        bare_lost, memory = 0, (0.0, 0.0)
        for _ in range(_TERMS):
            room.vote()
            counts += room.count()
            posts = _scatter([commit] * len(room.moments), room.moments)
            commits += [post.seconds() for post in posts]
            bare_lost += sum(not post.is_accepted() for post in posts)
            Post(bare.port, "/prepare", next(iter(room.phones.values())).state).seconds()
            wait(_PAUSE)
            broadcasts += crowd.delays(Post(bare.port, "/commit-and-broadcast", {}).sent_at)
            memory = max(memory, (room.server.megabytes(), bare.megabytes()))
            for other in others:
                other.vote()
                other.count()
    what = f"Ballots lost, of {len(commits):,} from {who} in {room.seconds_to_vote:.1g} s a term"
    yield Figure(what, str(room.lost), str(bare_lost), "none", not any(each.lost for each in (room, *others)))
    what = "Tap to acknowledgement of those, p99, against a bare commit"
    yield ratio(what, p99(room.acknowledgements), p99(commits), TIMES_THE_BARE_SERVER)
    what = "Closing the vote to the count on every phone, p99, against a bare commit and broadcast"
    yield ratio(what, p99(counts), p99(broadcasts), TIMES_THE_BARE_SERVER)
    what, target = "And to the last phone's figures for the term, at most", f"under {_SECONDS_OF_THE_COUNT} s"
    yield Figure(what, ms(room.last_figure), "", target, room.last_figure < _SECONDS_OF_THE_COUNT)
    what, sizes = "The server's memory with those phones", (f"{size:.0f} MB" for size in memory)
    yield Figure(what, *sizes, f"under {_MOST_MEGABYTES} MB", memory[0] < _MOST_MEGABYTES)
