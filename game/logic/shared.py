"""What joined machines tell each other, and when each thing happened by the server's clock."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

FRESH_MS = 3_600_000
"""An entry or a visit that is younger when it is recorded was timed by the clock as it is now."""
_SLACK_MS = 2000
_UNDATED_MS = 8 * 86_400_000


class FactKind(StrEnum):
    ENTRY = "entry"
    VISIT = "visit"
    REMOVE = "remove"
    RENAME = "rename"
    REMOVE_NAME = "remove_name"
    """Made by 1.1, with the name spelt out. It is rewritten as an `ERASE_NAME`."""
    ERASE_NAME = "erase_name"
    ERASED = "erased"
    """What is left of a removed entry, and of its renames: the id."""
    RESET = "reset"
    SET_ASIDE = "set_aside"
    """An entry that a reset takes whatever their times turn out to be."""
    UNDO_RESET = "undo_reset"
    APPROVED = "approved"
    BANNED = "banned"


MARKS = (FactKind.APPROVED, FactKind.BANNED)
"""An operator's word on a name. Such a fact holds a hash of the name and nothing else of it."""


class Fact(NamedTuple):
    """It never changes but to lose a name, so machines merge by a union of ids."""

    id: str
    kind: str
    """A later version may send kinds that are not in `FactKind`."""
    at: int
    """By the server's clock, in milliseconds since the Unix epoch."""
    body: str
    """A JSON object."""


class Contact(NamedTuple):
    """A reading of the server's clock."""

    server_ms: int = 0
    offset: int = 0
    """What to add to this machine's clock."""


def server_time(local_ms: int, before: Contact, now: Contact, elapsed_ms: int | None = None) -> int:
    """When something happened that this machine's clock put at `local_ms`, between two contacts.

    `elapsed_ms` is its age by a clock that cannot be set. Without that, the machine's clock may have been
    set either before or after it. In doubt it gets the earliest time, so that it cannot flood Today.
    """
    guesses = [local_ms + now.offset, local_ms + before.offset]
    if elapsed_ms is not None:
        guesses = [max(before.server_ms, now.server_ms - elapsed_ms)]
    elif before.server_ms:
        guesses.sort()
    possible = (
        at for at in guesses if max(0, before.server_ms - _SLACK_MS) <= at <= now.server_ms + _SLACK_MS
    )
    at = next(possible, before.server_ms or max(0, now.server_ms - _UNDATED_MS))
    return min(max(at, before.server_ms), now.server_ms)


def lost_its_name(names: Sequence[tuple[int, str]], removals: Iterable[tuple[int, str]]) -> bool:
    """Whether a name was removed while an entry bore it. `names` are the entry's, each from its time on."""

    def name_at(moment: int) -> str | None:
        return next((name.casefold() for since, name in reversed(names) if since < moment), None)

    return any(name_at(at) == name.casefold() for at, name in removals)
