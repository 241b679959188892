"""Tactics: what is right, what is seen, what follows the player, and what is stored."""

from contextlib import closing

import chess
import pytest

from game.club import Club
from game.club.backup import restore_backup, write_backup
from game.club.decks.importer import Import
from game.club.train.progress import Progress
from game.logic.commands import Done, PickSquare, PlayMove, Put, Skip, WriteMove
from game.logic.players.rating import Rating
from game.logic.round.challenge import TACTIC_STEPS
from game.logic.round.round import COUNTDOWN_MS
from game.logic.tactics.level import TacticsLevel
from game.logic.tactics.solving import Outcome, PieceCheck, Solver
from game.logic.tactics.tactic import Tactic
from game.storage.history import statistics
from tests.support.due import miss_a_deck
from tests.support.lines import DAY_MS
from tests.support.rounds import play, seat, seen, send
from tests.support.tactics import BACK_RANK, import_puzzle
from tools.simulated_month import month

TWO_MATES = Tactic("6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1", ("a1a8",))
ROOKS = Tactic("2r3k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1", ("d2d8", "c8d8", "d1d8"))
PAWN = Tactic("k7/3P4/1K6/8/8/8/7P/8 w - - 0 1", ("d7d8q",))
LADDER = Tactic("7k/8/8/8/8/8/R7/1R4K1 w - - 0 1", ("a2a7", "h8g8", "b1b8"))
LONG_LADDER = Tactic("8/7k/8/8/8/8/R7/1R4K1 w - - 0 1", ("a2a6", "h7g7", "b1b7", "g7g8", "a6a8"))
LETTERS = "K Q R B N"


def after(tactic, *commands):
    solver = Solver(tactic, False)
    for command in commands:
        solver.obey(command)
    return solver.working


@pytest.mark.parametrize(
    ("tactic", "command", "miss"),
    [
        (TWO_MATES, PlayMove("a1a8"), ""),
        (TWO_MATES, PlayMove("e1e8"), ""),
        (TWO_MATES, PlayMove("a1a7"), "a1a7"),
        (TWO_MATES, PlayMove("b1b8"), "?"),
        (TWO_MATES, PlayMove("0000"), "?"),
        (TWO_MATES, Skip(), "-"),
        (TWO_MATES, WriteMove("Te8", "K D T L S"), ""),
        (TWO_MATES, WriteMove("Qe8", LETTERS), "?"),
        (TWO_MATES, WriteMove("Ra1-a8#", LETTERS), ""),
        (TWO_MATES, WriteMove("Л1a8", "Кр Ф Л С К"), ""),
        (TWO_MATES, WriteMove("Rb1-a8", LETTERS), "?"),
        (TWO_MATES, WriteMove("Kg1-h1", LETTERS), "g1h1"),
        (PAWN, PlayMove("d7d8r"), ""),
        (PAWN, PlayMove("d7d8n"), "d7d8n"),
        (PAWN, WriteMove("d8", LETTERS), ""),
        (Tactic("k7/3R4/1K6/8/8/8/8/8 w - - 0 1", ("d7d8",)), PlayMove("d7d8q"), ""),
        (Tactic("k7/8/8/3q4/8/2N1N3/8/7K w - - 0 1", ("c3d5",)), WriteMove("Nxd5", LETTERS), ""),
    ],
)
def test_the_solution_and_any_mate_are_right(tactic, command, miss):
    working = after(tactic, command)
    assert (working.miss, working.solved) == (miss, not miss)


@pytest.mark.parametrize(
    ("move", "squares", "outcome"),
    [
        ("d2d7", "d2 d1 g8 c8", "chess"),
        ("d2d7", "d1 d2 g8 c8", "chess"),
        ("d2d7", "d2 d2 g8 c8", "memory"),
        ("d2d7", "d2 d1 g8 b8", "memory"),
        ("d1d8", "d2 d1 g8 c8", "impossible"),
    ],
)
def test_a_miss_is_blamed_by_where_the_pieces_are_said_to_stand(move, squares, outcome):
    working = after(ROOKS, PlayMove(move), *(PickSquare(chess.parse_square(at)) for at in squares.split()))
    assert (working.is_over, working.outcome) == (True, outcome)


@pytest.mark.parametrize(
    ("tactic", "move", "length"),
    [
        (LADDER, "b1b7", 3),
        (LADDER, "b1b6", 0),
        (LONG_LADDER, "b1b6", 5),
        (LONG_LADDER, "b1b5", 0),
        (LADDER._replace(solution=("a2a7", "h8g8", "b1b2")), "b1b7", 0),
        (Tactic("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", ("g1g2", "h8h7", "g2g7")), "g1g6", 0),
    ],
    ids=["in two", "slower", "in three", "slower than three", "no mate is asked", "stalemate"],
)
def test_another_move_that_forces_mate_as_fast_is_right(tactic, move, length):
    solver = Solver(tactic, False)
    solver.obey(PlayMove(move))
    assert solver.working.miss == ("" if length else move)
    for uci in solver.tactic.solution[2::2]:
        solver.obey(PlayMove(uci))
    assert (solver.working.solved, len(solver.working.plies)) == (bool(length), length)


@pytest.mark.parametrize(("last", "accuracy"), [("a2a8", 100), ("a2a3", 0)])
def test_another_mate_is_stored_and_restored_as_it_was_played(club, session, tmp_path, last, accuracy):
    import_puzzle(club.folder, "6k1/8/8/8/8/8/R7/1R4K1 b - - 0 1", "g8h8 a2a7 h8g8 b1b8")
    session.profile.change_settings(tactics_deck="Puzzles", tactics_step="tactic_earlier")
    session.start("tactics")
    session.begin(0)
    session.advance(COUNTDOWN_MS)
    send(session, 2000, Done(), PlayMove("b1b7"), PlayMove(last), *[Skip()] * 3)
    played = session.result.played
    assert played.record.score.accuracy == accuracy
    assert played.record.challenge.tactic.solution == ("b1b7", "h8g8", "a2a8")
    write_backup(club, tmp_path / "backup.jsonl")
    with closing(Club(tmp_path / "other")) as other:
        restore_backup(other, tmp_path / "backup.jsonl")
        assert list(other.history()) == [played]


def test_the_questions_are_about_the_position_of_the_miss():
    assert after(ROOKS, PlayMove("d2d8"), Skip()).questions == (
        PieceCheck("R"),
        PieceCheck("r"),
        PieceCheck("k"),
    )
    assert after(PAWN, Skip()).questions == (PieceCheck("P", "d"), PieceCheck("k"))


@pytest.mark.parametrize("step", TACTIC_STEPS)
def test_no_view_holds_the_solution_or_a_hidden_position(club, session, step):
    import_puzzle(club.folder, *BACK_RANK)
    session.profile.change_settings(tactics_deck="Puzzles", tactics_step=str(step))
    session.start("tactics")
    session.begin(0)
    send(session, COUNTDOWN_MS, PlayMove("d2d8"))
    assert (seen(session).shown.fen == BACK_RANK[0]) == (step == "tactic_earlier")
    assert "d2d8" not in repr(session.view())
    send(session, 2000, Done(), Put(chess.A1, "K"), PlayMove("d2d8"))
    view = seen(session)
    assert (view.shown, view.attempt, "/" in repr(view)) == (None, (), False)
    assert [ply.san for ply in view.tactic.plies] == ["a6"] * (step == "tactic_earlier") + [
        "Rd8+",
        "Rxd8",
        "",
    ]
    assert not any(ply.before or ply.after for ply in view.tactic.plies)
    assert len(view.tactic.discs) == (11 if step == "tactic_discs" else 0)


def test_size_follows_the_memory_and_length_the_chess():
    level = TacticsLevel(10, 6)
    assert [level.after(outcome) for outcome in Outcome] == [(11, 7), (7, 6), (7, 6), (10, 3)]


def test_each_step_has_a_level_that_is_kept(club, session):
    session.profile.change_settings(tactics_step="tactic_earlier")
    session.start("tactics")
    dealt = [play(session).played.record.challenge for _ in range(15)]
    assert [len(each.tactic.lead_in.moves) for each in (dealt[0], dealt[-1])] == [1, 6]
    assert dealt[0].pieces < dealt[-1].pieces
    assert len(dealt[0].tactic.solution) < len(dealt[-1].tactic.solution)
    levels = [club.training.tactics_level(session.profile.player.id, step) for step in TACTIC_STEPS]
    assert levels == [(6, 1), (6, 1), (20, 12)]


def test_tactics_leave_the_figures_of_memory_alone(club, session):
    for misses in (0, 1, 0):
        play(session, misses, "tactics")
    player = session.profile.player
    assert (player.rating, player.play_rating, player.streak) == (Rating(), Rating(), 0)
    assert statistics.first_attempts(club.database, player.id) == []
    assert statistics.mean_accuracy(club.database, player.id) is None
    assert not any(statistics.bests(club.database, player.id))
    assert Progress(club, player).streaks.current == 1


def test_a_miss_comes_back_as_it_was_until_it_is_solved(club, session):
    session.profile.change_settings(tactics_step="tactic_earlier")
    missed = play(session, 1, "tactics").played.record.challenge
    for misses in (1, 0):
        club.time[0] += DAY_MS
        again = play(session, misses, "review").played.record.challenge
        assert (again.tactic, again.rules.presentation) == (missed.tactic, "tactic_earlier")
    club.time[0] += 400 * DAY_MS
    assert club.training.due(session.profile.player.id) == []


def test_missed_tactics_and_a_deck_do_not_take_each_others_room(club, session):
    miss_a_deck(session, "First", 15)
    for _ in range(7):
        play(session, 1, "tactics")
    miss_a_deck(session, "Second", 22)
    assert club.training.waiting(session.profile.player.id) == (20, 0, 5)


def test_solving_a_position_leaves_its_review_as_a_board_alone(club, session):
    import_puzzle(club.folder, *BACK_RANK)
    session.profile.change_settings(deck="Puzzles", tactics_deck="Puzzles")
    fen = play(session, 1, "deck").played.record.challenge.fen
    card = club.training.card(session.profile.player.id, fen)
    assert play(session, 0, "tactics").played.record.challenge.fen == fen
    assert club.training.card(session.profile.player.id, fen) == card


def test_a_pgn_with_a_solution_is_played_and_a_deck_that_is_gone_is_not_missed(club, session):
    Import(club.folder, f'[Event "Mine"]\n[FEN "{ROOKS.fen}"]\n\n1. Rd8+ Rxd8 2. Rxd8# 1-0', "Mine").advance(
        60
    )
    session.profile.change_settings(tactics_deck="Mine")
    challenge = play(session, 0, "tactics").played.record.challenge
    assert (challenge.deck, challenge.tactic.solution) == ("Mine", ROOKS.solution)
    club.positions.remove(club.positions.find("Mine"))
    assert play(session).played.record.challenge.deck == ""


def test_a_backup_carries_rounds_level_and_review(club, tmp_path):
    session = seat(club, "Åse", "tactics")
    played = [play(session, misses).played for misses in (0, 0, 0, 0, 1)]
    player, fen = session.profile.player.id, played[-1].record.challenge.fen
    write_backup(club, tmp_path / "backup.jsonl")
    with closing(Club(tmp_path / "other")) as other:
        restore_backup(other, tmp_path / "backup.jsonl")
        assert list(other.history()) == played
        assert other.training.tactics_level(player, TACTIC_STEPS[0]) == (7, 5)
        assert other.training.card(player, fen).tactic == played[-1].record.challenge.tactic


def test_a_month_stays_bounded_with_tactics_in_the_workout(tmp_path):
    days = month(tmp_path, span=4.5, deck_rounds=0, away=range(10, 17), with_lines=False)
    assert max(day.offered for day in days) <= 10
    assert max(day.boards for day in days) <= 40
    assert 0 < max(day.tactics for day in days) <= 10
    assert max(day.minutes for day in days) <= 12
