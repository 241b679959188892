"""What a reset of a leaderboard puts aside, and how that comes back."""

from collections.abc import Sequence
from typing import NamedTuple

from game.logic.leaderboard.boards import LEADERBOARDS, Leaderboards, ranked


class ResetCopy(NamedTuple):
    """All leaderboards as they were just before one was reset."""

    tables: Leaderboards
    leaderboard: str = ""
    """The one that was reset. The copies of 1.0 and 1.1 do not say."""


def last_reset(copies: Sequence[ResetCopy], now: Leaderboards, leaderboard: str) -> int | None:
    """Among copies, oldest first, the index of the one that this leaderboard's last reset made."""
    following = [*(copy.tables for copy in copies[1:]), now]
    for index, copy in reversed(list(enumerate(copies))):
        if leaderboard in (
            [copy.leaderboard] if copy.leaderboard else _emptied(copy.tables, following[index])
        ):
            return index
    return None


def _emptied(before: Leaderboards, after: Leaderboards) -> list[str]:
    """The leaderboards that lost the largest share of their entries, other than to better scores."""

    def share_lost(name: str) -> float:
        had, has = before.entries(name), after.entries(name)
        lost = {entry.id for entry in ranked([*had, *has])}.difference(entry.id for entry in has)
        return len(lost) / len(had) if had else 0

    shares = {name: share_lost(name) for name in LEADERBOARDS}
    return [name for name, share in shares.items() if share and share == max(shares.values())]
