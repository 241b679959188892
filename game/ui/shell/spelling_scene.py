"""What the screens that ask for a line of text share."""

from abc import abstractmethod

import pygame

from game.config.bindings import Action
from game.logic.players.spelling import upper
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.input.intents import TextEdit
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.button import button, main_button
from game.ui.widgets.entry import TextEntry, show_entry
from game.ui.widgets.keyboard import Keyboard
from game.ui.widgets.page import action_row


class SpellingScene(Scene):
    """A text entry over an on-screen keyboard."""

    spells = True

    def __init__(self, context: Context, text: str, limit: int, capitals_only: bool = False) -> None:
        super().__init__(context)
        self.entry = TextEntry(context.widgets, text, limit)
        self._capitals_only = capitals_only
        self._keyboard = Keyboard(self.entry, capitals_only)
        self._refused: tuple[str, str] | None = None

    @abstractmethod
    def save(self) -> None: ...

    def refuse(self, text: str, problem: str) -> None:
        self._refused = (text, problem)

    @property
    def problem(self) -> str:
        """Why the text was refused, until it is changed."""
        return self._refused[1] if self._refused and self._refused[0] == self.entry.get_text() else ""

    def leave(self) -> None:
        self.entry.kill()

    def type_text(self, text: str) -> None:
        self.entry.insert(upper(text, self.tr.code) if self._capitals_only else text)

    def show_composition(self, text: str) -> None:
        self.entry.composing = "".join(filter(str.isprintable, text))

    def paste(self, text: str) -> None:
        self.type_text(text)

    def edit(self, edit: TextEdit) -> None:
        self.entry.press(edit.key)

    def act(self, action: Action) -> None:
        if action in (Action.ERASE, Action.UNDO):
            self.entry.press(pygame.K_BACKSPACE)

    def back(self) -> None:
        if self.context.on_stick and self.entry.get_text() and not self.dialog:
            self.entry.press(pygame.K_BACKSPACE)
        else:
            super().back()

    def build_beside_entry(self, view: View, line: Box, keys: Box) -> tuple[Box, Box]:
        """For a screen that asks for more than the text. Returns the room left for the entry and the keys."""
        return line, keys

    def build_form(self, view: View, box: Box, hint: str, decline: str, note: str = "") -> None:
        frame = view.frame
        main, other, body = action_row(frame, box, "one")
        if note:
            # A low screen has no height to spare: a keyboard of kana needs it all.
            if frame.wide:
                room = other._replace(w=main.x - other.x - frame.space - 8)
                other, words = room.cut_left(min(room.w * 0.33, other.w), frame.space)
            else:
                words, body = body.cut_bottom(54, frame.gap)
            view.text(words, note, align="right" if frame.wide else "centre", wrap=True)
        line, keys = body.centred(h=720).cut_top(frame.main_height, frame.space)
        line, keys = self.build_beside_entry(view, line, keys)
        show_entry(view, line, self.entry, hint, bool(self.problem))
        self._keyboard.build(view, keys, self.tr)
        button(view, "skip", other, decline, self.close, size=theme.LARGE)
        main_button(view, main, self.tr("name.save"), lambda: self.after_saving(self.save))
