"""A game's legal moves as a tree, with what its author says of each."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar, cast

import chess

from game.importing.pgn.game import CLOSE, OPEN, GameText, Note
from game.importing.pgn.marks import ON_THE_MOVE
from game.logic.lines.line import (
    MAX_COMMENTS_LENGTH,
    MAX_PLIES,
    MAX_SHAPES,
    MAX_SHAPES_A_LINE,
    BoardShape,
    Line,
)

Part = TypeVar("Part", bound=Sequence[object])


@dataclass(eq=False)
class MoveNode:
    move: str = ""
    plies: int = 0
    comment: str = ""
    glyphs: tuple[str, ...] = ()
    shapes: tuple[BoardShape, ...] = ()
    children: dict[str, "MoveNode"] = field(default_factory=dict)

    @property
    def glyph(self) -> str:
        """The first on the move, and the first on the position."""
        on_move = [glyph for glyph in self.glyphs if glyph in ON_THE_MOVE]
        return " ".join(on_move[:1] + [glyph for glyph in self.glyphs if glyph not in on_move][:1])

    def take(self, note: Note) -> None:
        self.comment = note.added_to(self.comment)
        self.shapes = tuple(dict.fromkeys((*self.shapes, *note.shapes)))[:MAX_SHAPES]
        self.glyphs = tuple(dict.fromkeys((*self.glyphs, *note.glyphs)))


def _within(room: int, parts: Iterable[Part]) -> list[Part]:
    """The parts, cut where together they pass this length."""
    kept = []
    for part in parts:
        kept.append(cast(Part, part[:room]))
        room -= len(kept[-1])
    return kept


def _up_to_the_last(parts: list[Part]) -> tuple[Part, ...]:
    while parts and not parts[-1]:
        parts.pop()
    return tuple(parts)


def _line(start: Line, path: list[MoveNode]) -> Line:
    return start._replace(
        moves=tuple(node.move for node in path[1:]),
        comments=tuple(_within(MAX_COMMENTS_LENGTH, (node.comment for node in path))),
        glyphs=_up_to_the_last([node.glyph for node in path[1:]]),
        shapes=_up_to_the_last(_within(MAX_SHAPES_A_LINE, (node.shapes for node in path))),
    )


class MoveTree:
    """A line ends before a null move, since nobody can play one. The variations beside it stay."""

    def __init__(self, game: GameText, played: dict[int, chess.Move], after_null: set[int]) -> None:
        self.root = MoveNode()
        self.cut = False
        self.left_out = False
        """A legal move had no line to join."""
        node: MoveNode | None = self.root
        before = node
        """Where the last move was played, and a variation starts."""
        outer: list[tuple[MoveNode | None, MoveNode | None]] = []
        ahead = None
        if 0 in game.notes:
            self.root.take(game.notes[0])
        for count, entry in enumerate(game.moves, 1):
            note = game.notes.get(count)
            if entry is OPEN:
                outer.append((before, node))
                # What opens a variation is about its first move.
                node, ahead = before, note and type(note)(note.comments)
                continue
            if entry is CLOSE:
                before, node = outer.pop()
            else:
                before = None if count in after_null else node
                node = self._child(before, played.get(count))
            for said in (ahead, note):
                if node and said:
                    node.take(said)
            ahead = None

    def _child(self, node: MoveNode | None, move: chess.Move | None) -> MoveNode | None:
        if not (node and move):
            self.left_out |= bool(move)
            return None
        if node.plies == MAX_PLIES:
            self.cut = True
            return None
        return node.children.setdefault(move.uci(), MoveNode(move.uci(), node.plies + 1))

    def paths(self) -> Iterator[list[MoveNode]]:
        """The paths from the root to each end: the main line, then the variations from the last back."""
        path: list[MoveNode] = []
        waiting = [self.root]
        while waiting:
            node = waiting.pop()
            path[node.plies :] = [node]
            waiting += reversed(node.children.values())
            if node.plies and not node.children:
                yield path

    def lines(self, start: Line) -> Iterator[Line]:
        """Each path as a line, with the chapter, side and first position of this one."""
        return (_line(start, path) for path in self.paths())

    @property
    def main_line(self) -> list[MoveNode]:
        return next(self.paths(), [])[1:]
