import chess
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.logic.chance import dealt
from game.logic.position.chunks import find_chunks


@pytest.mark.parametrize(
    ("pieces", "chunks"),
    [
        ("Kg1 Rf1 Pf2 Pg2 Ph3", {"castled_king": "g1 f1 f2 g2 h3"}),
        ("kb8 pa7 pb7 pc7", {"castled_king": "b8 a7 b7 c7"}),
        ("Ke1 Pf2 Pg2 Ph2", {}),
        ("kg8 bg7 pf7 pg6 ph7", {"fianchetto_castle": "g8 g7 f7 g6 h7"}),
        ("Kg1 Pf2 Pg2 Bb2 Pb3", {"fianchetto": "b2 b3", "castled_king": "g1 f2 g2"}),
        ("Rd1 Rd4", {"doubled_rooks": "d1 d4"}),
        ("Ra1 Rf1", {}),
        ("Rd1 nd2 Rd4", {}),
        ("Qd1 Be2", {}),
        ("Qd1 Rd2 Rd4", {"battery": "d1 d2 d4"}),
        ("Kg1 Rh1 Pf2 Pg2", {}),
        ("Qd3 Bb1", {"battery": "d3 b1"}),
        ("Pc3 Pd4 Pe5 Ph2 pd5", {"pawn_chain": "c3 d4 e5"}),
        ("Ne5 Pd4 Re1", {"defended": "e5 d4 e1"}),
    ],
)
def test_chunks(pieces, chunks):
    found = find_chunks({chess.parse_square(word[1:]): word[0] for word in pieces.split()})
    assert {kind: set(map(chess.square_name, squares)) for kind, squares in found} == {
        kind: set(squares.split()) for kind, squares in chunks.items()
    }


@given(st.integers(1, 300), st.integers(0, 3), st.integers())
def test_each_lap_deals_every_item_once(size, lap, key):
    assert sorted(dealt(lap * size + turn, size, key) for turn in range(size)) == list(range(size))


def test_generate_from_play_repeats_nothing_and_starts_like_the_game(run, start):
    lines = run("generate", "--style", "play", "--pieces", 31, "--count", 200, "--seed", 5)[1].splitlines()
    assert len(set(lines)) == 200
    assert run("generate", "--style", "play", "--pieces", 3)[0] == 2
    game = start(seed=5, pieces=31, style="play")
    game.use("main")
    challenge = game.session.round.challenge
    assert (challenge.fen, challenge.rules.rated, challenge.rules.leaderboard) == (lines[0], False, None)
