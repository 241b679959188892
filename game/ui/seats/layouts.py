"""Where the seats stand on the screen, and where the parts of a seat stand in it."""

from collections.abc import Collection
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from game.logic.duel.referee import MOST_SEATS
from game.ui.board.layout import board_area
from game.ui.engine.layout import Area, Box, Frame
from game.ui.engine.turning import Viewport
from game.ui.theme import TOUCH

SMALLEST_SQUARE_PX, SMALLEST_SQUARE = 36, 40
"""A finger can hit a square that has both this many pixels and this many units."""
_MARGIN, _GAP, _HEADER = 10, 8, 44
_NARROW_STRIP, _BROAD_STRIP = TOUCH + 8, 124
_LEAST_MAIN = 120
_PINWHEEL_DEPTH = 0.42


class Arrangement(StrEnum):
    """How the seats stand to each other."""

    SIDE_BY_SIDE = auto()
    STACKED = auto()
    FACE_TO_FACE = auto()
    TABLE = auto()


class SeatPlace(NamedTuple):
    """Where one seat stands."""

    viewport: Viewport
    frame: Frame
    """The seat's own: upright, and with its origin in the seat's corner."""
    palette_first: bool = False
    """A palette beside the board stands on its left, so that it is not next to a neighbour's board."""


class Layout(NamedTuple):
    """The places of all seats, and the box that they share."""

    arrangement: Arrangement
    places: tuple[SeatPlace, ...]
    """From the left; round a table, anticlockwise."""
    shared: Box
    """In the window's units. It is at least as broad and high as a button."""

    @property
    def square(self) -> int:
        """The side of a board's square, in pixels."""
        return min(seat_parts(place.frame).board[2] for place in self.places) // 8

    def facing_the_people(self, rivals: Collection[int]) -> "Layout":
        """With the computer's seats turned upright for the people, if those all look from one side."""
        turns = {place.viewport.turn for seat, place in enumerate(self.places) if seat not in rivals}
        if len(turns) != 1:
            return self
        (turn,) = turns
        places = (
            place
            if (place.viewport.turn - turn) % 180
            else place._replace(viewport=place.viewport._replace(turn=turn))
            for place in self.places
        )
        return self._replace(places=tuple(places))

    @property
    def fits(self) -> bool:
        return self.square >= max(SMALLEST_SQUARE_PX, SMALLEST_SQUARE * self.places[0].frame.scale)


class SeatParts(NamedTuple):
    """Where the parts of one seat stand."""

    board: Area
    header: Box
    palette: Box
    undo: Box
    main: Box
    whole: Box


def layouts(frame: Frame) -> list[Layout]:
    """The layouts in which a finger can hit a square, by number of seats."""
    pairs = [Arrangement.SIDE_BY_SIDE, Arrangement.FACE_TO_FACE]
    choices = [(pair, 2) for pair in pairs] + [(Arrangement.TABLE, 3), (Arrangement.TABLE, MOST_SEATS)]
    return [layout for choice in choices if (layout := layout_for(frame, *choice)).fits]


@lru_cache(maxsize=16)
def layout_for(frame: Frame, arrangement: Arrangement, count: int) -> Layout:
    """The layout of so many seats, fit or not, since a window can shrink in the middle of a match.

    Two who stand on one side of the screen are stacked where they do not fit side by side.
    """
    frame = frame.unzoomed
    room = frame.whole.cut_top(frame.banner.h)[1] if frame.banner else frame.whole

    def largest(kind: Arrangement, *plans: _Plan) -> Layout:
        options = (Layout(kind, _places(frame, seats[:count]), shared) for seats, shared in plans)
        return max(options, key=lambda layout: layout.square)

    if count > 2:
        return largest(Arrangement.TABLE, _long_sides(room, count), _pinwheel(room))
    if arrangement in (Arrangement.FACE_TO_FACE, Arrangement.TABLE):
        across, along = _halves(room, (0, 180), upright=False), _halves(room, (90, 270), upright=True)
        return largest(Arrangement.FACE_TO_FACE, across, along)
    beside = largest(Arrangement.SIDE_BY_SIDE, _halves(room, (0, 0), upright=True))
    stacked = largest(Arrangement.STACKED, _halves(room, (0, 0), upright=False))
    return beside if frame.wide and (beside.fits or not stacked.fits) else stacked


_Plan = tuple[list[tuple[Box, int]], Box]
"""Each seat's box and turn, and the shared box."""


def _split(room: Box, strip: float, upright: bool) -> tuple[Box, Box, Box]:
    """The left or lower half, a strip through the middle, and the other half."""
    half = ((room.w if upright else room.h) - strip) / 2
    first, middle, last = (
        room.columns((half, strip, half)) if upright else room.rows((half, strip, half))[::-1]
    )
    return first, middle.inset(0, _MARGIN) if upright else middle.inset(_MARGIN, 0), last


def _halves(room: Box, turns: tuple[int, int], upright: bool) -> _Plan:
    roomy = (room.w if upright else room.h) >= 1200
    first, shared, last = _split(room, _BROAD_STRIP if roomy else _NARROW_STRIP, upright)
    return list(zip((first, last), turns, strict=True)), shared


def _long_sides(room: Box, count: int) -> _Plan:
    tall = room.h > room.w
    near, shared, far = _split(room, _NARROW_STRIP, upright=tall)
    nears, fars = (side.rows(2) if tall else side.columns(2) for side in (near, far))
    if count < MOST_SEATS:
        fars = [far.centred(fars[0].w, fars[0].h)]
    turn = 90 if tall else 0
    return [(box, turn) for box in nears] + [(box, turn + 180) for box in reversed(fars)], shared


def _pinwheel(room: Box) -> _Plan:
    """One seat on each side of a square screen."""
    square = room.square()
    depth = square.w * _PINWHEEL_DEPTH
    length = square.w - depth
    seats = [
        (square.cut_bottom(depth)[0].cut_left(length)[0], 0),
        (square.cut_right(depth)[0].cut_bottom(length)[0], 270),
        (square.cut_top(depth)[0].cut_right(length)[0], 180),
        (square.cut_left(depth)[0].cut_top(length)[0], 90),
    ]
    return seats, square.inset(depth)


def _places(frame: Frame, seats: list[tuple[Box, int]]) -> tuple[SeatPlace, ...]:
    places = [_place(frame, *seat) for seat in seats]

    def has_neighbour_on_the_right(place: SeatPlace) -> bool:
        own = place.viewport
        others = (other.viewport for other in places if other.viewport.turn == own.turn)
        return any(own.to_upright(other.area)[0] > own.size[0] / 2 for other in others)

    return tuple(place._replace(palette_first=has_neighbour_on_the_right(place)) for place in places)


def _place(frame: Frame, box: Box, turn: int) -> SeatPlace:
    # Rounded down alike, so that every seat has the same size and shares its sprites.
    x, y, _, _ = frame.px(box)
    viewport = Viewport((x, y, int(box.w * frame.scale + 1e-6), int(box.h * frame.scale + 1e-6)), turn)
    whole = frame.units((0, 0, *viewport.size))
    margin = _MARGIN + min(14, max(0, min(whole.w, whole.h) - 500) / 10)
    own = Frame(viewport.size, frame.scale, whole.inset(margin), whole.w > whole.h, True)
    return SeatPlace(viewport, own._replace(text_growth=frame.text_growth))


def _tiles(count: int) -> float:
    return count * (TOUCH + _GAP) - _GAP


@lru_cache(maxsize=16)
def seat_parts(frame: Frame, palette_first: bool = False) -> SeatParts:
    """Lay out a seat in its own frame. The controls keep their size, and the board takes the rest."""
    options = [_beside(frame, palette_first), *([_under(frame)] if frame.area.w >= _tiles(6) else [])]
    return max(options, key=lambda parts: parts.board[2])


def _beside(frame: Frame, palette_first: bool) -> SeatParts:
    area, gap = frame.area, 12
    side = max(0, min(area.h, area.w - gap - _tiles(4)))
    whole = area.centred(side + gap + max(_tiles(4), side * 0.75), max(side, _HEADER + _GAP + _tiles(4)))
    board, panel = (whole.cut_right if palette_first else whole.cut_left)(side, gap)
    spare = panel.h - _HEADER - _GAP - _tiles(4)
    header, panel = panel.cut_top(_HEADER + min(12, spare / 4), _GAP)
    actions, palette = panel.cut_bottom(TOUCH + min(20, spare / 3), _GAP)
    undo, main = actions.cut_left(actions.h, _GAP)
    return SeatParts(board_area(frame, board), header, palette, undo, main, whole)


def _under(frame: Frame) -> SeatParts:
    area = frame.area
    side = max(0, min(area.w, area.h - _tiles(3) - _GAP - 4))
    broad = _tiles(6) + _GAP + _LEAST_MAIN
    whole = area.centred(max(side, broad), side + _tiles(3) + 3 * _GAP)
    header, rest = whole.cut_top(TOUCH, _GAP)
    palette, board = rest.cut_bottom(_tiles(2), _GAP)
    if whole.w >= broad - 1:
        palette, main = palette.cut_left(_tiles(6), _GAP)
    else:
        main, header = header.cut_right(_LEAST_MAIN, _GAP)
    undo, header = header.cut_right(TOUCH, _GAP)
    return SeatParts(board_area(frame, board), header, palette, undo, main, whole)
