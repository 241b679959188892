"""One pupil's report, on one page."""

from collections.abc import Sequence
from datetime import date

from game.club.coach.reports import PupilReport
from game.logic.coach.tasks import TaskStanding
from game.logic.message import Message
from game.logic.position.fen import piece_type
from game.logic.train.progress import Analysis
from game.printing.parts import blank, figures, heading
from game.printing.press import BLACK, DARK, GREY, PrintingPress
from game.typesetting.box import Box

MOST_TASKS = 20
"""The latest are listed. All count among the figures."""
_NO_FIGURE = "–"


def add_report(press: PrintingPress, report: PupilReport, group: str, day: date) -> None:
    tr, name = press.tr, report.name or press.tr("players.unnamed")
    page = press.page(name).inset(5, 2)
    body = heading(
        press, page, name, f"{tr('app.title')} · {tr('paper.report')}", f"{group} · {tr.date(day)}"
    )
    shown: dict[str, int | str | None] = {
        "class.rounds": report.rounds,
        "class.rating": report.rating,
        "progress.held": report.analysis.most_held,
        "class.stars": report.stars,
    }
    if report.tasks:
        shown["paper.finished"] = f"{report.finished} / {len(report.tasks)}"
    row, body = body.cut_top(23, 6)
    cells = [(key, _NO_FIGURE if figure is None else str(figure)) for key, figure in shown.items()]
    figures(press, row.columns(len(cells), 3), cells)
    if tasks := report.tasks[-MOST_TASKS:]:
        table, body = body.cut_top(8 + min(8 * len(tasks), body.h - 112), 6)
        _tasks(press, table, tasks)
    charts, body = body.cut_top(min(72, body.h - 44), 6)
    left, right = charts.columns(2, 10)
    _ratings(press, _section(press, left, "class.rating"), report.ratings)
    _pieces(press, _section(press, right, "progress.by_type"), report.analysis)
    signature, comments = body.cut_bottom(12)
    comments = _section(press, comments, "paper.comments")
    for line in comments.rows(max(1, int(comments.h / 8.5))):
        press.rule(line, ink=GREY)
    blank(press, signature.columns(2, 10)[1], tr("paper.signature"))


def _section(press: PrintingPress, box: Box, key: str) -> Box:
    title, rest = box.cut_top(8)
    press.text(title, press.tr(key), 12, bold=True)
    return rest


def _bar(press: PrintingPress, box: Box, percent: int | None, ink: int = DARK) -> None:
    figure, track = box.cut_right(13, 1)
    track = track.centred(h=2.6)
    press.frame(track, 0.15, GREY)
    if percent:
        press.fill(track._replace(w=track.w * percent / 100), ink)
    text = _NO_FIGURE if percent is None else press.tr("unit.percent", n=percent)
    press.text(figure, text, 10, bold=ink == DARK, align="right")


def _tasks(press: PrintingPress, box: Box, tasks: Sequence[tuple[Message, TaskStanding]]) -> None:
    tr, weights = press.tr, (4, 1.3, 3)
    head, rows = box.cut_top(8)
    title, done, score = head.columns(weights, 4)
    _section(press, title, "paper.tasks")
    press.text(done, tr("paper.done"), 9, DARK, align="centre")
    press.text(score, tr("paper.first_try"), 9, DARK)
    press.rule(head)
    for (name, standing), row in zip(tasks, rows.rows(len(tasks)), strict=True):
        title, done, score = row.columns(weights, 4)
        press.text(title, tr(name), 10)
        press.text(done, f"{standing.done} / {standing.total}", 10, bold=standing.finished, align="centre")
        # An unfinished task's score may rest on one easy position, so it is fainter.
        if standing.score is not None or not standing.done:
            _bar(press, score, standing.score, DARK if standing.finished else GREY)
        press.rule(row, 0.1, GREY)


def _ratings(press: PrintingPress, box: Box, ratings: Sequence[float]) -> None:
    if len(ratings) < 2:
        press.frame(box, 0.2, GREY, 2.5)
        press.text(box, _NO_FIGURE, 14, DARK, align="centre")
        return
    axis, rest = box.cut_bottom(6)
    labels, plot = rest.inset(0, 2).cut_left(8, 1.5)
    low, high = int(min(ratings) // 100 * 100), int(max(ratings) // 100 * 100 + 100)
    for share in (0, 0.5, 1):
        y = plot.bottom - share * plot.h
        press.line((plot.x, y), (plot.right, y), thickness=0.1, ink=GREY)
        press.text(labels._replace(y=y - 2, h=4), f"{low + share * (high - low):.0f}", 8, DARK, align="right")
    spots = [
        (plot.x + plot.w * index / (len(ratings) - 1), plot.bottom - plot.h * (rating - low) / (high - low))
        for index, rating in enumerate(ratings)
    ]
    press.line(*spots, thickness=0.5)
    press.disc(Box(*spots[-1], 0, 0).inset(-1), BLACK)
    count = press.tr("unit.explained", label=Message("progress.by_round"), value=len(ratings))
    press.text(axis, count, 8, DARK, align="right")


def _pieces(press: PrintingPress, box: Box, analysis: Analysis) -> None:
    insight, rows = box.cut_bottom(9, 1)
    for letter, row in zip("KQRBNP", rows.rows(6), strict=True):
        picture, bar = row.cut_left(7, 2)
        press.piece(picture, letter)
        _bar(press, bar, analysis.by_type.get(piece_type(letter)))
    if analysis.weakness:
        press.text(insight, press.tr(f"insight.{analysis.weakness}"), 9, wrap=True)
