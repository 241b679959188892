"""The figures of a finished round."""

from functools import partial

from game.club import RoundResult
from game.i18n import Translator
from game.logic.leaderboard import Standing
from game.logic.message import signed
from game.logic.position import PIECE_LETTERS, PIECE_TYPES
from game.logic.rating import shown_move
from game.logic.scoring import Score, percent
from game.ui import theme
from game.ui.board.marks import MARKS, draw_badge
from game.ui.board.pieces import show_piece
from game.ui.engine.layout import Box
from game.ui.engine.view import View

TYPE_PIECE_SIDE = 40


def score_cards(view: View, box: Box, tr: Translator, result: RoundResult) -> None:
    if result.played.record.challenge.comment:
        # The comment has taken the room of the second card.
        _figures(view, box, tr, result)
        return
    if box.w > 2.5 * box.h:
        figures, types = box.columns((13, 7), view.frame.gap)
    else:
        figures, types = box.rows((8, 5), view.frame.gap)
    _figures(view, figures, tr, result)
    _recall_by_type(view, types, result.played.record.score)


def _figures(view: View, box: Box, tr: Translator, result: RoundResult) -> None:
    record, score = result.played.record, result.played.record.score
    view.card(box)
    upper, lower = box.inset(min(20, view.frame.padding), 8).rows(2)
    correct, wrong, study, solve = upper.columns((9, 9, 10, 10), 6)
    size = theme.FIGURE if box.w >= 430 else theme.LARGE
    figure = partial(view.figure, size=size)
    figure(correct, tr("result.correct"), str(score.correct), theme.change_colour(score.correct))
    figure(wrong, tr("result.wrong"), str(score.wrong), theme.BAD if score.wrong else theme.TEXT)
    figure(study, tr("result.study"), tr.seconds(record.study_ms))
    figure(solve, tr("result.solve"), tr.seconds(record.solve_ms))
    rating, standing = lower._replace(w=wrong.right - lower.x), lower.cut_right(solve.right - study.x)[0]
    if record.challenge.rules.rated:
        after = result.played.rating_after.value
        move = shown_move(result.played.rating_before, after)
        taken = figure(rating, tr("result.rating"), str(round(after)))
        beside = Box(taken.right + 8, taken.y, rating.right - taken.right - 8, taken.h)
        view.text(beside, signed(move), size, theme.change_colour(move), bold=True)
    else:
        figure(rating._replace(w=rating.w - 12), tr("result.rating"), tr("result.unrated"), theme.MUTED)
    if result.standing:
        standing_figure(view, standing, tr, result.standing, size)
    elif result.streak is not None:
        figure(standing, tr("result.streak"), str(result.streak))


def standing_figure(view: View, box: Box, tr: Translator, standing: Standing, size: float) -> None:
    label = "result.personal_best" if standing.personal_best else "leaderboard.title"
    if standing.today_only:
        label = "leaderboard.today"
    view.figure(box, tr(label), tr("result.rank", rank=standing.rank), theme.ACCENT, size)


def _recall_by_type(view: View, box: Box, score: Score) -> None:
    view.card(box)
    inner = box.inset(10, 6)
    columns = 3 if inner.w < 50 * len(score.by_type) else len(score.by_type)
    rows = -(-len(score.by_type) // columns)
    cells = inner.centred(72 * columns).grid(columns, rows)
    for (kind, (correct, total)), cell in zip(score.by_type.items(), cells, strict=False):
        count, picture = cell.centred(h=66).cut_bottom(24)
        show_piece(view, picture.square(TYPE_PIECE_SIDE), PIECE_LETTERS[PIECE_TYPES.index(kind)])
        colour = theme.accuracy_colour(percent(correct, total))
        view.text(count, f"{correct}/{total}", colour=colour, bold=True, align="centre")


def legend(view: View, box: Box, tr: Translator) -> None:
    texts = [tr(f"mark.{mark}") for mark in MARKS]
    widths = [view.text_width(text, theme.BODY) + 40 for text in texts]
    cells = box._replace(w=min(box.w + 10, sum(widths))).columns(widths)
    for mark, text, cell in zip(MARKS, texts, cells, strict=True):
        badge, words = cell.cut_left(20, 6)
        draw_badge(view, view.frame.px(badge.square()), mark)
        view.text(words, text, theme.BODY, theme.MUTED)
