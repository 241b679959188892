"""Starting a review or a workout, which may open with lines, and saying what is due."""

from collections.abc import Mapping

from game.club.train.today import Due, Plan
from game.i18n import Translator
from game.ui import entrances
from game.ui.exits import Exit
from game.ui.shell.scene import Scene


def carry_out(scene: Scene, plan: Plan) -> None:
    """It reads stored data, so a scene calls it in `after_saving`."""
    if plan.mode:
        scene.session.start_with(plan.mode)
    after_lines = entrances.START if plan.mode else Exit.BACK
    scene.go(entrances.LINE_DRILL(plan.lines, after_lines) if plan.lines else entrances.START)


def counts_in_words(tr: Translator, counts: Mapping[str, int]) -> str:
    """Each text key with its count, but for those of none. A line breaks only between them."""
    return " · ".join(tr(key, n=n).replace(" ", "\N{NO-BREAK SPACE}") for key, n in counts.items() if n)


def due_words(tr: Translator, due: Due) -> str:
    counts = {"lines.n_due": due.moves, "train.review": due.boards}
    return counts_in_words(tr, counts) or tr("train.no_review")
