"""Positions by the line: FEN lists, EPD, spreadsheets and the Lichess puzzle file."""

import itertools
import re
from collections.abc import Iterator

from game.importing import fens
from game.importing.labels import field_name, is_epd, label, labelled, named_label
from game.importing.records import Found, Problem, RecordError, Unsolved
from game.importing.tables import puzzles
from game.importing.tables.cells import cells_of
from game.logic.message import Message, message
from game.logic.position.fen import board_and_turn, board_field
from game.logic.position.sourced import Sourced

COMMENT = re.compile(r"#(?! ?[0-9]|[,;\t])|//|%|-- |; ")
"""At the start of a line. "#1" numbers a position, and "#," starts a header."""
_NAME_WITH_HASH = re.compile(r"#(?!\w{1,8}/\w{1,8}/)\w")
_STUMP = re.compile(r"(?:\b[pnbrqkPNBRQK1-8]{1,8}/){2}[pnbrqkPNBRQK1-8]*[pnbrqkPNBRQK]")
_NO_SLASHES = re.compile(r"\b(?:(?:[1-7]?(?:[pnbrqkPNBRQK][1-7]?){1,8}|8)(?:[ .:|-]|$)){8}")
_FEN_HEADING = re.compile(
    r"(?i:(?<![^\W\d_])(?:fens?|epd)(?![^\W\d_])|^position$)|[a-z]F(?:EN|en)\b|^(?:FEN|[Ff]en)[A-Z]"
)
_FEN_FIELD = re.compile("[wb-]|[KQkq]{1,4}|[a-h][36]|[0-9]{1,3}")
_ANY_WORD = re.compile(r"[^\W_]")

_Outcome = Sourced | RecordError


class ListReader:
    """Finds positions by their content. A header only says what the other cells of a row mean."""

    def __init__(self) -> None:
        self._header: list[str] = []
        self._columns: dict[str, int] = {}
        """Each name's first place in the header, which may be far wider than the rows."""
        self._names_fen = False
        self._column: int | None = None
        """Where the last row had its FEN."""
        self._started = False

    def read(self, number: int, text: str) -> Iterator[Found]:
        try:
            outcomes = self._outcomes(text)
        except RecordError as error:
            outcomes = [error]
        for outcome in outcomes:
            if isinstance(outcome, Sourced):
                self._started = True
                yield outcome
            if isinstance(outcome, RecordError | Unsolved):
                yield Problem(message("import.line", number=number), outcome.cause)
        if not outcomes:
            yield None

    def _outcomes(self, text: str) -> list[_Outcome]:
        if fen := fens.alone(text):
            return [Sourced(fen, "")]
        if COMMENT.match(text):
            return self._from_comment(text)
        cells = cells_of(text)
        if found := self._from_cells(cells, text) or list(labelled(text)):
            return found
        if (
            _STUMP.search(text)
            or _NO_SLASHES.search(text)
            or (_ANY_WORD.search(text) and not self._take_heading(cells))
        ):
            raise RecordError(Message("import.no_fen"))
        return []

    def _from_comment(self, text: str) -> list[_Outcome]:
        """What a line that starts like a comment holds. A row may, with `#N/A`, `#A1` or an empty cell."""
        cells = cells_of(text)
        if not fens.may_hold_fen(text) or not (found := list(labelled(text))):
            if _NAME_WITH_HASH.match(text) and not self._started:
                self._take_heading(cells)
            return []
        is_row = len(cells) > 1 and not fens.may_hold_fen(cells[0]) and (self._header or self._column)
        if is_row or _NAME_WITH_HASH.match(text) or text.startswith(";"):
            return self._from_cells(cells, text) or found
        if any(isinstance(one, Sourced) for one in found):
            raise RecordError(Message("import.commented_out"))
        return []

    def _take_heading(self, cells: list[str]) -> bool:
        """Whether a line without a FEN is a title or a header, and not a row that lacks its position."""
        names = list(map(field_name, cells))
        names_fen = any(map(_FEN_HEADING.search, cells))
        column = self._columns.get("fen", self._column)
        fits = len(cells) == len(self._header) > 1
        if fits and column is not None and column < len(cells):
            if names == self._header and cells[column]:
                return True
            if not (names_fen and cells[column]):
                return False
        if self._started and not (names_fen and (len(cells) > 1 or names == ["fen"])):
            return False
        if len(cells) > 1 and (names_fen or not (fits and self._names_fen)):
            self._header, self._names_fen, self._column = names, names_fen, None
            self._columns = {name: at for at, name in reversed(list(enumerate(names)))}
        return True

    def _from_cells(self, cells: list[str], text: str) -> list[_Outcome]:
        """The positions in a row's cells; none where the line is no row of a table."""
        if len(cells) < 2:
            return []
        if puzzle := self._next_puzzle(cells, text):
            return [puzzle]
        held = [
            (at, one)
            for at, cell in enumerate(cells)
            if len(cell) > 8 and _worth_a_look(cell)
            for one in fens.locate_all(cell)
        ]
        located = [(at, one) for at, one in held if isinstance(one, fens.Located)]
        if not located:
            return [one for _, one in held[:1] if isinstance(one, RecordError)]
        column, first = next((pair for pair in located if self._name(pair[0]) == "fen"), located[0])
        named = "fen" in self._name(column) or self._name(column) in ("position", "epd")
        if (
            "fen" in self._name(column)
            and len(cells) == len(self._header)
            and "fen" in self._columns
            and not cells[self._columns["fen"]]
        ):
            # Such as a solution whose position is missing.
            raise RecordError(Message("import.no_fen"))
        if not (main := self._from_row(first, column, cells, named, text)):
            return []
        self._column = column
        found: list[_Outcome] = [main]
        if len(held) > 1:
            seen = {board_and_turn(first.fen), board_and_turn(main.fen)}
            for at, one in held:
                if isinstance(one, RecordError):
                    found += [one] if cells[at].count("/") >= 6 else []
                elif board_and_turn(one.fen) not in seen:
                    seen.add(board_and_turn(one.fen))
                    found.append(Sourced(one.fen, main.source))
        return found

    def _next_puzzle(self, cells: list[str], text: str) -> Sourced | None:
        """The short way through millions of rows that are just like the last."""
        column = self._column
        if column is None or column >= len(cells) or text.count("/") >= 14 or "%" in text:
            return None
        if not (fen := fens.alone(cells[column])):
            return None
        if not self._header:
            return puzzles.by_neighbours(fen, cells[:column], cells[column + 1 :])
        if self._name(column) == "fen":
            return puzzles.by_header(fen, dict(zip(self._header, cells, strict=False)), self._columns)
        return None

    def _name(self, column: int) -> str:
        return self._header[column] if column < len(self._header) else ""

    def _from_row(
        self, located: fens.Located, column: int, cells: list[str], named: bool, text: str
    ) -> Sourced | None:
        fen, before, after = located.fen, cells[:column], cells[column + 1 :]
        row = dict(zip(self._header, cells, strict=False))
        if (
            puzzle := puzzles.by_header(fen, row, self._columns)
            if named
            else puzzles.by_neighbours(fen, before, after)
        ):
            return puzzle
        if after[:1] in (["w"], ["b"]) and cells[column] == board_field(fen):
            # Each field of the FEN has a cell of its own.
            fields = list(itertools.takewhile(_FEN_FIELD.fullmatch, after[:5]))
            whole = fens.locate(" ".join([cells[column], *fields])) or located
            return Sourced(whole.fen, named_label(row) or label(*before, *after[len(fields) :][:1]))
        if not named and (located.after.strip() or is_epd(text.partition(cells[column])[2])):
            return None
        if named or len(cells) == len(self._header):
            return Sourced(
                fen, named_label(row) or label(*(cell for cell in cells if not fens.may_hold_fen(cell)))
            )
        if sum(map(fens.may_hold_fen, cells)) > 1:
            return None
        return Sourced(fen, label(*before, *after[:1]))


def _worth_a_look(cell: str) -> bool:
    """Whether a cell may hold a FEN. It saves searching the link in each of millions of puzzles."""
    return fens.may_hold_fen(cell) or ("/" in cell and "://" not in cell)
