"""Holds the scene on show: builds its view, and routes intents to its controls."""

from collections.abc import Callable, Mapping
from weakref import WeakKeyDictionary

from game.config.bindings import Action
from game.ui.engine import focus
from game.ui.engine.control import REST_MS, Control, ScanStop
from game.ui.engine.layout import Frame
from game.ui.engine.view import View
from game.ui.input.intents import RESTING_MS, Pointer, Press, Scroll, Touch
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.button import Button
from game.ui.widgets.tip import Tips


class Stage:
    """The scene on show, with its view, its focus and the controls that pointers hold."""

    def __init__(self, context: Context, frame: Frame, scene: Scene) -> None:
        self._context = context
        context.widgets.resize(frame)
        self.frame = frame
        self.scene = scene
        self.show_focus = False
        self.scanned: ScanStop | None = None
        """Where the frame of one switch stands. It takes the place of the focus."""
        self.refused: Control | None = None
        """The unavailable button that a key has just pressed, until the narrator has taken it."""
        self.overlay: Callable[[View], None] | None = None
        """Builds on top of whatever scene is on show."""
        self._view = self.blank_view()
        self._stale = True
        self._pulse: object = None
        self._focus: str | None = None
        self._left_at: WeakKeyDictionary[Scene, str | None] = WeakKeyDictionary()
        """The focus of earlier screens. Whoever cannot see one comes back to the same place in it."""
        self._held: dict[int, Control] = {}
        self._outwaited: set[int] = set()
        """The held pointers that have lain there while a later one at the same seat came and went."""
        self._tips = Tips(context)

    @property
    def view(self) -> View:
        if self._stale:
            self._build()
        return self._view

    @property
    def focus(self) -> str | None:
        return focus.focused(self.view, self._focus)

    def spoken_focus(self) -> tuple[View, str | None]:
        """The control that speech names, with the view that has it."""
        view = self.view
        if self.scanned:
            return view, self.scanned.key if self.scanned.key in view.controls else None
        if self.scene.seated and not view.modal:
            return self.scene.seat_focus() or (view, None)
        return view, self.focus if self.show_focus or not self.scene.spells else None

    def blank_view(self, earlier: Mapping[str, Control] | None = None) -> View:
        context = self._context
        return View(self.frame, context.settings, context.widgets, earlier or {}, context.tr.code)

    def compose(self, view: View) -> None:
        view.language = self._context.tr.code
        self._fit(view)
        self.scene.compose(view)
        if self.overlay:
            self.overlay(view)

    def _fit(self, view: View) -> None:
        if self.scene.seated:
            view.frame = view.frame.unzoomed

    def show(self, scene: Scene) -> None:
        if self._context.voice.says_everything:
            self._left_at[self.scene] = self._focus
        earlier, self.scene, self._focus = self.scene, scene, self._left_at.pop(scene, None)
        self._discard_controls()
        earlier.leave()

    def resize(self, frame: Frame) -> None:
        self._discard_controls()
        self.frame = frame
        self._context.widgets.resize(frame)

    def refresh(self) -> None:
        self._stale = True

    def tick(self) -> None:
        self._context.widgets.tick(self._context.now)
        pulse = (self.scene.pulse(), self.scene.dialog, self._context.club.saved)
        # A held button repeats only if it is still on the screen.
        controls = (self.view if self._held else self._view).controls
        moved = [control.tick(self._context.now) for control in controls.values()]
        self._stale |= pulse != self._pulse or any(moved)
        self._pulse = pulse

    def draw_floating(self, view: View) -> None:
        """What moves over the built screen without a rebuild."""
        self._fit(view)
        if not self.view.modal:
            self.scene.floating(view)
        # Seats have rings of their own.
        ringed = self.show_focus and not self.scanned and (self.view.modal or not self.scene.seated)
        self._tips.draw(view, self.view.controls, self._held.values(), self.focus if ringed else None)

    def point(self, pointer: Pointer) -> None:
        if pointer.touch is Touch.HOVER:
            self._hover(pointer.position)
            return
        if pointer.touch is Touch.PRESS:
            self._press(pointer)
        if control := self._held.get(pointer.id):
            if pointer.touch in (Touch.RELEASE, Touch.CANCEL):
                pointer = self._let_go(pointer, control)
            uses = control.uses
            self._stale |= control.on_pointer(pointer)
            if control.uses != uses:
                self._context.audio.play("tap")

    def _let_go(self, pointer: Pointer, control: Control) -> Pointer:
        del self._held[pointer.id]
        outwaited = pointer.id in self._outwaited and pointer.held_ms > RESTING_MS
        self._outwaited &= self._held.keys()
        if pointer.touch is Touch.RELEASE:
            self._outwaited |= {
                other
                for other, held in self._held.items()
                if other < pointer.id and held.seat == control.seat
            }
        return pointer._replace(outwaited=outwaited)

    def scroll(self, scroll: Scroll) -> None:
        if control := self.control_at(scroll.position):
            control.scroll(scroll.steps)
            self._stale = True

    def press(self, press: Press) -> None:
        """Anyone may answer a question that covers the whole screen."""
        if self.view.modal or not self.scene.press(press, "main" in self.view.controls):
            self.act(press.action)
        self._stale = True

    def act(self, action: Action) -> None:
        view, key = self.view, self.focus
        if action is Action.BACK:
            self.scene.back()
        elif action is Action.MAIN and "main" in view.controls and not self._enter_selects():
            if not self._resting():
                self._do_main(key if self.show_focus else None)
        elif action in (Action.SELECT, Action.MAIN):
            self.show_focus = True
            if key and (view.controls[key].instant or not self._resting()):
                self._click(view.controls[key])
                view.controls[key].activate()
        elif action in focus.MOVES:
            # The first press only shows where the focus is.
            if self.show_focus and key:
                self._focus = focus.step(view, key, action)
            self.show_focus = True
        elif not view.modal:
            self.scene.act(action)
        self._stale = True

    def _enter_selects(self) -> bool:
        """In a dialog it does. By ear no button stands out as the main one, so it presses the one named."""
        view, key = self.view, self.focus
        named = self._context.voice.says_everything and key and isinstance(view.controls[key], Button)
        return self.show_focus and (view.modal or bool(named))

    def _do_main(self, focused: str | None) -> None:
        if focused:
            self.view.controls[focused].before_main()
            self._stale = True
        self._click(self.view.controls.get("main"))
        if main := self.view.main:
            main()

    def _resting(self) -> bool:
        return self._context.now - self.scene.started < REST_MS

    def _click(self, control: Control | None) -> None:
        if isinstance(control, Button) and control.command:
            self._context.audio.play("tap")
        elif isinstance(control, Button):
            self.refused = control

    def control_at(self, position: tuple[int, int]) -> Control | None:
        controls = reversed(self.view.controls.values())
        return next((control for control in controls if control.area.collidepoint(position)), None)

    def _press(self, pointer: Pointer) -> None:
        self.show_focus, self._stale = False, self._stale or self.show_focus
        self._held.pop(pointer.id, None)
        if pointer.finger:
            self._hover((-1, -1))
        control = self.control_at(pointer.position)
        if control and (control.instant or not self._resting()):
            self._held[pointer.id] = control
            if self._context.voice.says_everything and control.focusable:
                self._focus = next(key for key, each in self.view.controls.items() if each is control)

    def _hover(self, position: tuple[int, int]) -> None:
        target = self.control_at(position)
        for control in self._view.controls.values():
            if control.pointed_at != (control is target):
                control.point_at(control is target)
                self._stale = True

    def _build(self) -> None:
        earlier = self._view.controls
        self._stale = False
        self._view = self.blank_view(earlier)
        self.compose(self._view)
        kept = set(map(id, self._view.controls.values()))
        self._discard(
            [control for control in (*earlier.values(), *self._view.made) if id(control) not in kept]
        )

    def _discard_controls(self) -> None:
        self._discard(list(self._view.controls.values()))
        self._view, self._stale = self.blank_view(), True

    def _discard(self, controls: list[Control]) -> None:
        for identity, control in list(self._held.items()):
            if control in controls:
                del self._held[identity]
                control.on_pointer(Pointer(Touch.CANCEL, identity, (-1, -1)))
        for control in controls:
            control.discard()
