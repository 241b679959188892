"""Annotated repertoires: their marks, their sides, and the ways in which people write them."""

import json
from pathlib import Path

import chess
import pytest

from game.importing.pgn import lines as line_reader
from game.logic.lines.entry import moves_between, typed_moves
from game.logic.lines.line import BoardShape
from tests.importing.test_lines import read, san, stored

LESSONS = Path(__file__).parents[1] / "samples" / "lessons"
EXPECTED = json.loads((LESSONS / "expected.json").read_text(encoding="utf-8"))
WHITE, BLACK = chess.WHITE, chess.BLACK
BACK_RANK = '[FEN "3r2k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1"]\n'
FORK = '[FEN "r3k3/8/8/3N4/8/8/P7/4K3 b - - 0 1"]\n'
FOR_WHITE = ("1. e4 e5 (1... c5 2. c3) (1... e6 2. d4) 2. Nf3", "1. e4 c6 (1... d6 2. d4) 2. d4")
CARO_KANN = ("1. e4 c6 2. d4 d5 3. e5 Bf5", "1. e4 c6 2. d4 d5 3. exd5 cxd5", "1. e4 c6 2. Nc3 d5")


def games(*texts):
    return "".join(f'[Event "?"]\n{text}\n\n' for text in texts)


def lesson(name):
    return read((LESSONS / name).read_text(encoding="utf-8"))[0]


@pytest.mark.parametrize(
    "name", [name for name, wanted in EXPECTED.items() if {"on", "sides", "lines"} & wanted.keys()]
)
def test_a_lesson_gives_its_lines(run, name):
    assert run("import", LESSONS / name, "--lines", "--name", "L")[0] == 0
    rows = [row.split("\t") for row in run("decks", "--show", "L", "--lines")[1].splitlines()]
    moves = [" ".join(word.rpartition(".")[2] for word in row[1].split() if word[-1] != ".") for row in rows]
    found = {
        "lines": moves,
        "sides": [row[2] for row in rows],
        "on": [line for line, row in zip(moves, rows, strict=True) if row[4] == "on"],
    }
    assert {key: found[key] for key in EXPECTED[name]} == EXPECTED[name]


def test_a_set_up_position_needs_no_known_variant(run, tmp_path):
    assert run("import", LESSONS / "variant-name.pgn", "--name", "L")[::2] == (0, "")
    assert [run("decks", "--show", "L")[1].split()[0]] == EXPECTED["variant-name.pgn"]["holds"]
    text = (LESSONS / "variant-name.pgn").read_text(encoding="utf-8").replace("*", "1. e4 d5 *")
    (path := tmp_path / "moves.pgn").write_text(text, encoding="utf-8")
    _, said, errors = run("import", path)
    assert ("1 added" in said, "Pawns only" in errors) == (True, True)


def test_what_the_lessons_show_on_screen():
    assert lesson("brackets.pgn")[0].comments[1] == "Best (they say)."
    (castles,), (knight,) = lesson("stale-right.pgn"), lesson("needless-rank.pgn")
    assert [move.uci() for move in moves_between(castles.board(), chess.E1, chess.G1)] == [castles.moves[0]]
    # Release 1.1 stored such a line as one of Chess960.
    earlier = chess.Board("r3k2r/8/8/8/8/8/8/2R1K2R w KQkq - 0 1", chess960=True)
    assert [earlier.san(move) for move in moves_between(earlier, chess.E1, chess.G1)] == ["O-O"]
    assert typed_moves(knight.board(), "N1e2")[0].uci() == knight.moves[0]


@pytest.mark.parametrize(
    ("written", "glyph"),
    [
        *[
            (f"Nxe5{mark}", "??")
            for mark in ("??", " ??", " $4", "$4", "⁇", "???", " {No} $4", " (3. Bc4) $4")
        ],
        *[(f"Nxe5{mark}", "?!") for mark in ("?!", " $6", "⁈", " (?!)")],
        *[(f"Nxe5{mark}", "? -/+") for mark in ("?∓", " $17 $2", "? -/+", " $146 $2 $17")],
        ("N:e5?", "?"),
        ("Nf3-e5!?", "!?"),
        ("Nxe5 $5 $14", "!? +="),
        ("Nxe5 {Why?}", ""),
        ("Nxe5+", ""),
    ],
)
def test_a_bad_move_of_the_player_is_a_warning(written, glyph):
    (line, *_), problems = read(f'[Orientation "white"]\n1. e4 e5? 2. Nf3 Nc6 3. {written} Nxe5 4. d4 *')
    warns = glyph.startswith("?")
    assert (line.glyph(4), line.warning, problems) == (glyph, 4 if warns else None, [])
    assert [ply for ply, _ in line.answers()] == ([0, 2] if warns else [0, 2, 4, 6])


@pytest.mark.parametrize("move", ["a8=Q?", "a8 Q?", "a8Q+ $2", "O-O?", "0-0 ?"])
def test_a_promotion_or_castling_keeps_its_glyph(move):
    assert read(f'[FEN "8/P7/8/3k4/8/8/8/4K2R w K - 0 1"]\n1. {move} *')[0][0].glyphs == ("?",)


@pytest.mark.parametrize(
    ("comment", "shapes"),
    [
        ("[%csl Rf7,Yd5][%cal Gf1c4, Bd1h5] Look", "Rf7 Yd5 Gf1c4 Bd1h5"),
        ("Look [%cal\nGf1c4,Gf1c4,Xz9] [%clk 0:03:00]", "Gf1c4"),
        ("[%draw arrow,f1,c4,red] [%draw full,f7,blue] Look", "Rf1c4 Bf7"),
        ("[%c_arrow f1c4;keyPressed;none;from;f1;to;c4] [%c_highlight f7;square;f7] Look", "Gf1c4 Gf7"),
        ("@@StartFEN@@8/8/8/8/8/8/8/K6k w - - 0 1@@EndFEN@@ @@SANStart@@Look@@SANEnd@@", ""),
    ],
)
def test_arrows_and_squares_are_kept_and_leave_the_text(comment, shapes):
    (line,), _ = read(f"1. e4 {{{comment}}} e5 *")
    assert (line.comments[1], line.shapes_at(1)) == ("Look", tuple(map(BoardShape.read, shapes.split())))


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("1. -- (1. e4 e5) (1. d4)", ["e4 e5", "d4"]),
        ("1. e4 e5 ((1... c5) 1... e6)", ["e4 e5", "e4 c5", "e4 e6"]),
        ("1. --- (1. e4 e5) (1. d4)", ["e4 e5", "d4"]),
        ("1. e4 --- (1... e5) (1... c5 2. --- (2. c3))", ["e4 e5", "e4 c5 c3"]),
        ("1. e4 --- (see below) 1... e5", ["e4 e5"]),
        ("1. e4 e5 2. Nf3 -- --", ["e4 e5 Nf3"]),
        ("1.- e4 e5 2.- d4 d5", ["e4 e5 d4 d5"]),
        ("1. e4 - e5 - 2. d4 {So} 2. - d5 3. c4 3. ... c5", ["e4 e5 d4 d5 c4 c5"]),
        ("---\n1. e4\n---\ne5 2. d4", ["e4 e5 d4"]),
        ("1. e2-e4 e7-e5 2. Ng1-f3 N8c6", ["e4 e5 Nf3 Nc6"]),
        ('1. e4 {As in\n[Event "Paris"]\n[White "Morphy"]\n\n1. e4 e5 1-0\n} e5 2. d4', ["e4 e5 d4"]),
        ('1. e4 {As in [Event "Paris"] [FEN "8/8/8/8/8/8/8/K6k"]} e5', ["e4 e5"]),
        ('{\n[Event "Paris"]}\n1. e4 e5', ["e4 e5"]),
    ],
)
def test_no_move_is_lost_or_invented(text, lines):
    found, problems = read(games(f"{text} *"))
    assert (list(map(san, found)), problems) == (lines, [])


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        *[
            (f"1. e4 d5 2. exd5 (2. Nc3 {gap} d4 (3. e5)) Qxd5", ["e4 d5 exd5 Qxd5", "e4 d5 Nc3"])
            for gap in (
                "--- 3.",
                "---",
                "— 3.",
                "- 3.",
                "... 3.",
                "2... --- 3.",
                "2...---",
                "---- 3",
                "z0 3.",
            )
        ],
        ("1. e4 e5 (1... -- (1... c5) 2. d4 (2. c4)) (1... e6)", ["e4 e5", "e4 c5", "e4 e6"]),
        ("1. e4 --- 2. d4", ["e4"]),
        ("1. -- e5 2. Nf3", []),
        ("1. e4 d6 2. --- (2. d4 Nf6) (2. a3) 2... a6", ["e4 d6 d4 Nf6", "e4 d6 a3"]),
    ],
)
def test_moves_after_a_null_move_are_reported(text, lines):
    found, problems = read(games(f"{text} *"))
    assert (list(map(san, found)), problems) == (lines, ["import.after_null"])


def test_a_set_up_line_of_an_unknown_variant_goes_in_if_its_moves_are_ordinary():
    text = f'[Variant "Endgame"]\n{BACK_RANK}1... Rd3 2. '
    assert [san(line) for line in read(games(f"{text}Ra8+ *"))[0]] == ["Rd3 Ra8+"]
    assert read(games(f"{text}Rb8 *")) == ([], ["import.lines_variant"])


def test_a_trap_is_for_the_side_that_springs_it():
    trap = "1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Nbd7 5. cxd5 exd5 6. Nxd5?? Nxd5! 7. Bxd8 Bb4+ *"
    (line,), _ = read(games(trap))
    assert (line.side, line.is_drilled) == (BLACK, True)


@pytest.mark.parametrize("header", ["PuzzleId,FEN,Moves,Rating\n", ""])
def test_a_lichess_row_with_an_illegal_solution_is_reported_and_keeps_its_position(run, tmp_path, header):
    row = "0000A,3r2k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1,d8d7 a1b8,900\n"
    (path := tmp_path / "rows.csv").write_text(header + row, encoding="utf-8")
    _, said, errors = run("import", path)
    assert (": 1 added" in said, "1 reported" in said) == (True, True)
    assert f"line {1 + bool(header)}: illegal or unreadable move a1b8" in errors


def test_a_comment_left_open_costs_no_later_game():
    found, problems = read(games("1. e4 {Open e5 *", "1. d4 d5 *", "1. c4 {Closed} c5 *"))
    assert (list(map(san, found)), problems) == (["e4", "d4 d5", "c4 c5"], ["import.unclosed"])


@pytest.mark.parametrize(
    ("fen", "moves", "played"),
    [
        ("r3k2r/8/8/8/8/8/8/R3KR2 w KQkq -", "1. Rh1 O-O 2. O-O-O", ("f1h1", "e8g8", "e1c1")),
        ("1r2k2r/8/8/8/8/8/8/R4RK1 b KQkq -", "1... Ke7 2. Kg2", ("e8e7", "g1g2")),
        ("4k3/8/8/8/8/8/8/1R1K2R1 w KQ -", "1. O-O Ke7", ("d1g1", "e8e7")),
    ],
)
def test_a_stale_right_does_not_make_a_game_chess960(fen, moves, played):
    (line,), problems = read(f'[FEN "{fen} 0 1"]\n{moves} *')
    assert (line.moves, line.chess960, problems) == (played, played[0] == "d1g1", [])


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        (games(*CARO_KANN), [BLACK] * 3),
        (
            games(
                *(f"{line} {move}" for line, move in zip(CARO_KANN, ("4. h4", "4. c4", "3. d4"), strict=True))
            ),
            [BLACK] * 3,
        ),
        (games("1. e4 e5 2. Nf3", "1. e4 c5 2. c3", "1. d4 d5 2. c4"), [WHITE] * 3),
        (games("1. e4 c5 2. Nf3 d6", "1. d4 Nf6 2. c4 e6"), [BLACK] * 2),
        (games(*CARO_KANN, "1. e4 c6 2. d3 d5 1-0", "1. d4 f5 2. Bg5 1-0"), [BLACK] * 4 + [WHITE]),
        (games("1. e4 c6 2. d4 d5 (2... f6? 3. Qh5+) (2... g5?) (2... b5 $2)", CARO_KANN[2]), [BLACK] * 5),
        (
            games(*CARO_KANN, *CARO_KANN, "1. c4 e5 (1... c5 2. g3) (1... e6 2. g3) 2. g3"),
            [BLACK] * 6 + [WHITE] * 3,
        ),
        (games(*FOR_WHITE, "1. d4 Nf6 2. c4 (2. Nf3 g6) e6"), [WHITE] * 5 + [BLACK] * 2),
        (games(*FOR_WHITE, "1. e4 d5 2. exd5 (2. e5 c5) Qxd5"), [WHITE] * 7),
        (games('[ChapterName "The French for Black"]\n1. e4 e6 2. d4'), [BLACK]),
        (games('[TrainingSide "Black"]\n*', "1. e4 e5 (1... c5 2. c3) 2. Nf3"), [BLACK] * 2),
        (games("1. e4 e5 *", '[Orientation "black"]\n1. d4 d5 *'), [BLACK] * 2),
        (games("1. e4 e5 2. Ke2 0-1", '[Result "*"]\n1. d4 d5 1–0', "1. c4 c5 0:1"), [BLACK, WHITE, BLACK]),
        (
            games(*(f'[Result "1/2-1/2"]\n{line}' for line in CARO_KANN), "1. e4 c6 1-0"),
            [BLACK] * 3 + [WHITE],
        ),
        (games("1. f3 e5 2. g4 Qh4# *"), [BLACK]),
        (games(BACK_RANK + "1... Rd3 2. Ra8+ Rd8 3. Rxd8# *"), [WHITE]),
        (games(BACK_RANK + "1... Rd3?? 2. Ra8+ *"), [WHITE]),
        (games(BACK_RANK + "1... Rd3?? (1... h6) 2. Ra8+ *"), [BLACK] * 2),
        (games(BACK_RANK + "1... h6 2. Ke2 *"), [BLACK]),
        (games(FORK + "1... Rc8 2. Nb6 Kd8 3. Nxc8 Kxc8 *"), [BLACK]),
        (games(FORK + "1... Ra6 2. Nc7+ Kd7 3. Nxa6 Kc6 1-0"), [WHITE]),
        (games(BACK_RANK + "1... Rd1+ 2. Kxd1 h6 3. Ra8+ *"), [BLACK]),
        (games(FORK + "1... Rb8 2. Nc7+ Kd7 3. Na6 1-0"), [WHITE]),
        (games(FORK + "1... Ra7 2. a3 *", BACK_RANK + "1... Rd3 2. Ra8+ Rd8 3. Rxd8# *"), [WHITE] * 2),
        (games(FORK + "1... Ra6 2. Nc7+ Kd7 3. Nxa6 *"), [WHITE]),
    ],
    ids=lambda value: "" if isinstance(value, list) else value[-40:].strip(),
)
def test_the_file_as_a_whole_tells_the_side(text, sides):
    assert [line.side for line in read(text)[0]] == sides


def test_a_long_file_is_judged_in_batches_that_know_the_earlier_ones(monkeypatch):
    monkeypatch.setattr(line_reader, "_MOVES_JUDGED_TOGETHER", 20)
    assert [line.side for line in read(games(*CARO_KANN, "1. d4 d5"))[0]] == [BLACK] * 4


def test_the_import_says_which_side_it_took_and_side_sets_it(run, tmp_path):
    path = LESSONS / "one-game-a-line.pgn"
    assert run("import", path, "--lines")[1].endswith("0 reported, for Black (a guess; --side sets it)\n")
    assert run("import", path, "--lines", "--side", "white")[1].endswith("0 reported, for White\n")
    assert run("import", path, "--lines")[1].endswith("0 reported, for White\n")
    assert [line.side for line in stored(tmp_path)] == [WHITE] * 3
    status, _, error = run("import", path, "--side", "white")
    assert (status, "--side needs --lines" in error) == (2, True)
