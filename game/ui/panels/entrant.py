"""How the player at a duel's seat is shown: a colour, a picture, a name and the boards won."""

from collections.abc import Mapping, Sequence

from game.i18n import Translator
from game.logic.duel_lineup import Entrant
from game.logic.duel_referee import BOARDS
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.avatar import show_avatar

SEAT_COLOURS = (theme.CORAL, theme.BLUE, theme.GREEN, theme.VIOLET)


def name_of(tr: Translator, seat: int, entrant: Entrant) -> str:
    return entrant.player.name if entrant.player else tr(f"duel.seat.{seat}")


def show_entrant(view: View, box: Box, tr: Translator, seat: int, entrant: Entrant) -> None:
    picture, words = box.cut_left(box.h, 10)
    show_avatar(view, picture, entrant.avatar, SEAT_COLOURS[seat])
    size = theme.FIGURE if box.h >= theme.TOUCH else theme.LARGE
    view.text(words, name_of(tr, seat, entrant), size, bold=True, foreign=True)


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
        view.card(view.frame.units(view.square(disc)), theme.BUTTON, disc.w)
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
