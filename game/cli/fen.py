"""Reads a position from an argument, in any form that an import understands."""

import io
import re
from argparse import ArgumentTypeError

from game.i18n import translator
from game.importing.reader import read_text
from game.importing.records import Problem
from game.logic.message import Message
from game.logic.position.fen import FenError, board_field, count_pieces, parse_fen
from game.logic.position.sourced import Sourced
from game.storage.decks.decks import DeckError


def fen(text: str) -> str:
    try:
        return parse_fen(text)
    except FenError as error:
        return _listed_fen(text, str(error))


def _listed_fen(text: str, fault: str) -> str:
    """The position in whatever one line of a list may hold: a link, EPD, a row, a name beside it."""
    try:
        found = list(filter(None, read_text(io.BytesIO(text.encode(errors="replace")))))
    except DeckError:
        found = []
    fens = {board_field(one.fen): one.fen for one in found if isinstance(one, Sourced)}
    causes = [one.cause for one in found if isinstance(one, Problem)]
    if len(fens) > 1:
        raise ArgumentTypeError(f"expected one position, not {len(fens)}")
    if fens:
        return parse_fen(*fens.values())
    if causes == [Message("import.no_pieces")]:
        return parse_fen("8/" * 7 + "8")
    if causes and not re.match(r"\s*\w{1,16}/\w{1,16}/", text):
        fault = translator("en")(causes[0])
    raise ArgumentTypeError(f"not a FEN: {fault}")


def fen_with_pieces(text: str) -> str:
    if not count_pieces(position := fen(text)):
        raise ArgumentTypeError("the position has no pieces")
    return position
