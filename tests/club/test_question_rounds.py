"""One-tap questions: what is stored, what they count for, and the command line."""

import json
from contextlib import closing

import chess
import pytest

from game.club import Club
from game.club.backup import restore_backup, write_backup
from game.logic.position.fen import placement_of
from game.logic.round.challenge import Challenge, Rules
from game.logic.round.question import QuestionKind
from game.storage.checks import BadDataError
from game.storage.history import rules_format, statistics
from tests.support.questions import Asking, asking
from tests.support.rounds import play, seat


def play_questions(club):
    """Each kind, right and then wrong, on a board that would count for everything."""
    session, rules = seat(club, "Åse"), Rules(rated=True, play_rated=True, leaderboard="medium")
    challenges = [asking(kind, seed=seed, rules=rules) for kind in QuestionKind for seed in (1, 2)]
    session.start_with(lambda data: Asking(data, *challenges))
    return session, [play(session, misses).played for misses in (0, 1) * 3]


def test_a_question_is_stored_whole_and_survives_a_backup(club, tmp_path):
    _, played = play_questions(club)
    assert [each.record.score.accuracy for each in played] == [100, 0] * 3
    assert list(club.history()) == played
    write_backup(club, tmp_path / "backup.jsonl")
    with closing(Club(tmp_path / "other")) as other:
        restore_backup(other, tmp_path / "backup.jsonl")
        assert list(other.history()) == played


def test_a_question_moves_no_rating_streak_review_or_analysis(club):
    before = club.players.named("Åse")
    session, played = play_questions(club)
    after, database = session.profile.player, club.database
    assert (after.rating, after.play_rating, after.streak) == (before.rating, before.play_rating, 0)
    assert not any(club.training.card(after.id, each.record.challenge.fen) for each in played)
    assert not club.leaderboards.read().entries("medium") and not session.may_retry
    assert statistics.first_attempts(database, after.id) == []
    assert statistics.mean_accuracy(database, after.id) is None
    assert statistics.round_count(database, after.id) == 6


EASED = pytest.mark.parametrize("eased", [{"rules": Rules(helped=True)}, {"stolen": (chess.E1,)}])


@EASED
def test_a_board_that_was_helped_or_only_robbed_is_left_out_of_the_mean_accuracy(session, eased):
    board = Challenge("4k3/8/8/8/8/8/8/4K3 w - - 0 1", 5, "classic")
    session.start_with(lambda data: Asking(data, board, board._replace(**eased)))
    play(session, misses=1)
    play(session)
    assert statistics.mean_accuracy(session.profile.club.database, session.profile.player.id) == 50


@EASED
def test_a_board_that_was_helped_or_only_robbed_is_no_first_try_for_the_coach(session, eased):
    board = Challenge("4k3/8/8/8/8/8/8/4K3 w - - 0 1", 5, "classic")
    other = board._replace(fen="3k4/8/8/8/8/8/8/4K3 w - - 0 1", **eased)
    session.start_with(lambda data: Asking(data, board, other))
    play(session, misses=1)
    play(session)
    assert statistics.new_boards(session.profile.club.database, session.profile.player.id, 20) == [(50, 2)]


@pytest.mark.parametrize("key", ["question", "asked", "choices"])
@pytest.mark.parametrize("value", [None, 7, [], {}, "", "moved", "QQ", chess.STARTING_FEN])
def test_a_stored_question_that_does_not_fit_is_refused(key, value):
    challenge = asking(QuestionKind.GONE)
    question = challenge.question
    stored = {"question": "gone", "asked": question.fen, "choices": question.choices}
    assert rules_format.question_in(json.dumps(stored), challenge.fen) == question
    with pytest.raises(BadDataError):
        rules_format.question_in(json.dumps({**stored, key: value}), challenge.fen)


def test_history_names_the_question_and_the_answer(tmp_path, run):
    with closing(Club(tmp_path)) as club:
        _, played = play_questions(club)
    rows = json.loads(run("history", "--format", "json")[1])
    assert [row["question"] for row in rows] == ["moved", "moved", "gone", "gone", "where", "where"]
    for row, each in zip(rows, played, strict=True):
        question = each.record.challenge.question
        is_right = row["answer"] == question.letter + chess.square_name(question.square)
        assert (row["start"], row["accuracy"], row["correct"]) == (question.fen, 100 * is_right, is_right)


@pytest.mark.parametrize("kind", QuestionKind)
@pytest.mark.parametrize("options", [(2,), (32,), (9, "--style", "play")])
def test_generate_prints_two_positions_and_the_square(run, kind, options):
    command = ("generate", "--question", kind, "--count", 12, "--seed", 3, "--pieces", *options)
    status, output, _ = run(*command)
    assert (status, len(output.splitlines()), output) == (0, 12, run(*command)[1])
    for line in output.splitlines():
        shown, asked, square = line.split("\t")
        before, after = placement_of(shown), placement_of(asked)
        assert len(before) == options[0] == len(after) + (kind != "moved")
        changed = after.keys() - before.keys() if kind == "moved" else before.keys() - after.keys()
        assert changed == {chess.parse_square(square)}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ((), "--pieces"),
        (("--level", 3), "--level"),
        (("--pieces", 6, "--tactics"), "--tactics"),
        (("--pieces", 6, "--moves", 2), "--moves"),
    ],
)
def test_generate_refuses_what_does_not_go_with_a_question(run, options, cause):
    status, output, errors = run("generate", "--question", "gone", *options)
    assert (status, output) == (2, "") and cause in errors
