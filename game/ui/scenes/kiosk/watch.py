"""Follows what is on a kiosk's screen, to count visits, tidy up and sleep after hours."""

from game.club.activities import KIOSK_CHOICES
from game.club.activity import Status
from game.club.kiosk.visitors import Visitor
from game.kiosk.policy import KioskPolicy
from game.ui import entrances
from game.ui.engine.heap import keep_pictures_off_the_heap, release_freed_memory
from game.ui.shell.scene import Scene

_OPERATORS = ("pin", "operator", "scores", "input_test", "cleaning")
_SLEEPERS = ("attract", "wall")
_NOBODYS = (*_SLEEPERS, "sleep")
_SETTLED_MS = 1000
_CONFIG_WORDS = {row.name: word for word, row in KIOSK_CHOICES.items() if len(row.kiosk) == 1}


class KioskWatch:
    """Counts a kiosk's visits, frees memory after each, and puts the screen to sleep after hours."""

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
            status = scene.context.activity.status if scene.context.activity else Status()
            counter.note(
                touched_at, scene.tr.code, _CONFIG_WORDS.get(status.name, status.name), status.completed
            )
            if isinstance(visitor := scene.profile, Visitor) and visitor.last_name:
                counter.signed(visitor.last_name)
        self._tidy_up(scene)
        self._sleep_if_closed(scene, touched_at)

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
            scene.go(entrances.SLEEP)

    def shut_down(self) -> None:
        self._kiosk.visit.end()
