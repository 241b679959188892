"""How a task is pictured, to the coach and to the pupil."""

from game.logic.coach.tasks import TaskKind
from game.ui import theme

TASK_PICTURES = {
    TaskKind.DECK: ("deck", theme.VIOLET),
    TaskKind.PUZZLES: ("target", theme.CORAL),
    TaskKind.LINES: ("lines", theme.BLUE),
    TaskKind.JOURNEY: ("flag", theme.GREEN),
    TaskKind.TEST: ("flask", theme.PINK),
    TaskKind.LIVE: ("people", theme.ACCENT),
}
"""The icon and the colour of each kind."""
