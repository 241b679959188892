"""Follow the moves by finger, stick and keyboard."""

import chess
import pygame
import pytest

from game.club.decks.importer import Import
from game.ui.board.layout import round_layout
from tests.support.tour.follow import hear_out, plies_in_play

EVERY_KIND = '[Event "Rare"]\n[FEN "4k2r/1P6/8/3pP3/8/8/8/4K3 w k d6 0 9"]\n\n9. exd6 O-O 10. b8=N *'
E5, D6, D5, B7, B8 = chess.E5, chess.D6, chess.D5, chess.B7, chess.B8


def board_pixels(game):
    return pygame.image.tobytes(game.pixels().subsurface(round_layout(game.view.frame).board), "RGB")


def accuracy(game):
    return game.session.result.played.record.score.accuracy


@pytest.fixture
def rare(game):
    """On the set-up screen, with a line of en passant, castling and promotion."""
    Import(game.club.folder, EVERY_KIND, "Rare", as_lines=True).advance(60)
    game.use("part.train", "follow", "source.own")
    return game


def until(game, screen, press):
    for _ in range(8):
        if game.screen != screen:
            game.wait()
            press()
    assert game.screen == screen


def test_by_finger(rare):
    until(rare, "recall", lambda: rare.tap("main"))
    for target in (E5, D6, D5, "remove", chess.E8, chess.G8, chess.H8, chess.F8, B7, B8, "tile.N", B8):
        rare.wait()
        rare.tap(target)
    until(rare, "result", lambda: rare.tap("main"))
    assert (accuracy(rare), "Next: 4 deep" in rare.texts) == (100, True)


def test_by_keyboard(rare):
    until(rare, "recall", lambda: rare.key("return"))
    rare.type("e5d6d5")
    rare.key("delete")
    rare.type("e1e2e2e1e8g8h8f8b7b8Nb8")
    until(rare, "result", lambda: rare.key("return"))
    assert accuracy(rare) == 100


def test_by_stick(rare):
    rare.pad("right shoulder")
    until(rare, "recall", lambda: rare.pad("start"))
    assert rare.session.round.challenge.rules.presentation == "moves_read"
    hand = rare.app.stage.scene.bench.hand

    def press(square, button="a"):
        for _ in range(16):
            across, up = square % 8 - hand.cursor % 8, square // 8 - hand.cursor // 8
            if across or up:
                rare.pad("right" if across > 0 else "left" if across else "up" if up > 0 else "down")
        rare.pad(button)

    press(chess.E1)
    rare.pad("b")
    for square in (E5, D6, chess.E8, chess.G8, chess.H8, chess.F8):
        press(square)
    press(D5, "x")
    press(B7, "x")
    for _ in "KQRBN":
        rare.pad("right shoulder")
    press(B8)
    until(rare, "result", lambda: rare.pad("start"))
    assert accuracy(rare) == 100


def test_a_tap_on_another_piece_takes_it(rare):
    until(rare, "recall", lambda: rare.tap("main"))
    before = rare.attempt
    rare.use(E5, D5)
    assert (rare.attempt[D5], E5 in rare.attempt) == ("P", False)
    rare.use("undo")
    assert rare.attempt == before


@pytest.mark.parametrize(("step", "pictures"), [("played", 4), ("read", 1)])
def test_the_board_moves_only_when_it_is_watched(rare, step, pictures):
    rare.use(f"step.moves_{step}", "main")
    seen = []
    while rare.screen == "moves" and len(seen) < 4:
        rare.wait()
        seen.append(board_pixels(rare))
        rare.use("main")
    assert len(set(seen)) == pictures
    rare.wait(2000)
    rare.wait()
    assert (rare.screen, board_pixels(rare)) == ("recall", seen[0])


def test_the_blind_step_hides_the_position_from_the_first_move(game):
    game.use("part.train", "follow", "step.moves_blind", "main")

    def corner():
        x, y, side, _ = round_layout(game.view.frame).board
        return len(set(pygame.image.tobytes(game.pixels().subsurface(x + 30, y + 30, side - 60, 150), "RGB")))

    assert corner() > 3
    game.use("main")
    assert corner() <= 3


def test_a_double_tap_does_not_skip_the_last_move(rare):
    rare.use("step.moves_read", "main", "main", "main", "main")
    rare.click("main")
    assert rare.screen == "moves"


def test_the_result_plays_the_line_names_the_lost_move_and_can_be_revisited(rare, start):
    rare.use("main")
    hear_out(rare)
    assert [ply.san for ply in plies_in_play(rare)] == ["exd6", "O-O", "b8=N"]
    rare.use(E5, D6, D5, "remove", "main")
    assert (accuracy(rare), {"Thread lost at", "9…"} <= set(rare.texts)) == (33, True)
    seen = set()
    for _ in range(12):
        rare.wait(300)
        seen.add(board_pixels(rare))
    rare.wait(3000)
    marks = board_pixels(rare)
    assert len(seen - {marks}) > 3
    rare.key("page down")
    rare.wait()
    assert board_pixels(rare) in seen - {marks}
    rare.profile.save_settings()
    again = start()
    again.use("part.train", "progress", "tab.rounds")
    again.pick("Follow the moves")
    assert (again.screen, {"Thread lost at", "9…"} <= set(again.texts)) == ("result", True)


def test_a_finger_steps_through_the_line_on_the_result(rare):
    until(rare, "recall", lambda: rare.tap("main"))
    rare.use("main", "confirm")
    rare.wait(9000)
    pictures = []
    for _ in range(4):
        rare.key("page down")
        rare.wait()
        pictures.append(board_pixels(rare))
    first, castled, promoted, marks = pictures
    castling = next(pygame.Rect(label.area).center for label in rare.view.labels if label.text == "0-0")
    on, back = rare.where(chess.F4), rare.where(chess.A4)
    for point, picture in ((castling, castled), (back, first), (on, castled), (on, promoted), (on, marks)):
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            rare.frame(rare.finger(kind, point))
        rare.wait()
        assert board_pixels(rare) == picture
    assert len(set(pictures)) == 4


def test_a_black_repertoire_is_followed_from_blacks_side(game):
    Import(game.club.folder, '[Orientation "black"]\n\n1. e4 c6 2. d4 *', "Caro", as_lines=True).advance(60)
    game.use("part.train", "follow", "source.own", "main")
    sides = [game.view.settings.black_side]
    hear_out(game)
    geometry = game.app.stage.scene.bench.hand.geometry
    assert geometry.cell(chess.H1) == (0, 0)
    game.use("main", "confirm")
    sides.append(game.view.settings.black_side)
    game.use("retry")
    sides.append(game.view.settings.black_side)
    assert (sides, game.profile.settings.black_side) == ([True] * 3, False)


def test_an_opening_is_picked_from_a_list(game):
    game.use("part.train", "follow", "source.openings", "choose")
    game.pick("Caro-Kann Defense")
    assert (game.screen, "Caro-Kann Defense" in game.texts) == ("follow_set_up", True)
    game.use("choose")
    game.wait()
    game.type("v")
    game.key("return")
    game.use("main")
    assert game.session.round.challenge.source.startswith(game.profile.settings.follow_opening)
    assert game.profile.settings.follow_opening.startswith("V")


def test_doing_nothing_asks_first_and_earns_nothing(rare):
    until(rare, "recall", lambda: rare.tap("main"))
    rare.use("main", "confirm")
    assert accuracy(rare) == 0
