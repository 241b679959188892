"""What every scene may reach."""

from typing import TYPE_CHECKING, cast

from game.club import PlaySession
from game.club.activity import Activity
from game.club.folders import places
from game.club.pin_lock import StoredPinLock
from game.club.policy import Policy
from game.i18n import Translator, match_language, translator
from game.logic.commands import Command
from game.logic.players.player import Settings, Speech
from game.ui.engine.audio import Audio
from game.ui.engine.toolkit import Toolkit
from game.ui.shell.ear import Ear
from game.ui.shell.voice import Voice

if TYPE_CHECKING:
    from game.kiosk.policy import KioskPolicy
    from game.live.host import Host


class Context:
    """What all scenes share: the club, the session, the language, the sound and the time."""

    def __init__(self, policy: Policy, system_language: str) -> None:
        self.policy = policy
        self.kiosk = cast("KioskPolicy", policy) if policy.is_public else None
        self.club = policy.club
        self.session = policy.first_session()
        """Of the player who has the screen. It is replaced when another one takes over."""
        self.activity: Activity[object] | None = None
        """What is in play, or was played last. The app advances it; scenes draw its views."""
        self.host: Host | None = None
        """Of the live room, while one is open. The app advances it, whatever is on show."""
        self._lender: PlaySession | None = None
        self.coach_lock = StoredPinLock(self.club, "coach", self.club.pin.matches)
        self.on_stick = False
        self.lent_switch = False
        """One switch chose this player, or was pressed at a kiosk. It works until other input is used."""
        self.fullscreen = False
        """The window follows it."""
        self.audio = Audio(lambda: self.settings.volume)
        self.voice = Voice(lambda: self.settings, lambda: self.tr.code, lambda: self.now)
        self.ear = Ear(self.voice)
        self.widgets = Toolkit()
        self.places = places
        """Lists the places of the file browser, which never leaves them."""
        self.now = 0
        """The frame's time in milliseconds, on a monotonic clock."""
        self._system_language = system_language
        self._language: tuple[str, Translator] | None = None

    @property
    def rounds(self) -> Activity[object]:
        """What deals the rounds of the player who has the screen: their party, or their own session."""
        return self.activity if self._lender and self.activity else self.session

    def begin(self, activity: Activity[object]) -> bool:
        """Put an activity in play, and have it deal a board. False if its price has yet to be paid."""
        if not self.policy.admits(activity.status):
            return False
        self.activity = activity
        try:
            activity.begin(self.now)
        finally:
            self.policy.follow(activity.status)
        self.ear.follow(self.session, self.tr)
        return True

    def send(self, command: Command, seat: int = 0) -> None:
        """Give a command to the activity in play, which obeys it at once."""
        if self.activity:
            self.activity.send(seat, command)
            self.advance()

    def advance(self) -> None:
        """Run the activity in play. The policy hears of each step before it is drawn."""
        if self.activity:
            self.ear.follow(self.session, self.tr)
            self.activity.advance(self.now)
            self.ear.follow(self.session, self.tr)  # settles a position that is about to be drawn
            self.policy.follow(self.activity.status)

    def walk_away(self) -> None:
        """End what is in play because everybody has gone, and store what was played."""
        if activity := self.activity:
            activity.walk_away(self.now)
            self.policy.follow(activity.status)

    def close_room(self) -> None:
        if host := self.host:
            self.host = None
            host.close(self.now)

    def lend(self, session: PlaySession) -> None:
        """Give the screen to another player for a turn. The machine's player stays who they are."""
        self.session.profile.save_settings()
        self._lender, self.session = self._lender or self.session, session

    def take_back(self) -> None:
        if self._lender:
            self.session, self._lender = self._lender, None

    def switch_speech(self) -> None:
        """Have everything read aloud for this run, or no longer. The player's stored choice stays."""
        if not self.policy.may_speak:
            return
        profile, tr = self.session.profile, self.tr
        level = Speech(profile.own_settings.speech) if self.voice.says_everything else Speech.EVERYTHING
        if self.voice.says_everything:
            level = Speech.OFF if level is Speech.EVERYTHING else level
            self.voice.say(f"{tr('speech.title')}: {tr(f'speech.{level}')}")
        profile.override({**profile.overrides, "speech": level.value})
        if self.voice.says_everything:
            self.voice.say(f"{tr('speech.title')}: {tr('speech.everything')}")
            self.ear.follow(self.session, tr)

    @property
    def settings(self) -> Settings:
        return self.session.profile.settings

    @property
    def scanning(self) -> bool:
        """Whether the game is played with one switch."""
        return self.settings.one_switch or self.lent_switch

    @property
    def tr(self) -> Translator:
        chosen = self.settings.language
        if not self._language or self._language[0] != chosen:
            self._language = (chosen, translator(match_language(chosen) or self._system_language))
        return self._language[1]

    @property
    def title(self) -> str:
        return self.policy.title or self.tr("app.title")
