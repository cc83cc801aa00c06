"""The special actions."""

from collections.abc import Sequence

from msgspec.structs import replace

from staff.core.text import Text
from staff.tabletop.rules import Fouls, with_item
from staff.woberg.rules.board import HAND, POOL, WOBERG, Action
from staff.woberg.rules.entries import Move, Special
from staff.woberg.rules.fouls import (
    crossing_the_campaign,
    foul,
    impossible,
    over_the_limit,
    require_members,
    require_region,
    total,
)
from staff.woberg.rules.scoring import Scoring
from staff.woberg.rules.state import Game, moved, scored

# The most members that an action moves. A scandal's is for each rival.
MOST: dict[Action, int] = {"march": 3, "lure": 2, "infiltrate": 2, "recruit": 3, "scandal": 1}
NAMING_A_REGION: tuple[Action, ...] = ("poll", "relocate", "campaign")
# Whose members, from where and to where.
Route = tuple[int, str, str]


def legal_regions(game: Game, player: int, action: Action) -> list[str]:
    """Those that an action may name."""
    if action == "poll":
        return list(game.board.regions)
    return [region for region in game.open_regions if action != "relocate" or region != game.homes[player]]


def legal_routes(game: Game, player: int, action: Action) -> list[Route]:
    """Those along which an action could move a member."""
    if action == "recruit":
        return recruiting_routes(game, player, MOST[action])
    if action == "infiltrate":
        return [(player, HAND, game.leader)] if game.count(player, HAND) else []
    owners = [player] if action == "march" else [other for other in game.players if other != player]
    sources = [(owner, region) for owner in owners for region in game.open_regions if game.count(owner, region)]
    targets = [POOL] if action == "scandal" else [*game.open_regions, WOBERG]
    return [(owner, source, target) for owner, source in sources for target in targets if target != source]


def recruiting_routes(game: Game, player: int, most: int) -> list[Route]:
    sources = [POOL, *(game.open_regions if game.count(player, POOL) < most else ())]
    return [(player, source, HAND) for source in sources if game.count(player, source)]


def check(game: Game, entry: Special) -> Fouls:
    player, moves, action = entry.player, entry.moves, entry.action
    if action not in MOST:
        require_members(game, moves, lambda _: False)
    if action in NAMING_A_REGION:
        require_region(game, entry.region)
    match action:
        case "march" | "lure":
            require_members(game, moves, lambda move: not {move.source, move.target} & {POOL, HAND})
            yield from _leaving_open_regions(game, entry)
            yield from over_the_limit(action, moves, MOST[action])
        case "scandal":
            require_members(game, moves, lambda move: move.source != HAND and move.target == POOL)
            yield from _leaving_open_regions(game, entry)
            for rival in game.players:
                if total(move for move in moves if move.owner == rival) > MOST[action]:
                    yield foul(action, Text("woberg_rules.one_each", player=game.seat(rival)))
        case "infiltrate":
            require_members(game, moves, lambda move: move == Move(player, HAND, game.leader, move.count))
            yield from over_the_limit(action, moves, MOST[action])
        case "recruit":
            yield from check_recruiting(game, player, moves, action, MOST[action])
        case "relocate":
            allowed = legal_regions(game, player, action)
            if entry.region not in allowed:
                yield foul(action, Text("woberg_rules.not_another_home", allowed=allowed))
        case "campaign" if entry.region == game.leader:
            raise impossible("campaign", Text("woberg_rules.leader_stays", allowed=game.open_regions))


def _leaving_open_regions(game: Game, entry: Special) -> Fouls:
    own = entry.action == "march"
    if any((move.owner == entry.player) != own for move in entry.moves):
        yield foul(entry.action, Text("woberg_rules.own_only" if own else "woberg_rules.rivals_only"))
    yield from crossing_the_campaign(game, entry.moves, game.open_regions)
    if any(move.source == WOBERG for move in entry.moves):
        yield foul(entry.action, Text("woberg_rules.stay_inside", allowed=game.open_regions))


def check_recruiting(game: Game, player: int, moves: Sequence[Move], rule: str, most: int) -> Fouls:
    """Members come to hand from the pool and, once that is empty, from the map."""
    pool, recalled = game.count(player, POOL), [move for move in moves if move.source != POOL]
    from_pool = total(moves) - total(recalled)
    if from_pool > pool:
        raise impossible(rule, Text("woberg_rules.pool_short", pool=pool, most=most))
    require_members(game, moves, lambda move: (move.owner, move.target) == (player, HAND))
    yield from over_the_limit(rule, moves, most)
    if recalled and from_pool < pool:
        yield foul(rule, Text("woberg_rules.pool_first", pool=pool))
    yield from crossing_the_campaign(game, recalled, game.open_regions)
    if any(move.source == WOBERG for move in recalled):
        yield foul(rule, Text("woberg_rules.stay_inside", allowed=game.open_regions))


def apply(game: Game, entry: Special) -> Game:
    match entry.action:
        case "poll":
            return scored(game, Scoring("poll", game.round, (game.score(entry.region),)))
        case "council":
            return scored(game, Scoring("council", game.round, (game.score(WOBERG),)))
        case "relocate":
            return replace(game, homes=with_item(game.homes, entry.player, entry.region))
        case "campaign":
            return replace(game, leader=entry.region)
    return moved(game, entry.moves)
