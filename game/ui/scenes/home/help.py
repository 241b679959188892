"""How to play, in pictures; the scoring; and the keys."""

from functools import partial

import chess

from game.config.bindings import Action
from game.logic.round.scoring import STAR_ACCURACIES
from game.ui import entrances, theme
from game.ui.board.drawing import draw_piece, draw_pieces
from game.ui.board.geometry import Geometry
from game.ui.board.marks import GHOST_ALPHA, draw_comparison
from game.ui.engine.layout import Box
from game.ui.engine.view import Align, View
from game.ui.shell.scene import Scene, cycled
from game.ui.widgets.badges import stars
from game.ui.widgets.button import choice_row, main_button
from game.ui.widgets.pointing import draw_hand, draw_way, middle

_FOR_EVERYONE = ("round", "scoring")
_STEPS = {"study": theme.BLUE, "recall": theme.ACCENT, "move": theme.VIOLET, "result": theme.GREEN}
# The pictures show nine squares at the top left of a board.
_SQUARES = [chess.square(file, rank) for file in range(3) for rank in range(5, 8)]
_ORIGINAL = {chess.A8: "k", chess.C7: "N"}
_ATTEMPT = {chess.A8: "k", chess.B6: "N"}


class HelpScene(Scene):
    screen = "help"
    takes_files = True
    _tab = "round"

    @property
    def _tabs(self) -> list[str]:
        if self.context.on_stick:
            return [*_FOR_EVERYONE, "stick"]
        return [*_FOR_EVERYONE, "keys"] if self.context.policy.has_desktop else [*_FOR_EVERYONE]

    @property
    def _shown(self) -> str:
        """Another device may have taken over since the tab was chosen."""
        return self._tab if self._tab in self._tabs else self._tabs[-1]

    def act(self, action: Action) -> None:
        self._tab = cycled(self._tabs, self._shown, action)

    def build(self, view: View) -> None:
        frame, tr = view.frame, self.tr
        main, others, body = self.page(view, tr("help.title"), others="one")
        row, body = body.cut_top(theme.TOUCH, frame.space)
        options = [(tab, tr(f"help.{tab}.title")) for tab in self._tabs]
        choice_row(view, "tab", row, options, self._shown, partial(setattr, self, "_tab"))
        if self._shown == "round":
            self._build_round(view, body)
        else:
            self._build_points(view, body)
        self.link(view, "guide", others, "help.guide", entrances.GUIDE, "eye")
        main_button(view, main, tr("help.ok"), self.close)

    def _build_round(self, view: View, box: Box) -> None:
        frame = view.frame
        strip, steps = box.cut_bottom(76 if frame.compact else 92, frame.gap)
        shape = (1, 4) if not frame.wide else (2, 2) if frame.compact or box.w < 1150 else (4, 1)
        for step, cell in zip(_STEPS, steps.grid(*shape, frame.gap), strict=True):
            view.join(cell)
            self._build_step(view, cell, step)
        view.card(strip)
        cells = strip.inset(8, 10).columns(len(STAR_ACCURACIES))
        for earned, (accuracy, cell) in enumerate(zip(STAR_ACCURACIES, cells, strict=True), 1):
            view.join(cell)
            picture, words = (
                cell.centred(250, 48).cut_left(140, 12) if frame.wide else cell.cut_top(cell.h - 26, 2)
            )
            stars(view, picture, earned)
            text = self.tr("unit.percent", n=accuracy)
            size = theme.FIGURE if frame.wide else theme.LARGE
            view.text(words, text, size, bold=True, align="left" if frame.wide else "centre")

    def _build_step(self, view: View, box: Box, step: str) -> None:
        view.card(box)
        inner = box.inset(10 if view.frame.compact else 16)
        align: Align = "centre" if inner.h > inner.w else "left"
        if align == "centre":
            picture, words = inner.cut_top(min(inner.w, inner.h - 148), 14)
        else:
            picture, words = inner.cut_left(min(inner.h, inner.w * 0.36), 20)
            words = words.centred(h=124)
        self._draw_picture(view, picture.square(), step)
        heading, text = words.cut_top(32, 6)
        size = theme.LARGE if text.w > 420 else theme.BODY
        view.text(heading, self.tr(f"help.{step}.title"), theme.FIGURE, _STEPS[step], bold=True, align=align)
        view.text(text, self.tr(f"help.{step}.text"), size, theme.MUTED, align=align, wrap=True, top=True)

    def _draw_picture(self, view: View, box: Box, step: str) -> None:
        x, y, width, _ = view.frame.px(box.inset(5))
        side = width // 3
        geometry = Geometry((x, y, 8 * side, 8 * side), False)
        view.card(view.frame.units((x, y, 3 * side, 3 * side)).inset(-5), theme.RIM, 8)
        cells = {square: view.frame.units(geometry.square_area(square)) for square in _SQUARES}
        light, dark, _ = theme.BOARDS[view.settings.board_colours]
        for square, cell in cells.items():
            view.card(cell, light if chess.BB_SQUARES[square] & chess.BB_LIGHT_SQUARES else dark, 0)
        if step == "result":
            draw_comparison(view, geometry, _ORIGINAL, _ATTEMPT)
        elif step == "study":
            draw_pieces(view, geometry, _ORIGINAL)
        else:
            target = chess.B7 if step == "move" else chess.A8
            view.card(cells[target], theme.ACCENT, 0)
            if step == "move":
                draw_piece(view, geometry.square_area(chess.A6), "N", GHOST_ALPHA)
                draw_way(
                    view, cells[chess.A6].inset(cells[target].w / 2), cells[target].inset(cells[target].w / 2)
                )
            draw_piece(view, geometry.square_area(target), "N" if step == "move" else "k")
            x_tip, y_tip = middle(cells[target])
            draw_hand(view, (x_tip + box.w / 12, y_tip + box.w / 14), box.w * 0.42)

    def _build_points(self, view: View, box: Box) -> None:
        unrated = self._shown == "scoring" and not self.context.policy.shows_rating
        points = self.key_hint(f"help.{self._shown}.{'unrated' if unrated else 'text'}")
        if self._shown == "keys":
            points += self.key_hint("speech.key")
        for point, row in zip(points, box.rows(len(points), view.frame.gap), strict=True):
            view.card(row)
            dot, words = row.inset(view.frame.padding, 6).cut_left(12, 16)
            view.card(dot.square(), theme.ACCENT, 6)
            view.text(words, point, theme.LARGE, wrap=True)
