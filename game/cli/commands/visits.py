"""`visits` prints a kiosk's visits."""

import sys
from argparse import ArgumentParser, Namespace

from game.cli.commands.sync import exchange, shared_config
from game.cli.common import using_club
from game.cli.options import add_format, add_game_option
from game.club.kiosk.visits import write_all_visits, write_visits


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--all", action="store_true", help="of every machine that shares the database")
    add_game_option(parser, "--config", help="with --all: the config that names the database")
    add_format(parser)


def run(options: Namespace) -> None:
    if options.all:
        exchange(options, shared_config(options, "visits --all"))
    with using_club(options) as club:
        (write_all_visits if options.all else write_visits)(sys.stdout, options.format or "table", club)
