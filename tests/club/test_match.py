from functools import partial

from game.club.duel import LINGER_MS, Match
from game.club.players.profile import Guest
from game.logic.commands import Leave, Next, Put, Submit
from game.logic.duel.heat import IDLE_MS
from game.logic.duel.lineup import Entrant
from game.logic.position.fen import placement_of
from tests.support.rounds import send


def begin(club, player, seats=2):
    entrants = {0: Entrant("N", 4, player)} | {seat: Entrant("R") for seat in range(1, seats)}
    match = Match(club, entrants, partial(Guest, club))
    match.begin(0)
    return match


def to_recall(match):
    while match.heat.deadline:
        match.advance(now := match.heat.deadline)
    return now


def play_board(match, *seats):
    """These rebuild their boards, in this order, all but the first with a slip. The others touch nothing."""
    now = to_recall(match)
    for seat in seats:
        pieces = list(placement_of(match.heat.rounds[seat].challenge.fen).items())[seat != seats[0] :]
        send(match, now := now + 1000, *(Put(*piece) for piece in pieces), Submit(), seat=seat)
    match.advance(now := now + IDLE_MS)
    send(match, now, Next(), seat=seats[0])
    match.advance(now + LINGER_MS)


def test_rounds_are_stored_unrated_under_each_player_and_a_guest_leaves_nothing(club, session):
    player = session.profile.player
    match = begin(club, player)
    for order in ((0, 1), (1, 0), (1, 0), (0, 1), (1, 0)):
        assert not match.table().over
        play_board(match, *order)
    assert (match.table().over, match.referee.wins) == (True, {0: 2, 1: 3})
    stored = [
        (played.player, played.record.challenge.mode, played.record.solve_ms) for played in club.history()
    ]
    assert stored == [(player.id, "duel", ms) for ms in (1000, 2000, 2000, 1000, 2000)]
    assert club.players.everyone() == [player]
    assert not club.leaderboards.read().entries("medium")


def test_a_deserted_seat_drops_out_and_stores_nothing(club, session):
    match = begin(club, session.profile.player, seats=3)
    play_board(match, 1, 2)
    play_board(match, 1, 2)
    assert (match.table().over, list(match.heat.rounds), list(club.history())) == (False, [1, 2], [])


def test_one_who_leaves_ends_the_match_only_for_a_last_opponent(club, session):
    match = begin(club, session.profile.player, seats=3)
    now = to_recall(match)
    send(match, now, Leave())
    assert (match.table().over, match.heat.rebuilding) == (False, [1, 2])
    assert [played.record.abandoned for played in club.history()] == [True]
    send(match, now, Leave(), seat=2)
    assert (match.table().over, match.referee.leaders) == (True, [1])


def test_the_winner_keeps_the_match_on_leaving_its_last_results(club, session):
    match = begin(club, session.profile.player)
    for _ in range(4):
        play_board(match, 0, 1)
    match.advance(now := to_recall(match) + IDLE_MS)
    send(match, now, Leave())
    assert (match.table().over, match.referee.leaders) == (True, [0])
