"""The lock behind a PIN pad, with a wait that doubles after repeated wrong tries."""

from collections.abc import Callable

FREE_TRIES = 2
FIRST_WAIT_MS, LONGEST_WAIT_MS = 5000, 900_000
FORGET_AFTER_MS = 3_600_000
_MOST_COUNTED = 20


class PinLock:
    def __init__(self, matches: Callable[[str], bool]) -> None:
        self._matches = matches
        self.wrong_tries = 0
        self._shut_until = 0

    def wait_ms(self, now: int) -> int:
        return max(0, self._shut_until - now)

    def opens(self, digits: str, now: int) -> bool:
        if self.wait_ms(now):
            return False
        if now - self._shut_until > FORGET_AFTER_MS:
            self.wrong_tries = 0
        right = bool(digits) and self._matches(digits)
        self.count(0 if right else self.wrong_tries + 1, now)
        return right

    def count(self, wrong_tries: int, last_at: int) -> None:
        """Go on from this many wrong tries running, of which the last was at that time."""
        self.wrong_tries = min(wrong_tries, _MOST_COUNTED)
        doublings = self.wrong_tries - FREE_TRIES - 1
        wait = min(LONGEST_WAIT_MS, FIRST_WAIT_MS << doublings) if doublings >= 0 else 0
        self._shut_until = last_at + wait
