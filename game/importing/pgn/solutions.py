"""The puzzle in a game that starts from a set-up position."""

from game.importing.pgn.sides import ReadGame, Solvers
from game.logic.lines.line import is_bad
from game.logic.position.moves import MoveLine
from game.logic.position.puzzle import Puzzle

LONGEST_SOLUTION = 25
"""In half-moves. More is a game that was played on from there."""


def puzzle_in(game: ReadGame, solvers: Solvers, source: str) -> Puzzle | None:
    """Its main line, or the better move where the author marks one of the solver's as bad."""
    if game.board.chess960 or not game.board.is_valid():
        return None
    solvers.learn(game)
    solver, node, moves = solvers.of(game), game.tree.root, []
    while sound := [
        one for one in node.children.values() if game.mover(one) != solver or not is_bad(one.glyph)
    ]:
        node = sound[0]
        moves.append(node.move)
    lead_in = int(solver != game.board.turn)
    if game.mover(node) != solver:
        moves = moves[:-1]
    if not 0 < len(moves) - lead_in <= LONGEST_SOLUTION:
        return None
    return Puzzle(MoveLine(game.board.fen(), tuple(moves)), lead_in, source)
