"""Buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.ui import theme
from game.ui.engine.control import Control
from game.ui.engine.layout import Box
from game.ui.engine.view import Command, View
from game.ui.input.intents import Pointer, Touch


class Look(NamedTuple):
    fill: str
    hovered: str
    pressed: str
    ink: str


PLAIN = Look(theme.BUTTON, theme.TRACK, theme.PRESSED, theme.TEXT)
MAIN = Look(theme.ACCENT, theme.ACCENT_HOVER, theme.ACCENT_PRESSED, theme.ON_ACCENT)
CARD = Look(theme.CARD, theme.BUTTON, theme.TRACK, theme.TEXT)
DANGER = PLAIN._replace(ink=theme.BAD)
_DISABLED = Look(theme.CARD, theme.CARD, theme.CARD, theme.DISABLED)
_SLIP = 0.25
"""How far, in button heights, a finger may roll off a button and still press it."""


class Button(Control):
    command: Command | None = None
    """Without one, the button is disabled."""
    held = False

    def on_pointer(self, pointer: Pointer) -> bool:
        if pointer.touch is Touch.MOVE or pointer.secondary:
            return False
        was_held, self.held = self.held, pointer.touch is Touch.PRESS and self.command is not None
        slip = 2 * round(min(self.area.size) * _SLIP)
        within = self.area.inflate(slip, slip).collidepoint(pointer.position)
        if was_held and within and pointer.touch is Touch.RELEASE:
            self.activate()
        return True

    def activate(self) -> None:
        if self.command:
            self.command()


def blank_button(
    view: View,
    key: str,
    box: Box,
    command: Command | None,
    look: Look = PLAIN,
    selected: bool = False,
    radius: float = theme.RADIUS,
) -> Button:
    """A button for the caller to draw on. Without a command it is disabled."""
    widget = view.control(key, view.frame.px(box), Button, Button)
    widget.command = command
    look = look if command else _DISABLED
    view.card(box, look.pressed if widget.held else look.hovered if widget.pointed_at else look.fill, radius)
    if selected:
        view.card(box, theme.ACCENT, radius, line=3)
    return widget


def button(
    view: View,
    key: str,
    box: Box,
    text: str,
    command: Command | None,
    *,
    icon: str = "",
    look: Look = PLAIN,
    selected: bool = False,
    size: float = theme.BODY,
    foreign: bool = False,
) -> Button:
    widget = blank_button(view, key, box, command, look, selected)
    ink, inner, mark = (look if command else _DISABLED).ink, box.inset(8, 4), size + 6
    text_width = view.text_width(text, size, bold=True)
    if not text:
        view.icon(box.square(mark + 2), icon, ink)
    elif icon and (foreign or text_width + mark + 16 <= inner.w):
        picture, words = inner.inset(4, 0).centred(text_width + mark + 8).cut_left(mark, 8)
        view.icon(picture, icon, ink)
        view.text(words, text, size, ink, bold=True, foreign=foreign)
    else:
        wrap = text_width * 0.85 > inner.w
        view.text(inner, text, size, ink, bold=True, align="centre", wrap=wrap, foreign=foreign)
    return widget


def main_button(view: View, box: Box, text: str, command: Command | None) -> None:
    """The screen's one main action; Enter does the same."""
    button(view, "main", box, text, command, look=MAIN, size=theme.LARGE)
    view.main = command


def choice_row(
    view: View,
    key: str,
    box: Box,
    options: Sequence[tuple[str, str]],
    chosen: str,
    choose: Callable[[str], object],
) -> None:
    """Buttons side by side, of which one is chosen. Options are values with their texts."""
    for (value, text), cell in zip(options, box.columns(len(options), 6), strict=True):
        button(view, f"{key}.{value}", cell, text, partial(choose, value), selected=value == chosen)


def switch(view: View, key: str, box: Box, text: str, on: bool, change: Callable[[bool], object]) -> None:
    blank_button(view, key, box, partial(change, not on))
    slot, words = box.inset(16, 4).cut_right(56, 12)
    track = slot.centred(h=32)
    view.text(words, text, bold=True, wrap=True)
    view.card(track, theme.ACCENT if on else theme.BACKGROUND, 16)
    knob = (track.cut_right(32) if on else track.cut_left(32))[0].inset(4)
    view.card(knob, theme.ON_ACCENT if on else theme.MUTED, 12)
    if on:
        view.icon(knob.inset(4), "check", theme.ACCENT)
