"""Names as a kiosk stores and shortens them."""

import re
import unicodedata

from game.logic.players.names import name_keys

INITIALS = 3
_SIGNS = dict(zip("NPRQKB", "♞♟♜♛♚♝", strict=True))
_AVATARS = {f"{sign} ": avatar for avatar, sign in _SIGNS.items()}
_FIRST_OF_WORD = re.compile(r"(?:^|[\s-])\W*([^\W_])")


def with_avatar(avatar: str, letters: str) -> str:
    """As in `♞ ABC`. The avatar is part of the name, so that it goes wherever a name goes."""
    return f"{_SIGNS[avatar]} {letters}" if avatar else letters


def split_avatar(name: str) -> tuple[str, str]:
    """The avatar, which may be none, and the rest."""
    avatar = _AVATARS.get(name[:2], "")
    return avatar, name[2:] if avatar else name


def spellings(name: str) -> set[str]:
    """The texts that mark this name in any case and under any avatar: Therapist, but not The rapist."""
    return {f"name {each}" for each in name_keys(split_avatar(name)[1])}


def under_every_avatar(name: str) -> list[str]:
    """The names that differ from this one in their avatar at most."""
    letters = split_avatar(name)[1]
    avatars = _SIGNS if len(letters) <= INITIALS else ()
    return list(dict.fromkeys((name, letters, *(with_avatar(avatar, letters) for avatar in avatars))))


def are_initials(letters: str) -> bool:
    """Two Chinese or Korean characters, or two emoji, can say anything, so a wide one counts twice."""
    return sum(1 + (unicodedata.east_asian_width(each) == "W") for each in letters) <= INITIALS


def initials_of(letters: str) -> list[str]:
    """The ways to shorten a name, longest first: `A.L.`, `A.` and `?`."""
    firsts = [first.upper()[0] for first in _FIRST_OF_WORD.findall(letters)][:INITIALS]
    runs = ("".join(firsts[:count]) for count in range(len(firsts), 0, -1))
    return [*(".".join(run) + "." for run in runs if are_initials(run)), "?"]
