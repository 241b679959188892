"""The way into a pupil's task."""

from functools import partial

from game.club.experiment.reports import taken_of
from game.club.lines.sitting import Learner
from game.club.lines.task_sitting import TaskSitting
from game.logic.coach.tasks import TaskKind
from game.logic.modes.memory_test import MemoryTest
from game.logic.modes.task import TaskRun, report_of
from game.ui import entrances
from game.ui.exits import Exit, Way
from game.ui.shell.context import Context


def go_on_with(context: Context, task: str) -> Way:
    """To what the player has yet to try of this task, or else to its summary."""
    club, session = context.club, context.session
    if not (own := club.tasks.find(session.profile.up_to_date().id, task)) or own.task.deck_gone:
        return Exit.LEAVE
    if own.task.kind is TaskKind.TEST:
        if not own.left:
            return entrances.TEST_END
        earlier = taken_of(club, session.profile.player.id, own.task)
        session.start_with(partial(MemoryTest, task=task, earlier=earlier))
        return entrances.START
    if own.left and own.task.kind is TaskKind.JOURNEY:
        return entrances.LEVEL_INTRO(own.left[0].level, task)
    if own.left and own.task.kind is TaskKind.LINES:
        deck = club.positions.find(own.task.deck)
        if deck and not (sitting := TaskSitting(Learner(session.profile), deck, own)).finished:
            return entrances.LINE_DRILL(sitting, entrances.TASK(task))
    elif own.left:
        session.start_with(partial(TaskRun, own=own))
        return entrances.START
    return entrances.REPORT(report_of(own))
