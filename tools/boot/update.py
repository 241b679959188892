"""Updates a released kiosk that has been much played on: to a broken version, with a power cut, and well."""

import base64
import gzip
import json
import math
import time
from collections import Counter
from pathlib import Path

from game.kiosk.install.tree import CONFIG, DATA, GAME_UNIT, PROGRAM, PROGRAM_FOLDER, USER
from game.kiosk.install.update import BACKUPS, GO_BACK, GO_BACK_UNIT
from tools.boot import visitor
from tools.boot.image import NEW_SOURCE, Image
from tools.boot.machine import Machine
from tools.boot.play import picture, submit_and_cut
from tools.endurance.apart import expect

RELEASE, ROUNDS = "fe1c17f", 10_000
"""The commit of 1.1."""
_UPDATE = f"{PROGRAM_FOLDER}/bin/python main.py kiosk update"
_GAME = f"{PROGRAM_FOLDER}/lib/python3*/site-packages/game"
_IS_NEW = f"test -e {_GAME}/kiosk/install/update.py"
Rows = list[dict[str, object]]


def _export(machine: Machine, command: str) -> Rows:
    """Packed, since the serial port is slow. A word of damage on standard error spoils the JSON."""
    export = f"runuser -u {USER} -- {PROGRAM} --data-dir {DATA} {command} --format json"
    packed = machine.run(f"{export} >/run/rows 2>&1 || ! tail -3 /run/rows && gzip </run/rows | base64")
    return list(json.loads(gzip.decompress(base64.b64decode(packed))))


def _expect_kept(before: Rows, after: Rows, what: str) -> None:
    """Columns may have been added, and ranks may have changed."""
    columns = [name for name in before[0] if name != "rank"]
    old, new = (Counter(tuple(row[name] for name in columns) for row in rows) for rows in (before, after))
    expect(not old - new, f"{(old - new).total()} of {len(before)} {what} are gone or changed")


def _state(machine: Machine) -> str:
    """A checksum of the program, the settings and the history."""
    files = f"{PROGRAM_FOLDER} {CONFIG} /etc/systemd/system {DATA}/history.sqlite3"
    return machine.run(f"find {files} -type f -not -name '*.pyc' -print0 | sort -z | xargs -0 cksum | cksum")


def _broken_version(machine: Machine, before: str) -> None:
    """One that upgrades the data, and then ends before its first frame."""
    spoil = "printf 'def run(app):\\n    raise SystemExit(1)\\n' >> game/ui/engine/loop.py"
    status, said = machine.attempt(f"cp -a {NEW_SOURCE} /root/bad && cd /root/bad && {spoil} && {_UPDATE}")
    expect(status == 2 and "back as it was: the new version does not run" in said, f"it ended with: {said}")
    visitor.wait_for_game(machine)
    expect(_state(machine) == before, "the kiosk is not as it was")
    upgraded = machine.attempt(f"cmp {BACKUPS}/left-*/data/history.sqlite3 {DATA}/history.sqlite3")[0] == 1
    expect(upgraded, "the broken version left the data alone, so going back proves little")


def _cut_halfway(machine: Machine) -> None:
    machine.run(f"cd {NEW_SOURCE} && ({_UPDATE} >/root/cut.log 2>&1 &)")
    machine.run(f"until {_IS_NEW}; do sleep 1; done; sync; test -e /etc/systemd/system/{GO_BACK_UNIT}")
    machine.cut_power()


def _update(machine: Machine) -> None:
    (machine.folder / "update.log").write_text(machine.run(f"cd {NEW_SOURCE} && {_UPDATE}"), "utf-8")
    machine.run(f"{_IS_NEW} && systemctl is-active {GAME_UNIT}")
    expect(machine.attempt(f"runuser -u {USER} -- ls {BACKUPS}")[0], "others can read the copy")


def run(image: Image, disk: Path) -> str:
    started = time.monotonic()

    def passed(step: str) -> None:
        print(f"{step}, at {time.monotonic() - started:.0f} s", flush=True)

    with Machine(image, disk) as machine:
        visitor.wait_for_game(machine)
        expect(machine.attempt(_IS_NEW)[0], "the image does not hold the release")
        rounds, scores = _export(machine, "history"), _export(machine, "leaderboard")
        expect(len(rounds) == ROUNDS and scores, f"the release has {len(rounds)} rounds")
        before = _state(machine)
        passed("the release runs")
        _broken_version(machine, before)
        passed("a broken version went back")
        _cut_halfway(machine)
    with Machine(image, disk) as machine:
        visitor.wait_for_game(machine)
        expect(_state(machine) == before, "after a cut in the update, the kiosk is not as it was")
        passed("an update that was cut off went back")
        _update(machine)
        passed("updated")
        visitor.go_to_recall(machine)
        visitor.rebuild(machine)
        picture(machine, "recall")
        submit_and_cut(machine, math.inf)
        shown = machine.sight.result
    with Machine(image, disk) as machine:
        visitor.wait_for_game(machine)
        picture(machine, "after-the-cut")
        expect(not machine.look().notices, f"damage after the cut: {machine.sight.notices}")
        machine.run(f"{_IS_NEW} && ! cat {DATA}/errors.log")
        stored = _export(machine, "history")
        _expect_kept(rounds, stored, "rounds")
        _expect_kept(scores, _export(machine, "leaderboard"), "scores")
        played = [[row["position"], row["correct"], row["solve_ms"]] for row in stored[ROUNDS:]]
        expect(played == [shown], f"the result {shown} was shown, but {played} is stored")
        passed("nothing is lost")
        machine.run(f"sh {GO_BACK}")
        visitor.wait_for_game(machine)
        expect(_state(machine) == before, "going back by hand does not give the kiosk as it was")
    return (
        f"{ROUNDS} rounds and {len(scores)} scores outlast a broken version, a cut in the update, the update "
        "and a cut at the next result, which is kept too; going back by hand holds"
    )
