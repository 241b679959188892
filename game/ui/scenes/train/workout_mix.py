"""The switches that choose what a workout mixes."""

from functools import partial

from game.logic.modes.workout import Exercise, switched_on
from game.ui import theme
from game.ui.engine.view import View
from game.ui.shell.scene import Scene
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import main_button, switch
from game.ui.widgets.page import action_row, page

_PICTURES = {
    "due": ("review", theme.BLUE),
    "random": ("eye", theme.GREEN),
    "play": ("play", theme.ACCENT),
    "moves": ("moves", theme.VIOLET),
    "tactics": ("target", theme.CORAL),
}


class WorkoutMixScene(Scene):
    screen = "workout_mix"

    def leave(self) -> None:
        self.profile.save_settings()

    def build(self, view: View) -> None:
        tr, frame, chosen = self.tr, view.frame, switched_on(self.profile.settings)
        body = page(view, tr("train.mix"), self.close, tr("about.workout" if chosen else "workout.empty"))
        main, _, body = action_row(frame, body)
        view.card(body)
        rows = body.inset(frame.padding, 8).centred(720, 140 * len(Exercise)).rows(len(Exercise))
        for exercise, row in zip(Exercise, rows, strict=True):
            cell = with_emblem(view, row, *_PICTURES[exercise], side=56)
            change = partial(self._switch, exercise)
            switch(
                view,
                f"mix.{exercise}",
                cell.inset(0, 1),
                tr(f"workout.{exercise}"),
                exercise in chosen,
                change,
                theme.LARGE,
            )
        main_button(view, main, tr("common.done"), self.close)

    def _switch(self, exercise: Exercise, on: bool) -> None:
        self.profile.change_settings(**{exercise.setting: on})
