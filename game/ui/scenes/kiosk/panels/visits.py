"""A kiosk's visits as figures and charts."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date

from game.i18n import Translator, language_name, languages
from game.logic.kiosk.visits import SPANS, Tally
from game.logic.leaderboard.boards import LEADERBOARDS
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.charts import Column, bar_chart, row_chart

CHARTS = ("day", "hour", "time", "language", "mode")
_ROW = 34
_USUAL_HOURS = (9, 17)


def visit_figures(view: View, box: Box, tr: Translator, days: Sequence[date], sums: Tally) -> None:
    minutes, seconds = divmod(sums.median_seconds, 60)
    figures = (
        (tr("visits.today"), str(sums.by_day[days[-1]])),
        (tr("visits.days", n=len(days)), str(sums.visits)),
        (tr("visits.median"), tr("visits.minutes", time=f"{minutes}:{seconds:02}") if sums.visits else "–"),
        (tr("visits.completed"), _share(tr, sums.completed, sums.visits) if sums.visits else "–"),
    )
    figure_card(view, box, figures)


def figure_card(view: View, box: Box, figures: Sequence[tuple[str, str]]) -> None:
    """Four labels with their values."""
    view.card(box)
    across = 4 if view.frame.wide else 2
    for (label, value), cell in zip(figures, box.inset(8).grid(across, 4 // across), strict=True):
        view.figure(cell, label, value, align="centre")


def _bar(label: object, count: int, colour: str) -> Column:
    return Column(str(label), count, str(count) if count else "", colour)


def day_chart(
    view: View, box: Box, tr: Translator, days: Sequence[date], counts: Counter[date], colour: str
) -> None:
    """As many of the last days as have room for their figures."""
    widest = view.text_width(str(max(10, *counts.values())), bold=True)
    days = days[-int(box.w // (widest + 5)) :]
    span = f"{tr.date(days[0], with_year=False)} – {tr.date(days[-1])}"
    bar_chart(view, box, [_bar(day.day, counts[day], colour) for day in days], span)


def visit_chart(view: View, box: Box, tr: Translator, chart: str, days: Sequence[date], sums: Tally) -> None:
    if chart == "day":
        day_chart(view, box, tr, days, sums.by_day, theme.ACCENT)
    elif chart == "hour":
        known = (*_USUAL_HOURS, *sums.by_hour)
        bars = [_bar(hour, sums.by_hour[hour], theme.BLUE) for hour in range(min(known), max(known) + 1)]
        bar_chart(view, box, bars, tr("visits.hour_axis"))
    elif chart == "time":
        ends = [*(f"–{end}" for end in SPANS[1:]), "+"]
        bars = [
            _bar(f"{low}{end}", sums.by_span[low], theme.GREEN) for low, end in zip(SPANS, ends, strict=True)
        ]
        bar_chart(view, box, bars, tr("visits.time_axis"))
    elif chart == "language":
        _shares(view, box, tr, sums.by_language, _language_name, theme.VIOLET)
    else:
        _shares(view, box, tr, sums.by_mode, lambda mode: _mode_name(tr, mode), theme.PINK)


def _shares(
    view: View, box: Box, tr: Translator, counts: Counter[str], name: Callable[[str], str], colour: str
) -> None:
    rows, room = [(name(key), count) for key, count in counts.most_common()], int(box.h // _ROW)
    if len(rows) > room:
        rows[room - 1 :] = [(tr("visits.others"), sum(count for _, count in rows[room - 1 :]))]
    total = counts.total()
    columns = [Column(label, count, _share(tr, count, total), colour) for label, count in rows]
    row_chart(view, box.centred(720), columns, max(count for _, count in rows))


def _share(tr: Translator, part: int, whole: int) -> str:
    return tr("unit.percent", n=round(100 * part / whole))


def _language_name(code: str) -> str:
    return language_name(code) if code in languages() else code


def _mode_name(tr: Translator, mode: str) -> str:
    """A backup from a later version may bring a mode that has no name here."""
    try:
        return tr(
            LEADERBOARDS[mode].title if mode in LEADERBOARDS else f"mode.{mode}" if mode else "visits.no_game"
        )
    except KeyError:
        return mode
