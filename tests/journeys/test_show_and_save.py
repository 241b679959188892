"""A lesson on the projector, and saved as PGN."""

import chess
import pytest

from game.club.decks.importer import Import
from game.logic.position.fen import count_pieces
from game.storage.decks import pack
from game.ui.board.pieces import piece_image

LADDER = "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1"
MATE = "r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 1"
LESSON = f'[FEN "{LADDER}"]\n\n{{Two rooks}} 1. Ra7 Kg8 2. Rb8# *\n\n[FEN "{MATE}"]\n\n1... Ra1# *'


def scene(game):
    return game.app.stage.scene


def press(game, *keys):
    for key in keys:
        game.wait()
        game.key(key)


def bring(game, text):
    game.club.worker.wait()
    Import(game.club.folder, text, "Lesson").advance(60)


def told(game):
    """The moves so far, and whose move the screen says that it is."""
    said = [text.split()[0] for text in game.texts if text.endswith(" to move")]
    return " ".join(ply.san for ply in scene(game).seen.played), *said


def test_a_clicker_plays_each_solution_and_takes_it_back(game):
    bring(game, LESSON)
    game.use("part.together", "coach", "show", "source.next", "main", "main", "main")
    assert (told(game), scene(game).seen.moves_left) == (("", "White"), 0)
    for key, expected in (
        ("page down", ("", "White")),
        ("page down", ("Ra7", "Black")),
        ("page down", ("Ra7 Kg8", "White")),
        ("page up", ("Ra7", "Black")),
        ("b", ("", "White")),
        *(("right", expected) for expected in [("", "White"), ("Ra7", "Black"), ("Ra7 Kg8", "White")]),
        ("right", ("Ra7 Kg8 Rb8#",)),
        ("right", ("", "Black")),
        ("left", ("Ra7 Kg8 Rb8#",)),
    ):
        press(game, key)
        assert told(game) == expected, key
    press(game, *["page down"] * 5)
    assert (told(game), "Done" in game.texts) == (("Ra1#",), True)
    press(game, "page down")
    assert game.screen == "show_set_up"


def test_the_side_to_move_is_also_a_king(game):
    def pieces():
        return [
            one
            for _, _, given in game.view.elements
            if piece_image in given
            for one in given
            if one in ("K", "k")
        ]

    bring(game, LESSON)
    game.use("part.together", "coach", "show", "source.next", "main")
    assert pieces() == ["K"]
    game.use(*["main"] * 7)
    assert pieces() == ["k"]


def test_a_lichess_puzzle_is_solved_from_its_position(game):
    bring(game, "PuzzleId,FEN,Moves\nabcde,7k/R7/8/8/8/8/8/1R4K1 b - - 0 1,h8g8 b1b8")
    game.use("part.together", "coach", "show", "source.next", *["main"] * 4)
    assert told(game) == ("", "White")
    game.use("main")
    assert told(game) == ("Rb8#",)


@pytest.mark.parametrize(("pieces", "from_play", "tactic"), [(2, 4, 4), (32, 32, 20)])
def test_the_built_in_positions_come_in_the_nearest_size(game, pieces, from_play, tactic):
    game.profile.change_settings(pieces=pieces)
    game.use("part.together", "coach", "show", "source.next", *["main"] * 4)
    seen = scene(game).seen
    assert (seen.fen, seen.source) in pack.with_count(from_play)
    assert any(f"Engine game {seen.source}" in text for text in game.texts)
    game.use("close", "source.next", *["main"] * 4)
    seen = scene(game).seen
    assert count_pieces(seen.fen) == tactic
    game.use(*["main"] * seen.moves_left)
    board = chess.Board(seen.fen)
    assert len([board.push_san(san) for san in told(game)[0].split()]) == seen.moves_left > 0


def save(game):
    game.use("save")
    game.pick("Home")
    game.use("main")


def test_the_screen_saves_what_the_command_prints_and_replaces_nothing(game, run, tmp_path):
    bring(game, LESSON)
    game.use("part.train", "deck")
    for name in ("Lesson.pgn", "Lesson-2.pgn"):
        save(game)
        assert {"The PGN is saved", name} <= set(game.texts)
        assert (tmp_path / name).read_text("utf-8") == run("decks", "--export", "Lesson")[1]
        game.use("main")
    assert game.screen == "decks"


def test_a_deck_that_cannot_be_saved_leaves_no_file(game, run, tmp_path):
    bring(game, LESSON)
    game.use("part.train", "deck", "save")
    game.pick("Home")
    run("decks", "--remove", "Lesson")
    game.use("main")
    assert game.app.context.tr("notice.deck_gone") in " ".join(game.texts)
    assert not [*tmp_path.glob("*.pgn"), *tmp_path.glob(".*.tmp")]


def test_a_stick_that_was_pulled_out_is_told_of(game, tmp_path):
    bring(game, LESSON)
    (stick := tmp_path / "Stick").mkdir()
    game.use("part.train", "deck", "save")
    game.pick("Home")
    game.pick("Stick")
    stick.rmdir()
    game.use("main")
    assert "The PGN cannot be saved there" in game.texts
