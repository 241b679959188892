"""Whether the game fills the screen. That belongs to the machine, whoever plays."""

from game.club.club import Club
from game.storage.history import state

_KEY = "windowed"


def opens_fullscreen(club: Club) -> bool:
    return not state.get(club.database, _KEY)


def remember_fullscreen(club: Club, fullscreen: bool) -> None:
    club.database.write(lambda connection: state.put(connection, _KEY, "" if fullscreen else "yes"))
