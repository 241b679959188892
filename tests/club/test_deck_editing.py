"""Editing a deck, and what follows for places, reviews, tasks and backups."""

import subprocess
import sys
from contextlib import closing
from functools import partial
from operator import methodcaller
from random import Random

import chess
import pytest

from game.club import Club, DeckError
from game.club.backup import restore_backup, write_backup
from game.club.coach.exercises import deck_exercises
from game.club.decks.editing import DeckEditor
from game.club.decks.importer import Import
from game.logic.coach.tasks import TaskKind
from game.logic.decks.draft import Draft
from game.logic.decks.entry import DeckEntry
from game.logic.message import message
from game.logic.modes.task import TaskRun
from game.logic.position.moves import MoveLine
from game.logic.position.puzzle import Puzzle
from game.storage.decks import deck_edits, deck_puzzles, pack
from tests.support.rounds import play, seat

A, B, C, D = (DeckEntry(pack.position(pieces, 0, 0).fen) for pieces in (5, 6, 7, 8))


def solved(entry):
    move = next(iter(chess.Board(entry.fen).legal_moves)).uci()
    return entry._replace(puzzle=Puzzle(MoveLine(entry.fen, (move,)), 0, entry.source))


@pytest.fixture
def club(tmp_path):
    """Without a seed, since that stores no places."""
    with closing(Club(tmp_path / "data")) as opened:
        yield opened


@pytest.fixture
def editor(club):
    made = DeckEditor.of_new(club, "Mine")
    for entry in (A, B, C):
        made.save(None, entry)
    return made


def held(editor):
    return editor.entries(0, 100)


def at_the_deck(club, name="Ada"):
    session = seat(club, name)
    session.profile.change_settings(deck="Mine", deck_shuffled=False)
    session.start("deck")
    return session


def test_any_run_of_edits_leaves_what_a_list_would_hold(club, editor):
    rng, model = Random(1), [A, B, C]
    for turn in range(60):
        new = DeckEntry(pack.position(rng.randint(9, 11), turn, 0).fen, f"No. {turn}")
        new, index = rng.choice((new, solved(new))), rng.randrange(len(model))
        match rng.choice(("add", "change", "delete", -1, 1)):
            case "add":
                assert editor.save(None, new).at == len(model)
                model.append(new)
            case "change":
                assert editor.save(model[index], new).at == index
                model[index] = new
            case "delete" if len(model) > 1:
                editor.delete(model.pop(index))
            case int(step):
                editor.move(model[index], step)
                model.insert(max(0, index + step), model.pop(index))
        (deck,) = club.positions.checked_decks()
        assert (held(editor), deck.size()) == (model, len(model))
        puzzles = [deck_puzzles.nth(deck, index) for index in range(deck.puzzles)]
        assert puzzles == [entry.puzzle for entry in model if entry.puzzle]


def test_a_duplicate_is_named_and_changes_nothing(editor):
    editor.delete(A)
    for earlier in (None, B):
        with pytest.raises(DeckError) as refusal:
            editor.save(earlier, C)
        assert (refusal.value.cause, held(editor)) == (message("editor.twin", n=2), [B, C])


@pytest.mark.parametrize(("name", "cause"), [(" ", "decks.name_empty"), ("MINE", "decks.name_taken")])
def test_a_new_deck_needs_a_name_of_its_own(club, editor, name, cause):
    with pytest.raises(DeckError) as refusal:
        DeckEditor.of_new(club, name)
    assert refusal.value.cause.key == cause


def test_a_deck_goes_with_its_last_position_and_a_save_makes_it_anew(club, editor):
    for entry in (A, B, C):
        editor.delete(entry)
    assert club.positions.decks() == []
    editor.save(C, solved(D))
    assert (held(editor), club.notices) == ([solved(D)], [])


def test_an_imported_puzzle_beyond_the_first_ones_is_found_and_replaced(club, monkeypatch):
    monkeypatch.setattr(deck_edits, "ORDERED_PUZZLES", 1)
    rows = [
        "PuzzleId,FEN,Moves,Rating",
        "aaaaa,r5k1/5ppp/8/8/8/8/4R3/4R1K1 b - - 0 1,a8d8 e2e8 d8e8 e1e8,900",
        "bbbbb,r5k1/5ppp/8/8/8/8/4R3/4R1K1 b - - 0 1,a8c8 e2e8 c8e8 e1e8,900",
    ]
    Import(club.folder, "\n".join(rows), "Mine").advance(60)
    editor = DeckEditor(club, "Mine")
    first, second = held(editor)
    draft = Draft(second)
    draft.take_back()
    draft.caption = "Short"
    editor.save(second, draft.entry)
    assert [entry.moves for entry in held(editor)] == [("e2e8", "d8e8", "e1e8"), ("e2e8",)]
    editor.delete(first)
    assert list(deck_puzzles.every(club.positions.file_of("Mine"))) == [draft.entry.puzzle]


def test_nobody_skips_a_position_that_is_moved_or_added_or_follows_a_deleted_one(club, editor):
    def next_one():
        return play(at_the_deck(club)).played.record.challenge.fen

    assert next_one() == A.fen
    editor.move(B, -1)
    assert next_one() == B.fen
    editor.delete(B)
    editor.save(None, D)
    assert [next_one() for _ in range(3)] == [A.fen, C.fen, D.fen]
    editor.delete(D)
    editor.save(None, B)
    assert next_one() == B.fen


def cards(club):
    return club.database.read("SELECT position, source FROM cards ORDER BY rowid")


def test_reviews_take_a_caption_and_drop_what_was_changed_even_after_a_restore(club, editor, tmp_path):
    session = at_the_deck(club)
    for _ in range(3):
        play(session, misses=2)
    write_backup(club, tmp_path / "old")
    editor.save(A, A._replace(source="Lucena"))
    editor.save(B, D)
    editor.delete(C)
    assert cards(club) == [(A.fen, "Lucena")]
    restore_backup(club, tmp_path / "old")
    assert (cards(club), len(list(club.history()))) == ([(A.fen, "Lucena")], 3)


def test_an_older_backup_undoes_no_edit_until_the_deck_is_removed(club, editor, tmp_path):
    editor.save(A, first := solved(A._replace(source="Old")))
    write_backup(club, tmp_path / "old")
    editor.save(first, A)
    editor.save(B, D)
    editor.delete(C)
    editor.move(D, -1)
    restore_backup(club, tmp_path / "old")
    assert held(editor) == [D, A]
    write_backup(club, tmp_path / "new")
    for name, wanted in (("old", [first, B, C]), ("new", [D, A])):
        club.positions.remove(club.positions.find("Mine"))
        restore_backup(club, tmp_path / name)
        assert held(editor) == wanted


def test_a_task_follows_an_edit_until_a_pupil_has_tried_the_position(club, editor):
    group = club.groups.create("4A")
    club.groups.enrol(group, ["Ada"])
    task = club.tasks.set(group.id, TaskKind.DECK, club.positions.find("Mine"))
    session = seat(club, "Ada")
    session.start_with(partial(TaskRun, own=club.tasks.own(session.profile.player.id, task)))
    play(session)
    named = A._replace(source="Lucena")
    kept = [
        editor.save(A, named).task_kept,
        editor.save(B, D).task_kept,
        editor.delete(C),
        editor.delete(named),
    ]
    (task,) = club.tasks.of_group(group.id)
    assert kept == [False, False, False, True]
    assert [(step.fen, step.source) for step in task.steps] == [(A.fen, "Lucena"), (D.fen, "")]
    assert club.tasks.own(session.profile.player.id, task).standing[:2] == (1, 2)


_KILLED = """
import os, pathlib, sys
from game.logic.decks.entry import DeckEntry
from game.storage.decks import deck_edits
with deck_edits.editing(pathlib.Path(sys.argv[1])) as edit:
    edit._connection.execute("PRAGMA cache_size = 1")
    for number in range(1, 65):
        rows = ["8"] * 8
        rows[number % 8] = f"{number // 8 % 8}N{7 - number // 8 % 8}".replace("0", "")
        edit.put(None, DeckEntry("/".join(rows) + " w - - 0 1", "x" * 600))
    os._exit(9)
"""


def test_a_kill_in_the_middle_of_an_edit_leaves_the_deck_whole(club, editor):
    path = club.positions.file_of("Mine")
    before = path.read_bytes()
    assert subprocess.run([sys.executable, "-c", _KILLED, path], check=False).returncode == 9
    assert path.read_bytes() != before
    assert ([deck.size() for deck in club.positions.decks()], club.notices) == ([3], [])
    assert held(editor) == [A, B, C]


def test_the_other_side_to_move_is_another_position(editor):
    white, black = (DeckEntry(f"k7/8/8/8/8/8/8/K7 {side} - - 0 1") for side in "wb")
    for entry in (white, black):
        editor.save(None, entry)
    editor.delete(white)
    editor.save(A, white)
    assert held(editor) == [white, B, C, black]


def test_a_caption_and_a_solution_reach_the_answer_key_and_tactics(club, editor):
    draft = Draft(B)
    draft.caption, draft.moves = "Find it", solved(B).moves
    editor.save(B, draft.entry)
    (exercise,) = deck_exercises(deck := club.positions.find("Mine"), 2, 1)
    assert (exercise.caption, exercise.solution) == ("Find it", (B.fen, draft.moves))
    assert club.positions.dealer("ada").puzzle_from_deck(deck).line == exercise.solution


def test_a_changed_solution_reaches_an_untried_task_and_ends_the_old_ones_review(club, editor):
    group = club.groups.create("4A")
    editor.save(A, old := solved(A))
    club.tasks.set(group.id, TaskKind.PUZZLES, club.positions.find("Mine"))
    for player, tactic in (("solver", "posed"), ("rebuilder", "")):
        columns = "player, position, deck, tactic"
        row = f"'{player}', '{A.fen}', 'Mine', '{tactic}'"
        club.database.write(methodcaller("execute", f"INSERT INTO cards ({columns}) VALUES ({row})"))
    draft = Draft(old)
    draft.moves = (list(chess.Board(A.fen).legal_moves)[1].uci(),)
    editor.save(old, draft.entry)
    assert [step.moves for step in club.tasks.of_group(group.id)[0].steps] == [draft.moves]
    assert club.database.read("SELECT player FROM cards") == [("rebuilder",)]
    editor.delete(draft.entry)
    assert club.tasks.of_group(group.id) == []


def test_importing_the_file_again_undoes_neither_the_order_nor_a_solution(club):
    def game(entry, move):
        return f'[FEN "{entry.fen}"]\n\n{{From the file}} {chess.Board(entry.fen).san(move)} *\n\n'

    text = "".join(game(one, list(chess.Board(one.fen).legal_moves)[1]) for one in (A, B, C))
    Import(club.folder, text, "Mine").advance(60)
    editor = DeckEditor(club, "Mine")
    editor.save(held(editor)[0], solved(A._replace(source="My own")))
    editor.move(held(editor)[2], -1)
    edited = held(editor)
    assert [one.key for one in edited] == [A.key, C.key, B.key]
    Import(club.folder, f"{text}{D.fen}", "Mine").advance(60)
    assert held(editor) == [*edited, D]
