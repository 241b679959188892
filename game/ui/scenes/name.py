"""Asks for a name."""

from enum import Enum, auto

import pygame

from game.config.bindings import Action
from game.logic.names import BadNameError
from game.ui import theme
from game.ui.context import Context
from game.ui.engine.view import View
from game.ui.exits import Exit, Screen
from game.ui.input.intents import TextEdit
from game.ui.scene import Scene
from game.ui.widgets.button import button, main_button
from game.ui.widgets.entry import TextEntry, show_entry
from game.ui.widgets.keyboard import Keyboard
from game.ui.widgets.page import action_row, page


class Purpose(Enum):
    """Why the name is asked for."""

    SIGN = auto()
    """A place on the leaderboard waits for the name."""
    ADD = auto()
    RENAME = auto()


class NameScene(Scene):
    screen = Screen.NAME
    spells = True

    def __init__(self, context: Context, purpose: Purpose) -> None:
        super().__init__(context)
        self._purpose = purpose
        self._initials = context.policy.initials_only
        text = self.profile.player.name if purpose is Purpose.RENAME else ""
        self._entry = TextEntry(self.context.widgets, text, context.policy.name_length)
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
        if self._purpose is Purpose.SIGN:
            self.profile.change_settings(asked_name=True)
        self.go(Exit.NOT_SIGNED if self._purpose is Purpose.SIGN else Exit.BACK)

    def build(self, view: View) -> None:
        tr, frame, asking = self.tr, view.frame, self._purpose is Purpose.SIGN
        standing = asking and self.session.placing and self.session.placing.standing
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
        main_button(view, main, tr("name.save"), lambda: self.after_saving(self._save))

    def _save(self) -> None:
        text, players = self._entry.get_text(), self.club.players
        try:
            if self._purpose is Purpose.ADD:
                newcomer = players.newcomer(players.free_name(text), self.profile.own_settings)
                self.context.session = self.context.policy.switch(self.session, newcomer)
            else:
                self.profile.set_name(text)
        except BadNameError as error:
            self._problem = (text, error.problem)
        else:
            self.go(Exit.SIGNED if self._purpose is Purpose.SIGN else Exit.BACK)
