"""The game's options. A subcommand takes those that it uses, and warns of the others."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from game import __version__
from game.cli import values
from game.cli.common import PROGRAM
from game.club.activities import ACTIVITIES
from game.logic.players.player import STYLES
from game.logic.round.challenge import MAX_PIECES, MAX_SECONDS, MIN_PIECES, MIN_SECONDS
from game.storage.files.export import FORMATS

_pieces = values.whole_number(MIN_PIECES, MAX_PIECES)
_seconds = values.whole_number(MIN_SECONDS, MAX_SECONDS)

GAME_OPTIONS: dict[str, dict[str, Any]] = {
    "--windowed": {"action": "store_true", "help": "play in a window"},
    "--size": {"type": values.window_size, "metavar": "WxH", "help": "play in a window of this size"},
    "--lang": {"type": values.language, "metavar": "CODE", "help": "the language, such as en or nb"},
    "--mute": {"action": "store_true", "help": "play without sound"},
    "--speak": {"action": "store_true", "help": "read everything aloud"},
    "--switch": {"action": "store_true", "help": "play with one switch"},
    "--player": {"type": values.name, "metavar": "NAME", "help": "play as this player"},
    "--mode": {"type": values.mode, "metavar": "NAME", "help": f"open the game on: {', '.join(ACTIVITIES)}"},
    "--players": {"type": values.names, "metavar": "A,B", "help": "fill the seats of a duel or a party"},
    "--pieces": {"type": _pieces, "metavar": "N", "help": "pieces on the board"},
    "--seconds": {"type": _seconds, "metavar": "S", "help": "study time"},
    "--seed": {"type": values.seed, "metavar": "N", "help": "repeatable positions"},
    "--fen": {"type": values.fen_with_pieces, "help": "play this position, unrated"},
    "--data-dir": {"type": values.folder, "metavar": "DIR", "help": "where players and scores are stored"},
    "--style": {"choices": STYLES, "help": "random positions, or positions from engine games"},
    "--host": {
        "type": values.host,
        "metavar": "H",
        "help": "open a live room to all who reach this address (default: the local network only)",
    },
    "--port": {
        "type": values.whole_number(0, 65535),
        "metavar": "P",
        "help": "a live room's port; 0 takes any free one",
    },
    "--kiosk": {"action": "store_true", "help": "run unattended"},
    "--config": {"type": Path, "metavar": "FILE", "help": "a TOML file: kiosk settings, rotation, bindings"},
    "--version": {"action": "version", "version": f"{PROGRAM} {__version__}"},
}


def add_game_option(parser: ArgumentParser, flag: str, **changes: Any) -> None:
    parser.add_argument(flag, **GAME_OPTIONS[flag] | changes)


def add_format(parser: ArgumentParser) -> None:
    parser.add_argument("--format", choices=FORMATS, help="the output (default: table)")


def ignore_option(parser: ArgumentParser, flag: str) -> None:
    """Accept one of the game's options unlisted. It is stored under its flag, for `ignored_options`."""
    add_game_option(parser, flag, dest=flag, default=SUPPRESS, help=SUPPRESS)


def warn_if_given(options: Namespace, *names: str) -> None:
    """Count these of a subcommand's own options as ignored in this call."""
    vars(options).update({f"--{name}": True for name in names if getattr(options, name)})


def ignored_options(options: Namespace) -> list[str]:
    return [name for name in vars(options) if name.startswith("--")]
