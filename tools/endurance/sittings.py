"""Random input from the start of each activity, with each access setting, at home and in a kiosk."""

import shutil
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from pkgutil import walk_packages
from random import Random
from typing import Any

import chess
import pygame

from game.club import PlaySession
from game.club.activities import ACTIVITIES, KIOSK_CHOICES
from game.club.decks.importer import Import
from game.club.pin_lock import choose_pin
from game.config.error_log import LOG_NAME
from game.config.values import KIOSK_MODES, Config
from game.logic.coach.tasks import TaskKind
from game.logic.commands import Put, Submit
from game.logic.journey.levels import LEVELS
from game.logic.kiosk.wall import WALL
from game.ui import entrances, scenes
from game.ui.exits import Open, Way
from game.ui.shell.scene import Scene
from tests.support.big_screen import Audience
from tests.support.driver import Driver
from tests.support.lines import import_lines
from tests.support.monkey import random_events
from tests.support.tour.tasks import DECK, POSITIONS
from tools.endurance.apart import expect

ACCESS: dict[str, dict[str, Any]] = {
    "plain": {},
    "speech": {"speech": "everything"},
    "switch": {"one_switch": True},
    "large": {"text_size": 150},
    "contrast": {"high_contrast": True, "reduced_motion": True},
    "all": {"speech": "everything", "one_switch": True, "text_size": 150, "high_contrast": True},
}
SIZES = ((800, 480), (480, 800), (1024, 768))
LANGUAGES = ("en", "de", "ru", "ja", "nb")
_KIOSK = Config(languages=LANGUAGES, modes=KIOSK_MODES, deck=DECK, pin="975318642086", speech="lessons")
_WAYS_OUT = ("confirm", "leave", "close", "done", "main")
_MOST_STEPS_HOME = 30


def _furnish(folder: Path) -> None:
    """A family, a group with tasks, decks, and files to import."""
    folder.mkdir()
    (folder / "positions.fen").write_text("\n".join(POSITIONS))
    (folder / "class.csv").write_text("Name\nCleo\nDan\n")
    with closing(Driver(folder, SIZES[0], player="Åse", drawing=False)) as game:
        club = game.club
        club.players.enrol("Ola")
        club.players.enrol("Mormor")
        Import(folder, "\n".join(POSITIONS), DECK).advance(60)
        import_lines(folder, name="Italian")
        choose_pin(club)
        group = club.groups.create("4A")
        club.groups.enrol(group, ["Ada", "Bo", "Emma"])
        club.groups.add(group.id, [game.profile.player.id])
        club.tasks.set(group.id, TaskKind.DECK, club.positions.find(DECK))
        club.tasks.set(group.id, TaskKind.JOURNEY)
        club.tasks.set(group.id, TaskKind.TEST)
        game.use("main")
        game.finish_round(misses=2)


def _go(game: Driver, way: Way) -> None:
    game.app.stage.show(game.app.flow.follow(way))
    game.frame()


def _open_activity(name: str, game: Driver) -> None:
    """As `--mode` does, and on into its first round."""
    row = ACTIVITIES[name]
    game.profile.override({**game.profile.overrides, **row.settings})
    game.policy.opens_on = name
    game.app.stage.show(game.app.flow.start())
    if row.start:
        _go(game, entrances.named(row.start))
    elif row.part == "arcade":
        game.app.stage.scene.play(name)


def _open_level(game: Driver) -> None:
    """Questions and the magpie lie too far along the Journey for chance."""
    level = Random(game.club.folder.name).choice(LEVELS[10:40])
    _enter(entrances.LEVEL_INTRO(level), ("main",), game)


def _open_kiosk(word: str, game: Driver) -> None:
    _go(game, entrances.KIOSK_START)
    if word in game.view.controls:
        game.use(word)


def _enter(way: Open, keys: tuple[str, ...], game: Driver) -> None:
    _go(game, way)
    game.use(*keys)


def _starts() -> Iterator[tuple[str, bool, Callable[[Driver], None]]]:
    """Each with its name, and whether it is in a kiosk."""
    for name, row in ACTIVITIES.items():
        if not (row.needs or row.at_home) and row.seats:
            yield name, False, partial(_open_activity, name)
    for name, way, *keys in (
        ("coach", entrances.COACH),
        ("print", entrances.COACH, "print"),
        ("task", entrances.COACH, "task"),
        ("groups", entrances.GROUPS),
        ("faces", entrances.FACES),
        ("players", entrances.PLAYERS),
        ("settings", entrances.SETTINGS),
        ("guide", entrances.GUIDE),
        ("scores", entrances.SCORES),
    ):
        yield name, False, partial(_enter, way, tuple(keys))
    yield "editor", False, lambda game: _go(game, entrances.EDIT_DECK(game.club.positions.find(DECK)))
    yield "room", False, lambda game: _go(game, entrances.GO_LIVE(None))
    yield from ((f"level {number}", False, _open_level) for number in (1, 2))
    yield "kiosk", True, Driver.frame
    yield "kiosk operator", True, partial(_enter, replace(entrances.OPERATOR, pin=None), ())
    for word in KIOSK_CHOICES:
        yield f"kiosk {word}", True, partial(_open_kiosk, word)


def _help_along(game: Driver, rng: Random) -> None:
    """What chance alone seldom does: solve a board, take the main way on, or join a room."""
    context, session = game.app.context, game.session
    if context.host and rng.random() < 0.5:
        audience = Audience(game)
        audience.tokens = [f"device {number}" for number in range(len(audience.room.lobby().seats))]
        if len(audience.tokens) < 4:
            audience.come(pupils=1, guests=1)
        audience.send(rng.randrange(len(audience.tokens)), Put(rng.choice(chess.SQUARES), "K"), Submit())
    elif session.round and game.screen == "recall" and context.activity is session:
        for square, letter in game.original.items():
            if session.round and square not in game.attempt:
                context.send(Put(square, letter))
        game.app.stage.refresh()
    elif game.screen in ("study", "question") and (due := game.app.stage.scene.wake_at):
        game.wait(max(0, due - game.now))
        return
    if "main" in game.view.controls:
        game.use("main")


def _input(game: Driver, rng: Random) -> None:
    controls, chance = list(game.view.controls), rng.random()
    if chance < 0.12:
        _help_along(game, rng)
    elif chance < 0.35 and controls:
        game.wait()
        # The way out would end most games before they have begun.
        if keys := [key for key in game.view.controls if key != "close"]:
            game.tap(rng.choice(keys))
    else:
        pause = rng.choices((0, 16, 120, 400, 4000, 65_000), weights=(5, 20, 20, 45, 9, 0.2))[0]
        game.frame(*random_events(game, rng), after=pause)


def _go_home(game: Driver) -> None:
    """A kiosk gets there by itself. At home, Back and a yes to each question must do."""
    home = "wall" if game.policy.opens_on == WALL else "attract" if game.policy.is_public else "menu"
    if game.policy.is_public:
        for _ in range(6):
            game.wait(81_000)
        expect(game.screen == home, f"trapped on {game.screen}")
        return
    game.app.context.lent_switch = False
    # This lifts the fingers that are still down.
    game.frame(pygame.Event(pygame.WINDOWFOCUSLOST))
    for step in range(_MOST_STEPS_HOME):
        # At each step, as a party changes its player.
        game.profile.override({**game.profile.overrides, "one_switch": False})
        game.wait(1000)
        if game.screen == home:
            return
        keys = [key for way in _WAYS_OUT for key in game.view.controls if key.split(".")[-1] == way]
        if keys and (game.view.modal or keys[0].endswith(("confirm", "leave")) or step % 4 == 3):
            game.tap(keys[0])
        else:
            game.key("escape")
        game.app.running = True
    expect(False, f"trapped on {game.screen}")


def play(game: Driver, inputs: int, rng: Random, seen: Counter[str]) -> None:
    sessions: set[PlaySession] = set()
    for count in range(inputs):
        game.drawing = count % 40 == 0
        _input(game, rng)
        # Behind the PIN, the operator may quit.
        expect(
            game.app.running or not game.policy.is_public or game.screen == "operator", "the kiosk was left"
        )
        game.app.running = True
        if rng.random() < 0.002:
            game.resize(rng.choice(SIZES))
        seen[game.screen] += 1
        sessions.add(game.session)
        if game.screen in ("menu", "attract"):
            expect(not any(session.status.shown for session in sessions), "a round was left, and not stored")
    game.drawing = False
    _go_home(game)
    expect(not any(session.status.shown for session in sessions), "a round was left, and not stored")
    expect(game.club.saved, "a round was not saved")
    log = game.club.folder / LOG_NAME
    expect(not log.exists(), log.read_text() if log.exists() else "")


def _all_screens() -> set[str]:
    for module in walk_packages(scenes.__path__, f"{scenes.__name__}."):
        __import__(module.name)
    kinds = [Scene]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {screen for kind in kinds if isinstance(screen := vars(kind).get("screen"), str) and screen}


def sittings(folder: Path, inputs: int, seen: Counter[str]) -> Iterator[tuple[str, Callable[[], None]]]:
    """Each start with each access setting. Every one has its own seed, and its own copy of the folder."""
    _furnish(folder / "furnished")

    def sit(name: str, in_kiosk: bool, start: Callable[[Driver], None], look: dict[str, Any]) -> None:
        rng, own = Random(name), shutil.copytree(folder / "furnished", folder / name)
        size, language = rng.choice(SIZES), rng.choice(LANGUAGES)
        config = _KIOSK._replace(credits_per_game=int(name.startswith("kiosk,"))) if in_kiosk else None
        with closing(Driver(own, size, language, kiosk=config, drawing=False)) as game:
            start(game)
            game.profile.override({**game.profile.overrides, **look})
            game.frame()
            play(game, inputs, rng, seen)
        shutil.rmtree(own)

    for (access, look), (name, in_kiosk, start) in product(ACCESS.items(), _starts()):
        yield f"{name}, {access}", partial(sit, f"{name}, {access}", in_kiosk, start, look)


def run(folder: Path, inputs: int, stride: int) -> str:
    """Takes every `stride`-th of the sittings, with so many inputs in each."""
    seen = Counter[str]()
    chosen = list(sittings(folder, inputs, seen))[::stride]
    for name, sit in chosen:
        try:
            sit()
        except Exception as error:
            error.add_note(f"In the sitting: {name}")
            raise
    return report(len(chosen), seen)


def report(count: int, seen: Counter[str]) -> str:
    return (
        f"{seen.total()} random inputs in {count} sittings: no crash, trap, exit or lost round\n"
        f"  seen ({len(seen)}): {' '.join(sorted(seen))}\n"
        f"  not seen: {' '.join(sorted(_all_screens() - seen.keys()))}"
    )
