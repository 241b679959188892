"""Play with one switch: a frame steps over the screen by itself, and any key, button or tap chooses."""

from collections.abc import Callable, Iterable, Sequence

import pygame

from game.config.bindings import Action
from game.ui import theme
from game.ui.engine import paint, scan
from game.ui.engine.control import REST_MS, ScanStop
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.input.intents import Intent, Pointer, Signal, Touch
from game.ui.shell.context import Context
from game.ui.shell.stage import Stage
from game.ui.widgets.tip import show_tip

_FIRST_STEP = 1.5
"""The first stop after a press is held longer, for the hand to recover."""
_BACK_SIDE = 72
_TAP = "tap"
_OWN_KEYS = (Action.FULLSCREEN, Action.SPEAK, Action.READ_SCREEN)


def _leaving(whole: ScanStop) -> ScanStop:
    """The last stop in a group. It leads out again, so a group waits for as long as the player needs."""
    return ScanStop(whole.area)


def _inside(whole: ScanStop) -> tuple[ScanStop, ...]:
    return (*whole.parts, _leaving(whole))


def _path_to(wanted: ScanStop, stops: Sequence[ScanStop]) -> list[ScanStop]:
    """The groups that lead to the same stop in another build of the screen, and then that stop."""
    for stop in stops:
        if (stop.key, stop.area, bool(stop.parts)) == (wanted.key, wanted.area, bool(wanted.parts)):
            return [stop]
        if stop.parts and (rest := _path_to(wanted, _inside(stop))):
            return [stop, *rest]
    return []


class Scanner:
    """Steps through the stops of the view on show, and takes the presses of the switch."""

    def __init__(self, context: Context, stage: Stage, notice: Callable[[Intent], None]) -> None:
        """`notice` hears of each press."""
        self._context, self._stage, self._notice = context, stage, notice
        config, kiosk = context.policy.config, context.kiosk
        self.kiosk_keys = config.switch_keys if kiosk else ()
        """What a kiosk's own switch sends."""
        self._no_switch = {name for action in _OWN_KEYS for name in config.bindings[action]}
        self._no_switch |= {name for name in config.coin_keys if kiosk and kiosk.is_coin(name)}
        self._no_switch -= set(self.kiosk_keys)
        self._view: View | None = None
        self._screen: object = None
        self._stops: tuple[ScanStop, ...] = ()
        self._path: list[ScanStop] = []
        """The open groups, and last the stop that is framed."""
        self._step_ms = config.switch_step_ms
        self._due = 0
        self._pressed_at = -REST_MS
        self._switch = ""
        """What was last used as the switch."""
        self._seat = ""
        """Where it last pressed something, on a screen that several play on."""
        self._session = context.session

    @property
    def stop(self) -> ScanStop | None:
        return self._path[-1] if self._path else None

    @property
    def wake_at(self) -> int | None:
        return max(self._due, self._context.now + 50) if self._path else None

    def update(self) -> None:
        """Called once a frame, after input."""
        context = self._context
        if context.session is not self._session:
            # Whoever picks another player by the switch must not be left without it.
            self._session, context.lent_switch = context.session, self._screen is not None
        scene = self._stage.scene
        if context.kiosk and not (scene.may_idle or scene.in_game or scene.waiting):
            # The visit is over.
            context.lent_switch = False
        if not context.scanning:
            self._path, self._view, self._screen, self._stage.scanned = [], None, None, None
            return
        if context.settings.one_switch:
            self._step_ms = context.settings.switch_ms
        self._follow_view()
        is_naming = context.voice.says_everything and context.voice.speaking
        if is_naming:
            self._due = max(self._due, context.now + self._step_ms // 2)
        elif self._path and context.now >= self._due and not self._stage.scene.waiting:
            stops = _inside(self._path[-2]) if len(self._path) > 1 else self._stops
            self._go([*self._path[:-1], stops[(stops.index(self._path[-1]) + 1) % len(stops)]], 1)

    def take_up(self, name: str) -> bool:
        """Make one of the `kiosk_keys` the switch. True if that starts the frame, and so chooses nothing."""
        starts, self._switch, self._context.lent_switch = not self._context.scanning, name, True
        self._pressed_at = self._context.now if starts else self._pressed_at
        return starts

    def sift(self, intents: Iterable[Intent]) -> list[Intent]:
        """Take what one event means as a press of the switch. Returns what is left for the game."""
        intents = list(intents)
        names = [
            intent.name if isinstance(intent, Signal) else _TAP
            for intent in intents
            if isinstance(intent, Signal) or (isinstance(intent, Pointer) and intent.touch is Touch.PRESS)
        ]
        name, shared = next(iter(names), ""), self._stage.scene.seated
        if name in self._no_switch or (shared and self._switch and name != self._switch):
            return intents
        if name and name != self._switch and not self._context.settings.one_switch:
            self._context.lent_switch = False
            return intents
        if name:
            self._switch = name
            self._press()
        # A pointer that was down before still has to end.
        return [intent for intent in intents if isinstance(intent, Pointer) and not name]

    def draw(self, view: View) -> None:
        if not (stop := self.stop):
            return
        frame, line = view.frame, view.frame.length(5)
        x, y, w, h = stop.area
        box, leads_back = frame.units((x, y, w, h)), not stop.key
        if leads_back:
            sign = box.square(_BACK_SIDE)
            view.card(sign, theme.TEXT, theme.RADIUS / 2)
            view.icon(sign.inset(16), "back", theme.ON_ACCENT)
        # Dark between two light lines, so that it shows on any board and any button.
        for grow, colour, width in ((2 * line, theme.TEXT, 3 * line), (line + 1, theme.BACKGROUND, line + 2)):
            x, y, w, h = stop.area.inflate(2 * grow, 2 * grow).clip((0, 0, *frame.size))
            view.add((x, y, w, h), paint.panel, colour, frame.length(theme.RADIUS) // 2 + grow, width)
        control = None if stop.parts else self._stage.view.controls.get(stop.key)
        if control and control.tip:
            show_tip(view, box, self._context.tr(control.tip))

    def _follow_view(self) -> None:
        """Begin anew on another screen or dialog, and otherwise keep the place."""
        stage = self._stage
        view, screen = stage.view, (stage.scene, stage.scene.started, stage.view.modal)
        if view is self._view and screen == self._screen:
            return
        corner = Box(view.frame.area.x, view.frame.area.y, _BACK_SIDE, _BACK_SIDE)
        self._stops = scan.stops_of(view, ScanStop(pygame.Rect(view.frame.px(corner)), stage.scene.back))
        same = self.stop if screen == self._screen else None
        if self._screen is None and (own := view.controls.get("one_switch")):
            # It was turned on just now: if that was a slip, one more press turns it off.
            same, self._due = ScanStop(own.area, key="one_switch"), self._context.now + 3 * self._step_ms
        self._view, self._screen = view, screen
        self._path = _path_to(same, self._stops) if same else []
        if not self._path:
            own_seat = [stop for stop in self._stops if self._seat and self._seat_of(stop) == self._seat]
            self._go([*own_seat, *self._stops][:1])
        self._stage.scanned = self.stop

    def _seat_of(self, stop: ScanStop) -> str:
        control = self._stage.view.controls.get(stop.key)
        return control.seat if control else ""

    def _go(self, path: list[ScanStop], steps: float = _FIRST_STEP) -> None:
        self._path, self._due = path, self._context.now + round(steps * self._step_ms)
        self._stage.scanned = self.stop
        if path and path[-1].arrive:
            path[-1].arrive()

    def _press(self) -> None:
        now, scene = self._context.now, self._stage.scene
        # A switch bounces, and a hand may hit it twice.
        if scene.waiting or now - max(self._pressed_at, scene.started) < REST_MS:
            return
        self._follow_view()
        if not (stop := self.stop):
            return
        self._pressed_at = now
        self._context.audio.play("tap")
        self._notice(Action.SELECT)
        if stop.parts:
            self._go([*self._path, stop.parts[0]])
        elif not stop.press:
            self._go(self._path[:-1])
        else:
            self._seat = self._seat_of(stop)
            stop.press()
            self._stage.refresh()
            self._go(self._path if stop.stays else [])
            self._view = None
