"""A game as it is written: its tags, its moves and what the author says between them."""

import re
from dataclasses import dataclass, field

from game.importing.pgn.marks import shapes_in, without_chessable_marks
from game.importing.pgn.words import WrittenMove
from game.logic.lines.line import MAX_COMMENT_LENGTH, BoardShape
from game.logic.players.names import plain_line

OPEN, CLOSE = WrittenMove("("), WrittenMove(")")
_DIAGRAM_NAME = r"(?i:diagram(?:m[ae]?|a)?|диаграмма)"
_DIAGRAM = re.compile(
    rf"{_DIAGRAM_NAME}\s*\[#\]|(?<=[.!?] ){_DIAGRAM_NAME}\.?\s*$"
    rf"|\[\s*(?:#|D|%?{_DIAGRAM_NAME})\s*\]|\(D\)|\$201\b|\ue005|{_DIAGRAM_NAME} #|\({_DIAGRAM_NAME}\)"
    rf"|^\s*(?:(?:D|#|{_DIAGRAM_NAME}(?: [0-9]+)?)\.?\s*$|{_DIAGRAM_NAME}(?: [0-9]+)?[.:]|#\s)"
)
_COMMAND = re.compile(r"\[\s?%(?!diagram\])[^\[\]]*\]")


@dataclass
class Note:
    """All that stands between two moves."""

    comments: list[str] = field(default_factory=list)
    marked: bool = False
    glyphs: list[str] = field(default_factory=list)

    @property
    def without_commands(self) -> list[str]:
        return [_COMMAND.sub("", comment) for comment in self.comments]

    def _texts(self) -> list[str]:
        return list(map(without_chessable_marks, self.without_commands))

    def added_to(self, comment: str) -> str:
        """A move's comment, with this note's words after it."""
        return plain_line(f"{comment} {text}", MAX_COMMENT_LENGTH).strip() if (text := self.text) else comment

    @property
    def is_diagram(self) -> bool:
        return self.marked or any(map(_DIAGRAM.search, self._texts()))

    @property
    def text(self) -> str:
        """The comment without diagram marks, clock times and arrows."""
        return " ".join(_DIAGRAM.sub(" ", text) for text in self._texts()).strip()

    @property
    def shapes(self) -> list[BoardShape]:
        return [shape for comment in self.comments for shape in shapes_in(comment)]


@dataclass
class GameText:
    tags: dict[str, str] = field(default_factory=dict)
    """The names are in lower case."""
    moves: list[WrittenMove] = field(default_factory=list)
    """With `OPEN` and `CLOSE` around each variation."""
    notes: dict[int, Note] = field(default_factory=dict)
    """By the number of entries of `moves` before them."""
    after_dash: dict[int, bool | None] = field(default_factory=dict)
    """The moves after a dash that may be a null move, by their count. With each, whether it is White's."""
    main_plies: int = 0
    result: str = ""
    """The "1-0" or "0-1" after its moves."""
    unclosed: bool = False
    """A comment or a variation runs on to the next game."""
    after_fen: str = ""
    """The text of a position just before a game with no tags, whose moves may start from there."""

    def note(self) -> Note:
        """The note after the last move."""
        return self.notes.setdefault(len(self.moves), Note())
