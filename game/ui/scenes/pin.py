"""The PIN pad: it asks for the operator's or the coach's PIN, or for a new one."""

from functools import partial

from game.club.pin_lock import StoredPinLock, choose_pin
from game.config.bindings import Action
from game.logic.message import Message, clock_time
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit, Pin, Step, Way, to
from game.ui.input.intents import TextEdit
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.button import DANGER, bright, button, main_button

_SHORTEST, _LONGEST = 4, 12


class PadScene(Scene):
    spells = True
    _digits = ""

    def type_text(self, text: str) -> None:
        self._digits = (self._digits + "".join(key for key in text if key in "0123456789"))[:_LONGEST]

    def edit(self, edit: TextEdit) -> None:
        self._erase()

    def act(self, action: Action) -> None:
        if action in (Action.ERASE, Action.UNDO):
            self._erase()

    def build_pad(self, view: View, body: Box) -> None:
        frame = view.frame
        shown, pad = body.centred(400, 560).cut_top(theme.TOUCH, frame.space)
        view.card(shown, theme.RAIL, theme.RADIUS)
        view.icon(shown.inset(14).cut_left(28)[0], "lock", theme.MUTED)
        for dot in shown.centred(24 * len(self._digits)).columns(len(self._digits)):
            view.card(dot.square(16), theme.TEXT, 8)
        view.typed = "•" * len(self._digits)
        cells = pad.grid(3, 4, frame.gap)
        for digit, cell in zip("1234567890", (*cells[:9], cells[10]), strict=True):
            press = partial(self.type_text, digit)
            button(view, digit, cell, digit, press, look=bright(theme.TILE), size=theme.TITLE)
        button(view, "erase", cells[11], "", self._erase, icon="backspace", repeats=True)
        view.first_focus = "5"

    def _erase(self) -> None:
        self._digits = self._digits[:-1]


class PinScene(PadScene):
    screen = "pin"

    def __init__(self, context: Context, lock: StoredPinLock, title: str, then: Way) -> None:
        super().__init__(context)
        self._lock, self._title, self._then = lock, title, then
        self._wrong = False

    def enter(self) -> None:
        self.after_saving(lambda: self._lock.catch_up(self.context.now))

    def pulse(self) -> int:
        """The seconds left to wait."""
        return -(-self._lock.wait_ms(self.context.now) // 1000)

    def build(self, view: View) -> None:
        tr, waiting = self.tr, self.pulse()
        caption = tr("pin.wrong") if self._wrong and not self._digits else ""
        if waiting:
            caption = tr("pin.wait", time=clock_time(waiting * 1000))
        main, _, body = self.page(view, tr(self._title), caption, theme.BAD)
        self.build_pad(view, body)
        opening = self._try if self._digits and not waiting else None
        main_button(view, main, tr("pin.open"), opening)

    def _try(self) -> None:
        self.off_frame(partial(self._lock.opens, self._digits, self.context.now), self._answer)

    def _answer(self, opens: bool) -> None:
        if opens:
            self.go((Exit.BACK, self._then))
        self._digits, self._wrong = "", not self.exit


class NewPinScene(PadScene):
    """Sets, changes or removes the coach's PIN. A new one is typed twice."""

    screen = "new_pin"

    def __init__(self, context: Context, offered: bool = False) -> None:
        """Where it is `offered` unasked, it says why, and can be declined for good."""
        super().__init__(context)
        self._offered = offered

    def enter(self) -> None:
        self._has_pin = self.club.pin.is_set
        self._first, self._differed = "", False

    def build(self, view: View) -> None:
        tr = self.tr
        caption, colour = tr("pin.about", n=_SHORTEST), theme.MUTED
        if self._differed and not (self._digits or self._first):
            caption, colour = tr("pin.differs"), theme.BAD
        elif self._offered and not (self._digits or self._first):
            caption, colour = tr("pin.why"), theme.ACCENT
        title = tr("pin.again" if self._first else "pin.new")
        may_drop = self._has_pin or self._offered
        main, other, body = self.page(view, title, caption, colour, others="one" if may_drop else "none")
        self.build_pad(view, body)
        if self._has_pin:
            button(view, "remove", other, tr("pin.remove"), self._store, icon="trash", look=DANGER)
        elif self._offered:
            button(view, "decline", other, tr("pin.none"), self._store)
        step = self._take if len(self._digits) >= _SHORTEST else None
        main_button(view, main, tr("name.save" if self._first else "pin.next"), step)

    def _take(self) -> None:
        digits, self._digits = self._digits, ""
        if digits == self._first:
            self._store(digits)
        elif self._first:
            self._first, self._differed = "", True
        else:
            self._first = digits

    def _store(self, digits: str = "") -> None:
        def job() -> None:
            try:
                choose_pin(self.club, digits)
                self.context.coach_lock.forget()
            except OSError:
                self.club.notify(Message("common.not_saved"), again=True)

        self.club.worker.run(job)
        self.close()


def guard(context: Context, pin: Pin, way: Way) -> Way:
    """A guarded way, with the pad before it if its PIN is set. Without the operator's, the way is shut."""
    if pin is Pin.OPERATOR:
        kiosk = context.kiosk
        return (
            to(PinScene, kiosk.lock, "pin.title", way) if kiosk and kiosk.config.pin else Step(lambda: None)
        )
    applies = pin is Pin.COACH or context.session.profile.player.name
    return to(PinScene, context.coach_lock, "pin.coach", way) if applies and context.club.pin.is_set else way
