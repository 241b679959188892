import chess
import pytest

from game.logic.position.moves import MoveLine
from game.logic.tactics.tactic import Tactic
from game.logic.tactics.themes import Theme, theme_of

SCHOLARS_MATE = MoveLine(chess.STARTING_FEN, ("e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"))


@pytest.mark.parametrize(
    ("position", "solution", "theme"),
    [
        ("6k1/5ppp/8/8/8/8/8/R3K3", "Ra8#", Theme.MATE_IN_1),
        ("6k1/2r2ppp/8/8/8/8/8/R3K3", "Ra8+ Rc8 Rxc8#", Theme.MATE_IN_2),
        ("6k1/1rr2ppp/8/8/8/8/8/R3K3", "Ra8+ Rb8 Rxb8+ Rc8 Rxc8#", Theme.MATE_IN_3),
        ("r3k3/8/8/3N4/8/8/8/4K3", "Nc7+ Kd7 Nxa8", Theme.FORK),
        ("4k3/8/2r1n3/8/3P4/8/8/7K", "d5 Rc7 dxe6", Theme.FORK),
        ("8/8/8/3k3q/8/8/8/R3K3", "Ra5+ Kd4 Rxh5", Theme.SKEWER),
        ("4k3/8/8/4q3/8/8/8/R4K2", "Re1 Kd7 Rxe5", Theme.PIN),
        ("4k3/8/8/4q3/8/8/8/R4K2", "Re1 Qxe1+ Kxe1", Theme.PIN),
        ("4k3/8/3p4/4n3/8/8/5P2/4RK2", "f4 Kd7 fxe5", Theme.PIN),
        ("3q3k/8/8/3n4/8/8/8/R5K1", "Rd1 Nf6 Rxd8+", Theme.PIN),
        ("4k3/4b3/3n4/8/8/8/8/3RRK2", "Rxd6", Theme.PIN),
        ("4k3/8/3n4/8/8/8/8/3R1K2", "Rxd6", Theme.LOOSE_PIECE),
        # A guarded piece, a pawn, no capture, a single threat, and a line that stops on the answer.
        ("4k3/4b3/3n4/8/8/8/8/3R1K2", "Rxd6", None),
        ("4k3/8/3p4/8/8/8/8/3R1K2", "Rxd6", None),
        ("r3k3/8/8/3N4/8/8/8/4K3", "Nc7+ Kd7 Nb5", None),
        ("r6k/8/8/3N4/8/8/8/4K3", "Nc7 Kg7 Nxa8", None),
        ("r3k3/8/8/3N4/8/8/8/4K3", "Nc7+ Kd7", None),
    ],
)
def test_the_theme_is_read_from_the_board_for_either_colour(position, solution, theme):
    board = chess.Board(f"{position} w - - 0 1")
    assert board.is_valid()
    played = board.copy()
    moves = [played.push_san(san) for san in solution.split()]
    mirrored = [chess.Move(move.from_square ^ 56, move.to_square ^ 56) for move in moves]
    assert theme_of(board, moves) == theme_of(board.mirror(), mirrored) == theme
    assert board.board_fen() == position


def test_a_puzzle_that_opens_with_the_losers_move():
    tactic = Tactic.from_line(SCHOLARS_MATE.part(5, 2), lead_in=1)
    assert (tactic.line.san, tactic.theme) == ("Qxf7#", Theme.MATE_IN_1)
    assert tactic.earlier(6).san == "Nf6"


def test_a_puzzle_needs_neither_lead_in_nor_theme():
    tactic = Tactic.from_line(SCHOLARS_MATE)
    assert tactic == Tactic(*SCHOLARS_MATE)
    assert tactic.earlier(3) == MoveLine(tactic.fen, ())


@pytest.mark.parametrize("half_moves", range(7))
def test_every_earlier_position_leads_to_the_tactic(half_moves):
    tactic = Tactic.from_line(SCHOLARS_MATE, lead_in=6)
    earlier = tactic.earlier(half_moves)
    assert (len(earlier.moves), earlier.end) == (half_moves, tactic.fen)


@pytest.mark.parametrize(
    ("fen", "moves", "lead_in"),
    [
        ("nonsense", "e2e4", 0),
        (chess.STARTING_FEN, "", 0),
        (chess.STARTING_FEN, "e2e4", 1),
        (chess.STARTING_FEN, "e2e5 e7e5", 1),
        (chess.STARTING_FEN, "e2e4 e7e4", 1),
        (chess.STARTING_FEN, "e2e4 0000", 0),
    ],
)
def test_a_broken_puzzle_is_refused(fen, moves, lead_in):
    with pytest.raises(ValueError, match=r"fen|solution|illegal|null"):
        Tactic.from_line(MoveLine(fen, tuple(moves.split())), lead_in)
