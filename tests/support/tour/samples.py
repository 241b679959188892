"""What the tour's screens are filled with."""

from pathlib import Path
from random import Random

import chess

from game.logic.leaderboard.boards import LEADERBOARDS, Entry, Leaderboards
from game.logic.position.fen import Placement
from game.storage.leaderboard.leaderboard_file import LeaderboardFile
from tests.support.driver import EPOCH_MS

NAMES = (
    "Åse",
    "Cassandra",
    "Wang",
    "Мария",
    "王小明",
    '<b>Åse & "co"',
    "Wolfgang Maximiliano",
    "محمد",
    "민준",
)


def _name(n: int) -> str:
    """No two are alike, since a name holds one rank on screen."""
    lap, name = n // len(NAMES), NAMES[n % len(NAMES)]
    return f"{name[:16].strip()} {lap + 1}" if lap else name


def fill_leaderboards(folder: Path, each: int = 30) -> None:
    rng = Random(2)
    entries = [
        Entry(f"{board}{n}", board, _name(n), 12, rng.randint(3, 12), rng.randint(0, 6), *times, "x")
        for board in list(LEADERBOARDS)[1:]
        for n in range(each)
        for times in [(rng.randint(3000, 10_000), rng.randint(8000, 70_000), EPOCH_MS - n * 40_000_000)]
    ]
    boards = Leaderboards().with_entries(entries, "", str)
    LeaderboardFile(folder, print).update(lambda _: boards)


def flawed(original: Placement) -> Placement:
    """An attempt with one piece of the wrong type, one a square off and one forgotten."""
    attempt = dict(original)
    wrong_type, moved, forgotten = [square for square in attempt if attempt[square] not in "Kk"][:3]
    attempt[wrong_type] = "N" if attempt[wrong_type] != "N" else "B"
    beside = next(
        square for square in chess.SquareSet(chess.BB_KING_ATTACKS[moved]) if square not in original
    )
    attempt[beside] = attempt.pop(moved)
    del attempt[forgotten]
    return attempt


def jumbled(original: Placement) -> Placement:
    """An attempt without a star, with many kinds of mistake and two pieces too many."""
    squares = sorted(original)
    attempt = {square: original[square] for square in squares[:3]}
    attempt[squares[3]] = original[squares[3]].swapcase()
    attempt[squares[4]], attempt[squares[-1]] = original[squares[-1]], original[squares[4]]
    free = (square for square in chess.SQUARES[8:] if square not in original)
    return attempt | dict(zip(free, ("PpNbR" * 8)[: len(original) - 4], strict=False))
