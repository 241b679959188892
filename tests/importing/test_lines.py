import io
import json
from contextlib import closing

import chess
import chess.pgn
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.club import Club
from game.importing.reader import read_text
from game.importing.records import FoundLine, Problem
from game.logic.lines.drill import plies_of
from game.storage.decks import line_writer
from game.storage.decks.deck_lines import every as deck_lines
from game.storage.decks.line_changes import switch_line
from tests.support.lines import REPERTOIRE, import_lines


def read(text):
    found = list(read_text(io.BytesIO(text.encode()), as_lines=True))
    problems = [one.cause.key for one in found if isinstance(one, Problem)]
    return [one.line for one in found if isinstance(one, FoundLine)], problems


def san(line):
    return " ".join(ply.san for ply in plies_of(line))


def stored(folder):
    with closing(Club(folder)) as club:
        return [line for deck in club.positions.decks() for _, line in deck_lines(deck.path)]


def test_every_variation_is_a_line_with_its_chapter_side_and_comments(run, tmp_path):
    assert run("import", REPERTOIRE, "--lines") == (
        0,
        "repertoire: 6 lines added, 0 already there, 0 reported, 5 for White and 1 for Black"
        " (a guess; --side sets it)\n",
        "",
    )
    lines = stored(tmp_path)
    assert [(line.chapter, line.side, san(line)) for line in lines[:5]] == [
        ("Italian", True, "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O"),
        ("Italian", True, "e4 e5 Nf3 d6 d4 exd4 Nxd4"),
        ("Italian", True, "e4 e5 Nf3 d6 Bc4 Be7"),
        ("Italian", True, "e4 c6 d4 d5 e5"),
        ("Move orders", True, "e4 Nc6 Nf3 e5 Bc4 Nf6 d3"),
    ]
    assert (lines[5].side, lines[5].moves[-1]) == (chess.BLACK, "f2g1n")
    assert lines[0].comments[5] == "The bishop looks at f7, which only the king defends."
    assert lines[2].comments == ("Quick development, and an eye on f7.", "", "", "", "", "Quieter is", "")
    assert json.loads(run("decks", "--format", "json")[1]) == [
        {"name": "repertoire", "positions": 0, "fewest_pieces": 0, "most_pieces": 0, "lines": 6}
    ]
    shown = run("decks", "--show", "repertoire", "--lines")[1].splitlines()
    assert shown[3] == f"{chess.STARTING_FEN}\t1. e4 c6 2. d4 d5 3. e5\twhite\tItalian\ton"


def test_a_plain_import_says_what_it_left_out(run):
    assert "3 variations were left out; --lines" in run("import", REPERTOIRE)[2]


@settings(max_examples=30)
@given(st.randoms(use_true_random=True))
def test_the_lines_are_those_of_python_chess(rng):
    game = chess.pgn.Game()
    nodes = [game]
    for _ in range(40):
        node = rng.choice(nodes[-6:])
        if not node.has_variation(move := rng.choice(list(node.board().legal_moves))):
            nodes.append(node.add_variation(move, comment=f"note {len(nodes)}"))
    ends = [node for node in nodes if not node.variations]
    expected = {tuple(move.uci() for move in end.board().move_stack): end.comments[0] for end in ends}
    lines, problems = read(str(game))
    assert ({line.moves: line.comments[-1] for line in lines}, len(lines), problems) == (
        expected,
        len(ends),
        [],
    )


@pytest.mark.parametrize(
    ("text", "lines", "problems"),
    [
        ("1. e4 e5 2. Sf3 (2. Lc4 Sf6) Sc6 3. Lb5", ["e4 e5 Nf3 Nc6 Bb5", "e4 e5 Bc4 Nf6"], []),
        ("1. e4 e5 (1... c5 2. Ke3 d6 (2... e6)) 2. Nf3", ["e4 e5 Nf3", "e4 c5"], ["import.bad_move"]),
        ("1. e4 e5 (1... c5) 2. Ke3 Nc6", ["e4 e5", "e4 c5"], ["import.bad_move"]),
        ("1. e4 e5 (1... -- 2. d4) 2. Nf3", ["e4 e5 Nf3"], ["import.after_null"]),
        ("1. e4 e5 (1... e5 2. Nf3 Nc6) (1... c5) 2. Nf3", ["e4 e5 Nf3 Nc6", "e4 c5"], []),
        ("1. e4 e5 (1... c5 2. Nf3", ["e4 e5", "e4 c5 Nf3"], ["import.unclosed"]),
        ('[Variant "Atomic"]\n1. e4 e5', [], ["import.lines_variant"]),
        ('[Variant "Duck"]\n1. e4 e5', [], ["import.lines_variant"]),
        ('[Event "Preface"]\n{Welcome} *', [], ["import.no_line"]),
        ('[Variant "Chess960"]\n[FEN "4k3/8/8/8/8/8/8/1R2K1R1 w GB - 0 1"]\n1. O-O Ke7', ["O-O Ke7"], []),
        (
            "1. Nf3 Nf6 Ng1 Ng8 " + "Nf3 Nf6 Ng1 Ng8 " * 250,
            [("Nf3 Nf6 Ng1 Ng8 " * 250).strip()],
            ["import.too_long_variation"],
        ),
    ],
    ids=range(11),
)
def test_a_fault_costs_only_what_follows_it(text, lines, problems):
    found, reported = read(f'[Site "?"]\n{text}')
    assert (list(map(san, found)), reported) == (lines, problems)


@pytest.mark.parametrize(
    ("text", "side"),
    [
        ('[Orientation "Black"]\n[Result "1-0"]\n1. e4 e5', chess.BLACK),
        ('[Orientation "black"]\n1. e4 e5 *\n[Event "?"]\n1. d4 d5 (1... f5) *', chess.BLACK),
        ('[Result "0-1"]\n1. e4 e5 (1... c5) 0-1', chess.BLACK),
        ("1. e4 c5 2. Nf3 (2. c3 d5) d6", chess.BLACK),
        ("1. e4 c5 (1... e5 2. Nf3) 2. Nf3", chess.WHITE),
        ('[FEN "4k3/8/8/8/8/8/r7/4K3 b - - 0 1"]\n1... Ke7', chess.BLACK),
    ],
)
def test_the_players_side(text, side):
    assert read(text)[0][-1].side == side


def test_a_changed_file_replaces_its_own_lines_only(run, tmp_path):
    for name, text in (("a", "1. e4 e5 (1... c5) 2. Nf3 {Old}"), ("b", "1. d4 d5 2. c4")):
        (tmp_path / f"{name}.pgn").write_text(text, encoding="utf-8")
        run("import", tmp_path / f"{name}.pgn", "--lines", "--name", "Both")
    (tmp_path / "a.pgn").write_text("1. e4 e5 (1... e6) 2. Nf3 {New}", encoding="utf-8")
    said = run("import", tmp_path / "a.pgn", "--lines", "--name", "Both")[1]
    assert said == "Both: 1 line added, 1 already there, 1 removed, 0 reported, for White\n"
    assert [(san(line), line.comments[-1]) for line in stored(tmp_path)] == [
        ("d4 d5 c4", ""),
        ("e4 e5 Nf3", "New"),
        ("e4 e6", ""),
    ]
    run("import", tmp_path / "a.pgn", "--lines", "--name", "Both", "--limit", 1)
    assert len(stored(tmp_path)) == 3


def test_a_line_that_has_grown_is_no_loss_and_stays_switched_off(run, tmp_path):
    (path := tmp_path / "mine.pgn").write_text("1. e4 e5 (1... c5) (1... e6) (1... c6) 2. Nf3", "utf-8")
    run("import", path, "--lines")
    with closing(Club(tmp_path)) as club:
        switch_line(club.positions.decks()[0], 1, False)
    path.write_text("1. e4 e5 (1... c5 2. Nf3 d6 (2... e6)) (1... e6 2. d4) 2. Nf3", "utf-8")
    assert "3 lines added, 1 already there, 1 removed" in run("import", path, "--lines")[1]
    assert {san(line): line.on for line in stored(tmp_path)} == {
        "e4 e5 Nf3": True,
        "e4 c5 Nf3 d6": False,
        "e4 c5 Nf3 e6": False,
        "e4 e6 d4": True,
    }


@pytest.mark.parametrize("text", ["Hello", chess.STARTING_FEN, '{"pgn": "1. e4 e5 2. Nf3"}'])
def test_a_file_without_moves_is_refused_and_changes_nothing(run, tmp_path, text):
    (path := tmp_path / "mine.pgn").write_text("1. e4 e5", encoding="utf-8")
    run("import", path, "--lines")
    path.write_text(text, encoding="utf-8")
    status, _, error = run("import", path, "--lines")
    assert (status, "lines are read from PGN" in error, len(stored(tmp_path))) == (2, True, 1)


def test_too_many_lines_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(line_writer, "MAX_LINES", 5)
    assert (import_lines(tmp_path).refusal.key, stored(tmp_path)) == ("import.too_many_lines", [])
