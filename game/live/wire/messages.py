"""What a page says, strictly read, and the host's short answers. Any thread may call these."""

import json
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

import chess

from game.i18n import DEFAULT_LANGUAGE, match_language, translator
from game.live.wire.blocks import DeviceScreen, as_json, heading
from game.logic.position.fen import PIECE_LETTERS

CODE_DIGITS = 6
LONGEST_MESSAGE = 2048
"""In characters."""
PONG = as_json({"type": "pong"})
_LONGEST_WORD, _MOST_LANGUAGES, _LARGEST_NUMBER = 256, 10, 2**53
_SQUARES = {name: square for square, name in enumerate(chess.SQUARE_NAMES)}

Reason = Literal["full", "closed", "slow", "flood", "malformed", "elsewhere"]


class MalformedError(ValueError):
    """A message that the page would never send. Its text repeats nothing of the message."""


class Hello(NamedTuple):
    """A link's first words. The token and the code are printable ASCII, and may be empty."""

    token: str
    code: str
    language: str
    """The first of the device's languages that the game has."""


class Ping(NamedTuple):
    """The heartbeat."""


class KeyPressed(NamedTuple):
    key: str


class SliderSet(NamedTuple):
    key: str
    value: int


class SquareTapped(NamedTuple):
    square: chess.Square


class TilePicked(NamedTuple):
    letter: str


class PiecePut(NamedTuple):
    square: chess.Square
    letter: str


class PieceDragged(NamedTuple):
    origin: chess.Square
    target: chess.Square | None


Touched = KeyPressed | SliderSet | SquareTapped | TilePicked | PiecePut | PieceDragged


class Input(NamedTuple):
    """One touch, with its number and the turn of the screen that was touched."""

    serial: int
    turn: int
    touched: Touched


def _number(value: object) -> int:
    if type(value) is not int or not 0 <= value < _LARGEST_NUMBER:
        raise MalformedError("not a whole number")
    return value


def _word(value: object) -> str:
    if not isinstance(value, str) or len(value) > _LONGEST_WORD or not value.isprintable():
        raise MalformedError("not a short text")
    return value


def _secret(value: object) -> str:
    """What no secret can be is only a wrong one, since a player may have typed it."""
    return _word(value).encode("ascii", "replace").decode()


def _square(value: object) -> chess.Square:
    if (name := _word(value)) not in _SQUARES:
        raise MalformedError("not a square")
    return _SQUARES[name]


def _piece(value: object) -> str:
    if (letter := _word(value)) not in list(PIECE_LETTERS):
        raise MalformedError("not a piece")
    return letter


def _language(value: object) -> str:
    if not isinstance(value, list) or len(value) > _MOST_LANGUAGES:
        raise MalformedError("not a list of languages")
    return next(filter(None, [match_language(_word(tag)) for tag in value]), DEFAULT_LANGUAGE)


_Fields = dict[str, Callable[[object], object]]
_HELLO: _Fields = {"token": _secret, "code": _secret, "languages": _language}
_TOUCHES: dict[str, tuple[Callable[..., Touched], _Fields]] = {
    "press": (KeyPressed, {"key": _word}),
    "slide": (SliderSet, {"key": _word, "value": _number}),
    "tap": (SquareTapped, {"square": _square}),
    "pick": (TilePicked, {"piece": _piece}),
    "put": (PiecePut, {"square": _square, "piece": lambda value: "" if value == "" else _piece(value)}),
    "drag": (PieceDragged, {"from": _square, "to": lambda value: None if value == "" else _square(value)}),
}


def _values(said: dict[Any, object], fields: _Fields) -> list[Any]:
    if said.keys() != fields.keys():
        raise MalformedError("not the fields of its kind")
    return [check(said[name]) for name, check in fields.items()]


def read(frame: str | bytes) -> Hello | Input | Ping:
    """The message in a text frame. Anything else, even one field too many, is a `MalformedError`."""
    if not isinstance(frame, str) or len(frame) > LONGEST_MESSAGE:
        raise MalformedError("not a short text frame")
    try:
        said = json.loads(frame)
    except (ValueError, RecursionError):
        raise MalformedError("not JSON") from None
    match said:
        case {"type": "ping", **rest} if not rest:
            return Ping()
        case {"type": "hello", **rest}:
            return Hello(*_values(rest, _HELLO))
        case {"type": "input", "serial": serial, "turn": turn, "do": str(kind), **rest} if kind in _TOUCHES:
            make, fields = _TOUCHES[kind]
            return Input(_number(serial), _number(turn), make(*_values(rest, fields)))
    raise MalformedError("of no known kind")


def welcome(token: str) -> str:
    return as_json({"type": "welcome", "token": token})


def refusal(reason: Reason, language: str = DEFAULT_LANGUAGE, retry_ms: int | None = None) -> str:
    tr = translator(language)
    words = {"text": tr(f"device.{reason}"), "again": tr("result.retry")}
    return as_json({"type": "refusal", "reason": reason, **words, "retryMs": retry_ms})


def code_screen(language: str, wrong: bool = False) -> str:
    """All that a device without the code is told. It is the same for every room."""
    tr = translator(language)
    field = {
        "kind": "code",
        "label": tr("device.code"),
        "digits": CODE_DIGITS,
        "submit": tr("duel.join"),
        "error": tr("device.wrong_code") if wrong else "",
    }
    return DeviceScreen("code", tr("device.code"), body=[heading(tr("app.title")), field]).message(
        language, 0, 0
    )
