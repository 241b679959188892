"""A PIN's lock whose wait outlasts a restart, and whether a coach is to be asked for a PIN."""

import re
from collections.abc import Callable
from contextlib import suppress

from game.club.club import Club
from game.logic.pin import PinLock
from game.storage.checks import BadDataError
from game.storage.history import state

_RECORD = re.compile(r"([0-9]{1,3}) ([0-9]{1,15})")
"""The wrong tries, and the time of the last by the wall clock."""
_DECLINED = "coach's pin declined"


def pin_is_due(club: Club) -> bool:
    """Whether the coach has neither set a PIN nor chosen to do without."""
    return not (club.pin.is_set or state.get(club.database, _DECLINED))


def choose_pin(club: Club, digits: str = "") -> None:
    """Set the coach's PIN. Without digits there is none, and none is asked for again."""
    if digits:
        club.pin.set(digits)
    else:
        club.pin.remove()
    club.database.write(lambda connection: state.put(connection, _DECLINED, "" if digits else "yes"))


class StoredPinLock(PinLock):
    """Only a stored wait is read by the wall clock. It then runs on the frame's, which nobody can set."""

    def __init__(self, club: Club, owner: str, matches: Callable[[str], bool]) -> None:
        super().__init__(matches)
        self._club, self._key = club, f"wrong pins {owner}"
        self._record = ""

    def catch_up(self, now: int) -> None:
        """Take over the wrong tries that an earlier run or another copy has stored."""
        # The operator needs the panel most when the disk fails.
        with suppress(BadDataError):
            if (record := state.get(self._club.database, self._key)) == self._record:
                return
            self._record, found = record, _RECORD.fullmatch(record)
            tries, ago = (int(found[1]), self._club.clock() - int(found[2])) if found else (0, 0)
            self.count(tries, now - max(0, ago))
            if ago < 0:
                # The clock was set back. Dated anew, the wait does not start over at every start.
                self._store()

    def opens(self, digits: str, now: int) -> bool:
        self.catch_up(now)
        if self.wait_ms(now):
            return False
        right = super().opens(digits, now)
        self._store()
        return right

    def forget(self) -> None:
        """A new PIN owes no wait for the tries at an old one."""
        self.count(0, 0)
        self._store()

    def _store(self) -> None:
        self._record = record = f"{self.wrong_tries} {self._club.clock()}" if self.wrong_tries else ""
        self._club.database.write(lambda connection: state.put(connection, self._key, record))
