"""The home screen's rating card."""

from collections.abc import Callable
from functools import lru_cache

from game.i18n import Translator
from game.logic.players.player import LEAST_PIECES_FROM_PLAY, Player
from game.logic.players.rating import REFERENCE_SECONDS, forecast
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.widgets.button import button
from game.wording import board_text, rating_figures

_GAP = 8
_forecast = lru_cache(maxsize=8)(forecast)


def rating_card(
    view: View, box: Box, tr: Translator, player: Player, apply: Callable[[int, int], object], rated: bool
) -> None:
    card = _forecast(player.rating, player.settings.pieces, player.settings.seconds)
    if player.settings.from_play:
        card = card._replace(suggested_pieces=max(LEAST_PIECES_FROM_PLAY, card.suggested_pieces))
    view.card(box)
    inner = box.inset(view.frame.padding, 2 if view.frame.compact else 12)
    figures = [
        (name, value, theme.TEXT if move is None else theme.change_colour(move))
        for name, value, move in rating_figures(tr, card, rated)
    ]
    text = board_text(tr, card.suggested_pieces, REFERENCE_SECONDS)
    note = tr("rating.provisional") if player.rating.provisional else ""
    # Each column is as wide as its texts need, and they share what is left.
    needs = [view.text_width(tr(f"rating.{name}")) for name in (*(row[0] for row in figures), "suggested")]
    needs[1] = max(needs[1], view.text_width(figures[1][1], theme.FIGURE, True) + 8 + view.text_width(note))
    needs[5] = max(needs[5], view.text_width(text, bold=True) + 16)
    widths = [max(pair) for pair in zip(needs[:3], needs[3:], strict=True)]
    spare = max(0, inner.w - sum(widths) - 2 * _GAP) / 3
    *cells, suggested = (
        cell for row in inner.rows(2) for cell in row.columns([width + spare for width in widths], _GAP)
    )
    for (name, value, colour), cell in zip(figures, cells, strict=True):
        taken = view.figure(cell, tr(f"rating.{name}"), value, colour)
        if name == "yours" and note:
            beside = Box(taken.right + 8, taken.y + 6, cell.right - taken.right - 8, 22)
            view.text(beside, note, colour=theme.MUTED)
    suggestion, label = suggested.centred(h=theme.TOUCH + 26).cut_bottom(theme.TOUCH, 2)
    view.text(label, tr("rating.suggested"), colour=theme.MUTED, spoken="")
    take = button(
        view, "suggested", suggestion, text, lambda: apply(card.suggested_pieces, REFERENCE_SECONDS)
    )
    take.group = tr("rating.suggested")
