"""Study: a countdown on the empty board, then the position."""

import math

from game.logic.position.fen import placement_of
from game.logic.round.challenge import Presentation
from game.logic.round.round import Phase
from game.ui.board.drawing import draw_board, draw_pieces
from game.ui.board.layout import round_layout
from game.ui.board.palette import recall_layout
from game.ui.engine.view import View
from game.ui.panels.timer import count_after, show_count, show_dial, show_timer, timer_box
from game.ui.scenes.round.panels.piece_list import piece_list_card
from game.ui.scenes.round.recall import begin_recall
from game.ui.shell.board_scene import PlayingScene
from game.ui.widgets.button import main_button
from game.ui.widgets.page import close_button


class StudyScene(PlayingScene):
    screen = "study"
    may_idle = False

    def enter(self) -> None:
        self._count = 0

    @property
    def wake_at(self) -> int | None:
        return None if self.waiting or self._held_back() else self.round.deadline

    def _held_back(self) -> bool:
        """A single try must be on the disk as used before its position shows."""
        return (
            self.round.phase is Phase.COUNTDOWN
            and bool(self.session.mode.one_try_on)
            and self.club.worker.busy()
        )

    def update(self) -> None:
        if self._held_back():
            return
        now, before = self.context.now, self.round.phase
        self.round.advance(now)
        if self.round.phase is Phase.RECALL:
            begin_recall(self)
        elif self.round.phase is not before:
            self.started = now
            self.context.audio.play("go")
        elif before is Phase.COUNTDOWN:
            count = count_after(now - self.round.phase_started)
            if count != self._count:
                self._count = count
                self.context.audio.play("tick")

    def pulse(self) -> object:
        return self.round.phase, self._count, self.asking_to_leave and math.ceil(self._left_ms() / 1000)

    def build(self, view: View) -> None:
        tr, challenge, layout = self.tr, self.round.challenge, round_layout(view.frame)
        studying = self.round.phase is Phase.STUDY
        geometry = draw_board(view, layout.board)
        if studying and challenge.rules.presentation is Presentation.LIST:
            piece_list_card(view, view.frame.units(layout.board), tr, placement_of(challenge.fen))
        elif studying:
            draw_pieces(view, geometry, placement_of(challenge.fen))
        else:
            show_count(view, layout.board, self._count or 3)
        caption = f"{tr(self.session.caption)} · {tr('unit.pieces', n=challenge.pieces)}"
        title = tr("study.title" if studying else "study.ready")
        if self.asking_to_leave:
            # The question hides the timer.
            title = tr("unit.seconds", n=math.ceil(self._left_ms() / 1000))
        row = recall_layout(view.frame).title
        if row and self.session.mode.lives and not self.asking_to_leave:
            # The hearts stand where they will in recall.
            self.draw_tall_heading(view, (layout.header, row), title, caption)
        else:
            self.draw_heading(view, layout.header, title, caption)
        show_dial(view, timer_box(layout))
        main_button(view, layout.actions, tr("study.done"), self._done if studying else None, icon="check")
        close_button(view, layout.close, self.close)

    def floating(self, view: View) -> None:
        box, allowed = timer_box(round_layout(view.frame)), self.round.challenge.seconds * 1000
        show_timer(view, box, self._left_ms(), allowed, drop=0.05)

    def _left_ms(self) -> int:
        studied = self.context.now - self.round.phase_started if self.round.phase is Phase.STUDY else 0
        return self.round.challenge.seconds * 1000 - studied

    def _done(self) -> None:
        self.round.end_study(self.context.now)
        begin_recall(self)
