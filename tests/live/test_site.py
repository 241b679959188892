import re

import pytest

from game import colours
from game.i18n import languages, translator
from game.live import site

ADDRESS = re.compile(r'(?:src="|href="|^import .* from "\.|url\()(?!#)([^")]+)', re.MULTILINE)


def text_of(route, language="en"):
    return site.find(route, language).body.decode()


def loaded(language):
    """Every file that the page leads a browser to, by its route."""
    files, routes = {}, ["/"]
    for route in routes:
        files[route] = text_of(route, language)
        routes += set(ADDRESS.findall(files[route])) - set(routes)
    return files


def test_the_page_is_under_150_kb_with_all_that_it_loads_and_takes_nothing_from_outside():
    files = loaded("ru")
    scripts = {f"/{path.name}" for path in site.PAGE.glob("*.js")} - {"/protocol.js"}
    assert files.keys() == {"/", "/page.css", "/app.svg", *scripts}
    whole = "".join(files.values())
    assert len(whole.encode()) < 150_000
    assert set(re.findall(r"https?://[^\s\"]+", whole)) == {"http://www.w3.org/2000/svg"}


@pytest.mark.parametrize(
    ("header", "language"),
    [("de-AT,de;q=0.9,en;q=0.8", "de"), ("tlh, no;q=0.5", "nb"), ("", "en"), ("*;;,<b>", "en")],
)
def test_the_page_comes_in_the_browsers_language(header, language):
    page = text_of("/", header)
    assert f'<html lang="{language}">' in page
    assert translator(language)("device.connecting") in page


def test_every_language_fills_the_page():
    assert [code for code in languages() if "$" in text_of("/", code)] == []


def test_the_page_has_the_games_pictures_and_colours():
    symbols = set(re.findall(r'<symbol id="([^"]+)"', text_of("/")))
    assert symbols > {"avatar-owl", "icon-eye", *(f"piece-{letter}" for letter in "KQRBNPkqrbnp")}
    sheet = text_of("/page.css")
    assert f"--on-accent: {colours.ON_ACCENT};" in sheet
    used, defined = (set(re.findall(form, sheet)) for form in (r"var\((--[\w-]+)", r"(--[\w-]+):"))
    assert used - defined == {"--gone", "--letters", "--share"}, "the scripts set those"
