"""Many games by bots: the town as it is, beside the same town with one option changed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypedDict

from staff.bus.bots.players import Bots
from staff.bus.bots.random_players import RandomBots
from staff.bus.rules import referee
from staff.bus.rules.entries import Setup
from staff.bus.rules.rounds import start
from staff.core.estimates import Estimate, estimate
from staff.core.pool import on_every_core

BASE, RANDOM = "base", "random"


class Trial(NamedTuple):
    rounds: float
    # Of each player, on average.
    deliveries: float
    # The first player's share of the win, less a fair share, in percentage points.
    advantage: float


class Finding(NamedTuple):
    variant: str
    rounds: Estimate
    deliveries: Estimate
    advantage: Estimate


def trial(setup: Setup, bots: Bots | RandomBots) -> Trial:
    game, players = start(setup), len(setup.seats)
    while entry := bots.next_entry(game):
        game = referee.apply(game, entry)
    share = (0 in game.winners) / len(game.winners)
    return Trial(game.round, sum(map(game.deliveries, game.players)) / players, 100 * (share - 1 / players))


def _trials(variants: dict[str, Setup], seed: int) -> list[Trial]:
    return [trial(setup, RandomBots(seed) if name == RANDOM else Bots(seed)) for name, setup in variants.items()]


def rehearse(variants: dict[str, Setup], games: int, on_progress: Callable[[int], None]) -> list[Finding]:
    """Each variant is played `games` times."""
    played = on_every_core(partial(_trials, variants), variants[BASE].seed, games, 1, on_progress)
    by_variant = zip(variants, zip(*played, strict=True), strict=True)
    return [Finding(name, *map(estimate, zip(*trials, strict=True))) for name, trials in by_variant]


def differs(one: Estimate, other: Estimate) -> bool:
    """By more than chance would explain."""
    return (one.mean - other.mean) ** 2 > one.margin**2 + other.margin**2


class EstimateData(TypedDict):
    mean: float
    margin: float


class FindingData(TypedDict):
    variant: str
    rounds: EstimateData
    deliveries: EstimateData
    advantage: EstimateData


class FindingsData(TypedDict):
    played_by: str
    players: int
    games: int
    seed: int
    variants: list[FindingData]


def findings_data(setup: Setup, games: int, findings: Sequence[Finding]) -> FindingsData:
    def data(of: Estimate) -> EstimateData:
        return {"mean": of.mean, "margin": of.margin}

    rows: list[FindingData] = [
        {"variant": variant, "rounds": data(rounds), "deliveries": data(deliveries), "advantage": data(advantage)}
        for variant, rounds, deliveries, advantage in findings
    ]
    return {"played_by": "bots", "players": len(setup.seats), "games": games, "seed": setup.seed, "variants": rows}
