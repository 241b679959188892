"""Asks for the operator's PIN."""

from functools import partial

from game.config.bindings import Action
from game.logic.message import clock_time
from game.logic.pin import PinLock
from game.ui import theme
from game.ui.context import Context
from game.ui.engine.view import View
from game.ui.exits import KioskExit, Screen
from game.ui.input.intents import TextEdit
from game.ui.scene import Scene
from game.ui.widgets.button import bright, button, main_button
from game.ui.widgets.page import action_row, page

_LONGEST = 12


class PinScene(Scene):
    screen = Screen.PIN
    spells = True

    def __init__(self, context: Context, lock: PinLock) -> None:
        super().__init__(context)
        self._lock = lock
        self._digits = ""
        self._wrong = False

    def type_text(self, text: str) -> None:
        self._digits = (self._digits + "".join(key for key in text if key in "0123456789"))[:_LONGEST]

    def edit(self, edit: TextEdit) -> None:
        self._erase()

    def act(self, action: Action) -> None:
        if action in (Action.ERASE, Action.UNDO):
            self._erase()

    def pulse(self) -> int:
        """The seconds left to wait."""
        return -(-self._lock.wait_ms(self.context.now) // 1000)

    def build(self, view: View) -> None:
        tr, frame, waiting = self.tr, view.frame, self.pulse()
        caption = tr("pin.wrong") if self._wrong and not self._digits else ""
        if waiting:
            caption = tr("pin.wait", time=clock_time(waiting * 1000))
        main, _, body = action_row(
            frame, page(view, tr("pin.title"), self.close, caption, theme.BAD), alone=True
        )
        shown, pad = body.centred(400, 560).cut_top(theme.TOUCH, frame.space)
        view.card(shown, theme.RAIL, theme.RADIUS)
        view.icon(shown.inset(14).cut_left(28)[0], "lock", theme.MUTED)
        for dot in shown.centred(24 * len(self._digits)).columns(len(self._digits)):
            view.card(dot.square(16), theme.TEXT, 8)
        cells = pad.grid(3, 4, frame.gap)
        for digit, cell in zip("1234567890", (*cells[:9], cells[10]), strict=True):
            button(
                view,
                digit,
                cell,
                digit,
                partial(self.type_text, digit),
                look=bright(theme.TILE),
                size=theme.TITLE,
            )
        button(view, "erase", cells[11], "", self._erase, icon="backspace", repeats=True)
        main_button(view, main, tr("pin.open"), self._try if self._digits and not waiting else None)
        view.first_focus = "5"

    def _erase(self) -> None:
        self._digits = self._digits[:-1]

    def _try(self) -> None:
        if self._lock.opens(self._digits, self.context.now):
            self.go(KioskExit.OPERATOR)
        self._digits, self._wrong = "", True
