"""The base of a screen that several play on at once."""

from abc import abstractmethod
from functools import partial
from typing import Self

from game.config.bindings import DONE_KEYS, Action
from game.logic.duel.referee import MOST_SEATS
from game.logic.message import Message
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.input.intents import KEYBOARD, Device, Press
from game.ui.seats.seat import Seat
from game.ui.seats.seating import Seating
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene


class SeatedScene(Scene):
    """Builds each seat upright on a view of its own, and hands it the presses of its devices."""

    seated = True

    def __init__(self, context: Context, seating: Seating) -> None:
        super().__init__(context)
        self.seating = seating
        self._seats = [Seat(context, seating, index) for index in range(MOST_SEATS)]
        self._pressed_last = 0

    @property
    def seats(self) -> list[Seat]:
        return self._seats[: self.seating.count]

    def open(self) -> Self:
        for seat in self._seats:
            seat.close_dialog()
        return super().open()

    def build(self, view: View) -> None:
        layout, view.title = self.seating.layout(view.frame), Message("mode.duel")
        for seat, place in zip(self.seats, layout.places, strict=True):
            seat.compose(view, place, partial(self.build_seat, seat=seat))
        self.build_shared(view, layout.shared)

    def floating(self, view: View) -> None:
        for seat in self.seats:
            seat.draw_floating(view, partial(self.floating_seat, seat=seat))

    def press(self, press: Press, shared_main: bool) -> bool:
        device, action = press
        index = DONE_KEYS.index(device) if device in DONE_KEYS else self.seating.seat_of(device)
        self._pressed_last = self._pressed_last if index is None else index
        if index is None:
            if device == KEYBOARD and action is Action.MAIN and shared_main:
                return False
            if (seat := self.seat_for(device)) is not None:
                self.seating.devices[device] = seat.index
                seat.show_focus, self._pressed_last = True, seat.index
                self.seated_at(seat, action)
        elif index < self.seating.count and not self.seats[index].act(action):
            if action is Action.MAIN and shared_main:
                return False
            self.act_seat(self.seats[index], action)
        return True

    def seat_focus(self) -> tuple[View, str | None] | None:
        seat = self._seats[self._pressed_last]
        return (seat.view, seat.focus) if seat in self.seats and seat.view and seat.show_focus else None

    @abstractmethod
    def build_seat(self, view: View, seat: Seat) -> None:
        """Build one seat.

        `view.frame` is the seat's own, and so are the keys of its controls, `main` among them.
        """

    # A scene overrides those of the following that it needs.

    def build_shared(self, view: View, box: Box) -> None:
        return

    def floating_seat(self, view: View, seat: Seat) -> None:
        """Draw what moves over a seat, and over its dialog too."""
        return

    def act_seat(self, seat: Seat, action: Action) -> None:
        """An action that the seat's controls had no use for, such as Undo or Back."""
        return

    def seat_for(self, device: Device) -> Seat | None:
        """Where a device without a seat is to sit, now that one of its buttons is pressed."""
        return next((seat for seat in self.seats if not self.seating.has_buttons(seat.index)), None)

    def seated_at(self, seat: Seat, action: Action) -> None:
        """A device has just taken this seat. The press goes no further."""
        return
