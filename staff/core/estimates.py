"""Means with their margins of error."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple


class Estimate(NamedTuple):
    """A mean, and how far either side of it the truth lies with 95% confidence."""

    mean: float
    margin: float

    def spans(self, value: float) -> bool:
        return abs(self.mean - value) < self.margin


def estimate(values: Sequence[float]) -> Estimate:
    if len(values) < 2:
        return Estimate(values[0] if values else 0.5, 0.5)
    return Estimate(statistics.fmean(values), 1.96 * statistics.stdev(values) / math.sqrt(len(values)))
