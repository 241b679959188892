"""The pictures that ask a question, and answer it, for a player who cannot read."""

from collections.abc import Callable
from functools import lru_cache, partial

import pygame

from game import spoken
from game.i18n import translator
from game.logic.round.question import Answered, QuestionView
from game.ui import theme
from game.ui.board.marks import draw_badge
from game.ui.board.pieces import show_piece
from game.ui.engine import assets
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.widgets.button import Look, blank_button, bright, raised
from game.ui.widgets.pointing import draw_hand


def mystery_disc(view: View, box: Box, accent: str) -> None:
    """A question mark, which stands for what is asked."""
    disc = view.disc(box, theme.BACKDROP[0])
    view.icon(disc.inset(disc.w * 0.17), "question", accent)


def tile_cells(box: Box, count: int) -> list[Box]:
    """A row of square tiles in the middle of the box."""
    gap = min(20, box.w / 40)
    side = min(box.h, (box.w + gap) / count - gap)
    return box.centred(count * (side + gap) - gap, side).columns(count, gap)


def choice_tiles(view: View, box: Box, choices: str, choose: Callable[[str], object], lit: int = -1) -> None:
    for index, (letter, cell) in enumerate(zip(choices, tile_cells(box, len(choices)), strict=True)):
        look = bright(theme.TILE_LIT if index == lit else theme.TILE)
        tile = blank_button(view, f"answer.{index}", cell, partial(choose, letter), look)
        tile.name = spoken.piece_names(translator(view.language))[letter]
        show_piece(view, tile.face.inset(cell.w / 18), letter)
    view.first_focus = "answer.1"


def verdict_picture(view: View, box: Box, answered: Answered) -> None:
    """The choices with their marks, or else the piece that was asked for, with a tick or a cross."""
    question, given = answered.question, answered.given
    letters, chosen = question.choices or question.letter, given.letter if given else ""
    for letter, cell in zip(letters, tile_cells(box, len(letters)), strict=True):
        is_answer = letter == question.letter
        good = is_answer and (answered.right or bool(question.choices))
        look = Look(theme.GOOD if good else theme.TILE, theme.ON_ACCENT, lip=0)
        face = raised(view, cell, look, False, False)
        show_piece(view, face.inset(cell.w / 18), letter)
        if is_answer or letter == chosen:
            side = cell.w * 0.34
            corner = face.cut_top(side)[0].cut_right(side)[0].moved(side / 6, -side / 6)
            draw_badge(
                view,
                view.square(corner),
                "correct" if good else "missed" if is_answer else "wrong",
            )


def task_picture(view: View, box: Box, asked: QuestionView, accent: str) -> None:
    """An arrow between two squares, and a hand that taps the second.

    It leads from the wanted piece to an unknown square, or from an emptied square to an unknown piece.
    """
    side = min(box.h * 0.86, box.w / 3.2)
    row = box.centred(3 * side, side * 1.16).cut_top(side)[0]
    start, arrow, end = row.columns(3)
    light, dark, _ = theme.BOARDS[view.settings.board_colours]
    if asked.wanted:
        view.card(start, light, side * 0.14)
        show_piece(view, start.inset(side / 18), asked.wanted)
        view.sprite(end, _patch_of_board, light, dark)
        mystery_disc(view, end.inset(side * 0.22), accent)
    else:
        view.sprite(start, _figure, theme.DISABLED, 0.2)
        view.sprite(end, _figure, accent, 1)
        view.icon(end.square(side * 0.4).moved(0, side * 0.15), "question", theme.ON_ACCENT)
    view.sprite(arrow, _hop, accent)
    draw_hand(view, (end.x + side * 0.8, end.y + side * 0.62), side * 0.56)


@lru_cache(maxsize=2)
def _figure(colour: str, opacity: float, side: int) -> pygame.Surface:
    """A playing piece that is none of the six."""
    outline = "M39 38A17 17 0 1 1 61 38C72 48 78 66 80 88Q80 93 75 93H25Q20 93 20 88C22 66 28 48 39 38Z"
    style = f'fill="{colour}" fill-opacity="{opacity}" stroke="{colour}" stroke-width="3"'
    return assets.drawing((side, side), f'<path d="{outline}" {style}/>', (100, 100))


@lru_cache(maxsize=2)
def _hop(colour: str, side: int) -> pygame.Surface:
    style = f'fill="none" stroke="{colour}" stroke-width="8" stroke-linecap="round" stroke-linejoin="round"'
    return assets.drawing((side, side), f'<path d="M16 58Q48 20 82 56M84 34V58H60" {style}/>', (100, 100))


@lru_cache(maxsize=2)
def _patch_of_board(light: str, dark: str, side: int) -> pygame.Surface:
    squares = "".join(f"M{at % 3 * 30 + 5} {at // 3 * 30 + 5}h30v30h-30z" for at in range(1, 9, 2))
    frame = 'x="3" y="3" width="94" height="94" rx="9"'
    shapes = f"""<rect {frame} fill="{light}"/><path d="{squares}" fill="{dark}"/>
        <rect {frame} fill="none" stroke="{theme.RIM}" stroke-width="6"/>"""
    return assets.drawing((side, side), shapes, (100, 100))
