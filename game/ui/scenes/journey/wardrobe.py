"""Choose an avatar and a board's colours. Those that the Journey gives are locked until won."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from game.logic.journey.levels import WORLDS, Reward
from game.logic.journey.progress import rewards_earned
from game.logic.players.player import AVATARS, BOARD_COLOURS
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.scenes.journey.panels.wearables import corner_mark, is_worn, name_of, show_wearable, wear
from game.ui.shell.scene import Scene
from game.ui.widgets.button import PLAIN, WELL, blank_button, main_button


def _shelf(kind: Literal["avatar", "theme"], free: Sequence[str]) -> list[list[Reward]]:
    """Two rows of what is free, over one of prizes."""
    things, half = [Reward(kind, name) for name in free], len(free) // 2
    return [things[:half], things[half:], [world.reward for world in WORLDS if world.reward.kind == kind]]


_SHELVES = {
    "wardrobe.avatar": _shelf("avatar", AVATARS),
    "settings.board_colours": _shelf("theme", BOARD_COLOURS),
}


class WardrobeScene(Scene):
    screen = "wardrobe"

    def enter(self) -> None:
        earned = rewards_earned(self.club.training.achievements(self.profile.player.id))
        self._locked = {world.reward: world.levels[-1] for world in WORLDS if world.reward not in earned}
        self._hint = ""

    def build(self, view: View) -> None:
        frame = view.frame
        main, _, body = self.page(view, self.tr("wardrobe.title"), self._hint, theme.ACCENT)
        cards = body.columns(2, frame.space + 8) if frame.wide else body.rows(2, frame.space)
        for (title, rows), card in zip(_SHELVES.items(), cards, strict=True):
            self._build_shelf(view, card, self.tr(title), rows)
        main_button(view, main, self.tr("common.done"), self.close)

    def _build_shelf(self, view: View, box: Box, title: str, rows: Sequence[Sequence[Reward]]) -> None:
        view.card(box)
        label, shelf = box.inset(view.frame.padding).cut_top(28, view.frame.gap)
        view.text(label, title, theme.LARGE, bold=True)
        for things, row in zip(rows, shelf.rows(len(rows), view.frame.gap), strict=True):
            self._build_row(view, row, things)

    def _build_row(self, view: View, box: Box, things: Sequence[Reward]) -> None:
        for thing, cell in zip(things, box.columns(len(things), view.frame.gap), strict=True):
            locked, worn = thing in self._locked, is_worn(self.context.settings, thing)
            key, choose = f"{thing.kind}.{thing.name}", partial(self._choose, thing)
            tile = blank_button(view, key, cell, choose, WELL if locked else PLAIN, worn)
            tile.tip = name_of(thing)
            if locked:
                tile.states = (self.tr("wardrobe.locked", n=self._locked[thing].number),)
            picture = tile.face.inset(12).square(120)
            show_wearable(view, picture, thing)
            if locked or worn:
                corner_mark(view, picture, *(("lock", theme.TEXT) if locked else ("check", theme.ACCENT)))

    def _choose(self, thing: Reward) -> None:
        level = self._locked.get(thing)
        self._hint = self.tr("wardrobe.locked", n=level.number) if level else ""
        if not level:
            wear(self.profile, thing)
