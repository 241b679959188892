"""Reads one word of a game's moves, however it is spelled."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.importing.pgn.marks import glyphs_in

DASHES = "-‐‑‒–—―−"
NULL, SHORT_CASTLING = "--", "O-O"
_LONGEST = 40
_SPELLING = {
    **str.maketrans("♔♕♖♗♘♚♛♜♝♞×", "KQRBNKQRBNx", "♙♟\ufe0e\ufe0f\u200b\u200e\u200f\u00ad"),
    **str.maketrans(dict.fromkeys(DASHES, "-")),
    # Cyrillic and Greek letters are mixed freely with the Latin ones that they resemble.
    **str.maketrans("КСТОрасехоХΡΒΑΙΟαβγδεζηθχ", "KCTOpacexoXPBAIOabcdefghx"),
}
_SCORE = r"(?:1/2|½|0?[.,]5)"
_WIN, _LOSS = r"(?:[1l](?:[.,]0)?)", r"(?:[0Oo](?:[.,]0)?)"
_RESULT = rf"(?:{_WIN}[-:_]+{_LOSS}|{_LOSS}[-:_]+{_WIN}|{_SCORE}[-:_]+{_SCORE}|1/2|½|\*)"
_GLYPH = r"(?:[\W_²³¹µƒΔ])"
_ENDS = re.compile(rf"(?:{_RESULT}|0[.,]5|1-1)(?:ff?|FF?)?\W*")
_WON = re.compile(rf"(?P<white>{_WIN}[-:_]+{_LOSS})|{_LOSS}[-:_]+{_WIN}")
_NUMBER = re.compile(rf"(?:(?!\$){_GLYPH})*?[0-9]+(?:[.…]+|(?=[^\W\d])|$)")
_NULL = re.compile(r"(?:--|[Zz]0|0000|@@@@|null|pass|<>)[!?]*")
_MARK = rf"\$[0-9]{{1,3}}|[eE]\.?[pP]|i\.?p|T?N|D|[xX]|ch|matt?e?|{_GLYPH}"
_TAIL = rf"(?P<tail>(?:{_MARK})*?)(?P<result>{_RESULT}\W*)?"
_LETTER = r"[^\W\d_²³¹½µƒΔ]"
_CASTLING = re.compile(rf"{_GLYPH}*[0Oo][-_]*[0Oo](?P<long>[-_]*[0Oo])??{_TAIL}")
_MOVE = re.compile(
    rf"{_GLYPH}*(?P<piece>K[prt]|(?![a-hx]){_LETTER})??(?P<origin>[a-h]?[1-8]?)[-xX:]?"
    rf"(?P<to>[a-h][1-8])(?:(?<=[18])(?:[=/]?[(\[]?(?P<promotion>(?![xX]){_LETTER})[)\]]?))?{_TAIL}"
)
_PAWN_TAKES = re.compile(rf"(?P<origin>[a-h])[x:]?(?P<to>[a-h]){_TAIL}")
_CAPITAL_FILES = re.compile(r"[A-H](?=[1-8])|(?<=^[^\W\d])[A-H](?=[xX]?[A-H][1-8])|^[A-H](?=X)")
_REMARK = re.compile(rf"(?:\$[0-9]+|[eE]\.?[pP]|i\.?p|T?N|RR|D|ch|[0-9]+:[0-9:]+|{_GLYPH})*")
_DIAGRAM = re.compile(r"\$(?:201|220|221)(?![0-9])|\[#\]|D|\ue005")
_DIAGRAM_WORD = re.compile(r"[(\[]?(?:diagram(?:m[ae]?|a)?|диаграмма)\W*", re.IGNORECASE)


class WrittenMove(NamedTuple):
    """A move as written, with the letters of the file's own language. An unreadable word has no squares."""

    text: str
    squares: str = ""
    piece: str = ""
    promotion: str = ""


class Word(NamedTuple):
    move: WrittenMove | None = None
    diagram: bool = False
    result: str = ""
    """If it ends the game: "1-0", "0-1", or "*" for any other."""
    glyphs: tuple[str, ...] = ()


def _result(text: str | None) -> str:
    if won := _WON.match(text or ""):
        return "1-0" if won["white"] else "0-1"
    return "*" if text else ""


@lru_cache(maxsize=16_384)
def _read(text: str) -> Word:
    word = text.translate(_SPELLING)
    if not _ENDS.fullmatch(word) and not _NULL.fullmatch(word) and not _CASTLING.fullmatch(word):
        if number := _NUMBER.match(word):
            word = word[number.end() :]
            text = text[len(text) - len(word) :]
        word = word.lstrip(".…")
    if _ENDS.fullmatch(word):
        return Word(result=_result(word))
    if _NULL.fullmatch(word):
        return Word(WrittenMove(text, NULL))
    if _REMARK.fullmatch(word):
        return Word(diagram=bool(_DIAGRAM.search(word)), glyphs=glyphs_in(word))
    if _DIAGRAM_WORD.fullmatch(text):
        return Word(diagram=True)
    if match := _CASTLING.fullmatch(word):
        move = WrittenMove(text, "O-O-O" if match["long"] else SHORT_CASTLING)
    elif match := _MOVE.fullmatch(word) or _MOVE.fullmatch(
        _CAPITAL_FILES.sub(lambda file: file[0].lower(), word)
    ):
        piece, promotion = (match["piece"] or "").capitalize(), (match["promotion"] or "").upper()
        if piece and promotion in ("D", "N"):
            # Only a pawn promotes: this letter marks a diagram or a novelty.
            move = WrittenMove(text, match["origin"] + match["to"], piece)
            return Word(move, promotion == "D", _result(match["result"]), glyphs_in(match["tail"]))
        move = WrittenMove(text, match["origin"] + match["to"], piece, promotion)
    elif match := _PAWN_TAKES.fullmatch(word):
        move = WrittenMove(text, match["origin"] + match["to"])
    else:
        return Word(WrittenMove(text))
    return Word(
        move, bool(_DIAGRAM.search(match["tail"])), _result(match["result"]), glyphs_in(match["tail"])
    )


def read_word(text: str) -> Word:
    return _read(text[:_LONGEST])
