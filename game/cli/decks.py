"""The subcommands for decks."""

import sys
from argparse import Namespace

from game.cli.common import UsageError, using_club
from game.club import deck_positions, write_rows


def decks(options: Namespace) -> None:
    if options.show and options.remove:
        raise UsageError("give only one of --show and --remove")
    with using_club(options) as club:
        if not (name := options.show or options.remove):
            rows = (
                {
                    "name": deck.name,
                    "positions": deck.size(),
                    "fewest_pieces": min(deck.counts),
                    "most_pieces": max(deck.counts),
                }
                for deck in club.positions.decks()
            )
            write_rows(
                sys.stdout,
                options.format or "table",
                ("name", "positions", "fewest_pieces", "most_pieces"),
                rows,
            )
        elif not (deck := club.positions.find(name)):
            raise UsageError(f"no deck is called {name}")
        elif options.show:
            sys.stdout.writelines(f"{position.fen}\n" for position in deck_positions(deck))
        else:
            club.positions.remove(deck)
            if deck.path.exists():
                raise UsageError(f"not removed: cannot write in {deck.path.parent}")
            print(f"removed: {deck.name}")
