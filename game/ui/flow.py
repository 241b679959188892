"""The state machine: a screen and its outcome give the next screen.

A screen is named by its module in `scenes`, and loaded when it is first needed, to keep the start short.
"""

import importlib
from collections.abc import Iterator
from enum import Enum, auto

from game.ui.context import Context
from game.ui.scene import Scene


class Step(Enum):
    """Targets that depend on the way here."""

    BACK = auto()
    ORIGIN = auto()
    """The screen from which the rounds were started."""
    ONWARD = auto()
    """Where the player was going when the game asked for a name."""
    RESTART = auto()
    QUIT = auto()


Target = str | Step

_BACK: dict[str, Target] = {"back": Step.BACK}
_LEAVING: dict[str, Target] = {"summary": "summary", "resume": "result", "leave": Step.ORIGIN}
_SCORED: dict[str, Target] = {"play": "study", "leaderboard": "leaderboard", "sign": "leaderboard"}
_HOME: dict[str, Target] = {"play": "study", "leaderboard": "leaderboard", "help": "help"}
_FROM_ANYWHERE: dict[str, Target] = {"attract": Step.RESTART, "fresh": Step.RESTART, "import": "import_files"}

FLOW: dict[str, dict[str, Target]] = {
    "menu": {**_HOME, "train": "train", "settings": "settings", "players": "players", "quit": Step.QUIT},
    "study": {"recall": "recall", **_LEAVING},
    "recall": {"result": "result", **_LEAVING},
    "result": {**_SCORED, **_LEAVING},
    "summary": {**_SCORED, "leave": Step.ORIGIN},
    "name": {"onward": Step.ONWARD, "signed": Step.ONWARD, **_BACK},
    "leaderboard": {"play": "study", **_BACK},
    "settings": {"language": "language", **_BACK},
    "language": _BACK,
    "help": _BACK,
    "players": {"add": "name", "rename": "name", **_BACK},
    "train": {"play": "study", "summary": "summary", "progress": "progress", "decks": "decks", **_BACK},
    "progress": {"play": "study", "revisit": "result", **_BACK},
    "decks": {"play": "study", **_BACK},
    "import_files": {"decks": "decks", **_BACK},
    "kiosk.attract": {"wake": "kiosk.start"},
    "kiosk.start": {**_HOME, "language": "language", "operator": "kiosk.pin"},
    "kiosk.pin": {"unlocked": "kiosk.operator", **_BACK},
    "kiosk.operator": {"scores": "kiosk.scores", "inputs": "kiosk.input_test", "quit": Step.QUIT},
    "kiosk.scores": _BACK,
    "kiosk.input_test": _BACK,
}
_ROUND_SCREENS = ("study", "recall", "result", "summary")
_SCORED_SCREENS = ("result", "summary")


def scene_class(screen: str) -> type[Scene]:
    """`kiosk.input_test` is `InputTestScene` in scenes/kiosk/input_test.py."""
    rooms = dict.fromkeys(_ROUND_SCREENS, "round.")
    rooms |= dict.fromkeys(("decks", "import_files", "progress", "train"), "training.")
    screen = rooms.get(screen, "") + screen
    name = screen.rpartition(".")[2].title().replace("_", "")
    found: type[Scene] = getattr(importlib.import_module(f"game.ui.scenes.{screen}"), f"{name}Scene")
    return found


def load_scenes() -> Iterator[object]:
    """One at each step."""
    return map(scene_class, FLOW)


class Flow:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._trail: list[str] = []
        self._onward: Target = Step.BACK

    @property
    def screen(self) -> str:
        return self._trail[-1]

    def restart(self) -> Scene:
        self._trail = ["kiosk.attract" if self._context.venue else "menu"]
        return self._enter()

    def follow(self, outcome: str) -> Scene | None:
        """The next scene, or None to quit."""
        target = self._target(outcome)
        self._context.arrived_by = outcome
        if target is Step.QUIT:
            return None
        if target is Step.RESTART:
            first = self.restart()
            return self.follow("wake") if outcome == "fresh" else first
        if target is Step.BACK:
            self._trail.pop()
        elif target is Step.ORIGIN or target in _ROUND_SCREENS:
            self._unwind_to_before(*_ROUND_SCREENS)
        elif self.screen == "import_files":
            self._unwind_to_before("import_files", "decks", *_ROUND_SCREENS)
        if isinstance(target, str):
            self._trail.append(target)
        return self._enter()

    def _target(self, outcome: str) -> Target:
        """The table's target, with a detour to ask for a name on the way from a score."""
        target = _FROM_ANYWHERE.get(outcome) or FLOW[self.screen][outcome]
        asks = outcome == "sign" or (self._context.club.asks_name and outcome not in ("summary", "attract"))
        if self.screen in _SCORED_SCREENS and asks:
            self._onward = target
            return "name"
        if target is Step.ONWARD:
            self._trail.pop()
            return "leaderboard" if outcome == "signed" else self._onward
        return target

    def _unwind_to_before(self, *screens: str) -> None:
        del self._trail[
            next((at for at, seen in enumerate(self._trail) if seen in screens), len(self._trail)) :
        ]

    def _enter(self) -> Scene:
        return scene_class(self.screen)(self._context)
