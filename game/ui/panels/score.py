"""The figures of a finished round."""

from collections import Counter
from collections.abc import Mapping, Sequence

from game.i18n import Translator
from game.logic.leaderboard.boards import Standing
from game.logic.message import signed
from game.logic.players.rating import shown_move
from game.logic.position.fen import PIECE_LETTERS, PIECE_TYPES
from game.logic.round.history import PlayedRound
from game.logic.round.scoring import Score, percent
from game.ui import theme
from game.ui.board.marks import MARKS, draw_badge
from game.ui.board.pieces import show_piece
from game.ui.engine.layout import Box
from game.ui.engine.view import View

_DISC = 48


def score_tab(
    view: View, box: Box, tr: Translator, score: Score, marks: Mapping[int, str], notes: Sequence[str]
) -> None:
    """Draw a round's score. `notes` are the smaller facts, such as the times."""
    line = " · ".join(notes)
    foot = 24 if view.text_width(line) <= box.w else 44
    counts, types, words = box.centred(h=190 + foot).spread(56, _DISC + 24, foot)
    mark_counts(view, counts, tr, marks)
    _recall_by_type(view, types, score)
    view.text(words, line, colour=theme.MUTED, align="centre", wrap=True)


def mark_counts(view: View, box: Box, tr: Translator | None, marks: Mapping[int, str]) -> None:
    """How many of each mark the board shows. With a translator it names them, and so is their key."""
    counts = Counter(marks.values())
    for mark, cell in zip(MARKS, box.centred(540).columns(len(MARKS)), strict=True):
        if tr:
            name, cell = cell.cut_top(22)
            view.text(name, tr(f"mark.{mark}"), colour=theme.MUTED, align="centre")
        size, text = theme.FIGURE if tr else theme.TITLE, str(counts[mark])
        badge, figure = cell.centred(size + 8 + view.text_width(text, size, bold=True)).cut_left(size, 8)
        draw_badge(view, view.square(badge), mark)
        view.text(figure, text, size, theme.TEXT if counts[mark] else theme.MUTED, bold=True)


def _recall_by_type(view: View, box: Box, score: Score) -> None:
    cells = box.centred(76 * len(score.by_type)).columns(len(score.by_type))
    for (kind, (correct, total)), cell in zip(score.by_type.items(), cells, strict=True):
        count, picture = cell.cut_bottom(22, 2)
        disc = view.disc(picture.square(_DISC), theme.TILE)
        show_piece(view, disc.square(_DISC - 10), PIECE_LETTERS[PIECE_TYPES.index(kind)])
        colour = theme.accuracy_colour(percent(correct, total))
        view.text(count, f"{correct}/{total}", colour=colour, bold=True, align="centre")


def rating_words(tr: Translator, played: PlayedRound) -> str:
    if not (change := played.change):
        return tr("result.unrated")
    return tr.labelled(_rating_name(played), f"{round(change.after)} {signed(shown_move(*change))}")


def _rating_name(played: PlayedRound) -> str:
    return "mode.play" if played.play_rating else "result.rating"


def rating_chip(view: View, tr: Translator, played: PlayedRound, box: Box) -> None:
    """Draw the rating's change. A fall has no red: a hard board is nothing to be scolded for."""
    view.card(box, theme.CARD, box.h / 2)
    assert played.change is not None
    after, move = played.change.after, shown_move(*played.change)
    name, line = box.inset(12, 0).centred(h=46).cut_top(20)
    view.text(name, tr(_rating_name(played)), colour=theme.MUTED, align="centre")
    texts = (str(round(after)), signed(move))
    widths = [view.text_width(text, theme.LARGE, bold=True) for text in texts]
    colours = (theme.TEXT, theme.GOOD if move > 0 else theme.MUTED)
    for text, colour, cell in zip(
        texts, colours, line.centred(sum(widths) + 8).columns(widths, 8), strict=True
    ):
        view.text(cell, text, theme.LARGE, colour, bold=True)


def standing_label(standing: Standing) -> str:
    if standing.today_only:
        return "leaderboard.today"
    return "result.personal_best" if standing.personal_best else "leaderboard.title"
