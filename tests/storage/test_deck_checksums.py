"""Damage to a deck that leaves a legal position or move is seen, and a restore mends it."""

import pytest

from game.club import DeckError
from game.storage.decks import deck_lines, deck_positions, deck_puzzles, decks
from tests.support.rounds import sql

LINE = '[Event "Open"]\n\n1. e4 e5 2. Nf3 *\n'
PUZZLE = '[FEN "6k1/5ppp/8/8/8/8/P7/R3K3 w - - 0 1"]\n[SetUp "1"]\n\n1. Rd1 h6 2. Rd8+ *\n'


@pytest.mark.parametrize(
    ("text", "flags", "damage"),
    [
        (PUZZLE, (), "positions SET fen = replace(fen, 'R', 'B')"),
        (PUZZLE, (), "puzzles SET moves = replace(moves, 'd8', 'd7')"),
        (LINE, ("--lines",), "lines SET moves = replace(moves, 'g1f3', 'g1h3')"),
    ],
    ids=["position", "puzzle", "line"],
)
def test_plausible_damage_is_seen_and_mended(run, tmp_path, text, flags, damage):
    def contents():
        every = deck_positions.positions(decks.load(path)), deck_puzzles.every(path), deck_lines.every(path)
        return list(map(list, every))

    (source := tmp_path / "own.pgn").write_text(text)
    run("import", source, *flags)
    run("backup", file := tmp_path / "all.backup")
    (path,) = decks.deck_files(tmp_path, print)
    before = contents()
    sql(path, f"UPDATE {damage}")
    with pytest.raises(DeckError):
        contents()
    run("restore", file)
    assert contents() == before
