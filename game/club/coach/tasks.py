"""The tasks of a folder's groups: setting them, what waits for a pupil, and how they went."""

from collections.abc import Collection

from game.club.calendar import Clock, local_date, new_id
from game.club.coach.groups import Groups
from game.club.coach.task_steps import steps_of, supply
from game.club.decks.positions import Positions
from game.logic.coach.tasks import (
    MOST,
    USUAL,
    Difficulty,
    GroupResults,
    OwnTask,
    Task,
    TaskKind,
    TaskStep,
    difficulty,
    level_steps,
    position_key,
)
from game.logic.experiment.boards import group_boards
from game.logic.players.player import Settings
from game.storage.checks import BadDataError
from game.storage.coach import first_tries, tasks
from game.storage.decks import deck_lines, decks, pack
from game.storage.decks.decks import Deck, DeckError, DeckGoneError
from game.storage.history.database import Database


class Tasks:
    """`results` and `difficulty` read every member's tries, so a screen calls them off the frame."""

    def __init__(self, database: Database, groups: Groups, positions: Positions, clock: Clock) -> None:
        self._database, self._groups, self._positions, self._clock = database, groups, positions, clock

    def of_group(self, group: str) -> list[Task]:
        """Oldest first."""
        return self._load([group])

    def next_part(self, group: str, kind: TaskKind, deck: Deck | None = None) -> tuple[int, int]:
        """The first and last number to offer: what follows the group's latest part, or else the start."""
        if kind is TaskKind.TEST:
            return 0, 0
        size, name = supply(kind, deck), deck.name if deck else ""
        earlier = [
            task for task in tasks.load(self._database, [group]) if (task.kind, task.deck) == (kind, name)
        ]
        if earlier and 0 < (done := earlier[-1].last) < size:
            return done + 1, min(size, 2 * done + 1 - earlier[-1].first)
        return 1, size if size <= MOST[kind] else USUAL[kind]

    def set(
        self,
        group: str,
        kind: TaskKind,
        deck: Deck | None = None,
        part: tuple[int, int] | None = None,
        seconds: int = Settings().deck_seconds,
    ) -> Task:
        """Set the `part` with these first and last numbers, or else the next. It reads the deck."""
        task = Task(new_id(self._clock()), group, kind, local_date(self._clock()))
        if kind is not TaskKind.TEST:
            (first, last), size = part or self.next_part(group, kind, deck), supply(kind, deck)
            if not 1 <= first <= last <= min(size, first + MOST[kind] - 1):
                raise ValueError(f"a task takes up to {MOST[kind]} of 1 to {size}, not {first} to {last}")
            task = task._replace(first=first, last=last)
        if kind is TaskKind.JOURNEY:
            task = task._replace(steps=level_steps(task.first, task.last))
        elif kind is TaskKind.TEST:
            boards = group_boards(task.id, pack.with_count)
            task = task._replace(steps=tuple(TaskStep(position_key(fen), fen) for fen, _ in boards))
        elif deck:
            task = _filled(task._replace(seconds=seconds * (kind is TaskKind.DECK)), deck)
        for earlier in tasks.load(self._database, [group]) if task.steps else ():
            # The same steps have the same first tries.
            if earlier._replace(id=task.id, day=task.day) == task:
                return earlier
        self._database.write(lambda connection: tasks.add(connection, task))
        return task

    def take_back(self, task: str) -> None:
        """Delete the task. What the pupils played stays theirs."""
        self._database.write(lambda connection: tasks.delete(connection, task))

    def own(self, player: str, task: Task) -> OwnTask:
        return OwnTask(task, first_tries.of(self._database, player, task))

    def find(self, player: str, task: str) -> OwnTask | None:
        """None once it is taken back, or its group is no longer the player's."""
        return next((self.own(player, one) for one in self._of_player(player) if one.id == task), None)

    def waiting(self, player: str) -> list[OwnTask]:
        """The unfinished tasks of the player's groups that are in use, oldest first."""
        found = (task for task in self._of_player(player) if not task.deck_gone)
        return [own for task in found if (own := self.own(player, task)).left]

    def _of_player(self, player: str) -> list[Task]:
        found = self._load([group.id for group in self._groups.of(player)])
        return [task for task in found if task.kind is not TaskKind.LIVE]

    def results(self, group: str) -> GroupResults:
        found, members = self.of_group(group), self._groups.members(group)
        standings = {task.id: {one.id: self.own(one.id, task).standing for one in members} for task in found}
        return GroupResults(found, standings)

    def difficulty(self, task: Task) -> Difficulty:
        return difficulty(task, (self.own(one.id, task).tries for one in self._groups.members(task.group)))

    def _load(self, groups: Collection[str]) -> list[Task]:
        return [self._with_its_deck(task) for task in tasks.load(self._database, groups)]

    def _with_its_deck(self, task: Task) -> Task:
        """Lines are played from their deck, so a move that it no longer asks drops out."""
        if not task.deck:
            return task
        path = self._positions.file_of(task.deck)
        if task.kind is not TaskKind.LINES:
            return task._replace(deck_gone=not path.exists())
        try:
            deck = decks.load(path, decks.LISTING_CHECK_BYTES)
            held = deck_lines.held(deck, [step.asked for step in task.steps]) if deck.lines else {}
        except DeckError:
            held = {}
        steps = tuple(step for step in task.steps if step.asked in held)
        return task._replace(steps=steps or task.steps, deck_gone=not steps)


def _filled(task: Task, deck: Deck) -> Task:
    """The task with the steps of its part of the deck."""
    try:
        steps = steps_of(task.kind, deck, task.first, task.last)
    except BadDataError:
        raise decks.damaged(deck.path) from None
    if not steps:
        raise DeckGoneError
    if (task.first, task.last) == (1, supply(task.kind, deck)):
        task = task._replace(first=0, last=0)
    return task._replace(deck=deck.name, steps=steps)
