"""Finds a FEN in a line of text, and writes one quickly."""

import re
from itertools import pairwise
from operator import or_
from typing import NamedTuple
from urllib.parse import unquote

import chess

from game.importing.records import RecordError
from game.logic.message import Message, message
from game.logic.position import board_field, is_eight_by_eight, spelled_out

_RANK = "[pnbrqkPNBRQK1-8]{1,8}"
_NEXT, _END = r"[ \u00a0_]+", r"(?![^\W_]|[/.:]\w)"
_FEN = re.compile(
    rf"(?<![^\W_])(?<![/~])((?:{_RANK}/){{7}}{_RANK})/?(?![^\W_]|[/~\[])"
    rf"(?:{_NEXT}([wbWB]){_END}(?:{_NEXT}([KQkqA-Ha-h]{{1,4}}|[-–—]){_END}(?:{_NEXT}([a-h][36]|[-–—]){_END}"
    rf"(?:{_NEXT}([0-9]{{1,4}}){_NEXT}([0-9]{{1,4}}){_END})?)?)?)?"
)
_LIKE_A_FEN = re.compile(r"(?<![\w/~.:])(?:[^\W_][\w~]{0,19}/){4,20}[\w~\[\]]{0,40}")
_POCKET = re.compile(r"(?:[\w~]{1,16}/){7}[\w~]{1,16}(?:\[\w*\]|/[pnbrqPNBRQ]+\b)")
_RUNS = [("." * run, str(run)) for run in range(8, 0, -1)]
_EMPTY_BOARD = "8/8/8/8/8/8/8/8"
_TWO_DIGITS = re.compile("[1-8]{2}")
_NO_RIGHTS = ("-", "–", "—", None)


class Located(NamedTuple):
    fen: str
    before: str
    after: str


def _without_link(text: str) -> str:
    """A Lichess or chess.com link holds its FEN after the path, with its spaces in disguise."""
    for marker in ("/analysis/", "/editor/", "fen="):
        if marker in text:
            before, _, rest = text.partition(marker)
            link, space, after = rest.partition(" ")
            link = unquote(link).replace("+", " ").rpartition("fen=")[2]
            if link.lower().startswith("crazyhouse/"):
                raise RecordError(message("import.variant", variant="Crazyhouse"))
            # The name of a variant may stand first.
            link = re.sub(
                r"^(?=\w*[^\WpnbrqkPNBRQK1-8])\w+/(?=(?:[^/]+/){7})", "", re.split("[?&#]", link)[0]
            )
            if "/" in link:
                return f"{before.rpartition(' ')[0]} {link}{space}{after}"
    return text


def locate(text: str) -> Located | None:
    """The first FEN, in full. A text that holds a broken one raises `RecordError`."""
    if "/" not in text and "%2" not in text:
        return None
    text = _without_link(text)
    if not (match := _FEN.search(text)):
        if _POCKET.search(text):
            raise RecordError(message("import.variant", variant="Crazyhouse"))
        if (broken := _LIKE_A_FEN.search(text)) and re.search("[1-8]", broken[0]):
            raise RecordError(_fault(broken[0].rstrip("/")))
        return None
    board, turn, castling, passant, clock, move = match.groups()
    if not is_eight_by_eight(board) or _TWO_DIGITS.search(board):
        raise RecordError(_fault(board))
    if board == _EMPTY_BOARD:
        raise RecordError(Message("import.no_pieces"))
    castling, passant = ("-" if field in _NO_RIGHTS else field for field in (castling, passant))
    fen = f"{board} {(turn or 'w').lower()} {castling} {passant} {clock or 0} {move or 1}"
    return Located(fen, text[: match.start()], text[match.end() :])


def run_of(text: str) -> list[str]:
    """The FENs of a line that holds several, with nothing but punctuation between them."""
    matches = list(_FEN.finditer(text)) if text.count("/") >= 14 else []
    gaps = (text[earlier.end() : later.start()] for earlier, later in pairwise(matches))
    if len(matches) < 2 or any(gap.strip(" \t,;\"'[]") for gap in gaps):
        return []
    return [match[0] for match in matches]


def _fault(board: str) -> Message:
    ranks = board.split("/")
    if stranger := re.search("[^pnbrqkPNBRQK1-8/]", board):
        return message("import.bad_letter", letter=stranger[0])
    if len(ranks) != 8:
        return message("import.bad_ranks", count=len(ranks))
    widths = (len(spelled_out(rank)) != 8 or _TWO_DIGITS.search(rank) for rank in ranks)
    return message(
        "import.bad_rank", rank=next((8 - index for index, wrong in enumerate(widths) if wrong), 8)
    )


def _standard_board(fen: str) -> chess.Board:
    """`chess.Board(fen)` for a checked placement. Its worth is measured in docs/performance.md."""
    placement, turn, castling, passant, clock, move = fen.split()
    masks = dict.fromkeys("PNBRQKpnbrqk", 0)
    square = chess.A8
    for letter in placement:
        if letter in masks:
            masks[letter] |= 1 << square
            square += 1
        else:
            square += -16 if letter == "/" else int(letter)
    pieces = list(masks.values())
    board = chess.Board.empty()
    board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings = map(
        or_, pieces[:6], pieces[6:]
    )
    board.occupied_co = [sum(pieces[6:]), sum(pieces[:6])]
    board.occupied = sum(pieces)
    board.turn, board.halfmove_clock, board.fullmove_number = turn == "w", int(clock), max(1, int(move))
    board.ep_square = None if passant == "-" else chess.parse_square(passant)
    if castling != "-":
        board.set_castling_fen(castling)
    return board


def board_from(fen: str, kind: type[chess.Board] = chess.Board, chess960: bool = False) -> chess.Board:
    """Of a FEN that `locate` gave."""
    try:
        board = _standard_board(fen) if kind is chess.Board else kind(fen)
    except ValueError:
        raise RecordError(Message("import.bad_fen")) from None
    board.chess960 = chess960 or bool(board.castling_rights and board.has_chess960_castling_rights())
    return board


def fen_after(fen: str, board: chess.Board, move: chess.Move) -> str:
    """Play the move. Editing the old FEN is far quicker than `Board.fen`, over millions of puzzles."""
    before = board.occupied
    board.push(move)
    cells = list(spelled_out(board_field(fen)))
    changed = chess.BB_RANKS[move.to_square >> 3] if board.chess960 else chess.BB_SQUARES[move.to_square]
    for square in chess.scan_forward(changed | (before ^ board.occupied)):
        piece = board.piece_at(square)
        cells[(7 - (square >> 3)) * 9 + (square & 7)] = piece.symbol() if piece else "."
    field = "".join(cells)
    for dots, digit in _RUNS:
        field = field.replace(dots, digit)
    passant = chess.square_name(board.ep_square) if board.ep_square and board.has_legal_en_passant() else "-"
    return f"{field} {state_fields(board, passant)}"


def state_fields(board: chess.Board, passant: str = "-") -> str:
    """All of a FEN but the placement."""
    clocks = f"{board.halfmove_clock} {board.fullmove_number}"
    castling = board.castling_xfen() if board.castling_rights else "-"
    return f"{'w' if board.turn else 'b'} {castling} {passant} {clocks}"
