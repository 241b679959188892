"""A deck's positions, to add to, change, reorder and delete."""

from collections.abc import Callable
from functools import partial

from game.club import MAX_DECK_NAME_LENGTH, Deck, DeckError, DeckGoneError
from game.club.decks.editing import DeckEditor
from game.config.bindings import SHOULDER_STEPS, Action
from game.logic.decks.draft import Draft
from game.logic.decks.entry import DeckEntry
from game.logic.message import Message
from game.logic.position.fen import count_pieces, placement_of
from game.logic.position.moves import MoveLine
from game.ui import theme
from game.ui.board.drawing import draw_board, draw_pieces
from game.ui.board.layout import board_area
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit, Step, Way, to
from game.ui.panels.figurine import figurine
from game.ui.scenes.decks.edit_position import PositionScene
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.shell.spelling_scene import SpellingScene
from game.ui.widgets.button import DANGER, button, main_button
from game.ui.widgets.page import empty_card, page, side_panel
from game.ui.widgets.scroller import ListState, list_card, pick_list

_PAGE = 40
"""Positions to a read."""


class EditDeckScene(Scene):
    screen = "edit_deck"
    tells_notices = True
    needs_deck = True

    def __init__(self, context: Context, editor: DeckEditor, chosen: int = 0) -> None:
        super().__init__(context)
        self._editor, self._chosen, self._list = editor, chosen, ListState(chosen)
        self._pages: dict[int, list[DeckEntry]] = {}
        self._reading = False

    def enter(self) -> None:
        self._size, self._pages = self._editor.size(), {}
        self._chosen = max(0, min(self._chosen, self._size - 1))

    def pulse(self) -> object:
        return len(self._pages), self._reading

    @property
    def wake_at(self) -> int | None:
        return self.context.now if self._reading else None

    def act(self, action: Action) -> None:
        if (step := SHOULDER_STEPS.get(action)) and 0 <= self._chosen + step < self._size:
            self._show(self._chosen + step)

    def build(self, view: View) -> None:
        tr, frame = self.tr, view.frame
        title = tr("unit.positions", n=self._size)
        main, tools, body = self.page(view, title, self._editor.name, foreign=True, others="tools")
        main_button(view, main, tr("editor.add"), partial(self._edit, None), icon="plus")
        if not self._size:
            empty_card(view, body, "deck", tr("editor.add"), theme.VIOLET)
            return
        side, rows = side_panel(frame, body, main, body.h * 0.48)
        chosen = self._entry(self._chosen)
        for index, row in pick_list(view, rows, self._list, self._size, 72, self._choose):
            self._build_row(view, row, index)
        self._build_chosen(view, side, chosen)
        up, down, delete = tools.columns(3, frame.gap)
        for key, step, box in (("up", -1, up), ("down", 1, down)):
            command = partial(self._move, chosen, step) if chosen else None
            fits = 0 <= self._chosen + step < self._size
            button(view, key, box, tr(f"editor.{key}"), command if fits else None, icon=key, repeats=True)
        ask = partial(self._ask_to_delete, chosen) if chosen else None
        button(view, "delete", delete, tr("players.delete"), ask, icon="trash", look=DANGER)

    def _build_row(self, view: View, box: Box, index: int) -> None:
        list_card(view, box, index == self._chosen)
        width = max(40, view.text_width(str(self._size), theme.LARGE, bold=True))
        number, words = box.inset(12, 4).cut_left(width, 12)
        view.text(number, str(index + 1), theme.LARGE, theme.MUTED, bold=True, align="centre")
        if not (entry := self._entry(index)):
            return
        if entry.moves:
            move, words = words.cut_right(116, 8)
            ply = MoveLine(entry.fen, entry.moves[:1]).plies[0]
            view.card(move := move.centred(h=40), theme.GOOD, 10)
            figurine(view, move.inset(4, 1), ply.san, ply.white, theme.LARGE, theme.ON_ACCENT)
        side = self.tr("source.black" if " b " in entry.fen else "source.white")
        if entry.caption:
            caption, words = words.centred(h=52).cut_top(28)
            view.text(caption, entry.caption, bold=True, foreign=True)
        pieces = self.tr("unit.pieces", n=count_pieces(entry.fen))
        view.text(words, f"{side} · {pieces}", foreign=True, colour=theme.MUTED)

    def _build_chosen(self, view: View, box: Box, entry: DeckEntry | None) -> None:
        edit, room = box.cut_bottom(theme.TOUCH, view.frame.gap)
        geometry = draw_board(view, board_area(view.frame, room))
        if entry:
            draw_pieces(view, geometry, placement_of(entry.fen))
        command = partial(self._edit, entry) if entry else None
        button(view, "edit", edit, self.tr("editor.edit"), command, icon="pencil")

    def _entry(self, index: int) -> DeckEntry | None:
        """None until the worker has read it. One read at a time, so a fast scroll leaves no queue."""
        number, offset = divmod(index, _PAGE)
        if number not in self._pages and not self._reading:
            self._reading = True
            self.club.worker.run(partial(self._read, self._pages, number))
        return next(iter(self._pages.get(number, [])[offset:]), None)

    def _read(self, pages: dict[int, list[DeckEntry]], number: int) -> None:
        try:
            pages[number] = self._editor.entries(number * _PAGE, _PAGE)
        except DeckError as error:
            pages[number] = []
            self.club.notify(error.cause, again=True)
        finally:
            self._reading = False

    def _choose(self, index: int) -> None:
        self._chosen = index

    def _show(self, index: int) -> None:
        self._chosen, self._list = index, ListState(index)

    def _edit(self, entry: DeckEntry | None) -> None:
        def onward(index: int) -> Way:
            return Exit.BACK, Step(partial(self._show, index))

        number = (self._chosen if entry else self._size) + 1
        self.go(to(PositionScene, self._editor, Draft(entry), number, onward))

    def _move(self, entry: DeckEntry, step: int) -> None:
        # A held button repeats, however long the last step takes.
        if not self.waiting:
            self._change(partial(self._editor.move, entry, step), self._chosen + step)

    def _ask_to_delete(self, entry: DeckEntry) -> None:
        def delete() -> None:
            if self._editor.delete(entry):
                self.club.notify(Message("editor.task_keeps"), again=True)

        title = self.tr("players.delete_title", name=self.tr("editor.position", n=self._chosen + 1))
        text = "decks.remove_text" if self._editor.ends_with_next_deletion() else "editor.delete_text"
        self.confirm(title, text, "players.delete", partial(self._change, delete, self._chosen))

    def _change(self, change: Callable[[], None], chosen: int) -> None:
        def job() -> int:
            try:
                change()
            except DeckGoneError:
                raise
            except DeckError as error:
                self.club.notify(error.cause, again=True)
                return self._chosen
            return chosen

        def finish(index: int) -> None:
            if not self._editor.exists:
                self.close()
                return
            self._chosen = index
            self.enter()
            self._show(self._chosen)

        self.off_frame(job, finish)


class NewDeckScene(SpellingScene):
    """Asks for the name. The deck is made when its first position is saved."""

    screen = "new_deck"

    def __init__(self, context: Context) -> None:
        super().__init__(context, "", MAX_DECK_NAME_LENGTH)

    def build(self, view: View) -> None:
        tr = self.tr
        body = page(view, tr("editor.new"), self.close, self.problem, theme.BAD)
        self.build_form(view, body, tr("decks.name_hint"), tr("common.cancel"))

    def save(self) -> None:
        text = self.entry.get_text()
        try:
            editor = DeckEditor.of_new(self.club, text)
        except DeckError as error:
            self.refuse(text, self.tr(error.cause))
            return

        def onward(index: int) -> Way:
            self.profile.change_settings(deck=editor.name, deck_fewest=0, deck_most=0)
            return Exit.BACK, to(EditDeckScene, editor, index)

        self.go((Exit.BACK, to(PositionScene, editor, Draft(), 1, onward)))


def open_editor(context: Context, deck: Deck | None = None) -> Scene:
    """The editor of this deck, or of a new one."""
    return EditDeckScene(context, DeckEditor(context.club, deck.name)) if deck else NewDeckScene(context)
