"""Reads the games that `own_writer` wrote. Nothing is guessed, and what was changed by hand counts."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import replace

import chess

from game.importing import fens
from game.importing.pgn import own_format as own
from game.importing.pgn.game import GameText, Note
from game.importing.pgn.letters import letter_sets
from game.importing.pgn.replay import Replay
from game.importing.pgn.tags import variant_of
from game.importing.pgn.tree import MoveTree
from game.importing.records import Found, FoundLine, RecordError, Solved
from game.logic.lines.line import MAX_CHAPTER_LENGTH, MAX_COMMENT_LENGTH, MAX_PLIES, Line
from game.logic.message import Message, message
from game.logic.position.fen import board_and_turn
from game.logic.position.puzzle import Puzzle
from game.logic.position.sourced import MAX_SOURCE_LENGTH, Sourced, joined_source
from game.storage import checks
from game.storage.checks import BadDataError
from game.storage.decks import deck_puzzles


class _OwnNote(Note):
    """Its words are kept to the letter, even those that look like a diagram's mark."""

    def added_to(self, comment: str) -> str:
        said = own.unescaped(self.without_commands, MAX_COMMENT_LENGTH)
        return " ".join(filter(None, (comment, said)))[:MAX_COMMENT_LENGTH]


def is_own(game: GameText) -> bool:
    return _tag(game, own.KIND) in (own.POSITION, own.LINE)


def read_own(game: GameText) -> Iterator[Found]:
    """The game's position or lines, and then its fault, which costs only what follows."""
    game = replace(game, notes={at: _OwnNote(**vars(note)) for at, note in game.notes.items()})
    is_line = _tag(game, own.KIND) == own.LINE
    fen = _fen(_tag(game, "FEN") or (chess.STARTING_FEN if is_line else ""))
    board = fens.board_from(fen, chess960=variant_of(game.tags)[1])
    replay = yield from _replayed(game, board)
    tree = MoveTree(game, replay.moves, replay.after_null)
    if is_line:
        yield from _lines(game, board, tree)
    else:
        yield _position(game, fen, tree, is_sound=not (replay.fault or board.chess960))
    if fault := replay.fault or replay.side_fault:
        raise RecordError(message("import.bad_move", move=fault))
    if game.unclosed:
        raise RecordError(Message("import.unclosed"))
    if tree.cut:
        raise RecordError(message("import.too_long_variation", most=MAX_PLIES))
    if tree.left_out:
        raise RecordError(Message("import.after_null"))
    if is_line and not tree.root.children:
        raise RecordError(Message("import.no_line"))


def _tag(game: GameText, name: str) -> str:
    return game.tags.get(name.lower(), "")


def _number(game: GameText, name: str) -> int:
    text = _tag(game, name)
    return min(int(text), MAX_PLIES) if text.isdecimal() and len(text) < 10 else 0


def _fen(text: str) -> str:
    if not (located := fens.locate(text)):
        raise RecordError(Message("import.bad_fen"))
    return located.fen


def _replayed(game: GameText, board: chess.Board) -> Generator[None, None, Replay]:
    english, _ = letter_sets(game.moves)[0]
    replay = Replay(game, board.copy(), english, 0)
    yield from replay.run()
    return replay


def _lines(game: GameText, board: chess.Board, tree: MoveTree) -> Iterator[FoundLine]:
    chapter = own.from_tag(_tag(game, "Event"), MAX_CHAPTER_LENGTH)
    side = _tag(game, own.SIDE).lower() != "black"
    on, depth = _tag(game, own.SWITCH).lower() != "off", _number(game, own.DEPTH)
    start = Line(chapter, side, board.fen(), (), (), board.chess960, on=on, depth=depth)
    return (FoundLine(line, guessed=False) for line in tree.lines(start))


def _position(game: GameText, fen: str, tree: MoveTree, is_sound: bool) -> Sourced:
    label = own.from_tag(_tag(game, "Event"), MAX_SOURCE_LENGTH)
    source = joined_source(label, tree.root.comment)[:MAX_SOURCE_LENGTH]
    position = Sourced(_stored_fen(game, fen), source)
    moves = [node.move for node in tree.main_line]
    puzzle = _puzzle(game, fen, moves, source) if moves and is_sound else None
    return Solved(position, puzzle) if puzzle else position


def _stored_fen(game: GameText, fen: str) -> str:
    with suppress(BadDataError):
        stored = checks.position(own.from_tag(_tag(game, own.STORED_FEN), MAX_SOURCE_LENGTH))
        if board_and_turn(stored) == board_and_turn(fen):
            return stored
    return fen


def _puzzle(game: GameText, fen: str, moves: list[str], source: str) -> Puzzle | None:
    """A lead-in that no longer leads to the position is dropped."""
    if written := _tag(game, own.SOLUTION_SOURCE):
        source = own.from_tag(written, MAX_SOURCE_LENGTH)
    start, before = _tag(game, own.SOLUTION_FEN) or fen, _tag(game, own.MOVES_BEFORE).split()
    for row in (
        (start, " ".join(before + moves), _number(game, own.LEAD_IN), source),
        (fen, " ".join(moves), 0, source),
    ):
        with suppress(BadDataError):
            puzzle = deck_puzzles.from_row(row)
            reached = puzzle.line.part(len(puzzle.line.moves) - len(moves), 0).fen
            if board_and_turn(reached) == board_and_turn(fen):
                return puzzle
    return None
