"""Finds the FENs in a line of text."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

import chess

from game.importing.records import RecordError
from game.logic.message import Message, message
from game.logic.position.fen import is_eight_by_eight, spelled_out

_RANK = "[pnbrqksPNBRQKS1-8]{1,8}"
_NEXT, _END = r"[ \u00a0_]+", r"(?![^\W_]|[/.:]\w)"
_FIELDS = (
    rf"((?:{_RANK}/){{7}}{_RANK})/?(?![^\W_]|[/~]|\[(?!/))"
    rf"(?:{_NEXT}([wbWB]){_END}(?:{_NEXT}([KQkqA-Ha-h]{{1,4}}|[-–—]){_END}(?:{_NEXT}([a-h][36]|[-–—]){_END}"
    rf"(?:{_NEXT}([0-9]{{1,4}}){_NEXT}([0-9]{{1,4}}){_END})?)?)?)?"
)
_FEN = re.compile(rf"(?<![^\W_])(?<![/~]){_FIELDS}")
_FEN_IN_LINK = re.compile(rf"(?<![^\W_]){_FIELDS}")
_WORD = re.compile(r'[^\s,;"<>|()\[\]]+')
_LINK = re.compile(r"://|\.[a-z]{2,6}/|%2(?:52)?f|fen=|/analysis/|/editor/", re.IGNORECASE)
_PATH_TO_FEN = re.compile(r"fen=|/(?:analysis|editor)/(?:[a-zA-Z]{9,}/|standard/)?")
_ODD_SLASH = re.compile(r" ?(?:\\{1,2}/?|[/⁄∕／]) ?")
_LOOK_ALIKES = str.maketrans("♔♕♖♗♘♙♚♛♜♝♞♟КкРрВ", "KQRBNPkqrbnpKkPpB")
_KNIGHTS = str.maketrans("Ss", "Nn")
_ONES = re.compile("(?<![1-8])1{2,8}(?![1-8])")
_LIKE_A_FEN = re.compile(r"(?<![\w/~.:])(?:[^\W_][\w~]{0,19}/){4,20}[\w~\[\]]{0,40}")
_POCKET = re.compile(r"(?:[\w~]{1,16}/){7}[\w~]{1,16}(?:\[\w*\]|/[pnbrqPNBRQ]+\b)")
_EMPTY_BOARD = "8/8/8/8/8/8/8/8"
_TWO_DIGITS = re.compile("[1-8]{2}")
_UNUSUAL = re.compile("[1-8]{2}|[Ss]")
_NO_RIGHTS = ("-", "–", "—", None)


class Located(NamedTuple):
    fen: str
    before: str
    after: str


def _out_of_link(word: re.Match[str]) -> str:
    """The FEN in a link, where it follows the path with its spaces in disguise. Other words stay."""
    if not _LINK.search(word[0]):
        return word[0]
    link = unquote(unquote(word[0])).replace("+", " ")
    if held := [match[0] for match in _FEN_IN_LINK.finditer(link)]:
        # An empty pocket has the game refused as Crazyhouse.
        return (
            f" {held[0].replace('_', ' ').split()[0]}[]"
            if "/crazyhouse/" in link.lower()
            else " " + " ".join(held)
        )
    *path, rest = _PATH_TO_FEN.split(link)
    return f" {rest}" if path and "/" in rest else word[0]


def _plain(text: str) -> str:
    if (
        "." in text or "%" in text or "=" in text or "/analysis/" in text or "/editor/" in text
    ) and _LINK.search(text):
        return _WORD.sub(_out_of_link, text)
    return text


def _mended(text: str) -> str:
    """The text with a FEN's slashes and letters for those that a word processor or a typist put."""
    return _ODD_SLASH.sub("/", text).translate(_LOOK_ALIKES)


def may_hold_fen(text: str) -> bool:
    """A quick look, which passes every text that has the ranks of a board."""
    if text.count("/") >= 7:
        return True
    if "%2" in text:
        return len(re.findall("%(?:25)?2[Ff]", text)) >= 7
    return ("\\" in text or not text.isascii()) and len(_ODD_SLASH.findall(text)) >= 7


def _in_full(match: re.Match[str]) -> str:
    board, turn, castling, passant, clock, move = match.groups()
    if unusual := _UNUSUAL.search(board):
        board = _ONES.sub(lambda ones: str(len(ones[0])), board)
        # Problemists write S for the knight. Beside it, their N is a nightrider.
        board = board if "n" in board.lower() else board.translate(_KNIGHTS)
    if not is_eight_by_eight(board) or (unusual and _UNUSUAL.search(board)):
        raise RecordError(_fault(board))
    if board == _EMPTY_BOARD:
        raise RecordError(Message("import.no_pieces"))
    castling, passant = ("-" if field in _NO_RIGHTS else field for field in (castling, passant))
    return f"{board} {(turn or 'w').lower()} {castling} {passant} {clock or 0} {move or 1}"


def _located(match: re.Match[str], before: str, after: str) -> Located | RecordError:
    try:
        return Located(_in_full(match), before, after)
    except RecordError as error:
        return error


def _broken(text: str, least_slashes: int = 4) -> Iterator[RecordError]:
    if text.count("/") < least_slashes:
        return
    if _POCKET.search(text):
        yield RecordError(message("import.variant", variant="Crazyhouse"))
        return
    for broken in _LIKE_A_FEN.findall(text):
        if broken.count("/") >= least_slashes and re.search("[1-8]", broken):
            yield RecordError(_fault(broken.rstrip("/")))


def locate_all(text: str) -> Iterator[Located | RecordError]:
    """Every FEN in full, with the text between it and its neighbours, and the fault of every broken one."""
    if "/" not in text and not may_hold_fen(text):
        return
    if whole := _FEN.fullmatch(text):
        yield _located(whole, "", "")
        return
    text = _plain(text)
    matches = list(_FEN.finditer(text))
    if not matches and may_hold_fen(text) and (matches := list(_FEN.finditer(mended := _mended(text)))):
        text = mended
    if not matches:
        yield from _broken(text)
        return
    before = text[: matches[0].start()]
    if before:
        yield from _broken(before, 6)
    for index, match in enumerate(matches, 1):
        after = text[match.end() : matches[index].start() if index < len(matches) else None]
        yield _located(match, before, after)
        if before := after:
            yield from _broken(after, 6)


def locate(text: str) -> Located | None:
    """The first FEN, in full. A text that holds only a broken one raises `RecordError`."""
    fault = None
    for found in locate_all(text):
        if isinstance(found, Located):
            return found
        fault = fault or found
    if fault:
        raise fault
    return None


def alone(text: str) -> str | None:
    """The FEN in full, if the text is nothing else."""
    return _in_full(match) if (match := _FEN.fullmatch(text)) else None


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


def board_from(fen: str, kind: type[chess.Board] = chess.Board, chess960: bool = False) -> chess.Board:
    """The board of a FEN that `locate` gave."""
    try:
        board = kind(fen)
    except ValueError:
        raise RecordError(Message("import.bad_fen")) from None
    board.chess960 = chess960 or bool(board.castling_rights and board.has_chess960_castling_rights())
    return board
