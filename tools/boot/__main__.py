"""Builds a Debian image, installs the kiosk in it, and tries it in QEMU. Run it as root."""

import argparse
import math
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.cli.values import whole_number
from tools.boot import play, update, upkeep
from tools.boot.image import Image
from tools.endurance.apart import FailureError

_STEPS = ("image", "round", "upkeep", "cuts", "update")
_PROGRAMS = ("debootstrap", "unshare", "mke2fs", "qemu-img", "qemu-system-x86_64")


def _with_update(image: Image, options: argparse.Namespace) -> Image:
    image.bootstrap(options.suite, options.mirror)
    image.install(options.index, update.RELEASE)
    image.add_rounds(update.ROUNDS)
    image.offer_update(options.index)
    image.pack()
    return image


def main() -> str | None:
    parser = argparse.ArgumentParser(prog="python -m tools.boot", description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="for the image and the screenshots; a later run only updates the game")
    add("--only", nargs="+", choices=_STEPS, default=_STEPS)
    add("--cuts", type=whole_number(1, 1000), default=20, help="how often the power is cut")
    add("--machines", type=whole_number(1, 8), default=1, help="how many share the cuts, side by side")
    add("--minutes", type=float, default=math.inf, help="start no cut after this long, and check those made")
    add("--suite", default="bookworm", help="the Debian release of a new image")
    add("--mirror", help="a Debian mirror (default: this machine's)")
    add("--index", help="a Python package index (default: this machine's)")
    options = parser.parse_args()
    if missing := [name for name in _PROGRAMS if not shutil.which(name)]:
        parser.error(f"not found: {', '.join(missing)}")
    image = Image(options.folder.resolve())
    released = Image(image.folder / "release")
    if {"image", "update"} & {*options.only} and os.geteuid():
        parser.error("building an image needs root")
    if "image" not in options.only and {*options.only} != {"update"} and not image.disk.exists():
        parser.error(f"there is no image in {image.folder} yet")
    trials: dict[str, Callable[[Image, Path], str]] = {
        "round": play.first_round,
        "upkeep": upkeep.run,
        "cuts": partial(
            play.power_cuts,
            cuts=options.cuts,
            machines=min(options.machines, options.cuts),
            minutes=options.minutes,
        ),
        "update": lambda _, disk: update.run(_with_update(released, options), disk),
    }
    try:
        if "image" in options.only:
            image.bootstrap(options.suite, options.mirror)
            image.install(options.index)
            image.pack()
        for name in filter(options.only.__contains__, trials):
            # Each starts from the disk as it was installed.
            disk = image.folder / f"trial-{name}" / "changes.qcow2"
            shutil.rmtree(disk.parent, ignore_errors=True)
            disk.parent.mkdir(parents=True)
            print(f"{name}: {trials[name](image, disk)}", flush=True)
    except (FailureError, EOFError, subprocess.CalledProcessError) as error:
        return f"failed: {error}"
    return None


if __name__ == "__main__":
    sys.exit(main())
