"""The built-in tactics, which tools/tactics_pack makes. The file is read when the first is asked for."""

from collections.abc import Sequence
from functools import cache

from game.logic.chance import dealt
from game.logic.position.moves import MoveLine
from game.logic.tactics.tactic import Tactic
from game.logic.tactics.themes import Theme
from game.storage.decks import pack

PATH = pack.PATH.with_name("tactics.tsv")


@cache
def _rows(pieces: int | None) -> Sequence[tuple[int, str]]:
    """Each row with this many pieces, after the number of the player's moves."""
    if pieces is not None:
        start = f"{pieces}\t"
        return [each for each in _rows(None) if each[1].startswith(start)]
    rows = PATH.read_text(encoding="utf-8").splitlines()
    return [(row.rpartition("\t")[2].count(" ") // 2 + 1, row) for row in rows]


@cache
def _matching(pieces: int | None, moves: int | None) -> Sequence[str]:
    return [row for length, row in _rows(pieces) if moves in (length, None)]


def count(pieces: int | None = None, moves: int | None = None) -> int:
    """How many tactics have this many pieces, and this many moves of the player's. None is any."""
    return len(_matching(pieces, moves))


def tactic(pieces: int | None, turn: int, key: int, moves: int | None = None) -> Tactic:
    """The tactic at this turn among those that `count` counts, in an order that the key fixes."""
    rows = _matching(pieces, moves)
    if not rows:
        raise LookupError(f"the pack has no tactic with pieces={pieces} and moves={moves}")
    _, theme, _, fen, before, solution = rows[dealt(turn, len(rows), key)].split("\t")
    lead_in = MoveLine(fen, tuple(before.split()))
    return Tactic(lead_in.end, tuple(solution.split()), lead_in, Theme(theme))
