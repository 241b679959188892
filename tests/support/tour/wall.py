"""The wall display."""

from collections.abc import Iterator
from zlib import crc32

from game.club.calendar import local_day
from game.logic.leaderboard.boards import LEADERBOARDS, Entry
from game.storage.leaderboard.leaderboard_file import LeaderboardFile
from game.ui.exits import Exit
from tests.support.driver import Driver


def hang(game: Driver) -> Driver:
    """As `--mode scores` does."""
    game.policy.opens_on = "scores"
    game.app.stage.scene.go(Exit.RESTART)
    game.wait()
    return game


def score(game: Driver, name: str, correct: int, board: str = "hard") -> None:
    """Another copy of the game enters a round, and the wall has half a second to notice."""
    now = game.club.clock()
    entry = Entry(f"{crc32(name.encode())}-{now}", board, name, 12, correct, 12 - correct, 2000, 9000, now)
    file = LeaderboardFile(game.club.folder, print)
    file.update(lambda tables: tables.with_entries([entry], local_day(now), local_day))
    game.wait(500)
    game.frame()


def wall(game: Driver) -> Iterator[str]:
    home = "" if game.policy.is_public else "-home"
    hang(game).key("right")
    yield f"wall{home}"
    score(game, "♛ WAM" if game.policy.is_public else "Wolfgang Maximiliano", 12)
    yield f"wall-lead{home}"
    for name in LEADERBOARDS:
        game.club.leaderboards.reset(name)
    game.wait(500)
    game.wait(500)
    yield f"wall-empty{home}"


def wall_at_home(game: Driver) -> Iterator[str]:
    yield from wall(game)
