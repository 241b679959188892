"""A leaderboard as a table."""

from collections.abc import Sequence
from functools import partial

from game.club.calendar import local_date
from game.i18n import Translator
from game.logic.leaderboard.boards import LEADERBOARDS, Entry, Ranking
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.entry_name import entry_name
from game.wording import entry_figures, entry_headings

HEADING_HEIGHT = 26
MEDALS = {1: theme.ACCENT, 2: "#C5CCD8", 3: "#D29562"}


def _cells(box: Box, count: int) -> tuple[Box, Box, Sequence[Box]]:
    """The rank, the name and the figures; a wide table has room for the date as well."""
    rank, rest = box.inset(10, 0).cut_left(40, 10)
    count += box.w >= 860
    figures, name = rest.cut_right(min(rest.w * 0.64, 130 * count), 8)
    return rank, name, figures.inset(4, 0).columns([1.0] * 4 + [1.4] if count == 5 else count, 6)


def table_heading(view: View, box: Box, tr: Translator, leaderboard: str) -> None:
    _, name, figures = _cells(box, len(entry_headings(leaderboard)))
    view.text(name, tr("leaderboard.name"), theme.BODY, theme.MUTED)
    for key, cell in zip((*entry_headings(leaderboard), "leaderboard.date"), figures, strict=False):
        view.text(cell, tr(key), theme.BODY, theme.MUTED, align="right")
    view.describe(box, "", instead=True)


def table_row(view: View, box: Box, tr: Translator, rank: int, entry: Entry, marked: bool = False) -> None:
    view.card(box, theme.BUTTON if rank in MEDALS else theme.CARD, theme.RADIUS)
    if marked:
        view.card(box, theme.ACCENT, theme.RADIUS, line=3)
    values = entry_figures(tr, entry)
    place, name, figures = _cells(box, len(values))
    _place(view, place, rank)
    entry_name(view, name, entry.name, theme.LARGE)
    for index, (value, cell) in enumerate(
        zip((*values, tr.date(local_date(entry.played_ms))), figures, strict=False)
    ):
        colour = theme.GOOD if index == 0 else theme.TEXT if index < len(values) else theme.MUTED
        view.text(cell, value, theme.BODY if index else theme.LARGE, colour, bold=index == 0, align="right")
    view.describe(box, partial(_in_words, rank=rank, entry=entry), instead=True)


def _in_words(tr: Translator, rank: int, entry: Entry) -> str:
    """Each figure after its heading."""
    figures = map(tr.labelled, entry_headings(entry.leaderboard), entry_figures(tr, entry))
    return ", ".join((tr("result.rank", rank=rank), entry.name or tr("players.unnamed"), *figures))


def short_score(entry: Entry) -> str:
    ranking = LEADERBOARDS[entry.leaderboard].ranking
    if ranking is Ranking.ROUND:
        return f"{entry.correct}/{entry.pieces}"
    return str(entry.pieces if ranking is Ranking.RUN else entry.correct)


def _place(view: View, box: Box, rank: int) -> None:
    if rank in MEDALS:
        view.card(box.square(38), MEDALS[rank], 19)
    view.text(
        box, str(rank), colour=theme.ON_ACCENT if rank in MEDALS else theme.MUTED, bold=True, align="centre"
    )
