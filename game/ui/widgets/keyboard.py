"""An on-screen keyboard. Its letters are in alphabetical order, which suits children and sticks."""

import math
from functools import partial

import pygame

from game.i18n import Translator
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.widgets.button import button
from game.ui.widgets.entry import TextEntry

_SIGNS = "1234567890-'._&!?"
_LARGEST_KEY = 92


class Keyboard:
    def __init__(self, entry: TextEntry, capitals_only: bool = False) -> None:
        self._entry = entry
        self._capitals_only = capitals_only
        self._shifted = False
        self._page = 0

    def build(self, view: View, box: Box, tr: Translator) -> None:
        letters, accents, latin = (tr(f"keyboard.{page}") for page in ("letters", "accents", "second"))
        pages = [letters, _SIGNS + accents, *([latin] if latin else [])]
        page, upcoming = pages[self._page % len(pages)], pages[(self._page + 1) % len(pages)]
        gap, most = 6, max(map(len, pages))
        columns = max(range(6, 16), key=lambda count: self._key_side(box, count, most, gap))
        rows, side = math.ceil(most / columns) + 1, self._key_side(box, columns, most, gap)
        controls, keys = box.centred(h=rows * (side + gap) - gap).cut_bottom(side, gap)
        # Every page fills the same room, so the keys under it stay where they are.
        columns = math.ceil(len(page) / (rows - 1))
        cells = keys.grid(columns, math.ceil(len(page) / columns), gap)
        for index, (character, cell) in enumerate(zip(page, cells, strict=False)):
            shown = character.upper() if self._capital() and len(character.upper()) == 1 else character
            button(view, f"key.{index}", cell, shown, partial(self._type, shown), size=theme.LARGE)
        turn, shift, space, erase = controls.columns((1, 1, 2, 1), gap)
        button(view, "key.page", turn, upcoming[:3].upper(), self._turn_page)
        if not self._capitals_only:
            button(view, "key.shift", shift, "", self._shift, icon="shift", selected=self._capital())
            button(view, "key.space", space, "", partial(self._type, " "), icon="space")
        button(view, "key.erase", erase, "", partial(self._entry.press, pygame.K_BACKSPACE), icon="backspace")
        view.first_focus = "key.0"

    @staticmethod
    def _key_side(box: Box, columns: int, keys: int, gap: float) -> float:
        rows = math.ceil(keys / columns) + 1
        return min(_LARGEST_KEY, (box.w + gap) / columns - gap, (box.h + gap) / rows - gap)

    def _capital(self) -> bool:
        starts_word = self._entry.get_text()[-1:] in ("", " ", "-")
        return self._capitals_only or starts_word != self._shifted

    def _type(self, character: str) -> None:
        self._entry.insert(character)
        self._shifted = False

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _turn_page(self) -> None:
        self._page += 1
