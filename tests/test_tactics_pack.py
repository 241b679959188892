"""Every built-in tactic, `generate --tactics`, and the tool that makes the pack."""

import chess
import pytest

from game.logic.position.moves import MoveLine
from game.logic.position.quiet import material
from game.logic.tactics.tactic import LEAD_IN, Tactic
from game.logic.tactics.themes import MATES, Theme
from game.storage.decks import tactics_pack
from tools.tactics_pack.__main__ import sift
from tools.tactics_pack.engine import MATE, Line
from tools.tactics_pack.judge import solved

SIZES = range(4, 21)
TOO_FEW = pytest.mark.xfail(reason="the pack has 42 mates in three", strict=True)


@pytest.fixture(scope="module")
def by_size():
    return {n: [tactics_pack.tactic(n, turn, 1) for turn in range(tactics_pack.count(n))] for n in SIZES}


@pytest.fixture(scope="module")
def tactics(by_size):
    return [tactic for group in by_size.values() for tactic in group]


def can_mate(board, moves):
    """Whether the side to move mates within this many moves, against any defence."""
    checks = [move for move in board.legal_moves if board.gives_check(move)]
    quiet = [move for move in board.legal_moves if move not in checks] if moves > 1 else []
    return any(forces_mate(board, move, moves) for move in checks + quiet)


def forces_mate(board, move, moves):
    board = board.copy(stack=False)
    board.push(move)
    if moves == 1 or not any(board.legal_moves):
        return board.is_checkmate()
    for reply in list(board.legal_moves):
        board.push(reply)
        if not can_mate(board, moves - 1):
            return False
        board.pop()
    return True


def test_the_pack_is_spread_over_sizes_and_sides(by_size, tactics):
    assert len(tactics) == tactics_pack.count() >= 2000
    assert min(map(len, by_size.values())) >= 40
    assert 0.4 < sum(" w " in tactic.fen for tactic in tactics) / len(tactics) < 0.6


@pytest.mark.parametrize(
    "theme", [pytest.param(theme, marks=TOO_FEW if theme == Theme.MATE_IN_3 else ()) for theme in Theme]
)
def test_every_theme_has_its_share(tactics, theme):
    assert 50 <= sum(tactic.theme == theme for tactic in tactics) <= len(tactics) / 3


def test_every_row_is_legal_and_has_its_size_and_theme(by_size):
    for size, group in by_size.items():
        for tactic in group:
            board, lead_in = chess.Board(tactic.fen), tactic.lead_in
            assert chess.Board(lead_in.fen).is_valid()
            assert (board.is_valid(), board.piece_count()) == (True, size)
            assert Tactic.from_line(MoveLine(lead_in.fen, lead_in.moves + tactic.solution), LEAD_IN) == tactic


def test_no_position_comes_twice(tactics):
    assert len({tactic.fen.split()[0] for tactic in tactics}) == len(tactics)


def test_every_mate_is_forced_and_all_else_wins_material(tactics):
    for tactic in tactics:
        board = chess.Board(tactic.fen)
        if tactic.theme in MATES.values():
            for index, move in enumerate(map(chess.Move.from_uci, tactic.solution)):
                if index % 2 == 0:
                    assert forces_mate(board, move, (len(tactic.solution) - index + 1) // 2), tactic
                board.push(move)
        else:
            us, end = board.turn, chess.Board(tactic.line.end)
            before, after = (material(each, us) - material(each, not us) for each in (board, end))
            assert after - before >= 2, tactic


def test_no_tactic_overlooks_a_mate_in_one(tactics):
    longer = [tactic for tactic in tactics if tactic.theme != Theme.MATE_IN_1]
    assert [tactic for tactic in longer if can_mate(chess.Board(tactic.fen), 1)] == []


def test_a_mate_that_can_be_stopped_is_not_forced():
    check = chess.Move.from_uci("a1a8")
    assert forces_mate(chess.Board("6k1/2r2ppp/8/8/8/8/8/R3K3 w"), check, 2)
    assert not forces_mate(chess.Board("6k1/2r2pp1/7p/8/8/8/8/R3K3 w"), check, 2)


def test_tactics_are_dealt_by_length():
    assert sum(tactics_pack.count(moves=moves) for moves in (1, 2, 3)) == tactics_pack.count()
    assert [len(tactics_pack.tactic(12, 0, 1, moves).solution) for moves in (1, 2, 3)] == [1, 3, 5]
    with pytest.raises(LookupError, match="pieces=21"):
        tactics_pack.tactic(21, 0, 1)


@pytest.mark.parametrize("size", [[], ["--pieces", 4], ["--pieces", 20]], ids=str)
def test_generate_prints_a_fen_and_its_solution(run, tactics, size):
    call = ["generate", "--tactics", *size, "--count", 30, "--seed"]
    status, out, _ = run(*call, 7)
    rows = dict(row.split("\t") for row in out.splitlines())
    assert (status, len(rows)) == (0, 30)
    assert rows == {tactic.fen: tactic.line.san for tactic in tactics if tactic.fen in rows}
    sizes = {chess.Board(fen).piece_count() for fen in rows}
    assert sizes == {size[1]} if size else len(sizes) > 5
    assert run(*call, 7)[1] == out != run(*call, 8)[1]


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--pieces 3", "4 to 20"),
        ("--pieces 21", "4 to 20"),
        ("--level 1", "--level"),
        ("--moves 2", "--moves"),
        ("--style random", "--style random"),
    ],
)
def test_generate_refuses_what_the_pack_cannot_give(run, option, cause):
    status, out, error = run("generate", "--tactics", *option.split())
    assert (status, out) == (2, "")
    assert cause in error


class Scripted:
    """An engine that gives these answers in turn."""

    def __init__(self, *answers):
        self._answers = iter(answers)

    def forget(self):
        pass

    def lines(self, *_, **__):
        return [Line(score, moves.split()) for score, moves in next(self._answers)]


@pytest.mark.parametrize(
    ("best", "rival", "later_rival", "kept"),
    [(300, 100, 100, True), (299, 0, 0, False), (900, 101, 0, False), (900, 0, 101, False)],
)
def test_the_tool_keeps_a_tactic_only_if_one_move_wins_at_each_turn(best, rival, later_rival, kept):
    board = chess.Board("r3k3/8/8/3N4/8/8/7P/4K3 w")
    first = [(best, "d5c7 e8d7 c7a8 d7c6 h2h4"), (rival, "h2h4")]
    engine = Scripted(first, [(best, "c7a8"), (later_rival, "h2h4")])
    assert solved(engine, board, 1) == ((Theme.FORK, ["d5c7", "e8d7", "c7a8"]) if kept else None)


@pytest.mark.parametrize(("rival", "kept"), [(0, True), (500, False), (MATE - 2, False)])
def test_the_tool_allows_a_second_mate_but_no_other_win(rival, kept):
    board = chess.Board("6k1/5ppp/8/8/8/8/8/RR2K3 w")
    assert bool(solved(Scripted([(rival, "e1e2")]), board, 1)) == kept


@pytest.mark.parametrize(("rivals", "kept"), [((100, 100), True), ((101,), False), ((0, 101), False)])
def test_sifting_removes_a_tactic_with_a_second_way_at_any_turn(tmp_path, rivals, kept):
    mate = "6\tmate1\t1\t6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\t\ta1a8\n"
    fork = "5\tfork\t2\tr3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1\t\td5c7 e8d7 c7a8\n"
    (path := tmp_path / "pack").write_text(mate + fork)
    sift(Scripted(*([(score, "h2h4")] for score in rivals)), path)
    assert path.read_text() == mate + fork * kept
