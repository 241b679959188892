"""Simulated players, and histories made from them."""

import math
import sqlite3
from collections.abc import Callable
from functools import cache
from random import Random

import chess

from game.club import Profile
from game.club.calendar import local_date, new_id
from game.logic.commands import PickSquare, PlayMove, Skip
from game.logic.players.rating import Rating, board_rating, expected_share, rate, suggested_pieces
from game.logic.position.fen import Placement, fen_of, placement_of
from game.logic.position.generate import generate_position
from game.logic.round.challenge import Challenge, Rules
from game.logic.round.history import PlayedRound
from game.logic.round.record import BoardEdit, RoundRecord
from game.logic.round.round import Round
from game.logic.tactics.solving import squares_of
from game.storage.history import players, rounds

Weakness = Callable[[chess.Square, str], bool]
_MOVES_FOUND = 0.8
_DAY_MS = 86_400_000


def rating_of_span(span: float) -> float:
    return 1000 + 480 * math.log2(span / 4.5)


def solve(current: Round, skill: float, rng: Random) -> None:
    """Play a studied tactic out. It is missed if a moving piece is forgotten, or else at one move in five."""
    challenge, solver = current.challenge, current.solver
    assert challenge.tactic is not None
    assert solver is not None
    share = expected_share(skill, board_rating(challenge.pieces, challenge.seconds))
    for move in challenge.tactic.solution[::2]:
        held = rng.random() < share
        solver.obey(PlayMove(move) if held and rng.random() < _MOVES_FOUND else Skip())
        if solver.working.miss:
            break
    while question := solver.view.question:
        squares = squares_of(chess.Board(solver.working.fen), question)
        solver.obey(PickSquare(squares[-question.another]) if held else Skip())


def recall(challenge: Challenge, skill: float, rng: Random, weakness: Weakness | None = None) -> Placement:
    """Each piece is held as often as the rating scale expects; a weak spot is missed twice as often."""
    original = placement_of(challenge.fen)
    miss = 1 - expected_share(skill, board_rating(len(original), challenge.seconds))
    attempt = {}
    for square, letter in original.items():
        if rng.random() >= miss * (2 if weakness and weakness(square, letter) else 1):
            attempt[square] = letter
        elif (slip := rng.random()) < 0.4 and square ^ 1 not in original:
            attempt[square ^ 1] = letter
        elif slip > 0.8:
            attempt[square] = letter.swapcase() if slip > 0.92 else "N" if letter != "N" else "B"
    return attempt


def follow(challenge: Challenge, true_depth: int, rng: Random) -> Placement:
    """The position at which the thread is lost. A line of the true depth is held every other time."""
    assert challenge.line is not None
    held = math.floor(rng.gauss(true_depth, 0.5 + 0.15 * true_depth))
    return [challenge.start, *(ply.after for ply in challenge.line.plies)][: max(0, held) + 1][-1]


@cache
def _improving(count: int) -> tuple[tuple[RoundRecord, float, Rating], ...]:
    """Rounds, each with the rating before and after it."""
    rng, rating = Random(1), Rating()
    samples: list[tuple[RoundRecord, float, Rating]] = []
    for index in range(count):
        challenge = Challenge(
            generate_position(suggested_pieces(rating.value), rng), 10, "workout", Rules(rated=True)
        )
        attempt = recall(challenge, 1200 + index, rng, lambda square, _: square >= 32)
        actions = tuple(BoardEdit(1500 * step, (change,)) for step, change in enumerate(attempt.items(), 1))
        record = RoundRecord(challenge, fen_of(attempt), 10_000, 2000 * challenge.pieces, actions)
        before, rating = rating.value, rate(rating, challenge.pieces, 10, record.score.accuracy)
        samples.append((record, before, rating))
    return tuple(samples)


def fill_history(profile: Profile, count: int, a_day: int = 12, different: int = 500) -> None:
    """Rounds of an improving player who misses the far ranks, ending now. Boards repeat after `different`."""
    club = profile.club
    samples, now = _improving(min(count, different)), club.clock()
    rating = samples[-1][2] if samples else Rating()
    player = profile.player._replace(rating=rating, settings=profile.own_settings)

    def change(connection: sqlite3.Connection) -> None:
        players.save(connection, player, "rating", "deviation")
        for index in range(count):
            record, before, after = samples[index % len(samples)]
            days, place = divmod(count - 1 - index, a_day)
            at = now - days * _DAY_MS - (place + 1) * 1000
            rounds.add(
                connection, PlayedRound(new_id(at), player.id, record, at, local_date(at), before, after)
            )

    club.database.write(change)
    profile.up_to_date()
