"""What the subcommands share."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.club import BackupError, Club, DeckError, UnreadableError
from game.config.values import Config, ConfigError
from game.i18n import DEFAULT_LANGUAGE, translator
from game.logic.coach.groups import Group
from game.logic.message import Message
from game.logic.players.player import Player
from game.storage.checks import BadDataError
from game.storage.files.files import default_folder

PROGRAM = "chess-memory"


class UsageError(Exception):
    """A mistake that ends the program with one line on standard error and status 2."""


def english(text: Message) -> str:
    return translator(DEFAULT_LANGUAGE)(text)


def open_club(options: Namespace, shared: bool = False) -> Club:
    return Club(options.data_dir or default_folder(), options.seed, shared=shared)


def player_called(club: Club, name: str) -> Player:
    if not (player := club.players.find(name)):
        raise UsageError(f"no player is called {name}")
    return player


def group_called(club: Club, name: str) -> Group:
    if not (group := club.groups.find(name)):
        known = ", ".join(group.name for group in club.groups.all())
        raise UsageError(f"no group is called {name}" + (f"; there are {known}" if known else ""))
    return group


@contextmanager
def using_club(options: Namespace, shared: bool = False) -> Iterator[Club]:
    """Open the club for a subcommand. Damage goes to standard error; unreadable data is an error."""
    club = open_club(options, shared)
    try:
        with club.database.exactly():
            yield club
    except (BadDataError, BackupError) as error:
        raise UsageError(str(error)) from None
    except (DeckError, UnreadableError) as error:
        raise UsageError(english(error.cause)) from None
    finally:
        club.close()
    if club.out_of_reach:
        raise UsageError(english(club.out_of_reach))
    for notice in club.notices:
        print(f"{PROGRAM}: {english(notice)}", file=sys.stderr)
    if not club.saved:
        raise UsageError(f"not saved: cannot write in {club.folder}")


def read_config(path: Path | None) -> Config:
    if path is None:
        return Config()
    from game.config.file import load_config

    try:
        return load_config(path)
    except ConfigError as error:
        raise UsageError(str(error)) from None
