"""Upgrades a data folder, and fails if nothing could be saved there. `kiosk update` runs it as a program."""

import sys
from contextlib import closing
from pathlib import Path

from game.cli.common import english
from game.club import Club
from game.storage.files.scratch import use_for_scratch


def obstacle(folder: Path) -> str | None:
    use_for_scratch(folder)
    with closing(Club(folder)) as club:
        club.leaderboards.read()
        writes = club.database.write_now(lambda _: None)
    if club.out_of_reach:
        return english(club.out_of_reach)
    return None if writes else "the history cannot be upgraded or written"


if __name__ == "__main__":
    sys.exit(obstacle(Path(sys.argv[1])))
