"""Sliders in whole steps, with a button at each end."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame_gui.elements import UIHorizontalSlider

from game.i18n import Translator
from game.logic.message import Message
from game.logic.players.player import MAX_VOLUME
from game.logic.round.challenge import MAX_SECONDS, MIN_SECONDS
from game.ui import theme
from game.ui.engine.control import Control, ScanStop
from game.ui.engine.layout import Box
from game.ui.engine.toolkit import KNOB, Toolkit, untie_text
from game.ui.engine.view import View
from game.ui.input.intents import Pointer, Touch
from game.ui.widgets.button import button

HEIGHT = 34 + theme.TOUCH


class Slider(Control):
    """pygame_gui's slider in whole steps. A tap or a drag anywhere on the track takes the knob there."""

    def __init__(self, toolkit: Toolkit, width: int, knob: int) -> None:
        self._toolkit = toolkit
        # With whole numbers it would round down, not to the nearest step.
        self._made = UIHorizontalSlider(
            pygame.Rect(0, 0, width, knob), 0.0, (0.0, 1.0), toolkit.manager, visible=False
        )
        self.value, self.values = 0, range(2)
        self.change: Callable[[int], object] = lambda value: None
        self._before_press = 0
        self._pointer = 0

    @property
    def share(self) -> float:
        return (self.value - self.values[0]) / max(1, self.values[-1] - self.values[0])

    def set(self, value: int, values: range) -> None:
        self.value, self.values = min(max(value, values[0]), values[-1]), values

    def draw(self, view: View, box: Box) -> None:
        # pygame_gui's track is as thick as its knob and has no filled part.
        view.bar(box.inset(KNOB / 2, 0).centred(h=10), self.share)
        view.add(*self._toolkit.picture(self._widget(), view.frame.px(box)[:2]))

    def on_pointer(self, pointer: Pointer) -> bool:
        if pointer.touch is Touch.PRESS:
            self._before_press, self._pointer = self.value, pointer.id
        if pointer.id != self._pointer:
            return False
        if pointer.touch is Touch.CANCEL or (pointer.outwaited and pointer.strayed <= 1):
            return self._settle(self._before_press)
        widget = self._widget()
        if knob := widget.sliding_button:
            x, y = pygame.Rect(knob.rect).center
            target = min(max(pointer.position[0] - self.area.left, 0), self.area.width)
            self._toolkit.drag(widget, (x, y), (target, y))
        return self._settle(round(widget.get_current_value()))

    def nudge(self, across: int, down: int) -> bool:
        self._settle(self.value + across)
        return across != 0

    def scroll(self, steps: int) -> None:
        self.nudge(-steps, 0)

    def stops(self) -> Sequence[ScanStop]:
        return []

    def discard(self) -> None:
        self._toolkit.remove(self._made)
        if knob := self._made.sliding_button:
            # The knob and the slider hold each other too.
            knob.parent_element = None
            untie_text(knob)

    def _widget(self) -> UIHorizontalSlider:
        """pygame_gui's slider, with its knob on the present step."""
        self._made.value_range = (self.values[0], self.values[-1])
        self._made.set_current_value(self.value, warn=False)
        return self._made

    def _settle(self, value: int) -> bool:
        """Put the knob on a step. True if that is a new one."""
        before = self.value
        self.set(value, self.values)
        if changed := self.value != before:
            self.change(self.value)
        return changed


def slider(
    view: View,
    key: str,
    box: Box,
    label: str,
    value: int,
    values: range,
    change: Callable[[int], object],
    shown: str = "",
) -> None:
    row, above = box.centred(h=HEIGHT).cut_bottom(theme.TOUCH, 2)
    figure, words = above.cut_right(110)
    view.text(words, label, colour=theme.MUTED, spoken="")
    view.text(figure, shown or str(value), theme.FIGURE, bold=True, align="right", spoken="")
    less, rest = row.cut_left(theme.TOUCH, 10)
    more, track = rest.cut_right(theme.TOUCH, 10)
    area = view.frame.px(track)
    widget = view.control(key, area, Slider, lambda: Slider(view.toolkit, area[2], view.frame.length(KNOB)))
    widget.change = change
    widget.set(value, values)
    widget.name, widget.states = label, (Message("reader.slider"), shown or str(value))
    view.describe(track, label)
    # The arrows move the slider itself, so its buttons stay out of the focus order.
    for name, cell, step, icon in (("less", less, -1, "minus"), ("more", more, 1, "plus")):
        nudge = partial(widget.nudge, step, 0)
        button(view, f"{key}.{name}", cell, "", nudge, icon=icon, repeats=True).focusable = False
    widget.draw(view, track.centred(h=KNOB))


def volume_slider(view: View, box: Box, tr: Translator, volume: int, change: Callable[[int], object]) -> None:
    shown = tr("unit.percent", n=100 * volume // MAX_VOLUME)
    slider(view, "volume", box, tr("settings.volume"), volume, range(MAX_VOLUME + 1), change, shown)


def seconds_slider(
    view: View, box: Box, tr: Translator, seconds: int, change: Callable[[int], object]
) -> None:
    values = range(MIN_SECONDS, MAX_SECONDS + 1)
    slider(view, "seconds", box, tr("menu.seconds"), seconds, values, change, tr("unit.seconds", n=seconds))
