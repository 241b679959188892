"""Waits for the coins that a game costs, and then starts it."""

from game.ui import theme
from game.ui.engine.view import View
from game.ui.exits import Way
from game.ui.scenes.kiosk.panels import brand
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.badges import emblem
from game.ui.widgets.page import page


class CoinsScene(Scene):
    screen = "coins"
    in_game = True

    def __init__(self, context: Context, then: Way) -> None:
        super().__init__(context)
        self._then = then

    def update(self) -> None:
        if self.kiosk.coin_box.has_enough:
            self.go(self._then)

    def build(self, view: View) -> None:
        tr, coins = self.tr, self.kiosk.coin_box
        brand.rays(view, self.kiosk)
        picture, title, count = page(view, "", self.close).centred(h=380).spread(200, 80, 44)
        emblem(view, picture, "coin", self.kiosk.palette.accent)
        view.text(title, tr("kiosk.insert"), 60, bold=True, align="centre", title=True)
        text = tr("kiosk.credits_of", part=coins.credits, whole=coins.price)
        view.text(count, text, theme.FIGURE, bold=True, align="centre")
