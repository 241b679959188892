"""The run, trial and condition of rounds from releases that did not store them."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

from game.logic.experiment.boards import PAIRS, PlayPack
from game.logic.position.fen import placement_of
from game.logic.round.challenge import Condition
from game.logic.round.history import PlayedRound

LENGTHS = {"test": 2 * len(PAIRS), "experiment": 2}
"""The modes that those releases had, with their numbers of boards."""


def told(rounds: Sequence[PlayedRound], last_rounds: Collection[str], pack: PlayPack) -> list[PlayedRound]:
    """One player's rounds of one of those modes, oldest first, with all that can be told of them.

    A board is from play if the pack has it. A run can be told only if it was finished: its result was
    stored under the id of its last round, and the boards up to there pair off.
    """
    from_play = {position.fen for pieces in set(PAIRS) for position in pack(pieces)}
    found: list[PlayedRound] = []
    for played in rounds:
        challenge = played.record.challenge
        if challenge.rules.condition:
            found.append(played)
            continue
        kind = Condition.PLAY if challenge.fen in from_play else Condition.SCATTERED
        found.append(_with(played, condition=kind))
        length = LENGTHS[challenge.mode]
        if played.id in last_rounds and len(run := found[-length:]) == length and _pair_off(run):
            found[-length:] = [_with(each, run=played.id, trial=trial) for trial, each in enumerate(run, 1)]
    return found


def _pair_off(run: Sequence[PlayedRound]) -> bool:
    def armies(kind: Condition) -> Counter[str]:
        boards = (each.record.challenge for each in run if each.record.challenge.rules.condition is kind)
        return Counter("".join(sorted(placement_of(board.fen).values())) for board in boards)

    taken = any(each.record.challenge.rules.run for each in run)
    return not taken and armies(Condition.PLAY) == armies(Condition.SCATTERED)


def _with(played: PlayedRound, **rules: Any) -> PlayedRound:
    challenge = played.record.challenge
    challenge = challenge._replace(rules=challenge.rules._replace(**rules))
    return played._replace(record=played.record._replace(challenge=challenge))
