"""`decks` lists the decks, prints, exports or removes one."""

import sys
from argparse import ArgumentParser, Namespace

import chess

from game.cli.common import UsageError, using_club
from game.cli.options import add_format, warn_if_given
from game.club import Club, DeckError, deck_positions
from game.club.decks.export import games_of
from game.logic.lines.line import Line
from game.storage.decks.deck_lines import every as deck_lines
from game.storage.files.export import write_rows


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--show", metavar="DECK", help="print this deck, one FEN a line")
    add("--sources", action="store_true", help="with --show: add a tab and each position's source")
    add("--lines", action="store_true", help="with --show: print the lines")
    add("--export", metavar="DECK", help="print this deck as PGN, which imports as the same deck")
    add("--remove", metavar="DECK", help="remove this deck")
    add_format(parser)


def run(options: Namespace) -> None:
    given = [f"--{task}" for task in ("show", "export", "remove") if getattr(options, task) is not None]
    if len(given) > 1:
        raise UsageError(f"give only one of {' and '.join(given)}")
    if options.export == "":
        raise UsageError("--export needs a deck's name")
    if options.sources and not options.show:
        raise UsageError("--sources needs --show DECK")
    if options.lines and not options.show:
        raise UsageError("--lines needs --show DECK")
    if given:
        warn_if_given(options, "format")
    with using_club(options) as club:
        if not (name := options.show or options.export or options.remove):
            rows = (
                {
                    "name": deck.name,
                    "positions": deck.size(),
                    "fewest_pieces": min(deck.counts, default=0),
                    "most_pieces": max(deck.counts, default=0),
                    "lines": deck.lines,
                }
                for deck in club.positions.checked_decks()
            )
            write_rows(
                sys.stdout,
                options.format or "table",
                ("name", "positions", "fewest_pieces", "most_pieces", "lines"),
                rows,
            )
        elif options.remove:
            _remove(club, name)
        elif deck := club.positions.find(name):
            if options.export:
                sys.stdout.writelines(games_of(deck))
                return
            if options.lines:
                sys.stdout.writelines(_written(line) for _, line in deck_lines(deck.path))
                return
            if not deck.counts:
                raise UsageError(f"{deck.name} holds only lines; add --lines to print them")
            sys.stdout.writelines(
                f"{fen}\t{source}\n" if options.sources else f"{fen}\n"
                for fen, source in deck_positions(deck)
            )
        else:
            raise UsageError(f"no deck is called {name}")


def _written(line: Line) -> str:
    moves = line.board().variation_san(map(chess.Move.from_uci, line.moves))
    switch = "on" if line.is_drilled else "off"
    return f"{line.fen}\t{moves}\t{chess.COLOR_NAMES[line.side]}\t{line.chapter}\t{switch}\n"


def _remove(club: Club, name: str) -> None:
    """Delete a deck's file. A damaged deck can be removed too; one from a later version is left alone."""
    path = club.positions.file_of(name)
    if not path.exists():
        raise UsageError(f"no deck is called {name}")
    try:
        name = deck.name if (deck := club.positions.find(name)) else name
    except DeckError as error:
        if error.cause.key != "notice.deck_damaged":
            raise
    club.positions.remove_file(path)
    if path.exists():
        raise UsageError(f"not removed: cannot write in {path.parent}")
    print(f"removed: {name}")
