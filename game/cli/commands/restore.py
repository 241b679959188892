"""`restore` merges a backup into the stored data."""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.common import PROGRAM, using_club
from game.club.backup import restore_backup

_RESTORED = {
    "returning": "returning players",
    "changed": "renamed or merged players",
    **{
        what: f"new {what}"
        for what in ("groups", "tasks", "entries", "lines", "positions", "visits", "coins")
    },
    "removed": "entries removed",
}


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def run(options: Namespace) -> None:
    with using_club(options) as club:
        added = restore_backup(club, options.file)
    print(f"new players: {added.players}, new rounds: {added.rounds}")
    if counts := added.beyond_rounds():
        print(", ".join(f"{_RESTORED[what]}: {count}" for what, count in counts.items()))
    for name, numbered, there in added.told_apart:
        print(
            f"the backup's {name} is added as {numbered}; "
            f"the {name} here is the backup's {there or 'unnamed player'}"
        )
    for resident, arrival in added.namesakes:
        merge = shlex.join([PROGRAM, "players", "--merge", arrival.name, "--into", resident.name])
        print(
            f"the backup's {resident.name} is added as {arrival.name}; if they are one person, run: {merge}"
        )
