"""Checks on stored values. Each returns its value or raises `BadDataError`."""

import json
import re
from contextlib import suppress
from datetime import date
from typing import Any

from game.logic.leaderboard.boards import Entry
from game.logic.message import MessageError
from game.logic.players.names import BadNameError, clean_name, is_control
from game.logic.position.fen import board_field, count_pieces, is_eight_by_eight

MAX_MS = 32 * 10**12
"""About the year 2984, which every system can turn into a date."""
_FEN = re.compile(r"(?:[KQRBNPkqrbnp1-8]{1,8}/){7}[KQRBNPkqrbnp1-8]{1,8}(?: [ -~]{1,60})?")


class BadDataError(ValueError):
    """A stored value that is not what it should be."""


class UnreadableError(MessageError):
    """A stored file cannot be read just now, so there is no true answer."""


class NewerVersionError(Exception):
    """A file that a later version of the game has written."""


def whole(value: object, what: str, low: int = 0, high: int = MAX_MS) -> int:
    if type(value) is not int or not low <= value <= high:
        raise BadDataError(f"{what} is not a whole number from {low} to {high}")
    return value


def number(value: object, what: str, low: float, high: float) -> float:
    if not isinstance(value, int | float) or not low <= value <= high:
        raise BadDataError(f"{what} is not a number from {low} to {high}")
    return float(value)


def text(value: object, what: str, limit: int = 64) -> str:
    if not isinstance(value, str) or len(value) > limit:
        raise BadDataError(f"{what} is not a text of at most {limit} characters")
    if not value.isprintable() and any(map(is_control, value)):
        raise BadDataError(f"{what} holds a control character")
    return value


def json_object(written: str, complaint: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(value := json.loads(written), dict):
            return value
    raise BadDataError(complaint)


def name(value: object) -> str:
    if not isinstance(value, str):
        raise BadDataError("a name is not a text")
    try:
        return clean_name(value)
    except BadNameError as error:
        raise BadDataError(str(error)) from None


def fen(value: object, what: str) -> str:
    if isinstance(value, str) and _FEN.fullmatch(value) and is_eight_by_eight(board_field(value)):
        return value
    raise BadDataError(f"{what} is not a FEN")


def position(value: object) -> str:
    if not count_pieces(checked := fen(value, "a position")):
        raise BadDataError("a position has no pieces")
    return checked


def position_key(value: object) -> int:
    return whole(value, "a position's key", -(2**63), 2**63 - 1)


def day(value: object) -> date:
    with suppress(ValueError):
        if isinstance(value, str) and 1900 < (parsed := date.fromisoformat(value)).year < 3200:
            return parsed
    raise BadDataError("a date is not in the form 2026-12-31")


def utc_offset(value: object) -> int | None:
    return None if value is None else whole(value, "a time zone's offset", -1440, 1440)


def entry(row: object, may_be_unnamed: bool = False) -> Entry:
    """A leaderboard entry from the list of its fields."""
    if not isinstance(row, list) or len(row) != len(Entry._fields):
        raise BadDataError(f"a leaderboard entry does not have {len(Entry._fields)} fields")
    raw = Entry(*row)
    text(raw.leaderboard, "a leaderboard")
    text(raw.id, "an id")
    text(raw.player, "a player")
    for field in ("pieces", "correct", "wrong", "study_ms", "solve_ms", "played_ms"):
        whole(getattr(raw, field), field)
    if (may_be_unnamed and raw.name == "") or (clean := name(raw.name)) == raw.name:
        return raw
    return raw._replace(name=clean)
