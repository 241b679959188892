import itertools
from functools import partial

import chess
import pygame
import pytest

from game.logic.position.fen import PIECE_LETTERS
from game.logic.round.challenge import Challenge
from game.logic.round.round import Phase, Round
from game.ui.board.layout import board_area
from game.ui.board.palette import tile_boxes
from game.ui.board.workbench import Workbench
from game.ui.engine.layout import Box
from game.ui.shell.scene import Scene
from tests.support.panel import Fingers

KINGS = Challenge("4k3/8/8/8/8/8/8/4K3 w - - 0 1", 5, "classic")


class Seats(Scene):
    screen = "recall"

    def __init__(self, context, *challenges):
        super().__init__(context)
        self.rounds = [Round(challenge, 0) for challenge in challenges]
        for current in self.rounds:
            current.phase = Phase.RECALL
        self.benches = [
            Workbench(context, current.view, partial(current.obey, now=0), f"{seat}.")
            for seat, current in enumerate(self.rounds)
        ]

    def build(self, view):
        for bench, column in zip(self.benches, view.frame.area.columns(len(self.benches), 20), strict=True):
            palette, board = column.cut_bottom(180, 12)
            bench.build_board(view, board_area(view.frame, board))
            bench.build_palette(view, palette)

    def middle(self, seat, square):
        return pygame.Rect(self.benches[seat].hand.geometry.square_area(square)).center


def seat(game, *challenges):
    game.app.stage.show(scene := Seats(game.app.context, *challenges).open())
    game.frame()
    return scene


def test_a_slow_press_counts_while_another_seat_taps(game):
    seats, fingers = seat(game, KINGS, KINGS), Fingers(game)
    fingers.tap("0.tile.K")
    fingers.down(seats.middle(0, chess.E1), 1)
    fingers.tap("1.tile.k", seats.middle(1, chess.E8))
    fingers.up(1)
    assert [current.attempt for current in seats.rounds] == [{chess.E1: "K"}, {chess.E8: "k"}]


def test_keys_and_cycling_keep_to_the_pieces_on_offer(game):
    seats = seat(game, KINGS._replace(palette="kK"))
    (bench,) = seats.benches
    assert [key for key in game.view.controls if "tile" in key] == ["0.tile.K", "0.tile.k"]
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
