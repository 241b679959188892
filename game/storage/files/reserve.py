"""A file that only takes up room, and gives it back when the disk is full."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from game.storage.files.privacy import FILE_MODE

FILE_NAME = "reserve"
SIZE, STEP = 4 * 2**20, 2**19
"""It goes in steps, since whatever has filled the disk may take what is given back."""


def fill(folder: Path) -> None:
    """Make the reserve whole, if the disk has room to spare."""
    path = folder / FILE_NAME
    with suppress(OSError):
        missing = SIZE - (path.stat().st_size if path.exists() else 0)
        if missing > 0 and shutil.disk_usage(folder).free > 2 * SIZE:
            path.touch(FILE_MODE)
            with path.open("ab") as file:
                # Random, since a disk that compresses would keep no room for zeros.
                file.write(os.urandom(missing))


def make_room(folder: Path) -> bool:
    """Give up a step of the reserve if the disk is all but full. True if that was done."""
    path = folder / FILE_NAME
    with suppress(OSError):
        if (size := path.stat().st_size) and shutil.disk_usage(folder).free < STEP:
            os.truncate(path, max(0, size - STEP))
            return True
    return False
