"""The coach's PIN, salted and hashed. It has a file of its own, so that no backup holds or changes it."""

import os
from pathlib import Path

from game.storage.files.files import folder_lock, write_whole

FILE_NAME = "coach.pin"
_VERSION = b"1"
_ITERATIONS = 100_000


def _line(digits: str, salt: bytes) -> list[bytes]:
    import hashlib  # loads OpenSSL, which only a PIN needs

    return [_VERSION, salt, hashlib.pbkdf2_hmac("sha256", digits.encode(), salt, _ITERATIONS).hex().encode()]


class PinFile:
    """Sets, checks and removes the PIN of one folder."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME

    @property
    def is_set(self) -> bool:
        return os.path.lexists(self._path)

    def matches(self, digits: str) -> bool:
        """Whether this is the PIN. Nothing matches a file that is damaged, newer or unreadable."""
        try:
            with self._path.open("rb") as file:
                stored = file.read(200).split()
        except OSError:
            return False
        return len(stored) > 1 and stored == _line(digits, stored[1])

    def set(self, digits: str) -> None:
        with folder_lock(self._path.parent):
            write_whole(self._path, b" ".join(_line(digits, os.urandom(16).hex().encode())) + b"\n")

    def remove(self) -> None:
        self._path.unlink(missing_ok=True)
