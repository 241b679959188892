"""The built-in positions from engine games, which tools/make_play_pack.py makes."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from game.logic.challenge import Sourced
from game.logic.chance import dealt

PATH = Path(__file__).parents[1] / "packs" / "play.tsv"


@cache
def with_count(pieces: int) -> Sequence[Sourced]:
    with PATH.open(encoding="utf-8") as file:
        rows = (line.rstrip().split("\t") for line in file if line.startswith(f"{pieces}\t"))
        return [Sourced(fen, game) for _, game, fen in rows]


def position(pieces: int, turn: int, key: int) -> Sourced:
    """The position at this turn, in an order that the key fixes."""
    positions = with_count(pieces)
    return positions[dealt(turn, len(positions), key)]
