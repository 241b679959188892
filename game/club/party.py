"""A party in play: a session for each player, who take turns at one board."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.club.activity import Activity
from game.club.players.profile import Guest, Profile
from game.club.round.play_session import PlaySession
from game.logic.commands import Command, Leave, Next, Skip
from game.logic.modes.party_turn import PartyTurn
from game.logic.party import PartyStage, PartyView, Place, Turns, deal_deck
from game.logic.players.player import Player, Speech
from game.logic.position.sourced import Sourced
from game.logic.round.record import RoundRecord
from game.storage.decks import deck_positions
from game.storage.decks.decks import Deck

_SAME_FOR_ALL = ("language", "volume", "board_colours", "piece_set", "coordinates", "black_side")

Member = Player | int
"""A stored player, or a guest's number."""


class PartySetUp(NamedTuple):
    """Who plays in a party, for how long, and on which boards."""

    members: Sequence[Member]
    laps: int
    pieces: int
    seconds: int
    deck: Deck | None = None
    """Takes the place of generated positions of `pieces`."""


class Party(Activity[PartyView]):
    """Deals the turns, and stores each round under its player. Its one seat is the board that all share."""

    def __init__(self, host: Profile, set_up: PartySetUp) -> None:
        """The `host` has the machine, and gives it its looks."""
        super().__init__()
        self.set_up, self._club = set_up, host.club
        seats, deck = len(set_up.members), set_up.deck
        self.turns = Turns(seats, set_up.laps)
        self._sessions = [self._session_of(member, host) for member in set_up.members]
        self._plan = deal_deck(deck.counts, seats, set_up.laps, self._club.rng) if deck else []
        self._seen: set[str] = set()
        self._playing: PlaySession | None = None
        self._standings: tuple[Place, ...] = ()

    def _session_of(self, member: Member, host: Profile) -> PlaySession:
        profile = Guest(self._club) if isinstance(member, int) else Profile(self._club, member)
        alike = {name: getattr(host.settings, name) for name in _SAME_FOR_ALL}
        alike["reduced_motion"] = host.settings.reduced_motion or profile.own_settings.reduced_motion
        if profile.own_settings.speech != Speech.EVERYTHING:
            alike["speech"] = host.settings.speech
        profile.override(alike | {"pieces": self.set_up.pieces, "seconds": self.set_up.seconds})
        return PlaySession(profile)

    @property
    def session(self) -> PlaySession:
        """That of the player whose turn it is."""
        return self._sessions[self.turns.seat]

    def view(self, seat: int = 0) -> PartyView:
        turns, turn = self.turns, self._playing.view() if self._playing else None
        return PartyView(turns.stage, turns.lap, turns.laps, turns.seat, turns.seats, self._standings, turn)

    def begin(self, now: int) -> None:
        """Begin the round of the player whose turn it is."""
        lap, from_deck = (self.turns.lap, self.turns.laps), self._from_deck()
        self._playing = self.session
        self._playing.start_with(partial(PartyTurn, lap=lap, seen=self._seen, from_deck=from_deck))
        self._playing.begin(now)

    def walk_away(self, now: int) -> None:
        self._end_turn(now)
        self.turns.stop()
        self._standings = tuple(self.turns.standings())

    def _obey(self, seat: int, command: Command, now: int) -> None:
        playing, stage = self._playing, self.turns.stage
        match command:
            case Leave() if playing:
                self._end_turn(now)
            case Next() if playing and playing.view().result:
                self._end_turn(now)
            case _ if playing:
                playing.send(seat, command)
                playing.advance(now)
            case Next() if stage is PartyStage.TURN:
                self.begin(now)
            case Next() if stage is PartyStage.STANDINGS:
                self.turns.next_lap()
            case Skip() if stage is PartyStage.TURN:
                self._pass_on(None)
            case Leave():
                self.walk_away(now)

    def _run_clocks(self, now: int) -> None:
        if self._playing:
            self._playing.advance(now)

    def _end_turn(self, now: int) -> None:
        """Pass the board on. One who left before the pieces were shown keeps the turn."""
        playing, self._playing = self._playing, None
        if playing:
            playing.walk_away(now)
            if playing.mode.records:
                self._pass_on(playing.mode.records[0])

    def _pass_on(self, record: RoundRecord | None) -> None:
        self.turns.pass_on(record)
        self._standings = tuple(self.turns.standings())

    def _from_deck(self) -> tuple[str, Sourced] | None:
        if not (deck := self.set_up.deck):
            return None
        size, index = self._plan[self.turns.lap][self.turns.seat]
        return deck.name, deck_positions.nth(deck, size, size, index)
