"""A deck's positions and lines as PGN that any program reads, and that `own_reader` reads to the letter."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby

import chess
import chess.pgn

from game.importing import fens
from game.importing.pgn import own_format as own
from game.importing.pgn.marks import nags_of
from game.importing.records import RecordError
from game.logic.lines.line import BoardShape, Line
from game.logic.position.fen import board_and_turn, fen_of, placement_of, white_to_move
from game.logic.position.puzzle import Puzzle
from game.logic.position.sourced import Sourced, joined_source, source_parts

_LINES_A_GAME = 400
"""So many stay within an import's limits on a game's nesting and length."""


def position_game(position: Sourced, puzzle: Puzzle | None) -> str:
    """A game that starts at the position, with the solution as its moves."""
    label, comment = source_parts(position.source)
    if joined_source(label, comment) != position.source:
        label, comment = position.source, ""
    fen, tags, moves = _readable(position.fen), {}, list[str]()
    if puzzle:
        line = puzzle.line
        skipped = 0 if board_and_turn(line.fen) == board_and_turn(position.fen) else puzzle.lead_in
        fen, moves = chess.Board(line.part(skipped, 0).fen).fen(), list(line.moves[skipped:])
        tags = {
            own.SOLUTION_FEN: line.fen if line.fen != fen else "",
            own.MOVES_BEFORE: " ".join(line.moves[:skipped]),
            own.LEAD_IN: str(puzzle.lead_in or ""),
            own.SOLUTION_SOURCE: own.as_tag(puzzle.source) if puzzle.source != position.source else "",
        }
    tags[own.STORED_FEN] = own.as_tag(position.fen) if position.fen != fen else ""
    game = _game(own.POSITION, label, {"SetUp": "1", "FEN": fen, **tags})
    game.comments = [own.escaped(comment)] if comment else []
    game.add_line(map(chess.Move.from_uci, moves))
    return _written(game)


def line_games(lines: Iterable[Line]) -> Iterator[str]:
    """Lines that follow each other are one game's variations, as far as that reads back the same."""
    path: list[chess.pgn.GameNode] = []
    before, count = None, 0
    for line in lines:
        shared = line.shared_with(before)
        if not (before and count < _LINES_A_GAME and _branches_off(line, before, path[shared])):
            if path:
                yield _written(path[0].game())
            path, shared, count = [_line_game(line)], 0, 0
        del path[shared + 1 :]
        for ply in range(shared, len(line.moves)):
            move, nags = chess.Move.from_uci(line.moves[ply]), nags_of(line.glyph(ply))
            path.append(path[-1].add_variation(move, comment=_comment(line, ply + 1), nags=nags))
        before, count = line, count + 1
    if path:
        yield _written(path[0].game())


def _branches_off(line: Line, before: Line, fork: chess.pgn.GameNode) -> bool:
    shared = line.shared_with(before)

    def trunk(one: Line) -> object:
        marks = [(_comment(one, ply + 1), one.glyph(ply)) for ply in range(shared)]
        return one.chapter, one.side, one.fen, one.chess960, one.on, _comment(one, 0), marks

    if shared == min(len(line.moves), len(before.moves)) or trunk(line) != trunk(before):
        return False
    return not fork.has_variation(chess.Move.from_uci(line.moves[shared]))


def _line_game(line: Line) -> chess.pgn.Game:
    tags = {"SetUp": "1", "FEN": line.fen} if line.fen != chess.STARTING_FEN else {}
    tags |= {
        "Variant": "Chess960" if line.chess960 else "",
        own.SIDE: chess.COLOR_NAMES[line.side],
        own.SWITCH: "" if line.on else "off",
        own.DEPTH: str(line.depth or ""),
    }
    game = _game(own.LINE, line.chapter, tags)
    game.comments = list(filter(None, [_comment(line, 0)]))
    return game


def _comment(line: Line, plies: int) -> str:
    """The words, and the shapes in their order, each under the command for its kind."""
    commands = [f"[%{name} {','.join(run)}]" for name, run in _runs(line.shapes_at(plies))]
    return " ".join(filter(None, (own.escaped(line.comments[plies]), "".join(commands))))


def _runs(shapes: Iterable[BoardShape]) -> Iterator[tuple[str, Iterator[str]]]:
    for is_square, run in groupby(shapes, lambda shape: shape.tail == shape.head):
        yield "csl" if is_square else "cal", (shape.written for shape in run)


def _readable(fen: str) -> str:
    """The FEN, or only its pieces and its turn if a reader would refuse or change the rest."""
    with suppress(ValueError, RecordError):
        chess.Board(fen)
        if fens.alone(fen) == fen:
            return fen
    return f"{fen_of(placement_of(fen))} {'w' if white_to_move(fen) else 'b'} - - 0 1"


def _game(kind: str, event: str, tags: dict[str, str]) -> chess.pgn.Game:
    game = chess.pgn.Game()
    game.headers.update({"Event": own.as_tag(event), own.KIND: kind})
    game.headers.update({name: value for name, value in tags.items() if value})
    return game


def _written(game: chess.pgn.Game) -> str:
    return f"{game.accept(chess.pgn.StringExporter())}\n\n"
