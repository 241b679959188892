"""The page's input and its link, against a real room on a manual clock."""

import time

import pytest

from game.logic.commands import Next, Submit
from game.logic.live.plan import Source
from game.logic.round.round import COUNTDOWN_MS
from tests.support.browser import LYING_TABLET, square, tile
from tests.support.classroom import MARKUP


@pytest.fixture
def ada(room, handheld):
    """Her phone, on an empty board."""
    phone = handheld(room.host.address.url, pump=room.pump)
    phone.choose("Ada")
    phone.reach("lobby")
    room.begin()
    room.to_recall()
    phone.reach("recall")
    return phone


def test_fingers_tap_and_drag_by_the_games_rules(room, ada):
    def board():
        ada.settle()
        assert ada.pieces == room.placed
        return ada.pieces

    ada.tap(tile("K"))
    e1, now = ada.where(square("e1")), time.time()
    for moment in (now, now + 0.1):
        ada.fingers("touchStart", e1, at=moment)
        ada.fingers("touchEnd", at=moment + 0.02)
    assert board() == {"e1": "K"}, "the second tap was a bounce"
    ada.drag(tile("q"), square("d8"))
    ada.tap(tile("P"), square("a2"), square("b2"))
    ada.drag(square("e1"), square("g1"))
    ada.drag(square("a2"), ".top")
    assert board() == {"g1": "K", "d8": "q", "b2": "P"}
    ada.tap(square("d8"), square("h4"))
    assert board() == {"g1": "K", "h4": "q", "b2": "P"}
    assert ada.page.get_by_role("button", name="h4, black queen", exact=True).count() == 1
    assert ada.page.get_by_role("button", name="black queen", exact=True, pressed=True).count() == 1
    assert ada.page.locator(".board").get_by_role("button").count() == 64

    ada.fingers("touchStart", *(ada.where(square(name)) for name in ("c5", "d5", "e5")))
    ada.fingers("touchEnd")
    ada.fingers("touchStart", ada.where(tile("R")), ada.where(square("a1")))
    ada.fingers("touchEnd")
    assert board() == {"g1": "K", "h4": "q", "b2": "P", "a1": "R"}, "a palm does nothing, and two fingers do"
    assert ada.page.evaluate("[visualViewport.scale, scrollY, isSecureContext]") == [1, 0, False]

    ada.fingers("touchStart", ada.where(square("f6")))
    for command in (Submit(), Next()):
        room.send(command)
    room.to_recall()
    ada.until(lambda: not ada.pieces and ada.has(".board.edit"))
    ada.page.keyboard.press("PageDown")
    ada.fingers("touchEnd")
    assert board() == {}, "a finger from the last board does nothing"


def test_a_keyboard_plays_from_the_code_on_and_keeps_its_focus(room, handheld):
    laptop = handheld(room.host.address.url.partition("#")[0], LYING_TABLET, pump=room.pump)
    keys = laptop.page.keyboard

    def press(*names):
        for name in names:
            laptop.see("#app:not(.resting)")
            keys.press(name)
            laptop.settle()

    laptop.reach("code")
    keys.type(f"{(int(room.room.code) + 1) % 10**6:06}")
    laptop.see("[aria-invalid]")
    laptop.inspect("code")
    keys.type(room.room.code)
    laptop.reach("names")
    assert MARKUP in laptop.text
    press("ArrowDown", "Enter")
    laptop.reach("lobby")
    room.begin()
    room.to_recall()
    laptop.reach("recall")
    assert laptop.focus == "H1"

    press("ArrowDown", "Enter")
    laptop.see(".dialog :focus")
    press("Tab", "Tab", "Tab")
    assert laptop.has(".dialog :focus")
    press("Escape")
    assert laptop.focus == "e4"
    press("PageDown", "ArrowRight", "ArrowUp", "Space")
    assert laptop.focus == "f5, white king"
    keys.type("qd8pb7Nc3")
    press("Control+z", "Delete")
    assert laptop.pieces == room.placed == {"d8": "q", "b7": "p"}
    press("Enter")
    laptop.reach("marks")
    assert laptop.focus.startswith("f5")


def test_a_cut_link_and_a_reload_lose_and_double_nothing(room, ada):
    ada.relay.cut()
    ada.see(".lost")
    ada.place({"e1": "K"})
    ada.drag(tile("k"), square("e8"))
    assert ada.has("[data-square=e1] .ghost") and ada.pieces == {"e8": "k"}, "they show without the host"
    ada.relay.up = True
    ada.settle()
    assert ada.pieces == room.placed == {"e1": "K", "e8": "k"}

    # Obeyed twice, a tap would take its piece up again.
    ada.relay.lose_answers()
    ada.place({"d1": "Q"})
    ada.until(lambda: "d1" in room.placed)
    ada.page.clock.install()
    ada.page.reload()
    ada.reach("recall")
    ada.settle()
    assert ada.pieces == room.placed == {"e1": "K", "e8": "k", "d1": "Q"}

    ada.relay.lose_answers()
    ada.place({"d8": "q"})
    ada.until(lambda: ada.page.clock.fast_forward(1000) or ada.has(".lost"), "end of the dead link")
    ada.settle()
    assert ada.pieces == room.placed == {"e1": "K", "e8": "k", "d1": "Q", "d8": "q"}

    ada.relay.lose_answers()
    room.send(Submit())
    ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ada.reach("marks")

    second_tab = ada.context.new_page()
    second_tab.goto(ada.url)
    ada.reach("refused")
    assert "another tab" in ada.text
    ada.press("again")
    ada.reach("marks")
    room.close()
    ada.until(lambda: "The room has closed" in ada.text)


def test_a_cut_link_does_not_prolong_the_study(room, handheld):
    phone = handheld(room.host.address.url, pump=room.pump)
    phone.page.clock.install()
    phone.choose("Ada")
    phone.reach("lobby")
    room.begin(on_devices=True, pieces=6, seconds=60)
    room.wait(COUNTDOWN_MS)
    phone.reach("study")
    phone.relay.cut()
    phone.page.clock.fast_forward(20_000)
    assert len(phone.pieces) == 6
    phone.page.clock.fast_forward(40_000)
    assert phone.pieces == {}


def test_a_live_game_of_questions_takes_over_from_playing_alone(room, handheld):
    phone = handheld(room.host.address.url, language="de", pump=room.pump)
    phone.choose("Ada")
    phone.press("alone", "next")
    phone.inspect("countdown")
    room.wait(COUNTDOWN_MS)
    phone.inspect("study")
    room.begin(source=Source.QUESTIONS, boards=3)
    for _ in range(3):
        room.to_recall()
        for _ in range(3):
            room.wait(500)
        phone.inspect("question")
        asks_where = phone.has(".emblem .piece")
        phone.tap(".square:not([data-piece])" if asks_where else ".tile, .tap .square[data-piece]")
        phone.reach("marks")
        room.send(Next())
    room.begin(source=Source.TEST)
    phone.reach("skill")
    phone.press("skill.club")
    phone.see("[data-press='skill.club'][aria-pressed=true]")
