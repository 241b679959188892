"""One pupil's diploma."""

import cmath
import math
from datetime import date

from game.club.coach.reports import PupilReport
from game.logic.players.names import unnumbered
from game.printing.parts import figures
from game.printing.press import BLACK, DARK, SHADE, WHITE, PagePoint, PrintingPress
from game.typesetting.box import Box

_CHECK = 3.2
"""About the side of a square in the border."""


def add_diploma(press: PrintingPress, report: PupilReport, group: str, day: date) -> None:
    tr = press.tr
    inner = _border(press, press.page(report.name)).inset(13, 11)
    top, medal, title, awarded, name, reason, feats, foot = inner.spread(7, 64, 22, 7, 21, 9, 23, 19)
    press.text(top, f"{tr('app.title')} · {group}", 13, DARK, align="centre")
    _medal(press, medal.square())
    press.text(title, tr("paper.diploma"), 50, bold=True, align="centre")
    press.text(awarded, tr("paper.awarded"), 14, DARK, align="centre")
    press.text(name, unnumbered(report.name), 36, bold=True, align="centre")
    press.rule(name, 0.4)
    press.text(reason, tr("paper.reason"), 13, align="centre")
    # Only what there is to be proud of: no noughts, and no rating to compare.
    counts = {
        "progress.held": report.analysis.most_held,
        "paper.finished": report.finished,
        "class.stars": report.stars,
        "class.rounds": report.rounds,
    }
    if shown := [(key, str(count)) for key, count in counts.items() if count][:3]:
        figures(press, feats.centred(w=44 * len(shown)).columns(len(shown), 4), shown)
    else:
        for letter, cell in zip("RNBQKBNR", feats.centred(w=112).columns(8), strict=True):
            press.piece(cell, letter)
    dated, signed = foot.columns(2, 18)
    for cell, text, key in ((dated, tr.date(day), "progress.by_day"), (signed, "", "paper.signature")):
        label, line = cell.cut_bottom(6)
        press.text(line.cut_bottom(8)[0], text, 12, align="centre")
        press.rule(line)
        press.text(label, tr(key), 9, DARK, align="centre")


def _border(press: PrintingPress, page: Box) -> Box:
    """Draw a chequered band two squares wide, and return what it encloses."""
    # Odd counts make the four corners alike.
    columns, rows = int(page.w / _CHECK) | 1, int(page.h / _CHECK) | 1
    for index, cell in enumerate(page.grid(columns, rows)):
        row, column = divmod(index, columns)
        if not index % 2 and min(row, column, rows - 1 - row, columns - 1 - column) < 2:
            press.fill(cell, BLACK)
    inner = page.inset(2 * page.w / columns, 2 * page.h / rows)
    for box, thickness in ((page, 0.4), (inner, 0.4), (inner.inset(2), 0.2)):
        press.frame(box, thickness)
    return inner


def _medal(press: PrintingPress, box: Box) -> None:
    """A knight on a rosette, in a laurel wreath."""
    centre, radius = complex(box.x + box.w / 2, box.y + box.h / 2), box.w / 2
    points = (cmath.rect(radius * (0.62 if step % 2 else 0.68), step * math.tau / 64) for step in range(64))
    press.shape([_spot(centre + point) for point in points], BLACK)
    press.disc(box.inset(radius * 0.43), WHITE)
    press.disc(box.inset(radius * 0.48), WHITE, 0.25)
    press.piece(box.inset(radius * 0.6).moved(-0.2, -0.3), "n")
    for turn in (1, -1):
        angles = [math.pi / 2 + turn * (0.22 + 0.245 * step) for step in range(10)]
        stem = [centre + cmath.rect(radius * 0.88, angle) for angle in angles]
        press.line(
            _spot(centre + complex(turn * radius * 0.12, radius * 0.97)), *map(_spot, stem), thickness=0.5
        )
        for root, angle in zip(stem, angles, strict=True):
            for splay in (0,) if root == stem[-1] else (-0.42, 0.72):
                leaf = cmath.rect(radius * 0.25, angle + turn * (math.pi / 2 + splay))
                press.shape(_leaf(root, leaf), SHADE, 0.3)


def _leaf(root: complex, length: complex) -> list[PagePoint]:
    edge = [complex(step / 12, 0.19 * math.sin(math.pi * step / 12)) for step in range(13)]
    return [_spot(root + length * point) for point in (*edge, *(one.conjugate() for one in edge[-2:0:-1]))]


def _spot(point: complex) -> PagePoint:
    return point.real, point.imag
