"""What the screens of a round share."""

from game.logic.round import Phase, Round
from game.ui import theme
from game.ui.board.layout import round_layout
from game.ui.context import Context
from game.ui.engine.layout import Area, Box, Frame
from game.ui.engine.view import View
from game.ui.exits import Exit, Leaving
from game.ui.scene import Scene
from game.ui.widgets.dialog import Dialog, show_dialog


class BoardScene(Scene):
    """The base of the screens that show a round's chess board."""

    def fading_areas(self, frame: Frame) -> list[Area]:
        """The board never fades: that would change the study time or give the answer away."""
        layout = round_layout(frame)
        return [frame.px(box) for box in (layout.header, layout.aside, layout.panel) if box]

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
        view.text(box, caption, theme.BODY, colour, wrap=True)


class PlayingScene(BoardScene):
    """The base of the study and recall screens, which ask before a round is left."""

    def __init__(self, context: Context, current: Round, asking_to_leave: Leaving | None = None) -> None:
        super().__init__(context)
        self.round = current
        self.asking_to_leave = asking_to_leave

    def draw_heading(self, view: View, box: Box, title: str, caption: str, colour: str = theme.MUTED) -> None:
        above, below = box.cut_top(48 if round_layout(view.frame).aside else 20)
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
        if self.asking_to_leave is Leaving.GAME:
            return self._quit_question()
        tr, texts = self.tr, []
        if self.round.phase is not Phase.COUNTDOWN:
            texts.append(tr("leave.rated" if self.round.challenge.rules.rated else "leave.unrated"))
        if self._ends_a_run:
            texts.append(tr(self.session.mode.stop_warning))
        topic = "stop" if self._ends_a_run else "leave"
        return Dialog(
            tr(f"{topic}.title"), " ".join(texts), tr("leave.stay"), tr(f"{topic}.confirm"), self._leave
        )

    def _quit_question(self) -> Dialog:
        tr = self.tr
        losses = {
            "quit.round": self.round.phase is not Phase.COUNTDOWN,
            self.session.mode.stop_warning: self._ends_a_run and self.club.saved,
            "quit.unsaved": not self.club.saved,
        }
        text = " ".join(tr(key) for key, applies in losses.items() if applies)
        return Dialog(
            tr("quit.title"), text, tr("leave.stay"), tr("quit.confirm"), lambda: self.go(Exit.QUIT)
        )

    def close_window(self) -> None:
        if self.round.phase is not Phase.COUNTDOWN or self._ends_a_run or not self.club.saved:
            self.asking_to_leave, self.started = Leaving.GAME, self.context.now
        else:
            self.go(Exit.QUIT)

    def close(self) -> None:
        if self.asking_to_leave:
            self._stay()
        elif self.round.phase is not Phase.COUNTDOWN or self._ends_a_run:
            self.asking_to_leave, self.started = Leaving.ROUND, self.context.now
        else:
            self._leave()

    def _stay(self) -> None:
        self.asking_to_leave, self.started = None, self.context.now

    def _leave(self) -> None:
        self.session.abandon(self.context.now)
        if self.session.retrying:
            self.go(Exit.REVISIT)
        else:
            self.stop_mode()
