"""Choose a language."""

import math
import unicodedata
from functools import partial
from itertools import cycle

from game.i18n import language_name
from game.ui import theme
from game.ui.engine.view import View
from game.ui.shell.scene import Scene
from game.ui.widgets.button import CARD, blank_button
from game.ui.widgets.page import page


def _place(code: str) -> str:
    """Č stands with C."""
    return unicodedata.normalize("NFD", language_name(code))


class LanguageScene(Scene):
    screen = "language"

    def enter(self) -> None:
        if self.context.voice.says_everything:
            for code in self.context.policy.languages:
                self.context.voice.prepare(code)

    def build(self, view: View) -> None:
        caption = self.tr("language.by_model") if self.tr.by_model else ""
        body, gap = page(view, self.tr("language.title"), self.close, caption), view.frame.gap
        codes = sorted(self.context.policy.languages, key=_place)
        columns = max(2, math.ceil(len(codes) / (body.h // (theme.TOUCH + 16 + gap))))
        rows = math.ceil(len(codes) / columns)
        cells = body.centred(440 * columns, 124 * rows).grid(columns, rows, gap)
        for code, cell, colour in zip(codes, cells, cycle(theme.BRIGHTS)):
            chosen = code == self.tr.code
            card = blank_button(view, code, cell, partial(self._choose, code), CARD, chosen)
            card.language, face = "" if chosen else code, card.face.inset(14, 8)
            disc, words = face.cut_left(min(64, face.h, face.w / 5), 12)
            view.card(disc.square(), colour, disc.w)
            if chosen:
                view.icon(disc.inset(disc.w * 0.22), "check", theme.ON_ACCENT)
            else:
                initials = code[:2].upper()
                view.text(
                    disc,
                    initials,
                    theme.LARGE,
                    theme.ON_ACCENT,
                    bold=True,
                    align="centre",
                    foreign=True,
                    spoken="",
                )
            size = theme.FIGURE if words.w > 280 else theme.LARGE
            view.language = code
            view.text(words, language_name(code), size, bold=True, wrap=True)
        view.language = self.tr.code
        view.first_focus = self.tr.code

    def _choose(self, code: str) -> None:
        self.profile.change_settings(language=code)
        self.close()
