"""The thread that writes to the disk, so that no frame has to wait for it."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor


class Worker:
    """Runs jobs one after another: at once, or on a thread of its own after `go_background`.

    Only one thread hands in jobs, and it calls `wait` before it reads what they write. So the stored data
    needs no locks, and a read always sees the writes before it.
    """

    def __init__(self) -> None:
        self._pool: ThreadPoolExecutor | None = None
        self._jobs: deque[Future[object]] = deque()
        self._thread = threading.local()

    def go_background(self) -> None:
        self._pool = self._pool or ThreadPoolExecutor(1, "storage", self._mark_thread)

    def run(self, job: Callable[[], object]) -> None:
        """Queue a job. One that is queued by another job runs at once, as a part of it."""
        if self._pool and not self.runs_at_once:
            self._jobs.append(self._pool.submit(job))
        else:
            job()

    @property
    def runs_at_once(self) -> bool:
        """Whether the caller is a job itself, or there is no thread, and so may wait for the disk."""
        return not self._pool or self._inside_job()

    def busy(self) -> bool:
        """Whether any job is unfinished, without waiting. It raises the error of a job that has failed."""
        while self._jobs and self._jobs[0].done():
            self._jobs.popleft().result()
        return bool(self._jobs)

    def wait(self) -> None:
        while self._jobs and not self._inside_job():
            self._jobs.popleft().result()

    def close(self) -> None:
        """Finish the jobs. Later ones run at once."""
        if pool := self._pool:
            pool.shutdown()
            self._pool = None
        self.wait()

    def _mark_thread(self) -> None:
        self._thread.is_worker = True

    def _inside_job(self) -> bool:
        return hasattr(self._thread, "is_worker")
