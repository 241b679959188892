"""One frame of the game: take the events, step, draw."""

import traceback
from collections.abc import Iterable
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.club import DeckError
from game.club.window import remember_fullscreen
from game.config.bindings import Action
from game.config.error_log import LOG_NAME, log
from game.i18n import system_language
from game.kiosk.kiosk_policy import KioskPolicy
from game.kiosk.policy import Policy
from game.logic.message import message
from game.ui import theme
from game.ui.context import Context
from game.ui.engine import fonts
from game.ui.engine.display import Display
from game.ui.engine.layout import frame_for
from game.ui.engine.paint import Element
from game.ui.engine.renderer import Renderer
from game.ui.engine.slide import SLIDE_MS, slide_in
from game.ui.engine.view import View
from game.ui.exits import Exit, Part, StudyOver
from game.ui.input.intents import Intent, Paste, Pointer, Press, Scroll, Signal, Text, TextEdit, Touch
from game.ui.input.reader import InputReader
from game.ui.kiosk_guard import KioskGuard
from game.ui.kiosk_watch import KioskWatch
from game.ui.stage import Stage
from game.ui.trail import Trail

if TYPE_CHECKING:
    from game.ui.engine.arrivals import Arrivals
    from game.ui.flow import Flow
    from game.ui.warm_up import WarmUp

RESIZE_SETTLE_MS = 120
SETTINGS_SETTLE_MS = 500
MOST_ERRORS_IN_A_ROW = 5
STALLED_MS = 20_000
MOUSE_IN_USE_MS = 10_000
"""Where several play, one's finger does not hide the arrow of another who has moved it since."""
_WAYS_BACK = (Exit.BACK, Exit.LEAVE, Exit.RESTART, Part.PLAY)
_REPAINT_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


def _desktop_languages() -> list[str]:
    return [f"{tag['language']}-{tag['country'] or ''}" for tag in pygame.system.get_pref_locales()]


class App:
    """The running game, which passes input to the scene on show and draws it."""

    def __init__(self, policy: Policy, display: Display) -> None:
        config, kiosk = policy.config, policy if isinstance(policy, KioskPolicy) else None
        self.display = display
        self.context = Context(policy, system_language(_desktop_languages()))
        if kiosk:
            self.context.widgets.accent = kiosk.palette.accent
        self.context.fullscreen = display.fullscreen
        display.allow_screensaver(not (policy.is_public or policy.is_wall))
        self.running = True
        self.stalled = False
        self._closing = False
        """The window was closed, and the scene has yet to hear of it."""
        self._disk_idle_at = 0
        self._reach = config.controls_height / 100
        self._reader = InputReader(display, config.bindings, cabinet=policy.has_arcade_panel)
        self._renderer = Renderer()
        self._kiosk = kiosk
        self._trail = Trail(self.context, kiosk)
        self._dropped: list[Path | str] = []
        """Files and texts that wait for a screen from which to import them."""
        self._size, self._resized_at = display.canvas.get_size(), 0
        self._shown_at = self._last_input = -SLIDE_MS
        self._mouse_used_at = -MOUSE_IN_USE_MS
        self._went_back = False
        self._scores_revision = 0
        self._errors_in_a_row = 0
        self._warm_up: WarmUp | None = None
        self._arrivals: Arrivals | None = None
        self._just_shown = False
        self._drawn: View | None = None
        first = self._trail.start()
        if policy.opens_on:
            first = self.flow.open_on(policy.opens_on)
        self.stage = Stage(self.context, frame_for(self._size, self._reach), first)
        self._guard = KioskGuard(self.context, self.stage, kiosk) if kiosk else None
        self._watch = KioskWatch(kiosk) if kiosk else None

    @cached_property
    def flow(self) -> "Flow":
        """It imports every screen."""
        from game.ui.flow import Flow

        return Flow(self.context, self._kiosk, self._trail)

    @property
    def wake_at(self) -> int | None:
        return self.stage.scene.wake_at

    @property
    def has_news(self) -> bool:
        """Shared leaderboards have changed, and the scene has yet to hear of it."""
        return self._scores_revision != self.context.club.leaderboards.revision

    @property
    def arriving(self) -> bool:
        """Some pictures of a new screen are still being made."""
        return self._arrivals is not None

    def stop(self) -> None:
        self.running = False

    def shut_down(self, now: int) -> None:
        if link := self.context.policy.link:
            link.stop()
        self.stage.scene.leave()
        self.context.session.walk_away(now)
        if self._watch:
            self._watch.shut_down()

    def frame(self, events: Iterable[pygame.Event], now: int) -> bool:
        """Step and draw; True if anything was painted or is being stored.

        An error is logged and leads to the first screen.
        """
        busy = True
        try:
            self.step(events, now)
            busy = bool(self.draw()) or self.stage.scene.waiting or self.context.club.worker.busy()
            busy |= self.has_news or self.arriving
            self._errors_in_a_row = 0
        except Exception as error:
            log(self.context.club.folder, traceback.format_exc())
            self._errors_in_a_row += 1
            if self._errors_in_a_row >= MOST_ERRORS_IN_A_ROW:
                raise
            notice = error.cause if isinstance(error, DeckError) else message("notice.error", file=LOG_NAME)
            self.context.club.notify(notice, again=True)
            self.stage.show(self.flow.restart())
            self._renderer.invalidate()
        return busy

    def start_devices(self) -> None:
        """Start the worker, the sound and the gamepads, and load the screens, after the first frame."""
        from game.ui.warm_up import WarmUp

        self.context.club.worker.go_background()
        self.context.club.open_for_play()
        self.context.audio.open()
        self._reader.pads.start()
        if self._watch:
            self._watch.start()
            # A kiosk's leaderboards hold names in any script.
            fonts.open_fallbacks(self.stage.frame.length(theme.LARGE), bold=True)
        for module in ("game.ui.flow", "game.ui.engine.arrivals", "game.ui.engine.sound_card"):
            import_module(module)
        self._warm_up = WarmUp()
        if link := self.context.policy.link:
            link.start()

    def step(self, events: Iterable[pygame.Event], now: int) -> None:
        self.context.now = now
        if not self.context.club.worker.busy() or not self._disk_idle_at:
            self._disk_idle_at = now
        self.stalled = now - self._disk_idle_at > STALLED_MS
        self._follow_window_size(now)
        self._navigate()
        if not self.stage.scene.waiting:
            self.stage.scene.update()
            if self._guard:
                self._guard.update()
        self._navigate()
        for event in events:
            self._take(event, now)
        for intent in self._reader.repeats(now):
            self._dispatch(intent)
        if self.context.fullscreen != self.display.fullscreen:
            self._switch_fullscreen()
        if self._closing and not self.stage.scene.waiting:
            self._closing = False
            self.stage.scene.close_window()
            self.stage.refresh()
            self._navigate()
        if self._dropped and self.stage.scene.takes_files and not self.stage.scene.waiting:
            self.stage.scene.bring(self._dropped)
            self._navigate()
        if now - self._last_input > SETTINGS_SETTLE_MS:
            self.context.session.profile.save_settings()
        if self._watch and self._guard:
            self._watch.update(self.stage.scene, self._guard.touched_at)
        self.context.audio.tick(now)
        self._follow_scores()
        self.stage.tick()

    def draw(self) -> list[pygame.Rect]:
        if not self.running:
            return []
        stage = self.stage
        built, over = stage.view, stage.blank_view()
        stage.draw_floating(over)
        elements = self._ready(built.elements)
        if (share := stage.scene.eased(self._shown_at, SLIDE_MS)) < 1:
            for area in stage.scene.fading_areas(stage.frame):
                slide_in(over, area, share, self._went_back)
        if patches := self._renderer.draw(self.display.canvas, elements, over.elements):
            self.display.present(patches)
        if self._warm_up and share == 1 and built is self._drawn:
            self._warm_up.step(stage)
        self._drawn = built
        return patches

    def _ready(self, elements: list[Element]) -> list[Element]:
        """What can be painted in this frame. A screen stays at its dimmest until that is all of it."""
        stage = self.stage
        if self._just_shown and self._warm_up and not self.context.settings.reduced_motion:
            from game.ui.engine.arrivals import Arrivals

            self._arrivals = Arrivals(elements, stage.scene.fading_areas(stage.frame))
        self._just_shown = False
        if self._arrivals and (missing := self._arrivals.advance()):
            self._shown_at = self.context.now
            return [element for element in elements if element not in missing]
        self._arrivals = None
        return elements

    def _follow_scores(self) -> None:
        club, scene = self.context.club, self.stage.scene
        if not club.sharing or scene.waiting or club.worker.busy():
            return
        if self.has_news:
            self._scores_revision = club.leaderboards.revision
            scene.scores_changed()
            self.stage.refresh()
        else:
            club.leaderboards.take_news()

    def _take(self, event: pygame.Event, now: int) -> None:
        if event.type == pygame.QUIT:
            # A visitor cannot close the window. SIGTERM has a handler of its own.
            if self.context.policy.has_desktop:
                self._closing = True
        elif event.type == pygame.AUDIODEVICEREMOVED:
            self.context.audio.device_removed()
        elif event.type in (pygame.DROPFILE, pygame.DROPTEXT):
            if self.context.policy.has_desktop:
                self._dropped.append(Path(event.file) if event.type == pygame.DROPFILE else event.text)
        elif event.type in _REPAINT_EVENTS:
            self._renderer.invalidate()
        else:
            scene = self.stage.scene
            for intent in self._reader.read(event, now, scene.typing, self.stage.show_focus, scene.seated):
                self._dispatch(intent)

    def _dispatch(self, intent: Intent) -> None:
        if not self.running:
            return
        stage = self.stage
        self._last_input = self.context.now
        self.context.on_stick = self._reader.buttons.on_stick
        if isinstance(intent, Pointer):
            self._show_arrow(intent)
        if stage.scene.waiting:
            if isinstance(intent, Pointer) and intent.touch in (Touch.RELEASE, Touch.CANCEL):
                stage.point(intent._replace(touch=Touch.CANCEL))
        elif (self._guard and self._guard.intercept(intent)) or stage.scene.intercept(intent):
            stage.refresh()
        elif isinstance(intent, Pointer):
            stage.point(intent)
        elif isinstance(intent, Scroll):
            stage.scroll(intent)
        elif isinstance(intent, Press):
            stage.press(intent)
        elif intent is Action.FULLSCREEN:
            self.context.fullscreen = not self.context.fullscreen
            stage.refresh()
        elif isinstance(intent, Action):
            stage.act(intent)
        elif not isinstance(intent, Signal) and not stage.view.modal:
            self._type(intent)
        stage.show_focus |= self.context.on_stick
        self._navigate()

    def _show_arrow(self, pointer: Pointer) -> None:
        """The system moves the mouse's arrow to a finger, so it shows only while the mouse is in use."""
        if not pointer.finger:
            is_first, self._mouse_used_at = self._mouse_used_at < 0, self.context.now
            # A kiosk that opens under the mouse hears of a move that nobody made.
            if is_first and pointer.touch is Touch.HOVER and self._guard:
                return
        elif self.stage.scene.seated and self.context.now - self._mouse_used_at < MOUSE_IN_USE_MS:
            return
        if pygame.mouse.get_visible() == pointer.finger:
            pygame.mouse.set_visible(not pointer.finger)

    def _type(self, intent: Text | Paste | TextEdit) -> None:
        scene = self.stage.scene
        if isinstance(intent, TextEdit):
            scene.edit(intent)
        elif isinstance(intent, Text):
            # Space is a character again, not a press on the focused key.
            self.stage.show_focus &= not scene.spells
            scene.type_text(intent.text)
        else:
            scene.paste(intent.text)
        self.stage.refresh()

    def _navigate(self) -> None:
        leaving = self.stage.scene
        if not (leaving.waiting and self.running):
            return
        leaving.take_next_step()
        self.stage.refresh()
        # A screen opens once all is stored, so it shows nothing that a power cut could take back.
        # Only the end of study cannot wait: that would leave the pieces in sight.
        if (way := leaving.exit) is None or (
            not isinstance(way, StudyOver) and self.context.club.worker.busy()
        ):
            return
        if scene := self.flow.follow(way):
            self.stage.show(scene)
            self.stage.show_focus &= self.context.on_stick or not scene.spells
            self._shown_at, self._went_back = self.context.now, way in _WAYS_BACK
            self._just_shown = True
            self._reader.stop_repeat()
            if way is Exit.RESTART:
                self._reader.buttons.forget_player()
        else:
            leaving.exit, self.running = None, False

    def _switch_fullscreen(self) -> None:
        self.display.set_fullscreen(self.context.fullscreen)
        remember_fullscreen(self.context.club, self.context.fullscreen)
        self._renderer.invalidate()

    def _follow_window_size(self, now: int) -> None:
        """Lay out once when a resize has settled, not at every size on the way."""
        size = self.display.canvas.get_size()
        if size != self._size:
            self._size, self._resized_at = size, now
            self._renderer.invalidate()
        elif size != self.stage.frame.size and now - self._resized_at >= RESIZE_SETTLE_MS:
            self.stage.resize(frame_for(size, self._reach))
