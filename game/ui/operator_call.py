"""The way to the operator from a kiosk's first screens."""

from game.kiosk.kiosk_policy import KioskPolicy
from game.ui.exits import KioskExit
from game.ui.scene import Scene
from game.ui.widgets.dialog import Dialog


def call_operator(scene: Scene, kiosk: KioskPolicy) -> None:
    if kiosk.config.pin:
        scene.go(KioskExit.PIN)
    elif fault := kiosk.config_fault:
        scene.ask(Dialog(scene.tr("operator.config_title"), scene.tr(fault), scene.tr("common.ok")))


def config_warning(scene: Scene, kiosk: KioskPolicy) -> str:
    """Without a PIN there is no panel to say that the config is not in use."""
    return scene.tr("operator.config_title") if kiosk.config_fault and not kiosk.config.pin else ""
