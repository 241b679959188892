"""Recall: rebuild the position."""

from game.logic.commands import Submit
from game.logic.message import clock_time
from game.ui import entrances, theme
from game.ui.board.layout import round_layout
from game.ui.board.palette import RecallLayout, journey_layout, recall_layout, tile_boxes
from game.ui.board.workbench import Workbench
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import to
from game.ui.panels.figure import show_figure
from game.ui.panels.magpie import show_magpie
from game.ui.scenes.round.panels.peek import PeekButton
from game.ui.scenes.round.panels.theft import Theft
from game.ui.scenes.round.playing import PlayingScene
from game.ui.scenes.round.question import QuestionScene
from game.ui.scenes.round.tactic import TacticScene
from game.ui.shell.bench_scene import BenchScene
from game.ui.widgets.badges import dots
from game.ui.widgets.button import main_button
from game.ui.widgets.dialog import ask_if_palm, stay_or
from game.ui.widgets.page import close_button

_CLOCK_WIDTH = 84


class RecallScene(BenchScene, PlayingScene):
    screen = "recall"

    def enter(self) -> None:
        self.bench = Workbench(self.context, self.look, self.context.send)
        self._peek = PeekButton(self.context, self.look)
        self._asked = False
        self._theft = Theft(self.context, self.look)
        self.context.audio.play("magpie" if self.look().stolen else "hide")

    @property
    def wake_at(self) -> int | None:
        return self._theft.ends_at

    @property
    def bench_takes_keys(self) -> bool:
        return super().bench_takes_keys and not self._theft.ends_at

    def pulse(self) -> object:
        current = self.look()
        seconds = (self.context.now - current.phase_started) // 1000
        return seconds, self.bench.pulse(), bool(current.shown), self._theft.ends_at

    def build(self, view: View) -> None:
        shared, layout = round_layout(view.frame), recall_layout(view.frame)
        offered, cast = self.bench.hand.offered, 2 if self.look().stolen else 1
        if self.world:
            layout = journey_layout(view.frame, len(offered), cast)
        self.bench.build_board(view, shared.board)
        self.explain_keys(view, "ear.keys_move" if self.look().follows_moves else "ear.keys_place")
        self.bench.tell(view)
        self.say_shown(view)
        self._build_heading(view, layout)
        palette = self._peek.build(view, shared, layout.palette)
        self.bench.build_palette(view, palette)
        if layout.figures:
            figure, *perches = layout.figures.columns(cast)
            show_figure(view, figure)
            for perch in perches:
                self._theft.build(view, shared.board, tile_boxes(palette, offered, view.frame.gap), perch)
                if not self._theft.ends_at:
                    show_magpie(view, perch)
        if self._theft.ends_at:
            close_button(view, shared.close, self.close)
            # A stick's eager press must not land on it.
            view.controls["close"].focusable = False
            return
        self.bench.build_tools(view, *layout.tools.columns(2, view.frame.gap))
        main_button(view, layout.main, self.tr("recall.submit"), self._ask_or_submit, icon="check")
        if self.look().board != dict(self.look().start):
            ask_if_palm(view, self.tr, self.ask, "main")
        close_button(view, shared.close, self.close)
        view.first_focus = "board"

    def floating(self, view: View) -> None:
        self._theft.floating(view)
        self._peek.floating(view)
        self.bench.floating(view)

    def back(self) -> None:
        if self.typing or self.dialog or self.asking_to_leave or not self.bench.hand.let_go():
            super().back()

    def _build_heading(self, view: View, layout: RecallLayout) -> None:
        tr, typed = self.tr, self.bench.typed
        topic = "recall.moves" if self.look().follows_moves else "recall"
        hint = tr(f"{topic}.hint_stick" if self.context.on_stick else f"{topic}.hint")
        hint = tr("recall.typed", keys=typed) if typed else hint
        if self.dialog or self.asking_to_leave:
            hint = ""  # the question covers the pieces
        colour = theme.ACCENT if typed or self.bench.hinting else theme.MUTED
        title, count = tr("recall.stolen" if self.look().stolen else f"{topic}.title"), layout.placed
        if self.world:
            view.card(count, theme.WELL, count.h / 2)
            count = count.inset(16, 6)
        if layout.title:
            clock, row = layout.title.cut_right(_CLOCK_WIDTH)
            if self.play_view().lives:
                self.draw_tall_heading(view, (layout.header, row), title, hint, colour)
            else:
                # The title stays where it stood in study.
                self.draw_heading(view, layout.header, title, tr(self.play_view().caption))
                self.draw_caption(view, row.moved(0, 4), hint, colour)
        else:
            clock, count = count.cut_right(_CLOCK_WIDTH if self._shows_clock else 0)
            self.draw_heading(view, layout.header, title, hint, colour)
        if self._shows_clock:
            time = clock_time(self.context.now - self.look().phase_started)
            view.text(clock, time, theme.LARGE, theme.MUTED, bold=True, align="right")
        if total := self.look().stolen or self.look().pieces:
            self._build_count(view, count, total)

    @property
    def _shows_clock(self) -> bool:
        """The time that a recall takes counts for nothing on the Journey."""
        return not (self.world or self.look().rules.gentle)

    def _build_count(self, view: View, box: Box, total: int) -> None:
        count = len(self.look().attempt) - len(self.look().start)
        colour = theme.BAD if count > total else theme.TEXT
        widest = view.text_width(self.tr("unit.of", part=64, whole=total), theme.FIGURE, bold=True)
        figure, row = box.cut_right(widest, 8)
        text = self.tr("unit.of", part=count, whole=total)
        view.text(figure, text, theme.FIGURE, colour, bold=True, align="right")
        dots(view, row, count, total, theme.BAD if count > total else theme.ACCENT, most=28)

    def _ask_or_submit(self) -> None:
        if self.bench.hand.carrying:
            return
        if self.look().board != dict(self.look().start):
            self._submit()
        else:
            topic = "recall.moves" if self.look().start else "recall"
            title, text = f"{topic}.empty_title", self.tr(f"{topic}.empty_text")
            self.ask(stay_or(self.tr, title, text, "recall.empty_confirm", self._submit, "check"))
            # Once is a late Done. Twice is somebody who has forgotten, and may not be able to read.
            if self._asked:
                self._peek.suggest()
            self._asked = True

    def _submit(self) -> None:
        self.context.send(Submit())
        self.go(entrances.RESULT(True))


def begin_recall(study: PlayingScene) -> None:
    """End study at once: to wait for the disk would leave the pieces in sight. A question stays open."""
    current = study.look()
    if current.rules.by_ear:
        study.context.voice.stop()
    scene = QuestionScene if current.asks else TacticScene if current.tactic else RecallScene
    study.go(to(scene, study.asking_to_leave), hurried=True)
