"""Asks whether a new score belongs to the name that was given last."""

from functools import partial

from game.club.visitors import Visitor
from game.ui import theme
from game.ui.context import Context
from game.ui.engine.view import View
from game.ui.exits import Exit, KioskExit, Screen
from game.ui.scene import Scene
from game.ui.widgets.badges import emblem
from game.ui.widgets.button import bright, button
from game.ui.widgets.page import page


class WhoScene(Scene):
    screen = Screen.WHO

    def __init__(self, context: Context, visitor: Visitor) -> None:
        super().__init__(context)
        self._visitor = visitor

    def close(self) -> None:
        self._visitor.decline()
        self.go(Exit.NOT_SIGNED)

    def build(self, view: View) -> None:
        """Neither answer is the main action, so that a friend who presses Start again takes no name."""
        tr, frame = self.tr, view.frame
        picture, choices = page(view, tr("kiosk.who"), self.close).centred(560, 460).rows((2, 3), 32)
        emblem(view, picture.square(150), "trophy", view.toolkit.accent)
        same, other = choices.rows(2, frame.space)
        choice, name = partial(button, view, size=theme.TITLE), self._visitor.last_name
        choice(
            "same", same, name, self._confirm, icon="check", look=bright(view.toolkit.accent), foreign=True
        )
        choice(
            "other", other, tr("kiosk.someone_else"), partial(self.go, KioskExit.OTHER_NAME), icon="pencil"
        )

    def _confirm(self) -> None:
        self._visitor.set_name(self._visitor.last_name)
        self.go(Exit.CONFIRMED)
