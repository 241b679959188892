"""What the screens of a round share."""

from game.logic.round import Phase, Round
from game.ui import theme
from game.ui.board.layout import round_layout
from game.ui.context import Context
from game.ui.engine.layout import Area, Box, Frame
from game.ui.engine.view import View
from game.ui.exits import Exit
from game.ui.scene import Scene
from game.ui.widgets.dialog import Dialog, show_dialog


class BoardScene(Scene):
    """The base of the screens that show a round's chess board."""

    def fading_areas(self, frame: Frame) -> list[Area]:
        """The board never fades: that would change the study time or give the answer away."""
        layout = round_layout(frame)
        return [frame.px(layout.header), frame.px(layout.panel)]

    def stop_mode(self) -> None:
        self.session.stop_run()
        self.go(Exit.STOPPED)

    def draw_caption(self, view: View, box: Box, caption: str, colour: str = theme.MUTED) -> None:
        """The line above the title, with the lives in a mode that has them."""
        if self.session.mode.lives:
            left, total = self.session.mode.lives
            hearts, box = box.cut_left(24 * total, 6)
            for index, cell in enumerate(hearts.columns(total)):
                view.icon(cell.square(22), "heart", theme.BAD if index < left else theme.TRACK)
        view.text(box, caption, theme.SMALL, colour)


class PlayingScene(BoardScene):
    """The base of the study and recall screens, which ask before a round is left."""

    def __init__(self, context: Context, current: Round, asking_to_leave: bool = False) -> None:
        super().__init__(context)
        self.round = current
        self.asking_to_leave = asking_to_leave

    def draw_heading(self, view: View, box: Box, title: str, caption: str, colour: str = theme.MUTED) -> None:
        above, below = box.cut_top(20)
        self.draw_caption(view, above, caption, colour)
        view.text(below.cut_top(48)[0], title, theme.TITLE, bold=True)

    def compose(self, view: View) -> None:
        self.build(view)
        if self.asking_to_leave:
            # Beside the board, because the clocks run on.
            show_dialog(view, self._question(), self._stay, within=round_layout(view.frame).panel)

    @property
    def _ends_a_run(self) -> bool:
        return self.session.mode.is_run and bool(self.session.mode.records) and not self.session.retrying

    def _question(self) -> Dialog:
        tr, texts = self.tr, []
        if self.round.phase is not Phase.COUNTDOWN:
            texts.append(tr("leave.rated" if self.round.challenge.rules.rated else "leave.unrated"))
        if self._ends_a_run:
            texts.append(tr(self.session.mode.stop_warning))
        topic = "stop" if self._ends_a_run else "leave"
        return Dialog(
            tr(f"{topic}.title"), " ".join(texts), tr("leave.stay"), tr(f"{topic}.confirm"), self._leave
        )

    def close(self) -> None:
        if self.asking_to_leave:
            self._stay()
        elif self.round.phase is not Phase.COUNTDOWN or self._ends_a_run:
            self.asking_to_leave, self.started = True, self.context.now
        else:
            self._leave()

    def _stay(self) -> None:
        self.asking_to_leave, self.started = False, self.context.now

    def _leave(self) -> None:
        self.session.abandon(self.context.now)
        if self.session.retrying:
            self.go(Exit.REVISIT)
        else:
            self.stop_mode()
