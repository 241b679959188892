"""The board and its pieces."""

from functools import lru_cache
from itertools import compress, product

import chess
import pygame

from game.logic.players.player import Settings
from game.logic.position.fen import Placement
from game.logic.squares import is_light
from game.ui import theme
from game.ui.board.geometry import Geometry
from game.ui.board.pieces import piece_image
from game.ui.engine import assets, fonts, paint
from game.ui.engine.layout import Area
from game.ui.engine.paint import Element
from game.ui.engine.view import View

_PIECE_SHARE = 0.94
_SMALLEST_WITH_COORDINATES = 36
_HIGH_CONTRAST_COORDINATES = 190
"""Their size, in percent."""


def coordinate_size(square_side: int, settings: Settings) -> int:
    percent = max(settings.text_size, _HIGH_CONTRAST_COORDINATES * settings.high_contrast)
    usual = max(11, square_side // 6)
    return max(usual, min(usual * percent // 100, square_side * 3 // 8))


def _overhang(side: int, size: int) -> int:
    """How far larger coordinates move out into their corner, away from the piece."""
    return max(0, size - max(11, side // 6)) * 2 // 3


def _coordinates(
    surface: pygame.Surface, area: Area, square: chess.Square, colours: str, flipped: bool, size: int
) -> None:
    """Write a square's rank and file, if it lies on the edge that bears them."""
    light, dark, ink = theme.BOARDS[colours]
    ground, ink = (light, ink) if is_light(square) else (dark, theme.ON_ACCENT)
    rect, (column, row) = pygame.Rect(area), Geometry(area, flipped).cell(square)
    margin, out = max(2, rect.w // 18), _overhang(rect.w, size)
    margin -= min(out, margin // 2)
    for text in compress(chess.square_name(square), (row == 7, column == 0)):
        label = fonts.render(text, size, True, ink)
        place = label.get_rect(topleft=(rect.left + margin, rect.top - out))
        if text.isalpha():
            place.right = rect.right - margin
            # A piece's foot is wider than its head, so only a small letter stands low.
            place.bottom = place.bottom if out else rect.bottom
        if out:
            # A rim in the square's colour parts it from a piece beneath.
            rim, width = fonts.render(text, size, True, ground), max(1, size // 12)
            surface.blits([(rim, place.move(step)) for step in product((-width, 0, width), repeat=2)])
        surface.blit(label, place)


@lru_cache(maxsize=4)
def _board_image(side: int, colours: str, flipped: bool, size: int) -> pygame.Surface:
    """`size` is that of the coordinates, and 0 for none."""
    light, dark, _ = theme.BOARDS[colours]
    geometry = Geometry((0, 0, 8 * side, 8 * side), flipped)
    image = pygame.Surface(geometry.area[2:])
    for square in chess.SQUARES:
        area = geometry.square_area(square)
        image.set_clip(area)
        image.fill(light if is_light(square) else dark)
        if size:
            _coordinates(image, area, square, colours, flipped, size)
    image.set_clip(None)
    return image


@lru_cache(maxsize=16)
def _coordinates_image(
    side: int, square: chess.Square, colours: str, flipped: bool, size: int
) -> pygame.Surface:
    image = pygame.Surface((side, side), pygame.SRCALPHA)
    _coordinates(image, (0, 0, side, side), square, colours, flipped, size)
    return image


def _shown_size(side: int, settings: Settings) -> int:
    """That of the coordinates, and 0 for none."""
    return coordinate_size(side, settings) * (settings.coordinates and side >= _SMALLEST_WITH_COORDINATES)


def _keep_coordinates_in_sight(view: View, geometry: Geometry, looks: Settings) -> None:
    """Large ones reach under a queen or a rook, so they are written again over a piece."""
    side = geometry.side
    if not _overhang(side, size := _shown_size(side, looks)):
        return
    for square in chess.SQUARES:
        column, row = geometry.cell(square)
        if column == 0 or row == 7:
            area = geometry.square_area(square)
            picture = (_coordinates_image, side, square, looks.board_colours, looks.black_side, size)
            view.over_pieces[area] = Element(area, paint.image, picture)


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
    return _board_image(side, settings.board_colours, settings.black_side, _shown_size(side, settings))


def draw_board(view: View, area: Area, rim: str = theme.RIM, coordinates: bool | None = None) -> Geometry:
    """Draw an empty board.

    The squares fill the area, and the rim lies around it. `coordinates` overrules the setting.
    """
    x, y, side, _ = area
    width = view.frame.length(theme.RIM_WIDTH)
    outer = (x - width, y - width, side + 2 * width, side + 2 * width)
    view.add(outer, paint.panel, rim, _corner_radius(side // 8) + width, width + 1)
    geometry, looks = Geometry(area, view.settings.black_side), board_looks(view.settings, coordinates)
    view.add(area, paint.image, board_image, side // 8, looks)
    view.add(area, _corners, rim)
    _keep_coordinates_in_sight(view, geometry, looks)
    return geometry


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
    if alpha and (coordinates := view.over_pieces.get(area)):
        view.elements.append(coordinates)


def draw_pieces(view: View, geometry: Geometry, placement: Placement) -> None:
    for square, letter in placement.items():
        draw_piece(view, geometry.square_area(square), letter)
