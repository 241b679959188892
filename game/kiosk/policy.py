"""The rules of a kiosk: visitors who come and go, and what its operator may do."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.club import Club, DeckError, PlaySession, Profile
from game.club.activity import Status
from game.club.calendar import local_time
from game.club.kiosk import visitors
from game.club.kiosk.visits import VisitCounter
from game.club.pin_lock import StoredPinLock
from game.club.policy import Policy
from game.config.branding import palette_for, read_logo
from game.config.error_log import log
from game.config.values import Config
from game.i18n import DEFAULT_LANGUAGE, translator
from game.kiosk.coin_box import CoinBox
from game.kiosk.system import System
from game.logic.kiosk.hours import is_open
from game.logic.leaderboard.boards import LEADERBOARDS, Entry
from game.logic.message import Message, message
from game.logic.players.player import MAX_VOLUME, Player, Settings, Speech
from game.logic.public_names import INITIALS


class KioskPolicy(Policy):
    """The rules of an unattended machine, as its config sets them."""

    has_desktop = False
    is_public = True
    has_rooms = False
    shows_rating = False

    def __init__(self, club: Club, config: Config, config_fault: Message | None = None) -> None:
        super().__init__(club, config)
        self.config_fault = config_fault
        """Why `config` is not the one in the file, for the operator."""
        self.title = config.title
        self.languages = config.languages or self.languages
        self.leaderboards = tuple(name for name in config.modes if name in LEADERBOARDS)
        self.initials_only = config.initials_only
        self.name_length = INITIALS if config.initials_only else self.name_length
        self.lock = StoredPinLock(club, "operator", lambda digits: digits == config.pin)
        self.volume = self._stored_volume = self._load_volume()
        self._logged: list[Message] = []
        self.visit = VisitCounter(club)
        self.system = System()
        self.palette = palette_for(config.accent)
        self.coin_box = CoinBox(club, config.credits_per_game)
        self._coin_keys = set(config.coin_keys).difference(*config.bindings.values())
        club.leaderboards.keeps_week = True
        self.names.approve_old_names()
        # The verdicts are remembered, so no leaderboard waits for the filter.
        self._shown_names(club.leaderboards.read().everything())
        if club.shared and not config.database:
            club.notify(message("notice.no_database", setting="database", command="sync --leave"))
        try:
            self.logo = read_logo(Path(config.logo)) if config.logo else b""
        except (OSError, ValueError):
            self.drop_logo()

    def drop_logo(self) -> None:
        """Go on without the logo, and tell the operator."""
        self.logo = b""
        self.club.notify(message("notice.logo", file=self.config.logo))

    def is_coin(self, key: str) -> bool:
        return bool(self.coin_box.price) and key in self._coin_keys

    def admits(self, status: Status) -> bool:
        """Whether the game is paid for. One under way is; another's price is taken now, if it is there."""
        if status.under_way:
            return True
        if paid := self.coin_box.pay():
            self.visit.begin_game()
        return paid

    def follow(self, status: Status) -> None:
        self.coin_box.follow(status)

    @property
    def would_refund(self) -> bool:
        return self.coin_box.would_refund

    def _shown_names(self, entries: Sequence[Entry]) -> list[str]:
        return self.names.shown(entry.name for entry in entries)

    def choices(self, profile: Profile) -> tuple[str, ...]:
        """The config's modes that can be played now. It gives the visitor the operator's deck, if any."""
        modes = self.config.modes
        if "deck" not in modes:
            return modes
        try:
            deck = self.club.positions.find(self.config.deck)
        except DeckError:
            deck = None
        if deck and deck.size():
            profile.change_settings(deck=deck.name, deck_shuffled=True)
            return modes
        self.club.notify(message("notice.no_deck", name=self.config.deck))
        return tuple(name for name in modes if name != "deck") or ("easy",)

    @property
    def has_arcade_panel(self) -> bool:
        return True

    @property
    def may_speak(self) -> bool:
        return self.config.speech != Speech.OFF and self.volume > 0

    def first_session(self) -> PlaySession:
        return PlaySession(self.guest())

    def named_players(self) -> list[Player]:
        return []

    def guest(self) -> Profile:
        config = self.config
        settings = Settings(
            language=next(iter(config.languages), ""),
            volume=self.volume,
            board_colours=config.board_colours,
            piece_set=config.piece_set,
            speech=config.speech if self.may_speak else Speech.OFF.value,
        )
        return visitors.Visitor(self.club, settings, self.names.checked, self.shown)

    def end_visit(self, session: PlaySession) -> None:
        """Tidy up after a visitor, and log what the operator has not been told yet."""
        club = self.club
        self.coin_box.end_game()
        self.visit.end()
        club.retry_saving()
        if club.notices and club.notices != self._logged:
            self._logged = list(club.notices)
            club.worker.run(
                partial(log, club.folder, " ".join(map(translator(DEFAULT_LANGUAGE), club.notices)))
            )
        if session.has_played:
            visitors.tidy_up(club)

    def save_volume(self) -> None:
        if self.volume != self._stored_volume:
            self._stored_volume = self.volume
            visitors.keep_operator_choice(self.club, "volume", f"{self.config.volume} {self.volume}")

    @property
    def is_open(self) -> bool:
        return is_open(self.config.hours, local_time(self.club.clock()))

    def light_screen(self, on: bool) -> None:
        if self.config.hours and self.config.screen_standby:
            self.system.light_screen(on)

    def _load_volume(self) -> int:
        """The volume that the operator chose, or the config's if that has changed since."""
        stored = visitors.operator_choice(self.club, "volume")
        chosen = (step for step in range(MAX_VOLUME + 1) if stored == f"{self.config.volume} {step}")
        return next(chosen, math.ceil(self.config.volume * MAX_VOLUME / 100))
