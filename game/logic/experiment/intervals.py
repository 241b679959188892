"""Means with their intervals."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple


class Confidence(NamedTuple):
    """How many standard errors an interval reaches to each side."""

    percent: int
    normal: float
    known: float
    """For the variance of luck. Up to 2.11, four right calls of a near-even chance would count too often."""
    student: tuple[float, ...]
    """Student's t, from 1 degree of freedom."""

    def t(self, freedom: float) -> float:
        table, whole = self.student, int(freedom)
        if whole >= len(table):
            return self.normal + (table[-1] - self.normal) * len(table) / freedom
        return table[whole - 1] + (freedom - whole) * (table[whole] - table[whole - 1])


OF_A_PLAYER = Confidence(90, 1.645, 2.12, (6.314, 2.920, 2.353, 2.132, 2.015, 1.943, 1.895))
"""Eight boards have no power to spare. To lie above 0 is a one-sided test at 5 %."""
OF_A_GROUP = Confidence(
    95, 1.96, 2.33, (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228)
)


class Spread(NamedTuple):
    """One source of a mean's uncertainty."""

    variance: float
    """Of the mean."""
    freedom: int
    least: float = 0.0
    """What the variance is known to reach, whatever a few values suggest."""


class Estimate(NamedTuple):
    mean: float
    margin: float | None
    """Half of the interval. None where there is too little to give one."""


def spread_of(values: Sequence[float], least: float = 0.0) -> Spread:
    """Of the mean of two or more values, whose variance is known to be at `least` this."""
    mean, freedom = fmean(values), len(values) - 1
    variance = sum((value - mean) ** 2 for value in values) / freedom
    return Spread(variance / len(values), freedom, least / len(values))


def margin_of(spreads: Sequence[Spread], level: Confidence) -> float:
    """Half of the interval: Welch's, or that of the known variances if it is wider."""
    known = math.sqrt(
        sum(max(level.normal**2 * each.variance, level.known**2 * each.least) for each in spreads)
    )
    if (variance := sum(spread.variance for spread in spreads)) < 1e-12:
        return known
    freedom = variance**2 / sum(spread.variance**2 / spread.freedom for spread in spreads)
    return max(known, level.t(max(1.0, freedom)) * math.sqrt(variance))
