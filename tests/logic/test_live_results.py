"""A live game's reveal, places and teams."""

from collections import Counter
from random import Random

import chess
import pytest

from game.logic.live.reveal import reveal_of
from game.logic.live.standings import TOP, Standings, draft, team_points
from game.logic.position.fen import fen_of, placement_of
from game.logic.position.generate import generate_position
from game.logic.round.challenge import Challenge
from game.logic.round.record import RoundRecord
from game.logic.round.scoring import percent


def top_of(*points):
    standings = Standings()
    standings.add(dict(enumerate(points)), range(len(points)))
    return standings.top(range(len(points)))


def revealed(fen, *attempts):
    board = Challenge(fen, 10, "live")
    return reveal_of(board, [RoundRecord(board, attempt, 0, 0) for attempt in attempts])


@pytest.mark.parametrize(
    ("points", "places", "more", "level"),
    [
        ((), [], 0, False),
        ((90,), [], 0, False),
        ((90, 80), [1], 0, False),
        ((90, 90), [], 0, True),
        ((90, 80, 70), [1], 0, False),
        ((90, 80, 70, 60, 50), [1, 2, 3], 0, False),
        ((90, 50, 50, 50, 50), [1], 0, False),
        ((90, 90, 70, 60, 50, 40, 30), [1, 1, 3, 4, 5], 0, False),
        ((*[100] * 8, 50), [1] * 5, 3, False),
    ],
)
def test_the_top_leaves_out_the_last_and_those_level_with_them(points, places, more, level):
    top = top_of(*points)
    assert ([row.place for row in top.rows], top.more, top.level) == (places, more, level)


def test_the_last_of_those_who_play_is_never_shown_whoever_comes_and_goes():
    rng, shown = Random(1), 0
    for _ in range(500):
        standings, totals, seats = Standings(), Counter(), range(rng.randint(2, 9))
        for _ in range(4):
            points = {seat: rng.choice((0, 50, 100)) for seat in seats if rng.random() < 0.8}
            totals.update(points)
            standings.add(points, seats)
            present = [seat for seat in seats if rng.random() < 0.9]
            least = min((totals[seat] for seat in points if seat in present), default=0)
            rows = standings.top(present).rows
            assert len(rows) <= TOP
            assert all(row.who in present and row.points == totals[row.who] > least for row in rows)
            shown += len(rows)
    assert shown > 2000


def test_teams_are_even_and_neither_size_nor_absence_counts():
    for count in range(2, 40):
        sizes = Counter(draft({seat: 1000 + seat for seat in range(count)}).values())
        assert max(sizes.values()) - min(sizes.values()) <= 1 < len(sizes) <= 4
    assert draft({0: 900, 1: 1500, 2: 600, 3: 1200}) == {1: 0, 2: 0, 3: 1, 0: 1}
    assert team_points({0: 80, 1: 60, 2: 100}, {0: 0, 1: 1, 2: 1, 3: 0}) == {0: 80, 1: 80}


def test_the_slip_is_what_most_did_with_the_hardest_piece():
    right, one_off, left_out = (f"6k1/{rows}/8/8/8/8/6K1" for rows in ("8/p7", "p7/8", "8/8"))
    reveal = revealed(right, right, one_off, one_off, left_out)
    assert reveal.slip == (chess.A6, "p", (chess.A7, "p"), 2, 3)
    assert {held.square: held.percent for held in reveal.held} == {chess.G8: 100, chess.A6: 25, chess.G1: 100}
    assert revealed(right, left_out, left_out, one_off).slip.instead is None
    assert (revealed(right, right).slip, revealed(right).held) == (None, ())


def test_each_pieces_share_is_of_those_who_had_it_right():
    rng = Random(2)
    for _ in range(100):
        pieces = placement_of(fen := generate_position(10, rng))
        squares = [*pieces, *rng.sample(chess.SQUARES, 3)]
        attempts = [
            {at if rng.random() < 0.5 else rng.choice(squares): letter for at, letter in pieces.items()}
            for _ in range(5)
        ]
        for square, letter, share in revealed(fen, *map(fen_of, attempts)).held:
            assert share == percent(sum(attempt.get(square) == letter for attempt in attempts), 5)
