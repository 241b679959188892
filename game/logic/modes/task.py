"""A task's positions or puzzles as a run, and the summary of any task."""

from game.logic.coach.tasks import FirstTry, OwnTask, TaskKind, TaskStep, position_key
from game.logic.journey.levels import BOARDS_IN_A_LEVEL
from game.logic.message import Message, message, number, percentage
from game.logic.modes.base import ModeData, Series
from game.logic.modes.deck import FromDeck
from game.logic.modes.tactics import Tactics, study_seconds
from game.logic.players.player import Player
from game.logic.position.fen import count_pieces
from game.logic.position.moves import MoveLine
from game.logic.round.challenge import Challenge, Presentation, Rules, tactic_rules
from game.logic.round.scoring import stars_for, tone_of
from game.logic.round.summary import MOST_BARS, Bar, Medal, Report, Summary
from game.logic.tactics.solving import as_posed
from game.logic.tactics.tactic import Tactic

_PARTS = 5
"""A task with more steps than a chart has bars is summed up in so many parts."""


class TaskRun(Series):
    """The positions or puzzles that a pupil has yet to try. They are rounds of a deck, or tactics."""

    name = "task"
    repeatable = False

    def __init__(self, data: ModeData, own: OwnTask) -> None:
        super().__init__(data)
        self._own, self._left = own, own.left
        self.length = len(self._left)

    def next_challenge(self, player: Player) -> Challenge:
        task, (_, fen, source, moves) = self._own.task, self._left[len(self.records)]
        if not moves:
            return Challenge(fen, task.seconds, FromDeck.name, Rules(own=True), source, deck=task.deck)
        tactic = as_posed(Tactic.from_line(MoveLine(fen, moves)), 0)
        # The same step for all, so that their tries can be compared.
        rules, seconds = tactic_rules(Presentation.TACTIC_DISCS, tactic), study_seconds(count_pieces(fen))
        return Challenge(tactic.fen, seconds, Tactics.name, rules, source, deck=task.deck, tactic=tactic)

    def caption(self, challenge: Challenge) -> Message:
        done, total, _ = self._own.standing
        return message(
            "mode.round_of", mode=Message("mode.task"), part=done + len(self.records) + 1, whole=total
        )

    def summary(self, player: Player) -> Summary:
        new = {position_key(one.challenge.fen): FirstTry(one.score.accuracy) for one in self.records}
        return Summary(report_of(self._own._replace(tries={**new, **self._own.tries})))


def report_of(own: OwnTask) -> Report:
    """All of the pupil's first tries, from whichever day. The Journey's has no percentage."""
    standing, is_journey = own.standing, own.task.kind is TaskKind.JOURNEY
    score, tried = standing.score or 0, [step for step in own.task.steps if step.key in own.tries]
    done = message("unit.of", part=standing.done, whole=standing.total)
    perfect = message("unit.of", part=_perfect(own, tried), whole=standing.done)
    right = Message(
        "result.correct" if own.task.kind in (TaskKind.PUZZLES, TaskKind.LINES) else "summary.perfect"
    )
    in_percent = message("unit.labelled", label=Message("task.first_tries"), value="(%)")
    return Report(
        caption=Message("mode.task"),
        headline=done if is_journey else percentage(score),
        verdict=Message("task.verdict" if standing.finished else "summary.stopped"),
        figures=((right, perfect),) if is_journey else ((Message("common.done"), done), (right, perfect)),
        bars=_bars(own, tried),
        axis=right if is_journey else in_percent,
        medal=Medal("trophy" if standing.finished else "flag", stars_for(score)),
        celebrate=standing.finished and stars_for(score) > 0,
    )


def _perfect(own: OwnTask, steps: list[TaskStep]) -> int:
    return sum(own.tries[step.key].accuracy == 100 for step in steps)


def _bars(own: OwnTask, tried: list[TaskStep]) -> tuple[Bar, ...]:
    """One for each level or step, or for each part of a long task."""
    is_journey = own.task.kind is TaskKind.JOURNEY
    size = BOARDS_IN_A_LEVEL if is_journey else 1 if len(tried) <= MOST_BARS else -(-len(tried) // _PARTS)
    bars = []
    for start in range(0, len(tried), size):
        part = tried[start : start + size]
        score = OwnTask(own.task._replace(steps=tuple(part)), own.tries).standing.score or 0
        span = f"{start + 1}–{start + len(part)}" if len(part) > 1 else str(start + 1)
        label = number(part[0].level.number) if is_journey else message("unit.plain", n=span)
        bars.append(
            Bar(label, number(_perfect(own, part) if is_journey else score), score / 100, tone_of(score))
        )
    return tuple(bars)
