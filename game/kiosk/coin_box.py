"""A cabinet's credits. They outlast a restart, and so does the price of a game that a restart cuts short."""

import re

from game.club import Club
from game.club.activity import Status
from game.club.kiosk import visitors
from game.club.kiosk.meter import CoinMeter


class CoinBox:
    """Counts credits, and holds the price of the game in play until that ends."""

    def __init__(self, club: Club, price: int) -> None:
        self._club = club
        self.price = price
        """Credits a game; 0 is free play."""
        self.meter = CoinMeter(club)
        stored = re.fullmatch(r"(\d{1,15}) (\d{1,2}) ([01])", visitors.operator_choice(club, "credits"))
        left, held, was_cut = map(int, stored.groups()) if stored else (0, 0, 0)
        self.credits = left + held
        self._held = 0
        self._was_cut = bool(held or was_cut)
        """The last game was cut short and given back."""
        self._shown = False

    @property
    def has_enough(self) -> bool:
        return self.credits >= self.price

    def insert(self) -> None:
        self.credits += 1
        visitors.keep_operator_choice(self._club, "credits", self._record, self.meter.count(coins=1))

    def give_service_credit(self) -> None:
        self.credits += 1
        visitors.keep_operator_choice(self._club, "credits", self._record, self.meter.count(service=1))

    def pay(self) -> bool:
        """Take the price of a game, if it is there."""
        self.end_game()
        paid = self.has_enough
        if paid and self.price:
            self.credits, self._held, self._shown = self.credits - self.price, self.price, False
            self._keep()
        return paid

    @property
    def would_refund(self) -> bool:
        return bool(self._held) and not self._shown

    def follow(self, status: Status) -> None:
        """Spend the price or give it back, once the game in play has ended."""
        self._shown |= status.shown
        # Or pulling the plug before each last board would make one coin last for ever.
        if not status.under_way or (status.scored and self._was_cut):
            self.end_game()

    def end_game(self) -> None:
        """Spend the price if a position was shown, and give it back if not."""
        if not self._held:
            return
        if self._shown:
            self._was_cut = False
        else:
            self.credits += self._held
        self._held = 0
        self._keep()

    @property
    def _record(self) -> str:
        return f"{self.credits} {self._held} {self._was_cut:d}"

    def _keep(self) -> None:
        visitors.keep_operator_choice(self._club, "credits", self._record)
