import io
import json
import re
from pathlib import Path
from random import Random

import chess
import chess.variant
import pytest

from game.importing.pgn.positions import read_pgn
from game.importing.pgn.split import looks_like_game
from game.importing.reader import read_text
from game.importing.records import Problem
from game.logic.position.sourced import Sourced, with_comment

SAMPLES = Path(__file__).parent.parent / "samples" / "ordinary"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
TAGS = '[Event "Club"]\n'
MOVES = (
    "1. e4 e6 2. e5 d5 3. exd6 Bxd6 4. d4 Nf6 5. Nf3 O-O 6. Be3 b6 7. Nc3 Bb7 8. Qd2 Nbd7 9. O-O-O Re8 "
    "10. Kb1 Kh8 11. h3 a6 12. Rg1 Qe7 13. g4 Rad8"
)
GAME = f"{TAGS}{MOVES} *\n"
ENDING = "8/6P1/8/8/8/k7/8/4K2R w - - 0 1"


def split(found):
    found = list(filter(None, found))
    positions = [one for one in found if isinstance(one, Sourced)]
    return positions, [one.cause.key for one in found if isinstance(one, Problem)]


def read(text):
    return split(read_pgn((number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()))


def fens(text):
    positions, problems = read(text)
    assert problems == []
    return [position.fen for position in positions]


def after(moves, fen=chess.STARTING_FEN):
    board = chess.Board(fen)
    for move in re.sub(r"\d+\.", "", moves).split():
        board.push_san(move)
    return board.fen()


@pytest.mark.parametrize("name", [name for name in EXPECTED if name.endswith(".pgn")])
def test_the_ordinary_files(name):
    positions, problems = split(read_text(io.BytesIO((SAMPLES / name).read_bytes())))
    boards, expected = {position.fen.split()[0] for position in positions}, EXPECTED[name]
    assert boards >= set(expected.get("holds", ()))
    assert len(boards) >= expected.get("at_least", 1)
    assert bool(problems) == expected["reports"]


SPELLINGS = {
    "exd6": "exd6ep|exd6e.p.|exd6 e.p.|exd6 (ep)|exd6(e.p.)|exd6ep!|e:d6|ed6|ed|exd"
    "|e5xd6|e×d6|ed6:|Pxd6|EXD6",
    "O-O-O": "0-0-0|o-o-o|O–O–O|0—0—0|O‑O‑O|0−0−0|OOO|О-О-О|O - O - O|0-0-0!?|e1c1",
    "O-O ": "0-0 |o-o |0–0 |OO |O-O+= ",
    "Nf3": "Nf3□|Nf3 □|Nf3N|Nf3 N|Nf3!?$14|Nf3 $14$36|Nf3+/-|Nf3 +−|Nf3²|Nf3 ⩲|Nf3=∞"
    "|⌓Nf3|Ng1-f3|g1f3|nf3|Ktf3|NF3"
    "|♘f3|Nf3,|Nf3 [%clk 0:01:00]|Nf3 [5. Nc3 c5]|Nf3 (!)|Nf3‼|Nf3 Δ|Nf3 (0:12)|Nf3 {a\n[b] 1. e4}",
    " 5. ": " 5.|,5.| 5 | 5 . | 5) | 5|\n5.\n",
    " *": " 1-0| 1–0| 0—1| 1 - 0| ½-½| 1/2–1/2| 0.5-0.5| 0,5:0,5| 1-O|1-0|#1-0|+0-1|*|1/2-1/2|½–½|| (1-0)"
    "| White resigns 1-0| 1-0 (time)| 1-0 {flag}| +/-| 14. 1-0| 1/2 - 1/2| Remis| 0.5 - 0.5| 1.0-0.0| l-0",
    TAGS: "".join(
        f"{TAGS}{tag}\n|"
        for tag in (
            *("[Annotator]", '[Annotator ""]', '[A ""B C""]', r'[A "B \"C\"] D"]', r'[A "C:\"]', '[A-B "C"]'),
            *(
                "[A B C]",
                '[White Elo "1"]',
                "[A 'B']",
                '[A "B"',
                '[A"B"]',
                '[A "B]',
                '[A "B\nC"]',
                '[A "1"]\n[A "2"]',
                '[FEN ""]',
            ),
            *("A title", "{A comment}", '[A "B [C] D"]', '[A "B"] [C "D"]'),
        )
    )
    + f"{{Before the tags}}\n{TAGS}",
}


@pytest.mark.parametrize(
    ("clean", "written"), [(clean, one) for clean, many in SPELLINGS.items() for one in many.split("|")]
)
def test_a_spelling_changes_nothing(clean, written):
    assert read(GAME.replace(clean, written, 1) * 2) == (read(GAME)[0] * 2, [])


@pytest.mark.parametrize("between", ["\n", " *\n", " 1-0 ", "\nGame 2\n", " *\n{Next\none} ", " *\nGame 2: "])
def test_games_with_no_tags(between):
    assert fens(MOVES + between + MOVES) == fens(GAME) * 2


@pytest.mark.parametrize(
    "text", [MOVES.replace(".", ""), re.sub(r"\d+\. ", "", MOVES), f"{{Mine}} {MOVES}", f"Mine: {MOVES}"]
)
def test_a_game_is_known_by_its_first_moves(text):
    assert looks_like_game(text)
    assert fens(text) == fens(GAME)


@pytest.mark.parametrize("line", ["1. Bring a board", f"1. {ENDING}", "1. r3k3/8/8/8/8/8/8/4K3", "Gate e4"])
def test_other_lines_are_no_game(line):
    assert not looks_like_game(line)


@pytest.mark.parametrize("null", ["--", "Z0", "––", "0000"])
def test_a_null_move(null):
    assert after("e4 -- d4") in fens(f"{TAGS}1. e4 {null} 2. d4 $201 *")


@pytest.mark.parametrize(
    "move", ["g8=N", "g8N", "g8(N)", "g8/N", "g8=n", "g8 N", "g8=(N)+", "g8S", "g8=♘", "g8К"]
)
def test_a_promotion(move):
    tail = "Kb3 2. Nf6" if move[-1] not in "SК" else {"S": "Kb3 2. Sf6", "К": "Крb3 2. Кf6"}[move[-1]]
    assert fens(f'[FEN "{ENDING}"]\n1. {move} {tail} [#]') == [ENDING, after("g8N Kb3 Nf6", ENDING)]


@pytest.mark.parametrize("move", ["g8D", "g8(D)", "g8 (D)", "g8 D"])
def test_a_german_queen_is_no_diagram(move):
    assert fens(f'[FEN "{ENDING}"]\n1. {move} Kb2 2. Th2+ *') == [ENDING]


@pytest.mark.parametrize(
    "letters",
    [
        *("KDTLS", "RDTFC", "RDTAC", "RDTBC", "KDTLP", "KHWGS", "KDVSJ", "KVBFH", "RDTNC", "KDTLR", "KDHBR"),
        *("ŞVKFA", "ΡΒΠΑΙ", "ЦДТОК", "КДТЛС", ("Кр", *"ФЛСК"), ("Кр", *"ФТСК"), ("Kp", *"ФЛCK")),
    ],
)
def test_piece_letters(letters):
    moves = MOVES.translate(str.maketrans(dict(zip("KQRBN", letters, strict=True))))
    assert fens(f"{GAME}{TAGS}{moves} *\n{GAME}") == fens(GAME) * 3
    assert read(f"{TAGS}{moves} 14. {letters[0]}e4 1-0") == (read(GAME)[0], ["import.bad_move"])


def test_two_legal_readings_are_reported_unless_the_file_has_shown_its_language():
    fen = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"
    game = f'[FEN "{fen}"]\n1. Rd1 {{[#]}} *\n'
    assert read(game)[1] == ["import.two_languages"]
    assert fens(game.replace("{[#]}", "")) == [fen]
    assert fens(GAME + game)[-1] == after("Rd1", fen)
    assert fens(GAME.translate(str.maketrans("KQRBN", "RDTFC")) + game)[-1] == after("Kd1", fen)


def test_a_doubtful_position_is_not_taken():
    positions, problems = read(f"{TAGS}1. e4 e5 2. Se2 D *")
    assert problems == ["import.two_languages"]
    assert not {after("e4 e5 Ne2"), after("e4 e5 Be2")} & {position.fen for position in positions}


def test_an_illegal_move_costs_only_what_follows():
    positions, problems = read(GAME.replace("11. h3", "11. h6"))
    assert (positions[0], problems) == (read(GAME)[0][0], ["import.bad_move"])
    assert all(chess.Board(position.fen).fullmove_number <= 11 for position in positions)


def test_a_move_in_unbraced_prose_is_not_played():
    assert read(GAME.replace("Rad8", "better is Rac8"))[1] == ["import.bad_move"]


@pytest.mark.parametrize(
    "mark",
    [
        *(" {[#] Why?}", " {Why? [#] [%clk 0:01:00]}", " $201 {Why?}", "$201{Why?}", " D {Why?}", "D {Why?}"),
        *(" (D) {Why?}", "(D) {Why?}", "[#] {Why?}", " {Why?} [#]", " {D} {Why?}", " {Diagram #} {Why?}"),
        *("!D ; Why?\n", " {[#]\nWhy?}", " (see diagram) {Why?}"),
    ],
)
def test_a_diagram_is_taken_with_its_comment(mark):
    positions, problems = read(GAME.replace("exd6", f"exd6{mark}"))
    diagram = (after("e4 e6 e5 d5 exd6"), with_comment("Club", "Why?"))
    assert (positions, problems) == ([diagram, *read(GAME)[0]], [])


def test_diagrams_in_a_variation_and_after_the_result():
    found = fens(f"{TAGS}1. e4 (1. d4 d5 $201) e5 2. Nf3 1-0 {{[#]}}")
    assert found == [after("e4"), after("d4 d5"), after("e4 e5 Nf3")]


@pytest.mark.parametrize("rest", [" 2... Nc6 3. Bb5", " Nc6 Bb5 a6", " Nc6 Bb5", "\nNc6 Bb5 a6"])
def test_moves_after_the_result_are_reported(rest):
    assert read(f"{TAGS}1. e4 e5 2. Nf3 1-0{rest}\n")[1] == ["import.bad_move"]


@pytest.mark.parametrize("rest", [" Nc6 was better", " e4 e5 is an old opening", "\nBlack lost on time"])
def test_words_after_the_result_are_not(rest):
    assert read(f"{TAGS}1. e4 e5 2. Nf3 1-0{rest}\n")[1] == []


def test_a_set_up_position_has_its_comment():
    assert read(f'{TAGS}[FEN "{ENDING}"]\n{{[#] Win}} *') == ([(ENDING, with_comment("Club", "Win"))], [])


@pytest.mark.parametrize(
    "name", ["Chess 960", "chess_960", "Fischer-Random", "FRC", "Fisher", "From-Position", "3-Check"]
)
def test_variant_names(name):
    assert fens(f'[Variant "{name}"]\n{GAME}') == fens(GAME)


@pytest.mark.parametrize("name", ["Horde", "racing-kings"])
def test_a_variant_with_its_first_position_in_a_tag_is_a_game(name):
    board, rng = chess.variant.find_variant(name.replace("-", ""))(), Random(1)
    choices = (list(board.generate_legal_captures()) or list(board.legal_moves) for _ in range(24))
    moves = " ".join(board.san_and_push(rng.choice(choice)) for choice in choices)
    game = f'[Variant "{name}"]\n{moves} *'
    assert fens(f'[FEN "{board.starting_fen}"]\n{game}') == fens(game) != []


@pytest.mark.parametrize("ending", [" *\n", "\n", " * "])
@pytest.mark.parametrize("line", ["{}", "{}\n1. g8=Q Kb2", "{{{}}}"])
def test_a_fen_between_games(ending, line):
    found = fens(f"{TAGS}{MOVES}{ending}{line.format(ENDING)}\n{GAME}")
    assert found == [*fens(GAME), ENDING, *fens(GAME)]


def test_a_broken_fen_between_games_is_reported():
    assert read(f"{GAME}8/8/8/8/8/k7/4K3 w\n{GAME}")[1] == ["import.bad_ranks"]


def test_scrambled_games_never_crash():
    rng = Random(1)
    bits = [*'(){}[];"\n', " D ", " * ", "[#]", ENDING, " -- ", "1. e4 ", " Se2 ", " ed ", "=Q", TAGS]
    for _ in range(300):
        text = GAME
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(bits) + text[at:]
        positions, problems = read(text)
        assert positions or problems, text
        assert all(chess.Board(position.fen).occupied for position in positions)


def test_an_illegal_move_in_an_english_file_is_not_read_as_french():
    game = f'[FEN "{ENDING}"]\n1. Rd2 *'
    assert (read(game)[1], read(GAME + game)[1]) == ([], ["import.bad_move"])
