"""Buttons that lead on from a score."""

from functools import partial

from game.ui import theme
from game.ui.engine.layout import HEADER, Box
from game.ui.engine.view import View
from game.ui.exits import Exit, KioskExit
from game.ui.scene import Scene
from game.ui.widgets.button import button

CORNER_WIDTH = 200


def has_named_visitor(scene: Scene) -> bool:
    return scene.context.policy.is_public and bool(scene.profile.player.name)


def not_you_button(view: View, scene: Scene, box: Box | None = None) -> None:
    """The button that starts a new visit at a kiosk. It stands beside the X unless given a box."""
    if has_named_visitor(scene):
        corner = view.frame.area.cut_top(HEADER)[0].cut_right(theme.TOUCH, 12)[1].cut_right(CORNER_WIDTH)[0]
        text, command = (
            scene.tr("kiosk.not_you", name=scene.profile.player.name),
            partial(scene.go, KioskExit.NEXT_VISITOR),
        )
        button(view, "fresh", box or corner.centred(h=theme.TOUCH), text, command, foreign=True)


def leaderboard_link(view: View, scene: Scene, box: Box) -> None:
    """The button to the leaderboard. It asks for a name first if the player's entry needs one."""
    key, way = ("sign", Exit.SIGN) if scene.session.can_sign else ("leaderboard", Exit.LEADERBOARD)
    button(view, key, box, scene.tr(f"result.{key}"), partial(scene.go, way))
