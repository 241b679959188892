"""Watches a kiosk's input: the idle time-out, the operator's long press, and what visitors may not do."""

import math
from functools import partial

import pygame

from game.config.bindings import STEERING, Action
from game.kiosk.policy import KioskPolicy
from game.ui import entrances
from game.ui.engine.view import View
from game.ui.exits import Exit, Way
from game.ui.input.buttons import OPERATOR_HOLD_MS
from game.ui.input.intents import Intent, Paste, Pointer, Press, Scroll, Signal, Text, Touch
from game.ui.input.mouse_movement import MouseMovement
from game.ui.scenes.kiosk.panels import brand
from game.ui.scenes.kiosk.watch import KioskWatch
from game.ui.shell.context import Context
from game.ui.shell.stage import Stage
from game.ui.widgets.dialog import Dialog, show_dialog

WARNING_MS = 20_000
_CORNER = 120
_REAL_MOVE = 24
"""Pixels. A trembling sensor or a stuck key must not keep the kiosk awake."""
_MOST_AIMLESS_TAPS = 10


class KioskGuard:
    def __init__(self, context: Context, stage: Stage, kiosk: KioskPolicy) -> None:
        self._context = context
        self._stage = stage
        self._kiosk, self._config = kiosk, kiosk.config
        self.watch = KioskWatch(kiosk)
        self._coin_at: int | None = None
        self._active_at = 0
        self.touched_at = 0
        """The time of the last input that came from a person."""
        self._mouse = MouseMovement(_REAL_MOVE)
        self._tapped_at = (0, 0)
        self._aimless_taps = 0
        """How many in a row were on no control, or on the same spot as the one before."""
        self._seconds_left: int | None = None
        self._dismissed_at: int | None = None
        self._corner_press: tuple[int, int] | None = None
        stage.overlay = self._build
        pygame.mouse.set_visible(False)

    def update(self) -> None:
        now = self._context.now
        if not self._stage.scene.may_idle:
            self._active_at = now
        overdue = now - self._active_at - self._config.idle_seconds * 1000
        self._warn(math.ceil((WARNING_MS - overdue) / 1000) if 0 <= overdue < WARNING_MS else None)
        if overdue >= WARNING_MS:
            pygame.mouse.set_visible(False)
            self._end_visit(Exit.RESTART)
        elif self._corner_press and now - self._corner_press[1] >= OPERATOR_HOLD_MS:
            self._corner_press = None
            self._stage.scene.act(Action.OPERATOR)

    def intercept(self, intent: Intent) -> bool:
        """Note the visitor's activity, and return True if the game must not get this intent."""
        now = self._context.now
        if isinstance(intent, Pointer):
            self._watch_corner(intent)
        if self._seconds_left is not None and self._chooses_an_answer(intent):
            return False
        if self._is_activity(intent):
            self._active_at = self.touched_at = now
            if self._seconds_left is not None:
                self._stay()
        # What answers the question does nothing else.
        asking = self._seconds_left is not None or self._dismissed_at == now
        return asking or intent is Action.FULLSCREEN or isinstance(intent, Paste)

    def _stay(self) -> None:
        self._warn(None)
        self._active_at = self._dismissed_at = self._stage.scene.started = self._context.now

    def _end_visit(self, way: Way) -> None:
        self._context.walk_away()
        self._stage.scene.go(way)

    def _chooses_an_answer(self, intent: Intent) -> bool:
        """Whether it may lead to "New player". All other input means that the visitor is still there."""
        if isinstance(intent, Pointer):
            other = self._stage.view.controls.get("confirm")
            under = self._stage.control_at(intent.position)
            return under is not None and under is other and intent.touch is not Touch.HOVER
        if isinstance(intent, Signal):
            return any(intent.name in self._config.bindings[action] for action in STEERING)
        return (intent.action if isinstance(intent, Press) else intent) in STEERING

    def takes_coin(self, intent: Intent) -> bool:
        """Count a coin, whatever is on screen, and return True for the digit that its key types."""
        context = self._context
        if isinstance(intent, Signal) and self._kiosk.is_coin(intent.name):
            self._kiosk.coin_box.insert()
            self._coin_at = context.now
            context.audio.play("star1")
            self._stage.refresh()
        return isinstance(intent, Text) and self._coin_at == context.now

    def _is_activity(self, intent: Intent) -> bool:
        if not isinstance(intent, Pointer):
            return isinstance(intent, Signal | Scroll)
        if intent.finger:
            return self._is_visitor(intent)
        if intent.touch is not Touch.PRESS and not self._mouse.has_moved(intent.position):
            return False
        self._mouse.rest = intent.position
        return True

    def _is_visitor(self, finger: Pointer) -> bool:
        """A ghost contact stays down and wanders, flickers along the bezel, or taps on and on."""
        if finger.touch is not Touch.PRESS:
            return False
        frame = self._stage.frame
        on_margin = not pygame.Rect(frame.px(frame.area)).collidepoint(finger.position)
        on_control = self._stage.control_at(finger.position) is not None
        if on_margin and not on_control:
            return False
        aimed = on_control and math.dist(finger.position, self._tapped_at) >= _REAL_MOVE
        self._tapped_at, self._aimless_taps = finger.position, 0 if aimed else self._aimless_taps + 1
        return self._aimless_taps <= _MOST_AIMLESS_TAPS

    def _watch_corner(self, pointer: Pointer) -> None:
        frame = self._stage.frame
        corners = (frame.whole, frame.area.inset(-40))
        zones = [pygame.Rect(frame.px(corner._replace(w=_CORNER, h=_CORNER))) for corner in corners]
        inside = any(zone.collidepoint(pointer.position) for zone in zones)
        if pointer.touch is Touch.PRESS:
            if inside:
                self._corner_press = (pointer.id, self._context.now)
        elif (
            self._corner_press
            and self._corner_press[0] == pointer.id
            and (pointer.touch is not Touch.MOVE or not inside)
        ):
            self._corner_press = None

    def _warn(self, seconds_left: int | None) -> None:
        if seconds_left != self._seconds_left:
            self._seconds_left = seconds_left
            self._stage.refresh()

    def _build(self, view: View) -> None:
        tr = self._context.tr
        if not self._stage.scene.uses_banner:
            brand.signature(view, self._kiosk, tr, in_margin=not self._stage.scene.seated)
        if self._seconds_left is not None:
            text = tr("kiosk.idle_text", n=self._seconds_left)
            fresh = partial(self._end_visit, entrances.NEXT_VISITOR)
            question = Dialog(tr("kiosk.idle"), text, tr("kiosk.idle_stay"), tr("kiosk.new_player"), fresh)
            show_dialog(view, question, self._stay)
