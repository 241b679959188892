"""`backup` writes the stored data to one file."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.common import PROGRAM, player_called, using_club
from game.cli.options import add_game_option
from game.club.backup import write_backup


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    add_game_option(parser, "--player", help="only this player's data")


def run(options: Namespace) -> None:
    with using_club(options) as club:
        if kept := write_backup(
            club, options.file, player_called(club, options.player) if options.player else None
        ):
            print(
                f"{PROGRAM}: {options.file} held data that the new backup lacks, and is kept as {kept}; "
                "to bring that in, use restore",
                file=sys.stderr,
            )
    print(f"backup written: {options.file}")
