"""An on-screen keyboard, in the layout that the language's own keyboards have."""

from functools import partial

import pygame

from game.i18n import Translator
from game.logic.players import spelling
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.widgets.button import Button, bright, button, raised
from game.ui.widgets.entry import TextEntry

_SIGNS = ["1234567890", "-'._&!?"]
_WIDEST_KEY, _TALLEST_KEY = 108, 100


def fitted_rows(rows: list[str], most: int) -> list[str]:
    """The rows of keys, cut to fit.

    Keys past the `most` of a row move to the end of the last row, or to rows under it.
    """
    kept, spilled = [row[:most] for row in rows if row], "".join(row[most:] for row in rows)
    if len(kept[-1] + spilled) <= most:
        return [*kept[:-1], kept[-1] + spilled]
    return kept + [spilled[start : start + most] for start in range(0, len(spilled), most)]


class Keyboard:
    """The on-screen keyboard."""

    def __init__(self, entry: TextEntry, capitals_only: bool = False) -> None:
        self._entry = entry
        self._capitals_only = capitals_only
        self._shifted = False
        self._page = 0

    def build(self, view: View, box: Box, tr: Translator) -> None:
        letters, accents, second = (tr(f"keyboard.{page}") for page in ("letters", "accents", "second"))
        layouts = [letters.split("|"), [*_SIGNS, accents], *([second.split("|")] if second else [])]
        most = min(int(box.w // theme.TOUCH), max(map(len, (*layouts[0], *_SIGNS))))
        pages = [fitted_rows(rows, most) for rows in layouts]
        page, upcoming = pages[self._page % len(pages)], pages[(self._page + 1) % len(pages)]
        # Every page fills the same room, so the keys under it stay where they are.
        count, width = max(map(len, pages)) + 1, min(_WIDEST_KEY, box.w / most)
        box = box.centred(width * most, count * min(_TALLEST_KEY, 1.4 * width))
        controls, keys = box.cut_bottom(max(box.h / count, theme.TOUCH + 7))
        cells = [
            cell
            for row, line in zip(page, keys.rows(len(page)), strict=True)
            for cell in line.centred(width * len(row)).columns(len(row))
        ]
        for index, (character, cell) in enumerate(zip("".join(page), cells, strict=True)):
            shown = spelling.shifted(character, tr.code) if self._is_shifted(character) else character
            self._build_key(view, f"key.{index}", cell, shown)
        self._build_controls(view, controls.inset(3), "".join(upcoming), self._is_shifted(page[0][0]))
        view.first_focus = "key.0"

    def _build_key(self, view: View, key: str, cell: Box, shown: str) -> None:
        """Draw one key. The gap around a key belongs to it, so no tap falls between two."""
        control, look = view.control(key, view.frame.px(cell), Button, Button), bright(theme.TILE)
        control.command = partial(self._type, shown)
        control.face = raised(view, cell.inset(3, 4), look, control.held, control.pointed_at, 12)
        view.text(control.face, shown, theme.FIGURE, look.ink, bold=True, align="centre")

    def _build_controls(self, view: View, box: Box, upcoming: str, shifted: bool) -> None:
        turn, shift, space, erase = box.columns((1, 1, 2, 1), 6)
        name = upcoming if upcoming[0].isdigit() else "".join(sorted(filter(str.isalpha, upcoming)))
        button(view, "key.page", turn, name[:3].upper(), self._turn_page, size=theme.LARGE)
        if not self._capitals_only:
            button(view, "key.shift", shift, "", self._shift, icon="shift", selected=shifted)
            button(view, "key.space", space, "", partial(self._type, " "), icon="space")
        backspace = partial(self._entry.press, pygame.K_BACKSPACE)
        button(view, "key.erase", erase, "", backspace, icon="backspace", repeats=True)

    def _is_shifted(self, character: str) -> bool:
        if character.isalpha() and not character.islower():
            # Kana and jamo have no capital to start a word with.
            return self._shifted
        starts_word = self._entry.get_text()[-1:] in ("", " ", "-")
        return self._capitals_only or starts_word != self._shifted

    def _type(self, character: str) -> None:
        entry = self._entry
        last = entry.get_text()[: entry.caret][-1:]
        written = spelling.combined(last, character)
        if not written.startswith(last):
            entry.press(pygame.K_BACKSPACE)
            last = ""
        entry.insert(written.removeprefix(last))
        # A name in katakana is so throughout.
        self._shifted &= spelling.is_kana(written[-1:]) or character == "ー"

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _turn_page(self) -> None:
        self._page, self._shifted = self._page + 1, False
