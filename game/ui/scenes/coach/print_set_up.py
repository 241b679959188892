"""What to print and on which paper, and saving it as a PDF."""

from functools import lru_cache, partial
from pathlib import Path

import pygame

from game.assets import asset_folder
from game.club import DeckError, UnreadableError
from game.club.coach.paper import PAPER_SIZES, remember_paper, save_pdf, usual_paper
from game.club.folders import printable
from game.config.bindings import Action
from game.logic.coach.groups import Group
from game.logic.message import message
from game.logic.players.player import LEAST_PIECES_FROM_PLAY
from game.logic.round.challenge import MAX_PIECES, MIN_PIECES
from game.printing.orders import MOST_POSITIONS, USUAL_POSITIONS, PrintOrder, PupilPages, Worksheets, printed
from game.ui import theme
from game.ui.engine.assets import render_svg
from game.ui.engine.layout import Box
from game.ui.engine.view import Align, View
from game.ui.exits import Exit, Step, to
from game.ui.panels.board_choice import BoardChoice
from game.ui.shell.browser import BrowserScene, Errand
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene, cycled
from game.ui.widgets import slider
from game.ui.widgets.button import choice_row, main_button, switch
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.page import action_row, page, side_panel

_KINDS = ("worksheets", "reports", "diplomas")


@lru_cache(maxsize=3)
def _sketch(kind: str, side: int) -> pygame.Surface:
    return render_svg((asset_folder("sprites") / "paper" / f"{kind}.svg").read_bytes(), (side, side))


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


class PrintScene(Scene):
    screen = "print"
    tells_notices = True

    def __init__(self, context: Context, group: Group | None = None) -> None:
        """Without a group that has pupils, it offers only worksheets."""
        super().__init__(context)
        self._pupils = len(self.club.groups.members(group.id)) if group else 0
        self._group = group if self._pupils else None
        self._kind, self._paper = _KINDS[0], usual_paper(self.club)
        # With no deck named, the player's own filter of sizes leaves nothing out.
        self._settings = context.settings._replace(deck="")
        self._boards = BoardChoice(self._settings, self.club.positions.decks())
        self._from_play = False
        self._parts: dict[str, tuple[int, int]] = {}
        """The first position and the count that were chosen, by the deck's name."""
        self._working, self._page = False, 0

    def deck_gone(self) -> bool:
        self._boards.offer(self._settings, self.club.positions.decks())
        return True

    def act(self, action: Action) -> None:
        if self._group:
            self._kind = cycled(_KINDS, self._kind, action)

    def pulse(self) -> int:
        return self._page

    @property
    def _worksheets(self) -> Worksheets:
        if deck := self._boards.deck:
            first, count = self._parts.get(deck.name, (1, MOST_POSITIONS))
            first = min(first, deck.size())
            return Worksheets(min(count, deck.size() - first + 1), deck, first)
        pieces = max(self._boards.pieces, LEAST_PIECES_FROM_PLAY * self._from_play)
        _, count = self._parts.get("", (1, USUAL_POSITIONS))
        return Worksheets(count, pieces=pieces, from_play=self._from_play)

    @property
    def _order(self) -> PrintOrder:
        if self._group and self._kind != "worksheets":
            return PupilPages(self._group, self._kind == "diplomas")
        return self._worksheets

    def build(self, view: View) -> None:
        tr, frame, caption = self.tr, view.frame, self._group.name if self._group else ""
        body = page(view, tr("print.title"), None if self._working else self.close, caption, foreign=True)
        if self._working:
            self._build_work(view, body)
            return
        main, paper, body = action_row(frame, body, "one")
        if self._group:
            tabs, body = body.cut_top(theme.TOUCH, frame.space)
            kinds = [(kind, tr(f"print.{kind}")) for kind in _KINDS]
            choice_row(view, "kind", tabs, kinds, self._kind, partial(setattr, self, "_kind"))
        if isinstance(order := self._order, Worksheets):
            preview, options = side_panel(frame, body, main, max(132, body.h - 440))
            self._build_options(view, options, order)
            self._build_preview(view, preview, tr("print.worksheets.text"), self._pages(order))
        else:
            self._build_preview(view, body, tr("print.each"), tr("group.count", n=self._pupils))
        sizes = [(size, tr(f"print.{size}")) for size in PAPER_SIZES]
        paper = paper.centred(h=theme.TOUCH + 8)
        choice_row(view, "paper", paper, sizes, self._paper, partial(setattr, self, "_paper"))
        errand = Errand("table", lambda folder: (Exit.BACK, Step(partial(self._save_in, folder))))
        main_button(view, main, tr("print.save"), partial(self.go, to(BrowserScene, errand)), "save")

    def _build_work(self, view: View, box: Box) -> None:
        order = self._order
        pages = order.pages if isinstance(order, Worksheets) else self._pupils
        view.card(box)
        words, bar, count = box.inset(view.frame.padding).centred(h=160).rows((2, 1, 1))
        view.text(words, self.tr("print.working"), theme.FIGURE, bold=True, align="centre", wrap=True)
        view.bar(bar.centred(360, 14), self._page / pages)
        done = self.tr("unit.of", part=self._page, whole=pages)
        view.text(count, done, theme.LARGE, theme.MUTED, align="centre")

    def _build_options(self, view: View, box: Box, order: Worksheets) -> None:
        tr, deck = self.tr, order.deck
        view.card(box)
        inner = box.inset(view.frame.padding, 10).centred(h=440)
        source, upper, lower, last = inner.spread(theme.TOUCH, slider.HEIGHT, slider.HEIGHT, theme.TOUCH)
        self._boards.build_source(view, source, tr)
        most = min(MOST_POSITIONS, deck.size() - order.first + 1) if deck else MOST_POSITIONS
        if not deck:
            sizes = range(LEAST_PIECES_FROM_PLAY if order.from_play else MIN_PIECES, MAX_PIECES + 1)
            resize = partial(setattr, self._boards, "pieces")
            slider.slider(view, "pieces", upper, tr("menu.pieces"), order.pieces, sizes, resize)
            change = partial(setattr, self, "_from_play")
            switch(view, "from_play", last.inset(-12, 0), tr("style.play"), order.from_play, change)
        else:
            starts = range(1, deck.size() + 1)
            slider.slider(view, "first", upper, tr("print.first"), order.first, starts, self._start_at)
            chosen = _span(order.first, order.first + order.positions - 1)
            whole = tr("unit.of", part=chosen, whole=deck.size())
            view.text(last, whole, theme.LARGE, theme.MUTED, align="centre")
        slider.slider(
            view, "count", lower, tr("print.count"), order.positions, range(1, most + 1), self._take
        )

    def _start_at(self, first: int) -> None:
        name = self._boards.deck.name if self._boards.deck else ""
        self._parts[name] = first, self._parts.get(name, (1, MOST_POSITIONS))[1]

    def _take(self, count: int) -> None:
        order = self._worksheets
        self._parts[order.deck.name if order.deck else ""] = order.first, count

    def _build_preview(self, view: View, box: Box, title: str, text: str) -> None:
        view.card(box, theme.WELL)
        inner = box.inset(view.frame.padding, 10)
        if upright := inner.h > 260:
            words, picture = inner.centred(h=520).cut_bottom(120, 8)
        else:
            picture, words = inner.centred(w=560).cut_left(min(inner.h, inner.w * 0.26), 10)
        view.sprite(picture, _sketch, self._kind)
        above, below = words.centred(h=120).rows(2)
        align: Align = "centre" if upright else "left"
        view.text(above, title, theme.LARGE, bold=True, align=align, wrap=True)
        view.text(below, text, colour=theme.MUTED, align=align, wrap=True, top=True)

    def _pages(self, order: Worksheets) -> str:
        """Which pages to copy for the class, and which to keep."""
        spans = {
            "print.worksheets": _span(1, order.sheets),
            "paper.key": _span(order.sheets + 1, order.pages),
        }
        return "\n".join(
            self.tr("unit.explained", label=self.tr(key), value=message("print.pages", pages=span))
            for key, span in spans.items()
        )

    def _save_in(self, folder: Path) -> None:
        tr, order, paper = self.tr, self._order, self._paper
        if isinstance(order, Worksheets):
            order = order._replace(seed=self.club.rng.getrandbits(32))

        def job() -> tuple[str, str]:
            remember_paper(self.club, paper)
            try:
                pdf = printed(self.club, order, tr, paper, partial(setattr, self, "_page"))
                return "print.saved", printable(save_pdf(folder, pdf.title, pdf.content).name)
            except (DeckError, UnreadableError) as error:
                return "notice.title", tr(error.cause)
            except OSError:
                return "print.unwritable", printable(folder.name or folder)[:40]

        def tell(outcome: tuple[str, str]) -> None:
            self._working = False
            if outcome[0] == "notice.title":
                self.deck_gone()
            self.ask(Dialog(tr(outcome[0]), outcome[1], tr("common.ok"), foreign=True))

        self._working, self._page = True, 0
        self.off_frame(job, tell)
