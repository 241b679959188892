"""Joins a machine to the others that its config's database serves."""

from functools import cache, partial
from typing import TYPE_CHECKING

from game import __version__
from game.club import Club
from game.config.error_log import log
from game.config.values import Config

if TYPE_CHECKING:
    from game.club.shared.link import Link
    from game.kiosk.names.name_filter import NameFilter


def link_for(club: Club, config: Config) -> "Link | None":
    """The link of a club that was opened as shared. It does nothing until it is started."""
    if not (config.database and club.sharing):
        return None
    from game.club.shared.link import Link, NameCheck

    words = (config.blocked_words, config.allowed_names, config.languages)

    @cache
    def name_filter() -> "NameFilter":
        # Slow to load, so that is left to the link's thread.
        from game.kiosk.names.name_filter import NameFilter

        return NameFilter(*words)

    names = NameCheck(lambda name: name_filter().is_offensive(name), repr((__version__, words)))
    return Link(club.sharing, config.database, config.machine_name, names, partial(log, club.folder))
