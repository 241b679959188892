"""The subcommands, and the arguments that are theirs alone."""

import argparse
from collections.abc import Callable
from pathlib import Path

from game.cli import config, decks, imports, kiosk, players, positions, records, values
from game.cli.check_name import check_name
from game.cli.leaderboard import leaderboard
from game.cli.shared import sync

Command = Callable[[argparse.Namespace], int | None]


def add_commands(parser: argparse.ArgumentParser, shared: argparse.ArgumentParser) -> None:
    """Each also accepts the `shared` options."""
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, run: Command, text: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(
            name, help=text, description=text, parents=[shared], allow_abbrev=False
        )
        subparser.set_defaults(run=run)
        return subparser

    command("generate", positions.generate, "print positions, one FEN a line")
    score = command("score", positions.score, "compare two FENs and print the score as JSON")
    score.add_argument("original", type=values.fen_with_pieces, metavar="ORIGINAL")
    score.add_argument("attempt", type=values.fen, metavar="ATTEMPT")
    command("leaderboard", leaderboard, "print the leaderboards")
    command("history", records.history, "print every finished round")
    command("visits", records.visits, "print a kiosk's visits, without names")
    command("sync", sync, "exchange scores with the shared database, once")
    command("players", players.players, "print how every player is doing")
    command("backup", records.backup, "write all stored data to one file").add_argument(
        "file", type=Path, metavar="FILE"
    )
    command("restore", records.restore, "merge a backup into the stored data").add_argument(
        "file", type=Path, metavar="FILE"
    )
    command("import", imports.import_files, "make a deck from a file, an archive or a folder").add_argument(
        "files", type=Path, nargs="+", metavar="FILE"
    )
    command("decks", decks.decks, "list the decks, or show or remove one")
    command("check-name", check_name, "say whether a kiosk would accept a name").add_argument(
        "candidate", metavar="NAME"
    )
    command("config", config.config, "print an example config, or check one")
    command(
        "kiosk", kiosk.kiosk, "make this machine boot into the game, update it, or undo that"
    ).add_argument("action", choices=kiosk.ACTIONS)
