"""A line of typed text."""

import math
import unicodedata

import pygame
from pygame.typing import Point
from pygame_gui.elements import UITextEntryLine

from game.logic.players.names import is_control
from game.typesetting import families
from game.ui import theme
from game.ui.engine.layout import Area, Box
from game.ui.engine.toolkit import Toolkit, untie_text
from game.ui.engine.view import View

_WIDEST = 480
"""pygame_gui copies the whole line many times at each key, so a longer text gets our own lettering."""


def _is_plain(text: str) -> bool:
    """Whether pygame_gui can show a text: with one font a widget, it drops or boxes other scripts.

    We insert and draw those ourselves.
    """
    return all(families.in_main_font(character) for character in text)


class _Line(UITextEntryLine):
    """pygame_gui's entry line, untied from each new layout of its text."""

    def set_text(self, text: str | None) -> None:
        super().set_text(text)
        untie_text(self)

    def rebuild(self) -> None:
        super().rebuild()  # type: ignore[no-untyped-call]
        untie_text(self)

    def redraw(self) -> None:
        super().redraw()  # type: ignore[no-untyped-call]
        untie_text(self)


class TextEntry:
    """A line of text that is being typed.

    Owned by its scene, which passes it the typing, so an on-screen key cannot steal its focus.
    """

    def __init__(self, toolkit: Toolkit, text: str, limit: int) -> None:
        self._toolkit = toolkit
        self._limit = limit
        self._line = self._new_line((100, 40), text[:limit])
        self.caret = len(self.get_text())
        self.composing = ""
        """What an input method is making at the caret."""

    def get_text(self) -> str:
        return self._line.get_text()

    def insert(self, typed: str) -> None:
        typed = "".join(character for character in typed[:200] if not is_control(character))
        text = self.get_text()
        before, after = text[: self.caret], text[self.caret :]
        if _is_plain(typed):
            self._toolkit.type_text(self._focused(), typed)
            self.caret = self._line.edit_position
        # It also takes a "v" for a paste while Ctrl is down, and Ctrl is a cabinet's button.
        if self.get_text() == text:
            before = unicodedata.normalize("NFC", before + typed)[: self._limit - len(after)]
            self._renew(self._line.rect.size, before + after)
            self.caret = len(before)

    def press(self, key: int) -> None:
        self._toolkit.press_key(self._focused(), key)
        self.caret = self._line.edit_position

    def kill(self) -> None:
        self._toolkit.remove(self._line)

    def draw(self, view: View, area: Area) -> int:
        """Draw a plain text that fits. Returns the pixels before the caret, as its font kerns them."""
        if area[2:] != self._line.rect.size or self._line.is_text_hidden:
            self._renew(area[2:], self.get_text())
        self._lay_out()
        view.add(*self._toolkit.picture(self._line, area[:2]))
        return self._line.font.size(self.get_text()[: self.caret])[0] if self._line.font else 0

    def _renew(self, size: Point, text: str) -> None:
        self.kill()
        self._line = self._new_line(size, text)

    def _new_line(self, size: Point, text: str) -> _Line:
        line = _Line(pygame.Rect((0, 0), size), self._toolkit.manager, visible=False)
        # Hidden, it edits a text without laying it out, which would raise on one that has no width.
        if not _is_plain(text):
            line.set_text_hidden()  # type: ignore[no-untyped-call]
        line.set_text_length_limit(self._limit)
        line.paste_text_enabled = False
        line.cursor_blink_delay_after_moving = math.inf
        # Not as `initial_text`, which is looked up as a translation key.
        line.set_text(text)
        return line

    def _focused(self) -> _Line:
        self._toolkit.focus(self._line)
        self._lay_out()
        return self._line

    def _lay_out(self) -> None:
        """Lay the text out anew: the layout's own caret can fall out of step and erase the wrong letter."""
        self._line.set_text(self.get_text())
        self._line.edit_position = self.caret
        self._line.redraw()


def _show_composing(view: View, box: Box, entry: TextEntry) -> tuple[float, float]:
    """The text with the composition underlined in it. Returns how far in that starts and ends."""
    before, after = entry.get_text()[: entry.caret], entry.get_text()[entry.caret :]
    text = before + entry.composing + after
    taken = view.text(box, text, theme.FIGURE, bold=True, foreign=True)
    share = taken.w / view.text_width(text, theme.FIGURE, bold=True)
    start, end = (
        share * view.text_width(part, theme.FIGURE, True) for part in (before, before + entry.composing)
    )
    view.card(Box(box.x + start, taken.bottom + 5, end - start, 3), theme.ACCENT, 0)
    return start, end


def show_entry(view: View, box: Box, entry: TextEntry, hint: str, wrong: bool = False) -> None:
    # pygame_gui would supersample a rounded field anew at every key, which takes a whole frame.
    view.card(box, theme.CARD, theme.RADIUS)
    view.card(box, theme.BAD if wrong else theme.TRACK, theme.RADIUS, line=2)
    view.typed = entry.get_text()
    inner, caret = box.inset(20, 8), 0.0
    start = None
    if entry.composing:
        start, caret = _show_composing(view, inner, entry)
    elif text := entry.get_text():
        whole = view.text_width(text, theme.FIGURE, bold=True)
        # Our own lettering also shrinks a text that is too long, where pygame_gui's would scroll.
        ours = not _is_plain(text) or whole > min(inner.w, _WIDEST)
        taken = view.text(inner, text, theme.FIGURE, bold=True, foreign=True, painted=ours, spoken="")
        if ours:
            caret = taken.w * view.text_width(text[: entry.caret], theme.FIGURE, bold=True) / whole
        else:
            line = inner._replace(y=inner.y - 1, w=min(box.right - inner.x, _WIDEST + 20))
            caret = entry.draw(view, view.frame.px(line)) / view.frame.scale
    else:
        view.text(inner.inset(8, 0), hint, theme.LARGE, theme.MUTED)
    view.card(Box(inner.x + caret + 1, inner.y, 3, inner.h).centred(h=34), theme.ACCENT, 0)
    view.text_field = view.frame.px(box.cut_left(inner.x - box.x + (caret if start is None else start))[1])
