"""The mountain of a climb: its scenery, its ledges and the climber."""

import re
from functools import lru_cache

import pygame

from game.assets import asset_folder
from game.club import Profile
from game.logic.public_names import split_avatar
from game.logic.round.summary import Ascent
from game.ui import theme
from game.ui.engine import assets, paint
from game.ui.engine.layout import Area, Box
from game.ui.engine.view import View
from game.ui.panels.avatar import show_avatar
from game.ui.widgets.button import Look, bright, raised

HOP_MS = 240
_MOST_LEDGES = 8
_SKY = ("#1B2150", "#4D3A66", "#8A5372", "#C0707E")
_ART_SIDE = 800
"""The side of the square in mountain.svg that holds the peak. Its foothills run on beyond that."""
_LEDGE_WIDTH, _LEDGE_HEIGHT, _LEAST_STEP = 100, 46, 56
_SWING = (-0.25, -0.08, 0.17, -0.14, 0.13, -0.11, 0.10, -0.05)
"""How far each ledge lies from the middle, from the bottom up, in heights of the mountain."""
_LEAST_SWING = 440
"""On a low mountain the ledges swing as if it were this high, so that the climber hides no number."""
_UNCLIMBED = Look(theme.TRACK, theme.TEXT)
_AHEAD = 2
"""The ledges shown above the highest one reached, if that leaves one below it to hop from."""


def climber_of(profile: Profile) -> str:
    """The player's avatar. A kiosk's visitor has theirs in their name."""
    return split_avatar(profile.player.name)[0] or profile.settings.avatar


def mountain_card(view: View, box: Box) -> None:
    """A card that stands out from the slopes beside it, or from the dark ground under them."""
    view.card(box, theme.WELL if view.frame.wide else theme.CARD)


@paint.opaque
@paint.scenery
@lru_cache(maxsize=1)
def _scenery(size: tuple[int, int], peak: Area) -> pygame.Surface:
    x, y, width, height = peak
    colours = pygame.Surface((1, len(_SKY))).convert()
    for row, colour in enumerate(_SKY):
        colours.set_at((0, row), colour)
    sky = pygame.transform.smoothscale(colours, (1, y + height))
    picture = pygame.Surface(size).convert()
    picture.blit(pygame.transform.scale(sky, (size[0], y + height)))
    art = re.sub("</?svg[^>]*>", "", (asset_folder("sprites") / "mountain.svg").read_text("utf-8"))
    place = f"translate({x + (width - height) / 2} {y}) scale({height / _ART_SIDE})"
    picture.blit(assets.drawing(size, f'<g transform="{place}">{art}</g>'))
    return picture


class Mountain:
    """A mountain that stands in a box, with as many ledges around the highest one reached as fit."""

    def __init__(self, box: Box, ascent: Ascent) -> None:
        self._box = box
        slope = box.cut_bottom(box.h * 0.70)[0].inset(0, 14)
        count = max(_AHEAD + 1, min(_MOST_LEDGES, int(slope.h // _LEAST_STEP)))
        top = min(ascent.summit, max(ascent.reached + min(_AHEAD, count - 2), ascent.first + count - 1))
        self._climber_side = min(76, 2 * slope.h / count - _LEDGE_HEIGHT)
        self._ledges = {
            top - count + 1 + index: row.centred(_LEDGE_WIDTH, _LEDGE_HEIGHT).moved(
                swing * min(max(box.h, _LEAST_SWING), box.w), 0
            )
            for index, (row, swing) in enumerate(zip(slope.rows(count)[::-1], _SWING[-count:], strict=True))
        }
        self.climbed = [height for height in self._ledges if height <= ascent.reached]
        """The ledges in sight that the climber hops to, from the bottom up."""

    def draw(self, view: View, stage: Box, hops: int) -> None:
        """The scenery fills `stage`. The ledges of the first `hops` are lit."""
        left, top, width, height = area = view.frame.px(stage)
        x, y, w, h = view.frame.px(self._box)
        view.add(area, paint.image, _scenery, (width, height), (x - left, y - top, w, h))
        for number, ledge in self._ledges.items():
            look = bright(theme.GREEN) if number in self.climbed[:hops] else _UNCLIMBED
            face = raised(view, ledge, look, held=False, lit=False, radius=14)
            view.text(face, str(number), theme.FIGURE, look.ink, bold=True, align="centre", spoken="")

    def draw_flag(self, view: View, number: int, text: str) -> None:
        """A sign on the outer side of a ledge, if that is in sight."""
        if not (ledge := self._ledges.get(number)):
            return
        room = self._box.inset(8, 0)
        on_right = ledge.x + ledge.w / 2 > room.x + room.w / 2
        width = (room.right - ledge.right if on_right else ledge.x - room.x) - 10
        wanted = view.text_width(text, bold=True) + 60
        width = wanted if wanted <= width else ledge.h
        sign = ledge._replace(x=ledge.right + 10 if on_right else ledge.x - 10 - width, w=width)
        view.card(sign, theme.WELL, sign.h / 2)
        picture, words = sign.cut_left(sign.h)
        view.icon(picture.square(24), "flag", theme.ACCENT)
        if width == wanted:
            view.text(words.moved(-4, 0), text, bold=True)

    def draw_climber(self, view: View, hops: float, avatar: str) -> None:
        """The avatar after this many hops from the foot; between whole numbers it is in the air."""
        lowest = next(iter(self._ledges.values()))
        foot = lowest._replace(x=max(self._box.x, lowest.x - _LEDGE_WIDTH), y=lowest.bottom)
        stops = [foot, *(self._ledges[number] for number in self.climbed)]
        start, end, share = stops[int(hops)], stops[min(int(hops) + 1, len(stops) - 1)], hops % 1
        side = self._climber_side
        x = start.x + (end.x - start.x) * share + (_LEDGE_WIDTH - side) / 2
        y = start.y + (end.y - start.y) * share - 180 * share * (1 - share) - side * 0.96
        show_avatar(view, Box(x, y, side, side), avatar)
