"""The memory test, after Chase and Simon (1973): positions from play against the same pieces scattered."""

import math
from random import Random
from statistics import fmean, variance

import chess

from game.logic.chance import shuffled, take
from game.logic.message import Message, message, number
from game.logic.modes.base import Introduction, ModeData, Series
from game.logic.players.player import Player
from game.logic.position.fen import count_pieces, fen_of, placement_of
from game.logic.round.challenge import Challenge, Retry, Rules
from game.logic.round.history import Recalled
from game.logic.round.round import RoundRecord
from game.logic.round.scoring import Score
from game.logic.round.summary import Bar, Report, Summary

PAIRS = (24, 25, 25, 26)
"""The piece counts. Each gives one board of each kind, and eight boards take about five minutes."""
SECONDS = 5
_EXAMPLE = "r4rk1/pp2bppp/2n1pn2/3p4/3P4/2NBPN2/PP3PPP/R4RK1 w - - 0 1"
_T_95 = 2.447
"""Student's t for a 95 % interval with 6 degrees of freedom."""


def scatter(fen: str, rng: Random) -> str:
    """The same pieces on random squares. Pawns keep off the end ranks, as on any board."""
    letters = sorted(placement_of(fen).values())
    free = list(range(chess.A2, chess.A8))
    placement = {take(free, rng): letter for letter in letters if letter in "Pp"}
    free += [*range(chess.A2), *range(chess.A8, 64)]
    placement |= {take(free, rng): letter for letter in letters if letter not in "Pp"}
    return f"{fen_of(placement)} w - - 0 1"


def pieces_recalled(score: Score) -> int:
    """A piece too many costs one, or covering the board with pawns would pay."""
    return max(0, score.correct - score.extra)


def _introduction(lead: str, labels: str, last_point: str) -> Introduction:
    """The arguments are text keys; `labels` is what those of the two boards start with."""
    return Introduction(
        lead=Message(lead),
        boards=(
            (_EXAMPLE, Message(f"{labels}.play")),
            (scatter(_EXAMPLE, Random(1)), Message(f"{labels}.scattered")),
        ),
        points=(
            ("eye", message("test.intro.look", n=SECONDS)),
            ("check", Message("test.intro.place")),
            ("chart", Message(last_point)),
        ),
    )


class MemoryTest(Series):
    name = "test"
    stop_warning = "stop.test"
    length = 2 * len(PAIRS)

    def __init__(self, data: ModeData) -> None:
        super().__init__(data)
        self._last = data.last_test()
        rng, played = data.rng, [data.from_play(pieces).fen for pieces in PAIRS]
        self._from_play = set(played)
        self._boards = shuffled([*played, *(scatter(fen, rng) for fen in played)], rng)

    def introduction(self) -> Introduction:
        return _introduction("test.intro", "test.intro", "test.intro.unrated")

    def next_challenge(self, player: Player) -> Challenge:
        return Challenge(
            self._boards[len(self.records)],
            SECONDS,
            self.name,
            Rules(retry=Retry.AFTER_THE_RUN, reviewed=False),
        )

    def _of_kind(self, from_play: bool) -> list[RoundRecord]:
        return [record for record in self.records if (record.challenge.fen in self._from_play) == from_play]

    def _counts(self, from_play: bool) -> list[int]:
        return [pieces_recalled(record.score) for record in self._of_kind(from_play)]

    def _verdict(self, gap: float, margin: float) -> str:
        if abs(gap) <= margin:
            return "unclear"
        if gap < 0:
            return "reversed"
        # Guessing the usual squares earns pieces from play too, but it also misplaces many.
        return "clear" if self._net(True) > self._net(False) else "guessed"

    def _net(self, from_play: bool) -> int:
        """Correct pieces minus misplaced ones, over all positions of one kind; at least 0."""
        records = self._of_kind(from_play)
        return max(0, sum(2 * record.score.correct - count_pieces(record.attempt) for record in records))

    def summary(self, player: Player) -> Summary | None:
        if not self.finished or any(record.abandoned for record in self.records):
            return None
        play, scattered = self._counts(True), self._counts(False)
        result = Recalled(fmean(play), fmean(scattered))
        gap = result.play - result.scattered
        margin = _T_95 * math.sqrt((variance(play) + variance(scattered)) / len(PAIRS))
        change = Message("test.first")
        if self._last:
            moves = (_signed(now - before) for now, before in zip(result, self._last, strict=True))
            change = message("test.pair", play=next(moves), scattered=next(moves))
        top = max(*play, *scattered, 1)
        report = Report(
            caption=Message("test.gap"),
            headline=message("test.margin", gap=_signed(gap), margin=margin),
            verdict=Message(f"test.{self._verdict(gap, margin)}"),
            figures=(
                (Message("test.play"), number(result.play)),
                (Message("test.scattered"), number(result.scattered)),
                (Message("test.change"), change),
            ),
            bars=tuple(
                Bar(number(index), number(count), count / top, tone)
                for tone, counts in (("good", play), ("fair", scattered))
                for index, count in enumerate(counts, 1)
            ),
            axis=Message("test.axis"),
            note=Message("test.context"),
        )
        return Summary(report, recalled=result)


def _signed(value: float) -> Message:
    return message("unit.rise" if round(value, 1) > 0 else "unit.plain", n=round(value, 1) or 0.0)


class Experiment(Series):
    """The memory test in brief, for a passer-by: one board from play and one scattered."""

    name = "experiment"
    stop_warning = "stop.test"
    length = 2
    starred = False

    def __init__(self, data: ModeData) -> None:
        super().__init__(data)
        self._from_play = data.from_play(PAIRS[0]).fen
        # In either order, so that practice favours neither kind in the visitors' average.
        self._boards = shuffled([self._from_play, scatter(self._from_play, data.rng)], data.rng)

    def introduction(self) -> Introduction:
        return _introduction("experiment.intro", "experiment", "experiment.compare")

    def next_challenge(self, player: Player) -> Challenge:
        rules = Rules(retry=Retry.NEVER, reviewed=False)
        return Challenge(self._boards[len(self.records)], SECONDS, self.name, rules)

    def summary(self, player: Player) -> Summary | None:
        if not self.finished or any(record.abandoned for record in self.records):
            return None
        counts = {each.challenge.fen == self._from_play: pieces_recalled(each.score) for each in self.records}
        recalled = Recalled(counts[True], counts[False])
        return Summary(recalled, recalled=recalled)
