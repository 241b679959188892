"""The result of one board of a level, for a child who cannot read."""

from game.logic.journey.help import is_near_miss
from game.logic.round.scoring import message_band
from game.logic.round.views import RoundResult
from game.ui import theme
from game.ui.board.drawing import draw_board
from game.ui.board.layout import RoundLayout, round_layout
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.figure import Mood, show_figure
from game.ui.panels.magpie import show_magpie
from game.ui.shell.context import Context
from game.ui.shell.result_scene import MarkedScene
from game.ui.widgets.page import close_button

_FIGURE = 260


class BoardResultScene(MarkedScene):
    """The marks, the player glad or puzzled, and one button."""

    def __init__(self, context: Context, result: RoundResult, fresh: bool) -> None:
        record = result.played.record
        self._won = record.stars > 0 and not result.second_try
        self._near = not self._won and is_near_miss(record)
        super().__init__(context, result, fresh, starred=self._won)

    @property
    def lesson(self) -> tuple[str, ...]:
        return (self._verdict,)

    @property
    def _verdict(self) -> str:
        missed = "journey.near" if self._near else "journey.look"
        return self.tr(f"verdict.{message_band(self.score.accuracy)}" if self._won else missed)

    def build(self, view: View) -> None:
        layout = round_layout(view.frame)
        self.face_player(view, self.record.challenge.rules)
        self.draw_marks(view, draw_board(view, layout.board))
        self.draw_caption(view, layout.header, *self.unless_unsaved(self.tr(self.result.caption)))
        sign, ground = _places(layout, self._cast)
        self._build_sign(view, sign)
        self._build_figures(view, ground)
        if self.session.mode.is_run:
            self.build_onward(view, layout.actions)
        else:
            self.build_ways_on(view, layout.actions, layout.broad)
        close_button(view, layout.close, self.close)

    @property
    def _cast(self) -> int:
        return 2 if self.record.challenge.stolen else 1

    def _build_sign(self, view: View, box: Box) -> None:
        """The stars if there are any. Else an arrow round for another try, or an eye for the marks."""
        view.card(box, theme.WELL, 28)
        tr, accuracy = self.tr, self.score.accuracy
        words, picture = box.inset(16, 14).cut_bottom(64, 4)
        if self._won:
            if not self.record.challenge.rules.gentle:
                figure, picture = picture.cut_bottom(40)
                view.text(figure, tr("unit.percent", n=accuracy), 34, bold=True, align="centre")
            self.reveal.stars.draw(view, picture)
        else:
            view.icon(picture.square(110), "retry" if self.result.second_try else "eye", theme.BLUE)
        view.text(words, self._verdict, theme.FIGURE, bold=True, align="centre", wrap=True, title=True)

    def _build_figures(self, view: View, ground: Box) -> None:
        """The mood comes once the marks are there. A magpie who has lost takes wing."""
        told = self.reveal.shown == 1
        side = min(_FIGURE, ground.h, ground.w / self._cast)
        figure, *perches = ground.cut_bottom(side)[0].centred(side * self._cast).columns(self._cast)
        show_figure(view, figure, (Mood.GLAD if self._won else Mood.PUZZLED) if told else Mood.STILL)
        for perch in perches:
            if told and self._won:
                show_magpie(view, perch.cut_top(side * 0.7)[0], "wings-up", mirrored=True)
            else:
                show_magpie(view, perch.cut_bottom(side * 0.85)[0])


def _places(layout: RoundLayout, cast: int) -> tuple[Box, Box]:
    """The sign, and the ground for this many figures."""
    body = layout.body
    if layout.aside:
        return layout.aside.centred(h=250), body
    if body.h > 0.8 * body.w:
        return body.cut_top(min(250, body.h * 0.48), 8)
    ground, sign = body.columns((2 + cast, 4), 12)
    return sign.centred(h=250), ground
