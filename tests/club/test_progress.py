"""The figures of Progress, and when a miss comes back."""

from datetime import date, timedelta

import pytest

from game.club.lines.sitting import Learner, LineSitting
from game.club.train.progress import Progress
from game.logic import memory_span
from game.logic.lines.line import AskedMove
from game.logic.lines.schedule import MoveCard, answered
from game.logic.round.challenge import Challenge, Rules
from game.logic.train.progress import Attempt, analyse
from game.logic.train.review import Card, Memory, reviewed
from tests.support.due import miss_a_deck
from tests.support.lines import DAY_MS, import_lines
from tests.support.rounds import play

TODAY = date(2026, 5, 20)
WELL_KNOWN = Memory(60.0, 3.0, TODAY - timedelta(days=60), TODAY)
KINGS = "4k3/8/8/8/8/8/8/4K3"


def progress(session):
    return Progress(session.profile.club, session.profile.player)


def board(session, mode, pieces, misses=0):
    session.profile.change_settings(pieces=pieces)
    play(session, misses, mode)


def test_most_held_is_what_was_put_right_and_not_the_curves_ceiling(session):
    for _ in range(4):
        board(session, "classic", 6)
    board(session, "classic", 9, misses=4)
    miss_a_deck(session, "Mine", 1)
    assert memory_span(session.profile.player.rating.value) > 7
    assert progress(session).analysis.most_held == 6


def test_a_piece_too_many_is_not_held():
    assert analyse([Attempt(KINGS, "4k3/8/8/8/8/8/8/3KK3", 90)]).most_held == 1


def test_boards_from_play_count_as_perfect_and_have_a_chart_of_their_own(session):
    board(session, "classic", 8, misses=4)
    board(session, "classic", 4)
    board(session, "play", 8)
    play(session, misses=20, mode="test")  # the practice board
    play(session, misses=20)
    found = progress(session)
    assert (found.bests.perfect_pieces, found.analysis.most_held) == (8, 8)
    assert (found.analysis.by_count, found.analysis.by_count_from_play) == ({4: 100, 8: 50}, {8: 100})


def test_a_board_that_the_player_knew_sets_no_record(session):
    miss_a_deck(session, "Mine", 1)
    play(session, mode="deck")
    found = progress(session)
    assert (found.bests.perfect_pieces, found.analysis.most_held, found.analysis.by_count) == (None, None, {})


def test_a_missed_move_is_not_learnt_until_it_is_played_right(club, session):
    import_lines(club.folder, "1. e4 e5 2. Nf3 Nc6 3. Bc4 *", "Italian")
    deck = club.positions.find("Italian")
    assert progress(session).is_empty
    moves = list(LineSitting(Learner(session.profile), [deck]).next_drill().part.asked.values())
    counts = []
    for days, rights in ((0, (1, 1, 0)), (1, (1, 0, 1)), (30, (0, 0, 1)), (1, (1, 1, 1))):
        club.time[0] += days * DAY_MS
        learner = Learner(session.profile)
        learner.cards_of(deck)
        for move, right in zip(moves, rights, strict=True):
            learner.record(move, right=bool(right))
        club.worker.wait()
        counts.append((progress(session).moves_learnt, Learner(session.profile).standing(deck).learnt))
    assert counts[:3] == [(2, 2), (2, 2), (1, 1)]
    assert counts[3][0] == counts[3][1] >= 2
    assert (progress(session).moves_met, progress(session).is_empty) == (3, False)


@pytest.mark.parametrize("accuracy", [0, 50, 80, 99])
def test_a_missed_review_of_a_well_known_board_is_due_the_next_day(accuracy):
    card, challenge = Card(KINGS, 10, *WELL_KNOWN, own=True), Challenge(KINGS, 10, "review", Rules(own=True))
    assert reviewed(card, challenge, accuracy, TODAY).due == TODAY + timedelta(days=1)


def test_a_missed_review_of_a_well_known_move_is_due_the_next_day():
    card = MoveCard(AskedMove(1, "e2e4"), WELL_KNOWN.seen, WELL_KNOWN)
    after = answered(card, card.answer, False, TODAY)
    assert (card.is_held, after.is_held, after.memory.due) == (True, False, TODAY + timedelta(days=1))


def test_a_player_of_tactics_alone_sees_their_level_and_no_rating(club, session):
    assert progress(session).tactics_level is None
    for _ in range(9):
        club.time[0] += DAY_MS
        play(session, mode="tactics")
    found = progress(session)
    assert (found.tactics_level.pieces, found.by_day, found.by_round) == (15, [], [])
