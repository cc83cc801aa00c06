"""Scores and ranks. During play they are what they would be if the game ended now."""

from collections import Counter
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from staff.election.cards.base import Law
from staff.election.colours import PerColour, worth
from staff.election.entries import Lineup
from staff.election.holdings import Certainty, certainty
from staff.election.state import Game, Player

BY_SCORE = ("score", "wins", "votes", "chips", "colours")
BY_WINS = ("wins", "votes")


class Standing(Struct, frozen=True):
    """One player's row. Whatever depends on an unknown holding is None."""

    player: Player
    score: int | None
    chip_value: int | None
    cash: int
    bonus: int | None
    wins: int
    votes: int
    chips: int | None
    colours: int | None
    certainty: Certainty
    rank: int | None = None
    # The tiebreak that put this row above the next, if one did.
    decided_by: str | None = None


class Standings(Struct, frozen=True):
    """Best first, with the unranked last."""

    rows: tuple[Standing, ...]
    by_score: bool

    @property
    def ranked(self) -> list[Standing]:
        return [row for row in self.rows if row.rank is not None]

    def of(self, player: int) -> Standing:
        return next(row for row in self.rows if row.player.number == player)

    def ties(self) -> list[Lineup]:
        """The groups that share a rank."""
        groups = (tuple(row.player.number for row in rows) for _, rows in groupby(self.ranked, lambda row: row.rank))
        return [group for group in groups if len(group) > 1]


def end_laws(game: Game) -> list[Law]:
    return [law for law in game.laws if law.card.effect.scores_at_end]


def score_with(game: Game, player: Player, chips: PerColour) -> int:
    """The player's score if these were their chips."""
    credits = sum(credit.cash + credit.points for credit in player.credits)
    return worth(chips, game.prices) + credits + sum(law.card.effect.end_points(chips) for law in game.laws)


def standings(game: Game) -> Standings:
    rows = _unranked_rows(game)
    playing = [row for row in rows if row.player.remains]
    known = [row for row in playing if row.score is not None]
    # One unknown score could belong anywhere, so until the finish it keeps everyone on wins and votes.
    by_score = bool(known) and (game.finished or len(known) == len(playing))
    ranked = _ranked(known, BY_SCORE, game.final_jankens) if by_score else _ranked(playing, BY_WINS, game.final_jankens)
    placed = {row.player.number for row in ranked}
    unranked = sorted((row for row in rows if row.player.number not in placed), key=lambda row: not row.player.remains)
    return Standings((*ranked, *unranked), by_score)


def _unranked_rows(game: Game) -> list[Standing]:
    wins: Counter[int] = Counter()
    votes: Counter[int] = Counter()
    for term in game.terms:
        wins.update(term.winners)
        votes.update(term.votes or {})
    bonuses = Counter(law.card.effect for law in end_laws(game)).items()
    rows = []
    for number, player in sorted(game.players.items()):
        if player.presence == "no_show":
            continue
        cash = sum(credit.cash for credit in player.credits)
        points = sum(credit.points for credit in player.credits)
        record = wins[number], votes[number]
        if (chips := player.holding.chips) is None:
            rows.append(Standing(player, None, None, cash, None if bonuses else points, *record, None, None, "unknown"))
            continue
        value = worth(chips, game.prices)
        bonus = points + sum(effect.end_points(chips) * copies for effect, copies in bonuses)
        held = sum(chips), sum(count > 0 for count in chips)
        rows.append(Standing(player, value + cash + bonus, value, cash, bonus, *record, *held, certainty(game, player)))
    return rows


def _ranked(rows: list[Standing], criteria: tuple[str, ...], jankens: tuple[Lineup, ...]) -> list[Standing]:
    def merit(row: Standing) -> tuple[int, ...]:
        return tuple(-getattr(row, criterion) for criterion in criteria)

    keyed: list[tuple[tuple[int, ...], Standing]] = []
    for key, group in groupby(sorted(rows, key=merit), merit):
        level = {row.player.number: row for row in group}
        # A janken counts only while nobody who missed it has since drawn level.
        order = next((order for order in reversed(jankens) if level.keys() <= set(order)), ())
        places = {number: order.index(number) if order else 0 for number in level}
        keyed += [((*key, places[number]), level[number]) for number in sorted(level, key=places.__getitem__)]

    ranked: list[Standing] = []
    for index, (key, row) in enumerate(keyed):
        rank = ranked[-1].rank if index and key == keyed[index - 1][0] else index + 1
        below = keyed[index + 1][0] if index + 1 < len(keyed) else key
        reason = next((name for name, a, b in zip((*criteria, "janken"), key, below, strict=True) if a != b), None)
        ranked.append(replace(row, rank=rank, decided_by=None if reason == "score" else reason))
    return ranked
