"""Buttons."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.logic.message import Message
from game.ui import theme
from game.ui.engine.control import CHOSEN, Control, ScanStop, Words, one_of
from game.ui.engine.layout import Box
from game.ui.engine.view import Callback, View
from game.ui.input.buttons import REPEAT_MS
from game.ui.input.intents import Pointer, Touch


class Look(NamedTuple):
    """The colours of a button."""

    fill: str
    """Empty for a button that is only its icon or text until it is pointed at."""
    ink: str
    lip: float = theme.LIP


def bright(colour: str) -> Look:
    return Look(colour, theme.ON_ACCENT)


PLAIN = Look(theme.BUTTON, theme.TEXT)
MAIN = bright(theme.ACCENT)
CARD = Look(theme.CARD, theme.TEXT, lip=0)
WELL = Look(theme.WELL, theme.TEXT, lip=0)
BARE = Look("", theme.MUTED, lip=0)
DANGER = bright(theme.CORAL)
_DISABLED = Look(theme.mix(theme.CARD, theme.WELL, 0.4), theme.DISABLED, lip=0)
_FLAT_SINK = 2
_BROAD = 230
_SLIP = 0.25
"""How far, in button heights, a finger may roll off a button and still press it."""
BOUNCE_MS = 80
"""A finger that comes down this soon after one left is a bounce."""
_REPEAT_DELAY_MS = 500


class Button(Control):
    """The control behind a button: it acts on a press that ends on it."""

    command: Callback | None = None
    """Without one, the button is disabled."""
    in_doubt: Callback | None = None
    """Takes the place of the command after a press that may have been a palm."""
    repeats = False
    """It acts again and again while it is held."""
    pages: bool = False
    """It is often pressed several times in a row."""
    face: Box
    """Where its content goes. It sinks while the button is held."""

    def __init__(self) -> None:
        self._presses: dict[int, Pointer] = {}
        self._repeated_at: int | None = None
        self._lifted_at = -math.inf

    @property
    def held(self) -> bool:
        return bool(self._presses)

    def on_pointer(self, pointer: Pointer) -> bool:
        if pointer.touch is Touch.PRESS:
            bounce = pointer.finger and pointer.at - self._lifted_at <= BOUNCE_MS
            if self.command and not (pointer.secondary or bounce):
                self._presses[pointer.id], self._repeated_at = pointer, None
            return True
        if pointer.id not in self._presses:
            return False
        if pointer.touch is Touch.MOVE:
            self._presses[pointer.id] = pointer
            return False
        del self._presses[pointer.id]
        ask = self.in_doubt if pointer.doubtful or pointer.resting else None
        if pointer.touch is Touch.RELEASE and self._is_under(pointer) and (ask or not pointer.resting):
            if pointer.finger:
                self._lifted_at = pointer.at + pointer.held_ms
            # Whatever else lies on the button belongs to the same press.
            self._presses.clear()
            if self._repeated_at is None:
                self.uses += 1
                (ask or self.activate)()
        return True

    def tick(self, now: int) -> bool:
        due = self.repeats and any(
            now - press.at >= _REPEAT_DELAY_MS and self._is_under(press) for press in self._presses.values()
        )
        if not due or (self._repeated_at is not None and now - self._repeated_at < REPEAT_MS):
            return False
        self._repeated_at = now
        self.activate()
        return True

    def _is_under(self, pointer: Pointer) -> bool:
        slip = 2 * round(min(self.area.size) * _SLIP)
        return self.area.inflate(slip, slip).collidepoint(pointer.position)

    def spoken_state(self) -> Sequence[Words]:
        return self.states if self.command else (*self.states, Message("reader.unavailable"))

    def stops(self) -> Sequence[ScanStop]:
        # A slider's ends are out of the arrows' way, but they are how one switch moves it.
        usable = self.command and (self.focusable or self.repeats)
        return [ScanStop(self.area, self.activate, stays=self.repeats or self.pages)] if usable else []

    def activate(self) -> None:
        if self.command:
            self.command()


def raised(view: View, box: Box, look: Look, held: bool, lit: bool, radius: float = theme.RADIUS) -> Box:
    """Draw a button's body, and return its face."""
    face, fill = box._replace(h=box.h - look.lip), look.fill or (theme.CARD if held or lit else "")
    if look.lip:
        # The face hides all but its lower edge.
        edge, _ = box.cut_bottom(min(face.h, 2 * radius + look.lip + 2))
        view.card(edge, theme.mix(fill, theme.RAIL, 0.45), radius)
    face = face.moved(0, (look.lip or _FLAT_SINK) * held)
    if fill:
        view.card(face, theme.mix(fill, theme.TEXT, 0.08) if lit and look.fill else fill, radius)
        if view.settings.high_contrast and look.ink == theme.TEXT:
            view.card(face, theme.TEXT, radius, line=4 if lit else 2)
    return face


def blank_button(
    view: View,
    key: str,
    box: Box,
    command: Callback | None,
    look: Look = PLAIN,
    selected: bool = False,
    radius: float = theme.RADIUS,
) -> Button:
    """A button for the caller to draw on. Without a command it is disabled."""
    widget = view.control(key, view.frame.px(box), Button, Button)
    widget.command, widget.in_doubt = command, None
    widget.name, widget.tip, widget.states = "", None, (CHOSEN,) if selected else ()
    look = look if command or not look.fill else _DISABLED
    widget.face = face = raised(view, box, look, widget.held, widget.pointed_at and bool(command), radius)
    if selected:
        # In high contrast the other buttons have a bright outline too.
        view.card(face, theme.ACCENT, radius, line=8 if view.settings.high_contrast else 4)
    return widget


def _size_for(view: View, box: Box, text: str) -> float:
    """A broad button as high as the main one has larger words, if they fit beside an icon."""
    is_large = box.h >= view.frame.main_height - 1 and box.w >= _BROAD
    fits = is_large and view.text_width(text, theme.LARGE, bold=True) + 60 <= box.w
    return theme.LARGE if text and fits else theme.BODY


def button(
    view: View,
    key: str,
    box: Box,
    text: str,
    command: Callback | None,
    *,
    icon: str = "",
    look: Look = PLAIN,
    selected: bool = False,
    size: float | None = None,
    foreign: bool = False,
    tip: str = "",
    repeats: bool = False,
) -> Button:
    """Draw a button.

    Without a text it shows only the icon, and is named by the text key `tip`, or else `tip.ICON`.
    """
    widget = blank_button(view, key, box, command, look, selected)
    widget.repeats = repeats
    size = size or _size_for(view, box, text)
    ink, inner, mark = (look if command else _DISABLED).ink, widget.face.inset(8, 2), size + 6
    text_width = view.text_width(text, size, bold=True)
    if not text:
        widget.tip = Message(tip or f"tip.{icon}")
        view.icon(widget.face.square(max(mark + 2, min(box.w, box.h) * 0.44)), icon, ink)
    elif icon and (foreign or text_width + mark + 16 <= inner.w):
        grown = view.text_width(text, view.grown(size), bold=True)
        picture, words = inner.inset(4, 0).centred(grown + mark + 8).cut_left(mark, 8)
        view.icon(picture, icon, ink)
        view.text(words, text, size, ink, bold=True, foreign=foreign)
    else:
        shrinks = view.frame.compact or size > theme.BODY
        wrap = text_width * (0.85 if shrinks else 1) > inner.w or view.frame.text_growth > 1
        view.text(inner, text, size, ink, bold=True, align="centre", wrap=wrap, foreign=foreign)
    return widget


def main_button(
    view: View, box: Box, text: str, command: Callback | None, icon: str = "", look: Look | None = None
) -> Button:
    """The screen's one main action; Enter does the same."""
    look = look or bright(view.toolkit.accent)
    view.main = command
    return button(view, "main", box, text, command, icon=icon, look=look, size=theme.FIGURE)


def choice_row(
    view: View,
    key: str,
    box: Box,
    options: Sequence[tuple[str, str]],
    chosen: str,
    choose: Callable[[str], object],
    group: Words = "",
    size: float = theme.BODY,
) -> None:
    """Tabs in a well, of which one is chosen. Options are values with their texts.

    In a box that is as high as a control for each, they stand above each other.
    """
    view.card(box, theme.WELL, theme.RADIUS)
    # The foot of the background is as dark as the well.
    view.card(box, theme.CARD, theme.RADIUS, line=2)
    # In high contrast every text is white and every card has an outline, so those cannot mark the choice.
    look = bright(theme.TEXT) if view.settings.high_contrast else PLAIN
    split = box.rows if box.h >= max(2, len(options)) * theme.TOUCH else box.columns
    for at, ((value, text), cell) in enumerate(zip(options, split(len(options)), strict=True)):
        tab = view.control(f"{key}.{value}", view.frame.px(cell), Button, Button)
        tab.command, tab.group = partial(choose, value), group
        tab.states = one_of(at, len(options), value == chosen)
        if value == chosen or tab.held or tab.pointed_at:
            view.card(cell.inset(4), look.fill if value == chosen else theme.CARD, theme.RADIUS - 4)
        ink = look.ink if value == chosen else theme.MUTED
        # Only in a compact window does a text shrink to fit.
        wrap = view.text_width(text, size, bold=True) > cell.w - (0 if view.frame.compact else 16)
        wrap |= view.frame.text_growth > 1
        view.text(cell.inset(8, 4), text, size, ink, bold=True, align="centre", wrap=wrap)


def switch(
    view: View,
    key: str,
    box: Box,
    text: str,
    on: bool,
    change: Callable[[bool], object],
    size: float = theme.BODY,
) -> None:
    widget = blank_button(
        view, key, box, partial(change, not on), BARE if view.settings.high_contrast else CARD
    )
    widget.states = (Message("reader.on" if on else "reader.off"),)
    slot, words = widget.face.inset(16, 4).cut_right(56, 12)
    track = slot.centred(h=32)
    view.text(words, text, size, bold=True, wrap=True)
    view.card(track, theme.ACCENT if on else theme.WELL, 16)
    knob = (track.cut_right(32) if on else track.cut_left(32))[0].inset(4)
    view.card(knob, theme.ON_ACCENT if on else theme.MUTED, 12)
    if on:
        view.icon(knob.inset(4), "check", theme.ACCENT)
