"""The figures of a finished round."""

from itertools import product

from game.i18n import Translator
from game.logic.message import signed
from game.logic.players.rating import shown_move
from game.logic.round.history import PlayedRound
from game.logic.round.scoring import Score
from game.ui import theme
from game.ui.board.marks import draw_badge
from game.ui.engine.layout import Box
from game.ui.engine.view import View

_COUNTS_APART = 22


def piece_counts(view: View, box: Box, tr: Translator, score: Score) -> None:
    """Correct and wrong, which add up to the position's pieces, and apart from them any extra ones."""
    wrong = score.wrong - score.extra
    counts = [
        (("correct",), str(score.correct), tr("result.correct")),
        (("wrong", "missed") if wrong else (), str(wrong), tr("result.wrong")),
        *[((), f"+{score.extra}", tr("result.extra"))] * bool(score.extra),
    ]
    steps = ((theme.TITLE, 30), (theme.FIGURE, 26), (theme.LARGE, 20), (theme.LARGE, 0))
    # Larger words are tried first, at each size of the figures.
    for (size, badge), small in product(steps, (view.grown(theme.BODY), theme.BODY)):
        parts = [
            (badge * len(marks), view.text_width(figure, size, bold=True) + 10, view.text_width(name, small))
            for marks, figure, name in counts
        ]
        widths = list(map(sum, parts))
        if size + 2 <= box.h and sum(widths) + _COUNTS_APART * (len(counts) - 1) <= box.w:
            break
    cells = box.centred(sum(widths) + _COUNTS_APART * (len(counts) - 1)).columns(widths, _COUNTS_APART)
    for (marks, figure, name), part, cell in zip(counts, parts, cells, strict=True):
        view.join(cell)
        badges, number, words = cell.columns(part)
        for mark, place in zip(marks, badges.columns(len(marks)), strict=True):
            if badge:
                draw_badge(view, view.square(place.square(badge - 2)), mark)
        view.text(
            number, figure, size, theme.MUTED if figure == "0" else theme.TEXT, bold=True, align="centre"
        )
        # Speech lists these very pieces as missed, and keeps "wrong" for those that were put down.
        said = tr("device.missed") if name == tr("result.wrong") else name
        view.text(words, name, colour=theme.MUTED, spoken=said)


def _rating_name(played: PlayedRound) -> str:
    return "mode.play" if played.play_rating else "result.rating"


def rating_chip(view: View, tr: Translator, played: PlayedRound, box: Box) -> None:
    """Draw the rating's change. A fall has no red: a hard board is nothing to be scolded for."""
    view.card(box, theme.CARD, box.h / 2)
    view.join(box)
    assert played.change is not None
    after, move = played.change.after, shown_move(*played.change)
    more = min(3, view.grown(theme.BODY) - theme.BODY)
    name, line = box.inset(12, 0).centred(h=46 + 2 * more).cut_top(20 + more)
    view.text(name, tr(_rating_name(played)), colour=theme.MUTED, align="centre")
    texts = (str(round(after)), signed(move))
    widths = [view.text_width(text, theme.LARGE + more, bold=True) for text in texts]
    colours = (theme.TEXT, theme.GOOD if move > 0 else theme.MUTED)
    for text, colour, cell in zip(
        texts, colours, line.centred(sum(widths) + 8).columns(widths, 8), strict=True
    ):
        view.text(cell, text, theme.LARGE, colour, bold=True)
