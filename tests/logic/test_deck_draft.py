"""A position in the editor: its faults, castling, caption and solution."""

import chess
import pytest

from game.i18n import translator
from game.logic.commands import Clear, Put, Undo
from game.logic.decks.draft import Draft
from game.logic.decks.entry import DeckEntry
from game.logic.decks.faults import fault_in
from game.logic.position.moves import MoveLine
from game.logic.position.puzzle import Puzzle
from game.logic.position.sourced import with_comment

MATE = "3r2k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 1 2"
BEFORE = "r5k1/5ppp/8/8/8/8/4R3/4R1K1 b - - 0 1"
MOVES = ("e2e8", "d8e8", "e1e8")


def play(draft, *moves):
    for move in moves:
        draft.play(chess.Move.from_uci(move))


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("8/8/8/8/8/8/8/K7 w", "exactly one king"),
        ("k7/8/8/8/8/8/8/K6K w", "exactly one king"),
        ("k7/8/8/8/8/8/8/K5p1 w", "on g1"),
        ("k7/8/8/8/8/1NNN4/PPPPPPPP/K7 w", "more pieces"),
        ("8/8/8/8/8/8/k7/K7 w", "next to each other"),
        ("k6R/8/8/8/8/8/8/K7 w", "not to move is in check"),
        ("k7/2N5/1N6/8/8/8/8/K7 b", "No move could"),
    ],
)
def test_an_impossible_position_names_its_cause_and_takes_no_solution(fen, cause):
    draft = Draft()
    draft.set_up(fen)
    assert cause in translator("en")(fault_in(fen))
    assert draft.doubts == [draft.why_no_moves] == [fault_in(fen)]


def test_an_imported_diagram_without_kings_is_captioned_without_a_question():
    draft = Draft(DeckEntry("8/8/8/3N4/8/8/8/8 w - - 0 1"))
    draft.caption = "The knight"
    assert (draft.doubts, draft.entry.caption) == ([], "The knight")


def test_only_legal_moves_are_taken_and_the_solver_moves_last():
    draft = Draft(DeckEntry(MATE))
    play(draft, "e2a8", "d8d1", "e2e8", "d8e8")
    assert (draft.moves, draft.entry.moves) == (MOVES[:2], MOVES[:1])
    draft.take_back()
    draft.take_back()
    assert not draft.is_changed


def test_a_change_that_breaks_the_solution_warns_and_its_undo_brings_it_back():
    entry = DeckEntry(MATE, "", Puzzle(MoveLine(MATE, MOVES), 0))
    draft = Draft(entry)
    draft.obey(Put(chess.A2, "P"))
    assert (draft.doubts, draft.entry.moves) == ([], MOVES)
    draft.obey(Put(chess.E5, "P"))
    assert ([doubt.key for doubt in draft.doubts], draft.entry.puzzle) == (["editor.unfit"], None)
    draft.obey(Clear())
    assert draft.is_empty
    for _ in range(3):
        draft.obey(Undo())
    assert (draft.entry, draft.view().can_undo) == (entry, False)


@pytest.mark.parametrize("fen", [MATE, BEFORE])
def test_a_changed_solution_keeps_the_move_that_leads_to_it(fen):
    draft = Draft(DeckEntry(fen, "", Puzzle(MoveLine(BEFORE, ("a8d8", *MOVES)), 1)))
    draft.take_back()
    assert draft.entry.puzzle == Puzzle(MoveLine(BEFORE, ("a8d8", "e2e8")), 1)


def test_castling_is_given_to_pieces_at_home_unless_they_had_lost_it():
    draft = Draft(DeckEntry("4k2r/8/8/8/8/8/8/R3K3 w k - 3 20"))
    draft.obey(Put(chess.H1, "R"))
    assert draft.fen == "4k2r/8/8/8/8/8/8/R3K2R w Kk - 0 20"


@pytest.mark.parametrize(
    ("source", "wanted"),
    [("", ("", "New")), ("Label", ("New", "")), (with_comment("Label", "Old"), ("Label", "New"))],
)
def test_the_caption_replaces_what_was_shown_as_one(source, wanted):
    draft = Draft(DeckEntry(MATE, source))
    draft.caption = "New"
    assert draft.entry.source == with_comment(*wanted)
