import json

import chess
import pygame
import pytest

from game.logic.round.challenge import PRESETS
from game.ui.board.layout import round_layout


def board_pixels(game):
    return pygame.image.tobytes(game.pixels().subsurface(round_layout(game.view.frame).board), "RGB")


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.name)
@pytest.mark.parametrize("device", ["click", "tap"])
def test_each_preset_by_pointer(game, preset, device):
    press = getattr(game, device)
    game.wait()
    press(f"preset.{preset.name}")
    press("main")
    game.to_recall()
    for square, letter in game.original.items():
        press(f"tile.{letter}")
        press(square)
    game.wait()
    press("main")
    assert (game.screen, game.session.result.played.record.score.accuracy) == ("result", 100)
    (entry,) = game.club.leaderboards.read().entries(preset.name)
    assert (entry.name, entry.correct, entry.study_ms) == ("Åse", preset.pieces, preset.seconds * 1000)


def test_a_round_by_keyboard_with_a_name_that_shows_as_typed(start):
    game, name = start(), '<b>Åse & "co" 12'
    game.wait()
    game.key("return")
    game.to_recall()
    for square, letter in game.original.items():
        game.type(letter + chess.square_name(square))
    for _ in range(2):
        game.wait()
        game.key("return")
    assert game.screen == "name"
    game.type(f"{name}z")
    game.key("backspace")
    game.wait()
    game.key("return")
    assert game.screen == "study"
    game.key("escape")
    game.use("part.scores")
    assert name in game.texts


def test_the_name_is_asked_once_and_waiting_rounds_are_entered_later(start):
    game = start()
    game.use("main")
    game.finish_round()
    game.use("main", "skip")
    game.finish_round()
    game.use("close")
    assert game.screen == "menu"
    game.use("main")
    game.finish_round()
    game.use("sign", *map(game.letter_key, "bo"), "main")
    assert [entry.name for entry in game.club.leaderboards.read().entries("medium")] == ["Bo"] * 3


def test_settings_rating_and_history_survive_rounds_and_a_restart(game, start, run):
    game.use("pieces.more", "seconds.less", "settings", "black_side", "colours.green", "main", "main")
    game.finish_round(misses=2)
    game.use("main")
    assert (game.session.round.challenge.pieces, game.session.round.challenge.seconds) == (7, 9)
    again = start()
    assert again.profile.player == game.profile.player
    assert again.profile.settings.black_side
    (row,) = json.loads(run("history", "--format", "json")[1])
    assert row["rating_after"] == round(again.profile.player.rating.value) != 1000
    assert run("leaderboard", "--format", "json")[1] == "[]\n"


@pytest.mark.parametrize(("misses", "pieces"), [(0, 7), (4, 4), (6, 2)])
def test_two_boards_running_bring_an_offer_and_taking_it_starts_the_count_anew(game, misses, pieces):
    for key in ("main", "retry", "main"):
        assert "step" not in game.view.controls
        game.use(key)
        game.finish_round(misses)
    game.use("step")
    assert game.session.round.challenge.pieces == pieces
    game.finish_round()
    assert "step" not in game.view.controls


def test_the_rating_card_promises_what_is_awarded(game):
    game.use("preset.easy")
    assert "+92" in game.texts
    game.use("main")
    game.finish_round()
    assert "+92" in game.texts


@pytest.mark.parametrize("black_side", [False, True])
@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)])
def test_the_board_neither_shifts_nor_flips(start, size, black_side):
    game = start(size=size, player="A")
    game.profile.change_settings(black_side=black_side)
    game.use("main")
    game.wait(1500)
    studied = board_pixels(game)
    game.wait(5000)
    assert board_pixels(game) == studied
    game.to_recall()
    game.place(game.original)
    game.wait()
    assert board_pixels(game) == studied
    game.use("main", "eye")
    game.wait(2000)
    assert board_pixels(game) == studied
    assert (game.where(chess.A1)[1] < game.where(chess.A8)[1]) == black_side


def test_the_first_recall_frame_gives_nothing_away(start):
    frames = []
    for seed in (1, 2):
        game = start(seed=seed)
        game.use("main")
        game.to_recall()
        frames.append((game.original, pygame.image.tobytes(game.pixels(), "RGB")))
    assert frames[0][0] != frames[1][0]
    assert frames[0][1] == frames[1][1]


def test_a_double_tap_does_not_run_through_the_phases(game):
    game.use("main")
    game.click("main")
    game.wait(1500)
    game.key("return")
    assert game.screen == "study"
    game.use("main")
    game.click("main")
    game.key("return")
    assert game.screen == "recall"


def test_leaving_asks_first_while_the_clocks_run_and_costs_rating(game, run):
    game.use("main")
    game.wait(1500)
    game.use("close")
    game.to_recall()
    assert "confirm" in game.view.controls
    game.use("confirm")
    assert (game.screen, game.profile.player.rating.value) == ("menu", 850)
    assert run("history", "--format", "json")[1] == "[]\n"
    assert json.loads(run("history", "--abandoned", "--format", "json")[1])[0]["accuracy"] == 0


def test_a_given_position_is_unrated(start):
    game = start(player="Åse", fen="8/8/8/3Q4/8/8/8/7n w - - 0 1")
    game.use("main")
    game.finish_round()
    assert (game.session.result.standing, game.profile.player.rating.value) == (None, 1000)
    assert game.session.result.played.record.attempt == "8/8/8/3Q4/8/8/8/7n"


def test_a_resize_in_mid_round_loses_nothing(recall):
    recall.place({chess.E1: "K"})
    recall.resize((800, 1280))
    recall.click(chess.A8)
    assert not recall.view.frame.wide
    assert recall.attempt == {chess.E1: "K", chess.A8: "K"}


def test_arcade_keys_are_harmless_at_a_desk(recall):
    recall.place({chess.E1: "K", chess.E8: "k"})
    recall.wait()
    for key in ("1", "left ctrl", "left shift", "left alt"):
        recall.key(key)
    recall.key("z", pygame.KMOD_LCTRL)
    recall.type("Qd")
    recall.key("escape")
    assert (recall.screen, recall.attempt, recall.view.modal) == ("recall", {chess.E1: "K"}, False)


def test_arrows_move_the_caret_in_a_typed_name(start):
    game = start()
    game.use("main")
    game.finish_round()
    game.key("tab")
    game.wait()
    game.key("return")
    game.type("A nB")
    game.key("left")
    game.type(" ")
    assert "A n B" in game.texts


def test_widgets_leave_nothing_behind(game):
    pygame.event.clear()
    game.use("settings", "main", "part.scores", "part.play")
    group = game.app.context.widgets.manager.get_sprite_group()
    assert (group.lostsprites, pygame.event.get(pygame.USEREVENT)) == ([], [])
    assert len(group.sprites()) <= len(game.view.controls) + 1


def test_a_still_screen_paints_nothing(game):
    game.wait()
    game.app.step([], game.now + 5000)
    assert game.app.draw() == []


def test_damage_is_told_on_the_menu(tmp_path, start):
    (tmp_path / "leaderboard.pickle").write_bytes(b"junk")
    assert "leaderboard.pickle.damaged-1" in " ".join(start().texts)


def test_a_disk_that_takes_nothing_shows_not_saved(tmp_path, start):
    (tmp_path / "lock").mkdir()
    game = start(player="A")
    game.use("main")
    game.finish_round()
    assert any(text.startswith("Not saved") for text in game.texts)


def test_without_an_audio_device_the_game_plays_silently(game, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    game.app.start_devices()
    assert not pygame.mixer.get_init()
    game.use("main")
    game.finish_round()
    assert game.screen == "result"
