"""Which side of a file's games is the player's."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import chess

from game.importing.pgn.game import GameText
from game.importing.pgn.tree import MoveNode, MoveTree
from game.logic.lines.line import is_bad
from game.logic.position.quiet import material

_SIDES = {"white": chess.WHITE, "w": chess.WHITE, "black": chess.BLACK, "b": chess.BLACK}
_SIDE_TAGS = ("orientation", "trainingside", "repertoirecolor", "playercolor", "color", "side")
_TITLE_TAGS = ("chaptername", "chaptertitle", "event", "studyname", "white", "black")
_SIDE_IN_TITLE = re.compile(
    r"\b(?:(?:for|as|with) (white|black)\b(?!['’]| to\b)|(white|black)(?: opening)? repertoire)"
    r"|\((white|black)\)"
)
_WINNERS = {"1-0": chess.WHITE, "0-1": chess.BLACK}
_CLEAR_LEAD = 6
"""The votes with which one game's own variations outweigh the rest of its file."""
_LEAD_APART = 4
"""The same for a game whose first move no other game has: one fork, and both its lines' ends."""
_PIECES_IN_AN_OPENING = 26
_WINNING_GAIN = 2


class ReadGame(NamedTuple):
    """What a side is judged by."""

    tags: dict[str, str]
    result: str
    board: chess.Board
    """Its first position."""
    set_up: bool
    tree: MoveTree

    @classmethod
    def of(cls, game: GameText, board: chess.Board, set_up: bool, tree: MoveTree) -> "ReadGame":
        result = game.tags.get("result", "")
        return cls(game.tags, result if result in _WINNERS else game.result, board, set_up, tree)

    def mover(self, node: MoveNode) -> chess.Color:
        return self.board.turn == bool(node.plies % 2)

    @property
    def stated(self) -> chess.Color | None:
        values = (self.tags.get(name, "").lower() for name in _SIDE_TAGS)
        return next((_SIDES[value] for value in values if value in _SIDES), None)

    @property
    def titled(self) -> chess.Color | None:
        """The side in a title such as "The Caro-Kann for Black"."""
        found = (_SIDE_IN_TITLE.search(self.tags.get(name, "").lower()) for name in _TITLE_TAGS)
        return next((_SIDES["".join(match.groups(""))] for match in found if match), None)

    @property
    def is_drawn(self) -> bool:
        return self.tags.get("result", "").startswith(("1/2", "½"))

    @property
    def opening(self) -> tuple[str, ...]:
        return tuple(node.move for node in self.tree.main_line[:2])

    def end(self) -> chess.Board:
        board = self.board.copy()
        for node in self.tree.main_line:
            board.push(chess.Move.from_uci(node.move))
        return board

    def winner(self) -> chess.Color | None:
        if self.result in _WINNERS:
            return _WINNERS[self.result]
        return not end.turn if (end := self.end()).is_checkmate() else None


def _first(*sides: chess.Color | None) -> chess.Color | None:
    return next((side for side in sides if side is not None), None)


def _lead(board: chess.Board, side: chess.Color) -> int:
    return material(board, side) - material(board, not side)


class _Votes:
    """A repertoire has one move for its own side and many for the other, and its lines end with its own."""

    def __init__(self, games: Sequence[ReadGame]) -> None:
        self._forks = self._rest = self._traps = lines = 0
        """Above 0 for White, and below for Black."""
        merged: dict[str, MoveNode] = {}
        for game in games:
            waiting = [(game.tree.root, merged.setdefault(game.board.epd(), MoveNode()))]
            while waiting:
                node, twin = waiting.pop()
                # A bad move may be a warning or one to punish, so it tells nothing.
                sound = [child for child in node.children.values() if not is_bad(child.glyph)]
                if not sound:
                    # But with no better move beside it, and a "!" for its answer, it is a trap.
                    answers = (one for bad in node.children.values() for one in bad.children.values())
                    self._traps += sum(
                        1 if game.mover(one) else -1 for one in answers if one.glyph[:1] == "!"
                    )
                for child in sound:
                    sign = 1 if game.mover(child) else -1
                    if child.move not in twin.children:
                        # Chapters may offer a choice of first moves.
                        weight = 1 if child.plies == 1 and child is sound[0] else 2
                        self._forks -= sign * weight * bool(twin.children)
                        self._rest += sign * ((not child.children) + child.glyph.startswith("!"))
                        lines += not child.children
                    waiting.append((child, twin.children.setdefault(child.move, MoveNode())))
        # One line may end anywhere.
        self.lead = self._forks + (self._rest if lines > 1 else 0)

    @property
    def side(self) -> chess.Color | None:
        lead = self.lead or self._forks or self._traps
        return lead > 0 if lead else None

    def clear_side(self, least: int = _CLEAR_LEAD) -> chess.Color | None:
        return self.side if abs(self.lead) >= least and self.lead * self._forks > 0 else None


class Solvers:
    """Tells who solves each of a file's puzzles. Some files open them with the loser's move."""

    def __init__(self) -> None:
        self._second = Counter[bool]()
        """How many have shown that their solver moves second, and how many that it moves first."""

    def learn(self, game: ReadGame) -> None:
        if (side := self._shown_in(game)) is not None:
            self._second[side != game.board.turn] += 1

    def of(self, game: ReadGame) -> chess.Color:
        if (side := self._shown_in(game)) is not None:
            return side
        # A solution ends with the solver's move.
        is_even = len(game.tree.main_line) % 2 == 0
        return game.board.turn != (is_even and self._second[True] > self._second[False])

    @staticmethod
    def _shown_in(game: ReadGame) -> chess.Color | None:
        if not (moves := game.tree.main_line):
            return None
        turn, last, end = game.board.turn, game.mover(moves[-1]), game.end()
        if is_bad(moves[0].glyph):
            # Beside a better move, it is the solver's wrong try.
            has_better = not all(is_bad(node.glyph) for node in game.tree.root.children.values())
            return turn if has_better or len(moves) == 1 else not turn
        gain = _lead(end, not turn) - _lead(game.board, not turn)
        gains = gain >= _WINNING_GAIN and _lead(end, not turn) > 0 and not end.is_stalemate()
        if moves[0].glyph.startswith("!") or (end.is_checkmate() and last == turn):
            return turn
        if last == turn:
            return turn != (gains and _WINNERS.get(game.result) == (not turn))
        from_lichess = "puzzleid" in game.tags or "lichess.org/training" in game.tags.get("site", "")
        if end.is_checkmate() or moves[1].glyph.startswith("!") or from_lichess:
            return last
        if game.result in _WINNERS:
            return _WINNERS[game.result]
        # A solution may break off after a sacrifice. The other side's last move then only answers.
        final = end.pop()
        answers = end.is_check() or final.to_square == end.peek().to_square
        return last if gains and end.is_capture(final) and not answers else None


class SideJudge:
    """Judges a file's games together. A long file comes in batches, and each knows of the earlier ones."""

    def __init__(self) -> None:
        self._solvers = Solvers()
        self._stated: chess.Color | None = None
        self._usual = chess.WHITE

    def sides(self, games: Sequence[ReadGame]) -> list[tuple[chess.Color, bool]]:
        """Each game's side, and whether it is a guess."""
        winners = [None if game.set_up else game.winner() for game in games]
        open_ended = [
            game for game, won in zip(games, winners, strict=True) if won is None and not game.set_up
        ]
        for game in games:
            if game.set_up:
                self._solvers.learn(game)
        named = {side for game in open_ended if (side := _first(game.stated, game.titled)) is not None}
        untitled = [game for game in open_ended if game.titled is None]
        usual = _first(next(iter(named)) if len(named) == 1 else None, _Votes(untitled).side)
        self._usual = self._usual if usual is None else usual
        lines = [game for game in open_ended if not game.is_drawn]
        is_repertoire = usual is not None and len(lines) > len(winners) - winners.count(None)
        openings = {game.opening for game in lines if is_repertoire}
        first_moves = Counter(game.opening[:1] for game in games)
        sides = []
        for game, winner in zip(games, winners, strict=True):
            self._stated = _first(game.stated, self._stated)
            # A game in the repertoire's own opening is one of its lines, whoever won.
            won = None if game.opening in openings else winner
            side = _first(self._stated, self._guess(game, won, first_moves[game.opening[:1]] == 1))
            sides.append((bool(side), game.stated is None))
        return sides

    def _guess(self, game: ReadGame, winner: chess.Color | None, apart: bool) -> chess.Color | None:
        if not game.set_up:
            own = _Votes([game]).clear_side(_LEAD_APART if apart else _CLEAR_LEAD)
            return _first(game.titled, winner, own, self._usual)
        if chess.popcount(game.board.occupied) >= _PIECES_IN_AN_OPENING:
            return _first(game.titled, _Votes([game]).clear_side(), self._solvers.of(game))
        return self._solvers.of(game)
