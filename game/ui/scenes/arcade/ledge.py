"""Between the boards of a climb: the marks, the hearts and the mountain."""

from game.logic.round.summary import Ascent
from game.logic.round.views import RoundResult
from game.ui import theme
from game.ui.board.drawing import draw_board
from game.ui.board.layout import RoundLayout, round_layout
from game.ui.engine.layout import Box, Frame
from game.ui.engine.motion import progress
from game.ui.engine.view import View
from game.ui.scenes.arcade.panels.mountain import HOP_MS, Mountain, climber_of
from game.ui.shell.context import Context
from game.ui.shell.result_scene import MarkedScene
from game.ui.widgets.hearts import SIDE, hearts
from game.ui.widgets.page import close_button


class LedgeScene(MarkedScene):
    """The player hops a ledge up after a perfect board, and a heart breaks after any other."""

    def __init__(self, context: Context, result: RoundResult, fresh: bool, ascent: Ascent) -> None:
        super().__init__(context, result, fresh, starred=False)
        self._ascent = ascent
        self._mountain: Mountain | None = None
        """Known once the screen is laid out."""
        self._cheered = not self.celebrates

    @property
    def _to_go(self) -> float:
        """How much of the hop is left."""
        if not self.celebrates or self.context.settings.reduced_motion:
            return 0
        return 1 - progress(self.context.now, self.reveal.stars.end, 2 * HOP_MS)

    def update(self) -> None:
        super().update()
        if not self._cheered and self.context.now >= self.reveal.stars.end:
            self._cheered = True
            self.context.audio.play("perfect")

    def pulse(self) -> object:
        return super().pulse(), bool(self._to_go)

    def build(self, view: View) -> None:
        frame, layout, lives = view.frame, round_layout(view.frame), self.session.mode.lives
        assert lives is not None
        row, words, peak = _places(frame, layout)
        self._mountain = mountain = Mountain(peak, self._ascent)
        stage = frame.whole.cut_top(frame.banner.h if frame.banner else 0)[1]
        mountain.draw(view, stage, len(mountain.climbed) - bool(self._to_go))
        self.draw_marks(view, draw_board(view, layout.board))
        view.card(row, theme.WELL, row.h / 2)
        hearts(view, row.inset(12, 6), *lives, self.reveal.heart.pulse())
        slip = "climb.slipped" if lives[0] else "climb.last_life"
        verdict = self.tr(slip if self.session.mode.lost_life else "verdict.100")
        text, colour = self.unless_unsaved(verdict, theme.TEXT)
        view.text(words, text, theme.FIGURE, colour, bold=True, align="centre", wrap=True, title=True)
        self.build_onward(view, layout.actions)
        close_button(view, layout.close, self.close)

    def floating(self, view: View) -> None:
        if self._mountain and not self.dialog:
            hops = len(self._mountain.climbed) - self._to_go
            self._mountain.draw_climber(view, hops, climber_of(self.profile))
        super().floating(view)


def _places(frame: Frame, layout: RoundLayout) -> tuple[Box, Box, Box]:
    """The hearts, the words and the mountain."""
    width = 3 * SIDE + 24
    if layout.aside:
        return layout.header.centred(width, SIDE + 8), layout.body.centred(h=90), layout.aside
    if frame.wide:
        words, peak = layout.body.cut_top(72)
        return layout.header._replace(w=layout.body.w).centred(width), words, peak
    row, words = layout.header.cut_left(width, frame.gap)
    return row.centred(h=SIDE + 8), words, layout.body
