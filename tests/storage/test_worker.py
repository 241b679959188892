import threading
from contextlib import closing

import pytest

from game.storage.files.worker import Worker


@pytest.fixture
def worker():
    with closing(Worker()) as worker:
        worker.go_background()
        yield worker


def test_a_job_handed_in_by_a_job_is_part_of_it(worker):
    steps = []

    def outer():
        worker.run(lambda: steps.append("inner"))
        worker.wait()
        steps.append("outer")

    worker.run(outer)
    worker.wait()
    assert steps == ["inner", "outer"]


@pytest.mark.parametrize("ask", [Worker.busy, Worker.wait, Worker.close])
def test_the_error_of_a_job_reaches_whoever_asks_next(worker, ask):
    passed = threading.Event()
    worker.run(lambda: 1 / 0)
    worker.run(passed.set)
    assert passed.wait(60)
    with pytest.raises(ZeroDivisionError):
        ask(worker)
