"""Pages of text, lines and pieces, in black and greys. Lengths are millimetres, and type sizes points."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Literal

import chess
import chess.svg
from arabic_reshaper import ArabicReshaper
from fpdf import FPDF, ViewerPreferences
from fpdf.drawing import GraphicsContext
from fpdf.drawing_primitives import Transform
from fpdf.enums import Duplex
from fpdf.svg import SVGObject

from game.i18n import Translator
from game.typesetting import families, line_breaks
from game.typesetting.box import Box

BLACK, DARK, GREY, SHADE, WHITE = 0, 70, 150, 212, 255
MARGIN = 13
POINT = 25.4 / 72
_LEADING, _CAP_HEIGHT, _SMALLEST_SHARE = 1.3, 0.714, 0.4
_PIECE_SIDE = 45
"""Of python-chess's drawings."""
_JOINER = ArabicReshaper({"support_ligatures": False, "delete_harakat": False})
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_ALIGNED = {"left": 0, "centre": 0.5, "right": 1}
PagePoint = tuple[float, float]


@cache
def _drawing(letter: str) -> GraphicsContext:
    return SVGObject(chess.svg.piece(chess.Piece.from_symbol(letter))).base_group


class PrintingPress:
    """One PDF in the making. Nothing here reads markup, so a user's text is printed as typed."""

    def __init__(self, tr: Translator, paper: str, on_page: Callable[[int], object] | None = None) -> None:
        self.tr, self._on_page = tr, on_page
        self._pdf = FPDF(format=paper)
        self._pdf.set_auto_page_break(False)
        # fpdf2 would put the number of pages in place of "{nb}".
        self._pdf.alias_nb_pages("")
        self._fonts: set[str] = set()

    @property
    def pages(self) -> int:
        return self._pdf.pages_count

    def page(self, bookmark: str = "") -> Box:
        """Begin a page, and return what lies within its margins."""
        self._pdf.add_page()
        if self._on_page:
            self._on_page(self.pages)
        if bookmark:
            self._pdf.start_section(bookmark)
        return Box(0, 0, self._pdf.w, self._pdf.h).inset(MARGIN)

    def finish(self, title: str) -> bytes:
        pdf = self._pdf
        pdf.set_title(title)
        pdf.set_creator(self.tr("app.title"))
        pdf.set_lang(self.tr.code)
        # The back of a page must hold neither an answer nor another pupil.
        pdf.viewer_preferences = ViewerPreferences(duplex=Duplex.SIMPLEX)
        return bytes(pdf.output())

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return sum(self._select(family, size, bold).get_string_width(run) for family, run in self._runs(text))

    def text(
        self,
        box: Box,
        text: str,
        size: float,
        ink: int = BLACK,
        *,
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "left",
        wrap: bool = False,
    ) -> None:
        """Text in the middle of the box's height. It shrinks to fit, and is cut short as a last resort."""
        lines, size = self._fitted(text, size, bold, box, wrap)
        step = size * POINT * _LEADING
        baseline = box.y + (box.h - step * (len(lines) - 1) + size * POINT * _CAP_HEIGHT) / 2
        self._pdf.set_text_color(ink)
        for index, line in enumerate(lines):
            left = box.x + (box.w - self.width(line, size, bold)) * _ALIGNED[align]
            for family, run in self._runs(line):
                self._select(family, size, bold).text(left, baseline + index * step, run)
                left += self._pdf.get_string_width(run)

    def _fitted(self, text: str, size: float, bold: bool, box: Box, wrap: bool) -> tuple[list[str], float]:
        smallest = max(min(size, 6), size * _SMALLEST_SHARE)
        while True:
            measure = partial(self.width, size=size, bold=bold)
            most = max(1, int(box.h / (size * POINT * _LEADING))) if wrap else 1
            lines = list(line_breaks.wrapped(text, box.w, measure)) if wrap else [text]
            if size <= smallest or (len(lines) <= most and max(map(measure, lines)) <= box.w):
                lines[most - 1 :] = [" ".join(lines[most - 1 :])] * (len(lines) >= most)
                return [line_breaks.shortened(line, box.w, measure) for line in lines], size
            size *= 0.95

    def _runs(self, text: str) -> list[tuple[str, str]]:
        """Stretches of one font, with their characters from left to right."""
        text = _CONTROLS.sub(" ", text.replace(line_breaks.PHRASE_MARK, ""))
        found = families.runs(text if text.isascii() else _JOINER.reshape(text), self.tr.code)
        return [(family, run[::-1] if family in families.RIGHT_TO_LEFT else run) for family, run in found]

    def _select(self, family: str, size: float, bold: bool) -> FPDF:
        """Choose a font. Each is loaded when first needed, as the Chinese one takes a second."""
        file = family.format("Bold" if bold else "Regular")
        if file not in self._fonts:
            self._pdf.add_font(file, fname=families.FOLDER / file)
            self._fonts.add(file)
        self._pdf.set_font(file, size=size)
        return self._pdf

    def fill(self, box: Box, ink: int) -> None:
        self._pdf.set_fill_color(ink)
        self._pdf.rect(*box, style="F")

    def frame(self, box: Box, thickness: float = 0.25, ink: int = BLACK, radius: float = 0) -> None:
        self._pen(thickness, ink).rect(*box, round_corners=bool(radius), corner_radius=radius)

    def line(self, *spots: PagePoint, thickness: float = 0.2, ink: int = BLACK, dash: float = 0) -> None:
        self._pen(thickness, ink).set_dash_pattern(dash, dash)
        with self._pdf.local_context(stroke_join_style="round"):
            self._pdf.polyline(list(spots))
        self._pdf.set_dash_pattern()

    def rule(self, box: Box, thickness: float = 0.2, ink: int = BLACK) -> None:
        """A line along the box's foot."""
        self.line((box.x, box.bottom), (box.right, box.bottom), thickness=thickness, ink=ink)

    def shape(self, spots: Sequence[PagePoint], ink: int, outline: float = 0) -> None:
        self._pen(outline, BLACK).set_fill_color(ink)
        self._pdf.polygon(list(spots), style="DF" if outline else "F")

    def disc(self, box: Box, ink: int, outline: float = 0) -> None:
        self._pen(outline, BLACK).set_fill_color(ink)
        self._pdf.ellipse(*box.square(), style="DF" if outline else "F")

    def piece(self, box: Box, letter: str) -> None:
        box, placed = box.square(), GraphicsContext()
        placed.transform = Transform.scaling(box.w / _PIECE_SIDE).translate(box.x, box.y)
        placed.add_item(_drawing(letter), clone=False)
        # A drawing takes the page's colours where it names none.
        self._pen(0.2, BLACK).set_fill_color(BLACK)
        with self._pdf.drawing_context() as drawing:
            drawing.add_item(placed, clone=False)

    def _pen(self, thickness: float, ink: int) -> FPDF:
        self._pdf.set_line_width(thickness)
        self._pdf.set_draw_color(ink)
        return self._pdf
