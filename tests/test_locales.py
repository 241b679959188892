import json
from string import Formatter

import pytest

from game.i18n import LOCALES, languages, system_language, translator


def texts(code):
    return json.loads((LOCALES / f"{code}.json").read_bytes())


def fields(text):
    forms = text if isinstance(text, list) else [text]
    return {frozenset(name for _, name, _, _ in Formatter().parse(form) if name) for form in forms}


@pytest.mark.parametrize("code", languages())
def test_a_language_is_complete(code):
    english, own = texts("en"), texts(code)
    assert own.keys() == english.keys()
    assert [key for key in own if fields(own[key]) != fields(english[key])] == []
    for key in (key for key in own if isinstance(own[key], list)):
        values = dict.fromkeys(*fields(own[key]), 1)
        said = {translator(code)(key, **{**values, "n": n}) for n in range(130)}
        # A unit that stands under its number does not hold it.
        assert len(said) == 130 if "n" in values else said == set(own[key])


@pytest.mark.parametrize("code", [code for code in languages() if code != "en"])
def test_no_phrase_is_left_in_english(code):
    english, own = texts("en"), texts(code)
    phrases = [key for key, text in english.items() if sum(map(str.isalpha, str(text).split())) >= 3]
    assert [key for key in phrases if own.get(key) == english[key]] == []


def test_numbers_follow_the_language():
    assert (translator("en").seconds(8250), translator("nb").seconds(21_400)) == ("8.2 s", "21,4 s")
    assert [translator("nb")("unit.pieces", n=n) for n in (1, 2)] == ["1 brikke", "2 brikker"]


@pytest.mark.parametrize(
    ("tag", "code"), [("nb_NO.UTF-8", "nb"), ("no_NO", "nb"), ("C", "en"), ("ja_JP", "en")]
)
def test_the_systems_language_is_the_default(monkeypatch, tag, code):
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setenv("LC_ALL", tag)
    assert system_language() == code
