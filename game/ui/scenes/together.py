"""The ways to play together: a picture card for each."""

import math
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from game.ui import theme
from game.ui.engine import paint
from game.ui.engine.assets import asset_folder, render_svg
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import AnyExit, Exit, Part, Screen, TogetherExit
from game.ui.shell.hub_scene import HubLayout, HubScene
from game.ui.widgets.button import CARD, blank_button


class Card(NamedTuple):
    name: str
    """Its picture is `sprites/together/NAME.svg`, and its texts `together.NAME` and `together.NAME.text`."""
    colour: str
    way: AnyExit


CARDS: tuple[Card, ...] = (
    Card("duel", theme.CORAL, Exit.JOIN_DUEL),
    Card("party", theme.VIOLET, TogetherExit.PARTY),
    Card("show", theme.BLUE, TogetherExit.SHOW),
    Card("class", theme.GREEN, Exit.CLASS),
)
"""Enter opens the first."""


@paint.scenery
@lru_cache(maxsize=8)
def _picture(name: str, size: tuple[int, int]) -> pygame.Surface:
    return render_svg((asset_folder("sprites") / "together" / f"{name}.svg").read_bytes(), size)


class TogetherScene(HubScene):
    screen = Screen.TOGETHER
    part = Part.TOGETHER

    def heading(self) -> tuple[str, str]:
        return self.tr("part.together"), ""

    def build_part(self, view: View, layout: HubLayout) -> None:
        cells = layout.body.grid(2, max(2, math.ceil(len(CARDS) / 2)), view.frame.space)
        for card, cell in zip(CARDS, cells, strict=False):
            self._build_card(view, cell, card)
            view.main = view.main or partial(self.go, card.way)

    def _build_card(self, view: View, box: Box, card: Card) -> None:
        go = partial(self.go, card.way)
        face = blank_button(view, card.name, box, go, CARD, radius=theme.CARD_RADIUS).face
        words, ground = face.inset(10).cut_bottom(88 if box.w > 340 else 116, 8)
        view.card(ground, card.colour, theme.CARD_RADIUS - 6)
        height = min(ground.h, ground.w * 2 / 3)
        area = view.frame.px(ground.centred(height * 1.5, height))
        view.add(area, paint.image, _picture, card.name, area[2:])
        title, line = words.inset(10, 0).cut_top(38, 2)
        view.text(title, self.tr(f"together.{card.name}"), theme.FIGURE, bold=True)
        view.text(line, self.tr(f"together.{card.name}.text"), colour=theme.MUTED, wrap=True, top=True)
