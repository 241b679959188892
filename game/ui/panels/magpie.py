"""The magpie who waits at the end of each world."""

from functools import lru_cache

import pygame

from game.assets import asset_folder
from game.ui.engine.assets import render_svg
from game.ui.engine.layout import Box
from game.ui.engine.view import View


@lru_cache(maxsize=8)
def magpie_image(drawing: str, mirrored: bool, side: int) -> pygame.Surface:
    image = render_svg((asset_folder("sprites") / "magpie" / f"{drawing}.svg").read_bytes(), (side, side))
    return pygame.transform.flip(image, mirrored, False)


def show_magpie(view: View, box: Box, drawing: str = "perched", mirrored: bool = False) -> None:
    """A drawing from sprites/magpie. She looks to the left unless it is `mirrored`."""
    view.sprite(box, magpie_image, drawing, mirrored)
