"""Followed lines in the history, in backups and on the command line."""

import json
from contextlib import closing

import chess
import pytest

from game.club import Club
from game.club.decks.importer import Import
from game.logic.position.moves import MoveLine
from game.logic.round.challenge import MOVE_STEPS
from game.storage.checks import BadDataError
from game.storage.history import rules_format
from tests.support.rounds import play, seat

WATCH, READ, _ = MOVE_STEPS


def length(result):
    return len(result.played.record.challenge.line.moves)


def test_the_depth_is_kept_for_each_player_and_step(club):
    session = seat(club, "Åse", "follow")
    assert [length(play(session, misses)) for misses in (0, 0, 0, 32, 0)] == [3, 4, 5, 6, 4]
    session.retry()
    play(session)
    session.begin_round(0)
    session.abandon(10)
    assert length(play(seat(club, "Åse", "follow"))) == 5
    assert length(play(seat(club, "Bo", "follow"))) == 3
    assert club.training.depth(session.profile.player.id, READ) == 3
    assert (session.profile.player.streak, club.training.due(session.profile.player.id)) == (0, [])


def test_rounds_and_depth_survive_a_backup(tmp_path, run):
    with closing(Club(tmp_path)) as club:
        session = seat(club, "Åse", "follow")
        played = [play(session, misses).played for misses in (0, 0, 0, 1)]
    rows = json.loads(run("history", "--format", "json")[1])
    assert [row["accuracy"] for row in rows] == [one.record.score.accuracy for one in played]
    assert [row["position"].split()[0] == row["attempt"] for row in rows] == [True, True, True, False]
    for row in rows:
        board = chess.Board(row["start"])
        for san in row["moves"].split():
            board.push_san(san)
        assert board.fen() == row["position"]
    run("backup", tmp_path / "all.jsonl")
    run("--data-dir", tmp_path / "new", "restore", tmp_path / "all.jsonl")
    with closing(Club(tmp_path / "new")) as club:
        assert list(club.history()) == played
        assert club.training.depth(played[0].player, WATCH) == 5


@pytest.mark.parametrize("moves", ["e2e5", "d2d4", "", "0000", "e2e4 x", 7, "g1f3 g8f6 f3g1 f6g8"])
def test_stored_moves_must_lead_to_the_position(moves):
    end = chess.STARTING_FEN if len(str(moves)) > 9 else MoveLine(chess.STARTING_FEN, ("e2e4",)).end
    with pytest.raises(BadDataError):
        rules_format.line_in(json.dumps({"start": chess.STARTING_FEN, "moves": moves}), end)


@pytest.mark.parametrize(
    ("pgn", "stretches"),
    [
        ("1. e4 e5 (1... c5) 2. Nf3 Nc6 *", {"e4 e5 Nf3", "e5 Nf3 Nc6", "e4 c5"}),
        ('[Orientation "white"]\n1. e4 e5 2. Nf3 (2. Ke2? Qh4) (2. Ba6?? Nxa6) *', {"e4 e5 Nf3"}),
        ('[Orientation "white"]\n1. e4 f6? 2. Ke2?! e5 *', {"e4 f6"}),
        (
            '[Variant "Chess960"]\n[FEN "rk5r/p7/8/8/8/8/P7/RK5R w HAha - 0 1"]\n\n1. a3 a6 2. O-O *',
            {"a3 a6"},
        ),
    ],
)
def test_the_players_own_lines(club, pgn, stretches):
    Import(club.folder, f'[Event "Mine"]\n{pgn}', "Mine", as_lines=True).advance(60)
    session = seat(club, "Åse", "follow")
    session.profile.change_settings(follow_source="own")
    dealt = [session.begin_round(0).challenge for _ in range(20)]
    assert {challenge.line.san for challenge in dealt} == stretches
    assert play(session).played == list(club.history())[-1]
    assert {challenge.deck for challenge in dealt} == {"Mine"}


def test_without_lines_of_their_own_the_player_gets_engine_games(session):
    session.profile.change_settings(follow_source="own")
    assert play(session, mode="follow").played.record.challenge.rules.engine_game


@pytest.mark.parametrize(("pieces", "moves"), [(4, 20), (32, 1), (17, 7)])
def test_generate_prints_a_fen_a_tab_and_the_moves(run, pieces, moves):
    arguments = ("generate", "--pieces", pieces, "--moves", moves, "--count", 5, "--seed", 2)
    status, out, _ = run(*arguments)
    assert (status, len(set(out.splitlines())), out) == (0, 5, run(*arguments)[1])
    for row in out.splitlines():
        fen, written = row.split("\t")
        board = chess.Board(fen)
        assert board.piece_count() == pieces
        assert len([board.push_san(san) for san in written.split(" ")]) == moves


@pytest.mark.parametrize(
    "options",
    [
        "--pieces 3 --moves 2",
        "--pieces 8 --moves 21",
        "--level 1 --moves 2",
        "--pieces 8 --moves 2 --style random",
    ],
)
def test_generate_refuses_moves_that_it_cannot_give(run, options):
    status, out, error = run("generate", *options.split())
    assert (status, out, len(error.splitlines())) == (2, "", 1)
