"""The ways to play together: a picture card for each."""

import math
from functools import lru_cache, partial
from itertools import cycle

import pygame

from game.assets import asset_folder
from game.club.activities import offered_in
from game.ui import entrances, theme
from game.ui.engine import paint
from game.ui.engine.assets import render_svg
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Way
from game.ui.shell.hub_scene import HubLayout, HubScene
from game.ui.widgets.button import CARD, blank_button

_COLOURS = (theme.CORAL, theme.VIOLET, theme.BLUE, theme.GREEN)


@paint.scenery
@lru_cache(maxsize=8)
def _picture(name: str, size: tuple[int, int]) -> pygame.Surface:
    return render_svg((asset_folder("sprites") / "together" / f"{name}.svg").read_bytes(), size)


class TogetherScene(HubScene):
    screen = "together"
    part = "together"

    def heading(self) -> tuple[str, str]:
        return self.tr("part.together"), ""

    def build_part(self, view: View, layout: HubLayout) -> None:
        ways = {
            row.tile or row.name: entrances.named(row.tile or row.set_up) for row in offered_in("together")
        }
        body, space = layout.body, view.frame.space
        cells = body.grid(2, math.ceil(len(ways) / 2), space)
        for (name, way), cell, colour in zip(ways.items(), cells, cycle(_COLOURS)):
            self._build_card(view, cell, name, colour, way)
            view.main = view.main or partial(self.go, way)

    def _build_card(self, view: View, box: Box, name: str, colour: str, way: Way) -> None:
        """Draw `sprites/together/NAME.svg` over the texts `together.NAME` and `together.NAME.text`."""
        face = blank_button(view, name, box, partial(self.go, way), CARD, radius=theme.CARD_RADIUS).face
        words, ground = face.inset(10).cut_bottom(88 if box.w > 340 else 116, 8)
        view.card(ground, colour, theme.CARD_RADIUS - 6)
        height = min(ground.h, ground.w * 2 / 3)
        area = view.frame.px(ground.centred(height * 1.5, height))
        view.add(area, paint.image, _picture, name, area[2:])
        title, line = words.inset(10, 0).cut_top(38, 2)
        view.text(title, self.tr(f"together.{name}"), theme.FIGURE, bold=True)
        view.text(line, self.tr(f"together.{name}.text"), colour=theme.MUTED, wrap=True, top=True)
