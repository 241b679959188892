"""One position a line: FEN lists, EPD, spreadsheets and the Lichess puzzle file."""

import csv
import re
from collections.abc import Iterable, Iterator

import chess

from game.importing import fens
from game.importing.records import Found, Line, Problem, RecordError
from game.logic.challenge import MAX_LABEL_LENGTH, Sourced
from game.logic.message import Message, message
from game.logic.names import plain_line

COMMENT = re.compile(r"#(?! ?[0-9]|[,;\t])|//|%|-- |; ")
"""At the start of a line. "#1" numbers a position, and "#," starts a header."""
_SEPARATORS = ",;\t|"
_UCI = "[a-h][1-8][a-h][1-8][qrbn]?"
_PUZZLE_MOVES = re.compile(f"{_UCI} {_UCI}(?: {_UCI} {_UCI})*")
"""The opponent's move and then the solution, which the player ends: always an even number."""
_EPD_LABEL = re.compile(r'(?:^|;)\s*(id|c0)\s+(?:"([^"]*)"|([^;]*))')
_EPD_OPERATIONS = re.compile(r"[\s;]*(?:bm|am|dm|pv|ce|sm|acd|acn|hmvc|fmvn|id|c[0-9])\s")
_LIST_NUMBER = re.compile(r"^\s*(?:#? ?[0-9]+[.):]?|[-*•])(?:\s+|$)")
_STUMP = re.compile(r"(?:\b[pnbrqkPNBRQK1-8]{1,8}/){2}[pnbrqkPNBRQK1-8]*[pnbrqkPNBRQK]")
_ONLY_IN_PUZZLES = {"puzzleid", "ratingdeviation", "nbplays", "gameurl"}
_SOURCE_COLUMNS = (
    *("puzzleid", "white", "black", "players", "event", "year", "move"),
    *("name", "title", "source", "id", "description", "comment"),
)
_MOST_LINES_A_ROW = 200


def read_list(lines: Iterable[Line]) -> Iterator[Found]:
    header: list[str] = []
    started = False
    for number, text in _rows(lines):
        if not text.strip(' \t,;|"') or COMMENT.match(text):
            yield None
            continue
        try:
            cells = _cells(text)
            if not _has_fen(text) and (names := _header(cells)):
                header, started, found = names, True, []
            else:
                found = _from_cells(cells, header) or list(_from_text(text))
                # What comes before the first position is a title.
                if not found and (started or _STUMP.search(text)):
                    raise RecordError(Message("import.no_fen"))
            started |= bool(found)
            yield from found if found else (None,)
        except RecordError as error:
            yield Problem(message("import.line", number=number), error.cause)


def _rows(lines: Iterable[Line]) -> Iterator[Line]:
    """Joins the lines of a quoted cell. A stray quote must not swallow the positions after it."""
    held: list[Line] = []
    for number, line in lines:
        if held:
            if len(held) < _MOST_LINES_A_ROW and not (
                _has_fen(line) and any(_has_fen(text) for _, text in held)
            ):
                held.append((number, line))
                if line.count('"') % 2:
                    yield held[0][0], " ".join(text for _, text in held)
                    held = []
                continue
            yield from held
            held = []
        if line.count('"') % 2 and re.search(r'(?:^|[,;\t])"[^"]*(?:""[^"]*)*$', line[-2000:]):
            held = [(number, line)]
        else:
            yield number, line.strip(" ")
    yield from held


def _has_fen(text: str) -> bool:
    return text.count("/") >= 7


def _cells(text: str) -> list[str]:
    """A spreadsheet set to another separator saves each line as one cell, so that is split again."""
    # The usual row, with one kind of separator and no quotes, needs no guessing.
    present = [separator for separator in _SEPARATORS if separator in text]
    if len(present) == 1 and '"' not in text and present[0] in text.rstrip(_SEPARATORS):
        return list(map(str.strip, text.split(present[0])))
    cells = [text]
    for _ in range(2):
        bare = re.sub(r'"[^"]*"', "", cells[0]) if '"' in cells[0] else cells[0]
        # A FEN holds no separator, so the one beside it is the file's; else it is the commonest.
        beside = re.search(r"/\w{1,8}/\w{1,8}[\w -]{0,40}([,;\t|])(?![,;\t]*$)", bare)
        separator = beside[1] if beside else max(_SEPARATORS, key=bare.rstrip(_SEPARATORS).count)
        if separator not in bare.rstrip(_SEPARATORS):
            cells = [cells[0].rstrip(_SEPARATORS)]
        try:
            cells = next(csv.reader(cells, delimiter=separator, skipinitialspace=True), [""])
        except csv.Error:
            break
        if len(cells) > 1:
            break
    return [cell.strip() for cell in cells]


def _header(cells: list[str]) -> list[str]:
    names = [re.sub("[^a-z]", "", cell.lower()) for cell in cells]
    return names if names == ["fen"] or (len(names) > 1 and _fen_column(names) is not None) else []


def _fen_column(header: list[str]) -> int | None:
    named = (
        index
        for index, name in enumerate(header)
        if name.startswith("fen") or name.endswith("fen") or name == "position"
    )
    return header.index("fen") if "fen" in header else next(named, None)


def _from_cells(cells: list[str], header: list[str]) -> list[Sourced]:
    """Empty where the line is no row of a table."""
    column = _fen_column(header)
    if column is not None and 1 < len(header) <= len(cells) and (located := fens.locate(cells[column])):
        return [_from_row(located.fen, column, cells, header)]
    if 1 < len(header) == len(cells):
        raise RecordError(Message("import.no_fen"))
    for index, cell in enumerate(cells if len(cells) > 1 else ()):
        if located := fens.locate(cell):
            if len(header) > 1 and index == column:
                return [_from_row(located.fen, index, cells, header)]
            before, after = cells[:index], cells[index + 1 :]
            if after and _PUZZLE_MOVES.fullmatch(after[0]) and _beside_a_puzzle(before[-1:], after[1:2]):
                return [_puzzle(located.fen, after[0], "".join(before[-1:]))]
            if located.after.strip() or (after and (_has_fen(after[0]) or _EPD_OPERATIONS.match(after[0]))):
                break
            return [Sourced(located.fen, _source(*before, *after[:1]))]
    return []


def _beside_a_puzzle(before: list[str], after: list[str]) -> bool:
    """Its id before, or its rating after."""
    return "".join(after)[:1].isdecimal() or bool(re.fullmatch(r"\w{5}|[0-9]+", "".join(before)))


def _from_row(fen: str, column: int, cells: list[str], header: list[str]) -> Sourced:
    row = dict(zip(header, cells, strict=False))
    moves = row.get("moves", "")
    trimmed = not row.keys().isdisjoint(("rating", "themes")) and _PUZZLE_MOVES.fullmatch(moves)
    if "moves" in header and (trimmed or _ONLY_IN_PUZZLES.intersection(header)):
        return _puzzle(fen, moves, row.get("puzzleid", ""))
    named = [row[name] for name in _SOURCE_COLUMNS if row.get(name)]
    return Sourced(
        fen,
        _source(*(named or (cell for at, cell in enumerate(cells) if at != column and not _has_fen(cell)))),
    )


def _puzzle(fen: str, moves: str, identity: str) -> Sourced:
    """The file gives the position before the opponent's move."""
    board, first = fens.board_from(fen), moves.partition(" ")[0]
    try:
        move = _first_move(board, first, bare_fen=fen.endswith(" w - - 0 1"))
    except ValueError:
        raise RecordError(message("import.bad_move", move=plain_line(first, 12) or "?")) from None
    return Sourced(fens.fen_after(fen, board, move), _source(f"Lichess {identity}"))


def _first_move(board: chess.Board, uci: str, bare_fen: bool) -> chess.Move:
    try:
        return board.parse_uci(uci)
    except chess.IllegalMoveError:
        if not bare_fen:
            raise
    # The FEN had only its first field, so the move must tell whose turn it is and what is allowed.
    move = chess.Move.from_uci(uci)
    board.turn = bool(board.color_at(move.from_square))
    board.castling_rights = chess.BB_CORNERS if board.is_castling(move) else chess.BB_EMPTY
    board.ep_square = move.to_square
    if not board.is_en_passant(move):
        board.ep_square = None
    return board.parse_uci(uci)


def _from_text(text: str) -> Iterator[Sourced]:
    if run := fens.run_of(text):
        yield from (Sourced(located.fen, "") for located in map(fens.locate, run) if located)
        return
    if not (located := fens.locate(text)):
        return
    after = located.after.replace('""', '"')
    if _EPD_OPERATIONS.match(after):
        labels = {label[1]: label[2] or label[3] or "" for label in _EPD_LABEL.finditer(after[:5000])}
        yield Sourced(located.fen, _source(labels.get("id") or labels.get("c0", "")))
    else:
        # Lucas Chess writes the label first, then the solution and the game.
        label = after.lstrip(" |").partition("|")[0].replace("<br>", " ")
        yield Sourced(located.fen, _source(_LIST_NUMBER.sub("", located.before), label))


def _source(*parts: str) -> str:
    stripped = (part.strip(" \t,;:|\"'-–()[]#") for part in parts)
    return plain_line(", ".join(filter(None, stripped)), MAX_LABEL_LENGTH)
