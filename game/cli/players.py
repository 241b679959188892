"""The subcommand for a coach."""

import sys
from argparse import Namespace

from game.cli.common import using_club


def players(options: Namespace) -> None:
    from game.club.coaching import class_table, write_table

    with using_club(options) as club:
        if options.remove_pin:
            was_set = club.pin.is_set
            club.pin.remove()
            print("PIN removed" if was_set else f"no PIN is set in {club.folder}")
        else:
            write_table(sys.stdout, options.format or "table", class_table(club))
