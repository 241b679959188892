from contextlib import closing

import chess
import pygame
import pytest

from game.club import Club
from game.club.backup import restore_backup, write_backup
from game.logic.squares import SquaresTask, best_hops
from tests.support.drills import answer, by_finger, middle, picker_of, run_of
from tests.support.monkey import monkey
from tests.support.visitors import ARCADE, GAMEPAD, Finger, Stick


def by_arrows(send, select):
    def hands(game, target):
        if isinstance(target, str):
            return send(game, "left" if target == "light" else "right")
        picker = picker_of(game)
        while picker.cursor != target:
            (x, y), (to_x, to_y) = map(picker.geometry.cell, (picker.cursor, target))
            send(game, "right" if to_x > x else "left" if to_x < x else "down" if to_y > y else "up")
        return send(game, select)

    return hands


HANDS = {
    "finger": (Finger, by_finger),
    "stick": (lambda game: Stick(game, GAMEPAD), by_arrows(lambda game, name: game.pad(name), "a")),
    "keyboard": (lambda game: Stick(game, ARCADE), by_arrows(lambda game, name: game.key(name), "space")),
}


def begin(game, drill, *switches):
    game.use("part.train", "drills", "squares", f"drill.{drill}", *switches, "main")
    game.wait(1500)
    return run_of(game)


def bests(game):
    return game.club.training.achievements(game.profile.player.id)


def drag(game, *squares):
    places = [middle(game, square) for square in squares]
    game.frame(game.finger(pygame.FINGERDOWN, places[0]), after=400)
    for place in places[1:]:
        game.frame(game.finger(pygame.FINGERMOTION, place))
    game.frame(game.finger(pygame.FINGERUP, places[-1]))


@pytest.mark.parametrize("drill", SquaresTask)
@pytest.mark.parametrize("name", HANDS)
def test_a_drill_from_blacks_side_without_coordinates_sets_a_best(game, drill, name):
    player, hands, game.drawing = HANDS[name][0](game), HANDS[name][1], False
    for key in ("part.train", "drills", "squares", f"drill.{drill}", "black_side", "coordinates", "main"):
        game.wait()
        player.press(key)
    game.wait(1500)
    for _ in range(3):
        answer(game, hands=hands)
    game.wait(30_000)
    assert bests(game) == {f"squares {drill} black bare": 3}
    assert any("A new best!" in text for text in game.texts)
    assert (game.view.settings.black_side, game.profile.settings.black_side) == (True, False)


def test_a_swipe_over_the_board_answers_nothing(game):
    run = begin(game, "find")
    target = run.question.target
    for way in ((target, target ^ 3), (target ^ 3, target), (target, target ^ 3, target), chess.SQUARES):
        drag(game, *way)
    assert (run.score, run.last) == (0, None)


def test_the_knight_can_be_dragged_and_typed_but_a_named_square_cannot(game):
    run = begin(game, "knight")
    target, knight = run.question
    drag(game, knight, best_hops(knight, target)[0])
    while run.question.target == target:
        game.wait()
        game.type(chess.square_name(best_hops(run.question.knight, target)[0]))
    assert run.score == 1
    game.use("close", "drill.find", "main")
    game.wait(1500)
    game.type(chess.square_name(run_of(game).question.target))
    assert run_of(game).last is None


def test_the_colour_drills_board_gives_nothing_away(game):
    begin(game, "colour")
    pixels = game.pixels()
    assert len({tuple(pixels.get_at(game.where(square))) for square in chess.SQUARES}) == 1


def test_a_late_answer_presses_nothing_and_a_drill_that_is_left_sets_no_best(game):
    begin(game, "colour")
    answer(game)
    game.use("close", "main")
    game.wait(31_500)
    game.use("main")
    assert ("Play again" in game.texts, bests(game)) == (True, {})


def test_a_best_is_the_players_own_survives_a_worse_run_and_is_in_backups(start, tmp_path):
    game = start()
    begin(game, "find")
    for right in (2, 1):
        for _ in range(right):
            answer(game)
        game.wait(30_000)
        game.wait(900)
        game.use("main")
        game.wait(1500)
    write_backup(game.club, tmp_path / "backup")
    with closing(Club(tmp_path / "other")) as other:
        restore_backup(other, tmp_path / "backup")
        assert other.training.achievements(other.players.latest().id) == {"squares find white labelled": 2}
    assert bests(start(player="Bo")) == {}


@pytest.mark.parametrize("drill", SquaresTask)
def test_random_input_in_a_drill_raises_nothing(start, drill):
    seen = 0
    for seed in range(3):
        game = start(size=(800, 480), player=f"Åse {seed}")
        begin(game, drill)
        seen += monkey(game, 150, seed)["squares"]
    assert seen > 60
    assert not game.club.notices
