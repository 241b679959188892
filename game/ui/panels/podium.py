"""The podium of the best three."""

from collections.abc import Sequence
from typing import NamedTuple

from game.logic.leaderboard.boards import Entry
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.avatar import show_avatar
from game.ui.panels.entry_name import entry_name
from game.ui.panels.faces import Face
from game.ui.panels.table import short_score

_METALS = (theme.ACCENT, "#C9D1E6", "#E0A070")
_HEIGHTS = (1.0, 0.78, 0.62)


class Placed(NamedTuple):
    """One person on the podium."""

    rank: int
    face: Face
    score: str


def podium(view: View, box: Box, placed: Sequence[Placed], risen: float = 1.0) -> None:
    """The first three, or with ties up to five, with the winner in the middle.

    The steps grow as `risen` goes from 0 to 1.
    """
    order = [placed[at] for at in (3, 1, 0, 2, 4) if at < len(placed)]
    width = min(260, box.w / max(2, len(order)))
    box = box.centred(width * len(order), 620)
    side = min(width * 0.66, box.h * 0.27)
    tallest = box.h - side * 1.3 - 52
    for (rank, face, score), column in zip(order, box.columns(len(order), 8), strict=True):
        step, above = column.cut_bottom(max(96, tallest * _HEIGHTS[rank - 1] * (0.5 + risen / 2)), 6)
        name, above = above.cut_bottom(40, 4)
        picture, above = above.cut_bottom(side, 2)
        view.card(step, _METALS[rank - 1], theme.RADIUS)
        figure, words = step.inset(6).centred(h=120).rows((2, 1))
        view.text(
            figure, str(rank), min(theme.HERO, figure.h - 8), theme.ON_ACCENT, bold=True, align="centre"
        )
        view.text(words, score, theme.LARGE, theme.ON_ACCENT, bold=True, align="centre")
        view.text(name, face.name, theme.FIGURE, bold=True, align="centre", foreign=True)
        show_avatar(view, picture, face.avatar, face.colour)
        view.describe(column, f"{rank}, {face.name}, {score}", instead=True)
        if rank == 1:
            view.icon(above.cut_bottom(side * 0.3)[0], "trophy", theme.ACCENT)


def name_steps(view: View, box: Box, title: str, entries: Sequence[Entry]) -> None:
    """A low podium of names and scores. It has no step without a name."""
    heading, box = box.cut_top(26, 2)
    view.text(heading, title, theme.LARGE, align="centre")
    order = [at for at in (1, 0, 2) if at < len(entries)]
    for at, column in zip(order, box.centred(box.w / 3 * len(order)).columns(len(order), 10), strict=True):
        step, above = column.cut_bottom(max(34, (box.h - 36) * _HEIGHTS[at]), 2)
        view.card(step, _METALS[at], theme.RADIUS)
        view.join(column)
        score, size = short_score(entries[at]), min(theme.TITLE, (box.h - 36) * 0.4 + 8)
        view.text(step, score, size, theme.ON_ACCENT, bold=True, align="centre")
        entry_name(view, above.cut_bottom(32)[0], entries[at].name, 24, centred=True)
