"""Sliders in whole steps, with a button at each end."""

from collections.abc import Callable

import pygame
import pygame_gui
from pygame_gui.elements import UIHorizontalSlider

from game.i18n import Translator
from game.logic.challenge import MAX_SECONDS, MIN_SECONDS
from game.logic.player import MAX_VOLUME
from game.ui import theme
from game.ui.engine.control import Control
from game.ui.engine.layout import Area, Box
from game.ui.engine.view import View
from game.ui.input.intents import Pointer, Touch
from game.ui.widgets.button import button

HEIGHT = 34 + theme.TOUCH
_KNOB = 32


class Slider(UIHorizontalSlider, Control):
    """Follows a tap or a drag anywhere on its track, which pygame_gui's own does not."""

    def __init__(self, area: Area, manager: pygame_gui.UIManager, values: range, knob: int) -> None:
        super().__init__(pygame.Rect(area), values[0], (values[0], values[-1]), manager)
        if self.sliding_button:
            self.sliding_button.kill()
            self.sliding_button = None
        self.change: Callable[[int], object] = lambda value: None
        self._knob = knob
        self._before_press = values[0]

    def rebuild_from_changed_theme_data(self) -> None:
        pass

    def on_pointer(self, pointer: Pointer) -> bool:
        if pointer.touch is Touch.PRESS:
            self._before_press = int(self.current_value)
            # It may turn out to be a palm.
            if pointer.finger:
                return False
        if pointer.touch is Touch.CANCEL:
            return self._move_to(self._before_press)
        low, high = self.value_range
        share = (pointer.position[0] - self.area.left - self._knob / 2) / (self.area.width - self._knob)
        return self._move_to(round(low + share * (high - low)))

    def nudge(self, across: int, down: int) -> bool:
        self._move_to(int(self.current_value) + across)
        return across != 0

    def scroll(self, steps: int) -> None:
        self.nudge(-steps, 0)

    def discard(self) -> None:
        self.kill()

    def _move_to(self, value: int) -> bool:
        before = self.current_value
        self.set_current_value(value, warn=False)
        if self.current_value != before:
            self.change(int(self.current_value))
        return self.current_value != before


def slider(
    view: View,
    key: str,
    box: Box,
    label: str,
    shown: str,
    value: int,
    values: range,
    change: Callable[[int], object],
) -> None:
    row, above = box.centred(h=HEIGHT).cut_bottom(theme.TOUCH, 2)
    figure, words = above.cut_right(110)
    view.text(words, label, colour=theme.MUTED)
    view.text(figure, shown, theme.FIGURE, bold=True, align="right")
    less, rest = row.cut_left(theme.TOUCH, 10)
    more, track = rest.cut_right(theme.TOUCH, 10)
    area = view.frame.px(track)
    widget = view.control(
        key, area, Slider, lambda: Slider(area, view.manager, values, view.frame.length(_KNOB))
    )
    widget.change, widget.value_range = change, (values[0], values[-1])
    widget.set_current_value(value)
    # The arrows move the slider itself, so its buttons stay out of the focus order.
    button(view, f"{key}.less", less, "", lambda: widget.nudge(-1, 0), icon="minus").focusable = False
    button(view, f"{key}.more", more, "", lambda: widget.nudge(1, 0), icon="plus").focusable = False
    line = track.inset(_KNOB / 2, 0).centred(h=10)
    view.bar(line, widget.current_percentage)
    knob = Box(track.x + widget.current_percentage * line.w, track.y, _KNOB, track.h)
    view.card(knob.square(), theme.TEXT, _KNOB)


def volume_slider(view: View, box: Box, tr: Translator, volume: int, change: Callable[[int], object]) -> None:
    shown = tr("unit.percent", n=100 * volume // MAX_VOLUME)
    slider(view, "volume", box, tr("settings.volume"), shown, volume, range(MAX_VOLUME + 1), change)


def seconds_slider(
    view: View, box: Box, tr: Translator, seconds: int, change: Callable[[int], object]
) -> None:
    values = range(MIN_SECONDS, MAX_SECONDS + 1)
    slider(view, "seconds", box, tr("menu.seconds"), tr("unit.seconds", n=seconds), seconds, values, change)
