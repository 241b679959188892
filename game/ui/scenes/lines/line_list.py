"""A deck's lines, to choose one from. Only those on show are read."""

from functools import lru_cache
from typing import NamedTuple

import chess

from game.club import Deck, DeckError, DeckGoneError
from game.club.lines.sitting import ChosenLine, Learner, turn_chapter
from game.logic.lines.drill import plies_of
from game.logic.lines.line import Line
from game.logic.position.moves import Ply
from game.ui import theme
from game.ui.board.pieces import show_piece
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import to
from game.ui.scenes.lines.line_drill import LineDrillScene
from game.ui.scenes.lines.panels.move_text import move_text
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.button import button, main_button
from game.ui.widgets.scroller import ListState, list_card, pick_list

_PLIES_A_ROW = 20


class _Row(NamedTuple):
    line: Line
    plies: list[Ply]
    """From where it leaves the line above."""
    learnt: int
    answers: int


class LineListScene(Scene):
    screen = "line_list"
    tells_notices = True
    needs_deck = True

    def __init__(self, context: Context, deck: Deck) -> None:
        super().__init__(context)
        self._deck = deck
        self._list = ListState()
        self._chosen = 0

    def enter(self) -> None:
        self._learner = Learner(self.profile)
        self._row = lru_cache(maxsize=64)(self._read_row)

    def _read_row(self, index: int) -> _Row:
        lines = self.club.positions.lines(self._deck, max(0, index - 1), 1 + bool(index))
        if len(lines) <= bool(index):
            raise DeckGoneError
        *above, line = lines
        shared = line.shared_with(above[0]) if above and above[0].chapter == line.chapter else 0
        start = min(shared, len(line.moves) - 1)
        cards = self._learner.cards_of(self._deck)
        learnt = [answer in cards and cards[answer].is_held for _, answer in line.answers()]
        return _Row(line, plies_of(line, start, start + _PLIES_A_ROW), sum(learnt), len(learnt))

    def build(self, view: View) -> None:
        tr, frame, deck = self.tr, view.frame, self._deck
        main, tools, body = self.page(
            view, tr("unit.lines", n=deck.lines), deck.name, foreign=True, others="tools"
        )
        for index, box in pick_list(view, body, self._list, deck.lines, 84, self._choose):
            list_card(view, box, index == self._chosen)
            self._build_row(view, box.inset(14, 6), self._row(index))
        chapter, side = tools.columns(2, frame.gap)
        button(view, "chapter", chapter, tr("lines.next_chapter"), self._next_chapter, icon="down")
        other = chess.COLOR_NAMES[not self._row(self._chosen).line.side]
        button(view, "side", side, tr(f"lines.turn_{other}"), self._turn, icon="swap")
        main_button(view, main, tr("lines.open"), self._play)

    def _build_row(self, view: View, box: Box, row: _Row) -> None:
        picture, box = box.cut_left(48, 14)
        disc = view.disc(picture, theme.GOOD if row.learnt == row.answers else theme.TILE)
        show_piece(view, disc.inset(6), "K" if row.line.side else "k")
        above, moves = box.centred(h=64).cut_top(26)
        learnt = self.tr("lines.learnt_of", part=row.learnt, whole=row.answers)
        count, name = above.cut_right(view.text_width(learnt), 12)
        view.text(name, row.line.chapter or self._deck.name, colour=theme.MUTED, foreign=True)
        view.text(count, learnt, colour=theme.MUTED, align="right")
        move_text(view, moves, row.plies)

    def _choose(self, index: int) -> None:
        self._chosen = index

    def _next_chapter(self) -> None:
        self._chosen = self.club.positions.next_chapter(self._deck, self._chosen)
        self._list = ListState(self._chosen)

    def _turn(self) -> None:
        line = self._row(self._chosen).line

        def job() -> None:
            try:
                turn_chapter(self.club, self._deck, line.chapter, not line.side)
            except DeckGoneError:
                raise
            except DeckError as error:
                self.club.notify(error.cause, again=True)

        self.off_frame(job, lambda _: self.enter())

    def _play(self) -> None:
        self.go(to(LineDrillScene, ChosenLine(self._learner, self._deck, self._row(self._chosen).line)))
