"""Splits PGN into games, and the lines between them that hold a FEN.

python-chess's reader ends a game at a blank line, which breaks a double-spaced file, and passes over
words that it does not know, which turns the German "Sf3" into the pawn move f3.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator

from game.importing.pgn.game import CLOSE, OPEN, GameText, Note
from game.importing.pgn.marks import glyphs_in, without_chessable_marks
from game.importing.pgn.tags import ONCE_A_GAME, read_tag
from game.importing.pgn.words import DASHES, NULL, WrittenMove, read_word
from game.importing.records import TextLine
from game.logic.message import message
from game.storage.decks.decks import DeckError

MAX_NESTING = 500
MAX_PLIES = 500_000
MAX_TAGS = 500
_OPENING = r"(?:(?:[a-hасе]2[-–]?)?[a-hасе][34]|[^\W\d_a-h](?:[bg]1[-–]?)?[acfhас]3|[♘♞][acfh]3)(?![0-9/])"
_SAN = r"(?:[^\W\d_]{0,2}[1-8]?[-x:]?[a-h][1-8]|[O0]-[O0])[^\s/]{0,8}"
TAG_LINE = re.compile(r'\s*\[\s*[A-Za-z][\w-]*\s*["“”„](?!"[^\s\]])')
FIRST_MOVE = re.compile(rf"\s*1\s*(?:\.\s*{_OPENING}(?![a-z]{{2}})|[\s)]\s*{_OPENING}\s+{_SAN}\s+2\b)")
RANKS = re.compile(r"(?:\b\w{1,8}/){7}|(?:\w{1,8}%2[Ff]){7}")
_AFTER_A_TITLE = re.compile(rf"(?<![\w.])1\.\s?{_OPENING}\S{{0,4}}\s+{_SAN}\s+2\.\s?{_SAN}\s+{_SAN}\s+3\.")
_RUN_OF_MOVES = re.compile(rf"(?<![\w.])(?:[0-9]{{1,3}}\.\s?{_SAN}\s+{_SAN}\s+){{2}}[0-9]{{1,3}}\.")
_AFTER_A_COMMENT = re.compile(rf"\}}{FIRST_MOVE.pattern}")
_UNNUMBERED = re.compile(rf"\s*{_OPENING}(?:\s+{_SAN}){{3}}")
_MORE_MOVES = re.compile(rf"\s*{_SAN}\s+{_SAN}(?:\s+{_SAN}|\s*$)")
_NUMBERED = re.compile(rf"\s*[0-9]{{1,3}}\s?[.…][. ]{{0,5}}{_SAN}(?:\s*$|\s+(?:{_SAN}|[0-9{{(*$]))")
_PART_OF_A_FEN = re.compile(r"(?<![\w/])(?:[pnbrqkPNBRQK1-8]{1,9}/){4}")
_SIGN_OF_MOVES = re.compile(
    rf"[^\W\d][1-8]|[0OoОо][{DASHES}][0OoОо]|[{{$#*]|^;|(?i:diagram|\b(?:[a-h]x[a-h]|ooo)\b)"
)
_LONG_WORD = re.compile(r"[^\W\d_]{3}")
_EVENT = re.compile(r'\s*\[Event\s+"')
_TOKEN = re.compile(
    rf"[O0] [{DASHES}] [O0](?: [{DASHES}] [O0])?|\[%[^\[\]]*\]|\[ ?[#D] ?\]|\(D\)|\(e\.?p\.?\)"
    r"|(?:[^\s{}();\[\],]+|,(?=[05]\b(?!\.))|(?<=[18=])(?:\([^\W\d]\)|\[[^\W\d]\]))+|[{();\[\]]"
)
_PLAIN_MOVE = re.compile(r"[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8]\+?")
_PLAIN_RUN = re.compile(rf"(?:\s*(?:(?!1\.)[0-9]+\.+\s*)?{_PLAIN_MOVE.pattern}(?!\S)){{1,500}}")
_PAWN_AT_THE_END = re.compile(r"[a-h]?[a-h][18]")
_LONE_LETTER = re.compile(r"[=(]?([^\W\d])\)?[+#!?]*")
_NOTE_STARTS = ("%", "#", "//")
_LONGEST_COMMENT = 1_000_000
_DASH = re.compile(rf"([0-9]+\.+)?([{DASHES}]+|\.{{3}}|…)")
_MOVE_NUMBER = re.compile(r"[0-9]+([.…]*)(?=[^\W\d]|0-0|$)")
_RULE = re.compile(rf"\s*[{DASHES}]{{3,}}\s*")
_LONG_DASH = WrittenMove("---", NULL)
_BRACE = re.compile("[{}]")
_LINES_OF_A_QUOTED_GAME = 200

GameOrText = GameText | TextLine


def looks_like_game(line: str) -> bool:
    """Whether the line holds a tag, or opens the moves of a game."""
    if TAG_LINE.match(line) or FIRST_MOVE.match(line):
        return True
    opens = _UNNUMBERED.match(line) or _AFTER_A_COMMENT.search(line) or _AFTER_A_TITLE.search(line)
    return bool(opens) and not _holds_fen(line)


def _holds_fen(text: str) -> bool:
    return (text.count("/") >= 4 or "%2" in text) and bool(RANKS.search(text) or _PART_OF_A_FEN.search(text))


def _is_prose(line: str) -> bool:
    """Whether it is a title or a remark on a line of its own."""
    return (
        not _SIGN_OF_MOVES.search(line)
        and bool(_LONG_WORD.search(line))
        and line.count("(") == line.count(")")
    )


def _is_lone_diagram(line: str) -> bool:
    """Whether a line below a result shows the final position."""
    comment, _, rest = line.strip().partition("}")
    return comment.startswith("{") and not rest and Note([comment[1:]]).is_diagram


class _Splitter:
    def __init__(self) -> None:
        self.game = GameText()
        self._number = self._depth = self._comment_size = 0
        self._comment: list[str] | None = None
        self._in_moves = self._ended = False
        self._loose_word: WrittenMove | None = None
        """A word such as "resigns" is a fault only if a move follows it."""
        self._dash = ""
        """One since the last move, such as "---"."""
        self._white_next: bool | None = None
        """What the move number beside it says."""
        self._last_word = ""

    @property
    def in_comment(self) -> bool:
        return self._comment is not None

    def finish(self) -> Iterator[GameOrText]:
        unclosed = self._comment is not None or self._depth > 0
        self._close_comment()
        game, self.game = self.game, GameText()
        game.unclosed = unclosed
        self._depth, self._in_moves, self._ended, self._loose_word = 0, False, False, None
        self._dash = self._last_word = ""
        if game.tags or game.moves or unclosed:
            yield game
        else:
            comments = (text for note in game.notes.values() for text in note.comments)
            yield from ((self._number, text) for text in comments if _holds_fen(text))

    def read(self, number: int, line: str) -> Iterator[GameOrText]:
        if self._ended and self._comment is None and not (_is_lone_diagram(line) or _MORE_MOVES.match(line)):
            yield from self.finish()
        self._number = number
        if self._comment is None:
            if _RULE.fullmatch(line):
                return
            if line.startswith(_NOTE_STARTS):
                if _holds_fen(line):
                    yield number, line
                return
            if not line.lstrip().startswith("["):
                before_comment = (
                    re.split("[{;]", line, maxsplit=1)[0] if self._in_moves else line.partition("{")[0]
                )
                if _holds_fen(before_comment) and not (FIRST_MOVE.match(line) or _NUMBERED.match(line)):
                    yield from self._take_fen(line)
                    return
                if _is_prose(line) or (not self._in_moves and line.endswith('"]') and "[" not in line):
                    return
        yield from self._read_words(line)

    def _read_words(self, line: str) -> Iterator[GameOrText]:  # noqa: C901
        at = 0
        while at < len(line):
            if self._comment is not None:
                at = self._read_comment(self._comment, line, at)
                continue
            if self._in_moves and not (self._ended or self._loose_word or self._dash):
                at = self._read_plain_moves(line, at)
            if not (token := _TOKEN.search(line, at)):
                return
            word, start, at = token[0], token.start(), token.end()
            if word == "{":
                self._comment, self._comment_size = [], 0
            elif word == "[" and (tag := read_tag(line, start, self._in_moves and not self._ended)):
                yield from self._take_tag(tag[0], tag[1])
                at = tag[2]
            elif word == ";" and (self._in_moves or self.game.tags):
                self.game.note().comments.append(line[at:])
                return
            elif self._ended and read_word(word).diagram:
                self.game.note().marked = True
            elif self._ended or not (self._in_moves or self.game.tags):
                # Moves that go on after a result are a game of their own, so that they are not lost unsaid.
                goes_on = self._ended and _MORE_MOVES.match(line, start)
                if self._ended:
                    yield from self.finish()
                if (at := start if goes_on else self._start_of_moves(line, start)) < 0:
                    if _holds_fen(line[start:]):
                        yield from self._take_fen(line[start:])
                    return
                self._in_moves = True
            elif len(word) > 14 and _holds_fen(word):
                yield from self._take_fen(line[start:])
                return
            else:
                if (
                    word[0] == "1"
                    and self.game.main_plies > 1
                    and not self._depth
                    and FIRST_MOVE.match(line, start)
                ):
                    fen = self.game.tags.get("fen", "")
                    yield from self.finish()
                    self.game.after_fen = fen
                self._in_moves = True
                self._take_word(word)

    def _read_plain_moves(self, line: str, at: int) -> int:
        """Takes plain moves, which are most of most files, many at a time for speed."""
        if not (run := _PLAIN_RUN.match(line, at)):
            return at
        moves = [move for word in _PLAIN_MOVE.findall(run[0]) if (move := read_word(word).move)]
        self._add(*moves)
        self._last_word = ""
        self.game.main_plies += 0 if self._depth else len(moves)
        return run.end()

    def _start_of_moves(self, line: str, at: int) -> int:
        """Where a game with no tags starts, or -1. It must look like one, as titles stand between games."""
        if FIRST_MOVE.match(line, at) or _UNNUMBERED.match(line, at) or _NUMBERED.match(line, at):
            return at
        opening = _RUN_OF_MOVES.search(line, at)
        return opening.start() if opening and not _holds_fen(line[at : opening.start()]) else -1

    def _read_comment(self, comment: list[str], line: str, at: int) -> int:
        end = line.find("}", at)
        if self._comment_size < _LONGEST_COMMENT:
            comment.append(line[at:end] if end >= 0 else line[at:])
            self._comment_size += len(comment[-1])
        if end < 0:
            return len(line)
        self._close_comment()
        return end + 1

    def _close_comment(self) -> None:
        if self._comment is not None:
            self.game.note().comments.append(" ".join(self._comment))
        self._comment = None

    def _take_tag(self, name: str, value: str) -> Iterator[GameOrText]:
        tags = self.game.tags
        again = name in ONCE_A_GAME and name in tags and next(reversed(tags.items())) != (name, value)
        if self._in_moves or again or len(tags) > MAX_TAGS or (self.game.notes and not tags):
            yield from self.finish()
        self.game.tags[name], self.game.after_fen = without_chessable_marks(value), ""

    def _take_fen(self, text: str) -> Iterator[GameOrText]:
        if self.game.tags and not self._in_moves and not self.game.tags.get("fen") and text.count("/") < 14:
            self.game.tags["fen"] = text
            return
        yield from self.finish()
        yield self._number, text
        self.game.after_fen = text

    def _take_word(self, text: str) -> None:
        if text in "([])":
            self._take_bracket(opens=text in "([")
            return
        if text.startswith("[%") or (len(text) < 6 and self._promotes(text)):
            return
        move, diagram, result, glyphs = read_word(text.replace(" ", "") if " " in text else text)
        self._mind_dash(text, move)
        if move and not move.squares and not any(map(str.isdigit, move.text)):
            self._loose_word = self._loose_word or move
        elif move:
            for entry in (self._loose_word, move) if self._loose_word else (move,):
                self._add(entry)
                self.game.main_plies += not self._depth
            self._loose_word = None
        if diagram:
            self.game.note().marked = True
        if glyphs and not self._loose_word:
            self.game.note().glyphs += glyphs
        self._ended = bool(result) and not self._depth
        if self._ended:
            self.game.result = result

    def _mind_dash(self, text: str, move: WrittenMove | None) -> None:
        """Notes a dash between moves. It is a null move in "2. Nc3 --- 3. d4", but not in "3. - Nf6"."""
        last, self._last_word = self._last_word, text
        if not move and (dash := _DASH.fullmatch(text)):
            self._dash, self._white_next = dash[2], None
            if len(dash[2]) > 2 and dash[2] != "..." and (number := _MOVE_NUMBER.fullmatch(dash[1] or last)):
                self._white_next = number[1] not in ("", ".")
        elif self._dash and (number := _MOVE_NUMBER.match(text)):
            self._white_next = number[1] in ("", ".")
        if self._dash and move:
            is_long = len(self._dash) > 2 and self._dash != "..."
            follows_a_move = self.game.moves and self.game.moves[-1] is not OPEN
            if (is_long and self.game.moves) or (follows_a_move and self._white_next):
                self.game.after_dash[len(self.game.moves) + 1] = self._white_next
            self._dash = ""

    def _promotes(self, text: str) -> bool:
        """Takes a letter after a pawn's move to the last rank as its new piece, even "D"."""
        if not (self.game.moves and (letter := _LONE_LETTER.fullmatch(text))):
            return False
        last = self.game.moves[-1]
        if last.piece or last.promotion or not _PAWN_AT_THE_END.fullmatch(last.squares):
            return False
        self.game.moves[-1] = last._replace(promotion=letter[1].upper())
        self.game.note().glyphs += glyphs_in(text[letter.end(1) :])
        return True

    def _take_bracket(self, opens: bool) -> None:
        if opens and self._dash.strip(".")[2:] and (self.game.moves or self._white_next is not None):
            # A variation needs a move to stand beside, so this dash is one.
            self._add(_LONG_DASH)
            self.game.main_plies += not self._depth
        if opens or self._depth:
            self._depth += 1 if opens else -1
            self._loose_word, self._dash, self._last_word = None, "", ""
            if not opens and self.game.moves[-1] is OPEN:
                self._drop_empty_variation()
            else:
                self._add(OPEN if opens else CLOSE)
        if self._depth > MAX_NESTING:
            raise DeckError(message("import.too_deep", number=self._number, most=MAX_NESTING))

    def _drop_empty_variation(self) -> None:
        """Drops brackets with no move, such as "(see diagram)": their text is about the move before."""
        inside = self.game.notes.pop(len(self.game.moves), None)
        self.game.moves.pop()
        if self.game.moves and self.game.moves[-1] is _LONG_DASH:
            self._dash = self.game.moves.pop().text
            self.game.main_plies -= not self._depth
        if inside:
            note = self.game.note()
            note.comments += inside.comments
            note.marked |= inside.marked
            note.glyphs += inside.glyphs

    def _add(self, *moves: WrittenMove) -> None:
        self.game.moves += moves
        if len(self.game.moves) > MAX_PLIES:
            raise DeckError(message("import.too_long_game", number=self._number, most=MAX_PLIES))


def _closes_soon(line: TextLine, ahead: deque[TextLine], rest: Iterator[TextLine]) -> bool:
    """Whether a comment only quotes a game's tags, and was not left open. What it reads goes to `ahead`."""
    seen, size = [line, *ahead], 0
    for at in range(_LINES_OF_A_QUOTED_GAME):
        if at == len(seen):
            if size > _LONGEST_COMMENT or not (later := next(rest, None)):
                break
            seen.append(later)
            ahead.append(later)
        size += len(seen[at][1])
        if brace := _BRACE.search(seen[at][1]):
            return brace[0] == "}"
    return False


def split_games(lines: Iterable[TextLine]) -> Iterator[GameOrText | None]:
    """The games, and the text between them. None stands for a line that ended no game."""
    splitter, rest, ahead = _Splitter(), iter(lines), deque[TextLine]()
    while current := ahead.popleft() if ahead else next(rest, None):
        if splitter.in_comment and _EVENT.match(current[1]) and not _closes_soon(current, ahead, rest):
            yield from splitter.finish()
        yield from splitter.read(*current)
        yield None
    yield from splitter.finish()
