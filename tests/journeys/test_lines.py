import re

import chess
import pygame
import pytest

from game.logic.lines.drill import LineStep
from game.ui import entrances
from tests.support.lines import (
    ANNOTATED,
    DAY_MS,
    REPERTOIRE,
    await_import,
    await_report,
    drill_of,
    import_lines,
    wanted,
)
from tests.support.tour.coach import enter_pin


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
    for button in ("Learn 17 moves", "Review 17 moves"):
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
        assert {"17 of 17", "Choose a line"} <= set(game.texts)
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


def test_another_move_of_the_repertoire_is_right(decks):
    decks.use("preview")
    decks.pick("d6")
    decks.use("main", "skip")
    decks.type("e4Nf3Bc4")
    drill = drill_of(decks)
    assert (drill.ply, drill.shown, drill.tries[4]) == (4, True, True)
    decks.type("d4Nxd4")
    assert (wanted(decks), list(drill.tries.values())) == (None, [True] * 4)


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
    assert "2 of 17" in playing.texts


@pytest.mark.parametrize(("choice", "held"), [("lines", (0, 6)), ("positions", (3, 0))])
def test_a_file_with_variations_asks_what_it_is_for(game, choice, held):
    game.drop(REPERTOIRE)
    await_import(game)
    game.use(choice)
    await_report(game)
    assert [(deck.size(), deck.lines) for deck in game.club.positions.decks()] == [held]
    assert ("3 variations were left out" in game.texts) == (choice == "positions")


def test_a_game_without_variations_can_be_taken_as_a_line(game, tmp_path):
    (path := tmp_path / "short.pgn").write_text("1. e4 e5 2. Nf3 Nc6", encoding="utf-8")
    game.drop(path)
    await_import(game)
    game.use("lines")
    await_report(game)
    game.use("main")
    assert "Learn 2 moves" in game.texts


def test_the_way_to_lines_passes_over_a_deck_of_positions(game, tmp_path, run):
    import_lines(tmp_path)
    run("import", REPERTOIRE, "--name", "A")
    game.app.stage.scene.go(entrances.LINES)
    game.wait()
    assert "Learn 17 moves" in game.texts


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


def open_deck(game, text):
    import_lines(game.club.folder, text, "Mine")
    game.app.stage.scene.go(entrances.LINES)
    game.wait()


@pytest.mark.parametrize("move_by", MAIN)
def test_a_warned_move_is_a_miss_that_shows_its_refutation(game, move_by):
    open_deck(game, ANNOTATED)
    game.use("main", "skip")
    game.type("e4Nf3")
    wanted(game)
    move_by(game, chess.Move.from_uci("f3e5"))
    for ply in (5, 6):
        assert {"A warning", "The pawn is guarded."} <= set(game.texts)
        assert game.app.stage.scene.seen.ply == ply
        game.wait(1300)
    MAIN[move_by](game)
    assert "Play this move:" in game.texts
    asked = []
    while move := wanted(game):
        asked.append(move.uci())
        move_by(game, move)
    assert (asked, "3 of 4 right." in game.texts) == (["f1b5", "b5a4", "f1b5"], True)


def test_nothing_that_the_author_drew_gives_an_asked_move_away(game):
    pictures = []
    for text in (ANNOTATED, re.sub(r"\[%.*?]| \$14", "", ANNOTATED)):
        open_deck(game, text)
        game.use("preview", *["main"] * 5)
        watched = pygame.image.tobytes(game.pixels(), "RGB")
        game.use("skip")
        game.type("e4Nf3")
        wanted(game)
        game.wait()
        pictures.append((watched, pygame.image.tobytes(game.pixels(), "RGB")))
        game.use("close", "close")
        game.club.positions.remove(game.club.positions.decks()[0])
        game.club.worker.wait()
    assert [first == second for first, second in zip(*pictures, strict=True)] == [False, True]


def test_a_warning_from_the_list_is_watched_whole_and_played_up_to_it(game):
    open_deck(game, ANNOTATED)
    game.use("preview")
    game.pick("A warning")
    game.use(*["main"] * 9)
    assert (drill_of(game).ply, "author warns" in " ".join(game.texts)) == (8, True)
    game.use("main")
    game.type("e4Nf3")
    assert (wanted(game), drill_of(game).ply, "2 of 2 right." in " ".join(game.texts)) == (None, 4, True)


def test_a_warning_with_nothing_before_it_is_only_watched(game):
    open_deck(game, '[Orientation "white"]\n1. f3? e5 *')
    game.use("main", "main", "next", "next", "main")
    assert game.screen == "line_list"


def test_any_mate_is_right(game):
    open_deck(game, '[FEN "6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1"]\n1. Ra8# *')
    game.use("main", "skip")
    game.type("Rb8")
    assert (wanted(game), drill_of(game).board.peek().uci()) == (None, "b1b8")
    assert any("1 of 1 right." in text for text in game.texts)
    game.use("main")
    assert "1 of 1" in game.texts


def test_lines_are_switched_off_and_cut_to_a_depth(game):
    open_deck(game, ANNOTATED)
    assert "Learn 6 moves" in game.texts
    # With the main line off, 3. Bc4 is the first answer.
    for keys, then in (
        (["line_on"], "Learn 5 moves"),
        (["depth.less"] * 29, "Learn 3 moves"),
        (["chapter_on"], "Choose a line"),
        (["chapter_on", *["depth.more"] * 29], "Learn 6 moves"),
    ):
        game.use("preview", *keys, "close")
        assert then in game.texts


def sides(game):
    deck = game.club.positions.decks()[0]
    return [chess.COLOR_NAMES[line.side] for line in game.club.positions.lines(deck, 0, 9)]


def test_a_deck_is_turned_in_one_tap(game):
    open_deck(game, "1. e4 c5 2. Nf3 (2. c3 d5) d6 *")
    for side in ("white", "black"):
        game.use(f"side.{side}")
        assert sides(game) == [side] * 2


def test_a_deck_with_both_sides_asks_before_it_is_turned(decks):
    decks.use("side.black", "main")
    assert set(sides(decks)) == {"white", "black"}
    decks.use("side.black", "confirm")
    assert set(sides(decks)) == {"black"}


def test_a_guessed_side_is_asked_once_and_turns_only_that_files_lines(game, tmp_path):
    import_lines(tmp_path, '[Orientation "black"]\n1. d4 d5 *', "mine")
    (path := tmp_path / "mine.pgn").write_text("1. e4 c5 2. Nf3 (2. c3 d5) d6 *", encoding="utf-8")
    for first in (True, False):
        game.drop(path)
        await_import(game)
        game.use("lines")
        await_import(game)
        assert ("Which side do you play?" in game.texts) == first
        if first:
            assert "Play as Black" in game.texts
            game.use("white")
            await_import(game)
            assert "mine: 2 lines added, 0 already there" in game.texts
        assert ("Play as White: 2 lines" in game.texts, sides(game)) == (True, ["black", "white", "white"])
        game.use("close")


def test_an_annotated_game_is_learnt_up_to_its_first_bad_move(game):
    open_deck(game, '[Orientation "white"]\n1. e4 e5 2. Nf3 Nc6 3. Nxe5? Nxe5 4. d4 *')
    assert "Learn 2 moves" in game.texts
    game.use("main", "skip")
    game.type("e4Nf3")
    assert (wanted(game), drill_of(game).ply) == (None, 3)


def test_turning_a_whole_deck_takes_the_coachs_pin(game):
    open_deck(game, '[Orientation "white"]\n1. e4 e5 *')
    game.club.pin.set("2468")
    game.use("side.black")
    assert (game.screen, sides(game)) == ("pin", ["white"])
    enter_pin(game, "2468")
    game.wait()
    assert (game.screen, sides(game)) == ("decks", ["black"])


@pytest.mark.parametrize("control", ["side", "line_on", "chapter_on", "depth.less"])
def test_a_change_in_the_list_of_lines_takes_the_coachs_pin(game, control):
    def stored():
        return game.club.positions.lines(game.club.positions.decks()[0], 0, 9)

    open_deck(game, ANNOTATED)
    game.club.pin.set("2468")
    before = stored()
    game.use("preview", control)
    assert game.screen == "pin"
    game.use("close", "close")
    assert (game.screen, stored()) == ("decks", before)
    game.use("preview", control)
    enter_pin(game, "2468")
    game.wait()
    game.use("close")
    assert (game.screen, stored() != before) == ("decks", True)


def test_the_coachs_pin_holds_in_the_list_until_a_line_is_played(game):
    open_deck(game, ANNOTATED)
    game.club.pin.set("2468")
    game.use("preview", "line_on")
    enter_pin(game, "2468")
    game.wait()
    game.use("line_on", "depth.less")
    assert game.screen == "line_list"
    game.use("main", "close", "line_on")
    assert game.screen == "pin"
