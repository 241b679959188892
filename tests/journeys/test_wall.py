"""`--mode scores`."""

import pygame
import pytest

from game.config.values import Config
from game.logic.kiosk.wall import PAGE_MS
from game.logic.message import Message
from tests.support.tour.wall import hang, score

DAY_MS = 86_400_000


@pytest.fixture(params=[None, Config()], ids=["home", "kiosk"])
def wall(start, request):
    return hang(start(kiosk=request.param))


def heading(game):
    return tuple(game.texts[:2])


def cheers(game):
    return [text for text in game.texts if "lead!" in text]


def touch(game, at=(640, 400)):
    game.frame(game.finger(pygame.FINGERDOWN, at), game.finger(pygame.FINGERUP, at))


def test_it_invites_and_then_goes_through_the_boards_that_have_entries(wall):
    assert "Your name could be here" in wall.texts
    score(wall, "Ada", 5, "easy")
    score(wall, "Bo", 7)
    seen = set()
    for _ in range(8):
        wall.wait(PAGE_MS)
        seen.add(heading(wall))
    periods = ("Today", "All time", *["This week"] * wall.policy.is_public)
    assert seen == {(board, period) for board in ("Easy", "Hard") for period in periods}


def test_each_new_leader_brings_their_board_on_show_in_turn(wall):
    score(wall, "Ada", 5, "easy")
    score(wall, "Bo", 7)
    assert (heading(wall), cheers(wall)) == (("Easy", "All time"), ["Ada is in the lead!"])
    wall.wait(PAGE_MS)
    assert (heading(wall), cheers(wall)) == (("Hard", "All time"), ["Bo is in the lead!"])
    score(wall, "Cy", 6)
    assert "Cy" in wall.texts
    wall.wait(PAGE_MS)
    assert not cheers(wall)


def test_a_removed_leader_leaves_at_once_and_nobody_is_cheered(wall):
    score(wall, "Ada", 5)
    score(wall, "Bo", 7)
    wall.club.leaderboards.remove(lambda entry: entry.name == "Bo")
    wall.club.worker.wait()
    wall.wait(500)
    wall.frame()
    assert "Ada" in wall.texts
    assert "Bo" not in " ".join(wall.texts).split()
    assert not cheers(wall)


def test_today_empties_at_midnight_and_its_first_score_leads(wall):
    score(wall, "Ada", 9)
    wall.epoch_ms += DAY_MS
    wall.wait(PAGE_MS)
    wall.frame()
    assert "today" not in [page.period for page in wall.app.stage.scene.wall.pages]
    assert not cheers(wall)
    score(wall, "Bo", 3)
    assert (heading(wall), cheers(wall)) == (("Hard", "Today"), ["Bo is in the lead!"])


def test_a_still_wall_neither_reads_nor_paints_and_never_times_out(wall, monkeypatch):
    score(wall, "Ada", 9)
    for _ in range(30):
        wall.wait(DAY_MS)
    wall.wait(500)
    reads = []
    monkeypatch.setattr(wall.club.leaderboards, "read", reads.append)
    assert not any(wall.app.frame([], wall.now + 500 * step) for step in range(1, 20))
    assert (wall.screen, wall.view.modal, reads) == ("wall", False, [])


def test_at_home_a_touch_turns_the_page_and_offers_the_way_out(start):
    game = hang(start())
    score(game, "Ada", 9)
    touch(game)
    assert heading(game) == ("Hard", "Today")
    game.tap("close")
    assert game.view.modal
    game.wait(20_000)
    assert not game.view.controls
    game.key("escape")
    game.use("confirm")
    assert not game.app.running


def test_a_kiosk_keeps_its_title_its_boards_and_its_name_filter(start):
    game = hang(start(kiosk=Config(title="The Lab", modes=("hard",), blocked_words=("rude",))))
    for entry in (("Ada", 5), ("Rude", 9), ("Bo", 9, "easy")):
        score(game, *entry)
    pages = game.app.stage.scene.wall.pages
    assert {entry.name for page in pages for entry in page.entries} == {"Ada"}
    assert "The Lab" in game.texts


def test_no_input_leads_out_of_a_kiosk(start):
    game = hang(start(kiosk=Config()))
    for at in ((5, 5), (640, 400), (1215, 745), (1275, 5)):
        game.wait()
        touch(game, at)
    for key in ("escape", "return", "space", "1", "tab", "f11"):
        game.wait()
        game.key(key)
    game.pad("start")
    game.frame(pygame.Event(pygame.QUIT))
    assert (game.screen, game.app.running, game.view.controls) == ("wall", True, {})


def test_the_operators_pin_leads_back_to_the_wall_and_never_to_a_game(start):
    game = hang(start(kiosk=Config(pin="2468")))
    game.frame(game.finger(pygame.FINGERDOWN, (20, 20)))
    game.wait(6000)
    game.frame(game.finger(pygame.FINGERUP, (20, 20)))
    assert game.screen == "pin"
    game.wait(game.policy.config.idle_seconds * 1000 + 1000)
    game.use("confirm")
    assert game.screen == "wall"


def test_it_sleeps_outside_the_opening_hours(start):
    game = hang(start(kiosk=Config()))
    game.policy.config = Config(hours=((),) * 7)
    game.wait(600_000)
    assert game.screen == "sleep"
    game.policy.config = Config()
    game.wait()
    assert game.screen == "wall"


def test_without_a_pin_it_shows_nothing_of_a_mistake_in_the_config(start):
    game = hang(start(kiosk=Config()))
    game.policy.config_fault = Message("wall.invite")
    game.key("right")
    assert not any("config" in text for text in game.texts)
    game.key("f2")
    assert game.app.stage.scene.dialog is None
