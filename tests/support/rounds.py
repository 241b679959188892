from game.logic.position import placement_of
from game.logic.round import COUNTDOWN_MS


def play(club, misses=0, mode=None, solve_ms=4000):
    """One round without a window."""
    if mode:
        club.start(mode)
    current = club.begin_round(0)
    current.advance(COUNTDOWN_MS)
    now = current.deadline
    current.advance(now)
    for square, letter in list(placement_of(current.challenge.fen).items())[misses:]:
        current.put(square, letter, now)
    club.submit(now + solve_ms)
    return club.outcome


def notice_keys(club):
    return [notice.key for notice in club.notices]
