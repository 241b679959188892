"""The subcommand for a coach."""

import sys
from argparse import Namespace

from game.cli.common import UsageError, player_called, using_club


def players(options: Namespace) -> None:
    from game.club.coach.coaching import class_table, write_table

    if options.merge or options.into:
        _merge(options)
        return
    with using_club(options) as club:
        if options.remove_pin:
            was_set = club.pin.is_set
            club.pin.remove()
            print("PIN removed" if was_set else f"no PIN is set in {club.folder}")
        else:
            write_table(sys.stdout, options.format or "table", class_table(club))


def _merge(options: Namespace) -> None:
    if not (options.merge and options.into):
        raise UsageError("give both --merge NAME and --into NAME")
    with using_club(options) as club:
        keep, other = player_called(club, options.into), player_called(club, options.merge)
        if keep.id == other.id:
            raise UsageError(f"--merge and --into both name {keep.name}")
        club.players.merge(keep, other)
    print(f"merged {other.name} into {keep.name}")
