"""What a position is worth to a player: the lead over the others, were everything scored now."""

from functools import lru_cache

from staff.woberg.rules.board import HAND, POOL, Values
from staff.woberg.rules.scoring import score_area
from staff.woberg.rules.state import Game

# In points: what a member is worth on the map for its own sake, and in hand.
_ON_THE_MAP, _IN_HAND = 0.25, 0.15


@lru_cache(maxsize=20_000)
def _leads(values: Values, counts: tuple[int, ...], campaign: bool, at_home: tuple[int, ...]) -> list[float]:
    shares = score_area(values, len(counts), counts, campaign, at_home)
    return _over_the_others([share.points + _ON_THE_MAP * share.members**0.7 for share in shares])


def _over_the_others(points: list[float]) -> list[float]:
    return [own - (sum(points) - own) / (len(points) - 1) for own in points]


def _worth(game: Game, player: int, place: str, owner: int = 0, extra: int = 0) -> float:
    """What the place does for the player's lead, with `extra` more of the owner's members in it."""
    counts = game.counts(place)
    counts[owner] += extra
    if place in (POOL, HAND):
        return _IN_HAND * counts[player] * (place == HAND)
    at_home = tuple(seat for seat, home in enumerate(game.homes) if home == place)
    return _leads(game.board.values(place), tuple(counts), place == game.leader, at_home)[player]


def gain_from(game: Game, player: int, place: str, owner: int, extra: int) -> float:
    return _worth(game, player, place, owner, extra) - _worth(game, player, place)


def outlook(game: Game, player: int) -> float:
    banked = _over_the_others(list(game.scores))[player]
    return banked + sum(_worth(game, player, place) for place in (HAND, *game.board.areas))
