"""The policy of a machine at home. All that a kiosk does differently goes through it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from game.club import Club, PlaySession, Profile
from game.club.activity import Status
from game.club.players.profile import Guest
from game.config.values import Config
from game.i18n import languages
from game.logic.kiosk.wall import WALL
from game.logic.leaderboard.boards import LEADERBOARDS, Entry, Leaderboards, best_of_each
from game.logic.players.names import MAX_NAME_LENGTH
from game.logic.players.player import Player

if TYPE_CHECKING:
    from game.club.public_names.public_names import PublicNames
    from game.club.shared.sync import SharedSync


class Policy:
    """The rules at home. `KioskPolicy` changes them."""

    title = ""
    """Shown in place of the game's name."""
    has_desktop = True
    """The player has a keyboard and a clipboard, may bring files, and may close the window."""
    is_public = False
    """Strangers take turns: they see today's scores, and the next in line can start fresh."""
    has_rooms = True
    """A live room may be opened to the network."""
    listen_on: tuple[str, int | None] = ("", None)
    """The `--host` and `--port` of such a room."""
    shows_rating = True
    name_length = MAX_NAME_LENGTH
    initials_only = False
    guided = False
    """The game opens on the guided boards."""
    asks_who = False
    """With several players, the game opens on their faces."""
    resumes = False
    """The game opens on the part that the player left."""
    opens_on = ""
    """The name from `--mode`."""
    seated: Sequence[Player] = ()
    """The players from `--players`, who fill the seats from the left."""

    def __init__(self, club: Club, config: Config, overrides: Mapping[str, Any] | None = None) -> None:
        """Take the rules from the config. `overrides` are the settings that the command line gave."""
        self.club = club
        self.config = config
        self.languages: Sequence[str] = languages()
        self.leaderboards: Sequence[str] = tuple(LEADERBOARDS)
        self._overrides = overrides
        self.sync: SharedSync | None = None
        """The exchange with the shared database, if the config names one."""
        if config.database and club.shared:
            self.sync = resolve_name("game.club.shared.sync:SharedSync")(club.shared, config)

    @property
    def has_arcade_panel(self) -> bool:
        """Whether Ctrl, Alt and letter keys may be the buttons of an arcade cabinet."""
        return self.config._replace(database="", machine_name="") != Config()

    @property
    def may_speak(self) -> bool:
        """Whether the player may turn speech on."""
        return True

    @property
    def is_wall(self) -> bool:
        """Whether it only shows the leaderboards, and nobody plays on it."""
        return self.opens_on == WALL

    def first_session(self) -> PlaySession:
        return PlaySession(Profile(self.club, self.club.players.latest(), self._overrides))

    def admits(self, status: Status) -> bool:
        """Whether an activity that has come this far may deal a board. At home all is free."""
        return True

    def follow(self, status: Status) -> None:
        """Hear how far the activity in play has come."""
        return

    @property
    def would_refund(self) -> bool:
        """Whether the game in play was paid for, and to leave it now gives the price back."""
        return False

    def ranking(self, tables: Leaderboards, leaderboard: str, period: str) -> tuple[Entry, ...]:
        """A leaderboard as the screen shows it, for one of `PERIODS`."""
        return self.shown(self.of_period(tables, leaderboard, period))

    def of_period(self, tables: Leaderboards, leaderboard: str, period: str) -> tuple[Entry, ...]:
        """A leaderboard as it is stored."""
        if period == "week":
            return tables.of_week.get(leaderboard, ())
        return tables.entries(leaderboard, self.club.leaderboards.today if period == "today" else None)

    def shown(self, entries: Sequence[Entry]) -> tuple[Entry, ...]:
        """Those of a leaderboard's entries that get a rank on the screen, under the names to show.

        Every screen but the operator's takes its entries from here. An entry without a name stays as it is.
        """
        best = best_of_each(entries)
        named = zip(best, self._shown_names(best), strict=True)
        return tuple(entry._replace(name=name) for entry, name in named if name or not entry.name)

    def _shown_names(self, entries: Sequence[Entry]) -> list[str]:
        """Each entry's name to show. A wall with strangers' names is public, even without `--kiosk`."""
        if self.is_wall and self.club.name_marks.has_been_a_kiosk():
            ours = {player.id for player in self.club.players.everyone()}
            named = zip(entries, self.names.shown(entry.name for entry in entries), strict=True)
            return [entry.name if entry.player in ours else name for entry, name in named]
        return [entry.name for entry in entries]

    @cached_property
    def names(self) -> "PublicNames":
        """The rules for names in public. They are slow to load, and a home seldom needs them."""
        from game.club.public_names.public_names import PublicNames

        return PublicNames(self.club, self.config)

    def guest(self) -> Profile:
        """A profile for a seat that no stored player has taken."""
        return Guest(self.club)

    def named_players(self) -> list[Player]:
        """The players who can take a seat under their own name."""
        return [player for player in self.club.players.everyone() if player.name]

    def company(self, player: str) -> list[Player]:
        """Those who are offered a seat beside this player: the family or the classmates, and `--players`."""
        named = self.named_players()
        offered = {one.id for one in (*self.club.groups.memberships().company(player, named), *self.seated)}
        return [one for one in named if one.id in offered]

    def delete_player(self, session: PlaySession) -> PlaySession:
        """Delete the session's player, and give a session for the next one, who may be new."""
        successor = self._successor(session.profile)
        self.club.players.delete(session.profile.player.id)
        return self._seat(successor, session)

    def unless_deleted(self, session: PlaySession) -> PlaySession:
        """The session, or one for the next player if its own has gone with a group."""
        if self.club.players.was_deleted(session.profile.player.id):
            return self._seat(self._successor(session.profile), session)
        return session

    def after_restore(self, session: PlaySession) -> PlaySession:
        """The session, or one for the backup's player in place of a blank one. Never a pupil's."""
        players = self.club.players
        if players.load(session.profile.player.id):
            return session
        latest = players.latest()
        return self._seat(latest, session) if latest in self.club.groups.family() else session

    def _successor(self, profile: Profile) -> Player:
        """Never a pupil, whose results the next rounds would change unasked."""
        others = (player for player in self.club.groups.family() if player.id != profile.player.id)
        return next(others, None) or self.club.players.newcomer("", profile.own_settings)

    def _seat(self, player: Player, before: PlaySession) -> PlaySession:
        self.club.players.select(player)
        return PlaySession(Profile(self.club, player, before.profile.overrides))

    def switch(self, session: PlaySession, player: Player) -> PlaySession:
        """A session for another stored player, who takes over this one's seat."""
        player = self.club.players.load(player.id) or player
        session.profile.save_settings()
        return self._seat(player, session)
