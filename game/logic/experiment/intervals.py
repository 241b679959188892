"""Means with their 95 % intervals."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

_NORMAL = 1.96
_KNOWN = 2.33
"""For a known variance. At 1.96, four right calls of a coin would count, and those come once in sixteen."""
_STUDENT = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228)
"""Student's t for a 95 % interval, from 1 degree of freedom."""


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
    """Half of the 95 % interval. None where there is too little to give one."""


def spread_of(values: Sequence[float], least: float = 0.0) -> Spread:
    """Of the mean of two or more values, whose variance is known to be at `least` this."""
    mean, freedom = fmean(values), len(values) - 1
    variance = sum((value - mean) ** 2 for value in values) / freedom
    return Spread(variance / len(values), freedom, least / len(values))


def margin_of(spreads: Sequence[Spread]) -> float:
    """Half of the 95 % interval: Welch's, or that of the known variances if it is wider."""
    known = math.sqrt(sum(max(_NORMAL**2 * each.variance, _KNOWN**2 * each.least) for each in spreads))
    if (variance := sum(spread.variance for spread in spreads)) < 1e-12:
        return known
    freedom = variance**2 / sum(spread.variance**2 / spread.freedom for spread in spreads)
    return max(known, _student(max(1.0, freedom)) * math.sqrt(variance))


def _student(freedom: float) -> float:
    if (whole := int(freedom)) >= len(_STUDENT):
        return _NORMAL + (_STUDENT[-1] - _NORMAL) * len(_STUDENT) / freedom
    return _STUDENT[whole - 1] + (freedom - whole) * (_STUDENT[whole] - _STUDENT[whole - 1])
