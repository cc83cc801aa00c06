"""Each player's rank as their page may tell it, with the tiebreaks that set it."""

from itertools import pairwise

from staff.election.board.public import public_standings
from staff.election.board.show import Show
from staff.election.phones.page_data import LevelData, RankData
from staff.election.rules.scoring import BY_SCORE, Standing
from staff.election.views.data import person_data


def ranks_data(show: Show) -> dict[int, RankData]:
    game, table = show.game, show.standings
    # Before the first count everyone would be first.
    if not (game.finished or any(term.winners for term in game.terms)):
        return {}
    field = len(rows := table.ranked)
    if show.hides_standings:
        rows = list(public_standings(show).ranked)
    ranks: dict[int, RankData] = {
        row.player.number: {"place": row.rank, "of": field, "by_score": table.by_score} for row in rows
    }
    for above, below in pairwise(rows) if game.finished and table.by_score else ():
        if above.score == below.score:
            for row, other in ((above, below), (below, above)):
                ranks[row.player.number].setdefault("level", []).append(_level(row, other, above.decided_by))
    return ranks


def _level(row: Standing, other: Standing, by: str | None) -> LevelData:
    own, theirs = (getattr(each, by) if by in BY_SCORE else None for each in (row, other))
    return {
        "other": person_data(other.player),
        "side": "level" if row.rank == other.rank else "ahead" if (row.rank or 0) < (other.rank or 0) else "behind",
        "by": by,
        "own": own,
        "theirs": theirs,
    }
