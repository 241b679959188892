"""File operations that survive a kill or a power cut at any moment."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import platformdirs

from game.storage.files.privacy import create_file, create_folder, make_private

LOCK_WAIT_SECONDS = 2.0
OWN_FILE_NAME = "leaderboard-own.pickle"
SHARED_FILE_NAME = "shared.sqlite3"


def default_folder() -> Path:
    return platformdirs.user_data_path("chess-memory", appauthor=False)


def move_into_place(draft: Path, path: Path) -> None:
    make_private(draft)
    with draft.open("r+b") as file:
        _sync(file.fileno())
    move(draft, path)


def move(source: Path, path: Path) -> None:
    source.replace(path)
    _sync_folder(path.parent)


@contextmanager
def replacing(path: Path, in_data_folder: bool = True) -> Iterator[Path]:
    """Give an empty, private draft to fill. It takes the place of `path` whole, or not at all."""
    # One fixed name leaves no litter after a kill, but elsewhere it could be somebody's file.
    draft = path.with_name(f"{path.name}.tmp" if in_data_folder else f".{os.urandom(8).hex()}.tmp")
    try:
        draft.unlink(missing_ok=True)
        create_file(draft)
        yield draft
        move_into_place(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


def _sync(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's own cache. Not every file system offers more.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and needs no sync of it.
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)


def numbered_copies(path: Path, label: str) -> dict[int, Path]:
    """The files beside it that are called NAME.LABEL-NUMBER, oldest first."""
    prefix = f"{path.name}.{label}-"
    names = (other.name for other in path.parent.iterdir() if other.name.startswith(prefix))
    numbers = sorted(int(number) for name in names if (number := name.removeprefix(prefix)).isdecimal())
    return {number: path.with_name(f"{prefix}{number}") for number in numbers}


def unused_name(path: Path, label: str) -> Path:
    return path.with_name(f"{path.name}.{label}-{max(numbered_copies(path, label), default=0) + 1}")


def set_aside(path: Path, label: str = "damaged") -> Path:
    """Move a file to a name of its own, and return that."""
    make_private(path)
    return path.rename(unused_name(path, label))


@contextmanager
def folder_lock(folder: Path) -> Iterator[None]:
    """Keep other copies of the game out. SQLite's lock works on every system and dies with its process."""
    create_folder(folder)
    path = folder / "lock"
    with suppress(FileExistsError):
        create_file(path)
    if path.stat().st_size:
        path.write_bytes(b"")
    try:
        lock = sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
    except sqlite3.Error as error:
        raise OSError(f"cannot write in {folder}") from error
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            raise OSError(f"cannot lock {folder}: {error}") from error
        yield


def file_stamp(path: Path) -> tuple[int, int, int] | None:
    """A value that changes whenever the file is written."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
