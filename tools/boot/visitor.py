"""Plays on the booted kiosk through its tablet. It knows few screens, so that new ones do not stop it."""

import time

from game.kiosk.install.tree import GAME_UNIT
from tools.boot.machine import Machine, Sight
from tools.endurance.apart import FailureError, expect

_WAYS_ON = ("easy", "main", "medium", "again", "board")
"""The controls that lead towards a round, best first."""
_REST_SECONDS = 0.6
"""A new screen takes no taps at first."""


def wait_for_game(machine: Machine) -> None:
    """For a newly started one."""
    earlier = machine.sight.process
    machine.wait_for("the game", lambda sight: sight.process != earlier)
    # Its first frame comes before it reads any input.
    machine.run(f"until systemctl -q is-active {GAME_UNIT}; do sleep 3; done")


def step_on(machine: Machine) -> None:
    time.sleep(_REST_SECONDS)
    before = machine.look()
    if before.screen == "recall" and not before.question:
        return
    # A study ends by itself, and a late tap on Done would hit Submit.
    if before.screen != "study":
        points = [before.controls[key] for key in _WAYS_ON if key in before.controls]
        machine.tap([*points, *reversed(before.controls.values()), (0.5, 0.5)][0])
    machine.comes(lambda sight: (sight.screen, sight.controls) != (before.screen, before.controls), 10)


def go_to_recall(machine: Machine) -> None:
    for _ in range(40):
        if machine.look().screen == "recall" and not machine.sight.question:
            return
        step_on(machine)
    raise FailureError(f"no way to a round: {machine.sight}")


def rebuild(machine: Machine) -> None:
    """Put every piece back. A tap that is lost, even in emulation, fails the trial."""
    time.sleep(_REST_SECONDS)
    while missing := machine.look().missing:
        letter, square = missing[0]
        machine.tap(machine.sight.controls[f"tile.{letter}"])
        machine.tap(square)
        placed = machine.comes(lambda sight: len(sight.missing) < len(missing), 45)
        expect(placed, f"two taps did not place {letter}")


def submit(machine: Machine) -> None:
    earlier = machine.sight.result
    machine.tap(machine.sight.controls["main"])
    machine.wait_for("Submit", lambda sight: sight.result not in (None, earlier))


def shows_result(sight: Sight) -> bool:
    return sight.result is not None and sight.screen != "recall"
