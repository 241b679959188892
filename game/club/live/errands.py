"""A room's work on the disk, for which its owner never waits."""

from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

from game.storage.files.worker import Worker

Item = TypeVar("Item")
_MOST_A_FRAME = 20


class Errands:
    """Runs jobs on the worker, and brings their answers back to the owner's thread."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._answers: SimpleQueue[Callable[[int], object]] = SimpleQueue()
        self.pending = 0

    def run(self, job: Callable[[], Item], then: Callable[[Item, int], object]) -> None:
        """`deliver` calls `then` with the job's answer and the time."""
        self.pending += 1
        self._worker.run(lambda: self._answers.put(partial(then, job())))

    def deliver(self, now: int) -> None:
        # This raises the error of a job that has failed, whose answer would never come.
        self._worker.busy()
        for _ in range(min(self._answers.qsize(), _MOST_A_FRAME)):
            self.pending -= 1
            self._answers.get()(now)
