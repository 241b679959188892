"""Who sits where before a duel, and with how many pieces."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from game.logic.duel.boards import USUAL_PIECES, suggested_size
from game.logic.duel.referee import LEAST_SEATS
from game.logic.duel.rivals import CHARACTERS, Character
from game.logic.players.player import AVATARS, Player
from game.logic.round.challenge import MAX_PIECES, MIN_PIECES

_FIRST_AVATARS = tuple("NRBQ")


class Entrant(NamedTuple):
    """Who sits at a seat, and the size of their boards."""

    avatar: str
    pieces: int = USUAL_PIECES
    player: Player | None = None
    """None is a guest, who goes by the seat's colour."""
    rival: Character | None = None
    """The computer plays this seat."""
    settled: bool = False
    """The size is what an earlier match came to."""


class Lineup:
    """The entrants so far, by seat."""

    def __init__(self, players: Sequence[Player] = ()) -> None:
        """`players` are those whom a seat may choose, in the order in which they are offered."""
        self.players = players
        self.pupils: Container[str] = ()
        """The ids of those who can be chosen, but for whom no seat waits."""
        self.entrants: dict[int, Entrant] = {}
        self.last_sizes: Mapping[str, int] = {}
        """What each player's boards came to in their last duel."""
        self.pieces: int | None = None
        """What every seat starts with, in place of a suggestion."""

    @property
    def people(self) -> list[int]:
        return [seat for seat, entrant in self.entrants.items() if not entrant.rival]

    @property
    def rivals(self) -> list[int]:
        return [seat for seat, entrant in self.entrants.items() if entrant.rival]

    @property
    def can_start(self) -> bool:
        return len(self.entrants) >= LEAST_SEATS and bool(self.people)

    def offer(self, seat: int) -> Player | None:
        """Whom a free seat waits for. Each has another player, and then come guests."""
        waiting = [player for player in self.choices(seat) if not (player and player.id in self.pupils)]
        free_before = sum(earlier not in self.entrants for earlier in range(seat))
        return waiting[min(free_before, len(waiting) - 1)]

    def join(self, seat: int, player: Player | None = None) -> None:
        own = self.last_sizes.get(player.id) or suggested_size(player.rating) if player else USUAL_PIECES
        settled = player is not None and player.id in self.last_sizes and not self.pieces
        self.entrants[seat] = Entrant(
            self.avatar_for(seat, player), self.pieces or own, player, settled=settled
        )

    def avatar_for(self, seat: int, player: Player | None) -> str:
        """A picture of the seat's own while they last: colour must not be the only sign."""
        taken = {other.avatar for at, other in self.entrants.items() if at != seat}
        usual = _FIRST_AVATARS[seat % len(_FIRST_AVATARS)]
        wishes = (*([player.settings.avatar] if player else []), usual, *_FIRST_AVATARS)
        return next((wish for wish in wishes if wish not in taken), usual)

    def free_characters(self, seat: int) -> list[Character]:
        """The characters that have no other seat."""
        taken = {other.rival for at, other in self.entrants.items() if at != seat}
        return [character for character in CHARACTERS if character not in taken]

    def seat_rival(self, seat: int, character: Character) -> None:
        self.entrants[seat] = Entrant(character.name, character.pieces, rival=character)

    def step_rival(self, seat: int, step: int) -> None:
        choices = self.free_characters(seat)
        at = next(at for at, character in enumerate(choices) if character == self.entrants[seat].rival)
        self.seat_rival(seat, choices[(at + step) % len(choices)])

    def for_match(self) -> dict[int, Entrant]:
        """The entrants, with a rival that matches the people at their size."""
        sizes = [self.entrants[seat].pieces for seat in self.people]
        return {
            seat: entrant._replace(pieces=round(sum(sizes) / len(sizes)))
            if entrant.rival and not entrant.rival.stars
            else entrant
            for seat, entrant in self.entrants.items()
        }

    def carry_over(self, sizes: Mapping[int, int]) -> None:
        """Start the people's next match at the sizes that this one came to."""
        for seat in self.people:
            self.entrants[seat] = self.entrants[seat]._replace(pieces=sizes[seat], settled=True)

    def leave(self, seat: int) -> None:
        self.entrants.pop(seat, None)

    def choices(self, seat: int) -> list[Player | None]:
        """Every player who has no other seat, and then a guest."""
        taken = {other.player.id for at, other in self.entrants.items() if other.player and at != seat}
        return [*(player for player in self.players if player.id not in taken), None]

    def step_player(self, seat: int, step: int) -> None:
        choices, player = self.choices(seat), self.entrants[seat].player
        at = next((at for at, other in enumerate(choices) if other and player and other.id == player.id), -1)
        self.join(seat, choices[(at + step) % len(choices)])

    def next_avatar(self, seat: int) -> None:
        entrant = self.entrants[seat]
        at = AVATARS.index(entrant.avatar) if entrant.avatar in AVATARS else -1
        self.entrants[seat] = entrant._replace(avatar=AVATARS[(at + 1) % len(AVATARS)])

    def step_pieces(self, seat: int, step: int) -> None:
        entrant = self.entrants[seat]
        pieces = min(MAX_PIECES, max(MIN_PIECES, entrant.pieces + step))
        self.entrants[seat] = entrant._replace(pieces=pieces, settled=False)
