"""Buttons that lead on from a score."""

from functools import partial

from game.ui import theme
from game.ui.context import Context
from game.ui.engine.layout import HEADER, Box
from game.ui.engine.view import View
from game.ui.widgets.button import button

CORNER_WIDTH = 200


def has_named_visitor(context: Context) -> bool:
    return bool(context.venue and context.club.roster.player.name)


def not_you_button(view: View, context: Context, box: Box | None = None) -> None:
    """Lets the next in a kiosk's queue start fresh. It stands beside the X unless given a box."""
    if has_named_visitor(context):
        corner = view.frame.area.cut_top(HEADER)[0].cut_right(theme.TOUCH, 12)[1].cut_right(CORNER_WIDTH)[0]
        text = context.tr("kiosk.not_you", name=context.club.roster.player.name)
        button(
            view,
            "fresh",
            box or corner.centred(h=theme.TOUCH),
            text,
            partial(context.go, "fresh"),
            foreign=True,
        )


def leaderboard_link(view: View, context: Context, box: Box) -> None:
    """By way of the name screen, if a place waits for a name."""
    link = "sign" if context.club.can_sign else "leaderboard"
    button(view, link, box, context.tr(f"result.{link}"), partial(context.go, link))
