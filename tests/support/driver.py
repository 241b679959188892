"""Plays the real game on a manual clock, with the events that real devices send."""

import os
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import chess
import pygame

from game.club import Club, PlaySession, Profile
from game.club.folders import Item, ItemKind
from game.club.policy import Policy
from game.config.bindings import PAD_BUTTONS
from game.config.values import Config
from game.kiosk.policy import KioskPolicy
from game.kiosk.system import System
from game.logic.message import Message
from game.logic.position.fen import Placement, placement_of
from game.logic.round.question import BLANK_MS
from game.ui.app import App
from game.ui.board.geometry import Geometry
from game.ui.board.layout import round_layout
from game.ui.engine.display import Display
from game.ui.engine.view import View
from game.ui.scenes.kiosk.attract import SHOW_MS
from game.ui.scenes.round.tactic import TacticScene
from game.ui.seats.scene import SeatedScene
from game.ui.seats.seat import Seat
from game.ui.shell.browser import BrowserScene
from tests.support.questions import an_answer
from tests.support.speech import FakeSpeaker

FRAME_MS = 16
EPOCH_MS = 1_780_000_000_000
Point = tuple[int, int]


def use_dummy_drivers() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")


class Driver:
    def __init__(
        self,
        folder: Path,
        size: Point = (1280, 800),
        language: str = "en",
        player: str = "",
        seed: int = 1,
        kiosk: Config | None = None,
        guided: bool = False,
        greets: bool = False,
        drawing: bool = True,
        epoch_ms: int = EPOCH_MS,
        **settings: Any,
    ) -> None:
        """`settings` are given as on the command line. A new folder gets the guide only if `guided`.

        It opens on the menu, unless it `greets` with the faces or the part that was left.
        """
        self.waits_for_disk = True
        self.now = 1000
        self.epoch_ms = epoch_ms
        self.drawing = drawing
        self.paints_each_piece = True
        """Otherwise `finish_round` paints only from the full board on."""
        self.hurried = False
        """`finish_round` clicks one piece, and the rest are typed in one frame."""
        self.programs: list[Sequence[str]] = []
        """What a kiosk would have run."""
        self.club = Club(
            folder, seed, clock=lambda: self.epoch_ms + self.now, shared=bool(kiosk and kiosk.database)
        )
        if player:
            self.club.players.select(self.club.players.named(player))
        config = kiosk or Config()
        display = Display(size, False, config.rotation, config.rotate_touch)
        if pygame.display.get_driver() == "dummy":
            # Opening a window leaves a mouse move in the queue, and no loop takes it.
            pygame.event.clear()
        self.policy = Policy(self.club, config, {"language": language, **settings})
        self.policy.guided = guided and self.club.first_run.guide_is_due
        self.policy.resumes, self.policy.asks_who = greets, greets and not player
        if kiosk:
            self.policy = KioskPolicy(self.club, config._replace(languages=config.languages or (language,)))
            # No test may restart the machine that it runs on.
            self.policy.system = System(self.programs.append)
        self.policy.listen_on = ("127.0.0.1", 0)
        self.speaker = FakeSpeaker()
        self.app = App(self.policy, display, self.now + FRAME_MS, self.speaker)
        # Random input must not reach the real home folder.
        self.app.context.places = lambda: [Item(Message("files.home"), folder, ItemKind.HOME)]
        self.club.worker.go_background()
        self.club.open_for_play()
        self.frame()

    def close(self) -> None:
        self.app.context.close_room()
        if self.policy.sync:
            self.policy.sync.stop()
        self.profile.save_settings()
        self.club.close()

    @property
    def screen(self) -> str:
        return self.app.stage.scene.screen

    @property
    def session(self) -> PlaySession:
        return self.app.context.session

    @property
    def profile(self) -> Profile:
        return self.session.profile

    @property
    def view(self) -> View:
        return self.app.stage.view

    @property
    def texts(self) -> list[str]:
        return [label.text for label in self.view.labels]

    @property
    def original(self) -> Placement:
        assert self.session.round is not None
        return placement_of(self.session.round.challenge.fen)

    @property
    def attempt(self) -> Placement:
        assert self.session.round is not None
        return self.session.round.attempt

    def pixels(self) -> pygame.Surface:
        return self.app.display.canvas.copy()

    def frame(self, *events: pygame.Event, after: int = FRAME_MS) -> None:
        self.now += after
        self.app.step(events, self.now)
        # The disk takes no time on this clock.
        while (
            self.waits_for_disk
            and self.app.running
            and (self.club.worker.busy() or self.app.stage.scene.waiting)
        ):
            self.club.worker.wait()
            self.app.step([], self.now)
        while (
            self.waits_for_disk and isinstance(scene := self.app.stage.scene, BrowserScene) and scene.reading
        ):
            time.sleep(0.001)
            scene.update()
            self.app.stage.refresh()
        if self.drawing:
            self.app.draw()

    def wait(self, milliseconds: int = 320) -> None:
        """One long frame. The default outlasts the rest after a change of screen."""
        self.frame(after=milliseconds)

    def resize(self, size: Point) -> None:
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.frame()
        self.wait()

    def where(self, target: str | chess.Square) -> Point:
        """The middle of a control, given by its key, or of a square."""
        if isinstance(target, str):
            return self.view.controls[target].area.center
        geometry = Geometry(round_layout(self.view.frame).board, self.view.settings.black_side)
        return pygame.Rect(geometry.square_area(target)).center

    def mouse(self, kind: int, position: Point, button: int = pygame.BUTTON_LEFT) -> pygame.Event:
        if kind == pygame.MOUSEMOTION:
            return pygame.Event(kind, pos=position)
        return pygame.Event(kind, pos=position, button=button)

    def finger(self, kind: int, position: Point, finger: int = 0) -> pygame.Event:
        width, height = pygame.display.get_window_size()
        x, y = (position[0] + 0.5) / width, (position[1] + 0.5) / height
        return pygame.Event(kind, touch_id=1, finger_id=finger, x=x, y=y)

    def click(self, target: str | chess.Square) -> None:
        at = self.where(target)
        self.frame(self.mouse(pygame.MOUSEBUTTONDOWN, at), self.mouse(pygame.MOUSEBUTTONUP, at))

    def tap(self, target: str | chess.Square) -> None:
        at = self.where(target)
        self.frame(self.finger(pygame.FINGERDOWN, at), self.finger(pygame.FINGERUP, at))

    def use(self, *keys: str) -> None:
        """Click each control, after the pause that a person would make."""
        for key in keys:
            self.wait()
            self.click(key)

    def pick(self, text: str) -> None:
        """Tap the row of a list that shows this text."""
        self.wait()
        rows = self.view.controls["list"].area
        areas = (pygame.Rect(label.area) for label in self.view.labels if label.text == text)
        at = next(area.center for area in areas if rows.contains(area))
        self.frame(self.finger(pygame.FINGERDOWN, at), self.finger(pygame.FINGERUP, at))

    def key(self, name: str, modifiers: int = 0, text: str | None = None, scancode: int = 0) -> None:
        code = pygame.key.key_code(name)
        if text is None:
            text = " " if name == "space" else name if len(name) == 1 else ""
        typed = [pygame.Event(pygame.TEXTINPUT, text=text)] if text and self.app.text_input.field else []
        fields = {"key": code, "mod": modifiers, "scancode": scancode, "unicode": text}
        down, up = (pygame.Event(kind, fields) for kind in (pygame.KEYDOWN, pygame.KEYUP))
        self.frame(down, *typed, up)

    def type(self, text: str) -> None:
        for character in text:
            name = character.lower() if character.isascii() and character.isalnum() else "q"
            self.key("space" if character == " " else name, text=character)

    def letter_key(self, letter: str) -> str:
        """The on-screen key of a letter, where the window is wide enough for the keyboard's rows."""
        return f"key.{self.app.context.tr('keyboard.letters').replace('|', '').index(letter)}"

    def pad(self, name: str, pad: int = 0) -> None:
        kinds = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
        self.frame(*(self.pad_button(kind, name, pad) for kind in kinds))

    def pad_button(self, kind: int, name: str, pad: int = 0) -> pygame.Event:
        return pygame.Event(kind, instance_id=pad, button=PAD_BUTTONS.index(name))

    def unplug(self, pad: int) -> None:
        """Plugged in again, it has a new number."""
        self.frame(pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=pad))

    def seat(self, index: int) -> "SeatDriver":
        return SeatDriver(self, index)

    def drop(self, path: Path) -> None:
        self.frame(pygame.Event(pygame.DROPFILE, file=str(path)))

    def to_recall(self) -> None:
        """From the countdown, through the whole study time, a question's blank or the magpie's theft."""
        while self.screen == "study" or (
            self.screen in ("question", "recall") and self.app.stage.scene.wake_at
        ):
            self.wait((self.app.stage.scene.wake_at or 0) - self.now)

    def to_teaser(self) -> None:
        """From the start of an attract page, through its blank, to its question."""
        for milliseconds in (SHOW_MS, 1, BLANK_MS):
            self.wait(milliseconds)

    def answer(self, right: bool = True) -> None:
        """Tap an answer to the round's question."""
        question = self.session.round.challenge.question if self.session.round else None
        assert question is not None
        square, letter = an_answer(question, right)
        self.click(f"answer.{question.choices.index(letter)}" if question.choices else square)
        self.wait()

    def place(self, placement: Placement) -> None:
        for square, letter in placement.items():
            self.click(f"tile.{letter}")
            self.click(square)

    def finish_round(self, misses: int = 0) -> None:
        """From the countdown to the result, leaving out this many pieces."""
        drawing = self.drawing
        self.drawing &= self.paints_each_piece
        self.to_recall()
        if self.screen == "tactic":
            self.drawing = drawing
            self.finish_tactic(missed=bool(misses))
            return
        if self.screen == "question":
            self.drawing = drawing
            self.answer(right=not misses)
            return
        pieces = list(self.original.items())[misses:]
        clicked = 1 if self.hurried and not self.attempt else len(pieces)
        self.place(dict(pieces[:clicked]))
        if rest := pieces[clicked:]:
            text = "".join(letter + chess.square_name(square) for square, letter in rest)
            self.frame(pygame.Event(pygame.TEXTINPUT, text=text), after=2 * FRAME_MS * len(rest))
            assert self.attempt == dict(pieces)
        self.drawing = drawing
        self.submit()

    def read_out(self) -> None:
        """Go through the moves that lead up to a tactic."""
        while isinstance(scene := self.app.stage.scene, TacticScene) and scene.reading_out:
            self.use("main")

    def finish_tactic(self, missed: bool = False) -> None:
        self.read_out()
        assert self.session.round is not None and self.session.round.challenge.tactic is not None
        for move in () if missed else self.session.round.challenge.tactic.solution[::2]:
            self.type(move)
            self.use("main")
        while self.screen == "tactic":
            self.use("pass" if "pass" in self.view.controls else "give_up")

    def submit(self) -> None:
        """An empty board takes the answer to a question as well."""
        self.use("main", *([] if self.attempt else ["confirm"]))


class SeatDriver:
    """One seat's player, with a finger of their own. Keys and squares are the seat's."""

    def __init__(self, game: Driver, index: int) -> None:
        self._game = game
        self._index = index

    @property
    def seat(self) -> Seat:
        scene = self._game.app.stage.scene
        assert isinstance(scene, SeatedScene)
        assert self._game.view.elements, "asking for the view builds the seats"
        return scene.seats[self._index]

    @property
    def view(self) -> View:
        view = self.seat.view
        assert view is not None
        return view

    @property
    def texts(self) -> list[str]:
        return [label.text for label in self.view.labels]

    def where(self, target: str | chess.Square) -> Point:
        """On the screen."""
        area = self.view.controls[target if isinstance(target, str) else "board"].area
        if not isinstance(target, str):
            geometry = Geometry((area.x, area.y, area.w, area.h), self.view.settings.black_side)
            area = pygame.Rect(geometry.square_area(target))
        return pygame.Rect(self.seat.viewport.to_screen(area)).center

    def finger(self, kind: int, target: str | chess.Square) -> pygame.Event:
        return self._game.finger(kind, self.where(target), 100 + self._index)

    def drag(self, start: str | chess.Square, end: str | chess.Square, steps: int) -> list[pygame.Event]:
        """The moves of a finger that is down."""
        first, last = pygame.Vector2(self.where(start)), self.where(end)
        points = (first.lerp(last, step / steps) for step in range(1, steps + 1))
        return [
            self._game.finger(pygame.FINGERMOTION, (round(at.x), round(at.y)), 100 + self._index)
            for at in points
        ]

    def tap(self, target: str | chess.Square) -> None:
        self._game.frame(self.finger(pygame.FINGERDOWN, target), self.finger(pygame.FINGERUP, target))

    def click(self, target: str | chess.Square) -> None:
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self._game.frame(*(self._game.mouse(kind, self.where(target)) for kind in kinds))

    def use(self, *keys: str) -> None:
        """Tap each control, after the pause that a person would make."""
        for key in keys:
            self._game.wait()
            self.tap(key)

    def place(self, placement: Placement) -> None:
        for square, letter in placement.items():
            self.tap(f"tile.{letter}")
            self.tap(square)
