"""A cabinet's coins and credits. Both outlast a restart."""

from game.club import Club, visitors


class CoinBox:
    def __init__(self, club: Club, price: int) -> None:
        self._club = club
        self.price = price
        """Credits a game; 0 is free play."""
        stored = visitors.operator_choice(club, "coins").split()
        sound = len(stored) == 2 and all(word.isdecimal() and len(word) < 16 for word in stored)
        self.coins = int(stored[0]) if sound else 0
        """All that were ever inserted."""
        self.credits = int(stored[1]) if sound else 0

    @property
    def has_enough(self) -> bool:
        return self.credits >= self.price

    def insert(self) -> None:
        self.coins += 1
        self._keep(self.credits + 1)

    def pay(self) -> bool:
        """Take the price of a game, if it is there."""
        if paid := self.has_enough:
            self._keep(self.credits - self.price)
        return paid

    def refund(self) -> None:
        """Give back the price of a game that could not begin."""
        self._keep(self.credits + self.price)

    def _keep(self, left: int) -> None:
        if left != self.credits:
            self.credits = left
            visitors.keep_operator_choice(self._club, "coins", f"{self.coins} {left}")
