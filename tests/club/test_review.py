"""What comes back for review, and how much of it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from game.club import Club
from game.club.backup import restore_backup, write_backup
from game.club.train.today import Today
from game.logic.round.round import COUNTDOWN_MS
from tests.support.due import miss_a_deck
from tests.support.rounds import play
from tools.simulated_month import month

DAY_MS = 86_400_000
SAMPLES = Path(__file__).parents[1] / "samples"


def due(session):
    return session.profile.club.training.due(session.profile.player.id)


def test_a_random_board_comes_back_once_whatever_becomes_of_it(club, session):
    for _ in range(3):
        play(session, misses=1)
    assert due(session) == []
    club.time[0] += DAY_MS
    session.start("review")
    play(session)
    play(session, misses=6)
    session.begin_round(0).advance(COUNTDOWN_MS)
    session.abandon(COUNTDOWN_MS + 1)
    club.time[0] += 400 * DAY_MS
    assert due(session) == []


def test_own_positions_come_first_with_their_deck_and_source_and_stay(club, session):
    play(session, misses=1)
    missed = miss_a_deck(session, "Mine", 2)
    club.time[0] += DAY_MS
    assert [card.deck for card in due(session)] == ["Mine", "Mine", ""]
    played = play(session, mode="review").played
    challenge = played.record.challenge
    assert (challenge.fen, challenge.source, challenge.deck) == (missed[0].fen, "Study 0", "Mine")
    card = club.training.card(session.profile.player.id, challenge.fen)
    assert card.seen == played.day < card.due


def test_no_backlog_builds_however_much_is_missed(club, session):
    for _ in range(6):
        play(session, misses=1)
    miss_a_deck(session, "Mine", 24)
    club.time[0] += 30 * DAY_MS
    assert club.training.waiting(session.profile.player.id) == (20, 3, 0)
    session.start("review")
    while not session.mode.finished:
        play(session)
    assert (len(session.mode.records), due(session)) == (10, [])


def test_cards_keep_their_deck_through_a_new_name_and_a_backup(club, session, tmp_path):
    miss_a_deck(session, "Mine", 1)
    club.positions.rename(club.positions.find("Mine"), "Ours")
    club.time[0] += DAY_MS
    write_backup(club, tmp_path / "backup")
    with closing(Club(tmp_path / "other", clock=club.clock)) as other:
        restore_backup(other, tmp_path / "backup")
        assert other.training.due(other.players.latest().id) == due(session)
    assert [(card.own, card.deck) for card in due(session)] == [(True, "Ours")]


def test_every_card_of_the_release_is_kept_and_the_players_own_are_known(tmp_path):
    shutil.copytree(SAMPLES / "history-4-every-mode", tmp_path, dirs_exist_ok=True)
    with closing(sqlite3.connect(tmp_path / "history.sqlite3")) as released:
        before = set(released.execute("SELECT position, stability, due FROM cards"))
        own = {
            fen for (fen,) in released.execute("SELECT position FROM rounds WHERE mode IN ('deck', 'given')")
        }
    with closing(Club(tmp_path, clock=lambda: 4_000_000_000_000)) as club:
        cards = club.training.all_due(club.players.latest().id)
    assert {(card.fen, card.stability, card.due.isoformat()) for card in cards} == before
    assert {card.fen for card in cards if card.own} == own & {card.fen for card in cards} != set()


def test_a_deck_by_itself_gives_all_that_it_has_due(club, session):
    miss_a_deck(session, "Large", 12)
    miss_a_deck(session, "Small", 2)
    club.time[0] += DAY_MS
    today = Today(session.profile)
    assert (today.due.boards, today.by_deck()) == (10, [(12, 0, "Large"), (2, 0, "Small")])
    session.start_with(today.review("Small").mode)
    assert [play(session).played.record.challenge.deck for _ in range(session.mode.length)] == ["Small"] * 2


def test_the_due_count_stays_bounded_in_a_simulated_month(tmp_path):
    days = month(tmp_path, span=4.5, deck_rounds=8, workouts=False, away=range(10, 17))
    assert max(day.offered for day in days) == 10
    assert max(day.boards for day in days) <= 40
