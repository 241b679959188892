"""A kiosk's operator."""

import sqlite3
import time
from collections.abc import Iterator
from random import Random

from game.club import Club
from game.i18n import languages
from game.kiosk.policy import KioskPolicy
from game.kiosk.system import System
from game.logic.kiosk.visits import Visit
from game.logic.message import message
from game.storage.kiosk import visits
from game.ui.scenes.kiosk.panels.visits import CHARTS
from tests.support.driver import EPOCH_MS, Driver
from tests.support.machines import open_scores
from tests.support.tour.wall import score

_DAY_MS, _HOUR_MS = 86_400_000, 3_600_000


def fill_visits(club: Club, count: int = 600, days: int = 30) -> None:
    rng, midnight = Random(3), EPOCH_MS - EPOCH_MS % _DAY_MS
    made = [
        Visit(
            f"{number:023x}",
            midnight - rng.randrange(days) * _DAY_MS + round(rng.triangular(10, 19, 13) * _HOUR_MS),
            0,
            round(rng.lognormvariate(4.8, 0.8)),
            rng.choice(("en", "en", "nb", rng.choice(languages()))),
            rng.choice(("", "easy", "easy", "medium", "medium", "hard", "climb", "duel")),
            rng.random() < 0.7,
        )
        for number in range(count)
    ]

    def store(connection: sqlite3.Connection) -> None:
        for visit in made:
            visits.add(connection, visit)

    club.database.write_now(store)


def await_notice(game: Driver) -> None:
    """A stick and the system answer on threads of their own."""
    for _ in range(5000):
        if game.app.stage.scene.dialog:
            return
        time.sleep(0.002)
        game.frame(after=0)
    raise AssertionError("no notice came")


def operator(game: Driver) -> Iterator[str]:
    fill_visits(game.club)
    for name in ("Rude Boy", "Maximiliane Waiting", "Ada Lovelace", "♜ MAX"):
        score(game, name, 1, "easy")
    game.key("f2")
    for _ in range(3):
        game.use("1", "main")
    yield "pin"
    game.wait(5000)
    game.use(*"2468", "main")
    for chart in CHARTS:
        game.use(f"chart.{chart}")
        yield f"operator-{chart}"
    game.use("save")
    await_notice(game)
    yield "operator-no-stick"
    game.use("main", "tab.names")
    game.pick("MAX")
    game.use("confirm", "approve.1")
    yield "operator-names"
    game.use("scores", "board.hard")
    yield "operator-scores"
    game.pick(game.policy.ranking(game.club.leaderboards.read(), "hard", "all_time")[0].name)
    yield "operator-remove"
    game.use("main", "reset")
    yield "operator-reset"
    assert isinstance(game.policy, KioskPolicy)
    game.policy.coin_box.price = 1
    for back, coins in enumerate((14, 31, 0, 9, 22)):
        game.epoch_ms -= back * _DAY_MS
        for _ in range(coins):
            game.policy.coin_box.insert()
        game.epoch_ms += back * _DAY_MS
    game.use("main", "close", "tab.coins", "service")
    yield "operator-coins"
    game.use("tab.machine")
    yield "operator-machine"
    cause = "Call to PowerOff failed: Interactive authentication required."
    game.policy.system = System(lambda command: message("system.refused", program=command[0], cause=cause))
    game.use("poweroff")
    yield "operator-shut-down"
    game.use("confirm")
    await_notice(game)
    yield "operator-refused"
    game.use("main", "inputs")
    game.pad("a")
    game.key("left")
    yield "operator-inputs"
    game.use("close", "clean")
    yield "operator-cleaning"


def joined(game: Driver) -> Iterator[str]:
    """A kiosk with a shared database, whose sync is never started."""
    open_scores(game)
    yield "joined-scores"
    game.use("close")
    game.key("f2")
    game.use(*"2468", "main", "tab.machine")
    yield "joined-machine"
    game.use("tab.names", "scores", "machines.this_machine")
    yield "joined-own-scores"
