"""Solving a tactic without seeing it: the player's moves, and the questions that follow a miss."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

import chess

from game.logic.commands import Command, PickSquare, PlayMove, Skip, WriteMove
from game.logic.lines.entry import ENGLISH_LETTERS, moves_between, typed_moves
from game.logic.position.moves import MoveLine, Ply, ply_of
from game.logic.tactics.mates import other_mate
from game.logic.tactics.tactic import Tactic

MOST_HALF_MOVES = 19
"""A longer solution ends here."""
MOST_KINDS = 3
"""Of pieces, that are asked about after a miss."""
GAVE_UP, IMPOSSIBLE = "-", "?"
"""What stands for a missed move that was not made, or could not be."""
_PIECE_MOVE = re.compile(r"(\D{1,2}?)([a-h]?[1-8]?)[-x:]?([a-h][1-8])[+#!?]*$")


class Outcome(StrEnum):
    SOLVED = auto()
    MEMORY = auto()
    """A piece that mattered was not where the player thought."""
    IMPOSSIBLE = auto()
    """The move could not be made, so the player had another position in mind."""
    CHESS = auto()


class PieceCheck(NamedTuple):
    """Where a piece stands."""

    letter: str
    file: str = ""
    """Tells a pawn from the others."""
    another: bool = False
    """One of its kind was asked about already."""


class Solving(NamedTuple):
    """What the player did with a tactic."""

    moves: tuple[str, ...] = ()
    """Their own, in UCI. Only the last can be a miss."""
    answers: tuple[chess.Square | None, ...] = ()
    """To the questions after a miss."""


class Working(NamedTuple):
    """A tactic as far as the player has come in it."""

    fen: str
    """The position now. After a miss, the one in which it was made."""
    plies: tuple[Ply, ...]
    """The right moves so far, with the answers to them."""
    solved: bool
    miss: str
    questions: tuple[PieceCheck, ...]
    held: tuple[bool, ...]
    """Whether each answer so far was right."""

    @property
    def is_over(self) -> bool:
        return self.solved or (bool(self.miss) and len(self.held) == len(self.questions))

    @property
    def outcome(self) -> Outcome:
        if self.solved:
            return Outcome.SOLVED
        if not (self.is_over and all(self.held)):
            return Outcome.MEMORY
        return Outcome.IMPOSSIBLE if self.miss == IMPOSSIBLE else Outcome.CHESS


class TacticView(NamedTuple):
    """What the player may see while solving: the moves so far, and no position."""

    white: bool
    """The player's side."""
    plies: tuple[Ply, ...]
    """The moves that were read out and made, and an empty place for the next. None holds a board."""
    told: int
    """How many of them lead up to the tactic."""
    discs: tuple[tuple[chess.Square, bool], ...]
    """The occupied squares, each with whether its piece is white, at the step that shows them."""
    question: PieceCheck | None


def as_posed(tactic: Tactic, earlier: int) -> Tactic:
    """The tactic with so many half-moves before it, and a solution that ends on the player's move."""
    solution, lead_in = tactic.solution[:MOST_HALF_MOVES], tactic.earlier(earlier) if earlier else None
    return tactic._replace(
        solution=solution if len(solution) % 2 else solution[:-1],
        lead_in=lead_in if lead_in and lead_in.moves else None,
    )


def questions_on(board: chess.Board, rest: tuple[str, ...]) -> tuple[PieceCheck, ...]:
    """About the pieces that move, are taken or are checked in the rest of a solution."""
    later, mattered = board.copy(stack=False), list[chess.Square]()
    came_from = {square: square for square in board.piece_map()}
    for move in map(chess.Move.from_uci, rest):
        later.push(move)
        checked = later.king(later.turn) if later.is_check() else None
        mattered += [came_from[at] for at in (move.from_square, move.to_square, checked) if at in came_from]
        if move.from_square in came_from:
            came_from[move.to_square] = came_from.pop(move.from_square)
    kinds = dict.fromkeys(
        PieceCheck(letter, chess.square_name(at)[0] if letter in "Pp" else "")
        for at in mattered
        for letter in str(board.piece_at(at))
    )
    # The player cannot know which of two rooks is meant, so both are asked for.
    return tuple(
        kind._replace(another=count > 0)
        for kind in list(kinds)[:MOST_KINDS]
        for count in range(len(squares_of(board, kind)))
    )


def squares_of(board: chess.Board, question: PieceCheck) -> list[chess.Square]:
    """Those that answer a question."""
    return [
        square
        for square, piece in board.piece_map().items()
        if piece.symbol() == question.letter and chess.square_name(square).startswith(question.file)
    ]


def answer_marks(working: Working, solving: Solving) -> dict[chess.Square, str]:
    """The marks of the answers after a miss, and of the squares that would have been right."""
    board = chess.Board(working.fen)
    answers = list(zip(working.questions, solving.answers, working.held, strict=False))
    marks = {at: "missed" for question, _, _ in answers for at in squares_of(board, question)}
    marks = {at: "wrong" for _, at, held in answers if at is not None and not held} | marks
    return marks | {at: "correct" for _, at, held in answers if at is not None and held}


def worked_out(tactic: Tactic, solving: Solving) -> Working:
    """Play the player's moves and answers through. Any mate is right. An illegal move is a `ValueError`."""
    board, plies, solved, miss = chess.Board(tactic.fen), list[Ply](), False, ""
    for uci in solving.moves:
        if solved or miss:
            raise ValueError("a move follows the tactic's end")
        wanted, *reply = tactic.solution[len(plies) : len(plies) + 2]
        mates = uci not in (GAVE_UP, IMPOSSIBLE) and board.san(board.parse_uci(uci)).endswith("#")
        if uci != wanted and not mates:
            miss = uci
            continue
        solved = mates or len(plies) + 2 >= len(tactic.solution)
        for move in map(chess.Move.from_uci, [uci] if solved else [uci, *reply]):
            plies.append(ply_of(board, move))
            board.push(move)
    questions = questions_on(board, tactic.solution[len(plies) :]) if miss else ()
    asked = list(zip(questions, solving.answers, strict=False))
    held = tuple(
        square in squares_of(board, question)
        and not any((earlier[:2], at) == (question[:2], square) for earlier, at in asked[:index])
        for index, (question, square) in enumerate(asked)
    )
    return Working(board.fen(), tuple(plies), solved, miss, questions, held)


def _by_squares(board: chess.Board, uci: str) -> chess.Move | None:
    """The new piece counts only if a pawn moves: the player names one without being told that."""
    move = chess.Move.from_uci(uci)
    found = moves_between(board, move.from_square, move.to_square)
    return next((each for each in found if each.promotion in (None, move.promotion or chess.QUEEN)), None)


def _by_keys(board: chess.Board, command: WriteMove, wanted: chess.Move) -> chess.Move | None:
    whole, begun = typed_moves(board, command.text, command.letters.split())
    if whole:
        return whole
    if queens := [move for move in begun if move.promotion == chess.QUEEN]:
        return queens[0] if len(queens) == 1 else None
    # Nobody can see whether a second knight could go there, so its square may be given or left out.
    if not (parts := _PIECE_MOVE.match(command.text.lower())):
        return None
    kinds = dict(zip(ENGLISH_LETTERS.lower(), ENGLISH_LETTERS, strict=True))
    kinds |= dict(zip(command.letters.lower().split(), ENGLISH_LETTERS, strict=True))
    meant = [
        move
        for move in board.legal_moves
        if str(board.piece_at(move.from_square)).upper() == kinds.get(parts[1])
        and parts[2] in chess.square_name(move.from_square)
        and parts[3] == chess.square_name(move.to_square)
    ]
    return wanted if wanted in meant else next(iter(meant), None)


class Solver:
    """A tactic in play. A move that cannot be made is a miss, so that trying moves reveals nothing."""

    def __init__(self, tactic: Tactic, with_discs: bool) -> None:
        self.tactic, self._with_discs = tactic, with_discs
        """Its solution follows a player who forces mate in another way, so a stored round needs no search."""
        self._take(Solving())

    def obey(self, command: Command) -> None:
        if self.working.is_over:
            return
        moves, answers = self.solving
        if not self.working.miss:
            if move := self._move_in(command):
                self._follow_other_mate(move)
                self._take(Solving((*moves, move)))
        elif isinstance(command, PickSquare | Skip):
            self._take(
                Solving(moves, (*answers, command.square if isinstance(command, PickSquare) else None))
            )

    def _follow_other_mate(self, move: str) -> None:
        solution, made = self.tactic.solution, len(self.working.plies)
        if move in (GAVE_UP, IMPOSSIBLE, solution[made]):
            return
        if mate := other_mate(MoveLine(self.working.fen, solution[made:]), move):
            other = Tactic.from_line(MoveLine(self.tactic.fen, solution[:made] + mate))
            self.tactic = other._replace(lead_in=self.tactic.lead_in)

    def _move_in(self, command: Command) -> str:
        """Empty if the command is no move."""
        board = chess.Board(self.working.fen)
        match command:
            case Skip():
                return GAVE_UP
            case WriteMove():
                wanted = self.tactic.solution[len(self.working.plies)]
                move = _by_keys(board, command, chess.Move.from_uci(wanted))
            case PlayMove(uci):
                try:
                    move = _by_squares(board, uci)
                except chess.InvalidMoveError:
                    return ""
            case _:
                return ""
        return move.uci() if move else IMPOSSIBLE

    def _take(self, solving: Solving) -> None:
        self.solving, self.working = solving, worked_out(self.tactic, solving)
        working, board = self.working, chess.Board(self.working.fen)
        told = self.tactic.lead_in.plies if self.tactic.lead_in else ()
        known = [ply._replace(ways=(), before={}, after={}) for ply in told]
        known += [ply._replace(before={}, after={}) for ply in working.plies]
        discs = sorted((at, piece.color) for at, piece in board.piece_map().items() if self._with_discs)
        self.view = TacticView(
            chess.Board(self.tactic.fen).turn,
            (*known, Ply("", board.turn, board.fullmove_number, (), {}, {})),
            len(told),
            tuple(discs),
            next(iter(working.questions[len(working.held) :]), None),
        )
