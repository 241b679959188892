"""Parts that the screens of a duel share: the row of boards won, and the plan of a seat's card."""

from collections.abc import Mapping, Sequence

from game.logic.duel.lineup import Entrant
from game.logic.duel.referee import BOARDS
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.avatar import show_avatar
from game.ui.panels.faces import SEAT_COLOURS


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
