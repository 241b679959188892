"""The pages of the Progress screen that hold charts."""

from game.club.train.progress import Progress
from game.i18n import Translator
from game.logic.players.rating import Rating, memory_span
from game.logic.train.progress import WINDOW, Analysis
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.charts import BandPoint, Column, band_chart, bar_chart, chart_card, row_chart
from game.ui.scenes.train.panels.heat_map import heat_map
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.page import empty_state

_MOST_POINTS = 200
_EMBLEMS = (("chart", theme.ACCENT), ("moves", theme.VIOLET), ("eye", theme.GREEN), ("flame", theme.CORAL))


def _halves(view: View, box: Box, wide: tuple[int, int], tall: tuple[int, int]) -> list[Box]:
    return box.columns(wide, view.frame.space) if view.frame.wide else box.rows(tall, view.frame.space)


def overview_page(view: View, box: Box, tr: Translator, progress: Progress) -> None:
    chart, figures = _halves(view, box, (1, 1), (1, 1))
    _rating_chart(view, chart_card(view, chart, tr("progress.chart")), tr, progress)
    rating, bests = progress.rating, progress.bests
    step, depth = tr(f"follow.{progress.follow_step}"), progress.depth
    values = {
        tr("result.rating"): _with_deviation(rating),
        tr("progress.best_rating"): "–" if bests.rating is None else str(round(bests.rating)),
        tr("progress.play_rating"): _with_deviation(progress.play_rating),
        tr("progress.depth", step=step): tr("progress.deep", n=depth) if depth else "–",
        tr("progress.span"): tr("unit.plain", n=memory_span(rating.value)),
        tr("progress.best_board"): tr("unit.pieces", n=bests.perfect_pieces) if bests.perfect_pieces else "–",
        tr("progress.streak"): str(progress.streaks.current),
        tr("progress.best_streak"): str(progress.streaks.best),
    }
    items = list(values.items())
    pairs = zip(items[::2], items[1::2], strict=True)
    view.card(figures)
    insight, grid = figures.inset(view.frame.padding, 12).cut_bottom(56, 4)
    rows = grid.rows(len(_EMBLEMS), 8)
    for row, picture, pair in zip(rows, _EMBLEMS, pairs, strict=True):
        cells = with_emblem(view, row, *picture, side=48 if row.w < 600 else 64).columns(2, 8)
        for (label, value), cell in zip(pair, cells, strict=True):
            view.figure(cell, label, value)
    _insight(view, insight, tr, progress.analysis)


def _with_deviation(rating: Rating | None) -> str:
    return f"{round(rating.value)} ± {round(rating.deviation)}" if rating else "–"


def _insight(view: View, box: Box, tr: Translator, analysis: Analysis) -> None:
    found = analysis.weakness
    colour = theme.ACCENT if found else theme.MUTED
    view.text(box, tr(f"insight.{found or 'none'}"), colour=colour, bold=bool(found), wrap=True)


def _rating_chart(view: View, box: Box, tr: Translator, progress: Progress) -> None:
    if progress.by_day:
        first, last = progress.by_day[0][0], progress.by_day[-1][0]
        series = [((day - first) / (last - first), rating) for day, rating in progress.by_day]
        labels, axis = [tr.date(day) for day in (first, first + (last - first) / 2, last)], "by_day"
    elif progress.by_round:
        ratings = progress.by_round if len(progress.by_round) == WINDOW else [Rating(), *progress.by_round]
        series = [(index / (len(ratings) - 1), rating) for index, rating in enumerate(ratings)]
        count = len(progress.by_round)
        labels, axis = ["0", *([str(count // 2)] if count % 2 == 0 else []), str(count)], "by_round"
    else:
        empty_state(view, box, "chart", tr("progress.no_rating"))
        return
    thinned = series[:: -(len(series) // _MOST_POINTS + 1)][::-1]
    band_chart(
        view, box, [BandPoint(place, *rating) for place, rating in thinned], labels, tr(f"progress.{axis}")
    )


def accuracy_page(view: View, box: Box, tr: Translator, analysis: Analysis) -> None:
    by_count, by_type = _halves(view, box, (3, 2), (1, 1))
    columns = [
        Column(str(count), value, str(value), theme.BLUE) for count, value in analysis.by_count.items()
    ]
    bar_chart(view, chart_card(view, by_count, tr("progress.by_count")), columns, tr("menu.pieces"), top=100)
    rows = [
        Column(tr(f"piece.{kind}s"), value, tr("unit.percent", n=value), theme.VIOLET)
        for kind, value in analysis.by_type.items()
    ]
    row_chart(view, chart_card(view, by_type, tr("progress.by_type")), rows, top=100)


def misses_page(view: View, box: Box, tr: Translator, analysis: Analysis) -> None:
    squares, kinds = _halves(view, box, (1, 1), (11, 9))
    heat_map(view, chart_card(view, squares, tr("progress.heat")), analysis.missed_by_square)
    insight, chart = chart_card(view, kinds, tr("progress.kinds")).cut_bottom(40, 4)
    if analysis.kinds:
        rows = [Column(tr(f"mistake.{kind}"), count, str(count), theme.BAD) for kind, count in analysis.kinds]
        row_chart(view, chart, rows, top=analysis.kinds[0][1])
    else:
        empty_state(view, chart, "star", tr("progress.no_mistakes"), theme.ACCENT)
    _insight(view, insight, tr, analysis)
