import gettext
import json
from string import Formatter

import pytest

from game.i18n import LOCALES, languages, sentences, system_language, translator
from game.typesetting import families, regional_fonts

COUNTS = (0, 1, 2, 4, 5, 11, 12, 19, 20, 21, 22, 101, 112, 120)
PLURAL_FORMS = {
    **dict.fromkeys(
        ("da", "de", "en", "es", "fi", "hu", "it", "nb", "nl", "pt", "sv", "tr"), "10111111111111"
    ),
    **dict.fromkeys(("id", "ja", "ko", "zh"), "00000000000000"),
    **dict.fromkeys(("ru", "uk"), "20112222201022"),
    "fr": "00111111111111",
    "pl": "20112222221222",
    "cs": "20112222222222",
    "ro": "10111111222112",
}
"""The form that each of those counts takes."""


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
    del english["language.pieces"]  # Data, not a phrase: Japanese and Korean use the English letters.
    phrases = [key for key, text in english.items() if sum(map(str.isalpha, str(text).split())) >= 3]
    assert [key for key in phrases if own.get(key) == english[key]] == []


@pytest.mark.parametrize("code", languages())
def test_each_count_takes_its_plural_form(code):
    own = texts(code)
    forms = list(map(gettext.c2py(own["language.plural"]), COUNTS))
    assert "".join(map(str, forms)) == PLURAL_FORMS[code]
    assert [key for key, text in own.items() if isinstance(text, list) and len(text) != max(forms) + 1] == []


@pytest.mark.parametrize("code", languages())
def test_every_character_has_a_glyph_in_the_languages_own_fonts(code):
    characters = {each for text in texts(code).values() for each in "".join(text) if each.isprintable()}
    allowed = {families.family_of("a"), "FiraCode-Regular.ttf", regional_fonts.FAMILIES.get(code)}
    drawn = {each: families.runs(each, code)[0][0] for each in characters if families.family_of(each)}
    assert sorted(each for each in characters if drawn.get(each, "") not in allowed) == []


@pytest.mark.parametrize("code", languages())
def test_a_language_says_where_it_comes_from(code):
    assert texts(code)["language.source"] in (("original",) if code == "en" else ("model", "native"))


def test_sentences_are_spaced_by_their_stops():
    assert (sentences("One.", "", "Two!"), sentences("一。", "二！")) == ("One. Two!", "一。二！")


def test_numbers_follow_the_language():
    assert (translator("en").seconds(8250), translator("nb").seconds(21_400)) == ("8.2 s", "21,4 s")
    assert [translator("nb")("unit.pieces", n=n) for n in (1, 2)] == ["1 brikke", "2 brikker"]


@pytest.mark.parametrize(
    ("tag", "code"), [("nb_NO.UTF-8", "nb"), ("no_NO", "nb"), ("C", "en"), ("th_TH", "en")]
)
def test_the_systems_language_is_the_default(monkeypatch, tag, code):
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setenv("LC_ALL", tag)
    assert system_language() == code
