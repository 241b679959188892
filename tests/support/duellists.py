"""Simulated people who duel each other under the real heat and referee."""

from collections import Counter
from random import Random
from typing import NamedTuple

import chess

from game.logic.commands import Command, Put, Submit
from game.logic.duel.boards import USUAL_PIECES, deal
from game.logic.duel.heat import Heat
from game.logic.duel.referee import Referee
from game.logic.position.fen import Placement, placement_of
from game.logic.round.round import Round


class Person(NamedTuple):
    """Has so many slots of memory. Unlike a rival, it spreads them over a board that is too large."""

    holds: float
    pace_ms: int = 2000
    care: float = 0.95
    """The chance that a piece in a slot comes out right."""
    throws: bool = False
    """It loses the first board on purpose: of the rematch, if there is one."""

    def plan(self, shown: Placement, rng: Random) -> list[tuple[int, Command]]:
        """Its commands, each with its time from the start of recall."""
        chance, at, plan = self.care * min(1, self.holds / len(shown)), 0, list[tuple[int, Command]]()
        spare = rng.sample([square for square in chess.SQUARES if square not in shown], len(shown))
        for square, letter in shown.items():
            at += round(self.pace_ms * rng.uniform(0.5, 1.5))
            plan.append((at, Put(square if rng.random() < chance else spare.pop(), letter)))
        return [*plan, (at + self.pace_ms, Submit())]


def play_match(
    people: tuple[Person, ...], rng: Random, earlier: Referee | None = None, honest: bool = False
) -> Referee:
    sizes = {seat: earlier.settled_size(seat) if earlier else USUAL_PIECES for seat in range(len(people))}
    referee = Referee(sizes, settled=earlier is not None)
    while not referee.finished:
        boards = deal({seat: referee.sizes[seat] for seat in referee.next_seats}, rng)
        heat, start = Heat({seat: Round(board, 0) for seat, board in boards.items()}), 0
        while heat.deadline:
            heat.advance(start := heat.deadline)
        throwing = not (honest or referee.boards)
        playing = [one._replace(care=0.4) if throwing and one.throws else one for one in people]
        steps = [
            (start + at, seat, command)
            for seat, board in boards.items()
            for at, command in playing[seat].plan(placement_of(board.fen), rng)
        ]
        for now, seat, command in sorted(steps, key=lambda step: step[0]):
            heat.advance(now)
            heat.obey(seat, command, now)
        referee.judge(heat.records, heat.touched_at)
    return referee


def shares_won(*people: Person, matches: int = 200, rematch: bool = False) -> list[float]:
    """The share of matches that each wins outright: of first matches, or of the one after each."""
    rng = Random(24)
    firsts = (play_match(people, rng, honest=rematch) for _ in range(matches))
    ends = Counter(tuple((play_match(people, rng, one) if rematch else one).leaders) for one in firsts)
    return [ends[seat,] / matches for seat in range(len(people))]
