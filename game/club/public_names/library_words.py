"""The word lists of glin-profanity. Its matcher is not used: it finds "peter" in Petter, "cu" in Cuéllar."""

import json
from importlib.util import find_spec
from pathlib import Path

LIBRARY_LISTS = {
    "en": "english",
    "nb": "norwegian",
    "sv": "swedish",
    "da": "danish",
    "de": "german",
    "fr": "french",
    "es": "spanish",
    "pt": "portuguese",
    "pl": "polish",
    "ru": "russian",
    "it": "italian",
    "nl": "dutch",
    "fi": "finnish",
    "cs": "czech",
    "hu": "hungarian",
    "tr": "turkish",
    "ja": "japanese",
    "ko": "korean",
    "zh": "chinese",
}


def library_words(language: str) -> list[str]:
    # Found without importing the package, which would slow the start.
    spec = find_spec("glin_profanity")
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError("the name filter needs the package glin-profanity")
    file = Path(
        next(iter(spec.submodule_search_locations)), "data", "dictionaries", f"{LIBRARY_LISTS[language]}.json"
    )
    return list(json.loads(file.read_text("utf-8"))["words"])
