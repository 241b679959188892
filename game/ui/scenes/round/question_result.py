"""The result of a one-tap question: its marks on the board, and one word on them."""

from game import spoken
from game.logic.round.views import RoundResult
from game.ui.board.layout import round_layout
from game.ui.engine.view import View
from game.ui.panels.figure import Mood
from game.ui.panels.question import QuestionPanel
from game.ui.scenes.round.question import prompt_box
from game.ui.shell.context import Context
from game.ui.shell.result_scene import AfterRoundScene
from game.ui.widgets.confetti import confetti
from game.ui.widgets.page import close_button
from game.wording import words_for


class QuestionResultScene(AfterRoundScene):
    def __init__(self, context: Context, result: RoundResult, fresh: bool) -> None:
        """Only a `fresh` one has its sound and confetti."""
        super().__init__(context)
        self._result, answered = result, result.played.record.answered
        assert answered is not None
        self._answered, self._panel = answered, QuestionPanel(context.send)
        self._cheered_at = context.now if fresh and answered.right else None
        if fresh:
            context.audio.play("perfect" if answered.right else "mark")

    @property
    def lesson(self) -> tuple[str, ...]:
        return (self.tr(words_for(self._answered)),) if self.world else ()

    def build(self, view: View) -> None:
        layout = round_layout(view.frame)
        self.face_player(view, self._result.played.record.challenge.rules)
        self._panel.build_board(view, layout.board, self._answered)
        self.draw_caption(view, layout.header, *self.unless_unsaved(self.tr(self._result.caption)))
        view.say(self.tr(words_for(self._answered)), spoken.answer(self.tr, self._answered))
        mood = Mood.GLAD if self._answered.right else Mood.PUZZLED
        box = prompt_box(view, layout.body, mood if self.world else None)
        self._panel.build_prompt(view, box, self.tr, self._answered)
        self.build_ways_on(view, layout.actions, layout.broad)
        close_button(view, layout.close, self.close)

    def floating(self, view: View) -> None:
        if self._cheered_at is not None:
            board = view.frame.units(round_layout(view.frame).board)
            confetti(view, board, self.context.now - self._cheered_at)
