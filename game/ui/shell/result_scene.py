"""What the screens after a round share."""

from functools import partial

from game import spoken
from game.logic.position.fen import placement_of
from game.logic.round.scoring import marks_of, message_band
from game.logic.round.views import RoundResult
from game.ui import entrances, theme
from game.ui.board.geometry import Geometry
from game.ui.board.marks import draw_comparison
from game.ui.board.reveal import Reveal
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.shell.board_scene import BoardScene
from game.ui.shell.context import Context
from game.ui.widgets.button import button, main_button


class AfterRoundScene(BoardScene):
    """The base of the results: the ways on, back and out."""

    screen = "result"
    in_game = True

    def close(self) -> None:
        self.stop_between_rounds()

    def close_window(self) -> None:
        if self.session.mode.is_run and not self.session.mode.finished:
            self.ask_to_quit(self.tr(self.session.mode.stop_warning))
        else:
            super().close_window()

    def build_ways_on(self, view: View, box: Box, broad: bool) -> None:
        """A second try where the rules allow one, and the main action."""
        if self.session.may_retry:
            again, box = box.cut_left(box.w * 0.38 if broad else box.h, view.frame.gap)
            words = self.tr("result.retry") if broad else ""
            button(
                view, "retry", again, words, self._retry, icon="retry", size=theme.LARGE, tip="result.retry"
            )
        self.build_onward(view, box)

    def build_onward(self, view: View, box: Box) -> None:
        """The main action: the next round, which may be a second try that is due, or the end."""
        tr, onward = self.tr, partial(self.go, entrances.NEXT_ROUND)
        if self.session.mode.second_try_due:
            main_button(view, box, tr("result.retry"), onward, icon="retry")
        elif self.session.mode.finished:
            text = tr("result.finish" if self.session.summary else self.session.mode.last_action)
            main_button(view, box, text, self.stop_mode, icon="flag")
        else:
            main_button(view, box, tr("result.onward"), onward, icon="play")

    def _retry(self) -> None:
        self.session.retry()
        self.go(entrances.NEXT_ROUND)


class MarkedScene(AfterRoundScene):
    """The base of the results that mark a rebuilt board."""

    shows_score = True

    def __init__(self, context: Context, result: RoundResult, fresh: bool, starred: bool = True) -> None:
        """A `fresh` result has just been played, and is revealed with sound and motion."""
        super().__init__(context)
        self.result, self.record = result, result.played.record
        self.score, self.start = self.record.score, self.record.challenge.start
        self.original = placement_of(self.record.challenge.fen)
        self.attempt = placement_of(self.record.attempt)
        self.marks = marks_of(self.original, self.attempt, self.start)
        earned = self.record.stars if starred else None
        self.reveal = Reveal(context, self.marks, earned, fresh, self.session.mode.lost_life)
        self.celebrates = fresh and self.score.accuracy == 100

    def update(self) -> None:
        self.reveal.update()

    def pulse(self) -> object:
        return self.reveal.pulse()

    def compose(self, view: View) -> None:
        if self.context.voice.says_everything:
            view.say(*self.outcome_in_words(), *spoken.mistakes(self.tr, self.original, self.attempt))
        super().compose(view)

    def outcome_in_words(self) -> list[str]:
        tr, score = self.tr, self.score
        if self.record.challenge.rules.gentle:
            return [tr.labelled("result.correct", score.correct)]
        return [tr("unit.percent", n=score.accuracy), tr(f"verdict.{message_band(score.accuracy)}")]

    def floating(self, view: View) -> None:
        if self.celebrates:
            self.reveal.celebrate(view)

    def draw_marks(self, view: View, geometry: Geometry) -> None:
        draw_comparison(view, geometry, self.original, self.attempt, self.reveal.shown, self.start)
