"""The game as plain data, for `--json` and the server. Scripts rely on these keys."""

from typing import Any

from staff.core.colours import by_name
from staff.election.rules.scoring import Standing, Standings
from staff.election.rules.state import Game

STANDING_KEYS = (
    "rank",
    "player",
    "name",
    "score",
    "chip_value",
    "cash",
    "bonus",
    "wins",
    "votes",
    "chips",
    "colours",
    "certainty",
)


def players_data(game: Game) -> dict[str, Any]:
    return {
        "players": [
            {"player": number, "name": player.name}
            for number, player in game.players.items()
            if player.presence != "no_show"
        ]
    }


def schedule_data(game: Game) -> dict[str, Any]:
    return {"terms": [{"term": number, "candidates": list(lineup)} for number, lineup in enumerate(game.schedule, 1)]}


def status_data(game: Game) -> dict[str, Any]:
    return {
        "phase": game.phase,
        "term": game.term_number,
        "terms": game.term_total,
        "prices": by_name(game.prices),
        "laws": [law.card.id for law in game.laws],
    }


def standing_data(row: Standing) -> dict[str, Any]:
    player = row.player
    named = {"player": player.number, "name": player.name}
    return {
        **{key: named[key] if key in named else getattr(row, key) for key in STANDING_KEYS},
        "holding": by_name(player.holding.chips) if player.holding.chips else None,
        "decided_by": row.decided_by,
        "status": "" if player.remains else "left",
    }


def standings_data(game: Game, table: Standings) -> dict[str, Any]:
    return {
        "final": game.finished,
        "ranked_by": "score" if table.by_score else "wins",
        "standings": [standing_data(row) for row in table.rows],
    }
