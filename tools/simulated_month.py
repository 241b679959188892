"""A month of daily training by a simulated player, on a real data folder."""

from collections import Counter
from collections.abc import Container
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

import chess

from game.club import Club, PlaySession, pack_openings
from game.club.decks.importer import Import
from game.club.lines.sitting import Learner, LineSitting
from game.club.train.today import Plan, Today
from game.logic.position.fen import Placement
from game.logic.round.round import COUNTDOWN_MS
from game.storage.decks import pack
from game.storage.history import move_cards
from tests.support.driver import EPOCH_MS
from tests.support.lines import DAY_MS, import_lines
from tests.support.rounds import seat
from tools.simulation import follow, rating_of_span, recall, solve

_GAIN_A_LOOK = 240
"""In rating points, for each time that the player has seen the position before."""
_MOVES_RIGHT = 0.85
_TRUE_DEPTH = 6
_PIECE_MS, _MOVE_MS, _RESULT_MS = 2500, 5000, 6000
_TACTIC_MS = 25_000


class Day(NamedTuple):
    """What is due in the morning, and the length of the day's workout."""

    offered: int
    boards: int
    """Also those beyond the day's limit."""
    moves_offered: int
    moves: int
    """Likewise."""
    minutes: float
    tactics: int
    """Among the boards."""


class _Trainee:
    def __init__(self, session: PlaySession, span: float) -> None:
        self.session = session
        self._skill, self._rng, self._looks = rating_of_span(span), Random(5), Counter[str]()

    def carry_out(self, plan: Plan | None) -> int:
        """Returns the milliseconds that it took, as do the other two."""
        if not plan:
            return 0
        taken = self.play_lines(plan.lines) if plan.lines else 0
        if plan.mode:
            self.session.start_with(plan.mode)
            while not self.session.mode.finished:
                taken += self.play_round()
        return taken

    def play_lines(self, sitting: LineSitting) -> int:
        taken = 0
        while drill := sitting.next_drill():
            for answer in drill.part.asked.values():
                sitting.learner.record(answer, self._rng.random() < _MOVES_RIGHT)
            taken += _MOVE_MS * len(drill.part.asked) + _RESULT_MS
        return taken

    def play_round(self) -> int:
        current = self.session.begin_round(0)
        challenge = current.challenge
        current.advance(COUNTDOWN_MS)
        if challenge.tactic:
            current.end_study(now := COUNTDOWN_MS + challenge.seconds * 1000)
            solve(current, self._skill + _GAIN_A_LOOK * self._looks[challenge.fen], self._rng)
            self._looks[challenge.fen] += 1
            self.session.submit(now + _TACTIC_MS)
            return now + _TACTIC_MS + _RESULT_MS
        attempt: Placement
        if challenge.line:
            attempt, now = follow(challenge, _TRUE_DEPTH, self._rng), _MOVE_MS * len(challenge.line.moves)
        else:
            attempt = recall(challenge, self._skill + _GAIN_A_LOOK * self._looks[challenge.fen], self._rng)
            now = COUNTDOWN_MS + challenge.seconds * 1000
        self._looks[challenge.fen] += 1
        current.end_study(now)
        for square in {**challenge.start, **attempt}:
            current.put(square, attempt.get(square, ""), now)
        now += _PIECE_MS * len(current.edits)
        self.session.submit(now)
        return now + _RESULT_MS


def _repertoire() -> str:
    lines = [named.line for family in pack_openings().values() for named in family][::10]
    return "\n\n".join(
        f'[Event "Openings"]\n\n{chess.Board().variation_san(map(chess.Move.from_uci, line.moves))} *'
        for line in lines
    )


def month(
    folder: Path,
    span: float,
    deck_rounds: int = 15,
    workouts: bool = True,
    away: Container[int] = (),
    with_lines: bool = True,
) -> list[Day]:
    """Each day that is not spent `away`: the workout, the review, new lines, and new positions of a deck."""
    now, days = [EPOCH_MS], []
    positions = "\n".join(fen for pieces in range(10, 16) for fen, _ in pack.with_count(pieces)[:80])
    Import(folder, positions, "Positions").advance(60)
    if workouts and with_lines:
        import_lines(folder, _repertoire(), "Lines")
    with closing(Club(folder, seed=1, clock=lambda: now[0])) as club:
        trainee = _Trainee(session := seat(club, "Simulated"), span)
        profile = session.profile
        profile.change_settings(deck="Positions", deck_shuffled=True)
        for number in (number for number in range(30) if number not in away):
            now[0] = EPOCH_MS + number * DAY_MS
            today, cards = Today(profile), club.training.all_due(profile.player.id)
            boards, tactics = len(cards), sum(bool(card.tactic) for card in cards)
            moves = sum(
                card.is_due(today.day) for card in move_cards.load(club.database, profile.player.id).values()
            )
            taken = trainee.carry_out(today.workout()) if workouts else 0
            days.append(Day(today.due.boards, boards, today.due.moves, moves, taken / 60_000, tactics))
            trainee.carry_out(Today(profile).review())
            if lines := club.positions.find("Lines"):
                trainee.play_lines(LineSitting(Learner(profile), [lines]))
            session.start("deck")
            for _ in range(deck_rounds):
                trainee.play_round()
    return days
