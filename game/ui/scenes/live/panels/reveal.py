"""A board's result for the room: what was held, the commonest slip, and who leads."""

from collections.abc import Callable

import chess

from game import spoken
from game.i18n import Translator
from game.logic.live.reveal import LiveReveal, Slip
from game.logic.live.standings import TOP, Top
from game.logic.message import percentage
from game.logic.position.fen import placement_of
from game.logic.round.question import Answered, QuestionKind
from game.ui import theme
from game.ui.board.drawing import draw_board, draw_piece, draw_pieces
from game.ui.board.geometry import Geometry
from game.ui.board.marks import GHOST_ALPHA, draw_arrow
from game.ui.engine.layout import Area, Box
from game.ui.engine.view import View
from game.ui.panels.faces import Face, show_face
from game.ui.widgets.badges import emblem


def reveal_board(view: View, area: Area, tr: Translator, reveal: LiveReveal, come: float) -> None:
    """The position, with the share of the room that had each piece. They appear as `come` goes to 1."""
    geometry, challenge, slip = draw_board(view, area), reveal.challenge, reveal.slip
    pieces, arrow = placement_of(challenge.fen), None
    if question := challenge.question:
        pieces = {**placement_of(question.fen), question.square: question.letter}
        if question.kind is QuestionKind.MOVED:
            arrow = Answered(challenge.fen, question, None).origin, question.square
    elif slip and slip.instead and slip.instead.square != slip.square:
        arrow = slip.instead.square, slip.square
    if marked := question or slip:
        square = view.frame.units(geometry.square_area(marked.square))
        view.card(square.inset(square.w * 0.02), theme.TEXT, square.w * 0.12)
        view.card(square.inset(square.w * 0.06), theme.ACCENT, square.w * 0.09)
    draw_pieces(view, geometry, pieces)
    if arrow:
        start, end = map(geometry.square_area, arrow)
        if arrow[0] not in pieces:
            draw_piece(view, start, pieces[arrow[1]], GHOST_ALPHA)
        draw_arrow(view, start, end)
    for held in reveal.held[: int(come * len(reveal.held))]:
        _share(view, geometry, tr, held.square, held.percent)


def _share(view: View, geometry: Geometry, tr: Translator, at: chess.Square, percent: int) -> None:
    square = view.frame.units(geometry.square_area(at))
    # Only these sizes have their glyphs ready, and another would cost the reveal a frame.
    size = theme.LARGE if square.w >= 84 else theme.BODY
    pill = square.cut_bottom(size + 6)[0].centred(square.w * 0.9).moved(0, -1)
    has_room = view.text_width(tr(percentage(100)), size, bold=True) <= pill.w
    view.card(pill, theme.accuracy_colour(percent), pill.h / 2)
    text = tr(percentage(percent)) if has_room else str(percent)
    words = f"{spoken.square(tr, at)}: {tr(percentage(percent))}"
    view.text(pill, text, size, theme.ON_ACCENT, bold=True, align="centre", spoken=words)


def _instead(tr: Translator, slip: Slip) -> str:
    if not slip.instead:
        return tr("mistake.forgotten")
    if slip.instead.square != slip.square:
        return chess.square_name(slip.instead.square)
    return spoken.piece_names(tr)[slip.instead.letter]


def slip_lines(tr: Translator, reveal: LiveReveal) -> list[str]:
    """The hardest piece or the question's answer, and what was most often done instead."""
    question, slip = reveal.challenge.question, reveal.slip
    if not slip:
        return [tr("live.flawless")] if reveal.boards else []
    piece = {"piece": spoken.piece_names(tr)[slip.letter], "square": chess.square_name(slip.square)}
    first = tr("live.answer" if question else "live.hardest", **piece)
    if question and not slip.instead:
        return [first]
    return [first, tr("live.slip", slip=_instead(tr, slip))]


def top_five(
    view: View, box: Box, tr: Translator, top: Top, face_of: Callable[[int], Face], come: float = 1
) -> None:
    view.card(box)
    inner = box.inset(14, 8)
    if not top.rows:
        words, picture = inner.centred(h=190).cut_bottom(76, 8)
        emblem(view, picture, "people", theme.ACCENT)
        text = tr("live.level" if top.level else "live.no_places")
        view.text(words, text, theme.FIGURE, bold=True, align="centre", wrap=True)
        return
    if top.more:
        more, inner = inner.cut_bottom(48 if inner.w < 300 else 26)
        view.text(more, tr("live.more", n=top.more), colour=theme.MUTED, align="centre", wrap=True)
    size = theme.FIGURE if inner.h > 50 * TOP and inner.w > 320 else theme.LARGE
    for place, row in zip(top.rows[: int(come * TOP)], inner.centred(h=104 * TOP).rows(TOP), strict=False):
        row = row.inset(0, 2).centred(h=64 if size == theme.FIGURE else 44)
        view.join(row)
        rank, row = row.cut_left(size, 8)
        points, row = row.cut_right(view.text_width(str(top.rows[0].points), size, bold=True) + 4, 8)
        view.text(rank, str(place.place), size, theme.MUTED, bold=True, align="centre")
        view.text(points, str(place.points), size, bold=True, align="right")
        if place.gained:
            gained, row = row.cut_right(view.text_width(str(place.gained), theme.LARGE, bold=True) + 26, 6)
            arrow, gained = gained.cut_left(22)
            view.icon(arrow, "up", theme.GOOD)
            view.text(gained, str(place.gained), theme.LARGE, theme.GOOD, bold=True)
        show_face(view, row, face_of(place.who))
