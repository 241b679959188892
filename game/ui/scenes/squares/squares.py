"""Squares: choose a drill, play it for thirty seconds, and see the score."""

from functools import partial

import chess

from game.config.bindings import Action
from game.i18n import sentences
from game.logic.position.typed import type_square
from game.logic.squares import (
    LENGTH_MS,
    SquareAnswer,
    SquaresRun,
    SquaresSetUp,
    SquaresTask,
    is_light,
    knight_distances,
)
from game.ui import theme
from game.ui.board.drawing import draw_piece
from game.ui.board.geometry import Geometry
from game.ui.board.gestures import BoardControl
from game.ui.board.layout import RoundLayout, round_layout
from game.ui.board.square_picker import SquarePicker
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.input.intents import Intent
from game.ui.panels.timer import count_after, show_count, show_timer
from game.ui.scenes.squares.panels import draw_answer, draw_errand, drill_board, label_square, square_colour
from game.ui.shell.board_scene import BoardScene
from game.ui.shell.scene import cycled
from game.ui.widgets.button import bright, button, choice_row, main_button, switch
from game.ui.widgets.confetti import confetti
from game.ui.widgets.page import close_button

_TICK_MS = 350
"""How long a right answer keeps its tick."""
_RING_STEP_MS = 100
_AFTERMATH_MS = 500
"""An answer that was on its way at the bell must not press what comes in its place."""


class SquaresScene(BoardScene):
    screen = "squares"

    def enter(self) -> None:
        self._bests = dict(self.club.training.achievements(self.profile.player.id))
        self.run: SquaresRun | None = None
        self._finished: SquaresRun | None = None
        self._is_record = False
        self._picker = SquarePicker(self._tap)
        self._file = ""
        """The first key of a square that is being typed."""

    @property
    def _setup(self) -> SquaresSetUp:
        settings = self.context.settings
        return SquaresSetUp(
            SquaresTask(settings.drill), settings.drill_black_side, settings.drill_coordinates
        )

    @property
    def typing(self) -> bool:
        return bool(self._file)

    @property
    def wake_at(self) -> int | None:
        return self.context.now + _RING_STEP_MS if self.run else None

    def pulse(self) -> object:
        return self.run and (self.context.now // _RING_STEP_MS, self._shown_answer(self.run))

    def update(self) -> None:
        if not (run := self.run) or self.context.now < run.ends_at:
            return
        if run.right:
            self.profile.attend()
        key = self._setup.best_key
        self._is_record = run.score > self._bests.get(key, 0)
        if self._is_record:
            self._bests[key] = run.score
            self.profile.achieve(key, run.score)
        self.context.audio.play("fanfare" if self._is_record else "good")
        self._stop(run)

    def close(self) -> None:
        if self.run:
            self._stop(None)
        else:
            super().close()

    def act(self, action: Action) -> None:
        if (
            not self.run
            and (drill := cycled(tuple(SquaresTask), self._setup.drill, action)) != self._setup.drill
        ):
            self._choose(drill=str(drill))

    def intercept(self, intent: Intent) -> bool:
        """Left and right answer at once, as the two colours lie."""
        answers = bool(self.run and self.run.drill is SquaresTask.COLOUR) and intent in (
            Action.LEFT,
            Action.RIGHT,
        )
        if answers:
            self._say(intent is Action.LEFT)
        return answers

    def type_text(self, text: str) -> None:
        """Only the knight's moves can be typed: to type a square's name is not to find it."""
        for key in text.lower() if self.run and self.run.drill is SquaresTask.KNIGHT else "":
            self._file, square = type_square(self._file, key)
            if square is not None:
                self._tap(square)

    def build(self, view: View) -> None:
        tr, layout, setup = self.tr, round_layout(view.frame), self._setup
        view.settings = view.settings._replace(black_side=setup.black_side, coordinates=setup.coordinates)
        geometry = drill_board(view, layout.board, setup.drill)
        above, title = layout.header.cut_top(48 if layout.aside else 20)
        caption = tr(f"squares.{setup.drill}.task") if self.run else tr("squares.length")
        if self.club.saved:
            self.draw_caption(view, above, caption)
        else:
            self.draw_caption(view, above, tr("common.not_saved"), theme.BAD)
        view.text(title.cut_top(48)[0], tr("squares.title"), theme.TITLE, bold=True)
        if self.run:
            self._build_board(view, geometry, self.run)
            self._build_run(view, layout, self.run)
        else:
            for square in dict.fromkeys(self._finished.missed if self._finished else ()):
                label_square(view, geometry, square, chess.square_name(square))
            self._build_choice(view, layout, setup)
        close_button(view, layout.close, self.close)

    def floating(self, view: View) -> None:
        for drag in self._picker.drags:
            at, side = drag.position, self._picker.geometry.side
            draw_piece(view, (at[0] - side // 2, at[1] - side // 2, side, side), "N")
        if self._finished and self._is_record:
            board = view.frame.units(round_layout(view.frame).board)
            confetti(view, board, self.context.now - self._finished.ends_at)

    def _build_choice(self, view: View, layout: RoundLayout, setup: SquaresSetUp) -> None:
        tr, gap = self.tr, view.frame.gap
        room = layout.body.centred(h=2 * theme.TOUCH + 2 * gap) if layout.aside else layout.body
        tabs, body = room.cut_top(theme.TOUCH, gap)
        drills = [(str(drill), tr(f"squares.{drill}")) for drill in SquaresTask]
        choice_row(view, "drill", tabs, drills, setup.drill, lambda drill: self._choose(drill=drill))
        options, card = body.cut_bottom(theme.TOUCH if layout.broad else 2 * theme.TOUCH + gap, gap)
        self._build_card(view, layout.aside or card, setup)
        side, labels = options.columns(2, gap) if layout.broad else options.rows(2, gap)
        for key, box, text, name in (
            ("black_side", side, "settings.black_side", "drill_black_side"),
            ("coordinates", labels, "settings.coordinates", "drill_coordinates"),
        ):
            switch(view, key, box, tr(text), getattr(setup, key), partial(self._switch, name))
        text = tr("summary.again" if self._finished else "menu.start")
        main_button(view, layout.actions, text, self._start, "play")

    def _build_card(self, view: View, box: Box, setup: SquaresSetUp) -> None:
        tr, run, best = self.tr, self._finished, self._bests.get(setup.best_key)
        view.card(box)
        inner, size = box.inset(view.frame.padding, 8), theme.HERO if box.h > 260 else theme.TITLE
        narrow = box.w < 340
        if box.w > 3 * box.h:
            figures, words = inner.columns(2, 16)
        elif narrow:
            figures, words = inner.rows((3, 2), 8)
        else:
            figures, words = inner.centred(h=size + 150).cut_top(size + 36, 8)
        values = [(tr("result.personal_best"), str(best or "–"), theme.TEXT if run else theme.ACCENT)]
        text = tr(f"squares.{setup.drill}.about")
        if run:
            values.insert(0, (tr("result.score"), str(run.score), theme.ACCENT))
            text = tr("squares.tally", right=run.right, wrong=len(run.missed))
            text = sentences(tr("squares.record"), text) if self._is_record else text
        cells = figures.rows(len(values), 8) if narrow else figures.columns(len(values), 8)
        for (label, value, colour), cell in zip(values, cells, strict=True):
            view.figure(cell, label, value, colour, size, "centre")
        view.text(words, text, theme.LARGE if box.h > 260 else theme.BODY, align="centre", wrap=True)

    def _shown_answer(self, run: SquaresRun) -> SquareAnswer | None:
        now, last = self.context.now, run.last
        return last if last and last.right and now - last.at < _TICK_MS else run.shown_miss(now)

    def _build_board(self, view: View, geometry: Geometry, run: SquaresRun) -> None:
        now, picker = self.context.now, self._picker
        if run.drill is not SquaresTask.COLOUR:
            picker.geometry, picker.knight, view.first_focus = geometry, run.question.knight, "board"
            view.control("board", geometry.area, BoardControl, partial(BoardControl, picker))
        if now < run.starts_at:
            show_count(view, geometry.area, count_after(now - self.started))
            return
        if not run.shown_miss(now):
            draw_errand(view, geometry, run.question, bool(picker.drags))
        if answer := self._shown_answer(run):
            draw_answer(view, geometry, run.drill, answer)

    def _build_run(self, view: View, layout: RoundLayout, run: SquaresRun) -> None:
        tr, now, gap = self.tr, self.context.now, view.frame.gap
        box = layout.panel
        if run.drill is SquaresTask.COLOUR:
            row, box = box.cut_bottom(min(150, box.h * 0.4), gap)
            for light, cell in zip((True, False), row.columns(2, gap), strict=True):
                name, look = "light" if light else "dark", bright(square_colour(view, light))
                answer = partial(self._say, light)
                button(view, name, cell, tr(f"squares.{name}"), answer, look=look, size=theme.FIGURE)
            view.first_focus = "light"
        asked, state = box.columns(2, gap) if box.w > 1.3 * box.h else box.rows((3, 2), gap)
        if layout.aside:
            asked, state = layout.aside, box
        view.card(asked)
        if now >= run.starts_at:
            self._build_question(view, asked.inset(12), run)
        view.card(state)
        clock, score = state.inset(16).columns(2, gap)
        show_timer(view, clock.square(150), min(LENGTH_MS, max(0, run.ends_at - now)), LENGTH_MS)
        view.figure(score, tr("result.score"), str(run.score), theme.TEXT, 56, "centre")

    def _build_question(self, view: View, box: Box, run: SquaresRun) -> None:
        miss = run.shown_miss(self.context.now)
        target, knight = miss.question if miss else run.question
        note = ""
        if knight is not None:
            note = self.tr("squares.moves", n=knight_distances(target)[knight])
        elif miss and run.drill is SquaresTask.COLOUR:
            note = self.tr("squares.light" if is_light(target) else "squares.dark")
        size = int(min(150, box.h - 48, box.w * 0.6))
        name, below = box.centred(h=size + 48).cut_top(size + 12)
        colour = theme.BAD if miss else theme.ACCENT
        view.text(name, chess.square_name(target), size, colour, bold=True, align="centre")
        if note:
            view.text(below, note, theme.FIGURE, bold=True, align="centre")

    def _choose(self, **settings: object) -> None:
        self.profile.change_settings(**settings)
        self._finished = None

    def _switch(self, setting: str, on: bool) -> None:
        self._choose(**{setting: on})

    def _start(self) -> None:
        self.started, self._picker.cursor = self.context.now, chess.E4
        self.run, self._finished = SquaresRun(self._setup.drill, self.club.rng, self.started), None

    def _stop(self, finished: SquaresRun | None) -> None:
        self.run, self._finished, self._file = None, finished, ""
        self.started = self.context.now + _AFTERMATH_MS * bool(finished)

    def _tap(self, square: chess.Square) -> None:
        if self.run and self.run.tap(square, self.context.now):
            self._sound(self.run)

    def _say(self, light: bool) -> None:
        if self.run and self.run.say(light, self.context.now):
            self._sound(self.run)

    def _sound(self, run: SquaresRun) -> None:
        self.context.audio.play("mark" if run.last and run.last.right else "remove")
