"""A room: the devices that have come, who sits at each, and what they play. It has no socket and no text."""

import secrets
from functools import partial

from game.club.club import Club
from game.club.live.alone import Alone
from game.club.live.devices import Devices
from game.club.live.errands import Errands
from game.club.live.game import LiveGame
from game.club.live.roster import Roster, face_of
from game.club.live.round_store import RoundStore
from game.club.live.seats import RoomDevice, RoomSeat
from game.logic.coach.groups import Group
from game.logic.commands import Back, Command
from game.logic.live.plan import Programme
from game.logic.live.seating import (
    GONE_MS,
    GONE_WHEN_FULL_MS,
    AnotherNickname,
    BeGuest,
    DeviceStage,
    DeviceView,
    JoinAsGuest,
    Lobby,
    LobbySeat,
    NotMe,
    PlayAlone,
    RoomCommand,
    SeatFace,
    TakeName,
)
from game.logic.players.player import AVATARS, Settings


class Room:
    """All of it is for the one thread that owns the club, and only opening it waits for the disk.

    The server calls `connect`, `disconnect`, `obey` and `advance`, and sends the `view` of each device in
    `take_changed`. The host reads `lobby`, and steps `game` from the seat `HOST`.
    """

    def __init__(self, club: Club, group: Group | None = None, hosted: bool = True) -> None:
        """Open it for the group's members, or else the family. Unless `hosted`, nobody waits for a game."""
        self.club, self.group, self.hosted = club, group, hosted
        self.code = f"{secrets.randbelow(10**6):06}"
        self.game: LiveGame | None = None
        self.locked = False
        self._errands = Errands(club.worker)
        self._roster = Roster(club, group, self._errands)
        self._rounds = RoundStore(club, self._errands)
        self._devices = Devices()
        self._seats: dict[int, RoomSeat] = {}
        self._last_seat = 0
        self._timed: set[RoomSeat] = set()
        """Those that play alone, and whose round has a clock running."""
        self._changed: set[str] = set()
        self._lobby: Lobby | None = None

    def connect(self, token: str, now: int, address: str = "") -> bool:
        """Let in a device that has given the code, or welcome it back. False if the room is full."""
        self._lobby = None
        self._changed.add(token)
        if device := self._devices.get(token):
            if not device.is_removed:
                device.address = address
            self._set_away(device, None)
            return True
        if self._devices.are_full:
            self._make_way(now)
        if self._devices.are_full:
            return False
        self._recognise(self._devices.add(token, address))
        return True

    def disconnect(self, token: str, now: int) -> None:
        """The device's last link is lost. Its seat and its pieces wait for it."""
        if (device := self._devices.get(token)) and not device.seat:
            self._devices.drop(device)
            self._lobby = None
        elif device and not self._devices.is_away(device):
            self._set_away(device, now)

    def obey(self, token: str, command: RoomCommand, now: int) -> None:
        """Carry out a device's command at once, if it is legal now."""
        if not (device := self._devices.get(token)):
            return
        self._changed.add(token)
        if not (seat := device.seat):
            self._choose(device, command)
        elif isinstance(command, NotMe):
            self._switch(device, seat)
        elif isinstance(command, PlayAlone):
            if seat.stage is DeviceStage.WAITING or (self._is_live(seat) and self.game and self.game.over):
                self._play_alone(seat)
        elif self.game and self._is_live(seat) and isinstance(command, Command):
            self.game.send(seat.number, command)
            self.game.advance(now)
            seat.on_trial = seat.on_trial and not self._has_board(seat)
        elif seat.stage is DeviceStage.ALONE and seat.alone:
            if self.hosted and isinstance(command, Back) and seat.alone.in_menu:
                seat.alone.interrupt()
                seat.stage = DeviceStage.WAITING
            else:
                seat.alone.obey(command, now)
                self._note_play(seat)

    def advance(self, now: int) -> None:
        """Run the clocks and take the worker's answers: each second, and often while `has_clock`."""
        self._roster.look_again(now, self._follow_roster)
        self._errands.deliver(now)
        for seat in self._devices.long_away(now, GONE_MS):
            if not seat.in_round:
                self._unseat(seat)
        for seat in list(self._timed):
            if seat.alone and (seat.alone.deadline or now) <= now:
                seat.alone.advance(now)
                self._note_play(seat)
        if self.game:
            self.game.advance(now)

    @property
    def has_clock(self) -> bool:
        """Whether time or the worker will change it soon, without any command."""
        return bool(self._timed or self._errands.pending or (self.game and self.game.has_clock))

    def take_changed(self) -> set[str]:
        """The tokens of the devices whose views may have changed since the last call."""
        for number in self.game.take_changed() if self.game else ():
            if seat := self._seats.get(number):
                self._touch(seat)
        changed, self._changed = self._changed, set()
        return changed

    def view(self, token: str) -> DeviceView:
        if not (device := self._devices.get(token)):
            return DeviceView(DeviceStage.FULL, self.hosted)
        seat = device.seat
        if seat.stage is DeviceStage.REMOVED if seat else self.locked:
            return DeviceView(seat.stage if seat else DeviceStage.LOCKED, self.hosted)
        if not seat and self._devices.is_barred(device):
            return DeviceView(DeviceStage.REMOVED, self.hosted)
        group = self.group.name if self.group else ""
        if not seat:
            names = self._roster.offers(device.digest)
            stage = DeviceStage.GUEST if device.as_guest or not names else DeviceStage.NAMES
            return DeviceView(stage, self.hosted, group, names, device.nickname.text, AVATARS)
        player = self._roster.players.get(seat.player)
        return DeviceView(
            seat.stage,
            self.hosted,
            group,
            face=seat.face,
            is_guest=not player,
            may_switch=self._may_switch(seat),
            settings=player.settings if player else Settings(),
            live=self.game.view(seat.number) if self.game and self._is_live(seat) else None,
            alone=seat.alone.view if seat.alone and seat.stage is DeviceStage.ALONE else None,
        )

    def lobby(self) -> Lobby:
        """The host's view. It is the same object until something in it may have changed."""
        if not self._lobby:
            seats = tuple(self._in_lobby(seat) for seat in self._seats.values() if seat.device)
            here = {seat.player for seat in seats}
            absent = tuple(offer for offer in self._roster.offers() if offer.player not in here)
            strangers = bool(self._devices) and not seats and any(offer.taken for offer in absent)
            self._lobby = Lobby(seats, absent, self.locked, strangers)
        return self._lobby

    def _in_lobby(self, seat: RoomSeat) -> LobbySeat:
        away, removed = self._devices.is_away(seat.device), seat.stage is DeviceStage.REMOVED
        return LobbySeat(seat.number, seat.face, seat.player, away, removed)

    def face(self, seat: int) -> SeatFace:
        """Who has a seat that the lobby or the game names."""
        return self._seats[seat].face

    def start(self, programme: Programme, now: int) -> LiveGame:
        """Begin a live game with everybody. A round that it interrupts is dropped, and costs nothing."""
        self.end_game(now)
        self.game = LiveGame(self.club, programme)
        for seat in self._seats.values():
            if seat.device and seat.stage is not DeviceStage.REMOVED:
                self._admit(seat)
        self.game.begin(now)
        return self.game

    def end_game(self, now: int) -> None:
        """Put the live game away, ending it first if need be. Its players wait for the next."""
        if self.game and not self.game.over:
            self.game.walk_away(now)
        self.game = None
        self._drop_guests()
        for seat in filter(self._is_live, self._seats.values()):
            seat.stage = DeviceStage.WAITING
            self._touch(seat)

    def lock(self, locked: bool = True) -> None:
        """Let nobody new take a seat. Those who have one may always come back."""
        self.locked = locked
        for device in self._devices:
            if not (device.seat or locked):
                self._recognise(device)
        self._changed.update(device.token for device in self._devices)
        self._lobby = None

    def remove(self, seat: int) -> None:
        """Send a player out until `readmit`. The name stays with its device."""
        if (found := self._seats.get(seat)) and found.device:
            self._stop_play(found)
            found.stage = DeviceStage.REMOVED
            self._devices.bar(found.device)

    def readmit(self, seat: int) -> None:
        """Let a removed player in again, with their points, even while the room is locked."""
        if (found := self._seats.get(seat)) and found.device and found.stage is DeviceStage.REMOVED:
            self._devices.unbar(found.device)
            self._admit(found)
            self._names_changed()

    def forget(self, *players: str) -> None:
        """Free these names for any device. One that sits under such a name chooses again."""
        for seat in list(self._seats.values()):
            if seat.player in players:
                self._unseat(seat)
        self._roster.free(players)
        self._names_changed()

    def forget_all(self) -> None:
        """Free every name of the room, as when shared tablets are handed out anew."""
        self.forget(*self._roster.players)

    def close(self, now: int) -> None:
        """End all play. Boards that were handed in are stored, and the other rounds cost nothing."""
        self.end_game(now)
        for seat in self._seats.values():
            self._stop_play(seat)
        self.club.worker.run(self._rounds.write)

    def _choose(self, device: RoomDevice, command: RoomCommand) -> None:
        match command:
            case _ if self.locked or self._devices.is_barred(device):
                return
            case TakeName(str(player)):
                is_new = not self._roster.claim_on(player)
                if self._roster.take(player, device.digest):
                    seat = self._seat_of(player) or self._new_seat(device, player)
                    seat.on_trial = is_new
                    self._sit(device, seat)
                    self._names_changed()
            case JoinAsGuest(avatar) if avatar in AVATARS:
                self._sit(device, self._new_seat(device, avatar=avatar))
            case AnotherNickname():
                device.nickname = device.nickname.another()
            case BeGuest() | Back():
                device.as_guest = isinstance(command, BeGuest)

    def _recognise(self, device: RoomDevice) -> None:
        """Seat a device that holds one of the room's names. With several, it asks which."""
        if len(held := self._roster.held_by(device.digest)) == 1:
            seat = self._seat_of(held[0])
            if seat or not self.locked:
                self._sit(device, seat or self._new_seat(device, held[0]))

    def _seat_of(self, player: str) -> RoomSeat | None:
        return next((seat for seat in self._seats.values() if seat.player == player), None)

    def _new_seat(self, device: RoomDevice, player: str = "", avatar: str = AVATARS[0]) -> RoomSeat:
        face = face_of(self._roster.players[player]) if player else SeatFace(device.nickname.text, avatar)
        self._last_seat += 1
        seat = self._seats[self._last_seat] = RoomSeat(self._last_seat, face, player)
        return seat

    def _sit(self, device: RoomDevice, seat: RoomSeat) -> None:
        device.seat, seat.device, device.as_guest = seat, device, False
        self._admit(seat)

    def _admit(self, seat: RoomSeat) -> None:
        """Take a seat to what the room is doing."""
        if self.game:
            self._stop_alone(seat)
            seat.stage = DeviceStage.LIVE
            self.game.join(seat.number, self._roster.players.get(seat.player))
            self.game.set_away(seat.number, self._devices.is_away(seat.device))
        elif self.hosted:
            seat.stage = DeviceStage.WAITING
        else:
            self._play_alone(seat)
        self._touch(seat)
        self._lobby = None

    def _play_alone(self, seat: RoomSeat) -> None:
        if not seat.alone:
            changed = partial(self._note_play, seat)
            seat.alone = Alone(self.club, seat.player, self._roster, self._errands, self._rounds, changed)
        seat.stage = DeviceStage.ALONE
        seat.alone.open_menu()

    def _note_play(self, seat: RoomSeat) -> None:
        if seat.alone:
            (self._timed.discard if seat.alone.deadline is None else self._timed.add)(seat)
            seat.on_trial &= not seat.alone.has_played
        self._touch(seat)

    def _stop_alone(self, seat: RoomSeat) -> None:
        if seat.alone:
            seat.alone.interrupt()
        self._timed.discard(seat)

    def _stop_play(self, seat: RoomSeat) -> None:
        self._stop_alone(seat)
        if self.game:
            self.game.leave(seat.number)
        self._touch(seat)
        self._lobby = None

    def _unseat(self, seat: RoomSeat) -> None:
        if not (device := seat.device):
            return
        self._stop_play(seat)
        device.seat, seat.device, seat.alone, seat.on_trial = None, None, None, False
        self._drop_guests()
        if seat.player and seat.stage is DeviceStage.REMOVED:
            # The name is free, but the device stays out, under a nickname by which the host can readmit it.
            device.seat = self._new_seat(device)
            device.seat.device, device.seat.stage = device, DeviceStage.REMOVED
            return
        if self._devices.is_away(device):
            self._devices.drop(device)

    def _drop_guests(self) -> None:
        """Forget those who have gone, once no game can name them."""
        if not self.game:
            self._seats = {number: seat for number, seat in self._seats.items() if seat.player or seat.device}

    def _may_switch(self, seat: RoomSeat) -> bool:
        """Never in the middle of a round, nor where the device would then be locked out."""
        if self.locked or seat.stage is DeviceStage.REMOVED:
            return False
        return not self._has_board(seat) and (not seat.alone or seat.alone.in_menu)

    def _has_board(self, seat: RoomSeat) -> bool:
        seen = self.game.view(seat.number) if self.game else None
        return bool(seen and (seen.round or seen.handed_in))

    def _switch(self, device: RoomDevice, seat: RoomSeat) -> None:
        """A name that was tapped by mistake is free again. One that was played under stays the device's."""
        if self._may_switch(seat):
            if seat.on_trial:
                self.forget(seat.player)
            self._unseat(seat)

    def _set_away(self, device: RoomDevice, since: int | None) -> None:
        self._devices.set_away(device, since)
        if self.game and device.seat:
            self.game.set_away(device.seat.number, since is not None)
        self._lobby = None

    def _make_way(self, now: int) -> None:
        """Free one place, if possible not that of an unfinished round."""
        gone = self._devices.long_away(now, GONE_WHEN_FULL_MS)
        if seat := min(gone, key=lambda one: one.in_round, default=None):
            self._unseat(seat)

    def _follow_roster(self, tasks_changed: bool, now: int) -> None:
        """Follow a freed name, or a player who was renamed, merged, deleted or taken out of the group."""
        unseated: list[RoomDevice] = []
        for seat in list(self._seats.values()):
            if not (seat.player and (device := seat.device)):
                continue
            if not self._roster.holds(device.digest, seat.player):
                self._unseat(seat)
                unseated.append(device)
                continue
            if (face := face_of(self._roster.players[seat.player])) != seat.face:
                seat.face = face
                self._touch(seat)
            if tasks_changed and seat.alone and seat.stage is DeviceStage.ALONE and seat.alone.in_menu:
                seat.alone.open_menu()
        for device in unseated:
            if not device.seat and self._devices.get(device.token):
                self._recognise(device)
        self._names_changed()

    def _names_changed(self) -> None:
        self._changed.update(device.token for device in self._devices if not device.seat)
        self._lobby = None

    def _touch(self, seat: RoomSeat) -> None:
        if seat.device:
            self._changed.add(seat.device.token)

    @staticmethod
    def _is_live(seat: RoomSeat) -> bool:
        return seat.stage is DeviceStage.LIVE
