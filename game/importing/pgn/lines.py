"""Lines from PGN: every way through each game's variations."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import chess

from game.importing.pgn.game import CLOSE, OPEN, GameText
from game.importing.pgn.positions import LetterTrial, best_readings, doubt_about, fault_of, start_of
from game.importing.pgn.split import split_games
from game.importing.pgn.tags import label_of
from game.importing.records import Found, FoundLine, Problem, RecordError, TextLine
from game.logic.lines.line import (
    MAX_CHAPTER_LENGTH,
    MAX_COMMENT_LENGTH,
    MAX_COMMENTS_LENGTH,
    MAX_PLIES,
    Line,
)
from game.logic.message import Message, message
from game.logic.players.names import plain_line

_SIDES = {"white": chess.WHITE, "black": chess.BLACK}
_WINNERS = {"1-0": chess.WHITE, "0-1": chess.BLACK}


@dataclass(eq=False)
class _Node:
    parent: "_Node | None" = None
    move: str = ""
    plies: int = 0
    comment: str = ""
    children: dict[str, "_Node"] = field(default_factory=dict)

    def say(self, text: str) -> None:
        self.comment = plain_line(f"{self.comment} {text}", MAX_COMMENT_LENGTH).strip()


class _Tree:
    """A game's legal moves. A line ends before a null move, since nobody can play one."""

    def __init__(self, game: GameText, played: dict[int, chess.Move]) -> None:
        self.root = _Node()
        self.cut = False
        self.forks = Counter[int]()
        """How many alternatives there are at even plies, and at odd ones."""
        node: _Node | None = self.root
        outer: list[_Node | None] = []
        ahead = ""
        if 0 in game.notes:
            self.root.say(game.notes[0].text)
        for count, entry in enumerate(game.moves, 1):
            text = game.notes[count].text if count in game.notes else ""
            if entry is OPEN:
                outer.append(node)
                # What opens a variation is about its first move.
                node, ahead = node and (node.parent or node), text
                continue
            node = outer.pop() if entry is CLOSE else self._child(node, played.get(count))
            if node and (ahead or text):
                node.say(f"{ahead} {text}")
            ahead = ""

    def _child(self, node: _Node | None, move: chess.Move | None) -> _Node | None:
        if not (node and move):
            return None
        if node.plies == MAX_PLIES:
            self.cut = True
            return None
        if (uci := move.uci()) not in node.children:
            self.forks[node.plies % 2] += bool(node.children)
            node.children[uci] = _Node(node, uci, node.plies + 1)
        return node.children[uci]

    def paths(self) -> Iterator[list[_Node]]:
        """The paths from the root to each end: the main line, then the variations from the last back."""
        path: list[_Node] = []
        waiting = [self.root]
        while waiting:
            node = waiting.pop()
            path[node.plies :] = [node]
            waiting += reversed(node.children.values())
            if node.plies and not node.children:
                yield path


def _comments(path: list[_Node]) -> tuple[str, ...]:
    room, comments = MAX_COMMENTS_LENGTH, []
    for node in path:
        comments.append(node.comment[:room])
        room -= len(comments[-1])
    return tuple(comments)


class _LineReader:
    """Remembers what the earlier games of a file say about the later ones."""

    def __init__(self) -> None:
        self._languages: set[str] = set()
        self._stated: chess.Color | None = None
        self._last = chess.WHITE

    def lines(self, game: GameText) -> Iterator[FoundLine | None]:
        start = start_of(game, game.tags.get("fen", "") or game.after_fen)
        readings = yield from best_readings(game, start, self._languages, with_picks=False)
        if game.after_fen and readings[0].replay.fault:
            start = start_of(game, "")
            readings = yield from best_readings(game, start, self._languages, with_picks=False)
        if type(board := start.board) is not chess.Board:
            raise RecordError(Message("import.lines_variant"))
        readings = [reading for reading in readings if reading.languages & self._languages] or readings
        replay, doubt = readings[0].replay, doubt_about(readings)
        if len(readings) == 1 and not replay.fault and len(replay.letters) > 1:
            self._languages = set((self._languages & readings[0].languages) or readings[0].languages)
        tree = _Tree(game, _agreed(readings))
        chapter = plain_line(game.tags.get("chaptername", ""), MAX_CHAPTER_LENGTH) or label_of(game.tags)
        stated = _SIDES.get(game.tags.get("orientation", "").lower())
        self._stated = self._stated if stated is None else stated
        self._last = side = self._side(game, tree, board.turn, start.set_up)
        for path in tree.paths():
            moves = tuple(node.move for node in path[1:])
            line = Line(
                chapter[:MAX_CHAPTER_LENGTH], side, board.fen(), moves, _comments(path), board.chess960
            )
            yield FoundLine(line, guessed=stated is None)
        if tree.cut:
            raise RecordError(message("import.too_long_variation", most=MAX_PLIES))
        if fault := fault_of(game, replay, doubt, gave=True):
            raise RecordError(fault)
        if not tree.root.children:
            raise RecordError(Message("import.no_line"))

    def _side(self, game: GameText, tree: _Tree, turn: chess.Color, set_up: bool) -> chess.Color:
        if self._stated is not None:
            return self._stated
        if set_up:
            return turn
        if (result := game.tags.get("result", "")) in _WINNERS:
            return _WINNERS[result]
        if tree.forks[0] == tree.forks[1]:
            return self._last
        # A repertoire has one move for its own side, and many for the other.
        return turn if tree.forks[0] < tree.forks[1] else not turn


def _agreed(readings: list[LetterTrial]) -> dict[int, chess.Move]:
    """The moves by their place in the text. One that may be meant as another piece is not learnt."""
    first, *others = readings
    moves = first.replay.moves
    if first.is_english:
        return moves
    return {at: move for at, move in moves.items() if all(move == o.replay.moves.get(at) for o in others)}


def read_pgn_lines(text: Iterable[TextLine]) -> Iterator[Found]:
    number, reader = 0, _LineReader()
    for part in split_games(text):
        if not isinstance(part, GameText):
            yield None
            continue
        number += 1
        try:
            yield from reader.lines(part)
        except RecordError as error:
            yield Problem(message("import.game", number=number), error.cause)
