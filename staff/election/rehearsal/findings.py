"""What many trials add up to."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from staff.core.colours import Colour
from staff.core.estimates import Estimate, estimate
from staff.election.rehearsal.trial import Trial
from staff.election.rules.entries import Setup

EASY_PRICES = range(-30, 101)
LEAST_SKILL, MOST_FOREGONE, LEAST_EASY = 0.40, 0.50, 0.95


def percentile(values: Sequence[int], share: float) -> int:
    return sorted(values)[min(len(values) - 1, math.ceil(share * len(values)) - 1)]


class CardRecord(NamedTuple):
    """Totals over all the games."""

    dealt: int
    pledged: int
    enacted: int
    decisive: int


class Findings(Struct, frozen=True):
    setup: Setup
    trials: Sequence[Trial]
    # From other games, in which one bot thinks: whether it reached the top quarter.
    skill_trials: Sequence[float]

    @property
    def skill(self) -> Estimate:
        return estimate(self.skill_trials)

    @property
    def foregone(self) -> Estimate:
        """How often the halfway leader wins."""
        return estimate([float(trial.halfway_leader_won) for trial in self.trials])

    @property
    def easy(self) -> Estimate:
        return estimate([float(all(price in EASY_PRICES for price in trial.prices)) for trial in self.trials])

    @property
    def targets_met(self) -> dict[str, bool]:
        return {
            "skill": self.skill.mean >= LEAST_SKILL,
            "open": self.foregone.mean < MOST_FOREGONE,
            "easy": self.easy.mean >= LEAST_EASY,
        }

    def place_by_colour(self, colour: Colour) -> Estimate:
        return _mean_place([trial.places_by_colour[colour] for trial in self.trials])

    def place_by_term(self, term: int) -> Estimate:
        return _mean_place([trial.places_by_term[term - 1] for trial in self.trials])

    @property
    def late_advantage(self) -> Estimate:
        """How much more of the field is beaten by those who stand in the last quarter than in the first."""
        terms = max(1, len(self.setup.schedule) // 4)

        def mean(lineups: list[list[float]]) -> float:
            return statistics.fmean(place for lineup in lineups for place in lineup)

        return estimate(
            [mean(each.places_by_term[-terms:]) - mean(each.places_by_term[:terms]) for each in self.trials]
        )

    @property
    def chips_each(self) -> list[int]:
        """For each game, the chips that left the bank, shared among the six colours."""
        return [math.ceil(trial.chips_out / len(Colour)) for trial in self.trials]

    @property
    def minutes(self) -> list[int]:
        return [round(trial.seconds / 60) for trial in self.trials]

    @property
    def cards(self) -> dict[str, CardRecord]:
        pledged, enacted = Counter[str](), Counter[str]()
        for trial in self.trials:
            pledged.update(trial.pledged)
            enacted.update(trial.enacted)
        decisive = Counter(trial.decisive for trial in self.trials)
        return {
            card.id: CardRecord(card.copies * len(self.trials), pledged[card.id], enacted[card.id], decisive[card.id])
            for card in self.setup.deck
        }


def _mean_place(games: Sequence[Sequence[float]]) -> Estimate:
    # Players in one game do not finish independently, so each game counts once.
    return estimate([statistics.fmean(places) for places in games if places])
