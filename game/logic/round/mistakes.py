"""Sorts the errors of an attempt into kinds."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

import chess

from game.logic.position.fen import Placement, piece_type

KINDS = ("one_off", "wrong_type", "wrong_colour", "swapped", "mirrored", "forgotten", "invented")
MOST_ARROWS = 6
_MIRRORS = (7, 56, 63)
"""A square's mirror image is its number XOR one of these: left to right, top to bottom, or both."""

Pairs = dict[chess.Square, chess.Square]
"""Where a piece stood, and where the player put it."""


class Mistake(NamedTuple):
    """One error: its kind, where the piece stood and where it was placed."""

    kind: str
    stood: chess.Square | None
    placed: chess.Square | None


class _Unexplained:
    """The missed and the stray pieces that no mistake accounts for yet."""

    def __init__(self, original: Placement, attempt: Placement) -> None:
        self.missed = {square: letter for square, letter in original.items() if attempt.get(square) != letter}
        self.stray = {square: letter for square, letter in attempt.items() if original.get(square) != letter}

    def explain(self, kind: str, pairs: Pairs) -> Iterator[Mistake]:
        for stood, placed in pairs.items():
            del self.missed[stood], self.stray[placed]
            yield Mistake(kind, stood, placed)

    def swaps(self) -> Iterator[Mistake]:
        for first in sorted(self.missed.keys() & self.stray.keys()):
            if first in self.missed:
                wanted = (self.stray[first], self.missed[first])
                partners = [at for at in self.missed if (self.missed[at], self.stray.get(at)) == wanted]
                if partners:
                    there, _back = self.explain("swapped", {first: partners[0], partners[0]: first})
                    yield there

    def mirrored(self) -> Pairs:
        """Find the pieces placed on mirrored squares, using the mirror that explains most of them."""
        options = (
            {
                square: square ^ mirror
                for square, letter in self.missed.items()
                if self.stray.get(square ^ mirror) == letter
            }
            for mirror in _MIRRORS
        )
        return max(options, key=len)

    def one_off(self) -> Pairs:
        """Find as many pieces as possible that are one square off, so that a shifted chain counts whole."""
        origin_of: Pairs = {}

        def match(stood: chess.Square, tried: set[chess.Square]) -> bool:
            for placed in chess.scan_forward(chess.BB_KING_ATTACKS[stood]):
                if self.stray.get(placed) == self.missed[stood] and placed not in tried:
                    tried.add(placed)
                    if placed not in origin_of or match(origin_of[placed], tried):
                        origin_of[placed] = stood
                        return True
            return False

        # A piece whose own square holds another may be a wrong type instead, so it chooses last.
        for stood in sorted(self.missed, key=self.stray.__contains__):
            match(stood, set())
        return {stood: placed for placed, stood in origin_of.items()}


def find_mistakes(original: Placement, attempt: Placement) -> list[Mistake]:
    """The mistakes in an attempt. Each piece is in one at most, and specific kinds are tried first."""
    left = _Unexplained(original, attempt)
    if not left.stray:
        return [Mistake("forgotten", square, None) for square in left.missed]
    found: list[Mistake] = []
    if len(mirrored := left.mirrored()) > 2:
        found += left.explain("mirrored", mirrored)
    found += left.swaps()
    if len(mirrored := left.mirrored()) > max(1, len(left.one_off())):
        found += left.explain("mirrored", mirrored)
    recoloured = {at: at for at, letter in left.missed.items() if left.stray.get(at) == letter.swapcase()}
    found += left.explain("wrong_colour", recoloured)
    found += left.explain("one_off", left.one_off())
    found += left.explain("wrong_type", {at: at for at in left.missed if at in left.stray})
    while mirrored := left.mirrored():
        found += left.explain("mirrored", mirrored)
    for stood, placed in sorted(
        product(left.missed, left.stray), key=lambda way: chess.square_distance(*way)
    ):
        # Put far from its square, a piece is one mistake: its place was forgotten.
        if stood in left.missed and left.missed[stood] == left.stray.get(placed):
            found += left.explain("forgotten", {stood: placed})
    found += (Mistake("forgotten", square, None) for square in left.missed)
    found += (Mistake("invented", None, square) for square in left.stray)
    return found


def count_kinds(mistakes: Iterable[Mistake]) -> list[tuple[str, int]]:
    """How often each kind occurs, commonest first; ties follow the order of `KINDS`."""
    counts = Counter(mistake.kind for mistake in mistakes)
    return sorted(counts.items(), key=lambda item: (-item[1], KINDS.index(item[0])))


def lost_by_kind(original: Placement, attempt: Placement, start: Placement) -> list[tuple[str, int]]:
    """How many of the pieces that were asked for each kind of mistake lost, commonest first."""
    lost: list[Mistake] = []
    for mistake in find_mistakes(original, attempt):
        squares = (mistake.stood, mistake.placed) if mistake.kind == "swapped" else (mistake.stood,)
        lost += (mistake for at in squares if at is not None and start.get(at) != original[at])
    return count_kinds(lost)


def commonest(kinds: list[tuple[str, int]], named: int) -> list[tuple[str, int]]:
    """The first kinds, and the sum of the rest as `other`."""
    rest = sum(count for _, count in kinds[named:])
    return kinds[:named] + [("other", rest)] * bool(rest)


def ways_home(original: Placement, attempt: Placement) -> list[tuple[chess.Square, chess.Square]]:
    """From a misplaced piece to where it belonged. Only the shortest, since many arrows hide the board."""
    ways = []
    for kind, stood, placed in find_mistakes(original, attempt):
        if stood is not None and placed is not None and stood != placed:
            ways += [(placed, stood), (stood, placed)] if kind == "swapped" else [(placed, stood)]
    return sorted(ways, key=lambda way: chess.square_distance(*way))[:MOST_ARROWS]


def advice_for(original: Placement, attempt: Placement) -> str:
    """The text key of advice on the commonest kind of mistake, or on the pieces that were forgotten."""
    mistakes = find_mistakes(original, attempt)
    kind = count_kinds(mistakes)[0][0] if mistakes else "none"
    if kind == "forgotten":
        lost = Counter(
            piece_type(original[mistake.stood])
            for mistake in mistakes
            if mistake.kind == kind and mistake.stood is not None
        )
        kind = "kings" if lost["king"] else "pawns" if 2 * lost["pawn"] > lost.total() else kind
    return f"advice.{kind}"
