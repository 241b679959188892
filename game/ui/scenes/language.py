"""Choose a language."""

import math
from functools import partial

from game.i18n import translator
from game.ui import theme
from game.ui.engine.view import View
from game.ui.exits import Screen
from game.ui.scene import Scene
from game.ui.widgets.button import button
from game.ui.widgets.page import page


class LanguageScene(Scene):
    screen = Screen.LANGUAGE

    def build(self, view: View) -> None:
        body, gap = page(view, self.tr("language.title"), self.close), view.frame.gap
        codes = sorted(self.context.policy.languages, key=lambda code: translator(code)("language.name"))
        columns = max(2, math.ceil(len(codes) / (body.h // (80 + gap))))
        rows = math.ceil(len(codes) / columns)
        for code, cell in zip(
            codes, body.centred(440 * columns, 124 * rows).grid(columns, rows, gap), strict=False
        ):
            name, chosen = translator(code)("language.name"), code == self.tr.code
            button(view, code, cell, name, partial(self._choose, code), selected=chosen, size=theme.LARGE)
        view.first_focus = self.tr.code

    def _choose(self, code: str) -> None:
        self.profile.change_settings(language=code)
        self.close()
