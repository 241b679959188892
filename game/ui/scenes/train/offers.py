"""What each activity of Train offers now, and how a tap opens it."""

from functools import partial

from game.club.activities import ACTIVITIES, offered_in
from game.logic.message import Message
from game.logic.modes.base import Offer, Opens
from game.logic.modes.table import MODES
from game.ui import entrances
from game.ui.engine.view import Callback
from game.ui.shell.scene import Scene


class Offers:
    """It reads stored data, so a scene makes it in `enter`."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._shown = {row.name: self._read(row.name) for row in offered_in("train")}

    def __getitem__(self, name: str) -> Offer:
        return self._shown[name]

    def command(self, name: str) -> Callback | None:
        """None if there is nothing to open."""
        if self[name].opens is Opens.NOTHING:
            return None
        return partial(self._scene.after_saving, partial(self._open, name))

    def _read(self, name: str) -> Offer:
        return self._scene.session.offer(name) if name in MODES else Offer(Message(f"about.{name}"))

    def _open(self, name: str) -> None:
        # Another copy of the game may have used up what the screen offers.
        scene, offer = self._scene, self._read(name)
        if offer.opens is not self[name].opens:
            scene.enter()
        elif offer.played:
            scene.session.revisit(offer.played, name)
            scene.end_mode()
        elif set_up := ACTIVITIES[name].set_up:
            scene.go(entrances.named(set_up))
        else:
            scene.play(name)
