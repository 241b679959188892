"""Rivals in a real match, and the running score of stored players."""

from collections import Counter
from contextlib import closing
from functools import partial
from random import Random

import chess
import pytest

from game.club import Club
from game.club.duel import LINGER_MS, Match, offer_players, running_score
from game.club.players.profile import Guest
from game.logic.commands import Leave, Next, Put, Submit
from game.logic.duel.lineup import Entrant, Lineup
from game.logic.duel.marks import BoardMark
from game.logic.duel.rivals import BEAR, CAT, CHICK, ROBOT, matched
from game.logic.position.fen import placement_of
from tests.club.test_match import to_recall
from tests.support.duellists import Person
from tests.support.rounds import send


def against(club, *characters, player=None):
    lineup = Lineup()
    lineup.join(0, player)
    for seat, character in enumerate(characters, 1):
        lineup.seat_rival(seat, character)
    match = Match(club, lineup.for_match(), partial(Guest, club))
    match.begin(0)
    return match


def board_against(match, person, rng):
    """Play up to the results, and return the time."""
    start = now = to_recall(match)
    if current := match.heat.rounds.get(0):
        for at, command in person.plan(placement_of(current.challenge.fen), rng):
            send(match, now := start + at, command)
    while match.table().turned_at is None:
        match.advance(now := now + 1000)
    return now


def play_out(match, person, rng):
    """Play the match to its end, and return the records of seat 1."""
    records = []
    while not match.table().over:
        now = board_against(match, person, rng)
        records.append(match.heat.records[1])
        send(match, now, Next())
    return records


def test_a_rival_forgets_slips_swaps_colours_and_takes_pieces_back(club):
    faults, rng = Counter(), Random(1)
    for _ in range(4):
        for record in play_out(against(club, CHICK), Person(2, 6000), rng):
            shown, built = placement_of(record.challenge.fen), placement_of(record.attempt)
            faults["forgets"] += len(built) < len(shown)
            faults["takes back"] += any(not letter for edit in record.edits for _, letter in edit.changes)
            faults["hesitates"] += len({edit.at_ms for edit in record.edits}) > 1
            for square, letter in built.items() - shown.items():
                near = any(chess.square_distance(square, at) == 1 and shown[at] == letter for at in shown)
                faults["slips" if near else "swaps" if shown[square] == letter.swapcase() else "other"] += 1
    assert set(+faults) == {"forgets", "takes back", "hesitates", "slips", "swaps"}


def test_a_seed_decides_how_a_rival_plays(tmp_path):
    def records(folder, seed):
        with closing(Club(tmp_path / folder, seed=seed)) as club:
            return play_out(against(club, BEAR), Person(5), Random(0))

    assert records("a", 1) == records("b", 1) != records("c", 2)


def test_a_character_with_more_stars_wins_more_boards(club):
    def boards_won(character):
        matches = [against(club, character) for _ in range(6)]
        for seed, match in enumerate(matches):
            assert {record.challenge.pieces for record in play_out(match, Person(5), Random(seed))} == {
                character.pieces
            }
        return sum(match.referee.wins[1] - match.referee.wins[0] for match in matches)

    assert boards_won(CHICK) < boards_won(BEAR) < boards_won(CAT)


def test_the_rival_that_matches_takes_on_the_peoples_memory_and_pace(club):
    marks = ((BoardMark(0, 4, 3, 1, 16_000), BoardMark(1, 20, 20, 0, 1)),)
    character = matched(ROBOT, against(club, ROBOT).table()._replace(marks=marks), 6)
    assert (character.holds, character.pace_ms) == (3, 3200)


def test_a_rival_stores_nothing_and_reaches_no_leaderboard(club):
    player = club.players.enrol("Ada")
    boards = len(play_out(against(club, CAT, player=player), Person(7), Random(0)))
    assert [played.player for played in club.history()] == [player.id] * boards
    assert (club.players.everyone(), list(club.leaderboards.read().everything())) == ([player], [])
    assert club.database.read("SELECT player FROM duels") == [(player.id,)]


def test_nobody_sends_for_a_rival_and_the_results_wait_for_the_person(club):
    match = against(club, CHICK)
    send(match, to_recall(match), Put(chess.A1, "Q"), Submit(), Leave(), seat=1)
    assert (match.view(1).round.attempt, match.heat.rebuilding) == ((), [0, 1])
    for now in range(60_000, 60_000 + 10 * LINGER_MS, LINGER_MS):
        match.advance(now)
    assert match.table().number == 1
    assert match.table().turned_at < now - 2 * LINGER_MS


def test_rivals_do_not_play_on_by_themselves(club):
    match = against(club, CHICK, CAT)
    send(match, to_recall(match), Leave())
    assert match.table().over


def duel(club, winner, loser, boards=5):
    """A match between two, which the loser leaves if it has fewer than five boards."""
    match = Match(club, {0: Entrant("N", 4, winner), 1: Entrant("R", 4, loser)}, partial(Guest, club))
    match.begin(0)
    for _ in range(boards):
        now = to_recall(match)
        pieces = list(placement_of(match.heat.rounds[0].challenge.fen).items())
        send(match, now, *(Put(*piece) for piece in pieces), Submit())
        send(match, now, Submit(), seat=1)
        for seat in (0, 1):
            send(match, now, Next(), seat=seat)
    send(match, 10**7, Leave(), seat=1)


@pytest.fixture
def family(club):
    ada, bo, cy = map(club.players.enrol, ("Ada", "Bo", "Cy"))
    for pair in ((ada, bo), (ada, bo), (bo, ada), (cy, ada), (cy, bo)):
        duel(club, *pair)
    return ada, bo, cy


@pytest.mark.parametrize(("boards", "score"), [(2, (0, 0)), (3, (1, 0)), (5, (1, 0))])
def test_a_match_counts_once_and_only_from_its_third_board(club, boards, score):
    ada, bo = map(club.players.enrol, ("Ada", "Bo"))
    duel(club, ada, bo, boards)
    assert running_score(club, ada, bo) == score


def test_the_running_score_follows_a_merge_and_a_deletion(club, family):
    ada, bo, cy = family
    assert running_score(club, ada, bo) == (2, 1)
    club.players.merge(bo, cy)
    assert running_score(club, ada, bo) == (2, 2)
    club.players.delete(bo.id)
    assert club.database.read("SELECT DISTINCT player FROM duels") == [(ada.id,)]


def test_the_running_score_travels_in_a_backup_and_twice_is_once(club, family, run, tmp_path):
    ada, bo, _ = family
    run("backup", file := tmp_path / "all.backup")
    for player in family:
        club.players.delete(player.id)
    for _ in range(2):
        run("restore", file)
        assert running_score(club, ada, bo) == (2, 1)


def test_a_pupil_can_be_chosen_but_no_seat_waits_for_one(club):
    (pupil,) = club.groups.enrol(club.groups.create("4B"), ["Al"])
    ada = club.players.enrol("Ada")
    offer_players(club, lineup := Lineup(), [pupil, ada], "")
    assert (lineup.offer(0), lineup.offer(1), lineup.choices(0)) == (ada, None, [ada, pupil, None])


def test_the_player_at_the_screen_is_offered_first_and_each_at_their_last_size(club):
    ada, _, cy, di = everyone = list(map(club.players.enrol, ("Ada", "Bo", "Cy", "Di")))
    duel(club, cy, ada)
    offer_players(club, lineup := Lineup(), everyone, di.id)
    offers = [lineup.offer(seat) for seat in range(5)]
    assert (offers[0], {offers[1].id, offers[2].id}, offers[3].name, offers[4]) == (
        di,
        {ada.id, cy.id},
        "Bo",
        None,
    )
    for seat, player in enumerate((ada, cy)):
        lineup.join(seat, player)
    assert [entrant.pieces for entrant in lineup.entrants.values()] == [4, 8]
