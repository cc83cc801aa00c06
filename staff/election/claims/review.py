"""Chips reported from a phone, and what staff should make of each report. A claim is no part of the game."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from staff.core.colours import PerColour
from staff.core.text import Text
from staff.election.rules.entries import Adjust, CountChips, Trade
from staff.election.rules.holdings import apply_count_chips, exact_chips, implausibility, lost_colour
from staff.election.rules.player import Player
from staff.election.rules.state import Game

Source = Literal["player", "helper"]
# The first three wait for staff, and are listed in this order.
Verdict = Literal["doubtful", "stale", "match", "accepted", "overruled", "rejected"]
WAITING: tuple[Verdict, ...] = ("doubtful", "stale", "match")


class Claim(Struct, frozen=True):
    seat: str
    source: Source
    id: str
    chips: PerColour
    # When Send was pressed, by the server's clock, and the `basis` that the page had then.
    made: float
    basis: int
    # The game's revision when the claim reached the file.
    arrived: int = 0
    rejected: bool = False


class Review(Struct, frozen=True):
    player: Player
    claim: Claim
    verdict: Verdict
    doubt: Text | None = None

    @property
    def is_current(self) -> bool:
        """Whether it waits for staff, and could be accepted."""
        return self.verdict in ("match", "doubtful")

    @property
    def entry(self) -> CountChips:
        return CountChips(self.player.number, self.claim.chips)


Reviews = Mapping[int, Review]
# A player's latest count in the journal, with the row that entered or amended it.
Counts = Mapping[int, tuple[int, CountChips]]


def basis(game: Game, player: int, seat: str) -> int:
    """A number that changes whenever this player's chips may have: a draw, a levy, trading, a grant or a ruling."""
    moves: list[object] = [(each.kind, each.term, each.each) for each in game.transfers if player in each.among]
    moves += game.players[player].holding.grants
    for _, ruling in game.rulings:
        if isinstance(ruling, Adjust) and ruling.player == player and any(ruling.goods.chips):
            moves.append(ruling.goods.chips)
        elif isinstance(ruling, Trade) and player in (ruling.player, ruling.partner):
            moves.append((ruling.gives.chips, ruling.gets.chips))
    return zlib.crc32(repr((seat, moves)).encode())


def review_all(
    game: Game,
    seats: Mapping[int, str],
    counts: Counts,
    claims: Iterable[Claim],
    counted_at: Mapping[int, float] | None = None,
) -> Reviews:
    """The one claim that matters for each player who has any. `counted_at` has the times of `counts`."""
    times = counted_at or {}
    by_seat = defaultdict(list)
    for claim in claims:
        by_seat[claim.seat].append(claim)
    return {
        player.number: _foremost([_review(game, player, claim, counts, times) for claim in own])
        for player in ([] if game.finished else game.remaining)
        if (own := by_seat[seats[player.number]])
    }


def _review(game: Game, player: Player, claim: Claim, counts: Counts, times: Mapping[int, float]) -> Review:
    # Acceptance is read from the journal, never stored, so that an undo makes the claim wait again.
    row, count = counts.get(player.number, (0, None))
    if count and row > claim.arrived:
        return Review(player, claim, "accepted" if count.chips == claim.chips else "overruled")
    if claim.rejected:
        return Review(player, claim, "rejected")
    if claim.basis != basis(game, player.number, claim.seat):
        return Review(player, claim, "stale")
    # A phone that was offline brings a count that the scribe has since typed over.
    is_late = count and claim.made < times.get(player.number, 0) and claim.chips != player.holding.chips
    doubt = Text("phones.older") if is_late else _doubt(game, player, claim)
    return Review(player, claim, "doubtful" if doubt else "match", doubt)


def _doubt(game: Game, player: Player, claim: Claim) -> Text | None:
    known = exact_chips(game, player)
    if known == claim.chips:
        return None
    after = apply_count_chips(game, CountChips(player.number, claim.chips))
    # A helper has seen the chips, so their count may replace a known holding, unless it looks like a slip.
    differs = Text("phones.differs") if known and claim.source == "player" else None
    fewer = None if known else lost_colour(game, player, claim.chips)
    return implausibility(after, after.player(player.number)) or differs or fewer


def _foremost(reviews: list[Review]) -> Review:
    """The latest, but a player cannot displace a helper's count that is waiting, nor lose theirs with it."""
    helpers = [review for review in reviews if review.claim.source == "helper"]
    if helpers and helpers[0].is_current and (correction := _correction_of(helpers[0], reviews)):
        doubts = [Text("phones.corrected", chips=" ".join(map(str, correction.chips))), helpers[0].doubt]
        doubt = Text("phones.both_doubts", first=doubts[0], second=doubts[1]) if doubts[1] else doubts[0]
        return replace(helpers[0], verdict="doubtful", doubt=doubt)
    if helpers and (helpers[0].is_current or helpers[0].verdict == "rejected"):
        reviews = [review for review in (*helpers, *reviews) if review.is_current][:1] or reviews
    return max(reviews, key=lambda review: review.claim.made)


def _correction_of(helpers: Review, reviews: list[Review]) -> Claim | None:
    """The player's own report, if it came after the helper's count and says otherwise."""
    later = (each.claim for each in reviews if each.is_current and each.claim.made > helpers.claim.made)
    return next((claim for claim in later if claim.chips != helpers.claim.chips), None)


def waiting(reviews: Reviews) -> list[Review]:
    """Those that need a look come first."""
    found = (review for review in reviews.values() if review.verdict in WAITING)
    return sorted(found, key=lambda review: (WAITING.index(review.verdict), review.player.number))


def reported(reviews: Reviews) -> set[int]:
    return {player for player, review in reviews.items() if review.is_current}


def missing(game: Game, reviews: Reviews) -> list[int]:
    """Those whose chips are neither known for certain nor reported."""
    heard = reported(reviews)
    return sorted(p.number for p in game.remaining if p.number not in heard and exact_chips(game, p) is None)
