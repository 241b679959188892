"""Sessions and rounds without a window."""

import sqlite3
from contextlib import closing
from pathlib import Path

from game.club import Club, PlaySession, Profile, RoundResult
from game.logic.position.fen import placement_of
from game.logic.round.round import COUNTDOWN_MS


def seat(club: Club, name: str = "", mode: str = "classic") -> PlaySession:
    """A session for the player of this name, or else for the one who played last."""
    player = club.players.named(name) if name else club.players.latest()
    if name:
        club.players.select(player)
    session = PlaySession(Profile(club, player))
    session.start(mode)
    return session


def play(
    who: PlaySession | Club,
    misses: int = 0,
    mode: str = "",
    solve_ms: int = 4000,
    study_ms: int | None = None,
) -> RoundResult:
    """One round. Given a club, it is played by the one who played last."""
    session = seat(who) if isinstance(who, Club) else who
    if mode:
        session.start(mode)
    current = session.begin_round(0)
    current.advance(COUNTDOWN_MS)
    now = COUNTDOWN_MS + (study_ms or current.challenge.seconds * 1000)
    current.end_study(now)
    start, wanted = current.challenge.start, placement_of(current.challenge.fen)
    changes = [(at, wanted.get(at, "")) for at in {**wanted, **start} if start.get(at) != wanted.get(at)]
    for square, letter in changes[misses:]:
        current.put(square, letter, now)
    session.submit(now + solve_ms)
    session.profile.club.worker.wait()
    assert session.result is not None
    return session.result


def notice_keys(club: Club) -> list[str]:
    return [notice.key for notice in club.notices]


def sql(path: Path, script: str) -> None:
    """Change a stored file behind the game's back."""
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
