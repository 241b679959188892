"""Boards and palettes for the page, with a name for every square and tile."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

import chess

from game.i18n import Translator
from game.live.wire.blocks import Json, given
from game.logic.position.fen import Placement, placement_of
from game.logic.round.mistakes import ways_home
from game.logic.round.record import RoundRecord
from game.logic.round.scoring import marks_of
from game.spoken import piece_names

_MARK_NAMES = {
    "correct": "result.correct",
    "wrong": "result.wrong",
    "missed": "device.missed",
    "asked": "question.gone",
}


@lru_cache(maxsize=4096)
def _square(tr: Translator, square: chess.Square, piece: str, mark: str, ghost: str) -> Json:
    names = piece_names(tr)
    words = [chess.SQUARE_NAMES[square], names.get(piece)]
    if mark and not (ghost and mark == "missed"):
        words.append(tr(_MARK_NAMES[mark]))
    if ghost:
        words.append(tr("unit.explained", label=tr("device.missed"), value=names[ghost]) if mark else "")
    return {"label": ", ".join(filter(None, words)), **given(piece=piece, mark=mark, ghost=ghost)}


def board(
    tr: Translator,
    pieces: Placement,
    flipped: bool,
    takes: str = "none",
    *,
    marks: Mapping[chess.Square, str] | None = None,
    ghosts: Placement | None = None,
    arrows: Iterable[tuple[chess.Square, chess.Square]] = (),
) -> Json:
    marks, ghosts, names = marks or {}, ghosts or {}, chess.SQUARE_NAMES
    squares = {
        names[at]: _square(tr, at, pieces.get(at, ""), marks.get(at, ""), ghosts.get(at, ""))
        for at in sorted({*pieces, *marks, *ghosts})
    }
    ways = [(names[start], names[end]) for start, end in arrows]
    return {"label": tr("duel.board"), "flipped": flipped, "input": takes, "squares": squares, "arrows": ways}


def marked_board(tr: Translator, record: RoundRecord, flipped: bool) -> Json:
    """An attempt against the original, or a question with its answer."""
    if answered := record.answered:
        asked, ghost = answered.question, answered.ghost
        pieces = {**placement_of(asked.fen), asked.square: asked.letter}
        ghosts = {} if ghost == asked.square else {ghost: asked.letter}
        arrows = [(origin, asked.square) for origin in ghosts]
        return board(tr, pieces, flipped, marks=answered.marks, ghosts=ghosts, arrows=arrows)
    original, attempt = placement_of(record.challenge.fen), placement_of(record.attempt)
    marks, ghosts = (
        marks_of(original, attempt, record.challenge.start),
        dict(original.items() - attempt.items()),
    )
    arrows = ways_home(original, attempt) if ghosts else []
    return board(tr, attempt, flipped, marks=marks, ghosts=ghosts, arrows=arrows)


def palette(tr: Translator, letters: str, held: str = "") -> Json:
    tiles = [{"piece": letter, "label": piece_names(tr)[letter]} for letter in letters]
    return {"kind": "palette", "label": tr("menu.pieces"), "tiles": tiles, "held": held}
