"""What stands in for the result of a board whose answer and score are withheld."""

from game.logic.modes.base import Series
from game.ui import theme
from game.ui.board.drawing import draw_board
from game.ui.board.layout import round_layout
from game.ui.engine.view import View
from game.ui.shell.result_scene import AfterRoundScene
from game.ui.widgets.badges import dots, emblem
from game.ui.widgets.page import close_button

_DOT = 26


class PauseScene(AfterRoundScene):
    def build(self, view: View) -> None:
        layout, tr, mode, result = round_layout(view.frame), self.tr, self.session.mode, self.session.result
        assert result is not None
        assert isinstance(mode, Series)
        draw_board(view, layout.board)
        self.draw_caption(view, layout.header, *self.unless_unsaved(tr(result.caption)))
        picture, row, words = layout.body.centred(h=300).rows((3, 1, 3), 8)
        emblem(view, picture.square(110), "flask", theme.VIOLET)
        done, whole = mode.progress
        dots(view, row.centred(_DOT * 1.2 * whole, _DOT), done, whole, theme.VIOLET, _DOT)
        text = tr("test.last" if mode.finished else "test.pause")
        view.text(words, text, theme.FIGURE, bold=True, align="centre", wrap=True, title=True)
        self.build_onward(view, layout.actions)
        close_button(view, layout.close, self.close)
