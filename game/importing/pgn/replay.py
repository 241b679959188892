"""Plays a game through with one set of piece letters."""

from collections.abc import Iterator

import chess

from game.importing.pgn.game import CLOSE, OPEN, GameText
from game.importing.pgn.letters import Letters
from game.importing.pgn.words import SHORT_CASTLING, WrittenMove
from game.logic.players.names import plain_line
from game.logic.position.quiet import is_quiet

MOST_A_GAME = 4
_PLIES_A_POSITION = 12


def wanted_from(plies: int) -> int:
    return min(MOST_A_GAME, max(1, plies // _PLIES_A_POSITION))


class Replay:
    """Checks every move, and keeps the diagrams and the first quiet position after evenly spread plies."""

    def __init__(self, game: GameText, board: chess.Board, letters: Letters, spread_over: int) -> None:
        self.letters = letters
        self._game, self._board = game, board
        wanted = wanted_from(spread_over) if spread_over else 0
        self._marks = [spread_over * step // (wanted + 1) for step in range(wanted, 0, -1)]
        self._branches: list[tuple[int, chess.Move | None]] = []
        """For each open variation, where it leaves its parent line and the move that it replaces."""
        self._broken_depth = 0
        self.picks: list[str] = []
        self.diagrams: dict[str, str] = {}
        """Each FEN with its comment."""
        self.met: dict[str, int] = {}
        """For each pick and diagram, how many of the game's entries come before it."""
        self.played: list[tuple[WrittenMove, chess.Move]] = []
        self.moves: dict[int, chess.Move] = {}
        """The same, by their number among the game's entries."""
        self.after_null: set[int] = set()
        """The numbers of those that follow a null move written as a dash."""
        self.plies = 0
        """The legal ones of the main line."""
        self.fault = self.side_fault = ""
        """The first bad move of the main line, and of the variations."""

    def run(self) -> Iterator[None]:
        notes = self._game.notes
        self._look(0)
        for count, move in enumerate(self._game.moves, 1):
            if move is OPEN:
                self._open()
            elif move is CLOSE:
                self._close()
            elif not self._broken_depth:
                self._move(move, count)
                if self.fault:
                    return
            if count in notes and not self._broken_depth:
                self._look(count)
            if count % 32 == 0:
                yield None

    def _look(self, count: int) -> None:
        if (note := self._game.notes.get(count)) and note.is_diagram:
            fen = self._fen()
            self.met.setdefault(fen, count)
            self.diagrams[fen] = self.diagrams.get(fen) or note.text

    def _fen(self) -> str:
        """The position as an ordinary FEN, without the fields that a variant adds."""
        board = self._board
        return f"{chess.Board.epd(board, promoted=False)} {board.halfmove_clock} {board.fullmove_number}"

    def _open(self) -> None:
        board = self._board
        # A variation that opens before its parent's first move starts where that one does.
        has_moved = len(board.move_stack) > (self._branches[-1][0] if self._branches else 0)
        replaced = board.pop() if has_moved and not self._broken_depth else None
        self._branches.append((len(board.move_stack), replaced))

    def _close(self) -> None:
        if self._broken_depth == len(self._branches):
            self._broken_depth = 0
        length, replaced = self._branches.pop()
        while len(self._board.move_stack) > length:
            self._board.pop()
        if replaced is not None:
            self._board.push(replaced)

    def _move(self, written: WrittenMove, count: int) -> None:
        board = self._board
        if self._game.after_dash.get(count, board.turn) != board.turn:
            board.push(chess.Move.null())
            self.after_null.add(count)
        try:
            move = self._parse(written)
        except (ValueError, KeyError):
            self._refuse(written)
            return
        board.push(move)
        self.played.append((written, move))
        self.moves[count] = move
        if not self._branches:
            self.plies += 1
            if self._marks and self.plies >= self._marks[-1] and is_quiet(board):
                self._marks = [mark for mark in self._marks if mark > self.plies]
                self.picks.append(fen := self._fen())
                self.met.setdefault(fen, count)

    def _parse(self, written: WrittenMove) -> chess.Move:
        squares = written.squares
        if len(squares) == 2 and squares.isalpha():
            # "exd" names only the files.
            origin, target = (chess.BB_FILES[chess.FILE_NAMES.index(name)] for name in squares)
            (move,) = self._board.generate_legal_captures(origin & self._board.pawns, target)
            return move
        if written.piece and not self.letters[written.piece] and "x" in written.text and len(squares) == 2:
            # "Pxd6" does not say which pawn.
            target = chess.BB_SQUARES[chess.parse_square(squares)]
            (move,) = self._board.generate_legal_captures(self._board.pawns, target)
            return move
        return self._board.parse_san(self.letters[written.piece] + squares + self.letters[written.promotion])

    def _refuse(self, written: WrittenMove) -> None:
        board = self._board
        name = f"{board.fullmove_number}{'.' if board.turn else '...'} {plain_line(written.text, 12)}"
        if self._branches:
            self.side_fault, self._broken_depth = self.side_fault or name, len(self._branches)
            return
        forfeit = written.squares == SHORT_CASTLING and written.text[0] == "0"
        # A double forfeit is written like castling.
        if not (forfeit and self.plies + 1 == self._game.main_plies):
            self.fault = name
