"""The machine's folders, for a file browser. Nothing here changes a file."""

import os
import string
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, TypeVar

import platformdirs

from game.logic.message import Message
from game.logic.players.names import plain_line

MOUNT_POINTS = tuple(map(Path, ("/media", "/run/media", "/mnt", "/Volumes")))
_LONGEST_PATH = 1000
_HIDDEN_ON_WINDOWS = 2
Result = TypeVar("Result")


class ItemKind(Enum):
    HOME = auto()
    DRIVE = auto()
    FOLDER = auto()
    FILE = auto()


class Item(NamedTuple):
    """A row of the browser."""

    title: Message | str
    path: Path
    kind: ItemKind


def printable(path: Path | str) -> str:
    """A file's name may hold line ends, and bytes that are no text."""
    return plain_line(os.fsencode(path).decode(errors="replace"), _LONGEST_PATH)


def places() -> list[Item]:
    """The user's own folders, and then the drives and USB sticks, and the whole machine."""
    # pathlib would raise for a user without a home, and for a folder that may not be read.
    own = {
        "home": Path(os.path.expanduser("~")),  # noqa: PTH111
        "downloads": platformdirs.user_downloads_path(),
        "documents": platformdirs.user_documents_path(),
        "desktop": platformdirs.user_desktop_path(),
    }
    found: dict[Path, Item] = {}
    for name, path in own.items():
        if os.path.isdir(path):  # noqa: PTH112
            kind = ItemKind.HOME if name == "home" else ItemKind.FOLDER
            found.setdefault(path, Item(Message(f"files.{name}"), path, kind))
    for path in _drives():
        found.setdefault(path, Item(printable(path.name or path), path, ItemKind.DRIVE))
    if sys.platform != "win32":
        found.setdefault(Path("/"), Item(Message("files.computer"), Path("/"), ItemKind.FOLDER))
    return list(found.values())


def _drives() -> Iterator[Path]:
    if sys.platform == "win32":
        yield from filter(os.path.isdir, (Path(f"{letter}:\\") for letter in string.ascii_uppercase))
    else:
        for folder in MOUNT_POINTS:
            yield from _mounted_in(folder, depth=2)


def _mounted_in(folder: Path, depth: int) -> Iterator[Path]:
    """A desktop mounts a stick in a folder named after the user, and a bare system one level higher."""
    with suppress(OSError):
        for item in contents(folder, lambda name: False):
            if os.path.ismount(item.path):
                yield item.path
            elif depth > 1:
                yield from _mounted_in(item.path, depth - 1)


def contents(folder: Path, wanted: Callable[[str], bool]) -> list[Item]:
    """The folders and then the wanted files, by name. What is hidden, or no ordinary file, is left out."""
    items = []
    with os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if not _is_hidden(entry) and (entry.is_dir() or (wanted(entry.name) and entry.is_file())):
                    kind = ItemKind.FOLDER if entry.is_dir() else ItemKind.FILE
                    items.append(Item(printable(entry.name), Path(entry.path), kind))
    return sorted(items, key=lambda item: (item.kind is ItemKind.FILE, item.path.name.casefold()))


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    if sys.platform == "win32" and entry.stat().st_file_attributes & _HIDDEN_ON_WINDOWS:
        return True
    return entry.name.startswith(".")


def look_up(work: Callable[[], Result]) -> Future[Result]:
    """Work on a thread of its own, so that a drive that hangs holds up neither saving nor quitting."""
    future: Future[Result] = Future()

    def job() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=job, name="folders", daemon=True).start()
    return future
