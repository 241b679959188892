"""Study: a countdown on the empty board, then the position."""

import math

from game.logic.commands import Done
from game.logic.position.fen import placement_of
from game.logic.round.challenge import TACTIC_STEPS, Presentation
from game.logic.round.round_view import Phase
from game.ui.board.drawing import draw_board, draw_pieces
from game.ui.board.layout import round_layout
from game.ui.board.palette import recall_layout
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.figure import show_figure
from game.ui.panels.magpie import show_magpie
from game.ui.panels.timer import count_after, show_count, show_dial, show_timer, timer_box
from game.ui.scenes.round.panels.onlookers import onlookers, show_moon
from game.ui.scenes.round.panels.piece_list import piece_list_card
from game.ui.scenes.round.playing import PlayingScene
from game.ui.scenes.round.recall import begin_recall
from game.ui.widgets.button import main_button
from game.ui.widgets.page import close_button


class StudyScene(PlayingScene):
    """Shows the 3-2-1, and then the position with its timer."""

    screen = "study"
    may_idle = False

    def enter(self) -> None:
        self._count, self._phase = 0, self.look().phase

    @property
    def wake_at(self) -> int | None:
        return None if self.waiting else self.look().deadline

    def update(self) -> None:
        now, current = self.context.now, self.look()
        before, self._phase = self._phase, current.phase
        if current.phase in (Phase.BLANK, Phase.RECALL):
            begin_recall(self)
        elif current.phase is not before:
            self.started = now
            self.context.audio.play("go")
        elif before is Phase.COUNTDOWN and current.deadline:
            count = count_after(now - current.phase_started)
            if count != self._count:
                self._count = count
                self.context.audio.play("tick")

    def pulse(self) -> object:
        return self._phase, self._count, self.asking_to_leave and math.ceil(self._left_ms() / 1000)

    def build(self, view: View) -> None:
        tr, current, layout = self.tr, self.look(), round_layout(view.frame)
        shown = current.shown
        is_tactic = current.rules.presentation in TACTIC_STEPS
        geometry = draw_board(view, layout.board, coordinates=is_tactic or None)
        if shown and current.rules.presentation is Presentation.LIST:
            piece_list_card(view, view.frame.units(layout.board), tr, placement_of(shown.fen))
        elif shown:
            draw_pieces(view, geometry, placement_of(shown.fen))
        else:
            show_count(view, layout.board, self._count or 3)
        caption = f"{tr(self.play_view().caption)} · {tr('unit.pieces', n=current.pieces or 0)}"
        title = tr("study.title" if shown else "study.ready")
        if is_tactic:
            title = tr("tactics.black" if current.rules.black_side else "tactics.white")
        if self.asking_to_leave and not current.rules.gentle:
            # The question hides the timer.
            title = tr("unit.seconds", n=math.ceil(self._left_ms() / 1000))
        row = recall_layout(view.frame).title
        if row and self.play_view().lives and not self.asking_to_leave:
            # The hearts stand where they will in recall.
            self.draw_tall_heading(view, (layout.header, row), title, caption)
        else:
            self.draw_heading(view, layout.header, title, caption)
        view.say()
        self.say_shown(view)
        if self.world:
            places = onlookers(layout, bool(current.stolen))
            show_figure(view, places.figure)
            if places.magpie:
                show_magpie(view, places.magpie)
        if not current.rules.gentle:
            show_dial(view, self._timer_box(view))
        main_button(view, layout.actions, tr("study.done"), self._done if shown else None, icon="check")
        close_button(view, layout.close, self.close)

    def floating(self, view: View) -> None:
        if self.look().rules.gentle:
            show_moon(view, self._timer_box(view), self._left_ms())
        else:
            show_timer(view, self._timer_box(view), self._left_ms(), self.look().allowed_ms, drop=0.05)

    def _timer_box(self, view: View) -> Box:
        layout = round_layout(view.frame)
        return onlookers(layout, bool(self.look().stolen)).sign if self.world else timer_box(layout)

    def _left_ms(self) -> int:
        return self.look().study_left_ms(self.context.now)

    def _done(self) -> None:
        self.context.send(Done())
        begin_recall(self)
