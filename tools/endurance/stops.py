"""Random input from each stop of the tour. Chance alone never gets to the magpie or a deck's solution."""

import shutil
import traceback
from collections import Counter
from contextlib import closing
from itertools import count, islice
from pathlib import Path
from random import Random

from tests.support.tour import LEGS, tour
from tools.endurance.apart import expect
from tools.endurance.sittings import ACCESS, LANGUAGES, SIZES, play, report


def _sit(folder: Path, leg: str, index: int, inputs: int, seen: Counter[str]) -> bool:
    """Walk the leg afresh to this stop, and play on from there. False if it has no such stop."""
    rng = Random(f"{leg} {index}")
    walk = tour(folder, rng.choice(SIZES), rng.choice(LANGUAGES), drawing=False, legs=[leg])
    # At some stops the tour holds up work for its picture, and only the tour can let that go on.
    free = ((stop, game) for stop, game in walk if game.waits_for_disk)
    for stop, game in islice(free, index, index + 1):
        with closing(game):
            seen.setdefault(game.screen, 0)
            game.profile.override({**game.profile.overrides, **rng.choice(list(ACCESS.values()))})
            try:
                play(game, inputs, rng, seen)
            except Exception as error:
                error.add_note(f"From the stop: {stop}")
                raise
        return True
    return False


def run(folder: Path, inputs: int, *legs: str) -> str:
    """Without `legs`, it takes all that name no shared database."""
    seen, faults, sittings = Counter[str](), [], 0
    for leg in legs or [name for name, each in LEGS.items() if not each.database]:
        for index in count():
            try:
                if not _sit(folder / "stop", leg, index, inputs, seen):
                    break
            except Exception as error:
                faults.append(f"In the leg {leg}:\n{traceback.format_exc()}")
                if not hasattr(error, "__notes__"):
                    # The walk itself has failed, so no later stop can be reached.
                    break
            finally:
                shutil.rmtree(folder / "stop")
            sittings += 1
    expect(not faults, "\n".join(faults))
    return report(sittings, seen)
