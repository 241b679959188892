"""The player at one seat, with their settings."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from game.club.club import Club
from game.club.players.sitting import Sitting
from game.logic.leaderboard.boards import Entry, Standing
from game.logic.players.player import Player, Settings
from game.logic.round.settlement import Settlement, settled_for
from game.storage.history import hand_over, players, settlements


class Profile:
    """A stored player. Changes take effect at once, and reach the disk on the worker."""

    sets_study_time = True
    """The player has a menu in which to choose it. Otherwise a preset always comes with its own."""
    is_stored = True
    """False for somebody who only drops in."""

    def __init__(self, club: Club, player: Player, overrides: Mapping[str, Any] | None = None) -> None:
        """Seat the player. `overrides`, from the command line, hold until the player changes them."""
        self.club = club
        self._overrides = dict(overrides or {})
        # Apart, since the worker changes the first while the frame may change the second.
        self._player, self._settings = player, player.settings
        self._apply_overrides()
        self._settings_changed = False
        self._sitting = Sitting(club)

    @property
    def player(self) -> Player:
        return self._player._replace(settings=self.settings)

    @property
    def overrides(self) -> Mapping[str, Any]:
        return self._overrides

    def override(self, settings: Mapping[str, Any]) -> None:
        """Put these settings in the place of the earlier overrides."""
        self._overrides = dict(settings)
        self._apply_overrides()

    def _apply_overrides(self) -> None:
        self.settings: Settings = self._settings._replace(**self._overrides)

    @property
    def own_settings(self) -> Settings:
        """The player's settings without the command line's overrides."""
        return self._settings

    def change_settings(self, **settings: Any) -> None:
        """Change settings in memory. `save_settings` stores them, so that a slider drag is one write."""
        for key in settings:
            self._overrides.pop(key, None)
        self._settings, self._settings_changed = self._settings._replace(**settings), True
        self._apply_overrides()

    def save_settings(self) -> None:
        if self._settings_changed and self.is_stored:
            self._settings_changed = False
            player = self._player._replace(settings=self._settings)
            self.club.database.write(lambda connection: players.save(connection, player, "settings"))

    def set_name(self, text: str) -> None:
        """Name the player, and enter the rounds that waited for it. A bad name is a `BadNameError`."""
        player = self.up_to_date()
        name = self.club.players.free_name(text, owner=player.id)
        self._player = self._player._replace(name=name)
        self.club.players.rename(player, name)

    @property
    def awaits_name(self) -> bool:
        """Whether a name would be given to all that is stored of this player."""
        return self.is_stored and not self._player.name

    def may_be_another(self) -> bool:
        """Whether somebody other than the person at the screen may have played as this unnamed player."""
        if not self.awaits_name:
            return False
        # Another copy of the game may have named them, or merged them into somebody.
        now = self.club.players.as_stored_now(self._player)
        return bool(now.name) or self._sitting.may_be_shared(now.id)

    def hand_over(self, newcomer: Player, undos: Sequence[hand_over.Reversal]) -> list[Settlement]:
        """Become a new player, who gets these rounds; the old one keeps all else. Returns them as settled."""
        self.save_settings()
        board = {key: getattr(self._settings, key) for key in ("pieces", "seconds", "blindfold_pieces")}
        newcomer = newcomer._replace(settings=newcomer.settings._replace(**board))
        anew = list(settled_for(newcomer, (undo.settlement for undo in undos)))
        self._player, self._settings = anew[-1].player, newcomer.settings
        self._apply_overrides()
        self.club.database.write(lambda connection: hand_over.hand_over(connection, undos, newcomer, anew))
        self.club.players.select(newcomer)
        # Another copy of the game may have entered them already, under the name that it gave.
        entries = {each.entry.id: each.entry for each in anew if each.entry}
        self.club.worker.run(lambda: self.club.leaderboards.edit(lambda entry: entries.get(entry.id, entry)))
        return anew

    def may_sign(self, entry: Entry) -> bool:
        """Whether the entry waits for a name."""
        return not self._player.name

    def up_to_date(self) -> Player:
        """The player as stored, since another seat or copy of the game may have changed them."""
        self._player = self.club.players.as_stored_now(self._player)
        return self._player._replace(settings=self._settings)

    def standing(self, entry: Entry) -> Standing | None:
        return self.club.leaderboards.read().standing(entry)

    def apply(self, settlement: Settlement) -> None:
        self._note_play()
        after = settlement.player
        self._player = self._player._replace(
            rating=after.rating, play_rating=after.play_rating, streak=after.streak
        )
        self._store(settlement)
        if settlement.played or settlement.entry:
            self.club.leaderboards.post()

    def apply_drill(self, settlement: Settlement) -> None:
        """Store a drill's settlement on the worker, for the player as they are by then."""
        self.club.worker.run(lambda: self.apply(settlement._replace(player=self.up_to_date())))

    def _note_play(self) -> None:
        if self.awaits_name:
            self.club.worker.run(partial(self._sitting.note_play, self._player.id))

    def _store(self, settlement: Settlement) -> None:
        store = partial(settlements.store, settlement=settlement)
        players.write_for(self.club.database, settlement.player.id, store)


class Guest(Profile):
    """A player who joins in without a name, and leaves nothing behind."""

    is_stored = False

    def __init__(self, club: Club) -> None:
        super().__init__(club, club.players.newcomer())

    def _store(self, settlement: Settlement) -> None:
        return
