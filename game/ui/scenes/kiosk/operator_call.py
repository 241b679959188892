"""The way to the operator from a kiosk's first screens."""

from game.kiosk.kiosk_policy import KioskPolicy
from game.ui.exits import KioskExit
from game.ui.shell.scene import Scene


def call_operator(scene: Scene, kiosk: KioskPolicy) -> None:
    if kiosk.config.pin:
        scene.go(KioskExit.PIN)
