"""An import keeps its file's order, and tells the two sides to move apart."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.storage.decks import deck_puzzles, decks, pack
from tests.support.packing import ods, xlsx, zipped

A, B, C, D = FENS = [pack.position(count, 0, 0).fen for count in (20, 5, 28, 12)]
WHITE, BLACK = (f"8/8/4k3/8/4K3/4P3/8/8 {side} - - 0 1" for side in "wb")
MATE = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"
SAMPLES = Path(__file__).parents[1] / "samples"


def game(fen, moves=""):
    return f'[Event "Club"]\n[FEN "{fen}"]\n\n{moves} *\n\n'


def held(run, name):
    return run("decks", "--show", name)[1].splitlines()


@pytest.fixture
def bring(run, tmp_path):
    def bring(content, name="mine"):
        (path := tmp_path / "file").write_bytes(content.encode() if isinstance(content, str) else content)
        assert run("import", path, "--name", name)[0] == 0
        return held(run, name)

    return bring


KINDS = {
    "list": "\n".join,
    "one line": " ".join,
    "csv": lambda fens: "Name,FEN\n" + "".join(f"{9 - at},{fen}\n" for at, fen in enumerate(fens)),
    "one row": lambda fens: "FEN,b,c,d\n" + ",".join(fens),
    "pgn": lambda fens: "".join(map(game, fens)),
    "list and pgn": lambda fens: f"{fens[0]}\n{game(fens[1])}{fens[2]}\n{game(fens[3])}",
    "json": json.dumps,
    "nested json": lambda f: json.dumps(
        [{"fen": f[0], "next": [{"fen": f[1]}, {"pgn": game(f[2])}], "z": f[3]}]
    ),
    "xlsx": lambda fens: xlsx({"Z": [[fen] for fen in fens[:2]], "A": [[fen] for fen in fens[2:]]}),
    "ods": lambda fens: ods({"Z": [[fen] for fen in fens[:2]], "A": [[fen] for fen in fens[2:]]}),
    "zip": lambda fens: zipped({f"{at}.txt": fen for at, fen in enumerate(fens)}),
}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("fens", [FENS, [BLACK, A, WHITE, B]], ids=["sizes", "sides"])
def test_every_kind_of_file_keeps_its_order_and_doubles_nothing(bring, kind, fens):
    assert bring(KINDS[kind](fens)) == fens
    assert bring(KINDS[kind](fens)) == fens


def test_puzzles_stay_among_the_positions(bring):
    assert bring(game(A) + game(MATE, "1. Ra8#") + game(B)) == [A, MATE, B]


def test_a_games_diagrams_quotations_and_quiet_positions_come_as_they_are_met(bring):
    moves = f"1. e4 {{See {A}}} e5 2. Nf3 Nc6 3. Bb5 {{[#]}} a6 {{And {B}}} *"
    first, quiet, diagram, last = bring(moves)
    assert (first, quiet[-2:], diagram[-2:], last) == (A, " 2", " 3", B)


def test_a_triangulation_gives_its_position_twice(bring):
    found = bring(game(WHITE, "1. Kd4 Kd6 2. Kd3 Ke6 3. Ke4 {[#]}"))
    assert [fen.split()[:2] for fen in found] == [WHITE.split()[:2], BLACK.split()[:2]]


def test_a_file_that_was_rearranged_rearranges_its_deck_and_another_file_does_not(bring):
    bring("\n".join([A, B, C]))
    assert bring("\n".join([C, D, A, B])) == [C, D, A, B]
    assert bring("\n".join([WHITE, A, C])) == [C, D, A, B, WHITE]


def test_puzzles_follow_a_rearranged_file(bring, tmp_path):
    games = [game(WHITE, "1. Kd4"), game(MATE, "1. Ra8#")]
    bring("".join(games))
    bring("".join(reversed(games)))
    assert [one.line.fen for one in deck_puzzles.every(decks.deck_path(tmp_path, "mine"))] == [MATE, WHITE]


def test_a_side_that_outlasts_the_other_is_still_known(bring, tmp_path):
    bring(f"{WHITE}\n{BLACK}")
    with closing(sqlite3.connect(decks.deck_path(tmp_path, "mine"))) as connection, connection:
        connection.execute("DELETE FROM positions WHERE place = 1")
        connection.execute("UPDATE counts SET positions = 1")
    assert bring(f"{BLACK}\n{WHITE}") == [BLACK, WHITE]


@pytest.mark.parametrize("version", [1, 2])
def test_an_earlier_releases_deck_takes_the_other_side_and_restore_agrees(run, bring, tmp_path, version):
    shutil.copytree(SAMPLES / f"decks-{version}" / "decks", tmp_path / "decks")
    (deck,) = decks.load_all(tmp_path, pytest.fail)
    own = held(run, deck.name)
    assert any(" b " in fen for fen in own)
    assert bring("\n".join(own), deck.name) == own
    turned = [f"{fen.split()[0]} {'w' if ' b ' in fen else 'b'} - - 0 1" for fen in own]
    assert bring("\n".join(turned), deck.name) == own + turned
    run("backup", file := tmp_path / "all.backup")
    shutil.copytree(SAMPLES / f"decks-{version}" / "decks", tmp_path / "decks", dirs_exist_ok=True)
    for _ in range(2):
        assert run("restore", file)[0] == 0
        assert held(run, deck.name) == own + turned
