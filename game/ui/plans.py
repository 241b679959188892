"""Starting a review or a workout, which may open with lines."""

from game.club.today import Due, Plan
from game.i18n import Translator
from game.ui.exits import Exit, LearnLines
from game.ui.scene import Scene


def carry_out(scene: Scene, plan: Plan) -> None:
    """It reads stored data, so a scene calls it in `after_saving`."""
    if plan.mode:
        scene.session.start_with(plan.mode)
    scene.go(LearnLines(plan.lines, Exit.START if plan.mode else Exit.BACK) if plan.lines else Exit.START)


def due_words(tr: Translator, due: Due) -> str:
    counts = (("lines.n_due", due.moves), ("train.review", due.boards))
    return " · ".join(tr(key, n=count) for key, count in counts if count) or tr("train.no_review")
