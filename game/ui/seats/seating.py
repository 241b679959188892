"""Who sits where. It outlives the screens of a match."""

from collections.abc import Collection
from dataclasses import dataclass, field

from game.ui.engine.layout import Frame
from game.ui.input.intents import MOUSE, Device
from game.ui.seats.layouts import Arrangement, Layout, layout_for


@dataclass
class Seating:
    """The seats of a match, and the device that each was given."""

    arrangement: Arrangement = Arrangement.SIDE_BY_SIDE
    count: int = 2
    devices: dict[Device, int] = field(default_factory=dict)
    """The seat, from 0, that each device was given to. Fingers need none."""
    unmanned: Collection[int] = ()
    """The seats at which nobody stands, which are turned to those who do."""

    def layout(self, frame: Frame) -> Layout:
        return layout_for(frame, self.arrangement, self.count).facing_the_people(self.unmanned)

    def seat_of(self, device: Device) -> int | None:
        seat = self.devices.get(device)
        return seat if seat is not None and seat < self.count else None

    def has_buttons(self, seat: int) -> bool:
        return any(device != MOUSE and place == seat for device, place in self.devices.items())

    def vacate(self, seat: int) -> None:
        self.devices = {device: place for device, place in self.devices.items() if place != seat}
