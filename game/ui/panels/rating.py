"""The menu's rating card."""

from collections.abc import Callable
from functools import lru_cache

from game.i18n import Translator
from game.logic.message import signed
from game.logic.player import Player
from game.logic.rating import REFERENCE_SECONDS, forecast
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.widgets.button import button

_forecast = lru_cache(maxsize=8)(forecast)


def board_text(tr: Translator, pieces: int, seconds: int) -> str:
    return f"{tr('unit.pieces', n=pieces)} · {tr('unit.seconds', n=seconds)}"


def rating_card(
    view: View, box: Box, tr: Translator, player: Player, apply: Callable[[int, int], object], rated: bool
) -> None:
    card = _forecast(player.rating, player.settings.pieces, player.settings.seconds)
    view.card(box)
    ratings, expected, moves, suggested = box.inset(view.frame.padding + 2, view.frame.padding).spread(
        54, 82, 54, 80
    )
    board, yours = ratings.columns(2, 12)
    view.figure(board, tr("rating.board"), str(card.board))
    taken = view.figure(yours, tr("rating.yours"), str(card.player))
    if player.rating.provisional:
        beside = Box(taken.right + 8, taken.y + 8, yours.right - taken.right, 20)
        view.text(beside, tr("rating.provisional"), theme.SMALL, theme.MUTED)
    bar, figure = expected.cut_bottom(10, 6)
    view.figure(figure, tr("rating.expected"), tr("unit.percent", n=card.expected_percent), size=theme.TITLE)
    view.bar(bar, card.expected_percent / 100)
    awards = {"best": card.best_move * rated, "worst": card.worst_move * rated}
    for (name, move), cell in zip(awards.items(), moves.columns(2, 12), strict=True):
        view.figure(cell, tr(f"rating.{name}"), signed(move), theme.change_colour(move))
    label, suggestion = suggested.cut_top(20)[0], suggested.cut_bottom(theme.TOUCH)[0]
    view.text(label, tr("rating.suggested"), theme.SMALL, theme.MUTED)
    text = board_text(tr, card.suggested_pieces, REFERENCE_SECONDS)
    button(view, "suggested", suggestion, text, lambda: apply(card.suggested_pieces, REFERENCE_SECONDS))
