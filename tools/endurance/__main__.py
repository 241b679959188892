"""Runs the endurance trials, and fails on the first that does not hold."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

from game.config.values import Config
from tests.support.driver import Driver, use_dummy_drivers
from tests.support.monkey import monkey
from tools.endurance import files, fuzz, kills, live, shared, sittings, stops, sync, visits
from tools.endurance.apart import apart, expect


def random_input(folder: Path, inputs: int) -> str:
    game = Driver(folder, (800, 480), kiosk=Config(languages=("en", "nb", "ru"), pin="975318642086"))
    seen = monkey(game, inputs, seed=7)
    expect(seen.total() == inputs, "random input left the kiosk")
    for _ in range(4):
        game.wait(81_000)
    expect(game.screen == "attract", "random input trapped the kiosk")
    return f"{inputs} random inputs over {len(seen)} screens: no crash, trap or exit"


TRIALS: dict[str, tuple[Callable[..., str], tuple[object, ...], tuple[object, ...]]] = {
    "visits": (visits.run, (10_000, 1000), (450, 300)),
    "input": (random_input, (100_000,), (5000,)),
    "sittings": (sittings.run, (150, 1), (60, 19)),
    "stops": (stops.run, (100,), (20, "questions")),
    "kills": (kills.run, (500,), (25,)),
    "files": (files.run, (60,), (10,)),
    "fuzz": (fuzz.run, (20_000,), (500,)),
    "live": (live.run, (200, 5, True), (20, 1, False)),
    "shared": (shared.run, (50, 100_000), (4, 600)),
    "sync": (sync.run, (100_000, 30), (1500, 2)),
}
"""Each with its full and its short arguments."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.endurance", description=__doc__)
    parser.add_argument("--short", action="store_true", help="the small form that the tests run")
    parser.add_argument("--only", nargs="+", choices=TRIALS, default=list(TRIALS))
    options = parser.parse_args()
    use_dummy_drivers()
    for name in options.only:
        trial, full, short = TRIALS[name]
        with tempfile.TemporaryDirectory() as folder:
            print(f"{name}: {apart(trial, Path(folder), *(short if options.short else full))}", flush=True)


if __name__ == "__main__":
    main()
