"""What a deck keeps beside its moves: warnings, switches, a depth and puzzles."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import chess
import pytest

from game.logic.lines.line import BoardShape, position_key
from game.storage.decks import deck_lines, deck_positions, deck_puzzles, decks, line_changes
from game.storage.decks.decks import DeckError
from tests.support.lines import import_lines

SAMPLES = Path(__file__).parents[1] / "samples"
COURSE = """[ChapterName "Open"]
[Orientation "white"]
1. e4! {[%cal Ge4d5]} e5 (1... d6 2. d4 Nf6 3. Qh5?? Nxh5)
2. Nf3 (2. Bc4 Nf6 3. d3) Nc6 3. Bb5 (3. Nxe5? Nxe5) *
[ChapterName "French"]
1. e4 e6 2. d3 *
"""
BACK_RANK = "3r2k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1"
MATE = ("d8d3", "a1a8", "d3d8", "a8d8")


@pytest.fixture
def deck(tmp_path):
    """Gives the folder's one deck, as it is by then."""
    return lambda folder=tmp_path: decks.load_all(folder, pytest.fail)[0]


@pytest.fixture
def course(tmp_path):
    (path := tmp_path / "course.pgn").write_text(COURSE, encoding="utf-8")
    import_lines(tmp_path, path)
    return path


def lines_of(deck):
    return deck_lines.some(deck, 0, deck.lines)


def asked(deck):
    every = {answer: line.board(ply) for line in lines_of(deck) for ply, answer in line.answers()}
    held = deck_lines.held(deck, every)
    assert len(held) == deck.answers
    return sorted(every[answer].san(chess.Move.from_uci(answer.move)) for answer in held)


def test_the_first_answer_is_asked_and_so_is_what_leads_to_a_warning(course, deck):
    assert [line.is_drilled for line in lines_of(deck())] == [True, False, True, False, True]
    assert asked(deck()) == ["Bb5", "Nf3", "d3", "d3", "d4", "e4"]
    second, third = (position_key(lines_of(deck())[0].board(ply)) for ply in (2, 4))
    assert deck_lines.moves_in(deck(), [second]) == {second: ("g1f3", "f1c4")}
    assert deck_lines.warnings_in(deck(), [second, third]) == {(third, "f3e5"): lines_of(deck())[1]}


def test_switches_and_the_depth_outlast_an_import(course, deck, tmp_path):
    line_changes.switch_line(deck(), 0, on=False)
    assert asked(deck()) == ["Bc4", "d3", "d3", "d4", "e4"]
    line_changes.set_depth(deck(), 2)
    line_changes.switch_chapter(deck(), "French", on=False)
    course.write_text(COURSE + '[ChapterName "New"]\n1. e4 c5 2. c3 d5 3. exd5 *', encoding="utf-8")
    import_lines(tmp_path, course)
    assert (asked(deck()), deck().depth) == (["Bc4", "c3", "d4", "e4"], 2)


def test_turning_makes_a_warning_a_move_to_punish(course, deck):
    line_changes.turn_deck(deck())
    assert all(line.is_drilled and line.side == chess.BLACK for line in lines_of(deck()))
    assert {"Nxe5", "Nxh5"} <= set(asked(deck()))
    line_changes.turn_deck(deck(), chess.WHITE)
    assert len(asked(deck())) == 6


def puzzles(deck):
    return [(*puzzle.line, puzzle.lead_in) for puzzle in deck_puzzles.every(deck.path)]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (f"PuzzleId,FEN,Moves\nabc12,{BACK_RANK},{' '.join(MATE)}", (MATE, 1)),
        (f"abc12,{BACK_RANK.split()[0]},{' '.join(MATE)},900", (MATE, 1)),
        (f'[FEN "{BACK_RANK}"]\n1... Rd3 2. Ra8+ Rd8 3. Rxd8# *', (MATE, 1)),
        (f'[FEN "{BACK_RANK}"]\n1... Td3 2. Ta8+ Td8 3. Txd8# *', (MATE, 1)),
        (f'[FEN "{BACK_RANK}"]\n1... Rd3? (1... h6 2. Ke2) 2. Ra8+ *', (("h7h6",), 0)),
        (f'[FEN "{BACK_RANK}"]\n1... h6 2. Ke2 Ke3 *', None),
        (f'[FEN "{BACK_RANK}"]\n*', None),
        (f"PuzzleId,FEN,Moves\nabc12,{BACK_RANK},d8d3 a1b8", None),
    ],
    ids=range(8),
)
def test_a_puzzle_keeps_its_solution(run, deck, tmp_path, text, wanted):
    (path := tmp_path / "mine.txt").write_text(text, encoding="utf-8")
    run("import", path)
    run("import", path)
    assert puzzles(deck()) == ([(BACK_RANK, *wanted)] if wanted else [])
    assert (deck().size(), deck().puzzles) == (1, bool(wanted))


def test_a_deck_of_version_2_can_be_changed_and_loses_nothing(deck, tmp_path):
    shutil.copytree(SAMPLES / "decks-2", tmp_path, dirs_exist_ok=True)
    before = lines_of(deck()), list(deck_positions.positions(deck())), asked(deck())
    assert deck_lines.warnings_in(deck(), [1]) == {}
    for on in (False, True):
        line_changes.switch_chapter(deck(), "Italian", on)
        assert lines_of(deck())[0].on is on
    assert (lines_of(deck()), list(deck_positions.positions(deck())), asked(deck())) == before


def is_the_sample(deck):
    first = lines_of(deck)[0]
    assert (first.glyphs, first.shapes_at(1)) == (("!",), (BoardShape("green", chess.E4, chess.D5),))
    assert (asked(deck), deck.depth, deck.size()) == (["Nf3", "d4", "e4"], 2, 1)
    return puzzles(deck) == [(BACK_RANK, MATE, 1)]


def test_a_deck_of_version_3_opens_whole_and_so_does_its_backup(run, deck, tmp_path):
    shutil.copytree(SAMPLES / "decks-3", tmp_path, dirs_exist_ok=True)
    assert is_the_sample(deck())
    run("backup", backup := tmp_path / "all.backup")
    deck().path.unlink()
    run("restore", backup)
    assert is_the_sample(deck())


@pytest.mark.parametrize(
    "change",
    [
        "lines SET shapes = 'Gz9'",
        "lines SET glyphs = 7 || char(27)",
        "lines SET switched_on = 2",
        "puzzles SET moves = 'a1a1'",
        "puzzles SET lead_in = 4",
    ],
)
def test_damage_is_told_of(deck, tmp_path, change):
    shutil.copytree(SAMPLES / "decks-3", tmp_path, dirs_exist_ok=True)
    with closing(sqlite3.connect(deck().path)) as connection, connection:
        connection.execute(f"UPDATE {change}")
    with pytest.raises(DeckError):
        deck_puzzles.nth(deck(), 0) if "puzzles" in change else lines_of(deck())


def test_a_deck_of_version_2_is_known_to_lack_glyphs_until_its_file_comes_again(run, deck, tmp_path):
    shutil.copytree(SAMPLES / "decks-2", tmp_path, dirs_exist_ok=True)
    assert deck_lines.lacks_glyphs(deck())
    line_changes.set_depth(deck(), 3)
    assert deck_lines.lacks_glyphs(deck())
    run("import", SAMPLES / "repertoire.pgn", "--lines", "--name", deck().name)
    assert not deck_lines.lacks_glyphs(deck())
