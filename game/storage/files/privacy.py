"""Keeps the game's files and folders from the machine's other users."""

import os
import re
import stat
from contextlib import suppress
from pathlib import Path

FILE_MODE, FOLDER_MODE = 0o600, 0o700
_DECKS = "decks"
_OWN_FILE = re.compile(
    r"""(history\.sqlite3 | shared\.sqlite3 | leaderboard(-own)?\.pickle | last-good-config\.toml
        | coach\.pin | errors\.log | lock | reserve | [0-9a-f]{16}\.(sqlite3|[0-9a-f]{8}\.draft))
    (\.bak | \.tmp | \.[0-9]+ | \.[a-z-]+-[0-9]+ | -journal | -wal | -shm)*""",
    re.VERBOSE,
)
_LEFT_BY_FILE_MANAGERS = (".DS_Store", ".directory")


def create_file(path: Path) -> None:
    """A new, empty file that is private from its first moment. SQLite gives a journal its file's mode."""
    path.touch(FILE_MODE, exist_ok=False)


def create_folder(folder: Path) -> None:
    """Make a private folder. One that is there already stays as it is."""
    folder.mkdir(FOLDER_MODE, parents=True, exist_ok=True)


def make_private(path: Path) -> None:
    """Take away the rights of group and others. A link is not followed, and a USB stick may refuse."""
    with suppress(OSError):
        mode = path.lstat().st_mode
        if mode & 0o077 and not stat.S_ISLNK(mode):
            path.chmod(stat.S_IMODE(mode) & ~0o077)


def make_data_private(folder: Path) -> None:
    """Close the game's files in a data folder, and the folder itself unless it holds anything else.

    `--data-dir` may name somebody's home, or a folder that several people use.
    """
    with suppress(OSError):
        names = {path.name for path in folder.iterdir()}.difference(_LEFT_BY_FILE_MANAGERS)
        own = set(filter(_OWN_FILE.fullmatch, names))
        for name in own:
            make_private(folder / name)
        if names - own <= {_DECKS}:
            make_private(Path(os.path.realpath(folder)))
        if _DECKS in names:
            make_data_private(folder / _DECKS)
