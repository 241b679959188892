"""Buttons, and the sliders and text entries that pygame_gui runs."""

import gc
import unicodedata

import pygame
import pygame_gui
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP, MOUSEBUTTONDOWN, MOUSEBUTTONUP
from pygame_gui.core.text import TextBoxLayout

from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.input.intents import Pointer, Touch
from game.ui.widgets.entry import TextEntry, show_entry
from game.ui.widgets.slider import slider

FIELD = Box(20, 20, 400, 72)
EDIT_KEYS = (
    *(pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME),
    *(pygame.K_END, pygame.K_LEFT, pygame.K_RIGHT),
)


def painted(view):
    surface = pygame.Surface(view.frame.size)
    for area, paint, arguments in view.elements:
        paint(surface, area, *arguments)
    return surface


def patch_of(surface, colour):
    """The rectangle round all the pixels of a colour."""
    rects = pygame.mask.from_threshold(surface, colour, (2, 2, 2)).get_bounding_rects()
    return rects[0].unionall(rects) if rects else None


def field(game, entry):
    view = game.app.stage.blank_view()
    show_entry(view, FIELD, entry, "")
    return painted(view)


def lone_slider(game, value, seen, key="lone"):
    view = game.app.stage.blank_view()
    slider(view, key, Box(0, 0, 600, 90), "", value, range(11), seen.append)
    return view, view.controls[key]


def knob(game, key):
    return patch_of(game.pixels().subsurface(game.view.controls[key].area), theme.TEXT)


@pytest.fixture
def entry(game):
    return TextEntry(game.app.context.widgets, "", 8)


@pytest.mark.parametrize("method", ["process_events", "update"])
def test_the_manager_moves_the_slider(game, monkeypatch, method):
    game.wait()
    before = game.view.settings.pieces
    with monkeypatch.context() as patch:
        patch.setattr(pygame_gui.UIManager, method, lambda *_: None)
        game.tap("pieces")
    assert game.view.settings.pieces == before
    game.tap("pieces")
    assert game.view.settings.pieces == 17 != before


def test_the_manager_takes_the_typing_and_the_edit_keys(entry, monkeypatch):
    taken, process = [], pygame_gui.UIManager.process_events
    monkeypatch.setattr(pygame_gui.UIManager, "process_events", lambda *args: taken.append(process(*args)))
    entry.insert("Åse")
    entry.press(pygame.K_BACKSPACE)
    assert (taken, entry.get_text()) == ([True, True], "Ås")


def test_the_manager_runs_on_the_frames_clock(game, monkeypatch):
    steps = []
    monkeypatch.setattr(pygame_gui.UIManager, "update", lambda _, seconds: steps.append(seconds))
    game.wait(250)
    assert sum(steps) == 0.25


def test_the_manager_draws_the_knob_and_plain_text(game, entry, monkeypatch):
    def drawn():
        view, control = lone_slider(game, 5, [])
        track, line = painted(view).subsurface(control.area), field(game, entry)
        return [patch_of(track, theme.TEXT), patch_of(line, theme.TEXT)]

    entry.insert("Åse")
    assert all(drawn())
    monkeypatch.setattr(pygame_gui.UIManager, "draw_ui", lambda *_: None)
    assert not any(drawn())


def test_the_theme_file_takes_its_colours_from_the_theme(start, monkeypatch):
    monkeypatch.setattr(theme, "TEXT", "#123456")
    game = start()
    game.wait()
    assert knob(game, "pieces")
    assert patch_of(field(game, TextEntry(game.app.context.widgets, "H", 8)), "#123456")


@pytest.mark.parametrize("size", [(800, 480), (1920, 1080), (480, 800)])
def test_widgets_follow_the_window_size(game, entry, size):
    entry.insert("HH")
    game.resize(size)
    assert knob(game, "pieces").height == pytest.approx(game.view.frame.length(32), abs=2)
    ours = game.app.stage.blank_view()
    ours.text(FIELD.inset(20, 8), "HH", theme.FIGURE, bold=True)
    expected = patch_of(painted(ours), theme.TEXT)
    assert tuple(patch_of(field(game, entry), theme.TEXT)) == pytest.approx(tuple(expected), abs=2)


def test_every_step_is_reached_where_its_knob_is_drawn(game):
    for value in range(11):
        view, control = lone_slider(game, value, [])
        x = control.area.x + patch_of(painted(view).subsurface(control.area), theme.TEXT).centerx
        seen = []
        lone_slider(game, (value + 4) % 11, seen)[1].on_pointer(Pointer(Touch.PRESS, 1, (x, 999)))
        assert seen == [value]


def test_two_fingers_move_two_sliders(game):
    game.wait()
    pieces, seconds = (game.view.controls[key].area for key in ("pieces", "seconds"))
    game.frame(game.finger(FINGERDOWN, pieces.center, 1), game.finger(FINGERDOWN, seconds.center, 2))
    for kind in (FINGERMOTION, FINGERUP):
        game.frame(game.finger(kind, pieces.midleft, 1), game.finger(kind, seconds.midright, 2))
        assert (game.view.settings.pieces, game.view.settings.seconds) == (2, 60)


def test_a_cancelled_drag_puts_the_value_back(game):
    seen = []
    control = lone_slider(game, 3, seen)[1]
    for touch in (Touch.PRESS, Touch.MOVE, Touch.CANCEL):
        control.on_pointer(Pointer(touch, 1, control.area.midright, finger=True))
    assert seen == [10, 3]


def test_widgets_post_nothing_and_rest_when_left_alone(game):
    pygame.event.clear()
    game.use("pieces", "players", "add")
    game.type("Bo")
    game.key("backspace")
    game.wait()
    assert [event for event in pygame.event.get() if event.type >= pygame.USEREVENT] == []
    assert pygame.key.get_repeat() == (0, 0)
    for _ in range(10):
        game.now += 450
        game.app.stage.refresh()
        game.app.step([], game.now)
        assert game.app.draw() == []


def test_a_v_is_typed_while_ctrl_is_down(entry, monkeypatch):
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LCTRL)
    entry.insert("v")
    assert entry.get_text() == "v"


def test_two_entries_keep_their_own_text_and_caret(game, entry):
    other = TextEntry(game.app.context.widgets, "12", 4)
    entry.insert("ac")
    entry.press(pygame.K_LEFT)
    other.insert("345")
    entry.insert("b")
    assert (entry.get_text(), other.get_text()) == ("abc", "1234")


@pytest.mark.parametrize("name", ["王小明", "محمد", '<b>Åse & "co"', "pygame-gui.OK", "W" * 20])
def test_a_name_is_drawn_whole_and_once(game, name):
    ours = game.app.stage.blank_view()
    ours.text(FIELD.inset(20, 8), name, theme.FIGURE, bold=True)
    drawn = patch_of(field(game, TextEntry(game.app.context.widgets, name, 20)), theme.TEXT)
    assert tuple(drawn) == pytest.approx(tuple(patch_of(painted(ours), theme.TEXT)), abs=2)


def test_the_caret_stands_at_the_end_of_a_kerned_text(game):
    line = field(game, TextEntry(game.app.context.widgets, "AVAWAVAWAVAH", 20))
    assert 0 <= patch_of(line, theme.ACCENT).left - patch_of(line, theme.TEXT).right <= 5


def test_a_text_that_was_too_long_is_drawn_whole_again(game):
    toolkit = game.app.context.widgets
    entry = TextEntry(toolkit, "W", 30)
    short = pygame.image.tobytes(field(game, entry), "RGB")
    entry.insert("W" * 29)
    for _ in range(29):
        field(game, entry)
        entry.press(pygame.K_BACKSPACE)
    assert pygame.image.tobytes(field(game, entry), "RGB") == short


@settings(max_examples=30)
@given(st.lists(st.sampled_from([*EDIT_KEYS, "a", "Wj", " fi"]), min_size=15, max_size=30))
def test_an_edited_text_is_drawn_as_it_now_reads(game, steps):
    def elements(entry):
        view = game.app.stage.blank_view()
        show_entry(view, FIELD, entry, "")
        return view.elements[:-1]  # All but the caret.

    entry = TextEntry(game.app.context.widgets, "Ann", 8)
    for step in steps:
        (entry.insert if isinstance(step, str) else entry.press)(step)
        fresh = TextEntry(game.app.context.widgets, entry.get_text(), 8)
        assert elements(entry) == elements(fresh)
        fresh.kill()
    entry.kill()


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from(EDIT_KEYS) | st.text("av <&Я王م😀\u030a\u200d\u00ad", max_size=4), max_size=12)
)
@example(["\u200d", pygame.K_BACKSPACE, "a", "\u030a", pygame.K_HOME, pygame.K_DELETE])
def test_editing_agrees_with_a_plain_string(game, steps):
    entry, before, after = TextEntry(game.app.context.widgets, "", 8), "", ""
    for step in steps:
        if isinstance(step, str):
            entry.insert(step)
            before = unicodedata.normalize("NFC", before + step)[: 8 - len(after)] if step else before
        else:
            entry.press(step)
            before, after = {
                pygame.K_BACKSPACE: (before[:-1], after),
                pygame.K_DELETE: (before, after[1:]),
                pygame.K_HOME: ("", before + after),
                pygame.K_END: (before + after, ""),
                pygame.K_LEFT: (before[:-1], before[-1:] + after),
                pygame.K_RIGHT: (before + after[:1], after[1:]),
            }[step]
        assert (entry.get_text(), entry.caret) == (before + after, len(before))
        show_entry(game.app.stage.blank_view(), FIELD, entry, "")
    entry.kill()


@pytest.fixture
def new_layouts(game):
    """Counts the text layouts made from now on that are still there, with the garbage collector off."""
    gc.collect(0)
    gc.disable()
    yield lambda: sum(type(each) is TextBoxLayout for each in gc.get_objects(generation=0))
    gc.enable()


@pytest.mark.parametrize("name", ["Ann", "王小明", "W" * 20])
def test_an_entry_frees_its_pictures_at_once(game, new_layouts, name):
    entry = TextEntry(game.app.context.widgets, "", 20)
    for key in (*EDIT_KEYS, *[pygame.K_BACKSPACE] * 20):
        if key != pygame.K_BACKSPACE:
            entry.insert(name)
        entry.press(key)
        field(game, entry)
    assert new_layouts() == 1
    entry.kill()
    del entry
    assert new_layouts() == 0


def test_a_slider_frees_its_pictures_at_once(game, new_layouts):
    view, control = lone_slider(game, 3, [])
    assert new_layouts() == 1
    control.discard()
    del view, control
    assert new_layouts() == 0


@pytest.mark.parametrize(("beyond", "screen"), [(8, "settings"), (40, "menu")])
def test_a_press_may_slip_a_little_off_its_button(game, beyond, screen):
    game.wait()
    control = game.view.controls["settings"]
    game.frame(game.mouse(MOUSEBUTTONDOWN, control.area.center))
    assert control.held
    game.frame(game.mouse(MOUSEBUTTONUP, (control.area.centerx, control.area.top - beyond)))
    assert (control.held, game.screen) == (False, screen)
