"""Simulated players of the memory test: habits of guessing, with and without real memory."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from statistics import fmean

import chess

from game.logic.experiment.boards import PAIRS, Board, paired
from game.logic.experiment.findings import (
    Finding,
    GapVerdict,
    attempts_in,
    group_finding,
    own_finding,
    recalled_in,
)
from game.logic.modes.memory_test import trial_of
from game.logic.position.fen import Placement, fen_of, placement_of
from game.logic.round.challenge import Condition, Skill
from game.logic.round.record import RoundRecord
from game.storage.decks import pack

Habit = Callable[[Board, Random], Placement]
"""What a player hands in for a board."""


@cache
def _commonest() -> list[tuple[chess.Square, str]]:
    """The commonest piece of each square, the likeliest first."""
    boards = (placement_of(each.fen) for pieces in set(PAIRS) for each in pack.with_count(pieces))
    best: dict[chess.Square, str] = {}
    for (square, letter), _ in Counter(piece for board in boards for piece in board.items()).most_common():
        best.setdefault(square, letter)
    return list(best.items())


def _always(fen: str) -> Habit:
    return lambda board, rng: placement_of(fen)


def _likeliest(count: int) -> Habit:
    return lambda board, rng: dict(_commonest()[:count])


def _another_game(board: Board, rng: Random) -> Placement:
    return placement_of(rng.choice(pack.with_count(25)).fen)


def _only_in_games(habit: Habit) -> Habit:
    """One who sees which kind a board is, and nothing more."""
    return lambda board, rng: habit(board, rng) if board.condition is Condition.PLAY else {}


def _nothing(board: Board, rng: Random) -> Placement:
    return {}


def remembering(play: float, scattered: float, guess: Habit = _nothing) -> Habit:
    """Each piece is remembered by chance, so that these are the means. Other squares are guessed."""

    def habit(board: Board, rng: Random) -> Placement:
        pieces, mean = placement_of(board.fen), play if board.condition is Condition.PLAY else scattered
        kept = {square: letter for square, letter in pieces.items() if rng.random() < mean / len(pieces)}
        return {**guess(board, rng), **kept}

    return habit


def _central(count: int, guess: Habit) -> Habit:
    """Remembers the pieces nearest to the centre, which are the hardest to guess."""

    def habit(board: Board, rng: Random) -> Placement:
        pieces = placement_of(board.fen).items()
        nearest = sorted(pieces, key=lambda each: abs(each[0] % 8 - 3.5) + abs(each[0] // 8 - 3.5))
        return {**guess(board, rng), **dict(nearest[:count])}

    return habit


SIX = _always("6k1/5pp1/8/8/8/8/5PP1/6K1")
NO_GAP: dict[str, Habit] = {
    "Kg1 Pf2 Pg2 kg8 pf7 pg7": SIX,
    "the likeliest piece alone": _likeliest(1),
    "two castled kings": _always("6k1/8/8/8/8/8/8/6K1"),
    "both castled, with the rooks": _always("r4rk1/5ppp/8/8/8/8/5PPP/R4RK1"),
    "Black castled alone": _always("5rk1/5pp1/8/8/8/8/8/8"),
    "the start position": _always(chess.STARTING_FEN),
    "the 25 likeliest pieces": _likeliest(25),
    "the commonest piece on each square": _likeliest(64),
    "all pawns": _always("8/pppppppp/pppppppp/pppppppp/PPPPPPPP/PPPPPPPP/PPPPPPPP/8"),
    "another game each time": _another_game,
    "a varying few of the likeliest": lambda _, rng: dict(rng.sample(_commonest()[:16], rng.randint(0, 12))),
    "pieces at random": lambda _, rng: {at: rng.choice("KQRBNPkqrbnp") for at in rng.sample(range(64), 12)},
    "the six, only on boards from play": _only_in_games(SIX),
    "another game, only on boards from play": _only_in_games(_another_game),
    "remembers 2 of each kind": remembering(2, 2),
    "remembers 4 of each kind": remembering(4, 4),
    "remembers 10 of each kind": remembering(10, 10),
    "remembers 4, and adds the six": remembering(4, 4, SIX),
    "remembers 4, and adds another game": remembering(4, 4, _another_game),
    "remembers the 5 most central": _central(5, _nothing),
    "remembers the 5 most central, and adds the six": _central(5, SIX),
}
GAP_OF_THREE: dict[str, Habit] = {
    "7 against 4": remembering(7, 4),
    "5 against 2": remembering(5, 2),
    "7 against 4, and adds the six": remembering(7, 4, SIX),
}


def _boards(rng: Random, sizes: tuple[int, ...] = PAIRS) -> list[Board]:
    pools = {pieces: rng.sample(pack.with_count(pieces), 2) for pieces in set(sizes)}
    return paired([pools[pieces].pop().fen for pieces in sizes], rng)


def taken(boards: list[Board], habit: Habit, rng: Random, skill: Skill = Skill.UNKNOWN) -> list[RoundRecord]:
    return [
        RoundRecord(trial_of(board, "simulated", trial, skill), fen_of(habit(board, rng)), 0, 0)
        for trial, board in enumerate(boards, 1)
    ]


def findings(habit: Habit, tests: int, pupils: int = 1) -> Iterator[Finding]:
    """Of one player, or of a group in which all have the habit."""
    rng = Random(1)
    for _ in range(tests):
        boards = _boards(rng)
        runs = [taken(boards, habit, rng) for _ in range(pupils)]
        if pupils == 1:
            yield own_finding(runs[0], pack.with_count)
        else:
            yield group_finding(runs, pack.with_count).everybody


def share_found(habit: Habit, tests: int, pupils: int = 1) -> float:
    """How often the verdict is that more was recalled from play."""
    return fmean(finding.verdict is GapVerdict.CLEAR for finding in findings(habit, tests, pupils))


def crowd_gap(habit: Habit, visitors: int) -> float:
    """The gap in a kiosk's average."""
    rng = Random(1)
    runs = (attempts_in(taken(_boards(rng, PAIRS[:1]), habit, rng)) for _ in range(visitors))
    return fmean(play - scattered for play, scattered in (recalled_in(run, pack.with_count) for run in runs))


def main() -> None:
    for name, habit in (NO_GAP | GAP_OF_THREE).items():
        found, gap = share_found(habit, 1000), crowd_gap(habit, 1000)
        print(f"memory test, {name}: a gap in {found:.1%}; {gap:+.2f} in a kiosk's average")
    for name in (next(iter(NO_GAP)), "remembers 4 of each kind", "7 against 4"):
        for pupils in (3, 8, 24):
            found = share_found((NO_GAP | GAP_OF_THREE)[name], 200, pupils)
            print(f"group of {pupils}, {name}: a gap in {found:.1%}")


if __name__ == "__main__":
    main()
