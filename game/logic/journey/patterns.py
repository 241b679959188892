"""The ways of seeing that the Journey teaches, as data. shapes.py explains the notation."""

from collections.abc import Callable
from typing import NamedTuple

import chess

from game.logic.journey import features
from game.logic.journey.shapes import Freedom


class Cut(NamedTuple):
    """The part of a larger position from play that a board shows."""

    sizes: range
    keeps: Callable[[chess.Board], chess.Bitboard]


class Pattern(NamedTuple):
    shapes: str
    """Separated by commas. They make the picture, and the boards that are not from play."""
    freedom: Freedom = Freedom()
    holds: features.Test | None = None
    """Picks the boards from play, and checks what pieces added to a shape could spoil."""
    whole: bool = False
    """The shape is a whole position, to which the picture adds nothing."""
    cut: Cut | None = None


_ANY = range(-7, 8)
_FIXED = Freedom(mirrors=False)
_SIDEWAYS = Freedom(files=_ANY)
_FORWARD = Freedom(files=_ANY, ranks=(0, 1, 2))
_CASTLED = "Kg1 Pf2 Pg2 Ph2"
_ITALIAN = "Pe4 Pd3 Nf3 Bc4 e2>e4 g1>f3 f1>c4"
_ITALIAN_AT_HOME = "Ra1 Nb1 Bc1 Qd1 Ke1 Rh1 Pa2 Pb2 Pc2 Pf2 Pg2 Ph2"

PATTERNS = {
    "corner": Pattern("Ka1 .a8 .h1 .h8, Ka8 .a1 .h1 .h8"),
    "edge": Pattern("Ra3 a1>a3, Ra4 a1>a4, Rc1 a1>c1, Rd1 a1>d1, Ra6 a8>a6, Rc8 a8>c8"),
    "centre": Pattern("Qd4 .d5 .e4 .e5, Qd5 .d4 .e4 .e5"),
    "neighbours": Pattern("Kd2 Pe2, Kd2 Pd3", _FORWARD),
    "same_file": Pattern("Rd1 Rrd4 d1>d4, Rd1 Rrd5 d1>d5, Rd1 rd8 d1>d8", _FORWARD),
    "same_rank": Pattern("Qa1 Rd1 a1>d1, Qa1 Re1 a1>e1, Ra1 Rrh1 a1>h1, Ra1 rf1 a1>f1", _FORWARD),
    "diagonal": Pattern("Ba1 Ppc3 a1>c3, Ba1 Ppd4 a1>d4, Ba1 pe5 a1>e5", _FORWARD),
    "knight_jump": Pattern("Nd3 Ppe5 d3>d5 d5>e5, Nd3 Ppf4 d3>f3 f3>f4", _FORWARD),
    "facing_kings": Pattern("Kd3 kd5 d3>d5", _FORWARD),
    "wall": Pattern("Pa2 Pb2 Pc2 a2>c2", _FORWARD),
    "defended": Pattern("NBd3 Pc2 c2>d3, Nd3 Bb1 b1>d3, Bd3 Ne1 e1>d3", _FORWARD),
    "chain": Pattern("Pb2 Pc3 Pd4 b2>d4", Freedom(files=_ANY, ranks=(0, 1)), features.chain),
    "blocked": Pattern("Pd3 pd4 d3>d4", _FORWARD),
    "mirror": Pattern(
        "Kg1 Rd1 kg8 rd8 g1>g8 d1>d8, Ke1 Nc3 ke8 nc6 e1>e8 c3>c6, Kf2 Rc1 kf7 rc8 f2>f7 c1>c8", _SIDEWAYS
    ),
    "box": Pattern("Kd1 Re1 Pd2 Pe2, Kd1 Re1 Pd2 Re2", Freedom(files=_ANY, ranks=(0, 1))),
    "check": Pattern("QRe2 ke7 e2>e7, Qb4 ke7 b4>e7, QRa7 ke7 a7>e7", Freedom(files=_ANY, ranks=(-1, 0, 1))),
    "castled": Pattern(
        f"{_CASTLED} Rf1, {_CASTLED}, Kg1 Rf1 Pf2 Pg2 Ph3, Kg1 Pf2 Pg2 Ph3, Kg1 Pf2 Pg3 Ph2",
        _FIXED,
        features.castled,
    ),
    "fork": Pattern(
        "Nc7 ke8 ra8 c7>e8 c7>a8, Nd6 kf7 rc8 d6>f7 d6>c8, Nd6 ke8 rb7 d6>e8 d6>b7",
        Freedom(files=_ANY, ranks=(-1, 0)),
    ),
    "doubled_pawns": Pattern("Pc2 Pc3 c2>c3", _FORWARD, features.doubled_pawns),
    "pin": Pattern(
        "Bb5 nc6 ke8 b5>e8, Bb5 nrd7 ke8 b5>e8, Re1 nbe6 ke8 e1>e8, Bc4 nrf7 kg8 c4>g8",
        _SIDEWAYS,
        features.pin,
    ),
    "doubled_rooks": Pattern("Rd1 Rd2 d1>d2, Rd1 Rd3 d1>d3, Rd1 Rd4 d1>d4", _SIDEWAYS),
    "fianchetto": Pattern("Bg2 Pf2 Pg3 Ph2 g2>c6, Bg2 Pf2 Pg3 Ph3 g2>c6", holds=features.fianchetto),
    "passed_pawn": Pattern("Pd5 d5>d8 -c -d -e, Pd6 d6>d8 -c -d -e", _SIDEWAYS, features.passed_pawn),
    "long_castle": Pattern("Kc1 Rd1 Pa2 Pb2 Pc2, Kc1 Rd1 Pa3 Pb2 Pc2, Kc1 Rd1 Pa2 Pb2 Pc3", _FIXED),
    "battery": Pattern(
        "Bb1 Qd3 b1>g6, Bb2 Qc3 b2>f6, Rd1 Qd2 d1>d6, Qd1 Rd3 d1>d6",
        Freedom(files=(-1, 0, 1)),
        features.battery,
    ),
    "back_rank": Pattern(
        ", ".join(f"R{file}8 kg8 pf7 pg7 ph7 {file}8>g8" for file in "abcde"), holds=chess.Board.is_checkmate
    ),
    "bishop_pair": Pattern(
        "Bd3 Be3, Bb2 Bd3, Bc4 Bf4, Bg2 Be3, Bc2 Bc3", Freedom(files=(-1, 0, 1)), features.bishop_pair
    ),
    "pawn_ending": Pattern("Pd4 pd5 | Ke3 ke6, Pc3 Pd4 pd5 pe6 | Ke3 kd6, Pc4 Pd4 pd6 | Kd3 ke6", _SIDEWAYS),
    "islands": Pattern(
        "Pa2 Pb2 Pg2 Ph2 a2>b2 g2>h2 -d -e, Pa2 Pb3 Pf2 Pg2 a2>b3 f2>g2 -d, Pb2 Pc3 Pg3 Ph2 b2>c3 h2>g3 -e",
        holds=features.islands,
    ),
    "outpost": Pattern(
        "Nd5 Pe4 e4>d5 -c -e", Freedom(files=(-1, 0, 1, 2), ranks=(0, 0, 1)), features.outpost
    ),
    "open_file": Pattern("Rd1 d1>d8 -d", Freedom(files=(-2, -1, 0)), features.open_file),
    "castled_fianchetto": Pattern(
        "Kg1 Bg2 Pf2 Pg3 Ph2, Kg1 Bg2 Pf2 Pg3 Ph2 Rf1, Kg1 Bg2 Pf2 Pg3 Ph3", _FIXED
    ),
    "seventh_rank": Pattern(
        "Rc7 c7>f7 | pf7 pg7 kg8, Rd7 d7>a7 | pa7 kg8, Rb7 b7>f7 | pf7 pg6 kg8", holds=features.seventh_rank
    ),
    "locked_chains": Pattern("Pc3 Pd4 Pe5 pc4 pd5 pe6 c3>e5 e6>c4", _SIDEWAYS),
    "opposite_castling": Pattern(
        f"{_CASTLED} kc8 pa7 pb7 pc7 | rd8, Kg1 Pf2 Pg2 Ph3 kb8 pa7 pb7 pc7,"
        f" {_CASTLED} kc8 pa6 pb7 pc7 | Rf1",
        _FIXED,
    ),
    "isolated_pawn": Pattern(
        "Pd4 .c4 .e4 -c -e", Freedom(files=(-1, 0), ranks=(-1, 0)), features.isolated_pawn
    ),
    "both_castled": Pattern(f"{_CASTLED} kg8 pf7 pg7 ph6", _FIXED, features.both_castled),
    "connected_rooks": Pattern("Ra1 Re1 a1>e1 | Kg1, Rc1 Rf1 c1>f1 | Kg1", _FIXED, features.connected_rooks),
    "guard_knight": Pattern(f"Nf3 {_CASTLED} f3>h2", _FIXED, features.guard_knight),
    "endgame": Pattern("Kc4 kf6 c4>b5 f6>g5 | Pb5 pg5 Ne3", holds=features.endgame, whole=True),
    "rook_ending": Pattern("Kf3 kg7 Ra7 rb2 | Pg3 Ph4 pf7 pg6 ph5", holds=features.rook_ending, whole=True),
    "minor_ending": Pattern(
        "Nd4 bd5 d4>b3 d5>f7 | Ke3 kd6 Pa4 Pb3 Pg3 Ph4 pa5 pb6 pf7 pg6",
        holds=features.minor_ending,
        whole=True,
    ),
    "skeleton": Pattern(
        "Pa2 Pb2 Pd4 Pe3 Pf2 Pg2 pa7 pb7 pc6 pd5 pg7 ph7 f2>d4 b7>d5 | Kg1 kg8",
        _FIXED,
        whole=True,
        cut=Cut(range(20, 27), lambda board: board.pawns | board.kings),
    ),
    "one_army": Pattern(
        f"{_ITALIAN} | {_ITALIAN_AT_HOME}",
        _FIXED,
        features.opening,
        whole=True,
        cut=Cut(range(32, 33), lambda board: board.occupied_co[board.turn]),
    ),
    "opening": Pattern(
        "Pe4 Nf3 pe5 nc6 e2>e4 g1>f3 e7>e5 b8>c6"
        " | Ra1 Bc1 Ke1 Rh1 Pa2 Pb2 Pc2 Pf2 Pg2 Ph2 ra8 bc8 ke8 rh8 pa7 pb7 pc7 pf7 pg7 ph7",
        _FIXED,
        features.opening,
        whole=True,
    ),
    "middlegame": Pattern(
        f"{_CASTLED} kg8 pf7 pg7 ph6 | Qd2 Re1 Nf3 Pd4 Pb2 qd6 rc8 be6 pd5 pb7",
        _FIXED,
        features.middlegame,
        whole=True,
    ),
}
