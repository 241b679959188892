"""The pages of the Progress screen that hold charts."""

from game.club.train.progress import Progress
from game.i18n import Translator
from game.logic.lines.schedule import NEW_MOVES_A_DAY
from game.logic.players.rating import Rating
from game.logic.train.progress import WINDOW, Analysis
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.charts import BandPoint, Column, band_chart, bar_chart, chart_card, row_chart
from game.ui.panels.heat_map import heat_map
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.page import empty_state

_MOST_POINTS = 200


def _halves(view: View, box: Box, wide: tuple[int, int], tall: tuple[int, int]) -> list[Box]:
    return box.columns(wide, view.frame.space) if view.frame.wide else box.rows(tall, view.frame.space)


def overview_page(view: View, box: Box, tr: Translator, progress: Progress, for_coach: bool) -> None:
    groups = _figures(tr, progress)
    if progress.rounds:
        chart, figures = _halves(view, box, (1, 1), (4, 5))
    else:
        figures, chart = box.cut_bottom(88 * len(groups) + 24, view.frame.space)
    if progress.moves_met and not (progress.by_day or progress.by_round):
        days = [Column(str(day.day), n, str(n or ""), theme.VIOLET) for day, n in progress.new_moves.items()]
        top = max(NEW_MOVES_A_DAY.start, *progress.new_moves.values())
        bar_chart(view, chart_card(view, chart, tr("lines.a_day")), days, tr("progress.by_day"), top)
    else:
        _rating_chart(view, chart_card(view, chart, tr("progress.chart")), tr, progress, for_coach)
    view.card(figures)
    grid = figures.inset(view.frame.padding, 12)
    if progress.rounds:
        insight, grid = grid.cut_bottom(56, 4)
        _insight(view, insight, tr, progress.analysis, for_coach)
    rows = grid.centred(h=120 * len(groups)).rows(len(groups), 8)
    for row, (picture, values) in zip(rows, groups.items(), strict=True):
        cells = with_emblem(view, row, *picture, side=48 if row.w < 600 else 64).columns(len(values), 8)
        for (label, value), cell in zip(values.items(), cells, strict=True):
            view.figure(cell, label, value)


def _figures(tr: Translator, progress: Progress) -> dict[tuple[str, str], dict[str, str]]:
    """The labels and values of each row, by its icon and colour. What was never played has no row."""
    bests, depth, held = progress.bests, progress.depth, progress.analysis.most_held
    rows = {}
    if progress.rounds:
        step, perfect = tr(f"follow.{progress.follow_step}"), bests.perfect_pieces
        rows["chart", theme.ACCENT] = {
            tr("result.rating"): _with_deviation(progress.rating),
            tr("progress.best_rating"): "–" if bests.rating is None else str(round(bests.rating)),
        }
        rows["moves", theme.VIOLET] = {
            tr("progress.play_rating"): _with_deviation(progress.play_rating),
            tr("progress.depth", step=step): tr("progress.deep", n=depth) if depth else "–",
        }
        rows["eye", theme.GREEN] = {
            tr("progress.held"): "–" if held is None else str(held),
            tr("progress.best_board"): tr("unit.pieces", n=perfect) if perfect else "–",
        }
    if level := progress.tactics_level:
        rows["target", theme.CORAL] = {
            tr("mode.tactics"): tr(f"tactics.{progress.tactics_step}"),
            tr("tactics.level"): tr("unit.pieces", n=level.pieces),
        }
    if progress.moves_met:
        learnt = tr("unit.of", part=progress.moves_learnt, whole=progress.moves_met)
        rows["lines", theme.BLUE] = {tr("lines.learnt"): learnt}
    rows["flame", theme.CORAL] = {
        tr("progress.streak"): str(progress.streaks.current),
        tr("progress.best_streak"): str(progress.streaks.best),
    }
    return {picture: row for picture, row in rows.items() if set(row.values()) != {"–"}}


def _with_deviation(rating: Rating | None) -> str:
    return f"{round(rating.value)} ± {round(rating.deviation)}" if rating else "–"


def _insight(view: View, box: Box, tr: Translator, analysis: Analysis, for_coach: bool) -> None:
    found = analysis.weakness
    colour = theme.ACCENT if found else theme.MUTED
    words = tr(f"insight.{found or 'none'}")
    if found and for_coach:
        words = tr("progress.told", text=words)
    view.text(box, words, colour=colour, bold=bool(found), wrap=True)


def _unrated(for_coach: bool) -> str:
    return "progress.nothing" if for_coach else "progress.no_rating"


def _rating_chart(view: View, box: Box, tr: Translator, progress: Progress, for_coach: bool) -> None:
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
        empty_state(view, box, "chart", tr(_unrated(for_coach)))
        return
    thinned = series[:: -(len(series) // _MOST_POINTS + 1)][::-1]
    band_chart(
        view, box, [BandPoint(place, *rating) for place, rating in thinned], labels, tr(f"progress.{axis}")
    )


def accuracy_page(view: View, box: Box, tr: Translator, analysis: Analysis, for_coach: bool) -> None:
    by_count, by_type = _halves(view, box, (3, 2), (3, 2))
    kinds = (
        ("workout.random", analysis.by_count, theme.BLUE),
        ("mode.play", analysis.by_count_from_play, theme.GREEN),
    )
    played = [(key, sizes, colour) for key, sizes, colour in kinds if sizes]
    room = chart_card(view, by_count, tr("progress.by_count"))
    if not played:
        empty_state(view, room, "chart", tr(_unrated(for_coach)))
    for (key, sizes, colour), cell in zip(played, room.rows(len(played), view.frame.space), strict=True):
        columns = [Column(str(count), value, str(value), colour) for count, value in sizes.items()]
        bar_chart(view, cell, columns, f"{tr('menu.pieces')} · {tr(key)}", top=100)
    rows = [
        Column(tr(f"piece.{kind}s"), value, tr("unit.percent", n=value), theme.VIOLET)
        for kind, value in analysis.by_type.items()
    ]
    row_chart(view, chart_card(view, by_type, tr("progress.by_type")), rows, top=100)


def misses_page(view: View, box: Box, tr: Translator, analysis: Analysis, for_coach: bool) -> None:
    squares, kinds = _halves(view, box, (1, 1), (11, 9))
    heat_map(view, chart_card(view, squares, tr("progress.heat")), analysis.missed_by_square)
    insight, chart = chart_card(view, kinds, tr("progress.kinds")).cut_bottom(40, 4)
    if analysis.kinds:
        rows = [Column(tr(f"mistake.{kind}"), count, str(count), theme.BAD) for kind, count in analysis.kinds]
        row_chart(view, chart, rows, top=analysis.kinds[0][1])
    else:
        empty_state(view, chart, "star", tr("progress.no_mistakes"), theme.ACCENT)
    _insight(view, insight, tr, analysis, for_coach)
