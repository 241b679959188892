"""Asks whether a new score belongs to the name that was given last."""

from game.club.kiosk.visitors import Visitor
from game.logic.players.names import BadNameError
from game.ui import theme
from game.ui.engine.view import View
from game.ui.exits import Exit, Way
from game.ui.panels.entry_name import entry_name
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.badges import emblem
from game.ui.widgets.button import blank_button, bright
from game.ui.widgets.page import page


class WhoScene(Scene):
    screen = "who"

    def __init__(self, context: Context, visitor: Visitor, by_name: Way, then: Way) -> None:
        super().__init__(context)
        self._visitor, self._other_name, self._then = visitor, (Exit.BACK, by_name), then

    def enter(self) -> None:
        self._shown = self.context.policy.names.shown([self._visitor.last_name])[0] or "?"

    def close(self) -> None:
        self._visitor.decline()
        self.go(self._then)

    def build(self, view: View) -> None:
        """Neither answer is the main action, so that a friend who presses Start again takes no name."""
        tr, frame = self.tr, view.frame
        picture, choices = page(view, tr("kiosk.who"), self.close).centred(560, 460).rows((2, 3), 32)
        emblem(view, picture.square(150), "trophy", view.toolkit.accent)
        same, other = choices.rows(2, frame.space)
        face = blank_button(view, "same", same, self._confirm, bright(view.toolkit.accent)).face
        entry_name(view, face.inset(16, 8), self._shown, theme.TITLE, theme.ON_ACCENT, centred=True)
        self.link(view, "other", other, "kiosk.someone_else", self._other_name, "pencil", size=theme.TITLE)

    def _confirm(self) -> None:
        try:
            self._visitor.set_name(self._visitor.last_name)
        except BadNameError:
            # Another machine's operator has removed the name meanwhile.
            self.go(self._other_name)
        else:
            self.go(self._then)
