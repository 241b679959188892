"""A room's devices, and the seats that they have taken."""

from dataclasses import dataclass

from game.club.live.alone import Alone
from game.logic.live.nicknames import Nickname
from game.logic.live.seating import DeviceStage, SeatFace


@dataclass(eq=False)
class RoomSeat:
    """One person's place. A stored player's is hers for as long as the room is open, on whichever device."""

    number: int
    face: SeatFace
    player: str = ""
    """Empty for a guest."""
    device: "RoomDevice | None" = None
    stage: DeviceStage = DeviceStage.WAITING
    alone: Alone | None = None
    on_trial: bool = False
    """Its name was taken just now and nothing is played under it, so it may have been a slip."""

    @property
    def in_round(self) -> bool:
        """Whether a round that it plays alone is unfinished."""
        return bool(self.alone and self.alone.view.round)


@dataclass(eq=False)
class RoomDevice:
    """One browser."""

    token: str
    digest: str
    nickname: Nickname
    """Kept for it, in case it joins as a guest."""
    seat: RoomSeat | None = None
    address: str = ""
    """Where on the network it last came from, or was when it was removed, if that is known."""
    as_guest: bool = False
    """It has passed over the names."""

    @property
    def is_removed(self) -> bool:
        """Whether the host has sent it out."""
        return bool(self.seat and self.seat.stage is DeviceStage.REMOVED)
