"""An election's journal, kept in step with the posts that wait beside it in a paperless game."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import msgspec

from staff.core.text import Refusal
from staff.election.amend.carried_choices import stand_ins
from staff.election.paperless import posts as p
from staff.election.paperless.completion import completed, completed_on_paper
from staff.election.paperless.mail import Mail
from staff.election.paperless.posts import Post
from staff.election.paperless.state import Marks, Party
from staff.election.paperless.trades import lapsed
from staff.election.rules import guards
from staff.election.rules.entries import Entry, Join, OpenTerm, OpenVote, Setup
from staff.election.rules.state import Game
from staff.election.teams.entries import FormTeams, PlaceMember
from staff.election.teams.state import TeamGame, people_in, player_for
from staff.journal.history import History, Record
from staff.journal.ledger import Ledger, Seen, Written
from staff.journal.store import Store

_POSTS: msgspec.json.Decoder[Post] = msgspec.json.Decoder(Post)
# These are part of the play. Every other post is about who holds a seat.
_PLAYED = (p.Chose, p.TookFloor, p.Voted, p.Offered, p.OfferClosed, p.Decided, p.Answered)


def is_seating(body: str) -> bool:
    try:
        return not isinstance(_POSTS.decode(body), _PLAYED)
    except ValueError:
        return False


def _people(game: Game) -> list[object]:
    everyone = [*game.players.values(), *(game.members.values() if isinstance(game, TeamGame) else ())]
    return [
        (each.number, each.name, each.reading, each.presence, each.checked_in, player_for(each)) for each in everyone
    ]


def _has_other_people(before: Game, after: Game) -> bool:
    return before.players is not after.players or people_in(before) is not people_in(after)


class Seats(NamedTuple):
    """A name for each player and each member that, unlike their number, never passes to someone else after an undo."""

    players: dict[int, str]
    members: dict[int, str]

    def after(self, entry: Entry, record: Record[Entry], spares: Collection[int]) -> "Seats":
        match entry:
            case Setup():
                return Seats({each.number: str(each.number) for each in entry.players}, {})
            # A spare sheet has its code on it, for whoever is handed it.
            case Join(entrant) if entrant.number in spares:
                return Seats({**self.players, entrant.number: spare_seat(entrant.number)}, self.members)
            case Join(entrant):
                return Seats(
                    {**self.players, entrant.number: f"{entrant.number}@{record.at.isoformat()}"}, self.members
                )
            case FormTeams(members, ()):
                return Seats(self.players, {each.number: f"member {each.number}" for each in members})
            # Each person keeps the seat that they had, and with it their link.
            case FormTeams(members, teams):
                team_seats = {each.number: f"team {each.number}@{record.at.isoformat()}" for each in teams}
                return Seats(team_seats, {each.number: self.players[each.number] for each in members})
            case PlaceMember(member, is_new=True):
                return Seats(self.players, {**self.members, member: f"member {member}@{record.at.isoformat()}"})
        return self


def spare_seat(number: int) -> str:
    return f"spare {number}"


def _spares(history: History[Entry]) -> set[int]:
    setups = (entry for entry in history.record(1).entries if isinstance(entry, Setup))
    return {spare.player for setup in setups for spare in setup.spares}


def seats(history: History[Entry]) -> Seats:
    found, spares = Seats({}, {}), _spares(history)
    # An amendment may move a joining to an earlier row.
    joined = {entry: record for record in history.done for entry in record.entries if isinstance(entry, Join)}
    for row, entries in history.in_force().items():
        for entry in entries:
            found = found.after(entry, (isinstance(entry, Join) and joined.get(entry)) or history.record(row), spares)
    return found


def _marks(history: History[Entry], seated: Seats) -> Marks:
    openings = (
        (row, entry) for row, entries in history.in_force().items() for entry in entries if isinstance(entry, OpenTerm)
    )
    for row, opening in list(openings)[-1:]:
        votes = (each.at.isoformat() for each in history.records[row - 1 :] if OpenVote(opening.term) in each.entries)
        return Marks(*seated, history.record(row).at.isoformat(), tuple(votes))
    return Marks(*seated)


def _heirs(history: History[Entry], written: Written[Game, Entry]) -> dict[int, int]:
    """Who has taken whose place on the open term's stage, by an amendment or the undoing of one."""
    source = history.record(written.record.target or written.record.id)
    before, after = written.before.open_term, written.after.open_term
    if source.kind == "amend" and before and after and before.number == after.number:
        return stand_ins(before.candidates, after.candidates)
    return {}


class ElectionLedger(Ledger[Game, Entry]):
    # As of the latest reading. None for a game on paper.
    party: Party | None

    def _forget(self) -> None:
        super()._forget()
        self.party, self._mail, self._latest_post = None, Mail(), list[str]()
        self._seats, self._seats_revision = Seats({}, {}), 0

    @property
    def seats(self) -> Seats:
        """As of the latest reading. Only a correction needs the whole history gone through again."""
        new = self.history.records[self._seats_revision :]
        if not self._seats_revision or any(record.kind != "entry" for record in new):
            self._seats = seats(self.history)
        else:
            for record in new:
                for entry in record.entries:
                    self._seats = self._seats.after(entry, record, _spares(self.history))
        self._seats_revision = self.history.revision
        return self._seats

    def catch_up(self, file: Store) -> Game:
        game = super().catch_up(file)
        if game.paperless:
            self._follow(file, game)
        return game

    def _follow(self, file: Store, game: Game) -> Party:
        bodies = file.posts_from(max(1, len(self._mail.posts)))
        if bodies[: len(self._latest_post)] == self._latest_post:
            del bodies[: len(self._latest_post)]
        else:
            # A backup has been put in the file's place.
            self.party, self._mail, self._latest_post, bodies = None, Mail(), [], file.posts_from(1)
        try:
            for post in [_POSTS.decode(body) for body in bodies]:
                self._mail.add(post)
        except ValueError:
            raise Refusal("journal.unreadable", path=self.path) from None
        self._latest_post = bodies[-1:] or self._latest_post
        if self.party is None or self.party.game is not game:
            self.party = Party(game, _marks(self.history, self.seats) if game.terms else Marks(*self.seats), self._mail)
        return self.party

    def in_full(self, entries: Sequence[Entry]) -> Sequence[Entry]:
        """All that would be recorded for these entries, as of the latest reading."""
        assert self._state, "the game has been read"
        return completed(self.party, entries) if self.party else completed_on_paper(self._state, entries)

    def enter_in(self, file: Store, state: Game, entries: Sequence[Entry]) -> Written[Game, Entry]:
        return super().enter_in(file, state, self.in_full(entries))

    def _append(self, file: Store, before: Game, record: Record[Entry]) -> Written[Game, Entry]:
        written = super()._append(file, before, record)
        if _has_other_people(before, written.after) and _people(before) != _people(written.after):
            file.note_reseating()
        if written.after.paperless:
            party = self._follow(file, written.after)
            self.post(file, [*lapsed(party), *party.ballots_passed_on(_heirs(self.history, written))])
        return written

    def post(self, file: Store, posts: Sequence[Post]) -> None:
        """In a transaction that has read the file. If it then fails, the next reading finds the posts gone."""
        if posts:
            bodies = [msgspec.json.encode(post).decode() for post in posts]
            file.append_posts(bodies)
            if not all(isinstance(post, _PLAYED) for post in posts):
                file.note_reseating(any(map(self._shuts_out, posts)))
            for post in posts:
                self._mail.add(post)
            self._latest_post = bodies[-1:]

    def _shuts_out(self, post: Post) -> bool:
        is_taken_over = isinstance(post, p.Arrived) and post.seat in self._mail.seat_of_phone.values()
        return is_taken_over or isinstance(post, p.Released)

    @contextmanager
    def writing(self, seen: Seen | None = None, any_game: bool = False) -> Iterator["Writing"]:
        with self.transaction(seen) as (file, game):
            if not any_game:
                guards.paperless(game)
            yield Writing(self, file)


class Writing:
    """One transaction for any number of entries and posts. On paper, only its `file` serves."""

    def __init__(self, ledger: ElectionLedger, file: Store) -> None:
        self._ledger, self.file = ledger, file

    @property
    def party(self) -> Party:
        if self._ledger.party is None:
            raise Refusal("party.on_paper")
        return self._ledger.party

    def enter(self, entries: Sequence[Entry]) -> Written[Game, Entry]:
        return self._ledger.enter_in(self.file, self.party.game, entries)

    def post(self, *posts: Post) -> None:
        self._ledger.post(self.file, posts)
