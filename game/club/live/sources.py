"""The boards for a live game's plan. They are read from the disk, so a screen deals them in a job."""

from collections import Counter

from game.club.calendar import local_date, new_id
from game.club.club import Club
from game.club.coach.task_steps import steps_of
from game.logic.chance import shuffled
from game.logic.coach.groups import Group
from game.logic.coach.tasks import MOST, Task, TaskKind, TaskStep, position_key
from game.logic.experiment.boards import group_boards
from game.logic.live.plan import LEAST_PIECES_ASKED, LIVE, MOST_BOARDS, LivePlan, Programme, Source
from game.logic.modes.memory_test import practice_board, trial_of
from game.logic.position.generate import generate_position
from game.logic.round.challenge import IN_COMPANY, Challenge, Skill
from game.logic.round.question import QuestionKind, ask
from game.storage.checks import BadDataError
from game.storage.decks import decks, pack
from game.storage.decks.decks import DeckGoneError


def live_tasks(club: Club, group: Group | None) -> list[Task]:
    """The group's tasks that a room can play at once, newest first: positions, and memory tests."""
    found = reversed(club.tasks.of_group(group.id)) if group else ()
    return [task for task in found if task.kind in (TaskKind.DECK, TaskKind.TEST)]


def deal(club: Club, plan: LivePlan, group: Group | None = None) -> Programme:
    """Deal a game's boards, and store nothing. A deck or a task that is gone or damaged is a `DeckError`."""
    if not 1 <= plan.boards <= MOST_BOARDS:
        raise ValueError(f"a live game has 1 to {MOST_BOARDS} boards, not {plan.boards}")
    if plan.source is Source.TEST:
        unused = (task for task in live_tasks(club, group) if task.kind is TaskKind.TEST)
        task = next((task for task in unused if not _tries(club, task)), None)
        return _test(club, plan, task or _new_task(club, group, TaskKind.TEST))
    if plan.source is Source.TASK:
        if not (task := next((one for one in live_tasks(club, group) if one.id == plan.task), None)):
            raise DeckGoneError
        return (_test if task.kind is TaskKind.TEST else _of_task)(club, plan, task)
    earlier = [task for task in club.tasks.of_group(group.id) if task.kind is TaskKind.LIVE] if group else []
    column = _new_task(club, group, TaskKind.LIVE)
    # The games of one day share a column.
    if (
        earlier
        and earlier[-1].day == column.day
        and len(earlier[-1].steps) + plan.boards <= MOST[column.kind]
    ):
        column = earlier[-1]
    if plan.source is Source.DECK:
        return _of_deck(club, plan, column, earlier)
    return Programme(plan, tuple(_generated(club, plan, turn) for turn in range(plan.boards)), column, plan)


def _new_task(club: Club, group: Group | None, kind: TaskKind) -> Task:
    return Task(new_id(club.clock()), group.id if group else "", kind, local_date(club.clock()))


def _tries(club: Club, task: Task) -> Counter[str]:
    """How many of the group have tried each step."""
    members = club.groups.members(task.group)
    return Counter(key for one in members for key in club.tasks.own(one.id, task).tries)


def _generated(club: Club, plan: LivePlan, turn: int) -> Challenge:
    if plan.source is Source.SIZE:
        return Challenge(generate_position(plan.pieces, club.rng), plan.seconds, LIVE, IN_COMPANY)
    fen, kinds = generate_position(max(LEAST_PIECES_ASKED, plan.pieces), club.rng), list(QuestionKind)
    question = ask(kinds[turn % len(kinds)], fen, club.rng)
    return Challenge(fen, plan.seconds, LIVE, IN_COMPANY).asking(question)


def _boards(steps: list[TaskStep], seconds: int, deck: str) -> tuple[Challenge, ...]:
    return tuple(Challenge(step.fen, seconds, LIVE, IN_COMPANY, step.source, deck=deck) for step in steps)


def _of_task(club: Club, plan: LivePlan, task: Task) -> Programme:
    """The steps that the fewest have tried, in the task's order."""
    tries = _tries(club, task)
    chosen = sorted(task.steps, key=lambda step: tries[step.key])[: plan.boards]
    steps = [step for step in task.steps if step in chosen]
    return Programme(plan, _boards(steps, task.seconds, task.deck), task, plan)


def _of_deck(club: Club, plan: LivePlan, column: Task, earlier: list[Task]) -> Programme:
    """The deck's next positions. After its last it begins again."""
    if not ((deck := club.positions.find(plan.deck)) and (size := deck.size())):
        raise DeckGoneError
    try:
        first = plan.first
        if not first:
            had = {step.key for task in earlier for step in task.steps}
            keys = (position_key(decks.stored(row).fen) for row in decks.rows_of(deck.path))
            first = next((number for number, key in enumerate(keys, 1) if key not in had), 1)
        first = first if 0 < first <= size else 1
        last = min(size, first + plan.boards - 1)
        steps = list(steps_of(TaskKind.DECK, deck, first, last))
    except BadDataError:
        raise decks.damaged(deck.path) from None
    if not steps:
        raise DeckGoneError
    return Programme(plan, _boards(steps, plan.seconds, deck.name), column, plan._replace(first=last + 1))


def _test(club: Club, plan: LivePlan, task: Task) -> Programme:
    """A practice board, and then the group's eight in one order for all."""
    boards = group_boards(task.id, pack.with_count)
    task = task._replace(steps=tuple(TaskStep(position_key(fen), fen) for fen, _ in boards))
    trials = (trial_of(one, "", at, Skill.UNKNOWN) for at, one in enumerate(shuffled(boards, club.rng), 1))
    live = tuple(
        one._replace(mode=LIVE, rules=one.rules._replace(moves_streak=False))
        for one in (practice_board(club.rng), *trials)
    )
    return Programme(plan._replace(teams=False), live, task, plan)
