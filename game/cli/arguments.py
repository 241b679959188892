"""The parser. A command's module is loaded when it is chosen, so only the game itself imports pygame."""

from argparse import Action, ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from keyword import iskeyword
from pkgutil import resolve_name
from typing import Any, NoReturn

from game.cli.common import PROGRAM, UsageError
from game.cli.options import GAME_OPTIONS, add_game_option, ignore_option

_ABOUT = "See a chess position for a few seconds, then rebuild it. Without a command, the game starts."
COMMANDS = {
    "generate": "print positions, one FEN a line",
    "score": "compare two FENs and print the score as JSON",
    "leaderboard": "print the leaderboards",
    "history": "print every finished round",
    "visits": "print a kiosk's visits, without names",
    "sync": "exchange scores with the shared database, once",
    "players": "print how every player is doing",
    "serve": "let phones and tablets play in their browsers, with no window here",
    "backup": "write all stored data to one file",
    "restore": "merge a backup into the stored data",
    "import": "make a deck from a file, an archive or a folder",
    "decks": "list the decks, or show or remove one",
    "print": "write worksheets, reports or diplomas as a PDF",
    "check-name": "say whether a kiosk would accept a name",
    "config": "print an example config, or check one",
    "kiosk": "make this machine boot into the game, update it, or undo that",
}


class _Parser(ArgumentParser):
    """Reads the arguments of the game, or of a `command`, whose options it adds when first asked."""

    def __init__(self, command: str = "", **settings: Any) -> None:
        super().__init__(allow_abbrev=False, conflict_handler="resolve", **settings)
        self._command = command

    def flags(self) -> Mapping[str, Action]:
        if self._command and not self.get_default("run"):
            file = self._command.replace("-", "_") + "_" * iskeyword(self._command)
            module = resolve_name(f"game.cli.commands.{file}:")
            for flag in GAME_OPTIONS:
                ignore_option(self, flag)
            add_game_option(self, "--data-dir")
            module.add_options(self)
            self.set_defaults(run=module.run)
        return self._option_string_actions

    def are_options(self, arguments: Sequence[str]) -> bool:
        """Whether these are only options, each with its value."""
        words = iter(arguments)
        for word in words:
            is_whole = "=" in word or (word in self.flags() and self.flags()[word].nargs == 0)
            if not word.startswith("-") or (not is_whole and next(words, None) is None):
                return False
        return True

    def parse_known_args(self, *arguments: Any, **settings: Any) -> Any:
        self.flags()
        return super().parse_known_args(*arguments, **settings)

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def parse(arguments: Sequence[str]) -> Namespace:
    """The options, with the function to call on them as `run`."""
    parser = chosen = _Parser(prog=PROGRAM, description=_ABOUT)
    for flag in GAME_OPTIONS:
        add_game_option(parser, flag)
    add = parser.add_subparsers(dest="command", metavar="COMMAND").add_parser
    commands = {name: add(name, command=name, help=text, description=text) for name, text in COMMANDS.items()}
    # A subcommand's options may stand before it, but argparse reads them only after it.
    for index, word in enumerate(arguments):
        if word in commands and commands[word].are_options(arguments[:index]):
            chosen, arguments = commands[word], [word, *arguments[:index], *arguments[index + 1 :]]
            break
    try:
        options = parser.parse_args(arguments)
    except UsageError:
        _refuse_foreign(arguments, chosen, commands)
        raise
    if not options.command:
        options.run = resolve_name("game.cli.play:run")
    return options


def _refuse_foreign(arguments: Sequence[str], chosen: _Parser, commands: Mapping[str, _Parser]) -> None:
    """Say where an option belongs, if it is another subcommand's."""
    for flag in (word.partition("=")[0] for word in arguments if word.startswith("--")):
        if flag not in chosen.flags():
            owners = [name for name, command in commands.items() if flag in command.flags()]
            if owners:
                raise UsageError(f"{flag} belongs to the command {' or '.join(owners)}")
