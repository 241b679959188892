"""One-tap questions: a board shows, blinks, and comes back with one piece moved or missing."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

import chess

from game.logic.chance import shuffled, take
from game.logic.commands import Command, PickSquare, Put
from game.logic.position.fen import PIECE_LETTERS, Placement, board_of, fen_of, placement_of

BLANK_MS = 600
"""An empty board for this long hides a change. The manual's page on playing says why."""
CHOICES = 4
_IN_A_SET = Counter(placement_of(chess.STARTING_FEN).values())


class QuestionKind(StrEnum):
    """What is asked."""

    MOVED = auto()
    """Which piece moved?"""
    GONE = auto()
    """Which piece stood here?"""
    WHERE = auto()
    """Where was this piece?"""


class Answer(NamedTuple):
    """A piece on a square. The question gives one of the two, or lets one follow from the other."""

    square: chess.Square
    letter: str


class QuestionView(NamedTuple):
    """A question as it is asked, without its answer."""

    kind: QuestionKind
    fen: str
    marked: chess.Square | None = None
    """For `gone`, the square that was emptied."""
    choices: str = ""
    """For `gone`, the pieces to choose from."""
    wanted: str = ""
    """For `where`, the piece that is looked for."""

    def answer_by(self, command: Command) -> Answer | None:
        """The answer that a command gives. A tap where the answer cannot be gives none."""
        board = placement_of(self.fen)
        match self.kind, command:
            case QuestionKind.MOVED, PickSquare(square) if square in board:
                return Answer(square, board[square])
            case QuestionKind.WHERE, PickSquare(square) if square not in board:
                return Answer(square, self.wanted)
            case QuestionKind.GONE, Put(square, letter) if square == self.marked and letter in [
                *self.choices
            ]:
                return Answer(square, letter)
        return None

    def command_for(self, answer: Answer) -> Command:
        return Put(*answer) if self.kind is QuestionKind.GONE else PickSquare(answer.square)

    @property
    def answers(self) -> list[Answer]:
        """All that can be answered, right or wrong."""
        if self.marked is not None:
            return [Answer(self.marked, letter) for letter in self.choices]
        return [answer for square in chess.SQUARES if (answer := self.answer_by(PickSquare(square)))]


class Question(NamedTuple):
    """A question on a position that was shown, with its answer."""

    kind: QuestionKind
    fen: str
    """The position that it is asked on."""
    square: chess.Square
    """Where the moved piece now stands, or where the missing one stood."""
    letter: str
    choices: str = ""

    @property
    def answer(self) -> Answer:
        return Answer(self.square, self.letter)

    @property
    def view(self) -> QuestionView:
        marked = self.square if self.kind is QuestionKind.GONE else None
        wanted = self.letter if self.kind is QuestionKind.WHERE else ""
        return QuestionView(self.kind, self.fen, marked, self.choices, wanted)


class Answered(NamedTuple):
    """A question that is over: what was shown, what was asked, and what the player said."""

    shown: str
    question: Question
    given: Answer | None

    @property
    def right(self) -> bool:
        return self.given == self.question.answer

    @property
    def origin(self) -> chess.Square:
        """Where the piece stood in the position that was shown."""
        return min(placement_of(self.shown).keys() - placement_of(self.question.fen).keys())

    @property
    def marks(self) -> dict[chess.Square, str]:
        marks = {self.given.square: "wrong"} if self.given else {}
        return marks | {self.question.square: "correct" if self.right else "missed"}

    @property
    def ghost(self) -> chess.Square:
        """Where the piece came from, or where it was thought to be."""
        return self.origin if self.question.kind is QuestionKind.MOVED else next(iter(self.marks))


def question_between(kind: QuestionKind, shown: str, asked: str, choices: str = "") -> Question:
    """The question that two positions make. It is a ValueError unless it has exactly one answer."""
    before, after = placement_of(shown), placement_of(asked)
    left, arrived = list(before.items() - after.items()), list(after.items() - before.items())
    if len(left) != 1 or left[0][0] in after or len(arrived) != (kind is QuestionKind.MOVED):
        raise ValueError("the positions do not differ by one piece")
    square, letter = (arrived or left)[0]
    if letter != left[0][1] or (kind is QuestionKind.WHERE and letter in after.values()):
        raise ValueError("the piece cannot be told")
    offered = set(choices) & set(PIECE_LETTERS)
    if len(offered) != len(choices) or (letter not in offered if kind is QuestionKind.GONE else offered):
        raise ValueError("the choices do not fit the question")
    return Question(kind, asked, square, letter, choices)


def ask(kind: QuestionKind, fen: str, rng: Random) -> Question:
    """Deal a question on a position. If every piece has a twin, `where` becomes `gone`."""
    pieces = placement_of(fen)
    if kind is QuestionKind.MOVED:
        return question_between(kind, fen, _with_one_moved(fen, rng))
    counts = Counter(pieces.values())
    single = [letter for letter, count in counts.items() if count == 1]
    kind = kind if single else QuestionKind.GONE
    letters = single if kind is QuestionKind.WHERE else list(counts)
    # The letter is drawn before the square, or "a pawn" would be a good guess. A king is missed at once.
    letters = [letter for letter in letters if letter not in "Kk"] or letters
    options = [
        (square, {at: piece for at, piece in pieces.items() if at != square})
        for letter in shuffled(letters, rng)
        for square in shuffled((at for at in pieces if pieces[at] == letter), rng)
    ]
    legal = ((square, rest, asked) for square, rest in options if (asked := _legal_fen(rest, fen)))
    square, rest, asked = next(legal, (*options[0], _plain_fen(options[0][1])))
    choices = _choices(Answer(square, pieces[square]), rest, rng) if kind is QuestionKind.GONE else ""
    return question_between(kind, fen, asked, choices)


def _plain_fen(pieces: Placement, turn: str = "w") -> str:
    return f"{fen_of(pieces)} {turn} - - 0 1"


def _legal_fen(pieces: Placement, like: str) -> str | None:
    """The pieces as a legal position, with the same side to move if that can be."""
    fens = (_plain_fen(pieces, turn) for turn in ("bw" if " b " in like else "wb"))
    return next((fen for fen in fens if chess.Board(fen).is_valid()), None)


def _with_one_moved(fen: str, rng: Random) -> str:
    """One piece makes a move of its own, taking nothing. Each that can is as likely as any other."""
    pieces = placement_of(fen)

    def after(origin: chess.Square, target: chess.Square) -> Placement:
        return {target if at == origin else at: letter for at, letter in pieces.items()}

    for origin, target in _quiet_moves(pieces, rng):
        if asked := _legal_fen(after(origin, target), fen):
            return asked
    # A player's own position need not be chess.
    anywhere = take(list(pieces), rng), take([at for at in chess.SQUARES if at not in pieces], rng)
    return _plain_fen(after(*next(_quiet_moves(pieces, rng), anywhere)))


def _quiet_moves(pieces: Placement, rng: Random) -> Iterator[tuple[chess.Square, chess.Square]]:
    board = chess.Board(board_of(pieces).board_fen())
    for origin in shuffled(pieces, rng):
        board.turn = pieces[origin].isupper()
        moves = board.generate_pseudo_legal_moves(chess.BB_SQUARES[origin], chess.BB_ALL ^ board.occupied)
        for target in shuffled(sorted(move.to_square for move in moves if not move.promotion), rng):
            yield origin, target


def _choices(answer: Answer, rest: Placement, rng: Random) -> str:
    """Pieces of the answer's colour, and first those that the board does not rule out."""
    standing = Counter(rest.values())

    def ruled_out(letter: str) -> bool:
        off_its_ranks = letter in "Pp" and chess.square_rank(answer.square) in (0, 7)
        return off_its_ranks or standing[letter] >= _IN_A_SET[letter]

    side = [letter for letter in PIECE_LETTERS if letter.isupper() == answer.letter.isupper()]
    others = shuffled((letter for letter in side[1:] if letter != answer.letter), rng)
    return "".join(shuffled([answer.letter, *sorted(others, key=ruled_out)[: CHOICES - 1]], rng))
