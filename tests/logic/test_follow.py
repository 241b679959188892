"""Following moves: the score against python-chess, the lost thread, the depth and the packs."""

from collections import Counter
from fractions import Fraction
from random import Random

import chess
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.club import pack_openings
from game.logic.modes.follow import Follower
from game.logic.players.player import Settings
from game.logic.position.fen import fen_of, placement_of
from game.logic.position.moves import MoveLine, figurines
from game.logic.round.challenge import Challenge
from game.logic.round.follow import lost_at, next_depth
from game.logic.round.record import RoundRecord
from game.logic.round.round import MAX_EDITS, Round
from game.storage.decks import pack
from tests.support.mode_data import BareModeData
from tools.make_line_packs import rare_kind
from tools.simulate import TRUE_DEPTHS, settled_depth

RARE = "r3k2r/1P4p1/8/3pP2P/4p3/8/1p3P2/R3K2R w KQkq d6 0 9"
"""Castling, en passant and promotion are all a move or two away."""


def challenge_of(fen, moves):
    line = MoveLine(fen, tuple(moves))
    return Challenge(line.end, 60, "follow", line=line)


def score(challenge, attempt):
    return RoundRecord(challenge, attempt, 0, 0).score


@settings(max_examples=150)
@given(st.sampled_from([chess.STARTING_FEN, RARE]), st.integers(1, 20), st.integers(0, 10**9))
def test_the_score_agrees_with_python_chess(fen, depth, seed):
    rng, board, boards = Random(seed), chess.Board(fen), [chess.Board(fen)]
    while len(boards) <= depth and (moves := list(board.legal_moves)):
        rare = [move for move in moves if rare_kind(board, move)]
        board.push(rng.choice(rare if rare and rng.random() < 0.5 else moves))
        boards.append(board.copy(stack=False))
    changed = [at for at in chess.SQUARES if boards[0].piece_at(at) != board.piece_at(at)]
    if not changed:
        return
    challenge = challenge_of(fen, [move.uci() for move in board.move_stack])
    assert score(challenge, board.board_fen())[:4] == (100, len(changed), 0, 0)
    assert score(challenge, boards[0].board_fen())[:4] == (0, 0, len(changed), 0)

    attempt, left = board.copy(), rng.sample(changed, rng.randint(0, len(changed)))
    for at in left:
        attempt.set_piece_at(at, boards[0].piece_at(at))
    bystanders = [at for at in board.piece_map() if at not in changed]
    free = [at for at in chess.SQUARES if at not in changed and not board.piece_at(at)]
    disturbed = rng.sample(bystanders, min(len(bystanders), rng.randint(0, 3)))
    for at in disturbed:
        piece = attempt.remove_piece_at(at)
        if rng.random() < 0.5:
            attempt.set_piece_at(free.pop(), piece)
    share = int(Fraction(100 * (len(changed) - len(left)), len(changed)) + Fraction(1, 2))
    assert score(challenge, attempt.board_fen()).accuracy == max(0, share - 10 * len(disturbed))

    for ply, before, after in zip(challenge.line.plies, boards, boards[1:], strict=False):
        assert (fen_of(ply.before), fen_of(ply.after)) == (before.board_fen(), after.board_fen())
        assert all(origin in ply.before and target in ply.after for origin, target in ply.ways)
    held = rng.randrange(len(boards))
    lost = lost_at(challenge.line, placement_of(boards[held].fen()))
    assert lost is None if boards[held].board_fen() == board.board_fen() else lost >= held


@pytest.mark.parametrize(
    ("played", "lost"),
    [
        ("", 0),
        ("e4 d5", 2),
        ("e4 d5 exd5 Qxd5", 4),
        ("e4 d5 exd5 Qxd5 Nc3 Qd6", 5),
        ("e4 d5 exd5 Qxd5 Nf3 Qa5", 4),
        ("e4 d5 exd5 Qxd5 Nc3 Qa5 h3", None),
    ],
)
def test_the_thread_is_lost_at_the_first_move_that_is_missing(played, lost):
    line, board = (
        MoveLine(chess.STARTING_FEN, ("e2e4", "d7d5", "e4d5", "d8d5", "b1c3", "d5a5")),
        chess.Board(),
    )
    for san in played.split():
        board.push_san(san)
    assert lost_at(line, placement_of(board.fen())) == lost


@pytest.mark.parametrize(
    ("depth", "length", "accuracy", "after"),
    [
        (6, 6, 100, 7),
        (6, 6, 99, 5),
        (6, 6, 1, 5),
        (6, 6, 0, 4),
        (20, 20, 100, 20),
        (2, 2, 0, 1),
        (6, 4, 100, 6),
        (1, 3, 0, 1),
    ],
)
def test_the_depth_follows_the_result(depth, length, accuracy, after):
    assert next_depth(depth, length, accuracy) == after


@pytest.mark.parametrize("depth", TRUE_DEPTHS)
def test_a_month_settles_near_the_true_depth(depth):
    errors = [settled_depth(depth, seed) - depth for seed in range(5)]
    assert max(map(abs, errors)) <= 1.5
    assert abs(sum(errors) / len(errors)) <= 0.5


def test_a_long_log_keeps_a_removed_piece_removed():
    current = Round(challenge_of(chess.STARTING_FEN, ["e2e4"]), 0)
    current.end_study(90_000)
    current.move(chess.E2, chess.E4, 90_000)
    for turn in range(MAX_EDITS + 2):
        current.put(chess.A4, "" if turn % 2 else "N", 90_000)
    record = current.submit(90_000)
    assert (record.score.accuracy, record.study_ms) == (100, 90_000)


def test_figurines():
    assert figurines("Nbxd7+", False) == [("n", True), ("b×d7+", False)]
    assert figurines("bxa8=Q#", True) == [("b×a8", False), ("Q", True), ("#", False)]
    assert figurines("O-O-O", True) == [("0-0-0", False)]


def test_every_size_has_legal_lines_and_the_rare_moves_come_early():
    rare = Counter()
    for pieces in range(4, 33):
        lines = {pack.game_line(pieces, turn, 0).line for turn in range(50)}
        assert len(lines) == 50
        for line in lines:
            board = chess.Board(line.fen)
            assert (board.piece_count(), len(line.moves)) == (pieces, 20)
            for ply, move in enumerate(map(chess.Move.from_uci, line.moves)):
                assert board.is_legal(move)
                rare[rare_kind(board, move)] += ply < 3
                board.push(move)
    assert min(rare[kind] for kind in ("castling", "en passant", "promotion")) >= 10


@pytest.mark.parametrize("family", ["", "Sicilian Defense", "no such opening"])
def test_an_opening_is_a_whole_named_line_from_the_start(family):
    choice = Settings(follow_source="openings", follow_opening=family)
    challenge = Follower(BareModeData(Random(1))).deal(choice, "follow")
    assert (challenge.line.fen, len(challenge.line.moves)) == (chess.STARTING_FEN, 3)
    assert (challenge.line, challenge.source) in pack_openings()[challenge.source.partition(":")[0]]
    assert challenge.source.startswith(family) == (family != "no such opening")
