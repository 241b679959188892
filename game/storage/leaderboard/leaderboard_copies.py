"""The copies beside a leaderboard file: those that resets made, its backup, and damaged ones."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from game.logic.leaderboard.boards import Leaderboards
from game.logic.leaderboard.resets import ResetCopy
from game.storage.checks import BadDataError, NewerVersionError
from game.storage.files.files import folder_lock, numbered_copies, unused_name, write_whole
from game.storage.leaderboard.leaderboard_format import blotted, decode_copy, encode, read_content

KEPT_COPIES = 20
_RESET = "before-reset"


class LeaderboardCopies:
    """Reads and edits the copies of one leaderboard file. Any fault of the disk is an OSError."""

    def __init__(self, path: Path, backup: Path) -> None:
        self._path, self._backup = path, backup

    def keep(self, copy: ResetCopy) -> None:
        with folder_lock(self._path.parent):
            write_whole(unused_name(self._path, _RESET), encode(*copy))
            for old in self._reset_paths()[:-KEPT_COPIES]:
                old.unlink()

    def of_resets(self) -> dict[Path, ResetCopy | None]:
        """The resets' copies, oldest first. None stands for one that is damaged, or from a newer version."""
        return {path: _load(path) for path in self._reset_paths()}

    def edit(self, change: Callable[[Leaderboards], Leaderboards], resets_only: bool = False) -> None:
        """Apply the change to every copy that can be read."""
        paths = self._reset_paths() if resets_only else [self._backup, *self._reset_paths()]
        with folder_lock(self._path.parent):
            for path in paths:
                if (copy := _load(path)) and (tables := change(copy.tables)) != copy.tables:
                    write_whole(path, encode(tables, copy.leaderboard))

    def blot_out(self, names: Iterable[str]) -> None:
        """Make these names illegible in the damaged copies, whose entries cannot be told apart."""
        with folder_lock(self._path.parent):
            aside = [numbered_copies(path, "damaged").values() for path in (self._path, self._backup)]
            for path in (*aside[0], *aside[1], *filter(_is_damaged, self._reset_paths())):
                if path.is_file() and (clean := blotted(content := path.read_bytes(), names)) != content:
                    write_whole(path, clean)

    def _reset_paths(self) -> list[Path]:
        return list(numbered_copies(self._path, _RESET).values()) if self._path.parent.is_dir() else []


def _load(path: Path) -> ResetCopy | None:
    with suppress(FileNotFoundError, BadDataError, NewerVersionError):
        return decode_copy(read_content(path))
    return None


def _is_damaged(path: Path) -> bool:
    try:
        with suppress(NewerVersionError):
            decode_copy(read_content(path))
    except BadDataError:
        return True
    return False
