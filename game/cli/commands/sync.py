"""`sync` exchanges scores with the shared database, or leaves its group."""

from argparse import ArgumentParser, Namespace
from collections import Counter

from game.cli.common import UsageError, english, read_config, using_club
from game.cli.options import add_game_option
from game.club.shared.leaderboards import SharedLeaderboards
from game.club.shared.sync import SharedSync
from game.config.values import Config
from game.storage.shared.fact_table import SyncError


def add_options(parser: ArgumentParser) -> None:
    add_game_option(parser, "--config", help="the config that names the database")
    add = parser.add_argument
    add("--leave", action="store_true", help="part from the group, keeping this machine's scores")
    add("--take-along", action="store_true", help="join another group, with all of the old one's data")


def run(options: Namespace) -> None:
    if options.leave:
        _leave(options)
        return
    counts = exchange(options, shared_config(options, "sync"), options.take_along)
    unreadable = f", not understood: {counts['unreadable']}" if counts["unreadable"] else ""
    print(f"sent: {counts['sent']}, received: {counts['received']}{unreadable}")


def shared_config(options: Namespace, command: str) -> Config:
    config = read_config(options.config)
    if not config.database:
        raise UsageError(f"{command} needs --config FILE, with the key database in it")
    return config


def exchange(options: Namespace, config: Config, take_along: bool = False) -> Counter[str]:
    """Send and receive once, and count both."""
    with using_club(options, shared=True) as club:
        club.leaderboards.post()
        while club.leaderboards.saved and club.leaderboards.visits_left:
            club.leaderboards.post()
        sync = club.shared and SharedSync(club.shared, config)
        if sync:
            sync.takes_along = take_along
        try:
            return sync.once() if sync else Counter()
        except SyncError as error:
            raise UsageError(f"shared database: {error}") from None
        finally:
            club.leaderboards.post()


def _leave(options: Namespace) -> None:
    if options.take_along:
        raise UsageError("give only one of --leave and --take-along")
    with using_club(options) as club:
        if not isinstance(club.leaderboards, SharedLeaderboards):
            raise UsageError(f"{club.folder} belongs to no group")
        try:
            kept, unsent = club.leaderboards.leave(club.folder)
        except OSError as error:
            raise UsageError(english(club.out_of_reach) if club.out_of_reach else str(error)) from None
    print(f"left the group; entries kept: {kept}, changes that it never got: {unsent}")
