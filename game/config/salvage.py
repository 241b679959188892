"""Finds the sound keys in a config file that has mistakes."""

import difflib
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from game.config.file import Table, checked, parse_toml
from game.config.values import Config, ConfigError

_STATEMENT = re.compile(r"""(?m)^(?=[ \t]*(?:\[|(?:[\w.-]+|"[\w.-]+"|'[\w.-]+')[ \t]*=))""")
_BY_ENTRY = ("bindings", "sponsor", "welcome")
"""Not the hours: without one of their lines, `daily` would open a day that is closed."""


def sound_keys(text: str, earlier: Table) -> Table:
    """The earlier keys, with each one that this text sets soundly in its place."""
    top: Table = {}
    sections: dict[str, Table] = {}
    broken = set()
    for section, table in _statements(text):
        if table is None:
            broken.add(section)
        for key, value in (table or {}).items():
            if key not in Config._fields:
                sections.setdefault(section, {})[key] = value
            elif isinstance(value, dict):
                sections.setdefault(key, {}).update(value)
            # Wherever it stands. Of two, the later counts, unless it is the example's empty one.
            elif _is_sound(key, value) and (value or key not in top):
                top[key] = value
    for key, entries in sections.items():
        if key in _BY_ENTRY:
            kept = earlier[key] if isinstance(earlier.get(key), dict) else {}
            sound = {name: value for name, value in entries.items() if _is_sound(key, {name: value})}
            if key in broken or sound != entries:
                entries = kept | sound
        elif key in broken:
            continue
        if entries and _is_sound(key, entries):
            top[key] = entries
    return earlier | top


def meant(text: str, key: str) -> Any:
    """The value of a line that nearly sets this key: its name is misspelt, or its number is in quotes."""
    for _, table in _statements(text):
        for word, value in (table or {}).items():
            near = difflib.get_close_matches(word[:40].lower(), Config._fields, 1, 0.8)
            number = int(value) if isinstance(value, str) and re.fullmatch("[0-9]{1,2}", value) else None
            for guess in (value, number):
                if near == [key] and _is_sound(key, guess):
                    return guess
    return None


def _is_sound(key: str, value: object) -> bool:
    try:
        checked(key, value)
    except ConfigError:
        return False
    return True


def _statements(text: str) -> Iterator[tuple[str, Table | None]]:
    """Each `key = value` by itself, with its section's name. None is one that cannot be read."""
    section = ""
    for statement in _STATEMENT.split(text):
        table, whole = _parsed(statement)
        if statement.lstrip().startswith("["):
            section, table = next(iter(table), ""), {}
        yield section, table
        if not whole:
            # A broken `hours.mon = ...` is one of the hours' lines, too.
            yield section or statement.partition(".")[0].strip(), None


def _parsed(statement: str) -> tuple[Table, bool]:
    """Its key, if need be without the stray lines that follow, and whether all of it was read."""
    try:
        return parse_toml(statement), True
    except ConfigError as error:
        with suppress(ConfigError):
            return parse_toml("\n".join(statement.split("\n")[: max(0, error.line - 1)]) + "\n"), False
    return {}, False
