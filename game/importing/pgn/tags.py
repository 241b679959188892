"""A game's tags: how they are written, and what they say of its rules and its source."""

import re

import chess
import chess.variant

from game.importing.records import RecordError
from game.logic.message import message
from game.logic.players.names import plain_line
from game.logic.position.sourced import MAX_LABEL_LENGTH

ONCE_A_GAME = ("event", "site", "date", "round", "white", "black", "result", "fen")
_NAME = r"\s*\[\s*([^\W\d][\w.+#-]{0,99})"
# An escaped quote before a bracket ends the value only where the line ends too, as in a Windows path.
_QUOTED = re.compile(rf'{_NAME}\s*[:=]?\s*["“”„«](.{{0,5000}}?)(?:(?<!\\)["“”»]\s*\]|"\s*\](?=\s*$|\s*\[))')
_LOOSE = re.compile(rf"""{_NAME}(?:[\s:=]+|(?=["“”„«'\]]))([^\]]{{0,5000}})(?:\]|$)""")
_REST_OF_NAME = re.compile(r'(\w+)\s+"')
_ESCAPE = re.compile(r'\\(.)|"(")')
_SHUFFLED = re.compile(r".*(?:960|9lx).*|fisc?her.*|freestyle.*|wildfr|d?frc|shuffle")
_ORDINARY = re.compile(
    r"|standard|std|normal|classic(?:al)?|orthodox|regular|none|(?:from|custom)?(?:position|fen)|setup"
    r"|thematic|odds.*|wild[0-8]a?|bullet|blitz|rapid|correspondence|nocastl(?:e|ing)"
)


def read_tag(line: str, at: int, in_moves: bool) -> tuple[str, str, int] | None:
    """A tag's name in lower case, its value and its end. Among moves, a bracket may open a variation."""
    if tag := _QUOTED.match(line, at):
        value = tag[2]
        if len(value) > 1 and value[0] == value[-1] == '"' and value[-2] != "\\":
            value = value[1:-1]
        return tag[1].lower(), _ESCAPE.sub(lambda match: match[1] or match[2], value).strip(), tag.end()
    tag = _LOOSE.match(line, at)
    if not tag or tag[1].lower() in ("d", "diagram") or (in_moves and tag[1].lower() not in ONCE_A_GAME):
        return None
    if rest := _REST_OF_NAME.match(tag[2]):
        return f"{tag[1]} {rest[1]}".lower(), tag[2][rest.end() :].strip('" '), tag.end()
    return tag[1].lower(), tag[2].strip("\"“”„«»' \t"), tag.end()


def _bare(name: str) -> str:
    return re.sub(r"[\W_]|chess|schach", "", name.lower()).replace("three", "3")


_VARIANTS = {
    _bare(alias): kind
    for kind in chess.variant.VARIANTS
    if kind is not chess.variant.CrazyhouseBoard
    for alias in kind.aliases
}


def variant_of(tags: dict[str, str]) -> tuple[type[chess.Board], bool]:
    """The kind of board, and whether it castles as in Chess960."""
    written = tags.get("variant", "")
    name = _bare(written)
    if kind := _VARIANTS.get(name) or _VARIANTS.get(name.removesuffix("s")):
        return kind, False
    if kind := _VARIANTS.get(name.removesuffix("960")):
        return kind, True
    shuffled = bool(_SHUFFLED.fullmatch(name)) and "house" not in name
    if not shuffled and not _ORDINARY.fullmatch(name):
        raise RecordError(message("import.variant", variant=plain_line(written, 30)))
    return chess.Board, shuffled


def label_of(tags: dict[str, str]) -> str:
    white, black, event, date = (
        tags.get(name, "").strip("?.-* ") for name in ("white", "black", "event", "date")
    )
    year = date[:4] if date[:4].isdecimal() and date[:4] not in event else ""
    parts = (" – ".join(filter(None, (white, black))), " ".join(filter(None, (event, year))))
    return plain_line(" · ".join(filter(None, parts)), MAX_LABEL_LENGTH)
