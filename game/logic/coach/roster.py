"""What becomes of each name in a class list."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.logic.players.names import (
    MAX_NAME_LENGTH,
    BadNameError,
    clean_name,
    name_keys,
    stands_for,
    unnumbered,
)

MOST_NAMES = 200
"""New players from one list."""
_SAME_LIST = 0.8
"""If one group, or the family, has this share of a list's names, they are the same people."""

Circle = Mapping[str, str]
"""The stored names of a group's players, or of the family's, by id."""


class Listed(NamedTuple):
    """A row of the list as it was read."""

    text: str
    is_name: bool = True
    group: str = ""
    key: str = ""
    """The school's id or mail address, by which two rows of one name are one pupil."""
    may_be_heading: bool = False
    """It is left out, unless the coach says otherwise."""


class Fate(StrEnum):
    NEW = auto()
    JOINS = auto()
    """A stored player comes into the group."""
    KNOWN = auto()
    REPEATED = auto()
    HEADING = auto()
    OVER = auto()
    LEFT_OUT = auto()


class Candidate(NamedTuple):
    """A row of the list, and what adding the list does with it."""

    name: str
    fate: Fate
    in_full: str = ""
    """Set if the name had to be shortened."""
    group: str = ""
    player: str = ""
    """The id of a stored player who has this name."""
    key: str = ""

    @property
    def is_added(self) -> bool:
        return self.fate in (Fate.NEW, Fate.JOINS)

    def choices(self) -> list[Fate]:
        """What the coach may make of the row, starting with its own fate."""
        if not self.is_added:
            return [self.fate, Fate.NEW] if self.fate is Fate.LEFT_OUT else [self.fate]
        other = [Fate.JOINS if self.fate is Fate.NEW else Fate.NEW] if self.player and self.group else []
        return [self.fate, Fate.LEFT_OUT, *other]


def _stem(name: str) -> str:
    return re.sub(r" \(.*\)$", "", name)


class _Pool:
    """The players of a circle, of whom each answers to one row at most."""

    def __init__(self, circle: Circle) -> None:
        self._left = dict(circle)
        self._by_stem = defaultdict[str, list[str]](list)
        for player, name in sorted(circle.items(), key=lambda item: len(item[1])):
            for key in self._keys(name):
                self._by_stem[key].append(player)

    @staticmethod
    def _keys(name: str) -> set[str]:
        # A long name loses its end to a namesake's number.
        return name_keys(_stem(name)[: MAX_NAME_LENGTH - len(" (999)")].rstrip())

    def take(self, name: str) -> str:
        """The id of a player whom the name may mean, or nothing."""
        forms = {name, unnumbered(name)}
        players = [one for key in sorted(self._keys(name)) for one in self._by_stem[key] if one in self._left]
        players.sort(key=lambda one: self._left[one] != name)
        for player in players:
            if any(stands_for(self._left[player], form) for form in forms):
                del self._left[player]
                return player
        return ""


def _fitting(name: str, taken: set[str]) -> str:
    """The least shortened form of a name that nobody else in the list has."""
    if len(name) <= MAX_NAME_LENGTH:
        return name
    first, *others = name.split()
    forms = [f"{first} {others[-1]}", f"{first} {others[-1][0]}."] if others else []
    forms.append(cut := name[:MAX_NAME_LENGTH].strip())
    forms += (f"{cut[: MAX_NAME_LENGTH - 4].strip()} {number}" for number in range(2, MOST_NAMES + 1))
    return next((form for form in forms if len(form) <= MAX_NAME_LENGTH and not name_keys(form) & taken), cut)


def _fitting_group(name: str, taken: set[str]) -> str:
    """A long name keeps its start and its end, where sections differ."""
    if len(name) <= MAX_NAME_LENGTH:
        return name
    short = f"{name[:10].rstrip()}…{name[-9:].lstrip()}"
    return _fitting(name, taken) if name_keys(short) & taken else short


def _labels(texts: Iterable[str], are_groups: bool = False) -> dict[str, str]:
    """The name to store for each text, or nothing if it can be none."""
    labels = dict.fromkeys(texts, "")
    taken = {key for text in labels for key in name_keys(text)}
    for text in labels:
        try:
            labels[text] = clean_name((_fitting_group if are_groups else _fitting)(text, taken))
        except BadNameError:
            continue
        taken |= name_keys(labels[text])
    return labels


def _is_the_same_list(names: Sequence[str], found: Sequence[str]) -> bool:
    """Codes say nothing, as every class has a P01, and two first names too little."""
    hits = [name for name, player in zip(names, found, strict=True) if player and not re.search(r"\d", name)]
    enough = len(hits) > 2 or sum(" " in name for name in hits) == 2
    return enough and len(hits) >= _SAME_LIST * len(names)


def _matched(
    rows: list[Candidate], own: Circle, circles: Sequence[Circle], spoken_for: set[str]
) -> list[Candidate]:
    """One group's rows, with those marked whom it has already, or who come from another circle.

    Players who are `spoken_for` by another class of the list are namesakes, unless the coach says otherwise.
    """
    members = _Pool(own)
    known = [members.take(row.name) for row in rows]
    names = [row.name for row, player in zip(rows, known, strict=True) if not player]

    def found_in(circle: Circle, but: set[str]) -> list[str]:
        return list(map(_Pool({one: circle[one] for one in circle if one not in but}).take, names))

    free = (found_in(circle, {*own, *spoken_for}) for circle in circles)
    same = next((found for found in free if _is_the_same_list(names, found)), [""] * len(names))
    outside = zip(same, *(found_in(circle, set(own)) for circle in circles), strict=True)
    matched = []
    for row, player in zip(rows, known, strict=True):
        if player:
            matched.append(row._replace(fate=Fate.KNOWN, player=player))
            continue
        namesakes = next(outside)
        fate = Fate.NEW if not namesakes[0] else Fate.JOINS if row.group else Fate.KNOWN
        matched.append(row._replace(fate=fate, player=next(filter(None, namesakes), "")))
    return matched


def _spellings(group: str) -> list[str]:
    """A group's name, and then the forms that it shares with `4 a` or `４Ａ.` for 4A."""
    plain = unicodedata.normalize("NFKC", group).replace(" ", "").rstrip(".") or group
    return [group, *sorted(name_keys(group)), *sorted(name_keys(plain))]


def _candidates(listed: Sequence[Listed], groups: Collection[str]) -> list[Candidate]:
    """Each row with the names to store, before any player is looked at."""
    names = _labels(row.text for row in listed if row.is_name)
    labels = _labels((row.group for row in listed), are_groups=True)
    spellings = {key: group for group in groups for key in _spellings(group)}
    spellings |= {group: group for group in groups}
    candidates, seen = [], Counter[tuple[str, ...]]()
    for text, is_name, written, key, may_be_heading in listed:
        if not (is_name and (name := names[text])):
            candidates.append(Candidate(text, Fate.HEADING))
            continue
        keys = _spellings(labels[written])
        group = next((spellings[one] for one in keys if one in spellings), labels[written])
        spellings.update((one, group) for one in keys if one not in spellings)
        seen[name, group, key] += 1
        fate = Fate.REPEATED if key and seen[name, group, key] > 1 else Fate.NEW
        fate = Fate.LEFT_OUT if may_be_heading else fate
        candidates.append(Candidate(name, fate, text if name != text else "", group, key=key))
    return candidates


def plan(
    listed: Iterable[Listed], circles: Mapping[str, Circle], archived: Sequence[Circle] = ()
) -> list[Candidate]:
    """A candidate for each row. `circles` has the groups in use by name, and the family under no name.

    A name means a stored player only within its own group, and a second Emma in the list needs a second
    Emma there. The same list always gives the same names, so adding it twice adds nobody twice.
    """
    candidates = _candidates(list(listed), circles)
    places = defaultdict[str, list[int]](list)
    for at, row in enumerate(candidates):
        if row.fate is Fate.NEW:
            places[row.group].append(at)
    spoken_for = {player for group in places for player in circles.get(group, ())}
    for group, rows in places.items():
        own, others = circles.get(group, {}), [*circles.values(), *archived]
        for at, row in zip(
            rows, _matched([candidates[at] for at in rows], own, others, spoken_for), strict=True
        ):
            candidates[at] = row
            spoken_for |= {row.player} if row.fate is Fate.JOINS else set()
    stored = {
        (row.name, row.key): row.player
        for row in candidates
        if row.key and row.fate in (Fate.KNOWN, Fate.JOINS)
    }
    room = MOST_NAMES
    for at, row in enumerate(candidates):
        if row.fate is Fate.NEW and row.group and (player := stored.get((row.name, row.key))):
            candidates[at] = row._replace(fate=Fate.JOINS, player=player)
        elif row.fate is Fate.NEW and (room := room - 1) < 0:
            candidates[at] = row._replace(fate=Fate.OVER)
    return candidates
