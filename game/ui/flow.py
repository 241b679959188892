"""Takes a way out of a screen, and keeps the trail of screens that Back retraces."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import takewhile
from pkgutil import resolve_name
from typing import Any

from game.club import PlaySession
from game.club.activities import home_form
from game.club.players.haunts import part_to_open
from game.ui import entrances
from game.ui.exits import Exit, Open, Pin, Step, Way
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene

_ASKS_NO_NAME = (entrances.ENDING, entrances.SIGN, Exit.RESTART)


def load(way: Open) -> Callable[..., Any]:
    """What a way opens. This is where a feature's modules are imported."""
    return resolve_name(f"game.ui.scenes.{way.target}") if isinstance(way.target, str) else way.target


def unloaded(way: Way) -> list[Open]:
    """The parts of a way whose modules have yet to be imported."""
    if isinstance(way, tuple):
        return [each for part in way for each in unloaded(part)]
    if isinstance(way, Open) and isinstance(way.target, str):
        return [] if f"game.ui.scenes.{way.target.partition(':')[0]}" in sys.modules else [way]
    return []


class Flow:
    """The trail of screens. None is on it twice, and those of a game replace each other."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._trail: list[Scene] = []
        self.loads_ahead = False
        """Set once the frames are running."""

    @property
    def in_room(self) -> bool:
        return any(scene.in_room for scene in self._trail)

    def start(self) -> Scene:
        """The screen that the game opens on: `--mode`'s, the guided boards, the faces or the last part."""
        policy = self._context.policy
        self._restart()
        if policy.opens_on:
            row = home_form(policy.opens_on)
            if row.part != "play":
                featured = row.part == "train" and not row.set_up
                self._open(entrances.TRAIN(row.name) if featured else entrances.named(row.part))
            if row.set_up:
                self._open(entrances.named(row.set_up))
        elif policy.guided:
            self._context.club.first_run.begin_guide()
            self._open(entrances.GUIDE)
        elif policy.asks_who and policy.club.groups.has_to_ask_who(self._context.session.profile.player.id):
            self._open(entrances.FACES)
        elif policy.resumes:
            self._take(entrances.to_part(part_to_open(policy.club, self._context.session.profile.player)))
        return self._trail[-1].open()

    def restart(self) -> Scene:
        self._restart()
        return self._trail[-1].open()

    def load_ahead(self, way: Way) -> bool:
        """Have the worker import what a way needs, which can take many frames. True if it is at that now."""
        worker = self._context.club.worker
        for part in unloaded(way) if self.loads_ahead else ():
            worker.run(partial(load, part))
        return worker.busy()

    def follow(self, way: Way) -> Scene:
        """Take a way from the scene on show, and return the next scene, opened."""
        leaving = self._trail[-1]
        if leaving.shows_score and self._context.session.asks_name and way not in _ASKS_NO_NAME:
            way = entrances.SIGN(way)
        step = self._take(way)
        scene = self._trail[-1]
        if step and scene is leaving:
            scene.exit = None
        else:
            scene.open()
        if step:
            step.run()
        return scene

    def without_deck(self) -> Scene:
        """End what was played from a deck that is gone: with its summary, or on the screen before it."""
        session = self._context.session
        ends_a_mode = self._trail[-1].screen == "result"
        if ends_a_mode:
            session.stop_run()
        self._context.club.worker.wait()
        # Every screen on the trail hears of it, since Back may lead there.
        self._trail = [scene for scene in self._trail if scene.deck_gone()]
        self._take(entrances.ENDING if ends_a_mode and session.summary else Exit.LEAVE)
        return self._trail[-1].open()

    def _take(self, way: Way) -> Step | None:
        """Change the trail, and return the step that the way ends with, if any."""
        match way:
            case Step():
                return way
            case tuple():
                return [None, *map(self._take, way)][-1]
            case Open():
                return self._open(way)
            case Exit.BACK:
                self._trail.pop()
            case Exit.LEAVE:
                self._unwind(lambda scene: scene.in_game)
            case Exit.HOME:
                del self._trail[1:]
            case Exit.RESTART:
                self._restart()
        return None

    def _open(self, way: Open) -> Step | None:
        given = way.pin is not Pin.OPERATOR and any(scene.unlocked for scene in self._trail)
        if way.pin and not given:
            way = entrances.PIN(way.pin, replace(way, pin=None))
        made = load(way)(self._context, *way.arguments)
        if not isinstance(made, Scene):
            return self._take(made)
        if way.hub:
            self._take(Exit.HOME)
        self._unwind(
            lambda old: (
                type(old) is type(made) or old.screen == way.replaces or (old.in_game and made.in_game)
            )
        )
        for scene in self._trail if made.on_projector else ():
            scene.lock_again()
        self._trail.append(made)
        return None

    def _unwind(self, goes: Callable[[Scene], bool]) -> None:
        """Drop the first scene that `goes`, and all after it."""
        self._trail = list(takewhile(lambda scene: not goes(scene), self._trail))

    def _restart(self) -> None:
        context, kiosk = self._context, self._context.kiosk
        context.take_back()
        context.activity = None
        if kiosk:
            kiosk.end_visit(context.session)
            context.session = kiosk.first_session()
        else:
            context.session = PlaySession(context.session.profile)
        self._trail = []
        first = entrances.ATTRACT if kiosk else entrances.MENU
        self._open(entrances.WALL if context.policy.is_wall else first)
