"""The rules of Chess Memory, free of pygame, files, the clock and global random state.

The names in `__all__` are offered to other programs and keep working in later releases.
"""

from game.logic.players.rating import (
    Rating,
    board_rating,
    expected_share,
    memory_span,
    rate,
    suggested_pieces,
)
from game.logic.position.fen import FenError, fen_of, parse_fen, placement_of
from game.logic.position.generate import generate_position
from game.logic.round.challenge import PRESETS, Preset
from game.logic.round.scoring import Score, TypeRecall, score_attempt

__all__ = [
    "PRESETS",
    "FenError",
    "Preset",
    "Rating",
    "Score",
    "TypeRecall",
    "board_rating",
    "expected_share",
    "fen_of",
    "generate_position",
    "memory_span",
    "parse_fen",
    "placement_of",
    "rate",
    "score_attempt",
    "suggested_pieces",
]
