from random import Random

import chess
import pytest

from game.logic.squares import (
    MISS_PAUSE_MS,
    SquareQuestion,
    SquaresRun,
    SquaresSetUp,
    SquaresTask,
    is_light,
    knight_distances,
    shortest_way,
)


def test_colours():
    assert [is_light(square) for square in (chess.A1, chess.H1, chess.D1, chess.D8, chess.E4)] == [
        0,
        1,
        1,
        0,
        1,
    ]


def test_the_knights_distances_are_those_of_python_chess():
    for target in chess.SQUARES:
        for start in chess.SQUARES:
            moves = chess.square_knight_distance(start, target)
            assert knight_distances(target)[start] == len(shortest_way(start, target)) == moves


def test_every_square_is_asked_before_any_comes_again():
    run, asked = SquaresRun(SquaresTask.FIND, Random(1), 0), []
    for turn in range(140):
        asked.append(run.question.target)
        run.tap(asked[-1], run.starts_at + 200 * turn)
    assert (sorted(asked[:64]), run.score) == (list(chess.SQUARES), 140)
    assert all(map(int.__ne__, asked, asked[1:]))


@pytest.mark.parametrize(
    ("hops", "score", "missed"),
    [("f3 g5 e4", 1, 0), ("e2 c3 e4", 1, 0), ("g1 e2 g3 e4", 1, 0), ("e4", 0, 1), ("e2 c1", 0, 1)],
)
def test_any_shortest_way_of_the_knight_is_right_and_no_other(hops, score, missed):
    run = SquaresRun(SquaresTask.KNIGHT, Random(1), 0)
    run.question = SquareQuestion(chess.E4, chess.G1)
    for turn, name in enumerate(hops.split()):
        run.tap(chess.parse_square(name), run.starts_at + 400 * turn)
    assert (run.score, len(run.missed)) == (score, missed)


def test_only_the_thirty_seconds_count():
    run = SquaresRun(SquaresTask.FIND, Random(1), 0)
    taken = [run.tap(run.question.target, now) for now in (1499, 1500, 31_499, 31_700)]
    assert (taken, run.score) == ([False, True, True, False], 2)


@pytest.mark.parametrize(("drill", "left"), [(SquaresTask.FIND, 4), (SquaresTask.COLOUR, 3)])
def test_a_miss_costs_and_is_shown_but_a_bounce_is_free(drill, left):
    run = SquaresRun(drill, Random(1), 0)

    def give(right, now):
        target = run.question.target
        return run.tap(target ^ (not right), now) or run.say(is_light(target) == right, now)

    for now in range(2000, 7000, 1000):
        assert give(True, now)
        assert not give(False, now + 60)
    give(False, 8000)
    assert (run.score, bool(run.shown_miss(8500)), run.shown_miss(8000 + MISS_PAUSE_MS)) == (left, True, None)


@pytest.mark.parametrize("drill", SquaresTask)
@pytest.mark.parametrize("gap", [20, 100, 160, 300, 800])
def test_a_spray_of_taps_scores_nothing(drill, gap):
    for seed in range(40):
        rng = Random(seed)
        run = SquaresRun(drill, rng, 0)
        for now in range(run.starts_at, run.ends_at, gap):
            run.tap(rng.randrange(64), now)
            run.say(rng.random() < 0.5, now)
        assert run.score == 0


def test_each_board_has_a_best_of_its_own():
    both = (False, True)
    assert (
        len(
            {
                SquaresSetUp(drill, side, labels).best_key
                for drill in SquaresTask
                for side in both
                for labels in both
            }
        )
        == 12
    )
