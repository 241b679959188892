"""A level's introduction: one sentence and a picture of its pattern."""

from functools import partial
from random import Random

from game.logic.journey import progress
from game.logic.journey.boards import example
from game.logic.journey.help import Help
from game.ui import theme
from game.ui.board.layout import RoundLayout, round_layout
from game.ui.engine.layout import HEADER, Box
from game.ui.engine.view import View
from game.ui.exits import to
from game.ui.panels.landscape import draw_scenery
from game.ui.panels.magpie import show_magpie
from game.ui.scenes.journey.base import Choice, LevelScene, size_text
from game.ui.scenes.journey.panels.example import draw_example
from game.ui.widgets.badges import stars
from game.ui.widgets.button import button, main_button
from game.ui.widgets.page import close_button


class LevelIntroScene(LevelScene):
    screen = "level_intro"
    in_game = True

    def enter(self) -> None:
        super().enter()
        # The same picture every time, so that a player who cannot read knows the level by it.
        self._example = example(self.level, Random(self.level.number))
        self._help = progress.help_for(self.achievements, self.level)
        self._is_jump = not self.task and progress.is_jump(self.achievements, self.level)

    @property
    def lesson(self) -> tuple[str, ...]:
        note = self._note()
        return tuple(map(self.tr, (self.level.title, self.level.sentence, *(note[1:] if note else ()))))

    def build(self, view: View) -> None:
        frame, layout = view.frame, round_layout(view.frame)
        draw_scenery(view, frame.whole, self.level.world)
        draw_example(view, layout.board, self._example)
        if self.offers_lesson:
            corner, layout = layout.beside_close(frame.gap)
            self.hear_again(view, corner)
        first, *others = self._choices()
        body, main = layout.body, layout.actions
        for other in others:
            if layout.broad:
                place, main = main.columns((1, 2), frame.gap)
            else:
                place, body = body.cut_bottom(theme.TOUCH, frame.gap)
            button(view, other.key, place, other.text, other.command, icon=other.icon, size=theme.LARGE)
        self._draw_card(
            view, body.cut_bottom(min(body.h, 340 if frame.wide else 260 if self._note() else 220))[0], layout
        )
        main_button(view, main, first.text, first.command, first.icon)
        close_button(view, layout.close, self.close)

    def _choices(self) -> list[Choice]:
        """The first is the main action. It is never a jump, which nobody should take by accident."""
        tr = self.tr
        if not self._is_jump:
            return [Choice("play", tr("journey.play"), "play", self.start_level)]
        own = progress.current_level(self.achievements)
        back = partial(self.go, to(LevelIntroScene, own))
        return [
            Choice("own", tr("journey.level", n=own.number), "play", back),
            Choice("jump", tr("journey.jump"), "bolt", self.start_level),
        ]

    def _note(self) -> tuple[str, str] | None:
        """The icon and the text key of what sets this try apart."""
        if self._is_jump:
            return "bolt", "journey.jump_needs"
        if self._help:
            return ("eye", "journey.longer_look") if self._help is Help.TIME else ("target", "journey.hints")
        return None

    def _draw_card(self, view: View, box: Box, layout: RoundLayout) -> None:
        tr, level = self.tr, self.level
        view.card(box, theme.WELL)
        foot, words = box.inset(view.frame.padding).cut_bottom(40, 8)
        header = layout.header
        # Beside the board, the sky is too bright for a heading.
        if layout.aside:
            header, words = words.columns((2, 3), view.frame.padding)
        elif view.frame.wide:
            header, words = words.cut_top(HEADER + 4, 8)
        caption, title = header.cut_top(22)
        view.text(caption, tr("journey.level", n=level.number))
        view.text(title.cut_top(46)[0], tr(level.title), theme.TITLE, bold=True, title=True)
        if note := self._note():
            row, words = words.cut_bottom(36, 4)
            icon, text = row.cut_left(28, 10)
            view.icon(icon, note[0], theme.BLUE)
            view.text(text, tr(note[1]), theme.LARGE, theme.BLUE, bold=True)
        if level.ends_world:
            perch, words = words.cut_right(88, 8)
            show_magpie(view, perch.square(88))
        view.text(words, tr(level.sentence), theme.FIGURE, wrap=True)
        best, size = foot.cut_right(105, 8)
        view.text(size, size_text(tr, level, self.achievements), theme.LARGE, theme.MUTED)
        stars(view, best, progress.stars(self.achievements, level))
