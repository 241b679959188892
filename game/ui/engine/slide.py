"""How a screen comes in: it slides a short way while it fades in.

Only the pixels move. The controls are in their final places from the first frame.
"""

import pygame

from game.ui import theme
from game.ui.engine import paint
from game.ui.engine.layout import Area
from game.ui.engine.view import View

SLIDE_MS = 200
_DISTANCE = theme.TOUCH / 2 - 2
"""Under half the smallest control, so that the middle of what is drawn always lies on that control."""
_DIMMEST = 200


def slide_in(view: View, area: Area, share: float, backwards: bool) -> None:
    """Shift and dim all that is drawn in the area; `share` runs from 0 to 1."""
    shift = round(_DISTANCE * view.frame.scale * (1 - share))
    view.add(area, _shifted, -shift if backwards else shift, round(_DIMMEST * (1 - share)))


def _shifted(surface: pygame.Surface, area: Area, shift: int, alpha: int) -> None:
    clip = surface.get_clip()
    surface.set_clip(clip.clip(area))
    surface.scroll(shift, 0)
    x, y, w, h = area
    paint.backdrop(surface, (x if shift > 0 else x + w + shift, y, abs(shift), h))
    surface.set_clip(clip)
    paint.veil(surface, area, theme.BACKGROUND, alpha)
