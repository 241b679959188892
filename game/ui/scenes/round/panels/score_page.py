"""A result's Score page: the counts, the kinds of mistake, recall by type, advice and the times."""

from collections.abc import Sequence

from game.i18n import Translator
from game.logic.position.fen import PIECE_LETTERS, PIECE_TYPES, placement_of
from game.logic.round.mistakes import advice_for, commonest, lost_by_kind
from game.logic.round.record import RoundRecord
from game.logic.round.scoring import Score, percent
from game.ui import theme
from game.ui.board.pieces import show_piece
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.score import piece_counts

_LINE = 22
_COUNTS, _TYPES = (30, 44), (52, 72)
"""The least and the most height."""
_KINDS_APART = 18
_AIR = 24
"""The least room between the rows of a page that has advice."""
_TWO_COLUMNS = 680

Kinds = list[tuple[str, int]]


class ScorePage:
    """Draws a round's score. Where room is short, the advice goes and the rarer mistakes are summed up."""

    def __init__(self, tr: Translator, record: RoundRecord) -> None:
        original, attempt = placement_of(record.challenge.fen), placement_of(record.attempt)
        self._tr, self._score = tr, record.score
        self._kinds = lost_by_kind(original, attempt, record.challenge.start)
        self._advice = tr(advice_for(original, attempt)) if self._score.wrong else ""

    def build(self, view: View, box: Box, notes: Sequence[str]) -> Box:
        """`notes` are the smaller facts, such as the times. Returns the place for one button."""
        line = " · ".join(notes)
        if box.w >= _TWO_COLUMNS:
            box, words = box.columns((0.55, 0.45), 20)
            corner, words = words.cut_right(theme.TOUCH, 8)
            self._build_words(view, words, line)
        else:
            texts, width = (self._advice, line), box.w - theme.TOUCH - 8
            wanted = 6 + _LINE * sum(view.line_count(text, theme.BODY, width) for text in texts)
            fits = wanted + _COUNTS[0] + _LINE + _TYPES[0] + _AIR <= box.h
            foot, box = box.cut_bottom(max(theme.TOUCH, wanted * fits), _AIR / 3 if fits else 0)
            corner, words = foot.cut_right(theme.TOUCH, 8)
            self._build_words(view, words, line)
        self._build_figures(view, box)
        return corner.cut_bottom(theme.TOUCH)[0]

    def _build_words(self, view: View, box: Box, notes: str) -> None:
        for size in (view.grown(theme.BODY), theme.BODY):
            line = _LINE * size / theme.BODY
            advice, facts = (line * view.line_count(text, size, box.w) for text in (self._advice, notes))
            if advice + facts <= box.h:
                break
        if self._advice and advice + facts <= box.h:
            above, box = box.centred(h=advice + facts + 20).spread(advice, facts)
            view.text(above.inset(0, -1), self._advice, colour=theme.ACCENT, wrap=True)
        view.text(box.inset(0, -1), notes, colour=theme.MUTED, wrap=True)

    def _build_figures(self, view: View, box: Box) -> None:
        spare = box.h - _COUNTS[0] - _TYPES[0]
        lines = self._lines(view, box.w, max(1, min(2, int((spare - 8) // _LINE))))
        kinds_height = min(spare, _LINE * len(lines))
        grown = max(0, min(1, (spare - kinds_height - 12) / 40))
        upper, lower = (least + (most - least) * grown for least, most in (_COUNTS, _TYPES))
        tally, types = box.centred(h=upper + kinds_height + lower + 28).spread(upper + kinds_height, lower)
        counts, kinds = tally.cut_top(upper)
        piece_counts(view, counts, self._tr, self._score)
        for row, line in zip(kinds.rows(len(lines)), lines, strict=True):
            usual = [self._width(view, *kind) for kind in line]
            growth = max(1, min(view.frame.text_growth, row.w / sum(usual)))
            widths = [width * growth for width in usual]
            for (kind, count), cell in zip(line, row.centred(sum(widths)).columns(widths), strict=True):
                view.join(cell)
                figure, name = cell.moved(_KINDS_APART / 2, 0).cut_left(
                    view.text_width(f"{count} ", bold=True) * growth
                )
                view.text(figure, str(count), colour=theme.BAD, bold=True)
                view.text(name._replace(w=name.w - _KINDS_APART + 1), self._tr(f"mistake.{kind}"))
        _recall_by_type(view, types, self._tr, self._score)

    def _width(self, view: View, kind: str, count: int) -> float:
        name = self._tr(f"mistake.{kind}")
        return view.text_width(f"{count} ", bold=True) + view.text_width(name) + _KINDS_APART

    def _lines(self, view: View, width: float, most: int) -> list[Kinds]:
        """As many kinds by name as `most` lines of this width hold."""
        for named in range(len(self._kinds), 0, -1):
            lines: list[Kinds] = [[]]
            for kind in commonest(self._kinds, named):
                if lines[-1] and sum(self._width(view, *each) for each in (*lines[-1], kind)) > width:
                    lines.append([])
                lines[-1].append(kind)
            if len(lines) <= most:
                return lines
        return [commonest(self._kinds, 1)] if self._kinds else []


def _recall_by_type(view: View, box: Box, tr: Translator, score: Score) -> None:
    cells = box.centred(76 * len(score.by_type)).columns(len(score.by_type))
    for (kind, (correct, total)), cell in zip(score.by_type.items(), cells, strict=True):
        count, picture = cell.cut_bottom(max(_LINE - 2, view.grown(theme.BODY) - 3), 2)
        disc = view.disc(picture.square(48), theme.TILE)
        show_piece(view, disc.inset(disc.w * 0.1), PIECE_LETTERS[PIECE_TYPES.index(kind)])
        colour = theme.accuracy_colour(percent(correct, total))
        share = f"{correct}/{total}"
        words = tr.labelled(f"piece.{kind}", share)
        view.text(count, share, colour=colour, bold=True, align="centre", spoken=words)
