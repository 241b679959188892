"""Games of Stockfish against a weaker setting of itself, and the tactics that the weak side's slips allow."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import chess

from game.logic.position.quiet import material
from game.logic.tactics.tactic import LEAD_IN, MAX_PIECES, MIN_PIECES
from game.logic.tactics.themes import Theme, pinned_targets
from game.storage.decks.pack import with_count
from tools.tactics_pack.engine import MATE, Engine, Line
from tools.tactics_pack.judge import WINNING, Solution, solution_in, solved

SIZES = range(MIN_PIECES, MAX_PIECES + 1)
STRONG, WEAK = "depth 5", "depth 2"
WEAK_LINES = 4
# In centipawns: how far below its best the weak side chooses, and where its game is lost.
WEAK_MARGIN, LOST = 30, -150
SLIPS, DEEP_SLIPS, EVERY_MOVE = "depth 4", "depth 8", 64
SCREEN_NODES, CONFIRM_NODES = 1_500, 40_000
GAME_PLIES = 40
# A game takes the start with the most material among this many, as mates and pins need pieces.
STARTS = 3
FAILURES_A_TURN = 4
# The most tactics of one theme and size. Without it nearly all would be loose pieces.
PLACES = 30


class Row(NamedTuple):
    """A line of the pack."""

    pieces: int
    theme: Theme
    game: int
    earlier_fen: str
    lead_in: str
    solution: str

    @classmethod
    def parse(cls, text: str) -> "Row":
        pieces, theme, game, *rest = text.split("\t")
        return cls(int(pieces), Theme(theme), int(game), *rest)

    def __str__(self) -> str:
        return "\t".join(map(str, self))

    @property
    def board(self) -> chess.Board:
        board = chess.Board(self.earlier_fen)
        for move in self.lead_in.split():
            board.push(chess.Move.from_uci(move))
        return board


class Collector:
    """Plays numbered games. What one gives depends only on the seed, its number and the rows before it."""

    def __init__(self, engine: Engine, seed: int, rows: list[Row]) -> None:
        self._engine, self._seed = engine, seed
        self._counts = Counter((row.pieces, row.theme) for row in rows)
        self._seen = {row.board.board_fen() for row in rows}

    def play(self, game: int) -> list[Row]:
        rng = Random(f"{self._seed}/{game}")
        self._engine.forget()
        rows: list[Row] = []
        for board in self._weak_turns(rng):
            rows += self._tactics(self._slips(board, SLIPS), game, rows)
        return rows

    def look_again(self, mate: Row, earlier: list[Row]) -> list[Row]:
        """The mates in three that other slips allow at the turn that gave this mate. They need more depth."""
        self._engine.forget()
        board = mate.board
        board.pop()
        slips = [slip for slip in self._slips(board, DEEP_SLIPS) if slip[1].theme == Theme.MATE_IN_3]
        return self._tactics(slips, mate.game, earlier)

    def _tactics(self, slips: list[tuple[chess.Board, Solution]], game: int, earlier: list[Row]) -> list[Row]:
        rows: list[Row] = []
        failures = 0
        for board, hunch in slips:
            if failures < FAILURES_A_TURN and self._is_wanted(board, hunch, earlier + rows):
                if solution := self._confirmed(board, earlier + rows):
                    rows.append(self._kept(board, solution, game))
                else:
                    failures += 1
        return rows

    def _weak_turns(self, rng: Random) -> Iterator[chess.Board]:
        """Play on from a position of the play pack, which saves the opening."""
        held = {size: sum(self._counts[size, theme] for theme in Theme) for size in SIZES}
        size = min(rng.sample(SIZES, 2), key=held.__getitem__)
        starts = [
            chess.Board(start.fen) for start in rng.sample(with_count(size + rng.randint(0, 3)), STARTS)
        ]
        board = max(starts, key=lambda start: min(material(start, side) for side in chess.COLORS))
        weak = rng.random() < 0.5
        for ply in range(GAME_PLIES):
            if board.piece_count() < MIN_PIECES or board.is_game_over() or board.is_repetition():
                return
            if board.turn != weak:
                board.push_uci(self._engine.lines(board, STRONG)[0].moves[0])
                continue
            lines = self._engine.lines(board, WEAK, WEAK_LINES)
            if lines[0].score < LOST:
                # Against a lost side any move wins, so the players change sides.
                weak = not weak
            elif ply >= LEAD_IN - 1 and board.piece_count() <= MAX_PIECES:
                yield board
            fair = [line for line in lines if line.score >= lines[0].score - WEAK_MARGIN]
            board.push_uci(rng.choice(fair).moves[0])

    def _slips(self, board: chess.Board, limit: str) -> list[tuple[chess.Board, Solution]]:
        """The boards after the moves that seem to lose to a theme, the scarcest kind first.

        Each has its lead-in as its move stack.
        """
        lines = self._engine.lines(board, limit, EVERY_MOVE)
        king_in_danger = lines[-1].score < -MATE // 2
        slips = []
        for line in lines:
            if -line.score < WINNING // 2 or len(line.moves) < 2:
                continue
            after = board.copy(stack=LEAD_IN - 1)
            after.push(chess.Move.from_uci(line.moves[0]))
            answer = Line(-line.score, line.moves[1:])
            if hunch := solution_in(after, answer) or _hunch(after, answer.moves[0], king_in_danger):
                slips.append((after, hunch))
        return sorted(slips, key=lambda slip: self._counts[slip[0].piece_count(), slip[1].theme])

    def _is_wanted(self, board: chess.Board, solution: Solution, earlier: list[Row]) -> bool:
        # A threat that stands for several moves would give a game the same tactic again and again.
        firsts = {row.solution.split()[0] for row in earlier if row.theme == solution.theme}
        return (
            board.piece_count() >= MIN_PIECES
            and self._counts[board.piece_count(), solution.theme] < PLACES
            and solution.moves[0] not in firsts
            and not (firsts and solution.theme == Theme.LOOSE_PIECE)
            and not _recaptures(board, solution.moves)
            and board.board_fen() not in self._seen
            and board.legal_moves.count() > 2
        )

    def _confirmed(self, board: chess.Board, earlier: list[Row]) -> Solution | None:
        for nodes in (SCREEN_NODES, CONFIRM_NODES):
            solution = solved(self._engine, board, nodes)
            if solution is None or not self._is_wanted(board, solution, earlier):
                return None
        return solution

    def _kept(self, board: chess.Board, solution: Solution, game: int) -> Row:
        self._counts[board.piece_count(), solution.theme] += 1
        self._seen.add(board.board_fen())
        lead_in, moves = " ".join(move.uci() for move in board.move_stack), " ".join(solution.moves)
        return Row(board.piece_count(), solution.theme, game, board.root().fen(), lead_in, moves)


def _hunch(board: chess.Board, first: str, king_in_danger: bool) -> Solution | None:
    """A guess from the first move alone, at the two themes that a shallow line is too short to show."""
    move, after = chess.Move.from_uci(first), board.copy(stack=False)
    after.push(move)
    if after.is_check():
        return Solution(Theme.MATE_IN_3, [first]) if king_in_danger else None
    pins = not board.is_capture(move) and pinned_targets(after, move.to_square)
    return Solution(Theme.PIN, [first]) if pins else None


def _recaptures(board: chess.Board, solution: list[str]) -> bool:
    """Whether the solution only takes back on the square of the last capture."""
    before = board.copy()
    slip = before.pop()
    first = chess.Move.from_uci(solution[0])
    return len(solution) == 1 and before.is_capture(slip) and first.to_square == slip.to_square
