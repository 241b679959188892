"""Sliders in whole steps, with a button at each end."""

from collections.abc import Callable
from functools import partial

import pygame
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
from game.ui.widgets.toolkit import KNOB, Toolkit

HEIGHT = 34 + theme.TOUCH


class Slider(Control):
    """pygame_gui's slider in whole steps. A tap or a drag anywhere on the track takes the knob there."""

    def __init__(self, toolkit: Toolkit, width: int, knob: int) -> None:
        self._toolkit = toolkit
        # With whole numbers it would round down, not to the nearest step.
        self._widget = UIHorizontalSlider(
            pygame.Rect(0, 0, width, knob), 0.0, (0.0, 1.0), toolkit.manager, visible=False
        )
        self.change: Callable[[int], object] = lambda value: None
        self._before_press = 0
        self._pointer = 0

    @property
    def value(self) -> int:
        return round(self._widget.get_current_value())

    @property
    def share(self) -> float:
        return self._widget.current_percentage

    def set(self, value: int, values: range) -> None:
        self._widget.value_range = (values[0], values[-1])
        self._widget.set_current_value(value, warn=False)

    def draw(self, view: View, area: Area) -> None:
        self._toolkit.draw(view, self._widget, area[:2])

    def on_pointer(self, pointer: Pointer) -> bool:
        before = self.value
        if pointer.touch is Touch.PRESS:
            self._before_press, self._pointer = before, pointer.id
        if pointer.id != self._pointer:
            return False
        if pointer.touch is Touch.CANCEL or (pointer.outwaited and pointer.strayed <= 1):
            return self._settle(before, self._before_press)
        if knob := self._widget.sliding_button:
            x, y = pygame.Rect(knob.rect).center
            target = min(max(pointer.position[0] - self.area.left, 0), self.area.width)
            self._toolkit.drag(self._widget, (x, y), (target, y))
        return self._settle(before, self.value)

    def nudge(self, across: int, down: int) -> bool:
        self._settle(self.value, self.value + across)
        return across != 0

    def scroll(self, steps: int) -> None:
        self.nudge(-steps, 0)

    def discard(self) -> None:
        self._toolkit.remove(self._widget)

    def _settle(self, before: int, value: int) -> bool:
        """Put the knob on a step. True if that is a new one."""
        self._widget.set_current_value(value, warn=False)
        if changed := self.value != before:
            self.change(self.value)
        return changed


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
    widget = view.control(key, area, Slider, lambda: Slider(view.toolkit, area[2], view.frame.length(KNOB)))
    widget.change = change
    widget.set(value, values)
    # The arrows move the slider itself, so its buttons stay out of the focus order.
    for name, cell, step, icon in (("less", less, -1, "minus"), ("more", more, 1, "plus")):
        nudge = partial(widget.nudge, step, 0)
        button(view, f"{key}.{name}", cell, "", nudge, icon=icon, repeats=True).focusable = False
    # pygame_gui's track is as thick as its knob and has no filled part.
    view.bar(track.inset(KNOB / 2, 0).centred(h=10), widget.share)
    widget.draw(view, view.frame.px(track.centred(h=KNOB)))


def volume_slider(view: View, box: Box, tr: Translator, volume: int, change: Callable[[int], object]) -> None:
    shown = tr("unit.percent", n=100 * volume // MAX_VOLUME)
    slider(view, "volume", box, tr("settings.volume"), shown, volume, range(MAX_VOLUME + 1), change)


def seconds_slider(
    view: View, box: Box, tr: Translator, seconds: int, change: Callable[[int], object]
) -> None:
    values = range(MIN_SECONDS, MAX_SECONDS + 1)
    slider(view, "seconds", box, tr("menu.seconds"), tr("unit.seconds", n=seconds), seconds, values, change)
