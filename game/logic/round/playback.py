"""Plays an attempt back in its real order, with its pauses."""

from collections.abc import Sequence

from game.logic.round.record import BoardEdit

LONGEST_PAUSE_MS = 3000
_LINGER_MS = 1200


def played_back(edits: Sequence[BoardEdit], elapsed_ms: int) -> tuple[int, int] | None:
    """How many edits have happened, and the round's own clock; None when it is over.

    A long pause passes in `LONGEST_PAUSE_MS`, with the clock running faster.
    """
    clock = 0
    for done, edit in enumerate(edits):
        pause = max(0, edit.at_ms - clock)
        shown = min(pause, LONGEST_PAUSE_MS)
        if elapsed_ms < shown:
            return done, clock + pause * elapsed_ms // shown
        clock, elapsed_ms = edit.at_ms, elapsed_ms - shown
    return (len(edits), clock) if elapsed_ms < _LINGER_MS else None
