"""The claims table of the game file. It is outside the journal: only accepting a claim writes to the game."""

import json
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import astuple, replace

from staff.core.colours import Colour
from staff.core.text import Refusal, Text
from staff.election.claims.review import WAITING, Claim, Counts, Review, Reviews, Source, review_all, waiting
from staff.election.game_file import ElectionFile
from staff.election.rules import guards
from staff.election.rules.entries import CountChips, Entry
from staff.election.rules.state import Game
from staff.election.views.narration import some_of
from staff.election.views.receipts import receipt
from staff.journal import store
from staff.journal.game_file import Receipt
from staff.journal.history import History
from staff.journal.ledger import Seen
from staff.journal.store import Store, to_json

_CREATE = """create table if not exists claims (
    seat text, source text, id text, chips text, made real, basis integer, arrived integer, rejected integer,
    primary key (seat, source)
)"""
# A resend, or a late copy of an earlier report, changes nothing.
_KEEP_THE_LATEST = """insert into claims values (?, ?, ?, ?, ?, ?, ?, ?) on conflict (seat, source) do update
    set (id, chips, made, basis, arrived, rejected) =
        (excluded.id, excluded.chips, excluded.made, excluded.basis, excluded.arrived, 0)
    where excluded.id != id and excluded.made > made"""


def add_claim(game_file: ElectionFile, file: Store, claim: Claim) -> bool:
    """In a transaction that writes. False if the game has finished, and so takes none."""
    if game_file.ledger.catch_up(file).finished:
        return False
    values = astuple(replace(claim, arrived=game_file.history.revision))
    file.db.execute(_CREATE)
    file.db.execute(_KEEP_THE_LATEST, [to_json(v) if isinstance(v, tuple) else v for v in values])
    return True


def _claim(seat: str, source: Source, id: str, chips: str, *rest: Any) -> Claim:
    """Raises `ValueError` or `TypeError` for a damaged row."""
    fields = dict(zip(Claim.__struct_fields__, (seat, source, id, json.loads(chips), *rest), strict=True))
    claim = msgspec.convert(fields, Claim, strict=False)
    if len(claim.chips) != len(Colour):
        raise ValueError(chips)
    return claim


class ClaimReader:
    """Follows the file. `reviews` is the same object for as long as neither the game nor a claim has changed."""

    def __init__(self, game_file: ElectionFile) -> None:
        self.game_file = game_file
        self.reviews: Reviews = {}
        self.seats: dict[int, str] = {}
        self._game: Game | None = None
        self._rows: list[tuple[object, ...]] = []
        self._claims: list[Claim] = []

    def read(self) -> Game:
        with store.opened(self.game_file.path) as file:
            return self.catch_up(file)

    def catch_up(self, file: Store) -> Game:
        game = self.game_file.ledger.catch_up(file)
        rows = file.db.execute("select * from claims").fetchall() if file.db["claims"].exists() else []
        if rows != self._rows:
            try:
                self._claims = [_claim(*row) for row in rows]
            except (TypeError, ValueError):
                raise Refusal("journal.damaged", path=file.path) from None
            self._rows, self._game = rows, None
        self.review(game)
        return game

    def review(self, game: Game) -> None:
        """Judge the claims last read against the file's latest game."""
        if game is self._game:
            return
        history = self.game_file.history
        self.seats = self.game_file.ledger.seats.players
        counts = _latest_counts(history) if self._claims else {}
        times = {player: history.record(row).at.timestamp() for player, (row, _) in counts.items()}
        self.reviews, self._game = review_all(game, self.seats, counts, self._claims, times), game


def _latest_counts(history: History[Entry]) -> Counts:
    """An amended count is as new as its amendment."""
    written: dict[tuple[int, CountChips], int] = {}
    for record in history.done:
        for row, entries in (record.replaces or {record.id: record.entries}).items():
            for entry in entries:
                if isinstance(entry, CountChips):
                    written.setdefault((row, entry), record.id)
    return {
        entry.player: (written[row, entry], entry)
        for row, entries in history.in_force().items()
        for entry in entries
        if isinstance(entry, CountChips)
    }


def waiting_from(game: Game, reviews: Reviews, players: Sequence[int]) -> list[Review]:
    guards.unfinished(game)
    for player in players:
        if player not in reviews or reviews[player].verdict not in WAITING:
            raise Refusal("phones.no_claim", player=game.player(player))
    return [reviews[player] for player in dict.fromkeys(players)]


def _as_shown(chosen: list[Review], shown: Sequence[Claim] | None) -> list[Review]:
    """A newer report may have taken the place of one that staff were looking at, without any entry."""
    if shown is not None and [review.claim for review in chosen] != list(shown):
        raise Refusal("phones.reported_again")
    return chosen


def claims_to_accept(game: Game, reviews: Reviews, players: Sequence[int]) -> list[Review]:
    """Those of these players, or else all that match."""
    chosen = waiting_from(game, reviews, players)
    for review in chosen:
        if not review.is_current:
            raise Refusal("phones.stale", player=review.player, number=review.player.number)
    chosen = chosen or [review for review in waiting(reviews) if review.verdict == "match"]
    if not chosen:
        raise Refusal("phones.none_match" if waiting(reviews) else "phones.none_waiting")
    return chosen


def accept_claims(
    game_file: ElectionFile, players: Sequence[int] = (), seen: Seen | None = None, shown: Sequence[Claim] | None = None
) -> Receipt:
    """Those of these players, or else all that match. They make one record, so one undo takes them back."""
    reader = ClaimReader(game_file)
    with game_file.ledger.transaction(seen) as (file, _):
        # Read under the writer's lock, so that no claim can arrive unseen and pass for settled.
        before = reader.catch_up(file)
        chosen = _as_shown(claims_to_accept(before, reader.reviews, players), shown)
        written = game_file.ledger.enter_in(file, before, [review.entry for review in chosen])
    game, counts = written.after, written.record.entries
    lines, warnings = receipt(written.before, game, counts)
    if len(counts) > 1:
        accepted = [entry.player for entry in counts if isinstance(entry, CountChips)]
        lines = [Text("phones.accepted", count=len(counts), players=some_of(game, accepted, 3))]
    return Receipt(game, lines, warnings)


def reject_claims(
    game_file: ElectionFile, players: Sequence[int], seen: Seen | None = None, shown: Sequence[Claim] | None = None
) -> Receipt:
    reader = ClaimReader(game_file)
    with game_file.ledger.transaction(seen) as (file, _):
        game = reader.catch_up(file)
        for review in _as_shown(waiting_from(game, reader.reviews, players), shown):
            where = [review.claim.seat, review.claim.source]
            file.db.execute("update claims set rejected = 1 where seat = ? and source = ?", where)
    return Receipt(game, [Text("phones.rejected", players=some_of(game, players))])
