"""A bar that goes to and fro, for work whose length is not known."""

from game.ui.engine.layout import Box
from game.ui.engine.view import View

_SWEEP_MS = 1200


def sweep_phase(now: int, moving: bool) -> float:
    return now % _SWEEP_MS / _SWEEP_MS if moving else 0


def sweep(view: View, box: Box, phase: float) -> None:
    box = box.centred(360, 14)
    view.bar(box, 0)
    there_and_back = 1 - abs(2 * phase - 1)
    view.bar(box._replace(x=box.x + 0.75 * box.w * there_and_back, w=box.w / 4), 1)
