"""What a deck's own PGN adds to ordinary PGN: a few tags, and an escape for what PGN cannot hold."""

import re
import sys
from collections.abc import Iterable

from game.logic.players.names import is_control

KIND, POSITION, LINE = "ChessMemory", "position", "line"
"""The tag that marks a game as the deck's own, and its two values."""
STORED_FEN = "StoredFEN"
"""The position as the deck has it, where other programs would refuse that or its moves."""
SOLUTION_FEN, MOVES_BEFORE = "SolutionFEN", "MovesBefore"
"""Where a puzzle starts if not at the game's FEN, and its moves from there to that, in UCI."""
LEAD_IN, SOLUTION_SOURCE = "LeadIn", "SolutionSource"
SIDE, SWITCH, DEPTH = "Orientation", "Switch", "Depth"
UNNAMED = "?"

_SYNTAX = re.compile(r"[{}\\]|&(?=#)|@(?=@)|\[(?= ?%)|^ | $|(?<= ) |^\?$")
_ENDS_A_TAG = re.compile(r'(["“”»] ?)\]')
_ESCAPE = re.compile(r"&#([0-9]{1,7});")
_JOINERS = "\u200c\u200d"


def _escape(character: str) -> str:
    return f"&#{ord(character)};"


def escaped(text: str) -> str:
    """The text for a comment, with `&#N;` for each character that a reader would take as syntax or drop."""
    text = _SYNTAX.sub(lambda match: _escape(match[0]), text)
    if text.isprintable():
        return text
    return "".join(one if one.isprintable() or one in _JOINERS else _escape(one) for one in text)


def as_tag(text: str) -> str:
    return _ENDS_A_TAG.sub(rf"\1{_escape(']')}", escaped(text)) or UNNAMED


def unescaped(parts: Iterable[str], limit: int) -> str:
    """The text of these comments or tags, whose lines an editor may have broken."""
    text = " ".join(" ".join(parts).split())
    text = _ESCAPE.sub(lambda match: chr(min(int(match[1]), sys.maxunicode)), text)[:limit]
    return text if text.isprintable() else "".join(one for one in text if not is_control(one))


def from_tag(value: str, limit: int) -> str:
    return "" if value == UNNAMED else unescaped([value], limit)
