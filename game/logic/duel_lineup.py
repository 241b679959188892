"""Who sits where before a duel, and with how many pieces."""

from collections.abc import Sequence
from typing import NamedTuple

from game.logic.challenge import MAX_PIECES, MIN_PIECES
from game.logic.duel_boards import USUAL_PIECES, suggested_size
from game.logic.duel_referee import LEAST_SEATS
from game.logic.player import AVATARS, Player

_FIRST_AVATARS = "NRBQ"


class Entrant(NamedTuple):
    avatar: str
    pieces: int = USUAL_PIECES
    player: Player | None = None
    """None is a guest, who goes by the seat's colour."""


class Lineup:
    def __init__(self, players: Sequence[Player] = ()) -> None:
        """`players` are those whom a seat may choose."""
        self.players = players
        self.entrants: dict[int, Entrant] = {}

    @property
    def can_start(self) -> bool:
        return len(self.entrants) >= LEAST_SEATS

    def join(self, seat: int, player: Player | None = None) -> None:
        if player:
            self.entrants[seat] = Entrant(player.settings.avatar, suggested_size(player.rating), player)
        else:
            self.entrants[seat] = Entrant(_FIRST_AVATARS[seat])

    def leave(self, seat: int) -> None:
        self.entrants.pop(seat, None)

    def choices(self, seat: int) -> list[Player | None]:
        """A guest, and every player who has no other seat."""
        taken = {other.player.id for at, other in self.entrants.items() if other.player and at != seat}
        return [None, *(player for player in self.players if player.id not in taken)]

    def step_player(self, seat: int, step: int) -> None:
        choices, player = self.choices(seat), self.entrants[seat].player
        at = next((at for at, other in enumerate(choices) if other and player and other.id == player.id), 0)
        self.join(seat, choices[(at + step) % len(choices)])

    def next_avatar(self, seat: int) -> None:
        entrant = self.entrants[seat]
        at = AVATARS.index(entrant.avatar) if entrant.avatar in AVATARS else -1
        self.entrants[seat] = entrant._replace(avatar=AVATARS[(at + 1) % len(AVATARS)])

    def step_pieces(self, seat: int, step: int) -> None:
        entrant = self.entrants[seat]
        self.entrants[seat] = entrant._replace(pieces=min(MAX_PIECES, max(MIN_PIECES, entrant.pieces + step)))
