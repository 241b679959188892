"""What the worker does with a live game's boards: it scores them, and stores the pupils'."""

import sqlite3
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.club.calendar import moment_at
from game.club.club import Club
from game.logic.coach.tasks import Task, TaskKind, TaskStep, position_key
from game.logic.experiment.boards import group_run
from game.logic.experiment.findings import Finding, GroupFinding, group_finding, is_whole, own_finding
from game.logic.live.board import points_for
from game.logic.live.reveal import LiveReveal, reveal_of
from game.logic.round.challenge import Challenge, Skill
from game.logic.round.record import RoundRecord
from game.logic.round.settlement import settle
from game.storage.coach import tasks
from game.storage.decks import pack
from game.storage.history import players, settlements


class Sitter(NamedTuple):
    """Who has a seat."""

    player: str
    """Empty for a guest."""
    rating: float
    skill: Skill = Skill.UNKNOWN


class ScoredBoard(NamedTuple):
    """What one board came to, by seat. The memory test has only findings, and only at its end."""

    records: Mapping[int, RoundRecord] = {}
    points: Mapping[int, int] = {}
    reveal: LiveReveal | None = None
    finding: GroupFinding | None = None
    findings: Mapping[int, Finding] = {}


class Scorer:
    """Keeps what one game's boards have come to. Only the worker's jobs use it."""

    def __init__(self, club: Club, task: Task) -> None:
        self._club, self._task = club, task
        self._trials: dict[int, list[RoundRecord]] = {}

    def score(
        self, board: Challenge, records: Mapping[int, RoundRecord], sitters: Mapping[int, Sitter], last: bool
    ) -> ScoredBoard:
        """Store the board's rounds in one transaction, and then say how it went."""
        records = {seat: self._signed(record, sitters[seat]) for seat, record in records.items()}
        self._store(
            board, {sitters[seat].player: one for seat, one in records.items() if sitters[seat].player}
        )
        if self._task.kind is not TaskKind.TEST:
            points = {seat: points_for(record) for seat, record in records.items()}
            return ScoredBoard(records, points, reveal_of(board, list(records.values())))
        for seat, record in records.items() if board.rules.trial else ():
            self._trials.setdefault(seat, []).append(record)
        return self._findings(self._trials) if last else ScoredBoard()

    @staticmethod
    def _findings(trials: Mapping[int, Sequence[RoundRecord]]) -> ScoredBoard:
        whole = {seat: records for seat, records in trials.items() if is_whole(records)}
        return ScoredBoard(
            finding=group_finding(list(whole.values()), pack.with_count) if whole else None,
            findings={seat: own_finding(records, pack.with_count) for seat, records in whole.items()},
        )

    def _signed(self, record: RoundRecord, sitter: Sitter) -> RoundRecord:
        """With the run by which its column knows it. A deck's task takes any first try."""
        challenge = record.challenge
        if not (challenge.rules.trial or self._task.kind is TaskKind.LIVE):
            return record
        rules = challenge.rules._replace(run=group_run(self._task.id, sitter.player), skill=sitter.skill)
        return record._replace(challenge=challenge._replace(rules=rules))

    def _store(self, board: Challenge, records: Mapping[str, RoundRecord]) -> None:
        if not records:
            return
        club, task, key = self._club, self._task, position_key(board.fen)
        if task.kind is TaskKind.LIVE and all(step.key != key for step in task.steps):
            task = self._task = task._replace(steps=(*task.steps, TaskStep(key, board.fen, board.source)))
        settled = []
        for player, record in records.items():
            # One who was merged meanwhile has an heir, and one who was deleted has none.
            heir = club.database.ask(partial(players.successor, player=player))
            if stored := club.players.load(player if heir is None else heir):
                settled.append(settle(record, stored, moment_at(club.clock())))

        def change(connection: sqlite3.Connection) -> None:
            tasks.add(connection, task)
            for settlement in settled:
                if (owner := players.successor(connection, settlement.player.id)) != "":
                    settlements.store(connection, owner or settlement.player.id, settlement)

        club.database.write(change)
