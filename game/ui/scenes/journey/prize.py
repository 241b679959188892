"""The end of a world: its prize, and one tap to wear it."""

import math
from functools import lru_cache

import pygame

from game.logic.journey.levels import WORLDS, World
from game.ui import entrances, theme
from game.ui.engine import assets
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit
from game.ui.panels.landscape import draw_scenery
from game.ui.scenes.journey.panels.wearables import name_of, show_medal, wear
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.button import button, main_button
from game.ui.widgets.confetti import bursts
from game.ui.widgets.page import action_row

_RAYS = 14
_RISE_MS = 250


@lru_cache(maxsize=1)
def _sunburst(side: int) -> pygame.Surface:
    fade = '<stop offset="0.4" stop-color="#FFF3B8"/><stop offset="1" stop-color="#FFF3B8" stop-opacity="0"/>'
    light = f'<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">{fade}'
    angles = (math.pi * step / _RAYS for step in range(2 * _RAYS))
    tips = [f"{50 + 50 * math.cos(angle):.2f} {50 + 50 * math.sin(angle):.2f}" for angle in angles]
    rays = "".join(f"M50 50L{first}L{second}Z" for first, second in zip(tips[::2], tips[1::2], strict=True))
    shapes = f'<defs>{light}</radialGradient></defs><path d="{rays}" fill="url(#light)"/>'
    return assets.drawing((side, side), shapes, (100, 100))


def _draw_sign(view: View, row: Box, text: str, colour: str) -> None:
    sign = row.centred(view.text_width(text, theme.TITLE, bold=True) + 64)
    view.card(sign, theme.WELL, sign.h)
    view.text(sign.inset(24, 4), text, theme.TITLE, colour, bold=True, align="centre")


class PrizeScene(Scene):
    screen = "prize"
    in_game = True
    way_out = Exit.LEAVE

    def __init__(self, context: Context, world: World, task: str = "") -> None:
        """After a level that was played for a `task`, that goes on."""
        super().__init__(context)
        self._world, self._task = world, task

    def close(self) -> None:
        self.go(entrances.TASK(self._task) if self._task else self.way_out)

    def enter(self) -> None:
        self._from = self.context.now
        self.context.audio.play("fanfare")

    @property
    def lesson(self) -> tuple[str, ...]:
        return self._headline, self.tr("journey.prize"), self.tr(name_of(self._world.reward))

    @property
    def _headline(self) -> str:
        return self.tr("journey.all_done" if self._world == WORLDS[-1] else "journey.world_done")

    def pulse(self) -> float:
        return self.eased(self._from, _RISE_MS)

    def build(self, view: View) -> None:
        tr, frame, prize = self.tr, view.frame, self._world.reward
        draw_scenery(view, frame.whole, self._world)
        main, other, body = action_row(frame, frame.area, "one")
        title, body = body.cut_top(72)
        _draw_sign(view, title, self._headline, theme.ACCENT)
        view.title = self._headline
        light = body.square(640)
        view.sprite(light, _sunburst)
        medal = light.square(light.w * 0.5)
        show_medal(view, medal.moved(0, 40 * (1 - self.pulse())), prize)
        _draw_sign(view, title._replace(y=medal.bottom + 20), tr(name_of(prize)), theme.TEXT)
        button(view, "later", other, tr("journey.later"), self.close, size=theme.LARGE)
        main_button(view, main, tr("journey.wear"), self._wear, "shirt")

    def floating(self, view: View) -> None:
        bursts(view, 3, self.context.now - self._from)

    def _wear(self) -> None:
        wear(self.profile, self._world.reward)
        self.close()
