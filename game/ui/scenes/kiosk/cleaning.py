"""Half a minute in which the glass can be wiped."""

from game.ui import theme
from game.ui.engine.view import View
from game.ui.exits import Exit
from game.ui.input.intents import Intent
from game.ui.shell.scene import Scene

LOCK_SECONDS = 30


class CleaningScene(Scene):
    """It ends on the attract screen: in the panel, a late wipe could remove a name."""

    screen = "cleaning"
    may_idle = False

    def intercept(self, intent: Intent) -> bool:
        return True

    def pulse(self) -> int:
        """The seconds left."""
        return LOCK_SECONDS - (self.context.now - self.started) // 1000

    def update(self) -> None:
        if self.pulse() <= 0:
            self.go(Exit.RESTART)

    def build(self, view: View) -> None:
        title, count, bar, text = view.frame.area.centred(640, 380).spread(56, 130, 16, 70)
        view.text(title, self.tr("operator.clean"), theme.TITLE, bold=True, align="centre", title=True)
        view.text(count, str(self.pulse()), theme.COUNT, theme.BLUE, bold=True, align="centre")
        view.bar(bar.centred(420), self.pulse() / LOCK_SECONDS, theme.BLUE)
        view.text(text, self.tr("operator.clean_text"), theme.LARGE, theme.MUTED, align="centre", wrap=True)
