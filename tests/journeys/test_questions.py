"""One-tap questions on screen."""

import chess
import pygame
import pytest

from game.logic.position.fen import placement_of
from game.logic.round.challenge import Challenge
from game.logic.round.question import BLANK_MS, QuestionKind, question_between
from game.ui.board.layout import round_layout
from tests.support.questions import Asking, asking

MOVED, GONE, WHERE = QuestionKind


def deal(game, *challenges):
    game.app.stage.scene.play(lambda data: Asking(data, *challenges))
    game.wait()


def board(game):
    return pygame.image.tobytes(game.pixels().subsurface(round_layout(game.view.frame).board), "RGB")


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("by_done", [False, True])
def test_the_empty_board_is_painted_for_the_whole_blank_even_after_late_frames(game, calm, by_done):
    game.profile.change_settings(reduced_motion=calm)
    deal(game, asking(MOVED))
    game.wait(1500)
    game.wait()
    shown = board(game)
    if by_done:
        game.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="", scancode=0))
    else:
        game.wait(20_000)
    blank = board(game)
    for late in (5000, BLANK_MS - 1):
        game.wait(late)
        assert board(game) == blank and "board" not in game.view.controls
    game.wait(1)
    assert len({shown, blank, board(game)}) == 3
    square = pygame.Rect(game.app.stage.scene.panel.picker.geometry.square_area(chess.D4))
    surface = pygame.image.frombytes(blank, round_layout(game.view.frame).board[2:], "RGB")
    middles = {
        tuple(surface.get_at((file * square.w + square.w // 2, rank * square.w + square.w // 2)))
        for file in range(8)
        for rank in range(8)
    }
    assert len(middles) == 2


def test_the_first_frame_of_a_question_gives_nothing_away(start):
    frames = []
    for shown in ("k7/8/8/8/8/8/1R6/7K w - - 0 1", "8/k7/8/8/8/8/8/1R5K w - - 0 1"):
        game, question = start(), question_between(MOVED, shown, "k7/8/8/8/8/8/8/1R5K w - - 0 1")
        deal(game, Challenge(shown, 5, "classic").asking(question))
        game.to_recall()
        frames.append(pygame.image.tobytes(game.pixels(), "RGB"))
    assert frames[0] == frames[1]


@pytest.mark.parametrize("kind", QuestionKind)
def test_a_stick_answers_and_the_round_opens_again_from_progress(game, kind):
    deal(game, challenge := asking(kind))
    game.to_recall()
    game.wait()
    question = challenge.question
    if question.choices:
        across, up = question.choices.index(question.letter) - 1, 0
    else:
        across, up = question.square % 8 - 4, question.square // 8 - 3
    for way in ["left"] * -across + ["right"] * across + ["down"] * -up + ["up"] * up:
        game.pad(way)
    game.pad("a")
    game.wait()
    assert game.screen == "result" and "spotted!" in game.texts
    game.use("close", "part.train", "progress", "tab.rounds")
    assert not any("%" in text for text in game.texts)
    game.pad("up")
    game.app.stage.view.controls["list"].activate()
    game.wait(5000)
    assert game.screen == "result" and "spotted!" in game.texts


def test_a_finger_on_an_empty_square_is_no_answer_to_which_piece_moved(game):
    deal(game, challenge := asking(MOVED))
    game.to_recall()
    game.tap(min(set(chess.SQUARES) - placement_of(challenge.question.fen).keys()))
    assert game.screen == "question"
    game.tap(challenge.question.square)
    game.wait()
    assert game.session.result.played.record.answered.right
