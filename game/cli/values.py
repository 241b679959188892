"""Checks on the values of options. Each gives the value, or says what is wrong with it."""

import os
import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from ipaddress import ip_address
from pathlib import Path
from pkgutil import resolve_name

from game.club.activities import ACTIVITIES
from game.i18n import languages, match_language
from game.logic.players.names import BadNameError, clean_name, same_name
from game.storage.decks.decks import MAX_NAME_LENGTH as LONGEST_DECK_NAME

SMALLEST_SIDE, LARGEST_SIDE = 320, 8192


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def check(text: str) -> int:
        if not re.fullmatch(r"\s*[+-]?[0-9]{1,20}\s*", text) or not low <= int(text) <= high:
            raise ArgumentTypeError(f"expected a whole number from {low} to {high}, not {text!r}")
        return int(text)

    return check


def seed(text: str) -> int:
    if not re.fullmatch(r"\s*[+-]?[0-9]{1,100}\s*", text):
        raise ArgumentTypeError(f"expected a whole number, not {text!r}")
    return int(text)


def window_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})", text.strip())
    if not match or not all(SMALLEST_SIDE <= int(side) <= LARGEST_SIDE for side in match.groups()):
        raise ArgumentTypeError(
            f"expected a size such as 1280x800, sides from {SMALLEST_SIDE} to {LARGEST_SIDE}, not {text!r}"
        )
    return int(match[1]), int(match[2])


def language(text: str) -> str:
    if code := match_language(text):
        return code
    raise ArgumentTypeError(f"no language {text!r}; choose from {', '.join(languages())}")


def name(text: str) -> str:
    try:
        return clean_name(text)
    except BadNameError as error:
        raise ArgumentTypeError(str(error)) from None


def names(text: str) -> list[str]:
    found = [name(part) for part in text.split(",")]
    for index, one in enumerate(found):
        if any(same_name(one, earlier) for earlier in found[:index]):
            raise ArgumentTypeError(f"{one!r} is given twice")
    return found


def mode(text: str) -> str:
    if (found := text.strip().lower()) not in ACTIVITIES:
        raise ArgumentTypeError(f"no mode {text!r}; choose from {', '.join(ACTIVITIES)}")
    return found


def deck_name(text: str) -> str:
    if not 1 <= len(text.strip()) <= LONGEST_DECK_NAME:
        raise ArgumentTypeError(f"a deck's name has 1 to {LONGEST_DECK_NAME} characters")
    return text


def fen_with_pieces(text: str) -> str:
    # Loaded on use: `kiosk update` runs on an earlier release's libraries, and the readers need more.
    return str(resolve_name("game.cli.fen:fen_with_pieces")(text))


def host(text: str) -> str:
    bare = text.strip().removeprefix("[").removesuffix("]")
    try:
        return str(ip_address(bare))
    except ValueError:
        if not re.fullmatch(r"(?=.*[A-Za-z])([A-Za-z0-9_-]{1,63}\.){0,8}[A-Za-z0-9_-]{1,63}", bare):
            raise ArgumentTypeError(f"expected an address such as 192.168.1.5, not {text!r}") from None
        return bare


def folder(text: str) -> Path:
    if not text.strip():
        raise ArgumentTypeError("expected the path of a folder")
    path = Path(os.path.expanduser(text))  # noqa: PTH111 - Path.expanduser raises on an unknown user
    if path.exists() and not path.is_dir():
        raise ArgumentTypeError(f"{text} is a file, not a folder")
    return path
