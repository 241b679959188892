"""What a show puts on the projector, and what the clicker's keys do."""

from functools import partial

from game.club.coach.show import open_show
from game.logic.coach.show import BuiltIn, Show
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import to
from game.ui.input.intents import Intent, Signal
from game.ui.panels.board_choice import BoardChoice
from game.ui.scenes.coach.show import ShowScene
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets import slider
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import button, main_button, switch
from game.ui.widgets.page import side_panel

_KEYS = (("right", "forward"), ("left", "back"), ("eye", "peek"), ("retry", "again"))


class ShowSetUpScene(Scene):
    screen = "show_set_up"
    tells_notices = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._boards = BoardChoice(context.settings, self.club.positions.decks(), list(BuiltIn))
        self._was_at_decks = False
        self._timed = True
        self._last: tuple[object, Show] | None = None
        """A clicker sends F5 and Escape from one button, so a show that was left can be taken up again."""

    def enter(self) -> None:
        if self._was_at_decks:
            # What was chosen, made or edited there is what is to be shown, from its start.
            self._was_at_decks, self._last = False, None
            self._boards.offer(self.context.settings, self.club.positions.decks())
            self._boards.choose(self.context.settings.deck)

    def _open_decks(self) -> None:
        self._was_at_decks = True
        self.go(entrances.DECKS)

    def deck_gone(self) -> bool:
        self._boards.offer(self.context.settings, self.club.positions.decks())
        return True

    def intercept(self, intent: Intent) -> bool:
        if isinstance(intent, Signal) and intent.name in ("key:f5", "key:page down") and not self.dialog:
            self._start()
        return False

    @property
    def _source(self) -> object:
        return self._boards.deck or (self._boards.source, self._boards.pieces)

    @property
    def _unfinished(self) -> Show | None:
        source, show = self._last or (None, None)
        return show if show and source == self._source and not show.at_end else None

    def build(self, view: View) -> None:
        tr, frame = self.tr, view.frame
        main, other, body = self.page(view, tr("together.show"), tr("together.show.text"), others="one")
        button(view, "decks", other, tr("decks.title"), self._open_decks, icon="deck")
        options, keys = side_panel(frame, body, main, 380)
        self._build_keys(view, keys)
        view.card(options)
        inner = options.inset(frame.padding, 14).centred(h=480)
        source, size, timed, seconds = inner.spread(theme.TOUCH, slider.HEIGHT, theme.TOUCH, slider.HEIGHT)
        self._boards.build_source(view, source, tr)
        self._boards.build_size(view, size, tr)
        change = partial(setattr, self, "_timed")
        switch(view, "timed", timed.inset(-12, 0), tr("projector.timed"), self._timed, change)
        if self._timed:
            self._boards.build_seconds(view, seconds, tr)
        else:
            view.text(seconds, tr("projector.untimed"), colour=theme.MUTED, wrap=True)
        main_button(
            view, main, tr("projector.resume" if self._unfinished else "menu.start"), self._start, "play"
        )

    def _build_keys(self, view: View, box: Box) -> None:
        view.card(box, theme.WELL)
        rows = box.inset(view.frame.padding + 8, 14).centred(h=480).rows(len(_KEYS), 8)
        for (icon, name), row in zip(_KEYS, rows, strict=True):
            what, keys = with_emblem(view, row, icon, theme.BLUE, 64).centred(h=62).cut_top(34)
            view.text(what, self.tr(f"clicker.{name}"), theme.LARGE, bold=True)
            view.text(keys, self.tr(f"clicker.{name}.keys"), colour=theme.MUTED)

    def _start(self) -> None:
        if show := self._unfinished:
            self._begin(show)
        else:
            self.off_frame(
                partial(open_show, self.club, self._boards.source, self._boards.pieces, None), self._begin
            )

    def _begin(self, show: Show) -> None:
        show.seconds = self._boards.seconds if self._timed else None
        self._last = self._source, show
        self.go(to(ShowScene, show))
