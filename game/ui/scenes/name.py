"""Asks for a name."""

import pygame

from game.config.bindings import Action
from game.logic.names import MAX_NAME_LENGTH, BadNameError
from game.ui import theme
from game.ui.engine.view import View
from game.ui.input.intents import TextEdit
from game.ui.scene import Scene
from game.ui.widgets.button import button, main_button
from game.ui.widgets.entry import TextEntry, show_entry
from game.ui.widgets.keyboard import Keyboard
from game.ui.widgets.page import action_row, page


class NameScene(Scene):
    spells = True

    def enter(self) -> None:
        venue = self.context.venue
        self._initials = bool(venue and venue.config.initials_only)
        self._purpose = self.context.arrived_by if self.context.arrived_by in ("add", "rename") else "ask"
        text = self.club.roster.player.name if self._purpose == "rename" else ""
        self._entry = TextEntry(self.context.widgets, text, venue.name_length if venue else MAX_NAME_LENGTH)
        self._keyboard = Keyboard(self._entry, capitals_only=self._initials)
        self._problem: tuple[str, str] | None = None

    def leave(self) -> None:
        self._entry.kill()

    def type_text(self, text: str) -> None:
        self._entry.insert(text.upper() if self._initials else text)

    def paste(self, text: str) -> None:
        self.type_text(text)

    def edit(self, edit: TextEdit) -> None:
        self._entry.press(edit.key)

    def act(self, action: Action) -> None:
        if action in (Action.ERASE, Action.UNDO):
            self._entry.press(pygame.K_BACKSPACE)

    def back(self) -> None:
        if self.context.on_stick and self._entry.get_text():
            self._entry.press(pygame.K_BACKSPACE)
        else:
            self.close()

    def close(self) -> None:
        if self._purpose == "ask":
            self.club.roster.change_settings(asked_name=True)
        self._go_on()

    def _go_on(self, outcome: str = "onward") -> None:
        self.context.go(outcome if self._purpose == "ask" else "back")

    def build(self, view: View) -> None:
        tr, frame, asking = self.tr, view.frame, self._purpose == "ask"
        standing = asking and self.club.outcome and self.club.outcome.standing
        caption, colour = tr("name.ranked", rank=standing.rank) if standing else "", theme.ACCENT
        wrong = bool(self._problem and self._problem[0] == self._entry.get_text())
        if self._problem and wrong:
            caption, colour = tr(f"name.{self._problem[1]}"), theme.BAD
        main, other, body = action_row(frame, page(view, tr("name.title"), self.close, caption, colour))
        line, keys = body.centred(h=720).cut_top(frame.main_height, frame.space)
        show_entry(view, line, self._entry, tr("name.initials" if self._initials else "name.hint"), wrong)
        self._keyboard.build(view, keys, tr)
        button(
            view,
            "skip",
            other.cut_left(min(other.w, 300))[0],
            tr("name.skip" if asking else "common.cancel"),
            self.close,
        )
        main_button(view, main, tr("name.save"), self._save)

    def _save(self) -> None:
        try:
            roster = self.club.roster
            save = roster.add if self._purpose == "add" else (self.context.venue or roster).set_name
            save(self._entry.get_text())
        except BadNameError as error:
            self._problem = (self._entry.get_text(), error.problem)
        else:
            # A visitor wants to see their name on the board.
            self._go_on("signed" if self.context.venue else "onward")
