"""A table with games in its cells. Read as PGN, its other cells would pass for moves or comments."""

import re
from collections.abc import Iterable

from game.importing.fens import may_hold_fen
from game.importing.labels import field_name, label, named_label
from game.importing.pgn.split import TAG_LINE, looks_like_game
from game.importing.tables.cells import cells_of

HEADER_LINES = 5
_GAME_HEADING = re.compile("pgn|moves|movetext|games?$|notation|parti")
_SECOND_MOVE = re.compile(r"(?<![0-9])2\s*[.)]")


class GameTable:
    def __init__(self, first_rows: Iterable[str]) -> None:
        self._headers: dict[int, list[str]] = {}
        """By their number of cells."""
        for text in first_rows:
            cells = cells_of(text)
            if may_hold_fen(text) or any(map(looks_like_game, (text, *cells))):
                break
            if len(cells) > 1:
                self._headers[len(cells)] = list(map(field_name, cells))

    def game_in(self, text: str) -> tuple[str, str] | None:
        """The row's game and its name. Moves beside a FEN are that position's solution, and no game."""
        if not self._headers or (may_hold_fen(text) and "[" not in text):
            return None
        cells = cells_of(text)
        if not (header := self._headers.get(len(cells))):
            return None
        with_fen = {at for at, cell in enumerate(cells) if may_hold_fen(cell)}
        # A line of PGN below a title may have commas too.
        is_surely_a_row = ";" in text or "\t" in text
        for at, cell in enumerate(cells):
            if with_fen <= {at} and looks_like_game(cell):
                is_whole = is_surely_a_row and (TAG_LINE.match(cell) or _SECOND_MOVE.search(cell))
                if is_whole or _GAME_HEADING.search(header[at]):
                    others = cells[:at] + cells[at + 1 :]
                    return cell, named_label(dict(zip(header, cells, strict=True))) or label(*others)
        return None
