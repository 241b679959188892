"""Larger text and high contrast, for one visit to a kiosk."""

from game.logic.position.fen import placement_of
from game.ui import theme
from game.ui.board.drawing import draw_board, draw_pieces
from game.ui.board.layout import board_area
from game.ui.engine.view import View
from game.ui.panels import eyes
from game.ui.shell.scene import Scene
from game.ui.widgets.button import main_button

_SAMPLE = placement_of("6k1/5pp1/2n5/3q4/8/2B2N2/5PP1/3R2K1")


class EyesScene(Scene):
    screen = "eyes"

    def build(self, view: View) -> None:
        frame, tr = view.frame, self.tr
        main, _, body = self.page(view, tr("access.title"))
        card, sample = (
            body.cut_right(body.w / 2, frame.space) if frame.wide else body.cut_bottom(240, frame.space)
        )
        draw_pieces(view, draw_board(view, board_area(frame, sample)), _SAMPLE)
        card = card.centred(h=240)
        view.card(card)
        size, contrast = card.inset(24).spread(eyes.SIZE_HEIGHT + 10, theme.TOUCH + 10)
        # Whoever comes here cannot read the usual size.
        eyes.text_size_choice(view, size, tr, self.setter("text_size"), theme.FIGURE)
        eyes.contrast_switch(view, contrast, tr, self.setter("high_contrast"), theme.FIGURE)
        main_button(view, main, tr("common.done"), self.close)
