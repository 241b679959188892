"""A round's one-tap question, from the blank to the tap that answers it."""

from game.logic.commands import Command
from game.logic.round.round import Phase
from game.ui import entrances
from game.ui.board.gestures import GestureRules
from game.ui.board.layout import RoundLayout, round_layout
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.question import QuestionPanel
from game.ui.shell.board_scene import PlayingScene
from game.ui.widgets.page import close_button


def prompt_box(layout: RoundLayout) -> Box:
    """Where the question is put. Its verdict takes the same place, over the main button."""
    return layout.body


class QuestionScene(PlayingScene):
    screen = "question"

    def enter(self) -> None:
        self.panel, self._phase = QuestionPanel(self._answer), self.look().phase
        # No clock runs here, so a stick may leave the board for the X.
        self.panel.picker.rules = GestureRules()
        self.context.audio.play("hide")

    @property
    def wake_at(self) -> int | None:
        return None if self.waiting else self.look().deadline

    def update(self) -> None:
        if (phase := self.look().phase) is not self._phase:
            self._phase = phase
            self.context.audio.play("go")

    def pulse(self) -> object:
        return self._phase

    def build(self, view: View) -> None:
        current, layout = self.look(), round_layout(view.frame)
        self.panel.build_board(view, layout.board, current)
        self.draw_caption(view, self.draw_lives(view, layout.header), self.tr(self.play_view().caption))
        if current.phase is Phase.RECALL:
            self.panel.build_prompt(view, prompt_box(layout), self.tr, current)
        close_button(view, layout.close, self.close)

    def _answer(self, command: Command) -> None:
        self.context.send(command)
        if self.session.round is None:
            self.go(entrances.RESULT(True))
