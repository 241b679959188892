"""The experiment's boards, after Chase and Simon (1973): positions from play, and their pieces scattered."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

import chess

from game.logic.chance import shuffled, take
from game.logic.position.fen import fen_of, placement_of
from game.logic.position.sourced import Sourced
from game.logic.round.challenge import Condition

PAIRS = (24, 25, 25, 26)
"""The piece counts. Each gives one board of each kind, and eight boards take about five minutes."""
SECONDS = 5
CONDITIONS = (Condition.PLAY, Condition.SCATTERED)
PAWN_SQUARES = range(chess.A2, chess.A8)

PlayPack = Callable[[int], Sequence[Sourced]]
"""Gives every built-in position from play with this many pieces."""


class Board(NamedTuple):
    fen: str
    condition: Condition


def scatter(fen: str, rng: Random) -> str:
    """The same pieces on random squares. Pawns keep off the end ranks, as on any board."""
    letters = sorted(placement_of(fen).values())
    free = list(PAWN_SQUARES)
    placement = {take(free, rng): letter for letter in letters if letter in "Pp"}
    free += [*range(chess.A2), *range(chess.A8, 64)]
    placement |= {take(free, rng): letter for letter in letters if letter not in "Pp"}
    return f"{fen_of(placement)} w - - 0 1"


def paired(played: Iterable[str], rng: Random) -> list[Board]:
    """Each position from play, and after it the same pieces scattered."""
    pairs = ((Board(fen, Condition.PLAY), Board(scatter(fen, rng), Condition.SCATTERED)) for fen in played)
    return [board for pair in pairs for board in pair]


def group_boards(task: str, pack: PlayPack) -> list[Board]:
    """The boards of a group's test, which its task's id fixes."""
    rng, pools = Random(task), {pieces: list(pack(pieces)) for pieces in PAIRS}
    return paired([take(pools[pieces], rng).fen for pieces in PAIRS], rng)


def group_run(task: str, player: str) -> str:
    """The id of one pupil's run in a group's test."""
    return f"{task}-{player}"


def in_own_order(boards: Sequence[Board], run: str) -> list[Board]:
    return shuffled(boards, Random(run))
