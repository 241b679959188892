"""Every screen, in every language, at six sizes and with larger text."""

import re
from functools import cache, lru_cache

import pygame
import pytest

from game.i18n import Translator, languages, translator
from game.typesetting import families
from game.ui.engine import assets, fonts
from game.ui.engine.description import Description
from game.ui.engine.focus import neighbour
from game.ui.engine.layout import Box, frame_for
from game.ui.engine.renderer import Renderer
from game.ui.engine.toolkit import Toolkit
from game.ui.engine.view import View
from game.ui.seats.scene import SeatedScene
from game.ui.widgets.button import Button, blank_button, button
from game.ui.widgets.slider import Slider
from tests.support.contrast import faint_texts
from tests.support.one_switch import out_of_scan
from tests.support.tour import LEGS, SIZES, tour
from tests.support.tour.kiosk import CONFIG, branded, exhibit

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
        if not all(map(families.family_of, label.text)):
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
        rects = [rect for _, rect in things]
        for index, (name, rect) in enumerate(things):
            yield from (f"{things[at][0]} overlaps {name}" for at in rect.collidelistall(rects[:index]))


def disabled_buttons(view):
    controls = view.controls.items()
    return [f"disabled: {key}" for key, each in controls if isinstance(each, Button) and not each.command]


def unreachable_by_arrows(view):
    controls = ((key, control) for key, control in view.controls.items() if control.focusable)
    return _unreachable(tuple((key, tuple(each.area), isinstance(each, Slider)) for key, each in controls))


@cache
def _unreachable(controls):
    """Most screens have their controls in the same places in every language."""
    areas = {key: pygame.Rect(area) for key, area, _ in controls}
    sliders = {key for key, _, is_slider in controls if is_slider}
    reached = list(areas)[:1]
    for key in reached:
        if len(reached) == len(areas):
            break
        others = {name: area for name, area in areas.items() if name != key}
        for direction in ((0, 1), (0, -1)) if key in sliders else ((0, 1), (0, -1), (1, 0), (-1, 0)):
            found = neighbour(areas[key], others, *direction)
            reached += [found] if found and found not in reached else []
    return [f"no arrow leads to {key}" for key in areas if key not in reached]


def unnamed_icons(view, tr):
    words = [pygame.Rect(label.area) for label in view.labels if label.text]
    icons = [pygame.Rect(area) for area, _, arguments in view.elements if arguments[:1] == (assets.icon,)]
    for key, control in view.controls.items():
        if control.tip:
            try:
                tr(control.tip)
            except KeyError:
                yield f"no text for the tip of {key}: {control.tip.key}"
        elif (
            isinstance(control, Button)
            and control.area.collidelist(words) < 0
            and any(map(control.area.contains, icons))
        ):
            yield f"no tip: {key}"


def unspoken(view, tr, seats=()):
    """What speech would have no words for."""
    whole = Description(view, tr)
    if not whole.everything()[0]:
        yield "no title"
    for part in (view, *seats):
        words = Description(part, tr)
        for key, control in part.controls.items():
            if control.focusable and not any(words.name(control)):
                yield f"no name: {key}"


def seat_views(scene):
    return [seat.view for seat in scene.seats if seat.view] if isinstance(scene, SeatedScene) else []


@pytest.fixture(scope="module")
def toolkits():
    """One for each size, so that no theme is loaded twice, with font caches that hold all six sizes."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fonts, "_font", lambda *font: fonts._opened(*font))
        for name in ("_opened", "width", "fit"):
            patch.setattr(fonts, name, lru_cache(20_000)(getattr(fonts, name).__wrapped__))
        yield {}


USUAL = [(size, {}) for size in SIZES]


def enlarged(language):
    """Two windows with text at 150 %, at which the languages take turns. English has all, and 125 % too."""
    if language == "en":
        return [*((size, {"text_size": 150}) for size in SIZES), ((1280, 800), {"text_size": 125})]
    return [(size, {"text_size": 150}) for size in SIZES[languages().index(language) % 3 :: 3]]


def at_every_size(game, toolkits, windows=USUAL):
    """The screen on show, built anew for each window: a size, and the settings that differ in it."""
    stage = game.app.stage
    for size, look in windows:
        settings = game.app.context.settings._replace(**look)
        frame = frame_for(size, text_size=settings.text_size)
        if frame not in toolkits:
            toolkits[frame] = Toolkit()
            toolkits[frame].resize(frame)
        view = View(frame, settings, toolkits[frame], {})
        stage.compose(view)
        yield view
        for control in view.made:
            control.discard()
    stage.refresh()


@pytest.mark.parametrize("language", languages(), ids=lambda code: f"in_{code}")
@pytest.mark.parametrize("leg", LEGS)
def test_nothing_is_clipped_overlapping_or_out_of_reach(tmp_path, toolkits, leg, language):
    """A scene may keep a translated text, so each language has a walk. The walks take turns at the sizes."""
    found, walked = [], SIZES[languages().index(language) % len(SIZES)]
    for name, game in tour(tmp_path, walked, language, drawing=False, legs=[leg]):
        mute = unspoken(game.view, game.app.context.tr, seat_views(game.app.stage.scene))
        found += [f"{name}: {fault}" for fault in mute]
        for view in at_every_size(game, toolkits, USUAL + enlarged(language)):
            wrong, scene = list(faults(view)), game.app.stage.scene
            for part in (view, *seat_views(scene)):
                wrong += (*unreachable_by_arrows(part), *unnamed_icons(part, game.app.context.tr))
            if language == "en":
                wrong += out_of_scan(view)
            if scene.screen in ("result", "summary"):
                wrong += disabled_buttons(view)
            found += [f"{name} at {view.frame.size}, {view.settings.text_size} %: {fault}" for fault in wrong]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("leg", LEGS, ids=lambda leg: f"{leg}-in_en")
def test_every_size_can_be_painted_and_every_text_stands_out(tmp_path, toolkits, leg):
    found, screens = [], {size: [] for size in SIZES}
    for name, game in tour(tmp_path, (1280, 800), "en", drawing=False, legs=[leg]):
        over = game.app.stage.blank_view()
        game.app.stage.draw_floating(over)
        found += [f"{name}: {fault}" for fault in faint_texts(game.view, over)]
        for view in at_every_size(game, toolkits, [((1280, 800), {"high_contrast": True})]):
            found += [f"{name} in high contrast: {fault}" for fault in faint_texts(view)]
        for view in at_every_size(game, toolkits):
            screens[view.frame.size].append(view.elements)
    # One size after another, since the game keeps its pictures for one size only.
    for size in SIZES:
        renderer, canvas = Renderer(), pygame.Surface(size)
        for elements in screens[size]:
            renderer.draw(canvas, elements)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("accent", ["", "#9B1B30"])
@pytest.mark.parametrize("height", [60, 85])
def test_the_part_out_of_reach_bears_the_brand_and_can_be_read(start, tmp_path, accent, height):
    config = branded(CONFIG, tmp_path)._replace(accent=accent, controls_height=height)
    game = start(kiosk=config, size=(1080, 1920), drawing=False)
    for name in exhibit(game):
        game.wait(700)
        assert [*faint_texts(game.view), *faults(game.view)] == [], name
        assert "With the support of the Friends of the Museum" in " ".join(game.texts), name


@pytest.mark.parametrize("size", [(480, 800), (540, 960), (600, 1024)])
@pytest.mark.parametrize("height", [40, 60, 85])
def test_low_controls_leave_a_narrow_screen_readable(start, tmp_path, size, height):
    game = start(kiosk=branded(CONFIG, tmp_path)._replace(controls_height=height), size=size, drawing=False)
    for name in exhibit(game):
        assert list(faults(game.view)) == [], name


def test_faint_text_and_unnamed_icons_are_found(game):
    view, box = game.app.stage.blank_view(), Box(0, 0, 200, 60)
    view.card(box, "#FFFFFF")
    # The lightest grey that passes on white is #767676.
    for text, colour, row in zip(("passes", "fails"), ("#767676", "#777777"), box.rows(2), strict=True):
        view.text(row.inset(30, 0), text, colour=colour)
    button(view, "misspelt", box.moved(0, 100), "", print, icon="close", tip="tip.nothing")
    view.icon(blank_button(view, "bare", box.moved(0, 200), print).face, "close")
    assert list(faint_texts(view)) == ["fails in #777777: 4.48 to 1"]
    assert list(unnamed_icons(view, game.app.context.tr)) == [
        "no text for the tip of misspelt: tip.nothing",
        "no tip: bare",
    ]


def test_a_screen_without_a_title_and_a_control_without_a_name_are_found(game):
    view, box, tr = game.app.stage.blank_view(), Box(0, 0, 200, 60), game.app.context.tr
    button(view, "worded", box, "Go", print)
    button(view, "tipped", box.moved(0, 100), "", print, icon="close")
    view.icon(blank_button(view, "bare", box.moved(0, 200), print, selected=True).face, "close")
    assert list(unspoken(view, tr)) == ["no title", "no name: bare"]
    view.text(box.moved(0, 300), "Heading", title=True)
    view.describe(box.moved(0, 200), "A cross")
    assert list(unspoken(view, tr)) == []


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
    # These read the languages' names from the same files, without a translator.
    for module in ("home.language", "kiosk.attract", "kiosk.panels.visits"):
        name = f"game.ui.scenes.{module}.language_name"
        monkeypatch.setattr(name, lambda code: translator(code)("language.name"))
    words = set()
    for _, game in tour(tmp_path, (1280, 800), "en", drawing=False):
        words |= {label.text for label in game.view.labels if not label.foreign}
    # Files and squares are notation, also after the rank that tells two knights apart: 1c3.
    words = {re.sub(r"\b([a-h]|[1-8]?[a-h][1-8])\b", "", text) for text in words}
    assert [text for text in words if any(c.isalpha() and c.lower() != "ж" for c in text)] == []


def test_painting_only_the_changes_gives_the_same_picture(tmp_path):
    for name, game in tour(tmp_path, (800, 480), "en"):
        whole, over = game.pixels(), game.app.stage.blank_view()
        game.app.stage.draw_floating(over)
        Renderer().draw(whole, game.view.elements, over.elements)
        assert whole.get_buffer().raw == game.pixels().get_buffer().raw, name
