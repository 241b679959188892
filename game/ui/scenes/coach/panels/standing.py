"""How far a pupil has come in a task, and how well it went."""

from game.i18n import Translator
from game.logic.coach.tasks import TaskStanding
from game.logic.round.scoring import STREAK_ACCURACY, is_poor
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View

_RADIUS = 10


def score_colour(score: int) -> str:
    return theme.GREEN if score >= STREAK_ACCURACY else theme.CORAL if is_poor(score) else theme.ACCENT


def no_figure(view: View, box: Box) -> None:
    view.text(box, "–", colour=theme.MUTED, align="centre")


def score_cell(view: View, box: Box, tr: Translator, score: int) -> None:
    view.card(box, score_colour(score), _RADIUS)
    view.text(box.inset(2), tr("unit.percent", n=score), colour=theme.ON_ACCENT, bold=True, align="centre")


def standing_cell(view: View, box: Box, tr: Translator, standing: TaskStanding | None) -> None:
    """A finished task shows its score. A begun one, or a test, shows how far it is, as a count and a bar."""
    if not standing or not standing.done:
        no_figure(view, box)
    elif standing.finished and standing.score is not None:
        score_cell(view, box, tr, standing.score)
    else:
        view.card(box, theme.BUTTON, _RADIUS)
        bar, words = box.inset(10, 6).cut_bottom(7, 2)
        view.text(words, f"{standing.done}/{standing.total}", align="centre")
        view.bar(bar, standing.done / standing.total, theme.MUTED)
