"""From play against scattered: pairs of bars, each with its interval and its points."""

import math
from collections.abc import Callable, Sequence

from game.i18n import Translator
from game.logic.experiment.findings import Finding, Measure
from game.logic.message import number
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View

_KINDS = (("play", theme.GREEN, 0), ("scattered", theme.BLUE, 3))
"""With the width of the outline. One is solid and one hollow, so that colour is not the only sign."""
_LEAST_TOP, _POINT, _PAIR_WIDTH = 6, 8, 300
_BAR_SHARE = 0.62
"""Of its column. The points have the rest."""


def gap_chart(view: View, box: Box, tr: Translator, pairs: Sequence[tuple[str, Finding]], axis: str) -> None:
    """A pair's label may be empty."""
    view.card(box)
    legend, box = box.inset(view.frame.padding, 12).cut_top(26, 14)
    _legend(view, legend, tr)
    note, box = box.cut_bottom(44, 2)
    view.text(note, axis, colour=theme.MUTED, align="centre", wrap=True)
    labels, box = box.cut_bottom(46 * any(label for label, _ in pairs))
    figures, box = box.cut_bottom(30, 8)
    scale, plot = box.cut_left(30, 8)
    ticks = _ticks([measure for _, finding in pairs for measure in finding[:2]])

    def level(value: float) -> float:
        return plot.bottom - plot.h * (value - ticks[0]) / (ticks[-1] - ticks[0])

    for tick in ticks:
        view.card(plot._replace(y=level(tick), h=1.4), theme.BUTTON if tick else theme.MUTED, 0)
        place = scale._replace(y=level(tick) - 11, h=22)
        view.text(place, tr(number(tick)), colour=theme.MUTED, align="right", spoken="")
    slots = plot.centred(_PAIR_WIDTH * len(pairs)).columns(len(pairs), 8)
    for (label, finding), slot in zip(pairs, slots, strict=True):
        if label:
            view.text(slot._replace(y=labels.y, h=labels.h), label, bold=True, align="centre", wrap=True)
        columns = slot.inset(slot.w * 0.06, 0).columns(2, slot.w * 0.04)
        for measure, (kind, colour, line), column in zip(finding[:2], _KINDS, columns, strict=True):
            _bar(view, column, measure, level, colour, line)
            mean = tr(number(round(measure.estimate.mean, 1) or 0.0))
            place = column._replace(y=figures.y, h=figures.h).moved(-column.w * (1 - _BAR_SHARE) / 2, 0)
            words = tr("unit.explained", label=tr(f"experiment.{kind}"), value=mean)
            view.text(place, mean, theme.LARGE, colour, bold=True, align="centre", spoken=words)


def _legend(view: View, box: Box, tr: Translator) -> None:
    for (kind, colour, line), cell in zip(_KINDS, box.centred(480).columns(2, 8), strict=True):
        name = tr(f"experiment.{kind}")
        swatch, words = cell.centred(view.text_width(name, bold=True) + 32).cut_left(20, 8)
        view.card(swatch.square(), colour, 4, line)
        view.text(words, name, bold=True, spoken="")


def _ticks(measures: Sequence[Measure]) -> range:
    """They hold 0, every point and every interval."""
    values = [0.0, _LEAST_TOP]
    for (mean, margin), points in measures:
        values += [*points, mean - (margin or 0), mean + (margin or 0)]
    step = next((step for step in (2, 5, 10) if (max(values) - min(values)) / step <= 4), 20)
    return range(math.floor(min(values) / step) * step, math.ceil(max(values) / step) * step + 1, step)


def _bar(
    view: View, column: Box, measure: Measure, level: Callable[[float], float], colour: str, line: float
) -> None:
    """The bar with its interval, and beside it the points, spread so that equal ones show."""
    (mean, margin), points = measure
    bar, beside = column.cut_left(column.w * _BAR_SHARE, 3)
    top, bottom = sorted((level(mean), level(0)))
    view.card(bar._replace(y=top, h=max(3, bottom - top)), colour, 4, line)
    if margin:
        upper, lower = level(mean + margin), level(mean - margin)
        view.card(bar.centred(3)._replace(y=upper, h=lower - upper + 2), theme.TEXT, 0)
        for end in (upper, lower):
            view.card(bar.centred(min(22, bar.w * 0.6))._replace(y=end - 1, h=3), theme.TEXT, 0)
    for index, point in enumerate(sorted(points)):
        x = beside.x + max(0, beside.w - _POINT - 3) * (index % 4) / 3
        view.disc(Box(x, level(point) - _POINT / 2, _POINT, _POINT), colour)
