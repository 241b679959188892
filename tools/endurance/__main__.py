"""Runs the endurance trials, and fails on the first that does not hold."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

from tests.support.driver import use_dummy_drivers
from tools.endurance import files, fuzz, kills, live, random_input, shared, sync, visits
from tools.endurance.apart import apart

TRIALS: dict[str, tuple[Callable[..., str], tuple[int, ...], tuple[int, ...]]] = {
    "visits": (visits.run, (10_000, 1000), (450, 300)),
    "input": (random_input.run, (150, 1), (60, 19)),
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
