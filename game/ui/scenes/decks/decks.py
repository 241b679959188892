"""Pick a deck, and how to play it."""

from functools import cache, partial
from pathlib import Path

import chess

from game.club import Deck, DeckError
from game.club.decks.export import save_pgn
from game.club.folders import printable
from game.club.lines import choices
from game.club.lines.sitting import Learner, LineSitting
from game.logic.lines.schedule import NEW_MOVES_A_DAY
from game.logic.modes.table import DECK_MODE
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import Callback, View
from game.ui.exits import Exit, Step, Way, to
from game.ui.scenes.decks.deck_preview import DeckPreviewScene
from game.ui.shell.browser import BrowserScene, Errand
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets import slider
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import DANGER, PLAIN, Look, button, choice_row, main_button, switch
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.page import empty_card, side_panel
from game.ui.widgets.scroller import ListState, list_card, pick_list

_ROOM_FOR_NAMES = 700


class DecksScene(Scene):
    screen = "decks"
    takes_files = True
    tells_notices = True
    shows_today = True

    def __init__(self, context: Context, for_lines: bool = False) -> None:
        super().__init__(context)
        self._for_lines = for_lines
        self._tab = "lines"
        """For a deck that has both lines and positions."""

    def enter(self) -> None:
        self._decks, self._learner = self.club.positions.decks(), Learner(self.profile)
        self._standing = cache(lambda index: self._learner.standing(self._decks[index]))
        self._sides = cache(lambda index: choices.sides_of(self._decks[index]))
        self._lacks_glyphs = cache(lambda index: choices.lacks_glyphs(self._decks[index]))
        chosen = next(
            (index for index, deck in enumerate(self._decks) if deck.name == self.context.settings.deck), 0
        )
        if self._for_lines and self._decks and not self._decks[chosen].lines:
            chosen = next((index for index, deck in enumerate(self._decks) if deck.lines), chosen)
        self._for_lines = False
        self._list = ListState(chosen)
        self._chosen = chosen

    def build(self, view: View) -> None:
        tr, frame = self.tr, view.frame
        main, tools, body = self.page(view, tr("decks.title"), others="tools")
        browse = partial(self.go, entrances.CHOOSE_IMPORT)
        if not self._decks:
            empty_card(view, body, "deck", tr("decks.empty"), theme.VIOLET)
            new, paste = tools.columns(2, frame.gap)
            self.link(view, "new", new, "editor.new", entrances.EDIT_DECK, "plus")
            button(view, "paste", paste, tr("decks.paste"), self.paste_clipboard, icon="copy")
            main_button(view, main, tr("decks.add"), browse)
            return
        options, names = side_panel(frame, body, main, 400)
        deck_tools, names = names.cut_bottom(theme.TOUCH, frame.gap)
        deck = self._decks[self._chosen]
        if self._shows_lines(deck) and self._lacks_glyphs(self._chosen):
            note, names = names.cut_bottom(theme.TOUCH, frame.gap)
            view.text(note.inset(8, 0), tr("lines.old_import"), theme.BODY, theme.ACCENT, wrap=True)
        if deck.lines and deck.counts:
            tabs, names = names.cut_bottom(theme.TOUCH, frame.gap)
            kinds = [
                ("lines", tr("unit.lines", n=deck.lines)),
                ("positions", tr("unit.positions", n=deck.size())),
            ]
            choice_row(view, "tab", tabs, kinds, self._tab, partial(setattr, self, "_tab"))
        for index, row in pick_list(view, names, self._list, len(self._decks), 84, self._choose):
            self._build_deck(view, row, index)
        self._build_deck_tools(view, deck_tools, deck)
        new, add, paste = tools.columns(3, frame.gap)
        self.link(view, "new", new, "editor.new", entrances.EDIT_DECK, "plus")
        button(view, "add", add, tr("decks.add"), browse, icon="folder")
        button(view, "paste", paste, tr("decks.paste"), self.paste_clipboard, icon="copy")
        if self._shows_lines(deck):
            self._build_lines(view, options, main, deck)
            return
        self._build_options(view, options, deck)
        count = deck.size(*deck.sizes_in(view.settings))
        main_button(view, main, tr("decks.play", n=count), partial(self._play, deck) if count else None)

    def _shows_lines(self, deck: Deck) -> bool:
        return bool(deck.lines) and (self._tab == "lines" or not deck.counts)

    def _build_lines(self, view: View, box: Box, main: Box, deck: Deck) -> None:
        tr, a_day = self.tr, view.settings.new_moves
        learnt, due = self._standing(self._chosen).learnt, len(self._learner.due_in(deck))
        new = min(self._learner.room, deck.answers - self._standing(self._chosen).met)
        view.card(box)
        today, share, bound, side = box.inset(view.frame.padding).spread(76, 76, slider.HEIGHT, theme.TOUCH)
        due_box, new_box = today.columns(2, view.frame.gap)
        view.figure(
            due_box,
            tr("lines.due"),
            str(due),
            theme.ACCENT if due else theme.TEXT,
            theme.TITLE,
        )
        view.figure(new_box, tr("lines.new"), str(new), size=theme.TITLE)
        bar, figure = share.cut_bottom(12, 8)
        view.figure(figure, tr("lines.learnt"), tr("unit.of", part=learnt, whole=deck.answers))
        view.bar(bar, learnt / max(1, deck.answers), theme.VIOLET)
        change = self.setter("new_moves")
        slider.slider(view, "new_moves", bound, tr("lines.a_day"), a_day, NEW_MOVES_A_DAY, change)
        sides = self._sides(self._chosen)
        options = [(name, tr(f"lines.as_{name}")) for name in ("white", "black")]
        taken = chess.COLOR_NAMES[min(sides)] if len(sides) == 1 else ""
        choice_row(view, "side", side, options, taken, partial(self._choose_side, deck, mixed=not taken))
        if due or new:
            text = tr("lines.review", n=due) if due else tr("lines.learn", n=new)
            main_button(view, main, text, partial(self._learn, deck))
        else:
            main_button(view, main, tr("lines.choose"), partial(self._open, deck, entrances.LINE_LIST(deck)))

    def _choose_side(self, deck: Deck, side: str, mixed: bool) -> None:
        """A deck with both sides asks first, since a second tap could not bring them back."""
        tr, turn = self.tr, partial(choices.turn_deck, deck, side == "white")
        change = partial(self.off_frame, partial(choices.write, self.club, turn), lambda _: self.enter())
        if mixed:
            keep, confirm = tr("import.keep"), tr(f"lines.as_{side}")
            question = Dialog(tr("lines.which_side"), deck.name, keep, confirm, change, foreign=True)
        self._open(deck, entrances.CHANGE_LINES(partial(self.ask, question) if mixed else change))

    def _learn(self, deck: Deck) -> None:
        self._settle_on(deck)
        # An import from the command line may have changed the deck meanwhile.
        if (sitting := LineSitting(self._learner, [deck])).finished:
            self.after_saving(self.enter)
        else:
            self.go(entrances.LINE_DRILL(sitting))

    def _build_deck(self, view: View, box: Box, index: int) -> None:
        deck = self._decks[index]
        list_card(view, box, index == self._chosen)
        name, size = with_emblem(view, box.inset(16, 6), "deck", theme.VIOLET, 56).centred(h=54).cut_top(30)
        view.text(name, deck.name, theme.LARGE, bold=True, foreign=True)
        counts = {
            "unit.lines": deck.lines,
            "lines.n_due": len(self._learner.due_in(deck)),
            "unit.positions": deck.size(),
        }
        held = " · ".join(self.tr(key, n=count) for key, count in counts.items() if count)
        view.text(size, held, theme.BODY, theme.MUTED)

    def _build_deck_tools(self, view: View, box: Box, deck: Deck) -> None:
        tr, lines = self.tr, self._shows_lines(deck)
        # Where five names do not fit, the last three buttons show only their icons.
        named = box.w >= _ROOM_FOR_NAMES
        widths = [1.0] * (1 if lines else 2) + [1 if named else 0.55] * 3
        preview, *edit, rename, save, remove = box.columns(widths, view.frame.gap)

        def tool(key: str, place: Box, text: str, command: Callback, icon: str, look: Look = PLAIN) -> None:
            button(view, key, place, tr(text) if named else "", command, icon=icon, look=look, tip=text)

        if edit:
            editing = partial(self._open, deck, entrances.EDIT_DECK(deck))
            button(view, "edit", edit[0], tr("editor.edit"), editing, icon="grid")
        look = entrances.LINE_LIST(deck) if lines else to(DeckPreviewScene, deck)
        text, icon = (tr("import.lines"), "lines") if lines else (tr("decks.preview"), "eye")
        button(view, "preview", preview, text, partial(self._open, deck, look), icon=icon)
        renaming = partial(self._open, deck, entrances.RENAME_DECK(deck))
        tool("rename", rename, "players.rename", renaming, "pencil")
        errand = Errand("table", lambda folder: (Exit.BACK, Step(partial(self._save, deck, folder))))
        saving = partial(self._open, deck, entrances.SAVE_DECK(partial(self.go, to(BrowserScene, errand))))
        tool("save", save, "decks.save", saving, "save")
        removal = entrances.REMOVE_DECK(partial(self._ask_to_remove, deck))
        tool("remove", remove, "operator.remove", partial(self.go, removal), "trash", DANGER)

    def _build_options(self, view: View, box: Box, deck: Deck) -> None:
        tr, settings = self.tr, view.settings
        view.card(box)
        fewest, most, seconds, order = box.inset(view.frame.padding, 14).spread(
            *[slider.HEIGHT] * 3, theme.TOUCH
        )
        low, high = deck.sizes_in(view.settings)
        sizes = range(1, max(32, high, *deck.counts) + 1)
        slider.slider(
            view, "fewest", fewest, tr("decks.fewest"), low, sizes, lambda n: self._filter(n, max(n, high))
        )
        slider.slider(
            view, "most", most, tr("decks.most"), high, sizes, lambda n: self._filter(min(n, low), n)
        )
        slider.seconds_slider(view, seconds, tr, settings.deck_seconds, self.setter("deck_seconds"))
        shuffle = self.setter("deck_shuffled")
        switch(view, "shuffle", order.inset(-12, 0), tr("decks.shuffle"), settings.deck_shuffled, shuffle)

    def _filter(self, low: int, high: int) -> None:
        self.profile.change_settings(deck=self._decks[self._chosen].name, deck_fewest=low, deck_most=high)

    def _choose(self, index: int) -> None:
        if index != self._chosen:
            self._chosen = index
            self._filter(0, 0)

    def _save(self, deck: Deck, folder: Path) -> None:
        tr = self.tr

        def job() -> tuple[str, str]:
            try:
                return "decks.saved", printable(save_pgn(deck, folder).name)
            except DeckError as error:
                return "notice.title", tr(error.cause)
            except OSError:
                return "decks.unwritable", printable(folder.name or folder)[:40]

        def tell(outcome: tuple[str, str]) -> None:
            self.enter()
            self.ask(Dialog(tr(outcome[0]), outcome[1], tr("common.ok"), foreign=True))

        self.off_frame(job, tell)

    def _ask_to_remove(self, deck: Deck) -> None:
        title = self.tr("operator.remove_title", name=deck.name)
        self.confirm(title, "decks.remove_text", "operator.remove", partial(self._remove, deck))

    def _remove(self, deck: Deck) -> None:
        self.club.positions.remove(deck)
        self.after_saving(self.enter)

    def _settle_on(self, deck: Deck) -> None:
        """The settings may still name a deck that is gone, with its filter."""
        if self.context.settings.deck != deck.name:
            self._filter(0, 0)

    def _open(self, deck: Deck, way: Way) -> None:
        self._settle_on(deck)
        self.go(way)

    def _play(self, deck: Deck) -> None:
        self._settle_on(deck)
        self.play(DECK_MODE)


def with_lines(context: Context) -> Scene:
    """The decks, with one of lines chosen."""
    return DecksScene(context, for_lines=True)
