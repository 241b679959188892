"""Sessions and rounds without a window."""

import sqlite3
from contextlib import closing
from pathlib import Path

from game.club import Club, PlaySession, Profile
from game.club.activity import Activity
from game.club.calendar import moment_at
from game.logic.commands import Command, Done, PlayMove, Put, Skip, Submit
from game.logic.position.fen import placement_of
from game.logic.round.question import BLANK_MS
from game.logic.round.round import COUNTDOWN_MS
from game.logic.round.round_view import RoundView
from game.logic.round.settlement import Settlement
from game.logic.round.views import RoundResult
from tests.support.questions import an_answer


def seat(club: Club, name: str = "", mode: str = "classic") -> PlaySession:
    """A session for the player of this name, or else for the one who played last."""
    player = club.players.named(name) if name else club.players.latest()
    if name:
        club.players.select(player)
    session = PlaySession(Profile(club, player))
    session.start(mode)
    return session


def send(activity: Activity[object], now: int, *commands: Command, seat: int = 0) -> None:
    for command in commands:
        activity.send(seat, command)
    activity.advance(now)


def seen(session: PlaySession) -> RoundView:
    current = session.view().round
    assert current is not None
    return current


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
    session.begin(0)
    session.profile.club.worker.wait()
    session.advance(COUNTDOWN_MS)
    shown = seen(session).shown
    assert shown is not None
    now = COUNTDOWN_MS + (study_ms or shown.seconds * 1000)
    start, wanted = shown.start, placement_of(shown.fen)
    changes = [Put(at, wanted.get(at, "")) for at in {**wanted, **start} if start.get(at) != wanted.get(at)]
    send(session, now, Done(), *changes[misses:])
    if tactic := session.round and session.round.challenge.tactic:
        # To skip gives the move up, and then each question.
        send(session, now + solve_ms, *([Skip()] * 20 if misses else map(PlayMove, tactic.solution[::2])))
    elif question := session.round and session.round.challenge.question:
        session.advance(now + 1)
        session.advance(now := now + 1 + BLANK_MS)
        send(session, now + solve_ms, question.view.command_for(an_answer(question, right=not misses)))
    else:
        send(session, now + solve_ms, Submit())
    session.profile.club.worker.wait()
    assert session.result is not None
    return session.result


def notice_keys(club: Club) -> list[str]:
    return [notice.key for notice in club.notices]


def sql(path: Path, script: str) -> None:
    """Change a stored file behind the game's back."""
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def attend(profile: Profile) -> None:
    """Count today, as a drill does."""
    profile.apply(Settlement(moment_at(profile.club.clock()), profile.player, attended=True))


def achieve(profile: Profile, name: str, value: int) -> None:
    profile.apply(Settlement(moment_at(profile.club.clock()), profile.player, bests=((name, value),)))
