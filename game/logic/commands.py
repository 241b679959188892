"""What a seat can ask of an activity, as plain data.

Tell commands apart by their class, with `match` or `isinstance`: as tuples, those without fields are equal.
"""

from typing import NamedTuple, get_args

import chess

from game.logic.position.fen import PIECE_LETTERS


class Put(NamedTuple):
    """Put a piece on a square. An empty letter empties the square."""

    square: chess.Square
    letter: str


class Move(NamedTuple):
    """Move the piece on one square to another, and take what stands there."""

    origin: chess.Square
    target: chess.Square


class Clear(NamedTuple):
    """Empty the board."""


class Undo(NamedTuple):
    """Take back the last change to the board."""


class Done(NamedTuple):
    """End the study early."""


class Peek(NamedTuple):
    """Look at the position once more."""


class Submit(NamedTuple):
    """Hand the board in. It is not `Done`, so that a late or doubled one of those hands in nothing."""


class Next(NamedTuple):
    """Go on to what follows: the next move, board or turn."""


class Skip(NamedTuple):
    """Pass over what is due now."""


class Back(NamedTuple):
    """Go back one step."""


class Again(NamedTuple):
    """Show the position again, from the start of its time."""


class LookAt(NamedTuple):
    """Show the position after so many of a line's half-moves."""

    ply: int


class PlayMove(NamedTuple):
    """Play a move by the rules of chess."""

    uci: str


class WriteMove(NamedTuple):
    """Play a move as it was typed, where the seat has no board to read it against."""

    text: str
    letters: str
    """The language's letters for king, queen, rook, bishop and knight, with spaces between them."""


class PickSquare(NamedTuple):
    """Answer with a square."""

    square: chess.Square


class PickColour(NamedTuple):
    """Answer that a square is light, or dark."""

    light: bool


class TellSkill(NamedTuple):
    """Say how much chess one knows, by a value of `Skill`."""

    skill: str


class StillHere(NamedTuple):
    """Only say that somebody is still at the seat."""


class Leave(NamedTuple):
    """Leave the activity."""


DrillCommand = Back | Again | LookAt | PlayMove | WriteMove | PickSquare | PickColour | TellSkill
Command = Put | Move | Clear | Undo | Done | Peek | Submit | Next | Skip | StillHere | Leave | DrillCommand


def is_well_formed(command: object) -> bool:
    """Whether it is a command, with values of its fields' types, and with real squares and pieces."""
    if not isinstance(command, get_args(Command)):
        return False
    if not all(map(isinstance, command, type(command).__annotations__.values())):
        return False
    match command:
        case Put(square, letter):
            return square in chess.SQUARES and letter in ("", *PIECE_LETTERS)
        case WriteMove(text, letters):
            return bool(text) and len(letters.split()) == 5
        case PickSquare(square):
            return square in chess.SQUARES
        case Move(origin, target):
            return origin in chess.SQUARES and target in chess.SQUARES
    return True
