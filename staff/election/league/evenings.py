"""What one finished game gives the league: its people, each with a place and points."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from staff.core.parsing import fold
from staff.election.rules.player import Player
from staff.election.rules.scoring import standings
from staff.election.rules.state import Game
from staff.election.setup.seats import is_unnamed
from staff.election.teams.state import TeamGame, members_of


class Result(Struct, frozen=True):
    """A player's or a member's. `place` leaves out the bots."""

    person: Player
    place: int
    points: int


class Evening(Struct, frozen=True):
    path: Path
    game: Game
    began: datetime
    # Best first, by `name_key`. Those with only a number have a result too, but nobody to give it to.
    results: dict[str, Result]
    unnamed: int = 0
    is_frozen: bool = False

    @property
    def head_count(self) -> int:
        return len(self.results) + self.unnamed


def name_key(name: str) -> str:
    """The same for one person on every evening, whatever the case, width and spacing."""
    return fold(name).replace(" ", "")


def points_for(below: int, level: int, others: int) -> int:
    """100 × (below + level ÷ 2) ÷ others, rounded half up."""
    return (100 * (2 * below + level) + others) // (2 * others)


def people_of(game: Game, player: Player) -> Sequence[Player]:
    if player.bot:
        return ()
    return members_of(game, player.number) if isinstance(game, TeamGame) else (player,)


def results_of(game: Game) -> list[Result]:
    """Best first. There are none without two to compare, or with nothing to compare them by."""
    table = standings(game)
    ranked = [(row.rank, row.player) for row in table.rows if row.rank is not None and not row.player.bot]
    if len(ranked) < 2 or not (table.by_score or any(term.winners for term in game.terms)):
        return []
    ranks, results = [rank for rank, _ in ranked], []
    for rank, player in ranked:
        above, not_below = bisect_left(ranks, rank), bisect_right(ranks, rank)
        points = points_for(len(ranks) - not_below, not_below - above - 1, len(ranks) - 1)
        results += [Result(person, above + 1, points) for person in people_of(game, player)]
    return results


def unranked(game: Game) -> list[Player]:
    """Those who stayed to the end, and whose chips were never counted."""
    players = (row.player for row in standings(game).rows if row.rank is None and row.player.remains)
    return [person for player in players for person in people_of(game, player)]


def namesakes(game: Game) -> list[list[Player]]:
    """Not those who left, since one who comes back is often entered a second time."""
    by_name: dict[str, list[Player]] = {}
    for person in (person for player in game.remaining for person in people_of(game, player)):
        if not is_unnamed(person):
            by_name.setdefault(name_key(person.name), []).append(person)
    return [people for people in by_name.values() if people[1:]]
