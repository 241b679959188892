"""Who sits where before a duel, and with how many pieces."""

from collections.abc import Sequence
from typing import NamedTuple

from game.logic.duel.boards import USUAL_PIECES, suggested_size
from game.logic.duel.referee import LEAST_SEATS
from game.logic.players.player import AVATARS, Player
from game.logic.round.challenge import MAX_PIECES, MIN_PIECES

_FIRST_AVATARS = tuple("NRBQ")


class Entrant(NamedTuple):
    """Who sits at a seat, and the size of their boards."""

    avatar: str
    pieces: int = USUAL_PIECES
    player: Player | None = None
    """None is a guest, who goes by the seat's colour."""


class Lineup:
    """The entrants so far, by seat."""

    def __init__(self, players: Sequence[Player] = ()) -> None:
        """`players` are those whom a seat may choose."""
        self.players = players
        self.entrants: dict[int, Entrant] = {}
        self.pieces: int | None = None
        """What every seat starts with, in place of a suggestion."""

    @property
    def can_start(self) -> bool:
        return len(self.entrants) >= LEAST_SEATS

    def join(self, seat: int, player: Player | None = None) -> None:
        """Take a seat, with a picture of its own while they last: colour must not be the only sign."""
        taken = {other.avatar for at, other in self.entrants.items() if at != seat}
        usual = _FIRST_AVATARS[seat % len(_FIRST_AVATARS)]
        wishes = (*([player.settings.avatar] if player else []), usual, *_FIRST_AVATARS)
        pieces = self.pieces or (suggested_size(player.rating) if player else USUAL_PIECES)
        self.entrants[seat] = Entrant(
            next((wish for wish in wishes if wish not in taken), usual), pieces, player
        )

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
