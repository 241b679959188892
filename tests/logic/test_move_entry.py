import chess
import pytest

from game.i18n import languages, translator
from game.logic.lines.entry import moves_between, typed_moves
from game.logic.lines.line import position_key

BOARD = chess.Board("3rk3/2P5/8/8/2n5/1P6/4B3/R3K1NR w KQ - 0 1")


@pytest.mark.parametrize(
    ("text", "move"),
    [
        *(("bxc4", "b3c4"), ("Bxc4", "e2c4"), ("Bc4", "e2c4"), ("bd3", "e2d3"), ("nf3", "g1f3")),
        *(("Ngf3", "g1f3"), ("g1-f3", "g1f3"), ("cxd8=N+", "c7d8n"), ("c8q", "c7c8q")),
        *(("N1f3", "g1f3"), ("Ng1-f3", "g1f3"), ("Be2xc4", "e2c4"), ("Ke1-f1", "e1f1"), ("N2f3", None)),
        *(("c8", None), ("Qe4", None), ("O-O", None)),
    ],
)
def test_a_typed_move(text, move):
    assert typed_moves(BOARD, text)[0] == (move and chess.Move.from_uci(move))


@pytest.mark.parametrize(
    ("code", "text", "move"),
    [
        *(("de", "Sf3", "g1f3"), ("de", "sf3", "g1f3"), ("de", "Nf3", "g1f3"), ("nb", "c8D", "c7c8q")),
        *(("fr", "Rf1", "e1f1"), ("fr", "Rb1", None), ("fr", "Tb1", "a1b1"), ("fr", "cf3", "g1f3")),
        *(("es", "Ac4", "e2c4"), ("pl", "Gd3", "e2d3"), ("ru", "Крf1", "e1f1"), ("ru", "Кf3", "g1f3")),
    ],
)
def test_a_move_in_the_languages_letters(code, text, move):
    letters = translator(code)("language.pieces").split()
    assert typed_moves(BOARD, text, letters)[0] == (move and chess.Move.from_uci(move))


@pytest.mark.parametrize("code", languages())
def test_each_language_has_five_different_letters(code):
    letters = translator(code)("language.pieces").split()
    assert (len(letters), len(set(letters))) == (5, 5)


def test_castling_by_keys_and_by_squares():
    board = chess.Board("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1")
    short, long = map(chess.Move.from_uci, ("e1g1", "e1c1"))
    assert [typed_moves(board, text) for text in ("0-0", "ooo")] == [(short, {short, long}), (long, {long})]
    assert [moves_between(board, chess.E1, to) for to in (chess.G1, chess.H1, chess.B1)] == [
        [short],
        [short],
        [],
    ]


def test_a_positions_key_never_changes():
    """Learnt moves are stored by it."""
    assert position_key(chess.Board()) == 4815344452752903482
