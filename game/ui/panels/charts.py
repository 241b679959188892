"""Charts in the game's style."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.logic.message import message
from game.ui import theme
from game.ui.engine import paint
from game.ui.engine.layout import Box
from game.ui.engine.view import Align, View

_LABEL = 20


class Column(NamedTuple):
    """One bar of a bar chart."""

    label: str
    """Under the bar."""
    value: float
    shown: str = ""
    """Over the bar."""
    colour: str = theme.ACCENT


class BandPoint(NamedTuple):
    """One point of a band chart, with its uncertainty."""

    place: float
    """From 0 at the left to 1 at the right."""
    value: float
    spread: float


def chart_card(view: View, box: Box, title: str) -> Box:
    """A card with a title; returns the room inside it."""
    view.card(box)
    heading, rest = box.inset(view.frame.padding, view.frame.padding - 4).cut_top(26, 8)
    view.text(heading, title, theme.LARGE, bold=True)
    return rest


def bar_chart(
    view: View,
    box: Box,
    columns: Sequence[Column],
    axis: str = "",
    top: float | None = None,
    grown: float = 1.0,
) -> None:
    """Draw a chart of upright bars.

    `top` is the value of a full bar. The bars rise one after another while `grown` runs to 1.
    """
    if axis:
        name, box = box.cut_bottom(_LABEL, 2)
        view.text(name, axis, theme.BODY, theme.MUTED, align="centre")
    labels, plot = box.cut_bottom(_LABEL, 6)
    view.card(plot._replace(y=plot.bottom, h=2), theme.TRACK, 0)
    top = top or max(column.value for column in columns) or 1
    slots = plot.centred(84 * len(columns)).columns(len(columns))
    # Where the texts would touch, only every second or third is written.
    label_step, value_step = (
        int(max(view.text_width(text, theme.BODY, bold=True) + 4 for text in texts) // slots[0].w) + 1
        for texts in ([column.label for column in columns], [column.shown for column in columns])
    )
    for index, (column, slot) in enumerate(zip(columns, slots, strict=True)):
        share = min(1.0, max(0.0, grown * len(columns) - index))
        bar = slot.inset(slot.w * 0.14, 0).cut_bottom(
            max(3, share * (slot.h - _LABEL - 2) * column.value / top)
        )[0]
        view.card(bar, column.colour if column.value and share else theme.TRACK, min(10, bar.w / 4))
        wide, from_end = slot.inset(-30, 0), len(columns) - 1 - index
        if from_end % label_step == 0:
            view.text(wide._replace(y=labels.y, h=_LABEL), column.label, colour=theme.MUTED, align="centre")
        if from_end % value_step == 0 and share == 1:
            above = wide._replace(y=bar.y - _LABEL - 2, h=_LABEL)
            view.text(above, column.shown, bold=True, align="centre")
    words = "; ".join(f"{column.label}: {column.shown}" for column in columns if column.shown)
    view.describe(box, words, instead=True)


def row_chart(view: View, box: Box, rows: Sequence[Column], top: float) -> None:
    """A chart of horizontal bars, each with its name and value."""
    for row, line in zip(rows, box.centred(h=76 * len(rows)).rows(len(rows)), strict=True):
        name, rest = line.cut_left(line.w * 0.42, 10)
        value, bar = rest.cut_right(62, 8)
        view.join(line)
        view.text(name, row.label, wrap=True)
        view.bar(bar.centred(h=min(20, bar.h / 2)), row.value / top, row.colour)
        view.text(value, row.shown, bold=True, align="right")


def _ticks(low: float, high: float) -> list[int]:
    step = next(step for step in (25, 50, 100, 200, 500, 1000, 2000) if (high - low) / step <= 5)
    return list(range(math.floor(low / step) * step, math.ceil(high / step) * step + 1, step))


def band_chart(view: View, box: Box, points: Sequence[BandPoint], labels: Sequence[str], axis: str) -> None:
    """A line within a band of uncertainty. `labels` are spread evenly along the bottom."""
    whole, (name, box) = box, box.cut_bottom(_LABEL, 2)
    view.text(name, axis, theme.BODY, theme.MUTED, align="centre")
    scale, rest = box.inset(0, 8).cut_left(44, 8)
    below, plot = rest.cut_bottom(_LABEL - 8, 12)
    ticks = _ticks(
        max(0, min(point.value - point.spread for point in points)),
        max(point.value + point.spread + 1 for point in points),
    )
    x, y, width, height = view.frame.px(plot.inset(0, -4))
    edge = view.frame.length(4)

    def at(place: float, value: float) -> str:
        share = (max(value, ticks[0]) - ticks[0]) / (ticks[-1] - ticks[0])
        return f"{edge + place * (width - 2 * edge):.1f},{edge + (1 - share) * (height - 2 * edge):.1f}"

    for index, tick in enumerate(ticks):
        level = plot.bottom - plot.h * index / (len(ticks) - 1)
        view.card(plot._replace(y=level, h=1.4), theme.BUTTON, 0)
        view.text(scale._replace(y=level - 10, h=20), str(tick), theme.BODY, theme.MUTED, align="right")
    upper, line, lower = (
        [at(point.place, point.value + side * point.spread) for point in points] for side in (1, 0, -1)
    )
    band = f'<polygon points="{" ".join(upper + lower[::-1])}" fill="{theme.ACCENT}" fill-opacity="0.16"/>'
    style = f'fill="none" stroke="{theme.ACCENT}" stroke-width="{edge * 0.8}" stroke-linejoin="round"'
    shapes = f'{band}<polyline points="{" ".join(line)}" {style}/>'
    view.add((x, y, width, height), paint.image, paint.shapes, (width, height), shapes)
    for index, (label, cell) in enumerate(zip(labels, below.columns(len(labels), 2), strict=True)):
        last = len(labels) - 1
        align: Align = "left" if index == 0 else "right" if index == last else "centre"
        view.text(cell.inset(0, -4), label, theme.BODY, theme.MUTED, align=align)
    trend = message("reader.from_to", first=round(points[0].value), last=round(points[-1].value))
    view.describe(whole, trend, instead=True)
