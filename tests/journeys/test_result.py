import chess
import pygame
import pytest

from game.logic.round.mistakes import KINDS
from game.ui.board.layout import round_layout
from game.ui.engine import clipboard
from game.ui.engine.layout import frame_for
from game.ui.panels.figure import Mood
from tests.support.tour import SIZES
from tests.support.tour.journey import board_results, one_off
from tests.support.tour.kiosk import CONFIG
from tests.support.tour.samples import jumbled


def played(game, *keys, misses=0):
    game.use(*keys)
    game.finish_round(misses)
    return game


def board_pixels(game):
    return pygame.image.tobytes(game.pixels().subsurface(round_layout(game.view.frame).board), "RGB")


@pytest.mark.parametrize("size", [(1280, 800), (480, 800), (1080, 1080)])
def test_no_tab_moves_a_button_and_three_stand_below(start, size):
    game = start(size=size, player="A")
    game.profile.change_settings(pieces=26)
    played(game, "style.play", "main", misses=2)
    places = {key: control.area for key, control in game.view.controls.items() if key != "replay"}
    assert [key for key, area in places.items() if area.top >= places["main"].top] == ["eye", "retry", "main"]
    for tab in ("tab.chunks", "tab.score"):
        game.use(tab)
        assert {key: game.view.controls[key].area for key in places} == places


def test_the_eye_goes_round_the_original_the_attempt_and_the_marks(game):
    played(game, "main", misses=2).wait(3000)
    seen = []
    for _ in range(4):
        seen.append(board_pixels(game))
        game.use("eye")
    assert len(set(seen)) == 3
    assert seen[0] == seen[3]


def count_of(game, word):
    return int(game.texts[game.texts.index(word) - 1])


def has_icon(game, name):
    return any(name in element.arguments for element in game.view.elements)


@pytest.mark.parametrize("size", [(1280, 800), (800, 480)])
def test_the_counts_add_up_to_the_pieces_and_the_kinds_to_the_wrong_ones(start, size):
    game = start(size=size, player="A")
    game.use("preset.hard", "main")
    game.to_recall()
    game.place(jumbled(game.original))
    game.use("main")
    assert [count_of(game, word) for word in ("Correct", "Wrong", "Extra")] == [3, 9, 2]
    kinds = {game.app.context.tr(f"mistake.{kind}") for kind in (*KINDS, "other")} & set(game.texts)
    assert sum(count_of(game, kind) for kind in kinds) == 9


def test_a_visitor_gets_the_same_counts(start):
    game = start(kiosk=CONFIG, drawing=False)
    game.tap(chess.E4)
    game.wait()
    game.use("medium")
    game.to_recall()
    game.place(jumbled(game.original))
    game.use("main")
    assert [count_of(game, word) for word in ("Correct", "Wrong", "Extra")] == [3, 3, 2]


def test_a_position_without_a_pattern_has_no_tabs_and_its_fen_is_beside_the_original(game, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "put", copied.append)
    played(game, "preset.easy", "main")
    assert [key for key in game.view.controls if key.startswith("tab.")] == []
    game.use("eye", "copy")
    assert copied == [game.session.result.played.record.challenge.fen]


@pytest.mark.parametrize(("misses", "trophy"), [(3, True), (4, False)])
def test_a_round_has_a_trophy_only_with_a_star(start, misses, trophy):
    game = played(start(player="A"), "main", misses=misses)
    assert ("leaderboard" in game.view.controls, has_icon(game, "trophy")) == (True, trophy)


def test_a_poor_round_asks_no_name_and_the_next_good_one_does(start):
    game = played(start(player=""), "main", misses=4)
    assert game.session.can_sign
    game.use("main")
    assert game.screen == "study"
    played(game, misses=3).use("main")
    assert game.screen == "name"


@pytest.mark.parametrize(
    ("misses", "sounds"),
    [
        (0, "note1 note2 note3 note4 note5 note6 star1 star2 star3 perfect"),
        (3, "note1 note2 note3 mark star1"),
        (5, "note1 mark poor"),
    ],
)
def test_marks_and_then_stars_arrive_on_rising_notes(game, monkeypatch, misses, sounds):
    heard = []
    played(game, "main", misses=misses)
    monkeypatch.setattr(game.app.context.audio, "play", heard.append)
    game.drawing = False
    for _ in range(60):
        game.wait(40)
    assert heard == sounds.split()


def test_with_reduced_motion_the_result_is_whole_at_once(game):
    game.profile.change_settings(reduced_motion=True)
    first = pygame.image.tobytes(played(game, "main", misses=1).pixels(), "RGB")
    game.wait(3000)
    assert pygame.image.tobytes(game.pixels(), "RGB") == first


def test_an_unrated_run_keeps_its_details_until_they_are_asked_for(game):
    played(game, "part.train", "daily", misses=1)
    assert set(game.view.controls) == {"details", "eye", "main", "close"}
    game.use("details")
    assert "Forgotten" in game.texts


def test_a_journeys_board_has_one_button_a_mood_and_at_first_no_percentage(start):
    game, seen = start(player="A", drawing=False), {}
    for stop in board_results(game):
        game.wait(3000)
        assert set(game.view.controls) == {"main", "close"}
        (mood,) = (mood for mood in Mood if has_icon(game, mood))
        seen[stop] = (mood, game.texts[-1], [text for text in game.texts if "%" in text or "tough" in text])
    assert seen == {
        "board-near": (Mood.PUZZLED, "Try again", []),
        "board-glad": (Mood.GLAD, "Next", []),
        "board-puzzled": (Mood.PUZZLED, "Next", []),
        "board-magpie": (Mood.GLAD, "Finish", ["100 %"]),
    }


def test_a_near_miss_is_called_close_on_both_tries(start):
    game = start(player="A", drawing=False)
    game.use("part.journey", "main", "main")
    for onward in ("Try again", "Next"):
        game.to_recall()
        game.place(one_off(game))
        game.use("main")
        assert game.texts[1:] == ["So close!", onward]
        game.use("main")


@pytest.mark.parametrize("size", [*SIZES, (600, 600), (1000, 1080), (1280, 1024)])
def test_the_board_takes_two_thirds_of_the_shorter_side(size):
    assert round_layout(frame_for(size)).board[2] >= 0.66 * min(size)
