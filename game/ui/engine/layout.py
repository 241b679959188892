"""Where things go: pure functions of the window's size, in units (see `theme`)."""

from typing import NamedTuple

from game.typesetting.box import Box as Box

Area = tuple[int, int, int, int]
"""A rectangle in pixels."""

TOUCH_SCALE = 0.79
"""The scale at which the smallest control is 44 px."""
HEADER = 64


class Frame(NamedTuple):
    """The window's size, scale and usable area."""

    size: tuple[int, int]
    scale: float
    """Pixels a unit."""
    area: Box
    """Inside the margins."""
    wide: bool
    compact: bool
    """Too low for the roomy spacing."""
    banner: Box | None = None
    """The part of a tall screen that is out of reach."""
    text_growth: float = 1.0
    """How much larger still a text is set, where its box has the room."""
    before_zoom: "Frame | None" = None

    @property
    def unzoomed(self) -> "Frame":
        """In which only the texts grow. It is for seats, whose boards have no room to spare."""
        return self.before_zoom or self

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.size[0] / self.scale, self.size[1] / self.scale)

    @property
    def gap(self) -> int:
        return 8 if self.compact else 12

    @property
    def space(self) -> int:
        """The distance between groups of controls; `gap` is the distance within a group."""
        return 10 if self.compact else 16

    @property
    def padding(self) -> int:
        return 14 if self.compact else 24

    @property
    def main_height(self) -> int:
        return 60 if self.compact else 76

    def px(self, box: Box) -> Area:
        (x, y, w, h), scale = box, self.scale
        left, top = round(x * scale), round(y * scale)
        return left, top, round((x + w) * scale) - left, round((y + h) * scale) - top

    def length(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def units(self, area: Area) -> Box:
        return Box(*(value / self.scale for value in area))


def frame_for(size: tuple[int, int], reach: float = 1.0, text_size: int = 100) -> Frame:
    """The frame of a window of this size.

    `reach` is the share of a tall screen, from the bottom, that holds the controls. For a `text_size`
    above 100 %, all is enlarged as far as the compact layout allows, and the texts do the rest.
    """
    width, full_height = max(size[0], 160), max(size[1], 160)
    # A narrow screen has too few pixels for the wide layout, so it keeps the height of the upright one.
    lowest = round(width * 0.6) if width >= 720 else 800
    height = max(round(full_height * reach), min(full_height, lowest))
    wide = width >= 0.85 * height
    roomy, least = ((1100, 800), (1012, 607)) if wide else ((800, 1280), (607, 1012))
    largest = min(width / least[0], height / least[1])
    usual = max(min(width / roomy[0], height / roomy[1]), min(TOUCH_SCALE, largest))
    zoom = min(text_size / 100, largest / usual)
    scale = usual * zoom
    whole = Box(0, 0, width / scale, full_height / scale)
    usable, above = whole.cut_bottom(height / scale)
    most = 40 if wide else 32
    margin = max(16, most - max(roomy[0] - usable.w, roomy[1] - usable.h, 0) / 2)
    area = usable.inset(margin).centred(*((1400, 840) if wide else (900, 1400)))
    compact = area.h < (715 if wide else 1210)
    before = frame_for(size, reach)._replace(text_growth=text_size / 100) if zoom > 1 else None
    banner = above if above.h >= 120 else None
    return Frame(size, scale, area, wide, compact, banner, text_size / 100 / zoom, before)
