"""Every screen, in every language, at six sizes."""

import itertools
import re

import pygame
import pytest

from game.i18n import Translator, languages
from game.ui.engine import fonts
from game.ui.engine.focus import neighbour
from game.ui.engine.renderer import Renderer
from tests.support.tour import LEGS, SIZES, tour

SMALLEST_TARGET, SMALLEST_TEXT, SMALLEST_AT_1280X800 = 44, 11, 18


def faults(view):
    window = pygame.Rect((0, 0), view.frame.size)
    growth = max(1, min(window.size) / 900)
    labels = [(label, pygame.Rect(label.area)) for label in view.labels if label.text]
    controls = [(key, control.area) for key, control in view.controls.items()]
    for label, rect in labels:
        if label.clipped or not window.contains(rect):
            yield f"clipped: {label.text}"
        if label.size < (SMALLEST_AT_1280X800 if window.size == (1280, 800) else SMALLEST_TEXT * growth):
            yield f"tiny: {label.text}"
        if not all(map(fonts.family_of, label.text)):
            yield f"no glyph: {label.text}"
        yield from (
            f"{label.text} crosses {key}"
            for key, area in controls
            if area.colliderect(rect) and not area.contains(rect)
        )
    for key, area in controls:
        if min(area.size) < SMALLEST_TARGET * growth or not window.contains(area):
            yield f"out of reach: {key} {area}"
    for things in ([(label.text, rect) for label, rect in labels], controls):
        pairs = itertools.combinations(things, 2)
        yield from (f"{first} overlaps {second}" for (first, a), (second, b) in pairs if a.colliderect(b))


def unreachable_by_arrows(view):
    areas = {key: control.area for key, control in view.controls.items() if control.focusable}
    reached = list(areas)[:1]
    for key in reached:
        is_slider = hasattr(view.controls[key], "value_range")
        for direction in ((0, 1), (0, -1)) if is_slider else ((0, 1), (0, -1), (1, 0), (-1, 0)):
            found = neighbour(
                areas[key], {name: area for name, area in areas.items() if name != key}, *direction
            )
            reached += [found] if found and found not in reached else []
    return [f"no arrow leads to {key}" for key in areas if key not in reached]


@pytest.mark.parametrize("size", SIZES, ids=lambda size: f"{size[0]}x{size[1]}")
@pytest.mark.parametrize("language", languages(), ids=lambda code: f"in_{code}")
@pytest.mark.parametrize("leg", LEGS)
def test_nothing_is_clipped_overlapping_or_out_of_reach(tmp_path, leg, language, size):
    found = []
    for name, game in tour(tmp_path, size, language, drawing=False, legs=[leg]):
        game.app.draw()
        found += [f"{name}: {fault}" for fault in (*faults(game.view), *unreachable_by_arrows(game.view))]
    assert not found, "\n".join(found)


def test_every_word_on_screen_comes_from_the_locale_files(tmp_path, monkeypatch):
    translate = Translator.__call__

    def masked(self, key, /, **values):
        text = translate(self, key, **values)
        return (
            text
            if str(key).startswith("language.plural")
            else "".join("ж" if c.isalpha() else c for c in text)
        )

    monkeypatch.setattr(Translator, "__call__", masked)
    words = set()
    for _, game in tour(tmp_path, (1280, 800), "en", drawing=False):
        words |= {label.text for label in game.view.labels if not label.foreign}
    words = {re.sub(r"\b[a-h][1-8]?\b", "", text) for text in words}
    assert [text for text in words if any(c.isalpha() and c.lower() != "ж" for c in text)] == []


def test_painting_only_the_changes_gives_the_same_picture(tmp_path):
    for name, game in tour(tmp_path, (800, 480), "en"):
        whole, over = game.pixels(), game.app.stage.blank_view()
        game.app.stage.draw_floating(over)
        Renderer().draw(whole, game.view.elements, over.elements)
        assert whole.get_buffer().raw == game.pixels().get_buffer().raw, name
