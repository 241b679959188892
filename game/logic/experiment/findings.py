"""What one player's test comes to, and a group's."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum, auto
from statistics import fmean
from typing import NamedTuple

from game.logic.experiment.boards import CONDITIONS, PAIRS, Board, PlayPack
from game.logic.experiment.guessing import Recall, recall
from game.logic.experiment.intervals import OF_A_GROUP, OF_A_PLAYER, Estimate, Spread, margin_of, spread_of
from game.logic.round.challenge import Condition, Skill
from game.logic.round.history import Recalled
from game.logic.round.record import RoundRecord

LEAST_PUPILS = 3
"""Fewer get no interval, and no verdict."""
SMALLEST_GAP = 0.5
"""One that rounds to no piece is not worth a verdict."""

Attempts = Mapping[Board, str]
"""What one player handed in for each board."""


class GapVerdict(StrEnum):
    CLEAR = auto()
    UNCLEAR = auto()
    REVERSED = auto()
    TOO_FEW = auto()


class Measure(NamedTuple):
    """The pieces recalled on one kind of board."""

    estimate: Estimate
    points: tuple[float, ...]
    """A player's boards, or a group's pupils."""


class Finding(NamedTuple):
    """From play against scattered."""

    play: Measure
    scattered: Measure
    gap: Estimate
    confidence: int
    """Of its intervals, in per cent."""

    @property
    def verdict(self) -> GapVerdict:
        gap, margin = self.gap
        if margin is None:
            return GapVerdict.TOO_FEW
        if abs(gap) <= margin or abs(gap) < SMALLEST_GAP:
            return GapVerdict.UNCLEAR
        return GapVerdict.CLEAR if gap > 0 else GapVerdict.REVERSED

    @property
    def recalled(self) -> Recalled:
        return Recalled(self.play.estimate.mean, self.scattered.estimate.mean)


class GroupFinding(NamedTuple):
    everybody: Finding
    by_skill: dict[Skill, Finding]


def attempts_in(records: Iterable[RoundRecord]) -> Attempts:
    """The first try at each board of a test, unless that was left."""
    first: dict[Board, RoundRecord] = {}
    for record in records:
        if condition := record.challenge.rules.condition:
            first.setdefault(Board(record.challenge.fen, condition), record)
    return {board: record.attempt for board, record in first.items() if not record.abandoned}


def is_whole(records: Sequence[RoundRecord]) -> bool:
    """Whether every board was shown, and at most one of each kind was left."""
    kinds = [board.condition for board in attempts_in(records)]
    shown = {record.challenge.fen for record in records if record.challenge.rules.condition}
    return len(shown) == 2 * len(PAIRS) and all(kinds.count(kind) >= len(PAIRS) - 1 for kind in CONDITIONS)


def recalled_in(attempts: Attempts, pack: PlayPack) -> Recalled:
    return Recalled(
        *(fmean(each.pieces for each in _by_board([attempts], kind, pack)) for kind in CONDITIONS)
    )


def own_finding(records: Sequence[RoundRecord], pack: PlayPack) -> Finding:
    """Of a test that `is_whole`."""
    measures, spreads, attempts = [], [], attempts_in(records)
    for kind in CONDITIONS:
        boards = _by_board([attempts], kind, pack)
        spreads.append(spread := _between(boards))
        counts = tuple(board.pieces for board in boards)
        measures.append(Measure(Estimate(fmean(counts), margin_of([spread], OF_A_PLAYER)), counts))
    play, scattered = measures
    gap = Estimate(play.estimate.mean - scattered.estimate.mean, margin_of(spreads, OF_A_PLAYER))
    return Finding(play, scattered, gap, OF_A_PLAYER.percent)


def group_finding(tests: Sequence[Sequence[RoundRecord]], pack: PlayPack) -> GroupFinding:
    """Of one or more pupils' tests on the same boards, each of which `is_whole`."""
    pupils = [(records[0].challenge.rules.skill, attempts_in(records)) for records in tests]
    levels = {level: [attempts for skill, attempts in pupils if skill is level] for level in Skill}
    by_skill = {level: _pooled(found, pack) for level, found in levels.items() if found}
    return GroupFinding(_pooled([attempts for _, attempts in pupils], pack), by_skill)


def _pooled(pupils: Sequence[Attempts], pack: PlayPack) -> Finding:
    """The intervals allow for the boards as well as the pupils: all had the same luck in those."""

    def estimate(values: Sequence[float], *boards: Spread) -> Estimate:
        enough = len(values) >= LEAST_PUPILS
        return Estimate(
            fmean(values), margin_of([spread_of(values), *boards], OF_A_GROUP) if enough else None
        )

    means = [recalled_in(attempts, pack) for attempts in pupils]
    boards = [_between(_by_board(pupils, kind, pack)) for kind in CONDITIONS]
    play, scattered = (
        Measure(estimate(values, spread), values)
        for values, spread in zip(zip(*means, strict=True), boards, strict=True)
    )
    gap = estimate([each.play - each.scattered for each in means], *boards)
    return Finding(play, scattered, gap, OF_A_GROUP.percent)


def _by_board(pupils: Sequence[Attempts], kind: Condition, pack: PlayPack) -> list[Recall]:
    boards = dict.fromkeys(board for attempts in pupils for board in attempts if board.condition is kind)
    return [recall(board, [each[board] for each in pupils if board in each], pack) for board in boards]


def _between(boards: Sequence[Recall]) -> Spread:
    """Four lucky guesses can agree, so the spread is never taken for less than that of luck."""
    return spread_of([board.pieces for board in boards], fmean(board.luck for board in boards))
