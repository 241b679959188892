import chess
import pygame
import pytest

from game.logic.lines.drill import LineStep
from game.ui import entrances
from tests.support.lines import DAY_MS, REPERTOIRE, await_import, drill_of, import_lines, wanted


def by_taps(game, move):
    game.tap(move.from_square)
    game.tap(move.to_square)
    if move.promotion:
        game.tap(f"promote.{move.uci()[-1]}")


def by_drag(game, move):
    game.frame(game.finger(pygame.FINGERDOWN, game.where(move.from_square)))
    for kind in (pygame.FINGERMOTION, pygame.FINGERUP):
        game.frame(game.finger(kind, game.where(move.to_square)))
    if move.promotion:
        game.tap(f"promote.{move.uci()[-1]}")


def by_keys(game, move):
    game.type(drill_of(game).board.san(move))
    game.key("return")


def by_stick(game, move):
    hand = game.app.stage.scene.hand
    for square in (move.from_square, move.to_square):
        (column, row), (to_column, to_row) = map(hand.geometry.cell, (hand.cursor, square))
        for name, steps in (
            ("right", to_column - column),
            ("left", column - to_column),
            ("down", to_row - row),
            ("up", row - to_row),
        ):
            for _ in range(steps):
                game.pad(name)
        game.pad("a")
    if move.promotion:
        for name in (*["right"] * "qrbn".index(move.uci()[-1]), "a"):
            game.pad(name)


MAIN = {
    by_taps: lambda game: game.tap("main"),
    by_drag: lambda game: game.tap("main"),
    by_keys: lambda game: game.key("return"),
    by_stick: lambda game: game.pad("start"),
}


@pytest.fixture
def decks(game, tmp_path):
    import_lines(tmp_path)
    game.drawing = False
    game.use("part.train", "deck")
    return game


@pytest.fixture
def playing(decks):
    decks.use("main", "skip")
    return decks


@pytest.mark.parametrize("move_by", MAIN)
def test_a_repertoire_is_learnt_and_reviewed_the_next_day(decks, move_by):
    game = decks
    for button in ("Learn 18 moves", "Review 18 moves"):
        assert button in game.texts
        while True:
            game.wait()
            MAIN[move_by](game)
            if game.screen == "decks":
                break
            if drill_of(game).step is LineStep.PLAY:
                while move := wanted(game):
                    move_by(game, move)
                assert all(drill_of(game).tries.values())
        assert {"18 of 18", "Choose a line"} <= set(game.texts)
        game.epoch_ms += DAY_MS
        game.use("close", "deck")


def test_a_wrong_move_shows_the_right_one_and_is_asked_again(playing):
    drill = drill_of(playing)
    assert not any("Quick development" in text for text in playing.texts)
    playing.type("d4")
    assert (drill.ply, "Play this move:" in playing.texts) == (0, True)
    asked = []
    while move := wanted(playing):
        asked.append((move.uci(), drill.shown))
        by_taps(playing, move)
    assert asked == [("e2e4", True), ("g1f3", False), ("f1c4", False), ("e1g1", False), ("e2e4", False)]
    assert "3 of 4 right." in playing.texts


def test_another_move_of_the_repertoire_is_not_wrong(decks):
    decks.use("preview")
    decks.pick("d6")
    decks.use("main", "skip")
    decks.type("e4Nf3Bc4")
    drill = drill_of(decks)
    assert (drill.ply, drill.shown) == (4, False)
    decks.type("d4Nxd4")
    assert list(drill.tries.values()) == [True] * 4


def test_a_slip_of_the_hand_is_no_mistake(playing):
    by_drag(playing, chess.Move.from_uci("e2e5"))
    by_taps(playing, chess.Move.from_uci("e7e5"))
    playing.type("Qd4")
    assert "No such move: Qd4" in playing.texts
    playing.key("return")
    playing.type("e4")
    assert drill_of(playing).tries == {0: True}


def test_leaving_in_mid_line_keeps_what_was_played(playing):
    playing.type("e4Nf3")
    playing.key("escape")
    assert "2 of 18" in playing.texts


@pytest.mark.parametrize(("choice", "held"), [("lines", (0, 6)), ("positions", (3, 0))])
def test_a_file_with_variations_asks_what_it_is_for(game, choice, held):
    game.drop(REPERTOIRE)
    await_import(game)
    game.use(choice)
    await_import(game)
    assert [(deck.size(), deck.lines) for deck in game.club.positions.decks()] == [held]
    assert ("3 variations were left out" in game.texts) == (choice == "positions")


def test_a_game_without_variations_can_be_taken_as_a_line(game, tmp_path):
    (path := tmp_path / "short.pgn").write_text("1. e4 e5 2. Nf3 Nc6", encoding="utf-8")
    game.drop(path)
    await_import(game)
    game.use("lines")
    await_import(game)
    game.use("main")
    assert "Learn 2 moves" in game.texts


def test_the_way_to_lines_passes_over_a_deck_of_positions(game, tmp_path, run):
    import_lines(tmp_path)
    run("import", REPERTOIRE, "--name", "A")
    game.app.stage.scene.go(entrances.LINES)
    game.wait()
    assert "Learn 18 moves" in game.texts


def test_a_deck_that_changed_behind_the_screen_is_shown_anew(decks, tmp_path):
    decks.club.positions.remove(decks.club.positions.decks()[0])
    decks.club.worker.wait()
    import_lines(tmp_path, '[Orientation "black"]\n1. e4', "repertoire")
    decks.use("main")
    assert "Choose a line" in decks.texts


def test_a_move_is_typed_in_the_languages_letters(playing):
    playing.profile.change_settings(language="de")
    playing.type("e4Sf3Lc4")
    assert list(drill_of(playing).tries.values()) == [True] * 3


def test_a_tap_on_the_sheet_goes_back_to_that_move(decks):
    decks.use("main", "main", "main", "main")
    decks.wait()
    point = next(pygame.Rect(label.area).center for label in decks.view.labels if label.text == "e4")
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        decks.frame(decks.finger(kind, point))
    assert drill_of(decks).ply == 1
