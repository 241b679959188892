"""`history` prints the stored rounds."""

import sys
from argparse import ArgumentParser, Namespace

from game.cli.common import player_called, using_club
from game.cli.options import add_format, add_game_option
from game.club.history_table import columns, history_row, told_history
from game.storage.files.export import write_rows


def add_options(parser: ArgumentParser) -> None:
    add_game_option(parser, "--player", help="only this player's rounds")
    parser.add_argument("--abandoned", action="store_true", help="also the rounds that were left")
    add_format(parser)


def run(options: Namespace) -> None:
    with using_club(options) as club:
        names = {player.id: player.name for player in club.players.everyone()}
        only = player_called(club, options.player) if options.player else None
        rows = (
            history_row(played, names.get(played.player, ""))
            for played in told_history(club)
            if (not only or played.player == only.id) and (options.abandoned or not played.record.abandoned)
        )
        write_rows(sys.stdout, options.format or "table", columns(options.abandoned), rows)
