"""The options, and which commands they belong to."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.cli import values
from game.cli.common import PROGRAM, UsageError
from game.cli.play import play
from game.club import EXPORT_FORMATS
from game.club.activities import ACTIVITIES
from game.logic.journey.levels import LEVELS
from game.logic.leaderboard.boards import LEADERBOARDS
from game.logic.players.player import STYLES
from game.logic.round.challenge import MAX_PIECES, MAX_SECONDS, MIN_PIECES, MIN_SECONDS
from game.logic.round.follow import MAX_DEPTH, MIN_DEPTH

MAX_COUNT = 1_000_000


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def _options() -> tuple[_Parser, list[str]]:
    """Every option is accepted before and after a subcommand, so none may set a default of its own."""
    parser = _Parser(add_help=False, allow_abbrev=False, argument_default=argparse.SUPPRESS)
    add = parser.add_argument
    added = [
        add("--windowed", action="store_true", help="play in a window"),
        add("--size", type=values.window_size, metavar="WxH", help="play in a window of this size"),
        add("--lang", type=values.language, metavar="CODE", help="the language, such as en or nb"),
        add("--mute", action="store_true", help="play without sound"),
        add(
            "--player",
            type=values.name,
            metavar="NAME",
            help="play as this player; history, backup: only theirs",
        ),
        add("--mode", type=values.mode, metavar="NAME", help=f"open the game on: {', '.join(ACTIVITIES)}"),
        add("--players", type=values.names, metavar="A,B", help="fill the seats of a duel or a party"),
        add(
            "--pieces",
            type=values.whole_number(MIN_PIECES, MAX_PIECES),
            metavar="N",
            help="pieces on the board",
        ),
        add("--seconds", type=values.whole_number(MIN_SECONDS, MAX_SECONDS), metavar="S", help="study time"),
        add(
            "--seed",
            type=values.seed,
            metavar="N",
            help="repeatable positions",
        ),
        add("--fen", type=values.fen_with_pieces, help="play this position, unrated"),
        add("--data-dir", type=values.folder, metavar="DIR", help="where players and scores are stored"),
        add("--style", choices=STYLES, help="random positions, or positions from engine games"),
        add("--kiosk", action="store_true", help="run unattended"),
        add("--config", type=Path, metavar="FILE", help="a TOML file: kiosk settings, rotation, bindings"),
        add(
            "--level", type=values.whole_number(1, len(LEVELS)), metavar="N", help="generate: a Journey level"
        ),
        add(
            "--moves",
            type=values.whole_number(MIN_DEPTH, MAX_DEPTH),
            metavar="K",
            help="generate: add a tab and K half-moves",
        ),
        add("--count", type=values.whole_number(1, MAX_COUNT), metavar="K", help="generate: how many"),
        add(
            "--format",
            choices=EXPORT_FORMATS,
            help="leaderboard, history, players, decks, visits: the output (default: table)",
        ),
        add("--abandoned", action="store_true", help="history: also the rounds that were left"),
        add("--board", type=str.lower, choices=LEADERBOARDS, help="leaderboard: only this board"),
        add(
            "--remove",
            metavar="WHAT",
            help="leaderboard: remove this rank of --board; decks: remove this deck",
        ),
        add(
            "--remove-name",
            type=values.name,
            metavar="NAME",
            help="leaderboard: remove every entry of a name",
        ),
        add("--reset", action="store_true", help="leaderboard: empty --board, keeping a copy"),
        add("--all-machines", action="store_true", help="leaderboard: let --reset empty a shared board"),
        add("--undo-reset", action="store_true", help="leaderboard: undo the last reset of --board"),
        add(
            "--name",
            type=values.deck_name,
            metavar="DECK",
            help="import: the deck (default: the file's name)",
        ),
        add(
            "--limit",
            type=values.whole_number(1, 10**9),
            metavar="N",
            help="import: the first N positions or lines of each file",
        ),
        add(
            "--lines",
            action="store_true",
            help="import: keep every variation of a PGN as a line; decks --show: print the lines",
        ),
        add("--replace", action="store_true", help="import: replace the lines of another file of this name"),
        add("--show", metavar="DECK", help="decks: print this deck, one FEN a line"),
        add("--sources", action="store_true", help="decks --show: add a tab and each position's source"),
        add("--remove-pin", action="store_true", help="players: remove the coach's PIN"),
        add("--merge", metavar="NAME", help="players: give all that this player has to the one of --into"),
        add("--into", metavar="NAME", help="players: the player who stays after --merge"),
        add("--example", action="store_true", help="config: print a commented config"),
        add("--check", type=Path, metavar="FILE", help="config: validate a config"),
        add("--all", action="store_true", help="visits: those of every machine that shares the database"),
        add("--leave", action="store_true", help="sync: part from the group, keeping this machine's scores"),
        add(
            "--take-along",
            action="store_true",
            help="sync: join another group, with all of the old one's data",
        ),
        add("--root", type=values.folder, metavar="DIR", help="kiosk: only write the files, under DIR"),
    ]
    add("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser, [action.dest for action in added]


_ONLY_FOR = {
    **dict.fromkeys(("count", "level", "moves"), ("generate",)),
    "format": ("leaderboard", "history", "players", "decks", "visits"),
    **dict.fromkeys(("remove_pin", "merge", "into"), ("players",)),
    "remove": ("leaderboard", "decks"),
    "show": ("decks",),
    "sources": ("decks",),
    **dict.fromkeys(("name", "limit", "replace"), ("import",)),
    "lines": ("import", "decks"),
    "abandoned": ("history",),
    **dict.fromkeys(("board", "remove_name", "reset", "undo_reset", "all_machines"), ("leaderboard",)),
    **dict.fromkeys(("leave", "take_along"), ("sync",)),
    **dict.fromkeys(("example", "check"), ("config",)),
    "all": ("visits",),
    "root": ("kiosk",),
}
_ALSO_USED = {
    "generate": ("pieces", "seed", "style"),
    "leaderboard": ("pieces",),
    "history": ("player",),
    "backup": ("player",),
    "sync": ("config",),
    "visits": ("config",),
    "check-name": ("config",),
}
"""The game's own options that a subcommand reads too."""


def _only_to_play(shared: _Parser, arguments: Sequence[str]) -> argparse.Namespace | None:
    """The options, if they are sound and there is nothing else. Then no subcommand need be loaded."""
    if "--version" in arguments:
        return None
    try:
        return shared.parse_args(arguments, argparse.Namespace(run=play, command=None))
    except UsageError:
        return None


def _with_commands(shared: _Parser) -> _Parser:
    from game.cli.commands import add_commands

    about = "See a chess position for a few seconds, then rebuild it. Without a command, the game starts."
    parser = _Parser(prog=PROGRAM, description=about, parents=[shared], allow_abbrev=False)
    parser.set_defaults(run=play)
    add_commands(parser, shared)
    return parser


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    shared, names = _options()
    options = _only_to_play(shared, arguments) or _with_commands(shared).parse_args(arguments)
    for name, users in _ONLY_FOR.items():
        if name in options and options.command not in users:
            raise UsageError(f"--{name.replace('_', '-')} belongs to the command {' or '.join(users)}")
    ignored = [name for name in names if name in options and _is_ignored(name, options)]
    return argparse.Namespace(**{**dict.fromkeys(names), **vars(options)}, ignored=ignored)


def _is_ignored(name: str, options: argparse.Namespace) -> bool:
    actions = ("show", "remove", "remove_name", "reset", "undo_reset", "remove_pin")
    no_table = any(other in options for other in actions)
    if no_table and name in ("format", "pieces"):
        return True
    if options.command == "kiosk":
        return name != "root"
    return options.command is not None and name not in (
        *_ONLY_FOR,
        "data_dir",
        *_ALSO_USED.get(options.command, ()),
    )
