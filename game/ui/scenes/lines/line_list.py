"""A deck's lines, to choose one from and to say which are learnt. Only those on show are read."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

import chess

from game.club import Deck, DeckGoneError
from game.club.lines import choices
from game.club.lines.sitting import ChosenLine, Learner, second_answers
from game.logic.lines.drill import plies_of
from game.logic.lines.line import Line
from game.logic.position.moves import Ply
from game.ui import entrances, theme
from game.ui.board.pieces import show_piece
from game.ui.engine.layout import Box
from game.ui.engine.view import Callback, View
from game.ui.exits import Way, to
from game.ui.scenes.lines.line_drill import LineDrillScene
from game.ui.scenes.lines.panels.move_text import move_text
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets import slider
from game.ui.widgets.button import button, main_button, switch
from game.ui.widgets.scroller import ListState, list_card, pick_list

_PLIES_A_ROW = 20
_DEPTHS = range(1, 32)
"""The last one stands for no limit."""


class _Row(NamedTuple):
    line: Line
    start: int
    plies: list[Ply]
    """From `start`, where it leaves the line above."""
    learnt: dict[int, bool]
    """For each move that is asked, by ply."""


class LineListScene(Scene):
    screen = "line_list"
    tells_notices = True
    needs_deck = True

    def __init__(self, context: Context, deck: Deck) -> None:
        super().__init__(context)
        self._deck = deck
        self._list = ListState()
        self._chosen = 0
        self._depth = self._stored_depth = deck.depth
        """Storing it rewrites the deck, so that waits until the screen is left."""
        self._unlocked = False
        """The deck is every player's. The coach's PIN is asked once, and holds until a line is played."""

    def enter(self) -> None:
        self._learner = Learner(self.profile)
        self._row = lru_cache(maxsize=64)(self._read_row)
        self._chapter_is_on = lru_cache(maxsize=1)(partial(choices.chapter_is_on, self._deck))

    def go(self, way: Way, hurried: bool = False) -> None:
        self._store_depth()
        super().go(way, hurried)

    def leave(self) -> None:
        self._store_depth()

    def _read_row(self, index: int) -> _Row:
        lines = self.club.positions.lines(self._deck, max(0, index - 1), 1 + bool(index))
        if len(lines) <= bool(index):
            raise DeckGoneError
        *above, line = lines
        shared = line.shared_with(above[0]) if above and above[0].chapter == line.chapter else 0
        start = min(shared, len(line.moves) - 1)
        if line.warning is not None:
            start = min(start, line.warning)
        cards, others = self._learner.cards_of(self._deck), second_answers(self._deck, line)
        learnt = {
            ply: answer in cards and cards[answer].is_held
            for ply, answer in line._replace(depth=0).answers()
            if answer not in others
        }
        return _Row(line, start, plies_of(line, start, start + _PLIES_A_ROW), learnt)

    def build(self, view: View) -> None:
        tr, frame, deck = self.tr, view.frame, self._deck
        main, tools, body = self.page(
            view, tr("unit.lines", n=deck.lines), deck.name, foreign=True, others="tools"
        )
        if frame.wide:
            options, body = body.cut_right(main.w, frame.space + 8)
        else:
            options, body = body.cut_bottom(theme.TOUCH + slider.HEIGHT + 32, frame.space)
        for index, box in pick_list(view, body, self._list, deck.lines, 84, self._choose):
            list_card(view, box, index == self._chosen)
            self._build_row(view, box.inset(14, 6), self._row(index))
        self._build_options(view, options)
        chapter, side = tools.columns(2, frame.gap)
        button(view, "chapter", chapter, tr("lines.next_chapter"), self._next_chapter, icon="down")
        other = chess.COLOR_NAMES[not self._row(self._chosen).line.side]
        button(view, "side", side, tr(f"lines.turn_{other}"), self._turn, icon="swap")
        main_button(view, main, tr("lines.open"), self._play)

    def _build_row(self, view: View, box: Box, row: _Row) -> None:
        line, (picture, box) = row.line._replace(depth=self._depth), box.cut_left(48, 14)
        known = [learnt for ply, learnt in row.learnt.items() if ply < line.end]
        if line.is_drilled:
            disc = view.disc(picture, theme.GOOD if all(known) else theme.TILE)
            show_piece(view, disc.inset(6), "K" if line.side else "k")
            learnt = self.tr("lines.learnt_of", part=sum(known), whole=len(known))
        else:
            warns = line.on
            disc = view.disc(picture, theme.BAD if warns else theme.TRACK)
            view.icon(disc.inset(12), "close" if warns else "minus", theme.ON_ACCENT if warns else theme.TEXT)
            learnt = self.tr("lines.warned" if warns else "lines.off")
        above, moves = box.centred(h=64).cut_top(26)
        count, name = above.cut_right(view.text_width(learnt), 12)
        view.text(name, row.line.chapter or self._deck.name, colour=theme.MUTED, foreign=True)
        view.text(count, learnt, colour=theme.MUTED, align="right")
        move_text(view, moves, row.plies, max(0, line.end - row.start) if line.on else 0)

    def _build_options(self, view: View, box: Box) -> None:
        tr, line = self.tr, self._row(self._chosen).line
        view.card(box)
        box = box.inset(max(20, view.frame.padding), 12)
        if view.frame.wide:
            first, second, depth = box.cut_top(min(box.h, 240))[0].spread(
                theme.TOUCH, theme.TOUCH, slider.HEIGHT
            )
            first, second = first.inset(-16, 0), second.inset(-16, 0)
        else:
            switches, depth = box.spread(theme.TOUCH, slider.HEIGHT)
            first, second = switches.inset(-16, 0).columns(2)
        change = partial(self._change, partial(choices.switch_line, self._deck, self._chosen))
        switch(view, "line_on", first, tr("lines.line"), line.on, change)
        change = partial(self._change, partial(choices.switch_chapter, self._deck, line.chapter))
        switch(view, "chapter_on", second, tr("lines.chapter"), self._chapter_is_on(line), change)
        shown, step = str(self._depth or tr("lines.all")), min(self._depth or _DEPTHS[-1], _DEPTHS[-1])
        slider.slider(view, "depth", depth, tr("lines.depth"), step, _DEPTHS, self._set_depth, shown)

    def _set_depth(self, step: int) -> None:
        self._as_coach(partial(setattr, self, "_depth", 0 if step == _DEPTHS[-1] else step))

    def _as_coach(self, change: Callback) -> None:
        def unlock() -> None:
            self._unlocked = True
            change()

        if self._unlocked:
            change()
        else:
            self.go(entrances.CHANGE_LINES(unlock))

    def _store_depth(self) -> None:
        if self._depth != self._stored_depth:
            self._stored_depth = self._depth
            self.club.worker.run(
                partial(choices.write, self.club, partial(choices.set_depth, self._deck, self._depth))
            )

    def _choose(self, index: int) -> None:
        self._chosen = index

    def _next_chapter(self) -> None:
        self._chosen = self.club.positions.next_chapter(self._deck, self._chosen)
        self._list = ListState(self._chosen)

    def _turn(self) -> None:
        line = self._row(self._chosen).line
        self._change(partial(choices.turn_chapter, self._deck, line.chapter), not line.side)

    def _change(self, change: Callable[[bool], None], to: bool) -> None:
        write = partial(choices.write, self.club, partial(change, to))
        self._as_coach(partial(self.off_frame, write, lambda _: self.enter()))

    def _play(self) -> None:
        self._unlocked = False
        line = self._row(self._chosen).line._replace(depth=self._depth)
        self.go(to(LineDrillScene, ChosenLine(self._learner, self._deck, line)))
