"""The game as plain data, for `--json`, exports and the board. No dial is in any of it until it is revealed."""

from typing import Any

from msgspec import to_builtins

from staff.tabletop.views import seat_data
from staff.woberg.rules.board import HAND, POOL, WOBERG
from staff.woberg.rules.scoring import Scoring, paid_ranks
from staff.woberg.rules.state import Game
from staff.woberg.rules.wants import wanted
from staff.woberg.views.map_layout import atlas


def status_data(game: Game) -> dict[str, Any]:
    """A player is a seat, counted from 1."""
    want, cards = wanted(game), () if game.round_is_over else game.cards
    takers = {stack: player + 1 for player, stack in game.taken.items()}
    return {
        "kind": "woberg",
        "phase": want.step,
        "round": game.round,
        "rounds": game.board.rounds,
        "waiting_for": [player + 1 for player in want.players],
        "leader": game.leader or None,
        "cards": [{"stack": n, "action": card, "taken_by": takers.get(n)} for n, card in enumerate(cards, start=1)],
        "players": [_player(game, player) for player in game.players],
    }


def _player(game: Game, player: int) -> dict[str, Any]:
    return {
        **seat_data(game, player),
        "home": game.homes[player] if game.homes else None,
        **{place: game.count(player, place) for place in (POOL, HAND, WOBERG)},
        "regions": {region: game.count(player, region) for region in game.board.regions},
        "bid": game.bids.get(player),
        "power_cards": sorted(game.power_cards[player]),
        "dialled": player in game.dials,
    }


def scoring_data(scoring: Scoring) -> dict[str, Any]:
    """Lists of shares and points are in seat order."""
    return {
        "kind": scoring.kind,
        "round": scoring.round,
        "dials": [
            {"player": each.player + 1, "region": each.region, "members": each.count} for each in scoring.arrivals
        ],
        "areas": [
            {"area": area.area, "shares": [{**to_builtins(share), "points": share.points} for share in area.shares]}
            for area in scoring.areas
        ],
        "points": scoring.points,
    }


def picture(game: Game) -> dict[str, Any]:
    """What the board needs besides the status and the standings."""
    board, paid = game.board, paid_ranks(len(game.players))
    return {
        "map": to_builtins(atlas(board)),
        "values": {area: board.values(area)[:paid] for area in board.areas},
        "placeable": game.placeable if wanted(game).step in ("use", "place") else [],
        "played": [player + 1 for player in game.played],
        "next_scoring": next(
            (n for n in board.scoring_rounds if n <= board.rounds and not game.general_scoring_of(n)), None
        ),
        "scoring": scoring_data(game.scorings[-1]) if game.scorings else None,
    }
