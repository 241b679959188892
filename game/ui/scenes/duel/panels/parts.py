"""Parts that the screens of a duel share: the boards won, the running score, and a card's plan."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.i18n import Translator
from game.logic.duel.lineup import Entrant
from game.logic.duel.referee import BOARDS
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.avatar import show_avatar
from game.ui.panels.faces import SEAT_COLOURS, Face


class RunningScore(NamedTuple):
    """The matches that two players have won against each other."""

    own: Face
    other: Face
    won: int
    lost: int


def show_running_score(view: View, tr: Translator, box: Box, tallies: Sequence[RunningScore]) -> None:
    """Each score between its two faces. A single one has room for its name."""
    row, label = box.centred(h=32), tr("duel.running")
    width = min(row.w / len(tallies), 170)
    named = view.text_width(label) + 12
    if len(tallies) == 1 and named + width <= row.w:
        words, row = row.centred(named + width).cut_left(named)
        view.text(words, label, colour=theme.MUTED)
    for tally, cell in zip(tallies, row.centred(width * len(tallies)).columns(len(tallies)), strict=True):
        view.card(cell := cell.inset(2, 0), theme.WELL, cell.h / 2)
        right, cell = cell.cut_right(cell.h)
        show_avatar(view, right, tally.other.avatar, tally.other.colour)
        if len(tallies) < 3:
            left, cell = cell.cut_left(cell.h)
            show_avatar(view, left, tally.own.avatar, tally.own.colour)
        view.text(cell, f"{tally.won} : {tally.lost}", theme.LARGE, bold=True, align="centre")


def show_boards(
    view: View, box: Box, boards: Sequence[Sequence[int]], entrants: Mapping[int, Entrant]
) -> None:
    """A disc for each board of the match, with its winner's picture."""
    count = max(BOARDS, len(boards))
    for index, cell in enumerate(box.centred(count * (box.h + 6)).columns(count, 6)):
        winners, disc = boards[index] if index < len(boards) else None, cell.square()
        if winners and len(winners) == 1:
            show_avatar(view, disc, entrants[winners[0]].avatar, SEAT_COLOURS[winners[0]])
            continue
        view.disc(disc, theme.BUTTON)
        if winners is not None:
            view.icon(disc.inset(disc.w * 0.24), "people" if winners else "minus", theme.MUTED)


def picture_and_words(card: Box, height: float) -> tuple[Box, Box]:
    """A seat's card holds a large picture beside or above a column of this height."""
    inner = card.inset(24, 20)
    if inner.w > 1.2 * inner.h:
        side = min(260, inner.w * 0.3)
        picture, words = inner.centred(side + 24 + 400, height).cut_left(side, 24)
    else:
        side = min(260, inner.h - height - 24)
        picture, words = inner.centred(420, side + 24 + height).cut_top(side, 24)
    return picture.square(), words
