"""Follows what is on a kiosk's screen, to charge for games, count visits, tidy up and sleep after hours."""

from typing import TYPE_CHECKING, cast

from game.club.activities import KIOSK_CHOICES
from game.club.kiosk.visitors import Visitor
from game.kiosk.kiosk_policy import KioskPolicy
from game.logic.duel.boards import DUEL
from game.logic.round.round import Phase
from game.ui import entrances
from game.ui.engine.heap import keep_pictures_off_the_heap, release_freed_memory
from game.ui.shell.scene import Scene

if TYPE_CHECKING:
    from game.club.duel import Match

_OPERATORS = ("pin", "operator", "scores", "input_test", "cleaning")
_SLEEPERS = ("attract", "wall")
_NOBODYS = (*_SLEEPERS, "sleep")
_BOARDS = ("study", "moves", "recall", "result")
_SETTLED_MS = 1000
_CONFIG_WORDS = {row.name: word for word, row in KIOSK_CHOICES.items() if len(row.kiosk) == 1}


class KioskWatch:
    def __init__(self, kiosk: KioskPolicy) -> None:
        self._kiosk = kiosk
        self._woke_at: int | None = None
        self._used = False
        keep_pictures_off_the_heap()

    def start(self) -> None:
        """A game that was killed in its sleep has left the screen off."""
        self._kiosk.light_screen(True)

    def update(self, scene: Scene, touched_at: int) -> None:
        """Call once a frame, with the time of the last input that came from a person."""
        counter = self._kiosk.visit
        if scene.screen in _OPERATORS:
            # The way to the panel is no visit.
            (counter.end if counter.has_played else counter.forget)()
        elif scene.screen not in _NOBODYS:
            counter.note(touched_at, scene.tr.code, _game_in_play(scene), _is_completed(scene))
            if isinstance(visitor := scene.profile, Visitor) and visitor.last_name:
                counter.signed(visitor.last_name)
        self._charge(scene)
        self._tidy_up(scene)
        self._sleep_if_closed(scene, touched_at)

    def _charge(self, scene: Scene) -> None:
        """This comes before the frame is drawn, so no position is seen that the coin box does not know of."""
        box, current, mode = self._kiosk.coin_box, scene.session.round, scene.session.mode
        if scene.screen == "duel":
            match = cast("Match", vars(scene)["match"])
            box.follow_game(shown=match.has_shown, scored=bool(match.referee.boards))
            goes_on = not match.referee.finished
        else:
            shown = current is not None and current.phase is not Phase.COUNTDOWN
            box.follow_game(shown, scored=scene.screen == "result")
            goes_on = scene.screen in _BOARDS and bool(current or (mode.is_run and not mode.finished))
        if not goes_on:
            box.end_game()

    def _tidy_up(self, scene: Scene) -> None:
        """Once after each visit, when nothing moves any more."""
        if scene.screen not in _NOBODYS:
            self._used = True
        elif self._used and scene.context.now - scene.started >= _SETTLED_MS:
            self._used = False
            release_freed_memory()

    def _sleep_if_closed(self, scene: Scene, touched_at: int) -> None:
        """Only the attract screen and the wall fall asleep, so no visit is cut off."""
        now = scene.context.now
        if self._woke_at is None or scene.screen in ("sleep", "cleaning"):
            self._woke_at = now
        idle = now - max(self._woke_at, touched_at) >= self._kiosk.config.idle_seconds * 1000
        if scene.screen in _SLEEPERS and idle and not scene.waiting and not self._kiosk.is_open:
            scene.go(entrances.SLEEP(self._kiosk))

    def shut_down(self) -> None:
        self._kiosk.visit.end()


def _game_in_play(scene: Scene) -> str:
    if current := scene.session.round:
        name = current.challenge.rules.leaderboard or current.challenge.mode
        return _CONFIG_WORDS.get(name, name)
    return DUEL if scene.screen == "duel" else ""


def _is_completed(scene: Scene) -> bool:
    mode = scene.session.mode
    if mode.is_run:
        return mode.finished
    return scene.screen == "duel_winner" or any(not record.abandoned for record in mode.records[-1:])
