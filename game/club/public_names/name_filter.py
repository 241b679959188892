"""Keeps abuse, phone numbers and web addresses off a public leaderboard."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import chain, product
from pathlib import Path
from typing import Any, NamedTuple

from game.club.public_names.library_words import LIBRARY_LISTS, library_words
from game.club.public_names.readings import Reading, folded, key, readings, spelled_words, visible
from game.logic.players.names import name_keys

PHONE_DIGITS = 7
_SHORTEST_INSIDE = 5
_SHORTEST_SPLIT = 5
_SHORTEST_BORROWED = 7
_UNSPACED = re.compile("[\u3040-\u9fff\uac00-\ud7a3]{2}")
_DOUBLE_VOWEL = re.compile(r"([aeiou])\1")
_ENDINGS = "com|net|org|info|biz|xyz|app|dev|gov|edu|xxx|site|shop|online|club|live|link"
_COUNTRIES = (
    "io|gg|tv|me|ly|co|cc|eu|us|uk|ca|au|no|se|dk|de|at|ch|fr|be|es|mx|pt|br|pl|ru|рф|it|nl|fi|cz|hu|ro|tr|ua|"
    "id|jp|kr|cn"
)
# A country's code counts only at the very end, and not after an initial: J.de Wit and A.No are people.
_ADDRESS = re.compile(
    rf"https?:|://|\bwww\b|\w@\w+\.\w|^@\w{{3}}|\w\.[a-z]{{2,}}/|\w\w\.(?:{_COUNTRIES})\W*$"
    rf"|\w\w(?: ?[.,] ?|\W+dot\W+)(?:com|net|org)\b|\w\w\.(?:{_ENDINGS})\b|\w\.com\b"
)


class Refusal(NamedTuple):
    """Why a name is refused. The source is a language's code, or one of the constants below."""

    source: str
    word: str = ""


BLOCKED, SIGN, PHONE, ADDRESS = "blocked_words", "sign", "phone", "address"


class _Words(NamedTuple):
    """Listed words by their `key`, and by where in a word they count."""

    inside: dict[str, Refusal]
    starts: dict[str, Refusal]
    whole: dict[str, Refusal]

    def found_in(self, word: str) -> Refusal | None:
        for start in range(len(word)):
            for end in range(start + 1, len(word) + 1):
                part = word[start:end]
                if found := self.inside.get(part) or (None if start else self.starts.get(part)):
                    return found
        return None

    def exactly(self, word: str) -> Refusal | None:
        return self.whole.get(word) or self.starts.get(word) or self.inside.get(word)


@cache
def _lists() -> Mapping[str, Any]:
    return tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))


def _listed(kind: str, languages: Iterable[str]) -> Iterator[Refusal]:
    for language in languages:
        for entry in _lists()["language"].get(language, {}).get(kind, "").split():
            yield Refusal(language, entry.replace("_", " "))


def _keyed(entries: Iterable[Refusal]) -> dict[str, Refusal]:
    found: dict[str, Refusal] = {}
    for entry in entries:
        found.setdefault(key(entry.word), entry)
    return found


@cache
def _borrowed() -> dict[str, Refusal]:
    """The library's words, but for the short ones (many are names) and those that we place ourselves."""
    ours = (_listed(kind, _lists()["language"]) for kind in ("local", "accented"))
    left_out = {*_keyed(chain(*ours)), *map(key, _lists()["real_names"].split())}
    entries = _keyed(Refusal(code, word) for code in LIBRARY_LISTS for word in library_words(code))
    return {
        word: entry
        for word, entry in entries.items()
        if word not in left_out and (len(word) >= _SHORTEST_BORROWED or _UNSPACED.search(word))
    }


def _prefixed(language: str) -> Iterator[Refusal]:
    for prefix, root in product(_listed("prefixes", [language]), _listed("roots", [language])):
        yield Refusal(language, prefix.word + root.word)


def _built_in(named: list[str], borrow: bool) -> _Words:
    every = list(_lists()["language"])
    others = [language for language in every if language not in named]
    harmless = _keyed(_listed("harmless", named))
    doubtful = (_borrowed() if borrow else {}) | _keyed((*_listed("local", named), *_listed("words", others)))
    whole = {word: entry for word, entry in doubtful.items() if word not in harmless}
    whole.update(_keyed(_listed("words", named)))
    plurals = {word + s: entry for word, entry in whole.items() if entry.source == "en" for s in "sz"}
    return _Words(
        _keyed(_listed("inside", every)),
        _keyed(chain(_listed("starts", every), *map(_prefixed, every))),
        plurals | whole,
    )


def _blocked(words: list[str]) -> _Words:
    chosen = _keyed(Refusal(BLOCKED, word) for word in words if key(word))
    # A short word counts only when it stands alone, or "ass" would refuse Cassandra.
    inside = {k: v for k, v in chosen.items() if len(k) >= _SHORTEST_INSIDE or _UNSPACED.search(k)}
    return _Words(inside, {}, {**{f"{k}s": v for k, v in chosen.items()}, **chosen})


def _runs(reading: Reading) -> Iterator[Reading]:
    """Every run of two or more whole words. "Heidi Otto" holds no word that starts inside Heidi."""
    for start in range(len(reading)):
        for end in range(start + 2, len(reading) + 1):
            yield reading[start:end]


class NameFilter:
    """Tells which names may be shown. It never changes, so any number of threads may share one.

    `languages` are those that the config names. Without `borrow`, only our own words count. Names are
    expected to have passed `clean_name`, which bounds their length.
    """

    def __init__(
        self,
        blocked: Iterable[str] = (),
        allowed: Iterable[str] = (),
        languages: Iterable[str] = (),
        borrow: bool = True,
    ) -> None:
        lists, chosen = _lists(), [visible(word).strip() for word in blocked]
        self._blocked = _blocked(chosen)
        self._built_in = _built_in(list(languages), borrow)
        self._accented = {entry.word: entry for entry in _listed("accented", lists["language"])}
        self._signs = (
            *(Refusal(SIGN, sign) for sign in lists["signs"].split()),
            *(Refusal(BLOCKED, word) for word in chosen if word and not key(word)),
        )
        innocent = sorted(map(key, lists["innocent"].split()), key=len, reverse=True)
        self._innocent = re.compile("|".join(innocent))
        before, after = ("|".join(lists[side].split()) for side in ("before", "after"))
        self._padded = re.compile(rf"(?:{before})*(.{{3,}}?)(?:{after})*")
        kept = (each for name in allowed for each in name_keys(visible(name).strip()))
        self._allowed = frozenset(name for name in kept if key(name) not in self._blocked.whole)

    def is_offensive(self, name: str) -> bool:
        return self.refusal(name) is not None

    def refusal(self, name: str) -> Refusal | None:
        """Why the name may not be shown, or None if it may."""
        name = visible(name)
        if self._is_allowed(name.strip()):
            return None
        text = self._without_allowed(name)
        if sum(map(str.isdecimal, text)) >= PHONE_DIGITS:
            return Refusal(PHONE)
        if _ADDRESS.search(folded(text).replace("。", ".")):
            return Refusal(ADDRESS)
        return next(filter(None, self._findings(text)), None)

    def _is_allowed(self, name: str) -> bool:
        return not self._allowed.isdisjoint(name_keys(name))

    def _without_allowed(self, name: str) -> str:
        if not self._allowed:
            return name
        text = " ".join(word for word in name.split() if not self._is_allowed(word))
        return re.sub(
            r"[^\W\d_]+",
            lambda run: " ".join(
                word
                for word in re.split(r"(?<=[a-z])(?=[A-Z])", run[0])
                if not (self._is_allowed(word) or self._is_allowed(run[0]))
            ),
            text,
        )

    def _findings(self, text: str) -> Iterator[Refusal | None]:
        yield from (sign for sign in self._signs if sign.word in text)
        yield from map(self._accented.get, spelled_words(text))
        rows = readings(text)
        for word in dict.fromkeys(word for row in rows for word in row):
            yield from self._in_word(word)
        for run in dict.fromkeys(run for row in rows for run in _runs(row)):
            yield from self._in_run(run)

    def _in_word(self, word: str) -> Iterator[Refusal | None]:
        yield self._blocked.exactly(word) or self._blocked.found_in(word)
        words = self._built_in
        yield words.whole.get(word)
        suspect = self._innocent.sub("-", word)
        yield words.found_in(suspect)
        yield words.inside.get(_DOUBLE_VOWEL.sub(r"\1", suspect))
        if padded := self._padded.fullmatch(suspect):
            yield words.exactly(padded[1])

    def _in_run(self, run: Reading) -> Iterator[Refusal | None]:
        joined = "".join(run)
        yield self._blocked.exactly(joined)
        # Short words arise by chance between a name and its neighbour, as in Ana L.
        if len(joined) >= _SHORTEST_SPLIT or max(map(len, run)) <= 2 or len(run[0]) == 1:
            yield self._built_in.exactly(joined)
        else:
            yield self._built_in.inside.get(joined)
