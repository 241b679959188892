"""A party in play: a session for each player, who take turns at one board."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.club.players.profile import Guest, Profile
from game.club.round.play_session import PlaySession
from game.logic.message import Message
from game.logic.modes.party_turn import PartyTurn, lap_caption
from game.logic.party import Turns, deal_deck
from game.logic.players.player import Player
from game.logic.round.challenge import Sourced
from game.storage.decks import decks
from game.storage.decks.decks import Deck

_SAME_FOR_ALL = ("language", "volume", "board_colours", "piece_set", "coordinates", "black_side")

Member = Player | int
"""A stored player, or a guest's number."""


class PartySetUp(NamedTuple):
    members: Sequence[Member]
    laps: int
    pieces: int
    seconds: int
    deck: Deck | None = None
    """Takes the place of generated positions of `pieces`."""


class Party:
    """Deals the turns, and stores each round under its player. The `host` has the machine, and its looks."""

    def __init__(self, host: Profile, set_up: PartySetUp) -> None:
        self.set_up, self._club = set_up, host.club
        seats, deck = len(set_up.members), set_up.deck
        self.turns = Turns(seats, set_up.laps)
        self._sessions = [self._session_of(member, host) for member in set_up.members]
        self._plan = deal_deck(deck.counts, seats, set_up.laps, self._club.rng) if deck else []
        self._seen: set[str] = set()
        self._playing: PlaySession | None = None

    def _session_of(self, member: Member, host: Profile) -> PlaySession:
        profile = Guest(self._club) if isinstance(member, int) else Profile(self._club, member)
        alike = {name: getattr(host.settings, name) for name in _SAME_FOR_ALL}
        alike["reduced_motion"] = host.settings.reduced_motion or profile.own_settings.reduced_motion
        profile.override(alike | {"pieces": self.set_up.pieces, "seconds": self.set_up.seconds})
        return PlaySession(profile)

    @property
    def caption(self) -> Message:
        return lap_caption(self.turns.lap, self.turns.laps)

    def begin_turn(self) -> PlaySession:
        """The session of the player whose turn it is, ready for its round."""
        lap, from_deck = (self.turns.lap, self.turns.laps), self._from_deck()
        self._playing = self._sessions[self.turns.seat]
        self._playing.start_with(partial(PartyTurn, lap=lap, seen=self._seen, from_deck=from_deck))
        return self._playing

    def end_turn(self) -> None:
        """Pass on. One who left before the pieces were shown keeps the turn."""
        if self._playing and self._playing.mode.records:
            self.turns.pass_on(self._playing.mode.records[0])
        self._playing = None

    def _from_deck(self) -> tuple[str, Sourced] | None:
        if not (deck := self.set_up.deck):
            return None
        size, index = self._plan[self.turns.lap][self.turns.seat]
        return deck.name, decks.nth(deck, size, size, index)
