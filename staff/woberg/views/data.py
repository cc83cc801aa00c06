"""The game as plain data, for `--json`, exports and the board. No dial is in any of it until it is revealed."""

from typing import TypedDict

from staff.tabletop.views import SeatData, TableStatus, seat_data
from staff.woberg.rules.board import HAND, POOL, WOBERG, Action
from staff.woberg.rules.scoring import BONUS, Scoring, Share, paid_ranks
from staff.woberg.rules.state import Game
from staff.woberg.rules.wants import wanted
from staff.woberg.views.map_layout import Atlas, Point, atlas


class CardData(TypedDict):
    stack: int
    action: Action
    taken_by: int | None


class PlayerData(SeatData):
    home: str | None
    pool: int
    hand: int
    woberg: int
    regions: dict[str, int]
    bid: int | None
    power_cards: list[int]
    dialled: bool


class StatusData(TableStatus):
    leader: str | None
    cards: list[CardData]
    players: list[PlayerData]


def status_data(game: Game) -> StatusData:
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


def _player(game: Game, player: int) -> PlayerData:
    return {
        **seat_data(game, player),
        "home": game.homes[player] if game.homes else None,
        "pool": game.count(player, POOL),
        "hand": game.count(player, HAND),
        "woberg": game.count(player, WOBERG),
        "regions": {region: game.count(player, region) for region in game.board.regions},
        "bid": game.bids.get(player),
        "power_cards": sorted(game.power_cards[player]),
        "dialled": player in game.dials,
    }


class DialData(TypedDict):
    player: int
    region: str
    members: int


class ShareData(TypedDict):
    members: int
    rank: int | None
    tied: bool
    value: int
    campaign: int
    home: int
    points: int


class AreaData(TypedDict):
    area: str
    shares: list[ShareData]


class ScoringData(TypedDict):
    kind: str
    round: int
    dials: list[DialData]
    areas: list[AreaData]
    points: list[int]


def scoring_data(scoring: Scoring) -> ScoringData:
    """Lists of shares and points are in seat order."""
    return {
        "kind": scoring.kind,
        "round": scoring.round,
        "dials": [
            {"player": each.player + 1, "region": each.region, "members": each.count} for each in scoring.arrivals
        ],
        "areas": [{"area": area.area, "shares": [*map(_share, area.shares)]} for area in scoring.areas],
        "points": scoring.points,
    }


def _share(share: Share) -> ShareData:
    return {
        "members": share.members,
        "rank": share.rank,
        "tied": share.tied,
        "value": share.value,
        "campaign": share.campaign,
        "home": share.home,
        "points": share.points,
    }


class IslandData(TypedDict):
    region: str
    column: int
    row: int
    shore: list[Point]


class MapData(TypedDict):
    columns: int
    rows: int
    islands: list[IslandData]
    bridges: list[list[Point]]


class Picture(TypedDict):
    map: MapData
    values: dict[str, tuple[int, ...]]
    placeable: list[str]
    # How many members each power card replenishes.
    power: tuple[int, ...]
    # On the card that is being used.
    action: Action | None
    played: list[int]
    next_scoring: int | None
    scoring_rounds: list[int]
    bonus: int
    # The latest of the `scorings`.
    scoring: ScoringData | None
    scorings: list[ScoringData]
    # By seat.
    points_by_reason: list[dict[str, int]]


def picture(game: Game) -> Picture:
    """What the board needs besides the status and the standings."""
    board, paid = game.board, paid_ranks(len(game.players))
    return {
        "map": _map(atlas(board)),
        "values": {area: board.values(area)[:paid] for area in board.areas},
        "placeable": game.placeable if game.leader and not (game.scoring_is_due or game.finished) else [],
        "power": board.power,
        "action": game.card_of(game.turn.player) if game.turn and game.turn.stack else None,
        "played": [player + 1 for player in game.played],
        "next_scoring": next(
            (n for n in board.scoring_rounds if n <= board.rounds and not game.general_scoring_of(n)), None
        ),
        "scoring_rounds": [n for n in board.scoring_rounds if n <= board.rounds],
        "bonus": BONUS,
        "scoring": scoring_data(game.scorings[-1]) if game.scorings else None,
        "scorings": [*map(scoring_data, game.scorings)],
        "points_by_reason": [*map(game.points_by_reason, game.players)],
    }


def _map(layout: Atlas) -> MapData:
    islands: list[IslandData] = [
        {"region": each.region, "column": each.column, "row": each.row, "shore": each.shore} for each in layout.islands
    ]
    return {"columns": layout.columns, "rows": layout.rows, "islands": islands, "bridges": layout.bridges}
