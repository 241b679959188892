"""Players' names."""

import itertools
import re
import unicodedata
from collections.abc import Iterable

MAX_NAME_LENGTH = 20
# Line breaks, lone surrogates and the marks that reverse the text around them.
_FORBIDDEN_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_CONTROLS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_PROBLEMS = {
    "empty": "a name needs at least one character",
    "long": f"a name has at most {MAX_NAME_LENGTH} characters",
    "control": "a name cannot hold control characters",
    "taken": "another player has that name",
    "group_taken": "another group has that name",
    "offensive": "that name is not allowed",
}


class BadNameError(ValueError):
    def __init__(self, problem: str) -> None:
        super().__init__(_PROBLEMS[problem])
        self.problem = problem


def is_control(character: str) -> bool:
    return unicodedata.category(character) in _FORBIDDEN_CATEGORIES or character in _DIRECTION_CONTROLS


def clean_name(text: str) -> str:
    """The name trimmed and in NFC, or `BadNameError`."""
    name = unicodedata.normalize("NFC", text.strip())
    if len(name) > MAX_NAME_LENGTH:
        raise BadNameError("long")
    if name and name.isprintable():
        return name
    if any(map(is_control, name)):
        raise BadNameError("control")
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in name):
        raise BadNameError("empty")
    return name


def name_keys(name: str) -> set[str]:
    """The name without case, by the usual rule and by the Turkish one, which pairs I with ı and İ with i."""
    return {name.casefold(), name.replace("I", "ı").replace("İ", "i").casefold()}


def same_name(first: str, second: str) -> bool:
    return not name_keys(first).isdisjoint(name_keys(second))


def unlike(name: str, others: Iterable[str], tag: str = "") -> str:
    """The name itself if no other is the same; or else `Emma (TAG)` if that fits, or `Emma (2)`."""
    taken, stem = {key for other in others for key in name_keys(other)}, re.sub(r" \([0-9]+\)$", "", name)
    endings = (f" ({number})" for number in itertools.count(2))
    tagged = [f"{name} ({tag})"] if tag and len(f"{name} ({tag})") <= MAX_NAME_LENGTH else []
    forms = itertools.chain([name], tagged, (_ending_in(stem, ending) for ending in endings))
    return next(free for free in forms if taken.isdisjoint(name_keys(free)))


def _ending_in(stem: str, ending: str) -> str:
    return stem[: MAX_NAME_LENGTH - len(ending)].rstrip() + ending


def untagged(name: str, tag: str) -> str:
    return name.removesuffix(f" ({tag})")


def retagged(name: str, old: str, new: str) -> str:
    """The name with the new tag in place of the old, if it has that and the new one fits."""
    renamed = f"{untagged(name, old)} ({new})"
    return renamed if untagged(name, old) != name and len(renamed) <= MAX_NAME_LENGTH else name


def unnumbered(name: str) -> str:
    """Without the number that tells a namesake apart."""
    return re.sub(r" \([0-9]+\)$", "", name)


def stands_for(stored: str, name: str) -> bool:
    """Whether a stored name is this name, or what `unlike` may have made of it."""
    ending = re.search(r" \((?:[^()]|\([^()]*\))+\)$", stored)
    return same_name(stored, name) or bool(ending and same_name(stored, _ending_in(name, ending[0])))


def plain_line(text: str, limit: int) -> str:
    """Text from a file as one printable line of at most `limit` characters."""
    line = " ".join(text[: limit * 4].split())
    if not line.isprintable():
        line = "".join(character for character in line if not is_control(character))
    return unicodedata.normalize("NFC", line)[:limit]
