"""Positions from PGN: a set-up position as it is, or a few quiet ones from a game."""

import re
from collections.abc import Iterable, Iterator

import chess
import chess.variant

from game.importing import fens
from game.importing.pgn_text import GameText, split_games
from game.importing.records import Found, Line, Problem, RecordError
from game.logic.challenge import MAX_LABEL_LENGTH, Sourced
from game.logic.message import Message, message
from game.logic.names import plain_line
from game.logic.quiet import is_quiet

MOST_A_GAME = 4
_PLIES_A_POSITION = 12
_SHUFFLED = re.compile(r"(chess ?)?960|fischer? ?r?andom.*|freestyle.*|wild/fr|frc")
_ORDINARY = re.compile(r"|\?|standard|normal|chess|classical|from ?position|odds.*|wild/[0-8]a?")
_ARMIES_AT_HOME = re.compile(r"[a-z]{8}/pppppppp/8/8/8/8/PPPPPPPP/[A-Z]{8} ")
_FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞×–", "KQRBNKQRBNx-", "♙♟")
_MARKS = re.compile(r"(?:[!?+=/±∓⩲⩱∞-]|\$[0-9]{1,3}|e\.?p\.?)+$")
_LONGEST_MOVE = 24


def read_pgn(lines: Iterable[Line]) -> Iterator[Found]:
    number = 0
    for game in split_games(lines):
        if game is None:
            yield None
            continue
        number += 1
        try:
            yield from _positions(game)
        except RecordError as error:
            yield Problem(message("import.game", number=number), error.cause)


def _positions(game: GameText) -> Iterator[Sourced | None]:
    """A fault in a variation, or after a set-up position, is raised last: it costs no position."""
    tags = {name.lower(): value.strip() for name, value in game.tags.items()}
    kind, chess960 = _variant(tags.get("variant", ""))
    source, fen, set_up = _source(tags), kind.starting_fen, False
    if tags.get("fen"):
        if not (located := fens.locate(tags["fen"])):
            raise RecordError(Message("import.bad_fen"))
        # A Chess960 game has a FEN tag too, but its first position is not what it is about.
        fen, set_up = located.fen, not (game.main_plies and _ARMIES_AT_HOME.match(located.fen))
    if set_up:
        yield Sourced(fen, source)
    elif not game.main_plies and not game.unclosed:
        raise RecordError(Message("import.no_moves"))
    wanted = 0 if set_up else min(MOST_A_GAME, max(1, game.main_plies // _PLIES_A_POSITION))
    board = fens.board_from(fen, kind, chess960)
    if tags.get("fen") and " " not in tags["fen"]:
        # With only its first field, a FEN does not say who may castle.
        board.castling_rights = board.rooks & chess.BB_BACKRANKS
    replay = _Replay(board, game.main_plies, wanted)
    for index, word in enumerate(game.moves):
        replay.read(word)
        if index % 32 == 31:
            yield None
    if game.unclosed:
        raise RecordError(Message("import.unclosed"))
    if wanted and not replay.picks:
        raise RecordError(Message("import.not_quiet"))
    yield from (Sourced(position, source) for position in replay.picks)
    if replay.side_fault:
        raise replay.side_fault


def _variant(name: str) -> tuple[type[chess.Board], bool]:
    if (shuffled := _SHUFFLED.fullmatch(name.lower())) or _ORDINARY.fullmatch(name.lower()):
        return chess.Board, bool(shuffled)
    try:
        kind = chess.variant.find_variant(name)
    except ValueError:
        kind = chess.variant.CrazyhouseBoard
    if kind is chess.variant.CrazyhouseBoard:
        raise RecordError(message("import.variant", variant=plain_line(name, 30)))
    return kind, False


class _Replay:
    """Checks every move, and picks the first quiet position after each of some evenly spread plies."""

    def __init__(self, board: chess.Board, plies: int, wanted: int) -> None:
        self._board = board
        self._plies = plies
        self._marks = [plies * step // (wanted + 1) for step in range(wanted, 0, -1)]
        self._branches: list[tuple[int, chess.Move | None]] = []
        """For each open variation, where it leaves its parent line and the move that it replaces."""
        self._broken_depth = 0
        self.picks: list[str] = []
        self.side_fault: RecordError | None = None

    def read(self, word: str) -> None:
        board = self._board
        if word == "(":
            replaced = board.pop() if board.move_stack and not self._broken_depth else None
            self._branches.append((len(board.move_stack), replaced))
        elif word == ")":
            if self._broken_depth == len(self._branches):
                self._broken_depth = 0
            length, replaced = self._branches.pop()
            while len(board.move_stack) > length:
                board.pop()
            if replaced is not None:
                board.push(replaced)
        elif not self._broken_depth:
            self._move(word)

    def _move(self, word: str) -> None:
        board = self._board
        try:
            board.push_san(
                word
                if word.isalnum() and word.isascii()
                else _MARKS.sub("", word[:_LONGEST_MOVE].translate(_FIGURINES))
            )
        except ValueError:
            # A double forfeit is written like castling.
            if word == "0-0" and len(board.move_stack) + 1 == self._plies:
                return
            move = f"{board.fullmove_number}{'.' if board.turn else '...'} {plain_line(word, 12)}"
            fault = RecordError(message("import.bad_move", move=move))
            if not self._branches:
                raise fault from None
            self.side_fault, self._broken_depth = self.side_fault or fault, len(self._branches)
        ply = len(board.move_stack)
        if self._marks and not self._branches and ply >= self._marks[-1] and is_quiet(board):
            self._marks = [mark for mark in self._marks if mark > ply]
            self.picks.append(f"{board.board_fen(promoted=False)} {fens.state_fields(board)}")


def _source(tags: dict[str, str]) -> str:
    white, black, event, date = (
        tags.get(name, "").strip("?.-* ") for name in ("white", "black", "event", "date")
    )
    year = date[:4] if date[:4].isdecimal() and date[:4] not in event else ""
    parts = (" – ".join(filter(None, (white, black))), " ".join(filter(None, (event, year))))
    return plain_line(" · ".join(filter(None, parts)), MAX_LABEL_LENGTH)
