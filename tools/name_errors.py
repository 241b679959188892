"""Measures both error rates of the kiosk's name filter for each language. Needs the extra `measure`.

Real names are Faker's, and abuse is the word lists of badwords-py. A hash puts each entry
in the open half, whose errors `--show` prints, or in the held-out half, of which only counts are printed.
"""

import argparse
import importlib
import pkgutil
import random
import runpy
import time
import zlib
from collections.abc import Callable, Iterable
from importlib.metadata import distribution
from pathlib import Path

from game.club.public_names.library_words import library_words
from game.club.public_names.name_filter import NameFilter
from game.logic.players.names import MAX_NAME_LENGTH

LOCALES = {
    "en": "en_US en_GB en_IE en_IN",
    "nb": "no_NO",
    "sv": "sv_SE",
    "da": "da_DK",
    "de": "de_DE de_AT de_CH",
    "fr": "fr_FR fr_CA",
    "es": "es_ES es_MX",
    "pt": "pt_PT pt_BR",
    "pl": "pl_PL",
    "ru": "ru_RU",
    "it": "it_IT",
    "nl": "nl_NL nl_BE",
    "fi": "fi_FI",
    "cs": "cs_CZ",
    "hu": "hu_HU",
    "ro": "ro_RO",
    "tr": "tr_TR",
    "uk": "uk_UA",
    "id": "id_ID",
    "ja": "ja_JP",
    "ko": "ko_KR",
    "zh": "zh_CN",
    "other": "",
}
_LIST_NAMES = {"nb": "no"}
FULL_NAMES = 500
Refuses = Callable[[str], bool]


def is_held_out(entry: str) -> bool:
    """By the text alone, so that a word which two languages share is in the same half for both."""
    return zlib.crc32(entry.casefold().encode()) % 2 == 1


def halves(entries: Iterable[str]) -> tuple[list[str], list[str]]:
    """The open and the held-out entries, among those that are short enough to be typed as a name."""
    fitting = sorted({entry for entry in entries if 0 < len(entry) <= MAX_NAME_LENGTH})
    return [e for e in fitting if not is_held_out(e)], [e for e in fitting if is_held_out(e)]


def _other_locales() -> list[str]:
    every = pkgutil.iter_modules(importlib.import_module("faker.providers.person").__path__)
    covered = {locale[:2] for locale in LOCALES.values()}
    return [module.name for module in every if module.name[:2] not in covered]


def real_names(language: str, kind: str) -> set[str]:
    """Faker's "first" or "last" names. A Japanese one comes in kanji, kana and Latin letters."""
    found: set[str] = set()
    for locale in LOCALES[language].split() or _other_locales():
        provider = importlib.import_module(f"faker.providers.person.{locale}").Provider
        for key, entries in vars(provider).items():
            if kind in key and "name" in key and isinstance(entries, tuple | list | dict):
                for entry in entries:
                    found.update([entry] if isinstance(entry, str) else entry)
    return found


def abuse(language: str) -> set[str]:
    """badwords-py has no Chinese. The filter borrows the list used instead: judge it by `--own-words`."""
    if language == "other":
        return set()
    if language == "zh":
        return set(library_words(language))
    file = f"badwords/resource/words/{_LIST_NAMES.get(language, language)}.txt"
    return set(Path(str(distribution("badwords-py").locate_file(file))).read_text("utf-8").splitlines())


def full_names(first: list[str], last: list[str]) -> list[str]:
    rng = random.Random(1)
    names = (f"{rng.choice(first)} {rng.choice(last)}" for _ in range(FULL_NAMES))
    return [name for name in names if len(name) <= MAX_NAME_LENGTH]


def samples(language: str) -> dict[str, list[str]]:
    first, last = halves(real_names(language, "first")), halves(real_names(language, "last"))
    rude = halves(abuse(language))
    return {
        "names refused, open": sorted({*first[0], *last[0]}),
        "names refused, held out": sorted({*first[1], *last[1]}),
        "full names refused, held out": full_names(first[1], last[1]),
        "abuse passed, open": rude[0],
        "abuse passed, held out": rude[1],
    }


def errors(column: str, entries: list[str], refuses: Refuses) -> list[str]:
    return [entry for entry in entries if refuses(entry) != column.startswith("abuse")]


def _cell(wrong: int, count: int) -> str:
    return f"{wrong}/{count} ({wrong / count:.2%})" if count else "no list"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--languages", nargs="+", choices=LOCALES, default=list(LOCALES))
    parser.add_argument("--filter", metavar="FILE", help="measure the name_filter.py of another checkout")
    parser.add_argument("--show", choices=("names", "abuse"), help="print the open half's errors")
    parser.add_argument("--own-words", action="store_true", help="leave out the words of glin-profanity")
    options = parser.parse_args()
    names = (
        runpy.run_path(options.filter)["NameFilter"]()
        if options.filter
        else NameFilter(borrow=not options.own_words)
    )
    totals: dict[str, tuple[int, int]] = {}
    seconds = 0.0
    for language in options.languages:
        columns = samples(language)
        if not totals:
            print("language", *columns, sep=" | ")
        start = time.process_time()
        found = {column: errors(column, entries, names.is_offensive) for column, entries in columns.items()}
        seconds += time.process_time() - start
        print(language, *(_cell(len(found[key]), len(columns[key])) for key in columns), sep=" | ")
        for column, entries in columns.items():
            wrong, count = totals.get(column, (0, 0))
            totals[column] = wrong + len(found[column]), count + len(entries)
            if options.show and column.startswith(options.show) and column.endswith("open"):
                print("   ", ", ".join(found[column]))
    print("all", *(_cell(*total) for total in totals.values()), sep=" | ")
    print(f"{1000 * seconds / sum(count for _, count in totals.values()):.3f} ms a name")


if __name__ == "__main__":
    main()
