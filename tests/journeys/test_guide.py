"""The guided boards that a newcomer gets first."""

import shutil
from pathlib import Path

import chess
import pytest

from game.config.values import Config
from game.logic.guide import CHEER_MS, LESSONS
from game.ui.engine import loop
from tests.support.child import follow_the_hand, hand_at


@pytest.fixture
def newcomer(start):
    return start(guided=True)


@pytest.fixture
def opens_on(run, monkeypatch):
    """The first screen of the real program, started with these options."""

    def first_screen(*options):
        seen = []

        def start_and_stop(app):
            seen.append(app.stage.scene.screen)
            app.context.club.open_for_play()

        monkeypatch.setattr(loop, "run", start_and_stop)
        monkeypatch.setattr("gc.disable", lambda: None)
        monkeypatch.setattr("signal.signal", lambda *_: None)
        assert run("--size", "800x480", *options)[0] == 0
        return seen[0]

    return first_screen


def guide(game):
    return game.app.stage.scene.guide


def to_recall(game):
    game.wait(guide(game).round.seconds * 1000)
    assert guide(game).next_move(None)


def test_the_first_look_is_timed_from_the_first_frame(newcomer):
    newcomer.wait(LESSONS[0].seconds * 1000 - 1)
    assert "Look!" in newcomer.texts
    newcomer.wait(1)
    assert "Look!" not in newcomer.texts


@pytest.mark.parametrize(
    ("options", "screen"),
    [
        ((), "guide"),
        (("--lang", "nb", "--mute"), "guide"),
        (("--player", "Åse"), "menu"),
        (("--pieces", 4), "menu"),
        (("--seconds", 4), "menu"),
        (("--seed", 0), "menu"),
        (("--fen", "8/8/8/8/8/8/8/K6k"), "menu"),
        (("--kiosk",), "attract"),
    ],
)
def test_a_new_folder_opens_on_the_guide_unless_an_option_chooses(opens_on, options, screen):
    assert opens_on(*options) == screen


@pytest.mark.parametrize("kept", ["history.sqlite3", "leaderboard.pickle"])
def test_a_folder_of_the_last_release_gets_no_guide(opens_on, tmp_path, kept):
    shutil.copy(Path(__file__).parents[1] / "samples/history-4" / kept, tmp_path)
    assert opens_on() == ("faces" if kept == "history.sqlite3" else "menu")


@pytest.mark.parametrize(
    ("options", "screen"),
    [
        (("--lang", "nb", "--mute"), "faces"),
        (("--player", "Newcomer"), "menu"),
        (("--pieces", 4), "menu"),
        (("--seed", 0), "menu"),
        (("--style", "play"), "menu"),
        (("--mode", "journey"), "journey"),
        (("--kiosk",), "attract"),
    ],
)
def test_several_players_open_on_their_faces_unless_an_option_chooses(opens_on, tmp_path, options, screen):
    shutil.copy(Path(__file__).parents[1] / "samples/history-5/history.sqlite3", tmp_path)
    assert opens_on(*options) == screen


def test_a_folder_that_was_opened_but_never_played_gets_no_guide(opens_on):
    assert [opens_on("--seed", 1), opens_on()] == ["menu", "menu"]


def test_a_guide_that_was_cut_off_comes_back_until_somebody_has_played(opens_on):
    assert [opens_on(), opens_on(), opens_on("--player", "Åse"), opens_on()] == ["guide"] * 2 + ["menu"] * 2


@pytest.mark.parametrize("skip", [lambda game: game.tap("skip"), lambda game: game.key("escape")])
def test_one_tap_or_escape_skips_it_for_good(newcomer, start, skip):
    newcomer.wait()
    skip(newcomer)
    assert newcomer.screen == "menu"
    assert start(guided=True).screen == "menu"


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_slow_child_who_only_follows_the_hand_wins_within_a_minute(start, reduced_motion):
    game = start(guided=True, reduced_motion=reduced_motion, size=(480, 800))
    began = game.now
    follow_the_hand(game, until=lambda: guide(game).won_at, pace_ms=2000)
    assert game.now - began < 60_000
    assert "You did it!" in game.texts
    assert start(guided=True).screen == "menu"


def test_it_counts_for_nothing(game):
    before = game.profile.up_to_date()
    game.use("settings", "help", "guide")
    follow_the_hand(game, until=lambda: guide(game).won_at)
    game.use("home")
    assert game.screen == "menu"
    assert game.profile.up_to_date() == before
    assert not list(game.club.history())
    assert not game.club.training.achievements(before.id)
    assert not (game.club.folder / "leaderboard.pickle").exists()


def test_a_wrong_piece_is_turned_down_and_a_right_one_stays(newcomer):
    follow_the_hand(newcomer, until=lambda: guide(newcomer).number == 2)
    to_recall(newcomer)
    assert hand_at(newcomer) is None
    newcomer.place({chess.G2: "k", chess.A1: "R"})
    assert not guide(newcomer).round.board
    assert hand_at(newcomer)
    newcomer.place({chess.B2: "R"})
    newcomer.click(chess.B2)
    newcomer.key("delete")
    newcomer.pad("y")
    newcomer.place({chess.B2: "K"})
    assert guide(newcomer).round.board == {chess.B2: "R"}


def test_a_full_board_waits_for_submit_where_a_round_has_it(newcomer):
    to_recall(newcomer)
    assert "main" not in newcomer.view.controls
    newcomer.place(LESSONS[0].pieces)
    newcomer.wait(30_000)
    submit = newcomer.view.controls["main"].area
    assert (guide(newcomer).number, guide(newcomer).solved_at) == (0, None)
    assert submit.collidepoint(hand_at(newcomer))
    newcomer.use("main")
    assert "Yes!" in newcomer.texts
    newcomer.use("skip", "main")
    newcomer.to_recall()
    assert newcomer.view.controls["main"].area == submit


def test_by_keyboard(newcomer):
    for lesson in LESSONS:
        newcomer.wait()
        newcomer.key("return")
        newcomer.type("".join(letter + chess.square_name(at) for at, letter in lesson.pieces.items()))
        newcomer.frame()
        newcomer.wait()
        newcomer.key("return")
        newcomer.wait(CHEER_MS)
    newcomer.wait()
    assert "You did it!" in newcomer.texts
    newcomer.key("return")
    assert newcomer.screen == "journey"


def test_by_stick_from_the_help_of_a_kiosk(start):
    game = start(kiosk=Config())
    game.pad("a")
    game.use("help", "guide")
    for lesson in LESSONS:
        game.pad("up")
        to_recall(game)
        for square, letter in lesson.pieces.items():
            hand = game.app.stage.scene.bench.hand
            for _ in range(
                (hand.offered.index(letter) - hand.offered.index(hand.letter)) % len(hand.offered)
            ):
                game.pad("right shoulder")
            for _ in range(chess.square_distance(hand.cursor, square) * 2):
                across = chess.square_file(square) - chess.square_file(hand.cursor)
                if hand.cursor != square:
                    upright = "up" if square > hand.cursor else "down"
                    game.pad("right" if across > 0 else "left" if across else upright)
            game.pad("a")
        game.frame()
        game.wait()
        game.pad("start")
        game.wait(CHEER_MS)
    assert "You did it!" in game.texts
    game.wait()
    game.pad("start")
    assert game.screen == "start"
