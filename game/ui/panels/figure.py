"""The player on the Journey: their avatar as the head of a small figure, whose pose shows its mood."""

from enum import StrEnum, auto
from functools import lru_cache

import pygame

from game.assets import asset_folder
from game.colours import avatar_colour
from game.ui.engine.assets import render_svg
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.avatar import show_avatar

_HEAD = Box(0.235, 0.065, 0.53, 0.53)
"""Where each drawing in sprites/figure leaves room for the avatar, in shares of its side."""


class Mood(StrEnum):
    """A figure's pose."""

    STILL = auto()
    GLAD = auto()
    PUZZLED = auto()


@lru_cache(maxsize=6)
def figure_image(mood: Mood, colour: str, side: int) -> pygame.Surface:
    source = (asset_folder("sprites") / "figure" / f"{mood}.svg").read_text(encoding="utf-8")
    return render_svg(source.replace("currentColor", colour).encode(), (side, side))


def show_figure(view: View, box: Box, mood: Mood = Mood.STILL) -> None:
    """Draw the player's figure in the largest square in the middle of the box."""
    avatar, (x, y, side, _) = view.settings.avatar, view.frame.units(view.square(box))
    view.sprite(box, figure_image, mood, avatar_colour(avatar))
    show_avatar(view, Box(*(side * share for share in _HEAD)).moved(x, y), avatar)
