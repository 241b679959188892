import gc
from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

from game.storage.files import reserve
from tests.support import postgres
from tests.support.driver import Driver, use_dummy_drivers
from tests.support.panel import touch_panel

use_dummy_drivers()
# Thousands of data folders would fill the disk with their reserves.
reserve.SIZE = 0
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The collector would search the modules, the tests and the caches over and over for garbage."""
    gc.freeze()


def pytest_runtest_setup():
    # A live room that closes puts Python's own threshold back.
    gc.set_threshold(50_000)


@pytest.fixture
def start(tmp_path):
    """Starts the game on the test's data folder; a second call is a restart."""
    games = []

    def start_game(**options):
        games.append(Driver(tmp_path, **options))
        games[-1].paints_each_piece = False
        return games[-1]

    yield start_game
    for game in games:
        game.close()


@pytest.fixture
def game(start):
    return start(player="Åse")


@pytest.fixture
def recall(game):
    game.use("main")
    game.to_recall()
    return game


@pytest.fixture
def panel():
    """A real X server of 1280x800 with a multi-touch panel."""
    with touch_panel(1280, 800) as screen:
        yield screen


@pytest.fixture
def run(tmp_path, capsys):
    """Runs the command line on the test's data folder, and gives status, output and errors."""
    from game.cli import main

    def run_command(*arguments):
        capsys.readouterr()
        status = main(["--data-dir", str(tmp_path), *map(str, arguments)])
        return (status, *capsys.readouterr())

    return run_command


@pytest.fixture(scope="session")
def cluster():
    if reason := postgres.missing():
        pytest.skip(reason)
    with closing(postgres.Postgres()) as running:
        yield running


@pytest.fixture
def server(cluster):
    """A real PostgreSQL with an empty database."""
    cluster.make_anew()
    return cluster
