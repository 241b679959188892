import os
import signal
import socket
import subprocess
import sys
import tempfile
from datetime import date

import chess
import pygame
import pytest

from game.club.kiosk import visitors
from game.config.bindings import Action
from game.config.error_log import LOG_BYTES, OLD_LOGS
from game.config.file import parse_config
from game.config.values import Config
from game.logic.players.rating import Rating
from game.ui.engine import paint
from tests.support.monkey import monkey
from tests.support.tour.samples import fill_leaderboards
from tests.support.visitors import ARCADE, GAMEPAD, Finger, Stick

KIOSK = Config(languages=("en", "nb"), pin="2468")
VISIT = ["attract", "start", "study", "recall", "result", "name", "leaderboard", "attract"]
HANDS = {
    "finger": Finger,
    "gamepad": lambda game: Stick(game, GAMEPAD),
    "arcade": lambda game: Stick(game, ARCADE),
}


@pytest.fixture
def kiosk(start):
    game = start(kiosk=KIOSK)
    game.tap(chess.E4)
    game.wait()
    return game


def names(game, board):
    return [entry.name for entry in game.club.leaderboards.read().entries(board)]


def unlock(game):
    game.key("f2")
    game.type("2468")
    game.use("main")


@pytest.mark.parametrize("size", [(1280, 800), (480, 800)])
@pytest.mark.parametrize("hands", HANDS)
def test_a_full_visit(start, hands, size):
    game = start(kiosk=KIOSK, size=size)
    assert HANDS[hands](game).visit("medium", "Max") == VISIT
    (entry,) = game.club.leaderboards.read().entries("medium")
    assert (entry.name, entry.correct) == ("♞ MAX", 6)


def test_each_visitor_starts_fresh(kiosk):
    kiosk.use("language", "nb", "medium")
    kiosk.finish_round()
    kiosk.wait(80_000)
    player = kiosk.profile.player
    assert (kiosk.screen, player.name, player.rating, player.settings.language) == (
        "attract",
        "",
        Rating(),
        "en",
    )
    assert Finger(kiosk).visit("medium", "Bo") == VISIT
    assert names(kiosk, "medium") == ["♞ BO"]
    assert kiosk.club.players.everyone() == []


def test_the_idle_question_comes_after_study_and_its_answer_does_nothing_else(start):
    game = start(kiosk=KIOSK._replace(idle_seconds=10))
    game.tap(chess.E4)
    game.use("medium")
    game.to_recall()
    game.tap("tile.K")
    game.wait(9900)
    assert "Still there?" not in game.texts
    game.wait(200)
    assert "The game starts over in 20 seconds." in game.texts
    game.wait(19_000)
    game.tap(chess.E1)
    assert (game.screen, game.attempt, game.view.modal) == ("recall", {}, False)


def test_the_arrow_stays_hidden_until_the_mouse_really_moves(kiosk):
    for position, shown in (((640, 400), False), ((643, 400), True)):
        kiosk.frame(kiosk.mouse(pygame.MOUSEMOTION, position))
        assert pygame.mouse.get_visible() == shown


def test_a_stuck_key_does_not_keep_the_kiosk_awake(kiosk):
    kiosk.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_LEFT))
    for _ in range(81):
        kiosk.wait(1000)
    assert kiosk.screen == "attract"


def test_a_visitor_has_no_way_out(kiosk):
    for key in ("escape", "f11", "escape", "return"):
        kiosk.frame(pygame.Event(pygame.QUIT))
        kiosk.key(key)
        assert not {"settings", "quit"} & kiosk.view.controls.keys()
    assert kiosk.app.running
    assert kiosk.view.frame.size == (1280, 800)


def test_nothing_stands_still_in_the_attract_loop(start):
    game = start(kiosk=KIOSK, size=(800, 480))
    game.wait()
    first, backdrop = game.pixels(), game.pixels()
    paint.backdrop(backdrop, (0, 0, 800, 480))
    still = pygame.mask.from_threshold(first, 0, (12, 12, 12), backdrop)
    still.invert()
    for _ in range(20):
        game.wait(3000)
        still = still.overlap_mask(pygame.mask.from_threshold(first, 0, (2, 2, 2), game.pixels()), (0, 0))
    assert still.count() == 0


def test_the_panel_opens_by_a_long_press_and_wrong_pins_are_slowed(start):
    game = start(kiosk=KIOSK)
    game.frame(game.finger(pygame.FINGERDOWN, (10, 10)))
    game.wait(3000)
    game.frame(game.finger(pygame.FINGERUP, (10, 10)))
    for pin in ("1", "2", "3", "2468"):
        game.use(*pin, "main")
    assert game.screen == "pin"
    game.wait(5000)
    game.use("main", "tab.machine", "quit", "confirm")
    assert not game.app.running


def test_without_a_pin_there_is_no_panel(start):
    game = start(kiosk=Config())
    game.key("f2")
    game.key("f2")
    assert game.screen == "start"


def test_the_operator_removes_a_name_resets_a_board_and_sets_the_volume(tmp_path, start):
    fill_leaderboards(tmp_path)
    game = start(kiosk=KIOSK)
    unlock(game)
    unwanted = names(game, "medium")[0]
    game.use("tab.machine", "volume.less", "tab.names", "scores")
    for key in ["tab"] * 7:
        game.key(key)
    assert game.app.stage.focus == "list"
    game.wait()
    game.key("space")
    game.use("confirm", "board.hard", "reset", "confirm")
    assert unwanted not in names(game, "medium") + names(game, "climb")
    assert names(game, "medium")
    assert names(game, "hard") == []
    assert (tmp_path / "leaderboard.pickle.before-reset-1").exists()
    assert start(kiosk=KIOSK).profile.settings.volume == 6


def test_initials_only(start):
    game = start(kiosk=KIOSK._replace(initials_only=True))
    Finger(game).visit("easy", "abcd")
    assert names(game, "easy") == ["♞ ABC"]


def test_old_rounds_go_but_their_count_stays(start, monkeypatch):
    monkeypatch.setattr(visitors, "KEPT_ROUNDS", 2)
    game = start(kiosk=KIOSK)
    for _ in range(4):
        Finger(game).visit("easy", "Al")
    assert len(list(game.club.history())) == 2
    assert visitors.rounds_since(game.club, date.min) == 4


def test_a_climb_from_three_pieces_to_the_leaderboard(kiosk):
    kiosk.use("climb")
    sizes = []
    for misses in (0, 1, 0, 1, 1):
        sizes.append(kiosk.session.round.challenge.pieces)
        kiosk.finish_round(misses)
        kiosk.use("main")
    assert (sizes, kiosk.screen) == ([3, 4, 4, 5, 5], "summary")
    kiosk.use("main", "key.0", "main")
    assert kiosk.screen == "leaderboard"
    kiosk.use("main")
    assert (kiosk.screen, kiosk.session.mode.lives) == ("study", (3, 3))
    (entry,) = kiosk.club.leaderboards.read().entries("climb")
    assert (entry.pieces, entry.correct) == (4, 18)


def test_arcade_buttons_act_when_pressed_and_spare_ones_do_nothing(start):
    game = start(kiosk=KIOSK)
    for key in ("a", "1"):
        game.key(key)
        game.wait()
    game.to_recall()
    game.key("c")
    game.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_LCTRL))
    game.key("right")
    game.frame(pygame.Event(pygame.KEYUP, key=pygame.K_LCTRL))
    assert game.attempt == {chess.E4: "K"}
    game.key("r")
    game.wait()
    game.key("1")
    assert game.screen == "result"


def test_a_climb_that_is_stopped_keeps_its_score(kiosk):
    kiosk.use("climb")
    kiosk.finish_round()
    kiosk.use("close", "confirm")
    assert (kiosk.screen, kiosk.session.placing.entry.pieces) == ("summary", 3)


@pytest.mark.parametrize(("rotation", "corner"), [(90, (799, 0)), (180, (799, 479)), (270, (0, 479))])
def test_rotation_turns_picture_and_touch_together(start, rotation, corner):
    game = start(kiosk=KIOSK._replace(rotation=rotation), size=(800, 480))
    game.wait()
    turned = pygame.transform.rotate(game.pixels(), -rotation)
    assert pygame.image.tobytes(turned, "RGB") == pygame.image.tobytes(pygame.display.get_surface(), "RGB")
    assert game.app.display.from_mouse(corner) == (0, 0)
    assert game.app.display.from_finger((corner[0] + 0.5) / 800, (corner[1] + 0.5) / 480) == (0, 0)


def test_controls_keep_to_the_lower_part_of_a_tall_screen(start):
    game = start(kiosk=KIOSK._replace(controls_height=60), size=(1080, 1920))
    game.tap(chess.E4)
    tops = [control.area.top for control in game.view.controls.values()]
    game.use("easy")
    game.to_recall()
    assert min(*tops, *(control.area.top for control in game.view.controls.values())) >= 768


def test_bindings_come_from_the_config(start):
    config = parse_config(b'[bindings]\nmain = "key:g"\nselect = ["joy:11"]')
    assert config.bindings[Action.MAIN] == ("key:g",)
    game = start(kiosk=config)
    for _ in range(2):
        game.wait()
        game.frame(
            *(
                pygame.Event(kind, instance_id=3, button=11)
                for kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)
            )
        )
    game.to_recall()
    game.place(game.original)
    for key, screen in (("return", "recall"), ("g", "result")):
        game.wait()
        game.key(key)
        assert game.screen == screen


def test_a_held_stick_repeats_until_it_is_unplugged(game):
    game.pad("up")
    while game.app.stage.focus != "pieces":
        game.key("tab")
    game.frame(pygame.Event(pygame.JOYAXISMOTION, instance_id=5, axis=0, value=1.0))
    for pause in (200, 200, 100, 100):
        game.wait(pause)
    game.frame(
        pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=5),
        pygame.Event(pygame.JOYDEVICEADDED, device_index=7),
    )
    game.frame(pygame.Event(pygame.AUDIODEVICEREMOVED, which=0, iscapture=0))
    game.wait(1000)
    game.use("seconds.more")
    assert game.profile.settings[:2] == (10, 11)


def test_an_error_in_a_screen_is_logged_within_bounds_and_returns_to_attract(kiosk, tmp_path):
    def broken():
        raise RuntimeError("planted " + "x" * 15_000)

    for _ in range(60):
        kiosk.app.stage.scene.update = broken
        kiosk.app.frame([], kiosk.now)
        kiosk.app.frame([], kiosk.now)
    assert kiosk.screen == "attract"
    logs = list(tmp_path.glob("errors.log*"))
    assert len(logs) == OLD_LOGS + 1
    assert all("planted" in log.read_text() and log.stat().st_size <= LOG_BYTES for log in logs)


@pytest.mark.skipif(sys.platform != "linux", reason="systemd runs on Linux")
def test_the_watchdog_is_fed_and_sigterm_stops_the_kiosk(tmp_path):
    with tempfile.TemporaryDirectory() as short, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"{short}/notify")
        systemd.settimeout(60)
        command = [sys.executable, "main.py", "--kiosk", "--data-dir", tmp_path]
        with subprocess.Popen(command, env={**os.environ, "NOTIFY_SOCKET": f"{short}/notify"}) as process:
            try:
                beats = [systemd.recv(100), systemd.recv(100)]
            finally:
                process.send_signal(signal.SIGTERM)
    assert beats == [b"READY=1\nWATCHDOG=1"] * 2
    assert process.returncode == 0


@pytest.mark.parametrize("seed", range(2))
def test_random_input_neither_crashes_traps_nor_leaves_the_kiosk(start, seed):
    game = start(kiosk=KIOSK._replace(pin="975318642086", languages=("en", "nb")), size=(800, 480))
    seen = monkey(game, 5000, seed)
    assert seen.total() == 5000
    assert {"start", "study", "recall", "result", "leaderboard", "pin"} <= seen.keys()
    for _ in range(4):
        game.wait(81_000)
    assert game.screen == "attract"
