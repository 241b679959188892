"""An author's marks: the glyphs after a move, and the arrows and coloured squares in a comment."""

import re
from collections.abc import Iterator

from game.logic.lines.line import BoardShape

ON_THE_MOVE = ("!", "?", "!!", "??", "!?", "?!")
"""In the order of their NAGs, from $1."""
_NAGS = {
    **dict(enumerate(ON_THE_MOVE, 1)),
    **{10: "=", 11: "=", 12: "=", 13: "∞", 14: "+=", 15: "=+", 16: "+/-", 17: "-/+"},
    **{18: "+-", 19: "-+", 20: "+-", 21: "-+"},
}
_NAG_OF = {glyph: nag for nag, glyph in reversed(_NAGS.items())}
_SIGNS = {"‼": "!!", "⁇": "??", "⁉": "!?", "⁈": "?!", "！": "!", "？": "?"}
_VERDICTS = {"⩲": "+=", "⩱": "=+", "±": "+/-", "∓": "-/+", "²": "+=", "³": "=+", "µ": "-/+"}
_SPELLING = str.maketrans(_SIGNS | _VERDICTS)
_GLYPH = re.compile(r"\$([0-9]+)|[!?]{1,2}(?=([!?]*))|\+/?[-=]|[-=]/?\+|[=∞]")

_COMMAND = re.compile(r"\[\s?%(cal|csl|c_arrow|c_highlight|draw|arrow|square|mark)\s([^\[\]]*)\]", re.I)
_SHORT = re.compile(r"\b([a-z]?)([a-h][1-8])([a-h][1-8])?\b")
_SQUARE = re.compile("[a-h][1-8]")
_COLOURS = {"r": "R", "y": "Y", "o": "Y", "b": "B", "c": "B"}
_COLOUR_NAME = re.compile("red|yellow|orange|blue|cyan")

_BRACKETS = {"startbracket": "(", "endbracket": ")", "startsquare": "[", "endsquare": "]"}
_CHESSABLE = re.compile(r"@@StartFEN@@[^@]*@@EndFEN@@|@@([A-Za-z]\w{1,40})@@")


def glyphs_in(text: str) -> tuple[str, ...]:
    """Those in what follows a move, each in one spelling."""
    found, end = [], 0
    for match in _GLYPH.finditer(text.translate(_SPELLING)):
        if match.start() >= end:
            found.append(_NAGS.get(int(match[1]), "") if match[1] else re.sub("/(?==)|(?<==)/", "", match[0]))
            # "???" is one glyph.
            end = match.end() + len(match[2] or "")
    return tuple(filter(None, found))


def nags_of(glyph: str) -> set[int]:
    """The NAGs for a line's glyph, such as "! +-"."""
    return {_NAG_OF[one] for one in glyph.split() if one in _NAG_OF}


def shapes_in(comment: str) -> Iterator[BoardShape]:
    """As Lichess and ChessBase, Chess.com or Scid write them."""
    for command, text in _COMMAND.findall(comment.lower()):
        if command.startswith("c"):
            for colour, tail, head in _SHORT.findall(re.sub(";[^,]*", "", text) if "_" in command else text):
                yield BoardShape.read(_COLOURS.get(colour, "G") + tail + head)
        elif squares := _SQUARE.findall(text):
            colour = name[0][0] if (name := _COLOUR_NAME.search(text)) else ""
            yield BoardShape.read(_COLOURS.get(colour, "G") + "".join(squares[:2]))


def without_chessable_marks(text: str) -> str:
    """Its brackets come back as they were written. Its other marks only steer its own page."""
    if "@@" not in text:
        return text
    cleaned = _CHESSABLE.sub(lambda mark: _BRACKETS.get((mark[1] or "").lower(), ""), text)
    return re.sub(r"@@\w*", "", cleaned)
