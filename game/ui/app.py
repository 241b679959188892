"""One frame of the game: take the events, step, draw."""

import traceback
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.club import DeckError, DeckGoneError, UnreadableError
from game.club.policy import Policy
from game.club.window import remember_fullscreen
from game.config.bindings import Action
from game.config.error_log import LOG_NAME, log
from game.i18n import system_language
from game.logic.message import message
from game.system.speech import Speaker
from game.ui import entrances, theme
from game.ui.engine import fonts, high_contrast, paint
from game.ui.engine.display import Display
from game.ui.engine.layout import Frame, frame_for
from game.ui.exits import Exit
from game.ui.flow import Flow, load
from game.ui.input.intents import (
    Composition,
    Intent,
    Paste,
    Pointer,
    Press,
    Scroll,
    Signal,
    Text,
    TextEdit,
    Touch,
)
from game.ui.input.mouse_arrow import MouseArrow
from game.ui.input.reader import InputReader
from game.ui.shell.context import Context
from game.ui.shell.narrator import Narrator
from game.ui.shell.painter import Painter
from game.ui.shell.scanner import Scanner
from game.ui.shell.score_watch import ScoreWatch
from game.ui.shell.stage import Stage
from game.ui.shell.teacher import Teacher

if TYPE_CHECKING:
    from game.ui.scenes.kiosk.guard import KioskGuard

RESIZE_SETTLE_MS = 120
SETTINGS_SETTLE_MS = 500
MOST_ERRORS_IN_A_ROW = 5
STALLED_MS = 20_000
_WAYS_BACK = (Exit.BACK, Exit.LEAVE, Exit.RESTART, Exit.HOME)
_REPAINT_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


def _desktop_languages() -> list[str]:
    return [f"{tag['language']}-{tag['country'] or ''}" for tag in pygame.system.get_pref_locales()]


class App:
    """The running game, which passes input to the scene on show and draws it."""

    def __init__(self, policy: Policy, display: Display, now: int, speaker: Speaker | None = None) -> None:
        self.display = display
        self.context = Context(policy, system_language(_desktop_languages()))
        self.context.now = now
        self.context.voice.speaker = speaker or Speaker()
        config, kiosk = policy.config, self.context.kiosk
        if kiosk:
            self.context.widgets.accent = kiosk.palette.accent
        self.context.fullscreen = display.fullscreen
        self._keep_lit(False)
        self.running = True
        self.stalled = False
        self._closing = False
        """The window was closed, and the scene has yet to hear of it."""
        self._disk_idle_at = 0
        self._reach = config.controls_height / 100
        self._reader = InputReader(display, config.bindings, cabinet=policy.has_arcade_panel)
        self.text_input = self._reader.text_input
        self._arrow = MouseArrow(in_kiosk=bool(kiosk))
        self.flow = Flow(self.context)
        self._dropped: list[Path | str] = []
        """Files and texts that wait for a screen from which to import them."""
        self._size, self._resized_at = display.canvas.get_size(), 0
        self._last_input = 0
        self._errors_in_a_row = 0
        first = self.flow.start()
        self.stage = Stage(self.context, self._frame_for(self._size), first)
        self._narrator = Narrator(self.context, self.stage)
        self.scanner = Scanner(self.context, self.stage, self._narrator.notice)
        self.painter = Painter(self.stage, display, self.scanner.draw)
        self._look: tuple[int, bool] | None = None
        self._follow_look()
        self.scores = ScoreWatch(self.context.club, self.stage)
        self._teacher = Teacher(self.context, self.stage)
        self._guard: KioskGuard | None = None
        if kiosk:
            self._guard = load(entrances.KIOSK_GUARD)(self.context, self.stage, kiosk)

    @property
    def wake_at(self) -> int | None:
        return min(filter(None, (self.stage.scene.wake_at, self.scanner.wake_at)), default=None)

    def stop(self) -> None:
        self.running = False

    def shut_down(self, now: int) -> None:
        if sync := self.context.policy.sync:
            sync.stop()
        self.context.voice.speaker.close()
        self.stage.scene.leave()
        self.context.now = now
        if host := self.context.host:
            self.context.close_room()
            host.wait_closed()
        self.context.walk_away()
        self.context.session.walk_away(now)
        if self._guard:
            self._guard.watch.shut_down()

    def frame(self, events: Iterable[pygame.Event], now: int) -> bool:
        """Step and draw; True if anything was painted or is being stored.

        An error is logged and leads to the first screen. A deck that is gone only ends what it was used for.
        """
        busy = True
        try:
            try:
                with self.context.host.in_frame() if self.context.host else nullcontext():
                    self.step(events, now)
                    painted = self.draw()
            except DeckGoneError as gone:
                self.stage.show(self.flow.without_deck())
                self.stage.scene.tell(gone.cause)
                self.painter.start_over()
                return True
            busy = bool(painted) or self.stage.scene.waiting or self.context.club.worker.busy()
            busy |= self.scores.has_news or self.painter.arriving
            busy |= bool(self.context.host and self.context.host.has_clock)
            self._errors_in_a_row = 0
        except Exception as error:
            log(self.context.club.folder, traceback.format_exc())
            self._errors_in_a_row += 1
            if self._errors_in_a_row >= MOST_ERRORS_IN_A_ROW:
                raise
            notice = message("notice.error", file=LOG_NAME)
            if isinstance(error, DeckError | UnreadableError):
                notice = error.cause
            self.context.club.notify(notice, again=True)
            self.stage.show(self.flow.restart())
            self.painter.start_over()
        return busy

    def start_devices(self) -> None:
        """Start the worker, the sound and the gamepads, after the first frame."""
        self.context.club.worker.go_background()
        self.context.club.open_for_play()
        self.context.audio.open()
        self._reader.pads.start()
        if self._guard:
            self._guard.watch.start()
            # A kiosk's leaderboards hold names in any script.
            fonts.open_fallbacks(self.stage.frame.length(theme.LARGE), bold=True)
        self.painter.work_ahead()
        if sync := self.context.policy.sync:
            sync.start()

    def step(self, events: Iterable[pygame.Event], now: int) -> None:
        self.context.now = now
        if not self.context.club.worker.busy() or not self._disk_idle_at:
            self._disk_idle_at = now
        self.stalled = now - self._disk_idle_at > STALLED_MS
        self._follow_window_size(now)
        self._navigate()
        self._tend_room(now)
        if not self.stage.scene.waiting:
            self.context.advance()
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
        if self._guard:
            self._guard.watch.update(self.stage.scene, self._guard.touched_at)
        self.context.audio.tick(now)
        self.scores.update()
        self._follow_look()
        self.stage.tick()
        self.scanner.update()
        self._follow_text_field()
        self._narrator.update()
        self._teacher.update()

    def draw(self) -> list[pygame.Rect]:
        return self.painter.draw() if self.running else []

    def _tend_room(self, now: int) -> None:
        """Its devices play on under any screen or dialog, and it closes with the last of its screens."""
        if (host := self.context.host) and self.flow.in_room:
            host.advance(now)
        else:
            self.context.close_room()
        if self._lit_for_room != bool(self.context.host):
            self._keep_lit(not self._lit_for_room)

    def _keep_lit(self, for_room: bool) -> None:
        """A room's big screen is watched for long without being touched."""
        policy, self._lit_for_room = self.context.policy, for_room
        self.display.allow_screensaver(not (policy.is_public or policy.is_wall or for_room))

    def _follow_text_field(self) -> None:
        """An input method would swallow the key that is the switch."""
        types = self.stage.scene.spells and not self.context.scanning
        for cleared in self.text_input.follow(self.stage.view.text_field if types else None):
            self._deliver(cleared)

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
            self.painter.invalidate()
        else:
            scene = self.stage.scene
            intents = self._reader.read(event, now, scene.typing, self.stage.show_focus, scene.seated)
            if not self.context.scanning:
                for intent in intents:
                    self._dispatch(intent)
                return
            for intent in self.scanner.sift(intents):
                self._dispatch(intent)
            if not scene.seated:
                self._reader.stop_repeat()
            self._navigate()

    def _dispatch(self, intent: Intent) -> None:
        if not self.running:
            return
        stage = self.stage
        self._last_input = self.context.now
        self.context.on_stick = self._reader.buttons.on_stick
        if isinstance(intent, Pointer):
            self._arrow.follow(intent, self.context.now, stage.scene.seated)
        if self._guard and self._guard.takes_coin(intent):
            return
        if intent is Action.SPEAK:
            self.context.switch_speech()
            stage.refresh()
        self._narrator.notice(intent)
        if intent is Action.READ_SCREEN:
            return
        if stage.scene.waiting:
            if isinstance(intent, Pointer) and intent.touch in (Touch.RELEASE, Touch.CANCEL):
                stage.point(intent._replace(touch=Touch.CANCEL))
        elif (self._guard and self._guard.intercept(intent)) or stage.scene.intercept(intent):
            stage.refresh()
        else:
            self._deliver(intent)
        stage.show_focus |= self.context.on_stick
        self._navigate()

    def _deliver(self, intent: Intent) -> None:
        stage = self.stage
        if isinstance(intent, Pointer):
            stage.point(intent)
        elif isinstance(intent, Scroll):
            stage.scroll(intent)
        elif isinstance(intent, Press):
            stage.press(intent)
        elif intent is Action.FULLSCREEN:
            self.context.fullscreen = not self.context.fullscreen
            stage.refresh()
        elif isinstance(intent, Composition):
            stage.scene.show_composition(intent.text)
            stage.refresh()
        elif isinstance(intent, Action):
            stage.act(intent)
        elif not isinstance(intent, Signal) and not stage.view.modal:
            self._type(intent)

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
        if (way := leaving.exit) is None or (self.context.club.worker.busy() and not leaving.hurried):
            return
        if way is Exit.QUIT:
            leaving.exit, self.running = None, False
        elif (scene := self.flow.follow(way)) is not leaving:
            self.stage.show(scene)
            self.stage.show_focus &= self.context.on_stick or not scene.spells
            self.painter.bring_in(backwards=way in _WAYS_BACK)
            self._reader.stop_repeat()
            if way is Exit.RESTART:
                self._reader.buttons.forget_player()

    def _switch_fullscreen(self) -> None:
        self.display.set_fullscreen(self.context.fullscreen)
        remember_fullscreen(self.context.club, self.context.fullscreen)
        self.painter.invalidate()

    def _follow_window_size(self, now: int) -> None:
        """Lay out once when a resize has settled, not at every size on the way."""
        size = self.display.canvas.get_size()
        if size != self._size:
            self._size, self._resized_at = size, now
            self.painter.invalidate()
        elif size != self.stage.frame.size and now - self._resized_at >= RESIZE_SETTLE_MS:
            self.stage.resize(self._frame_for(size))

    def _frame_for(self, size: tuple[int, int]) -> Frame:
        return frame_for(size, self._reach, self.context.settings.text_size)

    def _follow_look(self) -> None:
        """The text size and the contrast change in Settings, and with the player or the visitor."""
        settings, kiosk = self.context.settings, self.context.kiosk
        if (look := (settings.text_size, settings.high_contrast)) == self._look:
            return
        self._look, usual = look, kiosk.palette.backdrop if kiosk else None
        paint.set_backdrop(high_contrast.BACKDROP if settings.high_contrast else usual)
        if (frame := self._frame_for(self.stage.frame.size)) != self.stage.frame:
            self.stage.resize(frame)
        self.stage.refresh()
        self.painter.invalidate()
