"""Texts in the player's language. A language is one file in game/locales."""

import gettext
import json
import os
import re
import unicodedata
from collections.abc import Iterable
from datetime import date
from functools import cache
from pathlib import Path

from game.logic.message import Message, Value, duration

LOCALES = Path(__file__).with_name("locales")
DEFAULT_LANGUAGE = "en"
_ALIASES = {"no": "nb", "nn": "nb", "in": "id", "mo": "ro"}


@cache
def languages() -> list[str]:
    return sorted(path.stem for path in LOCALES.glob("*.json"))


@cache
def language_name(code: str) -> str:
    """A language's name in itself, read without loading its texts: a list of them all would take frames."""
    plain = re.search(rb'"language\.name": "([^"\\]+)"', (LOCALES / f"{code}.json").read_bytes())
    return plain[1].decode() if plain else translator(code)("language.name")


def match_language(tag: str) -> str | None:
    """The language for a tag such as `nb_NO.UTF-8` or `pt-BR`, if the game has it."""
    full = tag.partition(".")[0].partition("@")[0].replace("_", "-").lower()
    base = full.partition("-")[0]
    known = {code.lower(): code for code in languages()}
    return next((known[code] for code in (full, base, _ALIASES.get(base)) if code in known), None)


def system_language(preferred: Iterable[str] = ()) -> str:
    """The language that the environment names, or else the first known one of `preferred`."""
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    tags = [*os.environ.get("LANGUAGE", "").split(":"), *([chosen] if chosen else preferred)]
    return next(filter(None, map(match_language, tags)), DEFAULT_LANGUAGE)


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(sign) in ("R", "AL", "AN") for sign in text)


def sentences(*texts: str) -> str:
    """One after another. A full-width stop, as in Japanese and Chinese, brings its own space."""
    return "".join(text if text[-1] in "。！？" else f"{text} " for text in texts if text).rstrip(" ")


class Translator:
    def __init__(self, code: str) -> None:
        self.code = code
        self._texts: dict[str, str | list[str]] = json.loads((LOCALES / f"{code}.json").read_bytes())
        self._plural_form = gettext.c2py(self("language.plural"))

    def __call__(self, key: str | Message, /, **values: Value) -> str:
        """The text for a key. Where it has plural forms, the value `n` picks one."""
        if isinstance(key, Message):
            return self(key.key, **dict(key.values))
        text = self._texts.get(key)
        if text is None:
            if self.code == DEFAULT_LANGUAGE:
                raise KeyError(key)
            return translator(DEFAULT_LANGUAGE)(key, **values)
        if isinstance(text, list):
            count = values["n"]
            assert isinstance(count, int)
            text = text[self._plural_form(abs(count))]
        return text.format_map({name: self._spell(value) for name, value in values.items()})

    def _spell(self, value: Value) -> str:
        if isinstance(value, Message):
            return self(value)
        if isinstance(value, date):
            return self.date(value, with_year=False)
        if isinstance(value, float):
            return f"{value:.1f}".replace(".", self("language.decimal")).replace("-", "−")
        text = str(value)
        # Isolated, such a name neither turns the sentence round nor takes in the number after it.
        return f"\u2068{text}\u2069" if has_right_to_left(text) else text

    @property
    def by_model(self) -> bool:
        return self("language.source") == "model"

    def labelled(self, key: str, value: Value) -> str:
        """A figure with its label, in the language's order."""
        return self("unit.labelled", label=self(key), value=value)

    def date(self, day: date, with_year: bool = True) -> str:
        month = self("date.months").split(",")[day.month - 1]
        return self("date.long" if with_year else "date.short", day=day.day, month=month, year=day.year)

    def seconds(self, milliseconds: int) -> str:
        return self(duration(milliseconds))


@cache
def translator(code: str) -> Translator:
    return Translator(code)
