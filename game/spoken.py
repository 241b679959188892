"""Squares, pieces, moves and positions as they are said aloud."""

import re
from functools import cache

import chess

from game.i18n import Translator
from game.logic.position.fen import PIECE_LETTERS, Placement, piece_type, placement_of
from game.logic.position.moves import Ply
from game.logic.position.piece_list import piece_list
from game.logic.round.question import Answered, QuestionKind, QuestionView

_SIGNS = {
    "O-O-O": "castles_long",
    "O-O": "castles_short",
    "x": "takes",
    "+": "check",
    "#": "mate",
}
_NOTATION = re.compile("O-O-O|O-O|[a-h][1-8]|.")
_SQUARE = re.compile(r"\b[a-h][1-8]\b", re.ASCII)


@cache
def _words_for_signs(tr: Translator) -> dict[str, str]:
    """The locales write the ranks out, since a digit before a full stop is an ordinal in many."""
    files = dict(zip(chess.FILE_NAMES, tr("ear.files").split(","), strict=True))
    ranks = dict(zip(chess.RANK_NAMES, tr("ear.ranks").split(","), strict=True))
    return {
        **{file + rank: f"{files[file]} {ranks[rank]}" for file in files for rank in ranks},
        **{file: f"{word}," for file, word in files.items()},
        **ranks,
        **{letter: tr(f"piece.{piece_type(letter)}") for letter in "KQRBN"},
        **{sign: tr(f"ear.{word}") for sign, word in _SIGNS.items()},
        "=": "",
        "-": "",
    }


def notation(tr: Translator, text: str) -> str:
    """A move or a part of one. A sign that the notation does not have is left as it is."""
    words = _words_for_signs(tr)
    said = ((" ", ", ")[sign in "+#"] + words.get(sign, sign) for sign in _NOTATION.findall(text))
    return " ".join("".join(said).split()).rstrip(",")


def with_squares_said(tr: Translator, text: str) -> str:
    """A text in which each square that is written as e4 has its spoken name."""
    return _SQUARE.sub(lambda found: notation(tr, found[0]), text)


def square(tr: Translator, at: chess.Square) -> str:
    return notation(tr, chess.square_name(at))


@cache
def piece_names(tr: Translator) -> dict[str, str]:
    """By FEN letter. Each is written out in the locale, since the colour agrees with the piece."""
    return dict(zip(PIECE_LETTERS, tr("piece.named").split(","), strict=True))


def side(tr: Translator, white: bool) -> str:
    return tr("piece.white" if white else "piece.black")


def standing(tr: Translator, at: chess.Square, letter: str | None) -> str:
    """A square and what stands on it."""
    return f"{square(tr, at)}, {piece_names(tr)[letter] if letter else tr('ear.empty')}"


def move(tr: Translator, ply: Ply) -> str:
    return f"{side(tr, ply.white)}: {notation(tr, ply.san)}"


def position(tr: Translator, placement: Placement) -> str:
    """White and then Black, each from king to pawns, and pieces of a kind from the a-file on."""
    sides = []
    for colour in chess.COLORS:
        kinds = [
            f"{tr(kind)} {', '.join(notation(tr, name) for name in names)}."
            for kind, names in piece_list(placement, colour)
        ]
        sides += [f"{side(tr, colour)}:", *kinds] if kinds else []
    return " ".join(sides) or tr("recall.empty_title")


def mistakes(tr: Translator, original: Placement, attempt: Placement) -> list[str]:
    """The pieces that the attempt lacks, and those that it has wrongly."""
    groups = {
        "device.missed": original.items() - attempt.items(),
        "result.wrong": attempt.items() - original.items(),
    }
    return [
        f"{tr(key)}: " + "; ".join(_piece_on(tr, *each) for each in sorted(pieces, key=_in_order))
        for key, pieces in groups.items()
        if pieces
    ]


def question(tr: Translator, asked: QuestionView) -> list[str]:
    """What its words leave to the picture: the piece or the square that is meant, and the board."""
    meant = piece_names(tr).get(asked.wanted, "") if asked.marked is None else square(tr, asked.marked)
    return [meant, position(tr, placement_of(asked.fen))]


def answer(tr: Translator, answered: Answered) -> str:
    asked = answered.question
    if asked.kind is QuestionKind.MOVED:
        return f"{_piece_on(tr, answered.origin, asked.letter)}, {square(tr, asked.square)}"
    return _piece_on(tr, *asked.answer)


def _piece_on(tr: Translator, at: chess.Square, letter: str) -> str:
    return f"{piece_names(tr)[letter]} {square(tr, at)}"


def _in_order(piece: tuple[chess.Square, str]) -> tuple[int, str]:
    return PIECE_LETTERS.index(piece[1]), chess.square_name(piece[0])
