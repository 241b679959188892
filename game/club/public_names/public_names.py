"""Decides how a name is shown in public, and keeps the operator's word on it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.club import Club
from game.club.public_names.name_filter import NameFilter
from game.club.public_names.name_marks import APPROVED, BANNED, OLD_NAMES, SETTLED, Marks
from game.club.public_names.readings import key, visible
from game.config.values import Config
from game.logic.leaderboard.boards import Entry
from game.logic.players.names import BadNameError, clean_name
from game.logic.public_names import (
    INITIALS,
    are_initials,
    initials_of,
    spellings,
    split_avatar,
    under_every_avatar,
    with_avatar,
)

_MOST_REMEMBERED = 10_000


class ListedName(NamedTuple):
    """A row of the operator's list."""

    latest: Entry
    shown: str


def entered_name(text: str, config: Config) -> str:
    """What a visitor's typing becomes before it is filtered, or `BadNameError`."""
    if not config.initials_only:
        return clean_name(text)
    avatar, letters = split_avatar(text)
    return with_avatar(avatar, clean_name(letters.upper()[:INITIALS]))


def _disguises(name: str) -> set[str]:
    """The texts that a ban of this name marks. Bob, B.o.b and B0b have one in common."""
    plain = key(visible(split_avatar(name)[1]))
    return spellings(name) | ({f"like {plain}"} if plain else set())


def count_entries(club: Club, name: str) -> int:
    """How many entries `remove_name` would take."""
    return club.leaderboards.count_named(under_every_avatar(name))


def remove_name(club: Club, name: str, leaderboard: str = "") -> int:
    """Remove its entries under every avatar, and return how many. Taken off all boards, it is banned."""
    count = sum(club.leaderboards.remove_name(each, leaderboard) for each in under_every_avatar(name))
    if count and not leaderboard:
        club.name_marks.add(BANNED, _disguises(name))
        club.leaderboards.post()
    return count


class PublicNames:
    """Applies the filter, the approvals and the bans to names."""

    def __init__(self, club: Club, config: Config) -> None:
        self._club, self._config = club, config
        name_filter = NameFilter(config.blocked_words, config.allowed_names, config.languages)
        self._is_offensive = lru_cache(_MOST_REMEMBERED)(name_filter.is_offensive)
        self._lifted = {each for name in config.allowed_names for each in _disguises(name)}
        self._decided: tuple[Marks, dict[str, str]] = (Marks(), {})

    def shown(self, names: Iterable[str]) -> list[str]:
        """Each name as the public may see it: whole, as initials, or empty for one that is kept off."""
        marks, (before, decided) = self._club.name_marks.read(), self._decided
        if marks is not before or len(decided) > _MOST_REMEMBERED:
            self._decided = (marks, decided := {})
        return [decided.get(name) or decided.setdefault(name, self._decide(name, marks)) for name in names]

    def _decide(self, name: str, marks: Marks) -> str:
        avatar, letters = split_avatar(name)
        if self._is_offensive(letters) or self._is_banned(spellings(name), marks):
            return ""
        if not self.needs_approval(name) or marks.has(APPROVED, spellings(name)):
            return name
        fit = (
            short
            for short in initials_of(letters)
            if not (self._is_offensive(short) or self._is_banned(_disguises(short), marks))
        )
        return with_avatar(avatar, next(fit, "?"))

    def _is_banned(self, texts: set[str], marks: Marks) -> bool:
        return self._lifted.isdisjoint(texts) and marks.has(BANNED, texts)

    def needs_approval(self, name: str) -> bool:
        config = self._config
        return (config.initials_only or config.approve_names) and not are_initials(split_avatar(name)[1])

    def checked(self, text: str) -> str:
        """The name that a visitor's typing is stored as, or `BadNameError`."""
        name = entered_name(text, self._config)
        is_banned = self._is_banned(_disguises(name), self._club.name_marks.read())
        if is_banned or self._is_offensive(split_avatar(name)[1]):
            raise BadNameError("offensive")
        return name

    def approve(self, name: str) -> None:
        self._club.name_marks.add(APPROVED, spellings(name))
        self._club.leaderboards.post()

    def approve_old_names(self) -> None:
        """Approve, once in a folder, the names that were public before there was any approving.

        Where another machine has done so, its names may be waiting, so only this one's count.
        """
        club, store = self._club, self._club.leaderboards
        if club.name_marks.read().has(SETTLED, [OLD_NAMES]):
            return
        store.post()
        names = {entry.name for entry in store.read(own=club.name_marks.has_been_a_kiosk()).everything()}
        if not store.obstacle:
            full = (name for name in names if not are_initials(split_avatar(name)[1]))
            club.name_marks.add(APPROVED, {OLD_NAMES}.union(*map(spellings, full)))
            club.name_marks.add(SETTLED, [OLD_NAMES])
            store.post()

    def newest(self) -> list[ListedName]:
        """Each name on the leaderboards, newest first."""
        entries = sorted(self._club.leaderboards.read().everything(), key=lambda entry: entry.played_ms)
        latest = {split_avatar(entry.name)[1].casefold(): entry for entry in entries}
        rows = sorted(latest.values(), key=lambda entry: -entry.played_ms)
        return list(map(ListedName, rows, self.shown(entry.name for entry in rows)))
