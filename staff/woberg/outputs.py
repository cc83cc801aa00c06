"""Woberg's reports, and what its exports add to the standings."""

from msgspec import to_builtins

from staff.journal.outputs import Outputs
from staff.tabletop.outputs import table_outputs
from staff.woberg.rules.entries import Entry
from staff.woberg.rules.state import Game
from staff.woberg.views import data, tables
from staff.woberg.views.narration import describe


def _points_by_scoring(game: Game) -> dict[str, list[int]]:
    """What each general scoring paid, and then the rest: polls, councils and rulings."""
    paid = {f"round_{each.round}": list(each.points) for each in game.scorings if each.kind == "general"}
    return paid | {"other": [game.scores[n] - sum(points[n] for points in paid.values()) for n in game.players]}


OUTPUTS: Outputs[Game, Entry] = table_outputs(
    summary=tables.summary,
    status_lines=tables.status_lines,
    status_data=data.status_data,
    picture=data.picture,
    describe=describe,
    more_columns=_points_by_scoring,
    more_keys=lambda game: {"board": to_builtins(game.board), "scorings": list(map(data.scoring_data, game.scorings))},
)
