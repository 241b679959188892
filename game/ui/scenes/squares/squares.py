"""Squares: choose a drill, play it for thirty seconds, and see the score."""

from functools import partial

import chess

from game.club.squares import SquaresActivity, SquaresView
from game.config.bindings import Action
from game.i18n import sentences
from game.logic.commands import Leave, Next, PickColour, PickSquare
from game.logic.position.typed import type_square
from game.logic.squares import (
    LENGTH_MS,
    SquareAnswer,
    SquareQuestion,
    SquaresRunView,
    SquaresSetUp,
    SquaresTask,
    is_light,
    knight_distances,
)
from game.ui import theme
from game.ui.board.cursor import board_control
from game.ui.board.drawing import draw_piece
from game.ui.board.geometry import Geometry
from game.ui.board.layout import RoundLayout, round_layout
from game.ui.board.square_picker import SquarePicker
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.input.intents import Intent
from game.ui.panels.timer import count_after, show_count, show_timer
from game.ui.scenes.squares.panels import draw_answer, draw_errand, drill_board, label_square, square_colour
from game.ui.shell.activity_scene import ActivityScene
from game.ui.shell.board_scene import BoardScene
from game.ui.shell.context import Context
from game.ui.shell.scene import cycled
from game.ui.widgets.button import bright, button, choice_row, main_button, switch
from game.ui.widgets.confetti import confetti
from game.ui.widgets.page import close_button

_TICK_MS = 350
"""How long a right answer keeps its tick."""
_RING_STEP_MS = 100
_AFTERMATH_MS = 500
"""An answer that was on its way at the bell must not press what comes in its place."""


class SquaresScene(ActivityScene[SquaresView], BoardScene):
    screen = "squares"

    def __init__(self, context: Context) -> None:
        super().__init__(context, SquaresActivity(context.session.profile, unhurried=context.scanning))
        self._picker = SquarePicker(lambda square: self.send(PickSquare(square)))
        self._file = ""
        """The first key of a square that is being typed."""

    @property
    def _running(self) -> SquaresTask | None:
        return self.seen.setup.drill if self.seen.run else None

    @property
    def typing(self) -> bool:
        return bool(self._file)

    @property
    def wake_at(self) -> int | None:
        return self.context.now + _RING_STEP_MS if self.seen.run else None

    def pulse(self) -> object:
        run = self.seen.run
        return run and (self.context.now // _RING_STEP_MS, self._shown_answer(run))

    def react(self, before: SquaresView) -> None:
        run, result, audio = self.seen.run, self.seen.result, self.context.audio
        if run and before.run:
            if run.last and run.last != before.run.last:
                audio.play("mark" if run.last.right else "remove")
        elif run or before.run:
            self.started = self.context.now + _AFTERMATH_MS * bool(result)
            self._file, self._picker.cursor = "", chess.E4
            if result:
                audio.play("fanfare" if result.is_best else "good")

    def close(self) -> None:
        if self.seen.run:
            self.send(Leave())
        else:
            super().close()

    def act(self, action: Action) -> None:
        chosen = self.seen.setup.drill
        if not self.seen.run and (drill := cycled(tuple(SquaresTask), chosen, action)) != chosen:
            self._choose(drill=str(drill))

    def intercept(self, intent: Intent) -> bool:
        """Left and right answer at once, as the two colours lie."""
        answers = self._running is SquaresTask.COLOUR and intent in (
            Action.LEFT,
            Action.RIGHT,
        )
        if answers:
            self.send(PickColour(intent is Action.LEFT))
        return answers

    def type_text(self, text: str) -> None:
        """Only the knight's moves can be typed: to type a square's name is not to find it."""
        for key in text.lower() if self._running is SquaresTask.KNIGHT else "":
            self._file, square = type_square(self._file, key)
            if square is not None:
                self.send(PickSquare(square))

    def build(self, view: View) -> None:
        tr, layout, (setup, _, run, result) = self.tr, round_layout(view.frame), self.seen
        view.settings = view.settings._replace(black_side=setup.black_side, coordinates=setup.coordinates)
        geometry = drill_board(view, layout.board, setup.drill)
        above, title = layout.header.cut_top(48 if layout.aside else 20)
        caption = tr(f"squares.{setup.drill}.task") if run else tr("squares.length")
        self.draw_caption(view, above, *self.unless_unsaved(caption))
        view.text(title.cut_top(48)[0], tr("squares.title"), theme.TITLE, bold=True, title=True)
        if run:
            self._build_board(view, geometry, run)
            self._build_run(view, layout, run)
        else:
            for square in dict.fromkeys(result.missed if result else ()):
                label_square(view, geometry, square, chess.square_name(square))
            self._build_choice(view, layout, setup)
        close_button(view, layout.close, self.close)

    def floating(self, view: View) -> None:
        for drag in self._picker.drags:
            at, side = drag.position, self._picker.geometry.side
            draw_piece(view, (at[0] - side // 2, at[1] - side // 2, side, side), "N")
        if (result := self.seen.result) and result.is_best:
            board = view.frame.units(round_layout(view.frame).board)
            confetti(view, board, self.context.now - result.ended_at)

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
        text = tr("summary.again" if self.seen.result else "menu.start")
        main_button(view, layout.actions, text, partial(self.send, Next()), "play")

    def _build_card(self, view: View, box: Box, setup: SquaresSetUp) -> None:
        tr, run, best = self.tr, self.seen.result, self.seen.best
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
            text = sentences(tr("squares.record"), text) if run.is_best else text
        cells = figures.rows(len(values), 8) if narrow else figures.columns(len(values), 8)
        for (label, value, colour), cell in zip(values, cells, strict=True):
            view.figure(cell, label, value, colour, size, "centre")
        view.text(words, text, theme.LARGE if box.h > 260 else theme.BODY, align="centre", wrap=True)

    def _shown_answer(self, run: SquaresRunView) -> SquareAnswer | None:
        ticked = run.last and run.last.right and self.context.now - run.last.at < _TICK_MS
        return run.last if ticked or run.correcting else None

    def _build_board(self, view: View, geometry: Geometry, run: SquaresRunView) -> None:
        drill, picker = self.seen.setup.drill, self._picker
        if drill is not SquaresTask.COLOUR:
            picker.geometry, view.first_focus = geometry, "board"
            picker.knight = run.question.knight if run.question else None
            board_control(view, geometry.area, picker)
        if not run.question:
            show_count(view, geometry.area, count_after(self.context.now - self.started))
        elif not run.correcting:
            draw_errand(view, geometry, run.question, bool(picker.drags))
        if answer := self._shown_answer(run):
            draw_answer(view, geometry, drill, answer)

    def _build_run(self, view: View, layout: RoundLayout, run: SquaresRunView) -> None:
        tr, now, gap = self.tr, self.context.now, view.frame.gap
        box = layout.panel
        if self._running is SquaresTask.COLOUR:
            row, box = box.cut_bottom(min(150, box.h * 0.4), gap)
            for light, cell in zip((True, False), row.columns(2, gap), strict=True):
                name, look = "light" if light else "dark", bright(square_colour(view, light))
                answer = partial(self.send, PickColour(light))
                button(view, name, cell, tr(f"squares.{name}"), answer, look=look, size=theme.FIGURE)
            view.first_focus = "light"
        asked, state = box.columns(2, gap) if box.w > 1.3 * box.h else box.rows((3, 2), gap)
        if layout.aside:
            asked, state = layout.aside, box
        view.card(asked)
        if run.question:
            self._build_question(view, asked.inset(12), run.question, run.correcting)
        view.card(state)
        clock, score = state.inset(16).columns(2, gap)
        show_timer(view, clock.square(150), run.left_ms(now), LENGTH_MS)
        view.figure(score, tr("result.score"), str(run.score), theme.TEXT, 56, "centre")

    def _build_question(self, view: View, box: Box, question: SquareQuestion, miss: bool) -> None:
        target, knight = question
        note = ""
        if knight is not None:
            note = self.tr("squares.moves", n=knight_distances(target)[knight])
        elif miss and self._running is SquaresTask.COLOUR:
            note = self.tr("squares.light" if is_light(target) else "squares.dark")
        size = int(min(150, box.h - 48, box.w * 0.6))
        name, below = box.centred(h=size + 48).cut_top(size + 12)
        colour = theme.BAD if miss else theme.ACCENT
        view.text(name, chess.square_name(target), size, colour, bold=True, align="centre")
        if note:
            view.text(below, note, theme.FIGURE, bold=True, align="centre")

    def _choose(self, **settings: object) -> None:
        self.profile.change_settings(**settings)
        self.send(Leave())

    def _switch(self, setting: str, on: bool) -> None:
        self._choose(**{setting: on})
