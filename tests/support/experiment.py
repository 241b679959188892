"""Memory tests without a window."""

from functools import partial

from game.club import Club, PlaySession, Profile
from game.club.experiment.reports import taken_of
from game.logic.coach.tasks import Task
from game.logic.commands import Done, Put, Submit
from game.logic.modes.memory_test import MemoryTest
from game.logic.players.player import Player
from game.logic.position.fen import placement_of
from game.logic.round.challenge import Condition, Skill
from game.logic.round.round import COUNTDOWN_MS
from tests.support.rounds import send


def begin_test(
    club: Club, player: Player, task: Task | None = None, skill: Skill | None = None
) -> PlaySession:
    session, earlier = PlaySession(Profile(club, player)), taken_of(club, player.id, task) if task else ()
    session.start_with(partial(MemoryTest, task=task.id if task else "", earlier=earlier))
    assert isinstance(session.mode, MemoryTest)
    session.mode.skill = skill or session.mode.skill
    return session


def recall_boards(session: PlaySession, play: int, scattered: int, most: int = 9) -> None:
    """Play on to the end, or for `most` boards, with so many right pieces on each kind."""
    while not session.mode.finished and (most := most - 1) >= 0:
        challenge = session.begin_round(0).challenge
        count = play if challenge.rules.condition is Condition.PLAY else scattered
        session.advance(COUNTDOWN_MS)
        pieces = (Put(*piece) for piece in list(placement_of(challenge.fen).items())[:count])
        send(session, COUNTDOWN_MS + 1000, Done(), *pieces, Submit())
        session.profile.club.worker.wait()
