"""What a scene builds its screen on: a list of elements to paint and controls to touch."""

from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

import pygame

from game.logic.players.player import Settings
from game.ui import theme
from game.ui.engine import assets, fonts, high_contrast, paint
from game.ui.engine.control import Control, Words
from game.ui.engine.layout import Area, Box, Frame
from game.ui.engine.paint import Element
from game.ui.engine.toolkit import Toolkit

Align = Literal["left", "centre", "right"]
Callback = Callable[[], object]
AnyControl = TypeVar("AnyControl", bound=Control)
_SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Label(NamedTuple):
    """A line of text as it stands on screen."""

    text: str
    area: Area
    size: int
    clipped: bool
    foreign: bool


class Phrase(NamedTuple):
    """A whole text, or the words for a picture. It names the control that it stands on."""

    words: Words
    area: Area
    covers: bool = False
    """It is said in place of the phrases that were built in its area before it."""


@lru_cache(maxsize=64)
def _sizes(size: float, grown: float, scale: float, compact: bool) -> tuple[int, ...]:
    """The sizes from the grown one to the one asked for, then those that a long text may fall back on."""
    least = theme.SMALLEST_COMPACT if compact else theme.SMALLEST
    larger = (size + (grown - size) * share for share in (1, 0.8, 0.6, 0.4, 0.2))
    steps = (*larger, *(size * share for share in (1, 0.9, 0.8, 0.7, 0.6)))
    return tuple(dict.fromkeys(max(1, round(max(least, step) * scale)) for step in steps))


def _lies_in(rect: pygame.Rect, area: Area) -> bool:
    """Whether its middle does. What is wider than the rectangle is the ground under it."""
    return area[2] <= rect.w and rect.collidepoint(pygame.Rect(area).center)


class View:
    """One build of a screen: its elements, labels and controls."""

    def __init__(
        self,
        frame: Frame,
        settings: Settings,
        toolkit: Toolkit,
        earlier: Mapping[str, Control],
        language: str = "",
    ) -> None:
        self.frame = frame
        self.settings = high_contrast.dressed(settings)
        """The player's, but with the board and the pieces that are to be drawn."""
        self.toolkit = toolkit
        self.language = language
        """Its fonts draw the characters that Japanese, Chinese and Korean share."""
        self.elements: list[Element] = []
        self.over_pieces: dict[Area, Element] = {}
        """What is drawn again over a piece that comes to stand on one of these squares."""
        self.labels: list[Label] = []
        self.phrases: list[Phrase] = []
        self.rows: list[Area] = []
        """The phrases in each of these are said as one."""
        self.title: Words = ""
        self.told: list[Words] | None = None
        self.typed: str | None = None
        """The text in its text field, if it has one."""
        self.controls: dict[str, Control] = {}
        self.made: list[Control] = []
        self.main: Callback | None = None
        """What Enter does."""
        self.first_focus: str | None = None
        self.text_field: Area | None = None
        """Where text is being typed. An input method shows its candidates by it."""
        self.modal = False
        self.earlier = earlier
        """The controls of the build before."""

    def add(self, area: Area, painter: Callable[..., None], *arguments: Hashable) -> None:
        if area[2] > 0 and area[3] > 0:
            self.elements.append(Element(area, painter, arguments))

    def control(
        self, key: str, area: Area, kind: type[AnyControl], make: Callable[[], AnyControl]
    ) -> AnyControl:
        """The control of this key from the last build, so that a press outlives a rebuild, or a new one."""
        control = self.earlier.get(key)
        if not isinstance(control, kind) or control.area != pygame.Rect(area):
            control = make()
            control.area = pygame.Rect(area)
            self.made.append(control)
        self.controls[key] = control
        return control

    def say(self, *words: Words) -> None:
        """Have these said after the title, and later each that is new, in place of the screen's texts."""
        self.told = [*(self.told or ()), *words]

    def describe(self, box: Box, words: Words, *, instead: bool = False) -> None:
        """Give words to a picture, beside or `instead` of the texts that stand on it so far."""
        self.phrases.append(Phrase(words, self.frame.px(box), instead))

    def join(self, box: Box) -> None:
        """Have the texts in a box said as one, from left to right."""
        self.rows.append(self.frame.px(box))

    def on_request(self, words: Words) -> None:
        """Have these said when the whole screen is read. They stand nowhere on it."""
        self.phrases.append(Phrase(words, (-1, -1, 0, 0)))

    def cover(self, box: Box | None = None) -> None:
        """Start a dialog: what is built so far takes no more input, and is dimmed unless `box` hides it."""
        if box:
            hidden = pygame.Rect(self.frame.px(box))
            self.elements[:] = [each for each in self.elements if not _lies_in(hidden, each.area)]
        else:
            veil = (high_contrast.BLACK, 235) if self.settings.high_contrast else (theme.BACKGROUND, 215)
            self.add((0, 0, *self.frame.size), paint.veil, *veil)
        self.labels.clear()
        self.phrases.clear()
        self.rows.clear()
        self.title, self.told, self.typed = "", None, None
        self.controls.clear()
        self.main = self.first_focus = self.text_field = None
        self.modal = True

    def card(
        self, box: Box, colour: str = theme.CARD, radius: float = theme.CARD_RADIUS, line: float = 0
    ) -> None:
        area, corner, edge = self.frame.px(box), round(radius * self.frame.scale), None
        if self.settings.high_contrast:
            colour, edge = (high_contrast.outline(colour), None) if line else high_contrast.surface(colour)
        self.add(area, paint.panel, colour, corner, line and self.frame.length(line))
        if edge:
            self.add(area, paint.panel, edge, corner, self.frame.length(2))

    def disc(self, box: Box, colour: str) -> Box:
        """A circle in the middle of the box; returns its square."""
        disc = self.frame.units(self.square(box))
        self.card(disc, colour, disc.w)
        return disc

    def sprite(self, box: Box, make: Callable[..., pygame.Surface], *arguments: Hashable) -> None:
        """A square picture in the middle of the box. `make` takes the arguments and then the side."""
        area = self.square(box)
        self.add(area, paint.image, make, *arguments, area[2])

    def bar(self, box: Box, share: float, colour: str = theme.ACCENT) -> None:
        self.card(box, theme.WELL, box.h / 2)
        if share > 0:
            self.card(box._replace(w=max(box.h, box.w * min(1, share))), colour, box.h / 2)

    def icon(self, box: Box, name: str, colour: str = theme.TEXT) -> None:
        self.sprite(box, assets.icon, name, self._ink(colour))

    def _ink(self, colour: str) -> str:
        return high_contrast.ink(colour) if self.settings.high_contrast else colour

    def text(
        self,
        box: Box,
        text: str,
        size: float = theme.BODY,
        colour: str = theme.TEXT,
        *,
        bold: bool = False,
        align: Align = "left",
        wrap: bool = False,
        top: bool = False,
        foreign: bool = False,
        painted: bool = True,
        title: bool = False,
        spoken: Words | None = None,
    ) -> Box:
        """Text that shrinks to fit its box; returns the room it took.

        `foreign` text comes from a player or a file: it is no fault if that must be cut short.
        Text that is not `painted` is only measured and noted, for a widget that draws its own.
        The screen's `title` is said first. A text is `spoken` in other words, or with "" not at all.
        """
        x, y, w, h = self.frame.px(box)
        words = text if spoken is None else spoken
        if title:
            self.title = words
        elif words:
            self.phrases.append(Phrase(words, (x, y, w, h)))
        sizes = _sizes(size, self.grown(size), self.frame.scale, self.frame.compact)
        lines, pixels, clipped = fonts.fit(text, sizes, bold, (w, h), wrap, self.language)
        step, image_height = round(pixels * fonts.LINE_HEIGHT), fonts.height(pixels)
        block = pixels + step * (len(lines) - 1)
        first = y if top else y + (h - block) // 2
        widest, ink = 0, self._ink(colour)
        for index, line in enumerate(lines):
            width = fonts.width(line, pixels, bold, self.language)
            left, line_top = x + round((w - width) * _SHARE_BEFORE[align]), first + index * step
            area = (left, line_top - (image_height - pixels) // 2, width, image_height)
            if painted:
                self.add(area, paint.image, fonts.render, line, pixels, bold, ink, self.language)
            self.labels.append(
                Label(line, (left, line_top, width, pixels), pixels, clipped and not foreign, foreign)
            )
            widest = max(widest, width)
        return self.frame.units((x + round((w - widest) * _SHARE_BEFORE[align]), first, widest, block))

    def grown(self, size: float) -> float:
        """The size that a text takes if it has the room. None outgrows a title."""
        return max(size, min(size * self.frame.text_growth, theme.TITLE))

    def text_width(self, text: str, size: float = theme.BODY, bold: bool = False) -> float:
        return (fonts.width(text, self.frame.length(size), bold, self.language) + 2) / self.frame.scale

    def line_count(self, text: str, size: float, width: float) -> int:
        room = (self.frame.length(width), self.frame.size[1])
        return len(fonts.fit(text, (self.frame.length(size),), False, room, True, self.language).lines)

    def wrapped_height(self, text: str, size: float, width: float) -> float:
        """The height that a wrapped text needs at its full size."""
        size = self.grown(size)
        return self.line_count(text, size, width - 2) * size * fonts.LINE_HEIGHT + 4

    def figure(
        self,
        box: Box,
        label: str,
        value: str,
        colour: str = theme.TEXT,
        size: float = theme.FIGURE,
        align: Align = "left",
    ) -> Box:
        """A small label over a large value; returns the room that the value took."""
        above, below = box.centred(h=28 + size).cut_top(22)
        self.join(box)
        self.text(above, label, theme.BODY, theme.MUTED, align=align)
        return self.text(below, value, size, colour, bold=True, align=align)

    def square(self, box: Box) -> Area:
        """The pixels for a sprite. Its side does not depend on the place, so equal boxes share a sprite."""
        x, y, _, _ = self.frame.px(box.square())
        side = self.frame.length(min(box.w, box.h))
        return x, y, side, side
