"""The leaderboard file and its backup."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.logic.leaderboard.boards import Leaderboards
from game.logic.message import Message, message
from game.storage.checks import BadDataError, NewerVersionError
from game.storage.files.files import file_stamp, folder_lock, set_aside, write_whole
from game.storage.leaderboard.leaderboard_copies import LeaderboardCopies
from game.storage.leaderboard.leaderboard_format import MAX_BYTES, decode, encode, read_content

FILE_NAME = "leaderboard.pickle"


class LeaderboardFile:
    """Reads and saves one pickle, and falls back on its backup."""

    def __init__(self, folder: Path, notify: Callable[[Message], None], name: str = FILE_NAME) -> None:
        self._path = folder / name
        self._backup = folder / f"{name}.bak"
        self.copies = LeaderboardCopies(self._path, self._backup)
        self._notify = notify
        self._leaderboards = Leaderboards()
        self._content: bytes | None = None
        self.obstacle: Message | None = None
        """Why the file could not be read the last time, and so must not be written."""

    def read(self) -> Leaderboards:
        """What is on disk now; another copy of the game may have written it."""
        if self._path.exists() or self._backup.exists():
            try:
                self._load()
            except BadDataError:
                try:
                    with folder_lock(self._path.parent):
                        self._load_or_restore()
                except OSError:
                    self._fall_back_on_backup(self._path.name)
        return self._leaderboards

    def stamp(self) -> tuple[int, int, int] | None:
        """A value that changes when any copy of the game saves. It reads no content, so a frame may ask."""
        return file_stamp(self._path)

    def check_backup(self) -> None:
        """Check the backup for damage, which the next save would otherwise overwrite unnoticed."""
        with suppress(OSError):
            if self._content is None or read_content(self._backup) == self._content:
                return
            with folder_lock(self._path.parent):
                try:
                    decode(read_content(self._backup))
                except (BadDataError, NewerVersionError):
                    self._notify(message("notice.backup_damaged", file=set_aside(self._backup).name))
                    write_whole(self._backup, self._content)

    def update(self, change: Callable[[Leaderboards], Leaderboards]) -> bool:
        """Apply the change to what is on disk. False if it could not be saved."""
        try:
            with folder_lock(self._path.parent):
                self._load_or_restore()
                if self.obstacle:
                    return False
                self._save(change(self._leaderboards))
        except OSError:
            return False
        return True

    def _load(self) -> None:
        try:
            content = read_content(self._path)
            if content != self._content:
                self._leaderboards, self._content = decode(content), content
            self.obstacle = None
        except FileNotFoundError:
            self.obstacle = None
            if self._backup.exists():
                raise BadDataError("missing") from None
        except NewerVersionError:
            self._leave_alone("notice.newer")
        except OSError:
            self._leave_alone("notice.unreadable")

    def _leave_alone(self, notice: str) -> None:
        self.obstacle = message(notice, file=self._path.name)
        self._notify(self.obstacle)

    def _load_or_restore(self) -> None:
        try:
            self._load()
        except BadDataError:
            kept = set_aside(self._path).name if self._path.exists() else None
            if not self._fall_back_on_backup(kept) and self._backup.exists():
                set_aside(self._backup)
            self.obstacle = None
            self._save(self._leaderboards)

    def _fall_back_on_backup(self, kept_as: str | None) -> bool:
        try:
            self._leaderboards, self._content = decode(read_content(self._backup)), None
        except (OSError, BadDataError, NewerVersionError):
            self._notify(message("notice.leaderboard_lost", file=kept_as or self._backup.name))
            return False
        problem = "restored" if kept_as else "missing"
        self._notify(message(f"notice.leaderboard_{problem}", file=kept_as or self._path.name))
        return True

    def _save(self, leaderboards: Leaderboards) -> None:
        content = encode(leaderboards)
        if len(content) > MAX_BYTES:
            raise OSError("the leaderboards would be too large to read back")
        write_whole(self._path, content)
        self._leaderboards, self._content = leaderboards, content
        # The backup is the same good state, so that restoring it loses no entry.
        with suppress(OSError):
            write_whole(self._backup, content)
