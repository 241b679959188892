"""How to play, on one screen."""

from game.ui import theme
from game.ui.board.drawing import draw_piece
from game.ui.board.geometry import Geometry
from game.ui.board.marks import draw_comparison
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Screen
from game.ui.scene import Scene
from game.ui.widgets.button import main_button
from game.ui.widgets.page import action_row, page

# Four squares at the top left of a board.
_ORIGINAL = {56: "k", 49: "N"}
_ATTEMPT = {56: "k", 48: "N"}
_STEPS = ("study", "recall", "result")


class HelpScene(Scene):
    screen = Screen.HELP
    takes_files = True

    def build(self, view: View) -> None:
        frame = view.frame
        main, _, body = action_row(frame, page(view, self.tr("help.title"), self.close), alone=True)
        steps, notes = body.rows((8, 12) if frame.wide else (9, 11), frame.space)
        cells = steps.columns(3, frame.gap) if frame.wide else steps.rows(3, frame.gap)
        for number, (step, cell) in enumerate(zip(_STEPS, cells, strict=True), 1):
            self._build_step(view, cell, number, step)
        topics = [
            "scoring",
            *(["stick"] if self.context.on_stick else ["keys"] if self.context.policy.has_desktop else []),
        ]
        cells = notes.columns(len(topics), frame.gap) if frame.wide else notes.rows(len(topics), frame.gap)
        for topic, cell in zip(topics, cells, strict=True):
            self._build_note(view, cell, topic)
        main_button(view, main, self.tr("help.ok"), self.close)

    def _build_step(self, view: View, box: Box, number: int, step: str) -> None:
        view.card(box)
        inner = box.inset(16, 12)
        picture, words = inner.cut_left(min(inner.h, inner.w * 0.32), 16)
        x, y, side, _ = view.frame.px(picture.square())
        geometry = Geometry((x, y, side // 2 * 8, side // 2 * 8), False)
        for square in (56, 57, 48, 49):
            colour = theme.BOARDS[view.settings.board_colours][square in (57, 48)]
            view.card(view.frame.units(geometry.square_area(square)), colour, 0)
        if step == "result":
            draw_comparison(view, geometry, _ORIGINAL, _ATTEMPT)
        else:
            for square, letter in (_ORIGINAL if step == "study" else _ATTEMPT).items():
                draw_piece(view, geometry.square_area(square), letter)
        heading, text = words.centred(h=max(side / view.frame.scale, 140)).cut_top(30, 8)
        view.text(heading, f"{number}. {self.tr(f'help.{step}.title')}", theme.LARGE, bold=True)
        view.text(text, self.tr(f"help.{step}.text"), colour=theme.MUTED, wrap=True, top=True)

    def _build_note(self, view: View, box: Box, topic: str) -> None:
        view.card(box)
        heading, rest = box.inset(view.frame.padding, view.frame.padding - 6).cut_top(32, 2)
        view.text(heading, self.tr(f"help.{topic}.title"), theme.LARGE, bold=True)
        points = self.tr(f"help.{topic}.text").split("\n")
        for point, row in zip(points, rest.rows(len(points)), strict=True):
            dot, words = row.cut_left(8, 12)
            view.card(dot.square(), theme.ACCENT, 4)
            view.text(words, point, 16 if view.frame.compact else theme.BODY, theme.MUTED, wrap=True)
