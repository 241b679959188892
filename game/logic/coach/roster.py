"""What becomes of each name in a class list."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from game.logic.players.names import MAX_NAME_LENGTH, BadNameError, clean_name, name_keys

MOST_NAMES = 200
"""New players from one list."""


class Listed(NamedTuple):
    """An item of the list as it was read."""

    text: str
    is_name: bool = True


class Fate(StrEnum):
    NEW = auto()
    KNOWN = auto()
    REPEATED = auto()
    HEADING = auto()
    OVER = auto()


class Candidate(NamedTuple):
    name: str
    fate: Fate
    in_full: str = ""
    """Set if the name had to be shortened."""


def _fitting(name: str, taken: set[str]) -> str:
    """The least shortened form of a name that nobody else in the list has."""
    if len(name) <= MAX_NAME_LENGTH:
        return name
    first, *others = name.split()
    forms = [f"{first} {others[-1]}", f"{first} {others[-1][0]}."] if others else []
    forms.append(cut := name[:MAX_NAME_LENGTH].strip())
    forms += (f"{cut[: MAX_NAME_LENGTH - 4].strip()} {number}" for number in range(2, MOST_NAMES + 1))
    return next((form for form in forms if len(form) <= MAX_NAME_LENGTH and not name_keys(form) & taken), cut)


def plan(listed: Iterable[Listed], players: Iterable[str]) -> list[Candidate]:
    """The same list always gives the same names, so adding it twice adds nobody twice."""
    listed, known = list(listed), {key for name in players for key in name_keys(name)}
    taken = {key for text, _ in listed for key in name_keys(text)}
    seen: set[str] = set()
    candidates, room = [], MOST_NAMES
    for text, is_name in listed:
        try:
            name = clean_name(_fitting(text, taken)) if is_name else ""
        except BadNameError:
            name = ""
        if not name or name_keys(text) & seen:
            candidates.append(Candidate(text, Fate.REPEATED if name else Fate.HEADING))
            continue
        seen |= name_keys(text)
        taken |= name_keys(name)
        fate = Fate.KNOWN if name_keys(name) & known else Fate.NEW if room else Fate.OVER
        room -= fate is Fate.NEW
        candidates.append(Candidate(name, fate, text if name != text else ""))
    return candidates
