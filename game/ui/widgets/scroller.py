"""Lists that scroll by swipe, wheel, arrows or their two buttons."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame

from game.ui import theme
from game.ui.engine.control import CHOSEN, Control, ScanStop, Words, group, one_of
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.input.intents import RESTING_MS, Pointer, Touch
from game.ui.widgets.button import button

_GLIDE_MS = 300


class ListState:
    """Where a list stands. The scene keeps it, so that a resize leaves the list where it was."""

    def __init__(self, cursor: int = 0) -> None:
        self.top = 0.0
        self.cursor = cursor
        self.show_cursor = True


class Scroller(Control):
    """The control that scrolls a list and chooses its rows."""

    def __init__(self) -> None:
        self.state = ListState()
        self.count = self.visible = 1
        self.pick: Callable[[int], object] | None = None
        self.toggles = False
        """A row is switched on and off, so Enter must leave it as it is."""
        self._grip: tuple[int, float] | None = None
        self._pointer = 0
        self._swiping = self._left_row = False
        self._speed = 0.0
        self._last = (0, 0.0)

    @property
    def first(self) -> int:
        return round(self.state.top)

    def move_to(self, top: float) -> bool:
        before = self.first
        self.state.top = max(0, min(top, self.count - self.visible))
        self.state.cursor = max(
            self.first, min(self.state.cursor, self.first + self.visible - 1, self.count - 1)
        )
        return self.first != before

    def on_pointer(self, pointer: Pointer) -> bool:
        y, row = pointer.position[1], self.area.height / self.visible
        if pointer.touch is Touch.PRESS:
            self._grip, self._swiping, self._speed = (y, self.state.top), abs(self._speed) > 0.005, 0.0
            self._pointer, self._left_row = pointer.id, False
        if not self._grip or pointer.id != self._pointer:
            return False
        start, top = self._grip
        if pointer.touch in (Touch.RELEASE, Touch.CANCEL):
            self._grip = None
        if pointer.touch is Touch.CANCEL:
            return False
        self._swiping |= abs(y - start) > row / 3
        self._left_row |= (y - self.area.top) // row != (start - self.area.top) // row
        # A slow finger that has kept to its row was shaking, not swiping.
        if pointer.touch is Touch.RELEASE and pointer.held_ms > RESTING_MS and not self._left_row:
            self._swiping, self._speed = False, 0.0
            self.move_to(top)
        if self._swiping:
            return self.move_to(top + (start - y) / row)
        index = self.first + int((start - self.area.top) / row)
        if pointer.touch is Touch.RELEASE and index < self.count and not pointer.resting:
            self._choose(index)
        return pointer.touch is Touch.RELEASE

    def tick(self, now: int) -> bool:
        """Measures a swipe's speed in rows a millisecond, and glides on after it."""
        elapsed, travelled = min(50, now - self._last[0]), self.state.top - self._last[1]
        self._last = (now, self.state.top)
        if self._grip and elapsed > 0:
            self._speed = (self._speed + travelled / elapsed) / 2
        elif abs(self._speed) > 0.002:
            self._speed *= math.exp(-elapsed / _GLIDE_MS)
            return self.move_to(self.state.top + self._speed * elapsed)
        return False

    def activate(self) -> None:
        if self.pick:
            self.pick(self.state.cursor)

    def before_main(self) -> None:
        if not self.toggles:
            self.activate()

    def nudge(self, across: int, down: int) -> bool:
        if not self.pick:
            return self.move_to(self.first + down)
        cursor = self.state.cursor + down
        if not down or not 0 <= cursor < self.count:
            return False
        self.state.cursor = cursor
        self.move_to(min(cursor, max(self.first, cursor - self.visible + 1)))
        return True

    def scroll(self, steps: int) -> None:
        self._speed = 0.0
        self.move_to(self.first + steps)

    def cursor(self) -> object:
        return self.state.cursor

    def spoken_state(self) -> Sequence[Words]:
        return one_of(self.state.cursor, self.count) if self.count else ()

    def focus_area(self) -> pygame.Rect:
        return self._row_area(self.state.cursor) if self.pick else self.area

    def stops(self) -> Sequence[ScanStop]:
        rows = [
            ScanStop(self._row_area(index), partial(self._choose, index), arrive=partial(self._point, index))
            for index in range(self.first, min(self.count, self.first + self.visible))
        ]
        return [group(rows)] if rows and self.pick else []

    def _point(self, index: int) -> None:
        self.state.cursor = index

    def _choose(self, index: int) -> None:
        self._point(index)
        self.activate()

    def _row_area(self, index: int) -> pygame.Rect:
        row = self.area.height / self.visible
        return pygame.Rect(self.area.x, self.area.y + (index - self.first) * row, self.area.w, row)


class Scrollbar(Control):
    """A list's scrollbar, whose thumb follows a pointer anywhere on the rail."""

    focusable = False
    scroller: Scroller
    thumb = 0.0
    """Its length in pixels."""
    _offset = 0.0

    def on_pointer(self, pointer: Pointer) -> bool:
        scroller, travel = self.scroller, max(1, self.area.height - self.thumb)
        hidden = scroller.count - scroller.visible
        along = pointer.position[1] - self.area.top - self.thumb / 2
        if pointer.touch is Touch.PRESS:
            # Taken by the thumb, the list does not jump.
            offset = along - travel * scroller.first / hidden
            self._offset = offset if abs(offset) <= self.thumb / 2 else 0.0
        if pointer.touch is Touch.CANCEL:
            return False
        before = scroller.first
        scroller.scroll(round(hidden * (along - self._offset) / travel) - before)
        return scroller.first != before


def list_width(box: Box, count: int, row_height: float) -> float:
    """How wide the rows of such a list are, for a heading above them."""
    return box.w - (theme.TOUCH + 12 if count > box.h // row_height else 0)


def list_well(view: View, box: Box) -> Box:
    """The sunken ground of a list, so that a short one does not hang in the air. Returns its inside."""
    view.card(box, theme.RAIL)
    return box.inset(8, 6)


def list_card(view: View, box: Box, chosen: bool) -> None:
    """The ground of a row that can be chosen."""
    view.card(box, radius=theme.RADIUS)
    if chosen:
        view.card(box, theme.ACCENT, theme.RADIUS, line=3)
        view.describe(box, CHOSEN)


def scrolling_list(
    view: View,
    box: Box,
    state: ListState,
    count: int,
    row_height: float = theme.TOUCH + 4,
    pick: Callable[[int], object] | None = None,
    toggles: bool = False,
) -> Iterator[tuple[int, Box]]:
    """Gives each row on show with its box, for the caller to fill."""
    visible = max(1, int(box.h // row_height))
    rows = box._replace(w=list_width(box, count, row_height))
    widget = view.control("list", view.frame.px(rows), Scroller, Scroller)
    widget.state, widget.count, widget.visible, widget.pick = state, count, visible, pick
    widget.focusable, widget.toggles = pick is not None, toggles
    widget.move_to(state.cursor - visible // 2 if state.show_cursor else state.top)
    state.show_cursor = False
    first = widget.first
    if count > visible:
        up, rest = box.cut_right(theme.TOUCH)[0].cut_top(theme.TOUCH, 10)
        down, rail = rest.cut_bottom(theme.TOUCH, 10)
        back = button(
            view, "list.up", up, "", (lambda: widget.scroll(-visible)) if first else None, icon="up"
        )
        more = first + visible < count
        on = button(
            view, "list.down", down, "", (lambda: widget.scroll(visible)) if more else None, icon="down"
        )
        back.pages = on.pages = True
        thumb = min(rail.h, max(24, rail.h * visible / count))
        if rail.h >= theme.TOUCH:
            bar = view.control("list.bar", view.frame.px(rail), Scrollbar, Scrollbar)
            bar.scroller, bar.thumb = widget, thumb * view.frame.scale
        rail = rail.centred(12)
        view.card(rail, theme.BUTTON, 6)
        view.card(
            rail._replace(y=rail.y + (rail.h - thumb) * first / (count - visible), h=thumb), theme.MUTED, 6
        )
    boxes = [row.inset(0, 2) for row in rows.rows(visible)]
    view.rows += map(view.frame.px, boxes)
    return zip(range(first, count), boxes, strict=False)


def pick_list(
    view: View, box: Box, state: ListState, count: int, row_height: float, pick: Callable[[int], object]
) -> Iterator[tuple[int, Box]]:
    """A list in a well that is what its screen is for, and so has the first focus."""
    view.first_focus = "list"
    return scrolling_list(view, list_well(view, box), state, count, row_height, pick)
