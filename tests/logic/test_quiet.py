import random

import chess
import pytest

from game.logic.position.quiet import is_quiet

QUIET = {
    "bare kings": "4k3/8/8/8/8/8/8/4K3 w - - 0 1",
    "queen could take a guarded pawn": "4k3/8/4p3/3p4/8/8/8/3QK3 w - - 0 1",
    "knight for bishop on offer": "4k3/8/4p3/3b4/8/2N5/4P3/4K3 w - - 0 1",
    "pinned attacker": "k3r3/8/8/3p4/8/4N3/8/4K3 w - - 0 1",
    "king next to a guarded pawn": "4k3/8/4p3/3p4/3K4/8/8/8 w - - 0 1",
    "second defender behind the first": "3r2k1/3r4/8/3p4/8/8/3R4/3R2K1 w - - 0 1",
    "defender pinned along the capture": "k7/1b6/8/3p4/8/8/6Q1/7K w - - 1 1",
    "a piece attacked, with time to move it": "4k3/8/8/3n4/4P3/8/8/4K3 b - - 0 1",
    "behind, but the last move took nothing": "4k3/8/4p3/3p4/4P3/8/8/4K3 w - - 1 2",
    "en passant as an even trade": "4k3/2p5/8/3pP3/8/8/8/4K3 w - d6 0 2",
    "blocked pawn on the seventh": "k3n3/4P3/8/8/8/8/8/4K3 w - - 0 1",
    "promotion square guarded from behind": "4R3/8/8/8/8/3k4/4p3/7K w - - 0 1",
    "no kings": "8/8/4p3/3p4/8/8/8/3R4 w - - 0 1",
}

UNQUIET = {
    "check": "4k3/8/8/8/8/8/8/r3K3 w - - 0 1",
    "the other side in check": "R3k3/8/8/8/8/8/8/4K3 w - - 0 1",
    "mate": "R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1",
    "stalemate": "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1",
    "loose pawn": "4k3/8/8/3p4/8/8/8/3QK3 w - - 3 9",
    "king takes a loose pawn": "4k3/8/8/3p4/3K4/8/8/8 w - - 3 9",
    "pawn takes a guarded knight": "4k3/8/4p3/3n4/4P3/8/8/4K3 w - - 3 9",
    "second attacker behind the first": "3r2k1/8/8/3p4/8/8/3R4/3R2K1 w - - 3 9",
    "pinned defender": "4k3/4n3/8/3p4/8/8/8/K2RR3 w - - 3 9",
    "king cannot take back": "8/8/4k3/3p4/8/8/3R4/3R2K1 w - - 3 9",
    "recapture that is taken in turn": "4k3/8/4p3/3p4/4P3/8/8/4K3 w - - 0 2",
    "en passant wins a pawn": "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2",
    "en passant opens the file for a rook": "1b5k/8/8/3pP3/8/8/8/K2R4 w - d6 0 2",
    "promotion": "8/4P3/8/k7/8/8/8/4K3 w - - 3 9",
    "promotion by capture": "k2rn3/4P3/8/8/8/8/8/4K3 w - - 3 9",
    "the other side is about to promote": "8/8/8/k7/8/8/4p3/7K w - - 3 9",
    "no kings, loose pawn": "8/8/8/3p4/8/8/8/3R4 w - - 0 1",
    "empty board": "8/8/8/8/8/8/8/8 w - - 0 1",
}


@pytest.mark.parametrize("name", [*QUIET, *UNQUIET])
def test_positions_for_either_colour(name: str) -> None:
    board = chess.Board((QUIET | UNQUIET)[name])
    assert is_quiet(board) is (name in QUIET)
    assert is_quiet(board.mirror()) is (name in QUIET)


@pytest.mark.parametrize(
    ("moves", "quiet"),
    [
        ("", True),
        ("d4 d5 c4 e6", True),
        ("d4 d5 c4 e6 cxd5", False),
        ("d4 d5 c4 e6 cxd5 exd5", True),
        ("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", False),
        ("e4 c5 Nf3 d6 d4 cxd4", False),
        ("e4 c5 Nf3 d6 d4 cxd4 Nxd4", True),
    ],
)
def test_openings(moves: str, quiet: bool) -> None:
    board = chess.Board()
    for san in moves.split():
        board.push_san(san)
    assert is_quiet(board) is quiet


def test_chess960_castling_is_no_capture() -> None:
    board = chess.Board("5kr1/pppppppp/8/8/8/8/PPPPPPPP/5KR1 w Gg - 0 1", chess960=True)
    assert chess.Move.from_uci("f1g1") in board.legal_moves
    assert is_quiet(board)


@pytest.mark.parametrize("seed", range(10))
def test_needs_only_the_fen_and_changes_nothing(seed: int) -> None:
    rng = random.Random(seed)
    board = chess.Board.from_chess960_pos(rng.randrange(960))
    while board.ply() < 120 and not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
        fen, moves = board.fen(), list(board.move_stack)
        assert is_quiet(board) == is_quiet(chess.Board(fen, chess960=True)), fen
        assert (board.fen(), board.move_stack) == (fen, moves)


def test_double_step_is_judged_as_its_fen_is() -> None:
    # A FEN drops an en passant square that no pawn can use, so that square must not decide.
    board = chess.Board("4k3/7p/4p3/3p4/4P3/8/8/4K3 b - - 0 1")
    board.push_san("h5")
    assert is_quiet(board) == is_quiet(chess.Board(board.fen()))
