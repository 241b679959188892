import itertools

import chess
import pygame
import pytest

from game.logic.position.fen import PIECE_LETTERS
from game.ui.board.palette import tile_boxes
from game.ui.engine.layout import Box
from tests.support.panel import Fingers
from tests.ui.test_seats import KINGS, sit


def test_a_slow_press_counts_while_another_seat_taps(game):
    seats, fingers = sit(game, count=2), Fingers(game)
    fingers.down(game.seat(0).where(chess.E1), 1)
    fingers.tap("seat1.tile.k", game.seat(1).where(chess.E8))
    fingers.up(1)
    assert seats.attempts == [{chess.E1: "K"}, {chess.E8: "k"}]


def test_keys_and_cycling_keep_to_the_pieces_on_offer(game):
    seats = sit(game, count=2, challenge=KINGS._replace(palette="kK"))
    bench = seats.benches[0]
    assert [key for key in game.seat(0).view.controls if "tile" in key] == ["tile.K", "tile.k"]
    bench.type_text("Qd1Ke1")
    assert seats.rounds[0].attempt == {chess.E1: "K"}
    for letter in "kKk":
        bench.hand.cycle(1)
        assert bench.hand.letter == letter


@pytest.mark.parametrize("box", [Box(0, 0, 440, 400), Box(0, 0, 736, 250), Box(0, 0, 385, 300)])
@pytest.mark.parametrize("count", range(1, 13))
def test_any_number_of_tiles_fits_and_can_be_hit(box, count):
    tiles = [pygame.FRect(tile) for tile in tile_boxes(box, PIECE_LETTERS[:count], 12).values()]
    assert len(tiles) == count
    assert all(pygame.FRect(box).inflate(1, 1).contains(tile) and min(tile.size) >= 80 for tile in tiles)
    assert not any(first.colliderect(second) for first, second in itertools.combinations(tiles, 2))
