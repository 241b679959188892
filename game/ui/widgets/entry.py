"""A line of typed text."""

import unicodedata

import pygame
import pygame_gui
from pygame_gui.elements import UITextEntryLine

from game.logic.names import is_control
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View


class TextEntry(UITextEntryLine):
    """Owned by its scene, which passes it the typing, so an on-screen key cannot steal its focus."""

    def __init__(self, manager: pygame_gui.UIManager, text: str, limit: int) -> None:
        super().__init__(pygame.Rect(0, 0, 100, 40), manager)
        self.is_focused = True
        self.set_text_length_limit(limit)
        self.set_text(text[:limit])

    def rebuild(self) -> None:
        pass

    def insert(self, typed: str) -> None:
        """pygame_gui would drop every character that its own font lacks."""
        before, after = self.text[: self.edit_position], self.text[self.edit_position :]
        typed = "".join(character for character in typed[:200] if not is_control(character))
        before = unicodedata.normalize("NFC", before + typed)[: (self.length_limit or 0) - len(after)]
        self.set_text(before + after)
        self.edit_position = len(before)

    def press(self, key: int) -> None:
        self._process_action_key_event(pygame.Event(pygame.KEYDOWN, key=key, mod=0))


def show_entry(view: View, box: Box, entry: TextEntry, hint: str, wrong: bool = False) -> None:
    view.card(box, theme.CARD, theme.RADIUS)
    view.card(box, theme.BAD if wrong else theme.TRACK, theme.RADIUS, line=2)
    inner, caret = box.inset(20, 8), 0.0
    if text := entry.get_text():
        taken = view.text(inner, text, theme.FIGURE, bold=True, foreign=True)
        whole = view.text_width(text, theme.FIGURE, bold=True)
        caret = taken.w * view.text_width(text[: entry.edit_position], theme.FIGURE, bold=True) / whole
    else:
        view.text(inner.inset(8, 0), hint, theme.LARGE, theme.DISABLED)
    view.card(Box(inner.x + caret + 1, inner.y, 3, inner.h).centred(h=34), theme.ACCENT, 0)
