"""One frame of the game: take the events, step, draw."""

import traceback
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.club import DeckError, DeckGoneError, UnreadableError
from game.club.policy import Policy
from game.config.error_log import LOG_NAME, log
from game.i18n import system_language
from game.logic.message import message
from game.system.speech import Speaker
from game.ui import entrances, theme
from game.ui.dispatcher import Dispatcher
from game.ui.engine import fonts
from game.ui.engine.display import Display
from game.ui.exits import Exit
from game.ui.flow import Flow, load
from game.ui.input.reader import InputReader
from game.ui.shell.appearance import Appearance, frame_of
from game.ui.shell.context import Context
from game.ui.shell.narrator import Narrator
from game.ui.shell.painter import Painter
from game.ui.shell.room_keeper import RoomKeeper
from game.ui.shell.scanner import Scanner
from game.ui.shell.score_watch import ScoreWatch
from game.ui.shell.stage import Stage
from game.ui.shell.teacher import Teacher

if TYPE_CHECKING:
    from game.ui.scenes.kiosk.guard import KioskGuard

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
        kiosk = self.context.kiosk
        if kiosk:
            self.context.widgets.accent = kiosk.palette.accent
        self.context.fullscreen = display.fullscreen
        self._room = RoomKeeper(self.context, display)
        self.running = True
        self.stalled = False
        self._closing = False
        """The window was closed, and the scene has yet to hear of it."""
        self._disk_idle_at = 0
        self._reader = InputReader(display, policy.config.bindings, cabinet=policy.has_arcade_panel)
        self.text_input = self._reader.text_input
        self.flow = Flow(self.context)
        self._dropped: list[Path | str] = []
        """Files and texts that wait for a screen from which to import them."""
        self._errors_in_a_row = 0
        first = self.flow.start()
        self.stage = Stage(self.context, frame_of(self.context, display.canvas.get_size()), first)
        self._narrator = Narrator(self.context, self.stage)
        self.scanner = Scanner(self.context, self.stage, self._narrator.notice)
        self.painter = Painter(self.stage, display, self.scanner.draw)
        self._appearance = Appearance(self.context, self.stage, display, self.painter)
        self.scores = ScoreWatch(self.context.club, self.stage)
        self._teacher = Teacher(self.context, self.stage)
        self._guard: KioskGuard | None = None
        if kiosk:
            self._guard = load(entrances.KIOSK_GUARD)(self.context, self.stage, kiosk)
        self._dispatcher = Dispatcher(
            self.context,
            self.stage,
            self._reader,
            narrator=self._narrator,
            scanner=self.scanner,
            guard=self._guard,
            navigate=self._navigate,
            running=lambda: self.running,
        )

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
        self._room.shut_down()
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
                with self._room.in_frame():
                    self.step(events, now)
                    painted = self.draw()
            except DeckGoneError as gone:
                self.stage.show(self.flow.without_deck())
                self.stage.scene.tell(gone.cause)
                self.painter.start_over()
                return True
            busy = bool(painted) or self.stage.scene.waiting or self.context.club.worker.busy()
            busy |= self.scores.has_news or self.painter.arriving or self._room.has_clock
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
        self.flow.loads_ahead = True
        if sync := self.context.policy.sync:
            sync.start()

    def step(self, events: Iterable[pygame.Event], now: int) -> None:
        self.context.now = now
        if not self.context.club.worker.busy() or not self._disk_idle_at:
            self._disk_idle_at = now
        self.stalled = now - self._disk_idle_at > STALLED_MS
        self._appearance.follow_window_size(now)
        self._navigate()
        self._room.update(self.flow.in_room, now)
        if not self.stage.scene.waiting:
            self.context.advance()
            self.stage.scene.update()
            if self._guard:
                self._guard.update()
        self._navigate()
        for event in events:
            self._take(event, now)
        self._dispatcher.repeat_held(now)
        self._appearance.follow_fullscreen()
        if self._closing and not self.stage.scene.waiting:
            self._closing = False
            self.stage.scene.close_window()
            self.stage.refresh()
            self._navigate()
        if self._dropped and self.stage.scene.takes_files and not self.stage.scene.waiting:
            self.stage.scene.bring(self._dropped)
            self._navigate()
        if now - self._dispatcher.last_input > SETTINGS_SETTLE_MS:
            self.context.session.profile.save_settings()
        if self._guard:
            self._guard.watch.update(self.stage.scene, self._guard.touched_at)
        self.context.audio.tick(now)
        self.scores.update()
        self._appearance.follow_settings()
        self.stage.tick()
        self.scanner.update()
        self._dispatcher.follow_text_field()
        self._narrator.update()
        self._teacher.update()

    def draw(self) -> list[pygame.Rect]:
        return self.painter.draw() if self.running else []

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
            self._dispatcher.take(event, now)

    def _navigate(self) -> None:
        leaving = self.stage.scene
        if not (leaving.waiting and self.running):
            return
        leaving.take_next_step()
        self.stage.refresh()
        # A screen opens once all is stored, so it shows nothing that a power cut could take back.
        if (way := leaving.exit) is None:
            return
        if not leaving.hurried and (self.context.club.worker.busy() or self.flow.load_ahead(way)):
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
