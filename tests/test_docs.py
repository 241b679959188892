"""The manual's links resolve, and it names all that the game offers."""

import re
from pathlib import Path

import pytest

import game.logic
from game.club.activities import ACTIVITIES
from game.config.values import Config
from game.i18n import languages
from tools.gallery_manual import FILM, STOPS

CHECKOUT = Path(__file__).parents[1]
README, DOCS = CHECKOUT / "README.md", CHECKOUT / "docs"
PAGES = sorted(DOCS.glob("*.md"))


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", prose(page)) if "://" not in link]


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_every_link_resolves(page):
    assert [link for link in links(page) if not resolves(page, link)] == []


def test_the_readme_leads_to_every_page():
    assert {f"docs/{page.name}" for page in PAGES} <= set(links(README))


def test_the_pictures_are_those_that_the_gallery_draws_and_each_is_shown():
    drawn = {f"{name}.webp" for names in (*STOPS.values(), [FILM]) for name in names}
    shown = {Path(link).name for page in (README, *PAGES) for link in links(page) if "pictures/" in link}
    assert drawn == shown == {path.name for path in (DOCS / "pictures").iterdir()}


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("playing.md", languages()),
        ("command-line.md", ACTIVITIES),
        ("command-line.md", game.logic.__all__),
        ("kiosk.md", set(Config._fields) - {"bindings"}),
    ],
    ids=["languages", "modes", "exports", "config"],
)
def test_the_manual_names_all_that_is_offered(page, names):
    assert set(names) <= set(re.findall(r"`(\w+)[`(]", prose(DOCS / page)))
