"""Splits PGN into games: their tags, and the words of their moves.

python-chess's reader ends a game at a blank line, which breaks a double-spaced file, and passes over
words that it does not know, which turns the German "Sf3" into the pawn move f3.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from game.importing.records import Line
from game.logic.message import message
from game.storage.decks import DeckError

MAX_NESTING = 500
MAX_PLIES = 500_000
MAX_TAGS = 500
TAG_LINE = re.compile(r'\s*\[\s*[A-Za-z]\w*\s+["“”](?!"[^\s\]])')
FIRST_MOVE = re.compile(r"\s*1\s*\.\s*(?:[a-h][34]|[N♘][a-h]3)\b")
RANKS = re.compile(r"(?:\b\w{1,8}/){7}|(?:\w{1,8}%2[Ff]){7}")
_TAG = re.compile(r'\s*\[\s*(\w+)\s+["“”](.{0,5000}?)["“”]\s*\]')
_TOKEN = re.compile(r"[{();]|\[|[^\s{}();\[]+")
_MOVE_NUMBER = re.compile(r"[0-9]*[.…]+|[0-9]+$")
_ANNOTATION = re.compile(r"\$[0-9]+|e\.?p\.?|N|TN|[!?+\-=/−±∓⩲⩱∞□⨀→↑⇆~#]+")
_RESULTS = {"1-0", "0-1", "1/2-1/2", "½-½", "1–0", "0–1", "½–½", "1/2", "½", "1:0", "0:1", "½:½", "*"}
_NOTE_STARTS = ("%", "#", "//")


def looks_like_game(line: str) -> bool:
    """The line holds a tag, or opens the moves of a game."""
    return bool(TAG_LINE.match(line) or FIRST_MOVE.match(line))


@dataclass
class GameText:
    tags: dict[str, str] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    """With "(" and ")" around each variation."""
    main_plies: int = 0
    unclosed: bool = False
    """A comment or a variation runs on to the next game."""


class _Splitter:
    def __init__(self) -> None:
        self.game = GameText()
        self._depth = 0
        self._in_comment = False
        self._in_moves = False

    def finish(self) -> Iterator[GameText]:
        game, self.game = self.game, GameText()
        game.unclosed = self._in_comment or self._depth > 0
        self._depth, self._in_comment, self._in_moves = 0, False, False
        if game.tags or game.moves:
            yield game

    def read(self, number: int, line: str) -> Iterator[GameText]:
        if self._in_comment and line.startswith('[Event "'):
            yield from self.finish()
        if not self._in_comment and line.startswith(_NOTE_STARTS):
            return
        at = 0
        while at < len(line):
            if self._in_comment:
                if not (at := line.find("}", at) + 1):
                    return
                self._in_comment = False
            if TAG_LINE.match(line, at):
                if not (tag := _TAG.match(line, at)):
                    return
                if self._in_moves or tag[1] in self.game.tags or len(self.game.tags) > MAX_TAGS:
                    yield from self.finish()
                self.game.tags[tag[1]], at = re.sub(r"\\(.)", r"\1", tag[2]), tag.end()
                continue
            if not (self.game.tags or self._in_moves or FIRST_MOVE.match(line, at)):
                # Between games stand titles and notes, and now and then a bare FEN.
                if RANKS.search(line, at):
                    yield GameText({"FEN": line[at:]})
                return
            if not (token := _TOKEN.search(line, at)) or token[0] == ";":
                return
            word, at, self._in_moves = token[0], token.end(), True
            if word == "{":
                self._in_comment = True
            elif word in "()":
                self._take_bracket(number, word)
            elif word in _RESULTS:
                if not self._depth:
                    yield from self.finish()
            else:
                self._take_move(number, word)

    def _take_bracket(self, number: int, bracket: str) -> None:
        if bracket == "(" or self._depth:
            self._depth += 1 if bracket == "(" else -1
            self._add(number, bracket)
        if self._depth > MAX_NESTING:
            raise DeckError(message("import.too_deep", number=number, most=MAX_NESTING))

    def _add(self, number: int, word: str) -> None:
        self.game.moves.append(word)
        if len(self.game.moves) > MAX_PLIES:
            raise DeckError(message("import.too_long_game", number=number, most=MAX_PLIES))

    def _take_move(self, number: int, word: str) -> None:
        if prefix := _MOVE_NUMBER.match(word):
            word = word[prefix.end() :].lstrip(".…")
        if word == "--" or (word and not _ANNOTATION.fullmatch(word)):
            self._add(number, word)
            self.game.main_plies += not self._depth


def split_games(lines: Iterable[Line]) -> Iterator[GameText | None]:
    """None stands for a line that ended no game."""
    splitter = _Splitter()
    for number, line in lines:
        yield from splitter.read(number, line)
        yield None
    yield from splitter.finish()
