"""The board and its pieces."""

from functools import lru_cache

import chess
import pygame

from game.logic.players.player import Settings
from game.logic.position.fen import Placement
from game.ui import theme
from game.ui.board.geometry import Geometry
from game.ui.board.pieces import piece_image
from game.ui.engine import assets, fonts, paint
from game.ui.engine.layout import Area
from game.ui.engine.view import View

_PIECE_SHARE = 0.94
_SMALLEST_WITH_COORDINATES = 36
_HIGH_CONTRAST_COORDINATES = 190
"""Their size, in percent."""


def coordinate_size(square_side: int, settings: Settings) -> int:
    percent = max(settings.text_size, _HIGH_CONTRAST_COORDINATES * settings.high_contrast)
    usual = max(11, square_side // 6)
    return max(usual, min(usual * percent // 100, square_side * 3 // 8))


@lru_cache(maxsize=4)
def _board_image(side: int, colours: str, flipped: bool, size: int) -> pygame.Surface:
    """`size` is that of the coordinates, and 0 for none."""
    light, dark, ink = theme.BOARDS[colours]
    geometry = Geometry((0, 0, 8 * side, 8 * side), flipped)
    image = pygame.Surface(geometry.area[2:])
    margin, out = max(2, side // 18), max(0, size - max(11, side // 6)) * 2 // 3
    # Larger coordinates move out into their corner, away from the piece.
    margin -= min(out, margin // 2)
    for square in chess.SQUARES:
        is_light = bool(chess.BB_SQUARES[square] & chess.BB_LIGHT_SQUARES)
        rect, (column, row) = pygame.Rect(geometry.square_area(square)), geometry.cell(square)
        image.fill(light if is_light else dark, rect)
        file, rank = chess.square_name(square)[0], chess.square_name(square)[1]
        if size and column == 0:
            label = fonts.render(rank, size, True, ink if is_light else theme.ON_ACCENT)
            image.blit(label, label.get_rect(topleft=(rect.left + margin, rect.top - out)))
        if size and row == 7:
            label = fonts.render(file, size, True, ink if is_light else theme.ON_ACCENT)
            low = label.get_rect(bottomright=(rect.right - margin, rect.bottom))
            # A piece's foot would hide a large letter, and its head leaves the corner free.
            image.blit(label, low.move_to(top=rect.top - out) if out else low)
    return image


def _corner_radius(square_side: int) -> int:
    return max(2, square_side // 7)


@paint.symmetric
def _corners(surface: pygame.Surface, area: Area, rim: str) -> None:
    """Round off the squares with the rim's colour."""
    x, y, side, _ = area
    radius = _corner_radius(side // 8)
    if pygame.Rect(x + radius, y, side - 2 * radius, side).contains(surface.get_clip()):
        return
    for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
        place = (x + right * (side - radius), y + low * (side - radius))
        surface.blit(_corner_mask(radius, rim), place, (right * radius, low * radius, radius, radius))


@lru_cache(maxsize=8)
def _corner_mask(radius: int, colour: str) -> pygame.Surface:
    hole = "M0 0H18V18H0ZM0 9A9 9 0 0 0 18 9A9 9 0 0 0 0 9Z"
    shape = f'<path d="{hole}" fill="{colour}" fill-rule="evenodd"/>'
    return assets.drawing((2 * radius, 2 * radius), shape, (18, 18))


@paint.opaque
def board_image(side: int, settings: Settings) -> pygame.Surface:
    coordinates = settings.coordinates and side >= _SMALLEST_WITH_COORDINATES
    return _board_image(
        side, settings.board_colours, settings.black_side, coordinates * coordinate_size(side, settings)
    )


def draw_board(view: View, area: Area, rim: str = theme.RIM, coordinates: bool | None = None) -> Geometry:
    """Draw an empty board.

    The squares fill the area, and the rim lies around it. `coordinates` overrules the setting.
    """
    x, y, side, _ = area
    width = view.frame.length(theme.RIM_WIDTH)
    outer = (x - width, y - width, side + 2 * width, side + 2 * width)
    view.add(outer, paint.panel, rim, _corner_radius(side // 8) + width, width + 1)
    view.add(area, paint.image, board_image, side // 8, board_looks(view.settings, coordinates))
    view.add(area, _corners, rim)
    return Geometry(area, view.settings.black_side)


def board_looks(settings: Settings, coordinates: bool | None = None) -> Settings:
    """The settings that the board's picture depends on, so that no other repaints it."""
    coordinates = settings.coordinates if coordinates is None else coordinates
    return Settings(
        board_colours=settings.board_colours,
        black_side=settings.black_side,
        coordinates=coordinates,
        text_size=settings.text_size,
        high_contrast=settings.high_contrast,
    )


def piece_side(square_side: int) -> int:
    return round(square_side * _PIECE_SHARE)


def draw_piece(view: View, area: Area, letter: str, alpha: int = 255) -> None:
    """A piece in the middle of a square area."""
    side = piece_side(area[2])
    if view.settings.high_contrast and alpha:
        alpha += (255 - alpha) // 3
    place = (area[0] + (area[2] - side) // 2, area[1] + (area[3] - side) // 2, side, side)
    view.add(place, paint.faded_image, alpha, piece_image, view.settings.piece_set, letter, side)


def draw_pieces(view: View, geometry: Geometry, placement: Placement) -> None:
    for square, letter in placement.items():
        draw_piece(view, geometry.square_area(square), letter)
