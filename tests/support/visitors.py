"""Visitors who each have one kind of hands: a finger, a gamepad or an arcade panel."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

import chess

from game.config.bindings import DIRECTIONS, Action
from game.logic.position.fen import PIECE_LETTERS, Placement
from game.ui.engine.focus import neighbour
from game.ui.widgets.slider import Slider
from tests.support.driver import Driver

GAMEPAD = {"select": "a", "main": "start", "next_piece": "right shoulder"}
ARCADE = {"select": "left ctrl", "main": "1", "next_piece": "x"}


class Visitor(ABC):
    def __init__(self, game: Driver) -> None:
        self.game = game

    @abstractmethod
    def wake(self) -> None: ...

    @abstractmethod
    def press(self, key: str) -> None: ...

    @abstractmethod
    def place(self, placement: Placement) -> None: ...

    @abstractmethod
    def move(self, move: chess.Move) -> None:
        """Make a move of a line."""

    def visit(self, board: str, name: str) -> list[str]:
        """Attract, a round, a name, the leaderboard, idle and attract again. Returns the screens seen."""
        game = self.game
        seen = [game.screen]

        def note() -> None:
            game.wait()
            seen.append(game.screen)

        self.wake()
        note()
        self.press(board)
        note()
        game.to_recall()
        self.place(game.original)
        note()
        self.press("main")
        note()
        self.press("sign")
        note()
        for letter in name.lower():
            self.press(game.letter_key(letter))
        self.press("main")
        note()
        game.wait(80_000)
        note()
        return seen


class Finger(Visitor):
    def wake(self) -> None:
        self.game.tap(chess.E4)

    def press(self, key: str) -> None:
        self.game.tap(key)

    def place(self, placement: Placement) -> None:
        for square, letter in placement.items():
            self.game.tap(f"tile.{letter}")
            self.game.tap(square)

    def move(self, move: chess.Move) -> None:
        for square in (move.from_square, move.to_square):
            self.game.wait()
            self.game.tap(square)


class Stick(Visitor):
    def __init__(self, game: Driver, buttons: Mapping[str, str]) -> None:
        super().__init__(game)
        self._buttons = buttons
        self._send = game.pad if buttons is GAMEPAD else game.key

    def push(self, action: Action) -> None:
        self._send(self._buttons.get(action, action))

    def wake(self) -> None:
        self.push(Action.MAIN)

    def press(self, key: str) -> None:
        if key == "main":
            self.push(Action.MAIN)
            return
        for _ in range(60):
            if self.game.app.stage.focus == key:
                self.push(Action.SELECT)
                return
            self.push(self._first_step_to(key))
        raise LookupError(f"the stick does not reach {key}")

    def place(self, placement: Placement) -> None:
        assert self.game.session.round is not None
        letters = [letter for letter in PIECE_LETTERS if letter in self.game.session.round.challenge.palette]
        held, cursor = 0, chess.E4
        for square, letter in placement.items():
            for _ in range((letters.index(letter) - held) % len(letters) or len(letters)):
                self.push(Action.NEXT_PIECE)
            across, up = square % 8 - cursor % 8, square // 8 - cursor // 8
            for action, steps in (
                (Action.RIGHT, across),
                (Action.LEFT, -across),
                (Action.UP, up),
                (Action.DOWN, -up),
            ):
                for _ in range(steps):
                    self.push(action)
            self.push(Action.SELECT)
            held, cursor = letters.index(letter), square

    def move(self, move: chess.Move) -> None:
        for square in (move.from_square, move.to_square):
            self.choose(square)

    def choose(self, square: chess.Square) -> None:
        x, y = self.game.where(square)
        while not (cursor := self.game.view.controls["board"].focus_area()).collidepoint(x, y):
            across = Action.RIGHT if x > cursor.right else Action.LEFT if x < cursor.left else None
            self.push(across or (Action.DOWN if y > cursor.bottom else Action.UP))
        self.push(Action.SELECT)

    def _first_step_to(self, key: str) -> Action:
        areas = {name: control.area for name, control in self.game.view.controls.items() if control.focusable}
        ways: dict[str, list[Action]] = {self.game.app.stage.focus or "": []}
        queue = list(ways)
        for origin in queue:
            others = {name: area for name, area in areas.items() if name != origin}
            is_slider = isinstance(self.game.view.controls[origin], Slider)
            for action, direction in DIRECTIONS.items():
                if is_slider and direction[0]:
                    continue  # Left and right move its knob.
                if (found := neighbour(areas[origin], others, *direction)) and found not in ways:
                    ways[found] = [*ways[origin], action]
                    queue.append(found)
        return ways[key][0]


class Typist(Stick):
    """Reaches buttons with the arrows, and types pieces and moves."""

    def __init__(self, game: Driver) -> None:
        super().__init__(game, {"select": "space", "main": "return"})

    def place(self, placement: Placement) -> None:
        self.game.type("".join(letter + chess.square_name(square) for square, letter in placement.items()))

    def move(self, move: chess.Move) -> None:
        self.game.type(move.uci())
