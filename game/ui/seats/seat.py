"""One player's part of a screen: its upright view, focus, dialog and tip."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.config.bindings import Action
from game.logic.commands import Command, StillHere
from game.ui.engine import focus
from game.ui.engine.control import REST_MS, Control, ScanStop
from game.ui.engine.turning import Viewport
from game.ui.engine.view import View
from game.ui.input.intents import MOUSE, Pointer, Touch
from game.ui.seats.layouts import SeatPlace
from game.ui.seats.seating import Seating
from game.ui.shell.context import Context
from game.ui.widgets.button import Button
from game.ui.widgets.dialog import Dialog, show_dialog
from game.ui.widgets.tip import Tips


def seat_key(seat: int, key: str) -> str:
    """What a seat's control is called among the whole screen's."""
    return f"seat{seat}.{key}"


class Seat:
    """One player's part of the screen."""

    def __init__(self, context: Context, seating: Seating, index: int) -> None:
        self._context = context
        self._seating = seating
        self.index = index
        self.dialog: Dialog | None = None
        self.show_focus = seating.has_buttons(index)
        self.started = context.now
        """Its buttons rest for a moment from `started` on."""
        self.held: dict[int, Control] = {}
        self.viewport = Viewport((0, 0, 0, 0))
        self.palette_first = False
        self.view: View | None = None
        """As it was last built."""
        self._focus: str | None = None
        self._tips = Tips(context)

    @property
    def focus(self) -> str | None:
        return focus.focused(self.view, self._focus) if self.view else None

    @property
    def resting(self) -> bool:
        return self._context.now - self.started < REST_MS

    @property
    def takes_mouse(self) -> bool:
        return self._seating.seat_of(MOUSE) in (None, self.index)

    def rest(self) -> None:
        """Rest its buttons when they change under the finger, so that a double tap hits nothing new."""
        self.started = self._context.now

    def reset_focus(self) -> None:
        self._focus = None

    def ask(self, dialog: Dialog) -> None:
        """Show a dialog over this seat alone. The others play on."""
        self.dialog = dialog
        self.rest()

    def close_dialog(self) -> None:
        self.dialog = None
        self.rest()

    def compose(self, screen: View, place: SeatPlace, build: Callable[[View], None]) -> None:
        """Build upright, and put the result on the screen."""
        prefix, self.viewport = seat_key(self.index, ""), place.viewport
        self.palette_first = place.palette_first
        earlier = {
            key.removeprefix(prefix): control
            for key, control in screen.earlier.items()
            if isinstance(control, _SeatControl) and control.owner is self
        }
        upright = {key: control.upright for key, control in earlier.items()}
        view = self.view = View(place.frame, screen.settings, screen.toolkit, upright, screen.language)
        build(view)
        if self.dialog:
            show_dialog(view, self.dialog, self.close_dialog)
        screen.elements += map(self.viewport.place, view.elements)
        screen.labels += (label._replace(area=self.viewport.to_screen(label.area)) for label in view.labels)
        screen.phrases += (each._replace(area=self.viewport.to_screen(each.area)) for each in view.phrases)
        screen.title = view.title or screen.title
        if view.told is not None:
            screen.say(*view.told)
        for key, control in view.controls.items():
            if upright.get(key) is not control:
                earlier[key] = _SeatControl(self, control)
                screen.made.append(earlier[key])
            screen.controls[prefix + key] = earlier[key]
            earlier[key].area = pygame.Rect(self.viewport.to_screen(control.area))
            earlier[key].instant = control.instant

    def draw_floating(self, screen: View, floating: Callable[[View], None]) -> None:
        if not self.view:
            return
        view = View(self.view.frame, screen.settings, screen.toolkit, {}, screen.language)
        floating(view)
        ringed = self.focus if self.show_focus else None
        self._tips.draw(view, self.view.controls, self.held.values(), ringed)
        screen.elements += map(self.viewport.place, view.elements)

    def send(self, command: Command) -> None:
        """Give a command to the activity in play, from this seat."""
        self._context.send(command, self.index)

    def act(self, action: Action) -> bool:
        """Work its controls. False if they have no use for the action."""
        view, key = self.view, self.focus
        self.send(StillHere())
        if not view:
            return False
        if action is Action.BACK and self.dialog:
            self.close_dialog()
        elif action is Action.MAIN and "main" in view.controls:
            self._use(view.controls["main"])
        elif action is Action.SELECT and key:
            self.show_focus = True
            self._use(view.controls[key])
        elif action in focus.MOVES and key:
            # The first press only shows where the focus is.
            if self.show_focus:
                self._focus = focus.step(view, key, action)
            self.show_focus = True
        else:
            return view.modal
        return True

    def admits(self, press: Pointer, control: Control) -> bool:
        if not (press.finger or self.takes_mouse):
            return False
        # A stick's player keeps the ring, whoever else touches the seat.
        self.show_focus &= self._seating.has_buttons(self.index)
        self.send(StillHere())
        return control.instant or not self.resting

    def _use(self, control: Control) -> None:
        if control.instant or not self.resting:
            if isinstance(control, Button) and control.command:
                self._context.audio.play("tap")
            control.activate()


class _SeatControl(Control):
    """Stands on the screen for a control in a seat, and hands it pointers in upright coordinates."""

    focusable = False

    def __init__(self, owner: Seat, upright: Control) -> None:
        self.owner, self.upright, self.seat = owner, upright, seat_key(owner.index, "")

    def on_pointer(self, pointer: Pointer) -> bool:
        held = self.owner.held
        if pointer.touch is Touch.PRESS and self.owner.admits(pointer, self.upright):
            held[pointer.id] = self.upright
        if pointer.id not in held:
            return False
        if pointer.touch in (Touch.RELEASE, Touch.CANCEL):
            del held[pointer.id]
        position = self.owner.viewport.to_upright((*pointer.position, 1, 1))[:2]
        changed = self.upright.on_pointer(pointer._replace(position=position))
        self.uses = self.upright.uses
        return changed

    def point_at(self, pointed_at: bool) -> None:
        self.pointed_at, self.upright.pointed_at = pointed_at, pointed_at and self.owner.takes_mouse

    def scroll(self, steps: int) -> None:
        if self.owner.takes_mouse:
            self.upright.scroll(steps)

    def tick(self, now: int) -> bool:
        return self.upright.tick(now)

    def stops(self) -> Sequence[ScanStop]:
        return [self._placed(stop) for stop in self.upright.stops()]

    def _placed(self, stop: ScanStop) -> ScanStop:
        return stop._replace(
            area=pygame.Rect(self.owner.viewport.to_screen(stop.area)),
            press=stop.press and partial(self._press, stop.press),
            parts=tuple(map(self._placed, stop.parts)),
        )

    def _press(self, press: Callable[[], object]) -> None:
        self.owner.send(StillHere())
        if self.upright.instant or not self.owner.resting:
            press()

    def discard(self) -> None:
        self.upright.discard()
