"""A first boot with one round, and power cuts around the saving of others."""

import json
import math
import time
import wave
from array import array
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile
from pathlib import Path
from random import Random

from game.kiosk.install.tree import DATA, PROGRAM, USER
from tools.boot import visitor
from tools.boot.image import Image
from tools.boot.machine import PATIENCE_SECONDS, Machine
from tools.endurance.apart import expect

_DRAWING_SECONDS = 4
_AUDIBLE = 100


def picture(machine: Machine, name: str) -> None:
    time.sleep(_DRAWING_SECONDS)
    machine.screenshot(name)


def stored_results(machine: Machine) -> list[list[object]]:
    """As an operator would ask. A word of damage on standard error spoils the JSON."""
    output = machine.run(f"runuser -u {USER} -- {PROGRAM} --data-dir {DATA} history --format json")
    expect(output.startswith("[") and output.endswith("]"), f"the history is damaged: {output}")
    return [[row["position"], row["correct"], row["solve_ms"]] for row in json.loads(output)]


def first_round(image: Image, disk: Path) -> str:
    started = time.monotonic()
    with Machine(image, disk, sound=True) as machine:
        visitor.wait_for_game(machine)
        seconds = time.monotonic() - started
        picture(machine, "attract")
        visitor.go_to_recall(machine)
        visitor.rebuild(machine)
        picture(machine, "recall")
        visitor.submit(machine)
        machine.wait_for("the result", visitor.shows_result)
        result = machine.sight.result
        picture(machine, "result")
        expect(result in stored_results(machine), "the round is not in the history")
        failed = machine.run("systemctl --failed --no-legend")
        expect(not failed, f"units have failed: {failed}")
        machine.run("systemctl poweroff")
        machine.wait_for_end()
    with wave.open(str(machine.sound)) as sound:
        peak = max(array("h", sound.readframes(sound.getnframes())), default=0)
    expect(peak > _AUDIBLE, "no sound came from the card")
    return f"in the game {seconds:.0f} s after power on; a round by tablet is stored; sound came out"


def power_cuts(image: Image, disk: Path, cuts: int, machines: int, minutes: float) -> str:
    end = time.monotonic() + 60 * minutes

    def share(number: int) -> Counter[str]:
        (folder := disk.parent / str(number)).mkdir()
        in_time = takewhile(lambda _: time.monotonic() < end, range(number, cuts, machines))
        return _cut_repeatedly(image, folder / disk.name, in_time, Random(number))

    with ThreadPoolExecutor(machines) as pool:
        tally = sum(pool.map(share, range(machines)), Counter[str]())
    made = tally["shown"] + tally["unshown"]
    expect(tally["lost"], "the cuts lost no unsynced file, so they prove nothing")
    expect(tally["unshown"] or cuts < 10, "no cut came during a save")
    report = (
        f"{made} cuts: all {tally['shown']} shown results kept; of {tally['unshown']} cut while saving, "
        f"{tally['kept']} kept; {tally['lost']} of {made} unsynced files lost"
    )
    expect(made == cuts, f"the time ran out before {cuts} cuts. {report}")
    return report


def submit_and_cut(machine: Machine, last_flush: float) -> int:
    """Cut at this flush of the save, or at the result if that comes first. Returns the flushes made."""
    before, made, end = machine.flushes(), 0, time.monotonic() + PATIENCE_SECONDS
    machine.tap(machine.sight.controls["main"])
    while made < last_flush and not visitor.shows_result(machine.look(0.002)):
        expect(time.monotonic() < end, "Submit led to no result")
        made = machine.flushes() - before
    machine.cut_power()
    return made


def _cut_repeatedly(image: Image, disk: Path, cuts: Iterable[int], rng: Random) -> Counter[str]:
    """Every other cut comes the moment a result shows, and the rest at a random flush of its saving."""
    flushes_a_save = 0
    shown: list[object] = []
    unshown: list[object] = []
    for count, number in enumerate(cuts):
        with Machine(image, disk) as machine:
            visitor.wait_for_game(machine)
            visitor.go_to_recall(machine)
            visitor.rebuild(machine)
            expect(not machine.sight.notices, f"damage after a cut: {machine.sight.notices}")
            machine.run(f"echo written >> /root/unsynced-{count}")
            last_flush = rng.randint(1, max(1, flushes_a_save - 1)) if count % 2 else math.inf
            flushes_a_save = max(flushes_a_save, submit_and_cut(machine, last_flush))
            was_shown = visitor.shows_result(machine.sight)
            (shown if was_shown else unshown).append(machine.sight.result)
            print(f"cut {number + 1}: {'at the result' if was_shown else 'while saving'}", flush=True)
    with Machine(image, disk) as machine:
        visitor.wait_for_game(machine)
        stored = stored_results(machine)
        picture(machine, "after-the-cuts")
        expect(not machine.look().notices, f"damage after a cut: {machine.sight.notices}")
        damage = machine.attempt(f"cat {DATA}/errors.log")
        expect(damage[0], f"the game logged: {damage[1]}")
        lost = len(shown + unshown) - int(
            machine.run("cat /root/unsynced-* 2>/dev/null | grep -c written; true")
        )
    gone = [result for result in shown if result not in stored]
    expect(not gone, f"results that were shown are gone: {gone}")
    kept = sum(result in stored for result in unshown)
    return Counter(shown=len(shown), unshown=len(unshown), kept=kept, lost=lost)
