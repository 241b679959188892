"""What a coin machine has taken."""

from typing import NamedTuple


class Takings(NamedTuple):
    """One run of the game's on one day. Its counts only rise, so of two copies the higher is the later."""

    run: str
    """Unique among all machines, even those that began as copies of one disk."""
    day: str
    """Local. Empty for what was taken before days were counted."""
    coins: int = 0
    service: int = 0
    """Credits that the operator gave."""
