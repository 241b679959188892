"""Positions from PGN: a set-up position, the author's diagrams, and a few quiet ones from a game."""

import itertools
import re
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import chess

from game.importing import fens
from game.importing.pgn.game import OPEN, GameText
from game.importing.pgn.letters import ENGLISH, letter_sets
from game.importing.pgn.marks import without_chessable_marks
from game.importing.pgn.own_reader import is_own, read_own
from game.importing.pgn.replay import Replay, wanted_from
from game.importing.pgn.sides import ReadGame, Solvers
from game.importing.pgn.solutions import puzzle_in
from game.importing.pgn.split import RANKS, split_games
from game.importing.pgn.tags import label_of, variant_of
from game.importing.pgn.tree import MoveTree
from game.importing.records import Found, FoundLine, MovesLeftOut, Problem, RecordError, Solved, TextLine
from game.importing.tables.lists import ListReader
from game.logic.message import Message, message
from game.logic.players.names import plain_line
from game.logic.position.fen import board_and_turn, board_field
from game.logic.position.sourced import Sourced, with_comment, with_label

_ARMIES_AT_HOME = re.compile(r"[a-z]{8}/pppppppp/8/8/8/8/PPPPPPPP/[A-Z]{8} ")
_FEWEST_PLIES_BEFORE_A_FAULT = 6
_KINGS_TO_THE_CENTRE = 2
_CORNERS = str.maketrans("KQkq", "HAha")
_START_AND_END = ("fen", "currentposition")


class _Start(NamedTuple):
    fen: str
    board: chess.Board
    set_up: bool


class LetterTrial(NamedTuple):
    """A game replayed with one set of piece letters, and the languages that use that set."""

    replay: Replay
    languages: frozenset[str]

    @property
    def is_english(self) -> bool:
        return ENGLISH in self.languages

    @property
    def merit(self) -> tuple[int, int]:
        return self.replay.plies, len(self.replay.played)


def read_pgn(lines: Iterable[TextLine], between: ListReader | None = None) -> Iterator[Found]:
    number, between = 0, between or ListReader()
    languages: set[str] = set()
    solvers = Solvers()
    for part in split_games(lines):
        if part is None:
            yield None
        elif isinstance(part, GameText):
            number += 1
            if part.main_plies and not is_own(part):
                yield MovesLeftOut(part.moves.count(OPEN))
            try:
                yield from read_own(part) if is_own(part) else _positions(part, languages, solvers)
            except RecordError as error:
                yield Problem(message("import.game", number=number), error.cause)
        else:
            yield from between.read(*part)


def read_game_in(number: int, text: str, name: str = "") -> Iterator[Found]:
    """Reads PGN in a cell or a string on this line. The name serves a game whose tags give none."""
    for found in read_pgn((number, line) for line in text.splitlines()):
        if isinstance(found, Problem):
            yield Problem(message("import.line", number=number), found.cause)
        elif isinstance(found, Sourced):
            named = Sourced(found.fen, with_label(found.source, name))
            yield (
                Solved(named, found.puzzle._replace(source=named.source))
                if isinstance(found, Solved)
                else named
            )
        elif isinstance(found, FoundLine):
            yield found
        elif not found:
            yield None


def _positions(game: GameText, languages: set[str], solvers: Solvers) -> Iterator[Sourced | None]:
    """A game's positions, and then its fault, which costs only what follows. `languages` are the file's."""
    label = label_of(game.tags)
    source = with_comment(label, game.notes[0].text if 0 in game.notes else "")
    try:
        variant_of(game.tags)
    except RecordError:
        # Its rules are unknown, but a position that it sets up needs none.
        start = start_of(replace(game, tags=game.tags | {"variant": ""}), game.tags.get("fen", ""))
        if start.set_up:
            yield Sourced(start.fen, source)
        if game.main_plies or not start.set_up:
            raise
        return
    start = start_of(game, game.tags.get("fen", ""))
    readings = yield from best_readings(game, start, languages)
    if start.set_up:
        yield _with_solution(Sourced(start.fen, source), game, start, readings, languages, solvers)
    if game.after_fen and readings[0].replay.fault:
        with suppress(RecordError):
            other_start = start_of(game, game.after_fen)
            others = yield from best_readings(game, other_start, languages)
            if others[0].merit >= readings[0].merit:
                start, readings = other_start, others
    readings = [reading for reading in readings if reading.languages & languages] or readings
    replay = readings[0].replay
    picks = [] if start.set_up else (yield from _picks(game, start, replay))
    taken = replay.diagrams | {fen: "" for fen in picks if not _among(fen, replay.diagrams)}
    doubt = doubt_about(readings, diagrams_only=start.set_up)
    if not doubt and not replay.fault and len(readings) == 1 and len(replay.letters) > 1:
        agreed = (languages & readings[0].languages) or readings[0].languages
        languages.clear()
        languages.update(agreed)
    elif doubt and not readings[0].is_english:
        rivals = [{*other.replay.diagrams, *other.replay.picks} for other in readings[1:]]
        taken = {fen: text for fen, text in taken.items() if all(fen in rival for rival in rivals)}
    if start.set_up:
        taken = {fen: text for fen, text in taken.items() if not _among(fen, [start.fen])}
    quoted, misquoted = _quoted(game, label, start)
    reached = [(replay.met[fen], Sourced(fen, with_comment(label, text))) for fen, text in taken.items()]
    yield from (position for _, position in sorted(reached + quoted, key=lambda pair: pair[0]))
    if fault := fault_of(game, replay, doubt, gave=bool(start.set_up or taken or quoted)) or misquoted:
        raise RecordError(fault)


def _with_solution(
    position: Sourced,
    game: GameText,
    start: _Start,
    readings: list[LetterTrial],
    languages: set[str],
    solvers: Solvers,
) -> Sourced:
    readings = [reading for reading in readings if reading.languages & languages] or readings
    if not game.main_plies or readings[0].replay.fault or type(start.board) is not chess.Board:
        return position
    puzzle = puzzle_in(
        ReadGame.of(game, start.board, True, tree_of(game, readings)), solvers, position.source
    )
    return Solved(position, puzzle) if puzzle else position


def tree_of(game: GameText, readings: list[LetterTrial]) -> MoveTree:
    """A move that may be meant as another piece is left out."""
    first, *others = readings
    moves = first.replay.moves
    if not first.is_english:
        moves = {
            at: move for at, move in moves.items() if all(move == o.replay.moves.get(at) for o in others)
        }
    return MoveTree(game, moves, first.replay.after_null)


def _among(fen: str, others: Iterable[str]) -> bool:
    return board_and_turn(fen) in map(board_and_turn, others)


def start_of(game: GameText, text: str) -> _Start:
    kind, chess960 = variant_of(game.tags)
    if not game.main_plies and not text:
        # Some programs have a tag of their own for the position.
        text = next(filter(RANKS.search, game.tags.values()), "")
    if not text.strip("?- "):
        return _Start(kind.starting_fen, fens.board_from(kind.starting_fen, kind, chess960), False)
    if not (located := fens.locate(text)):
        raise RecordError(Message("import.bad_fen"))
    board = fens.board_from(located.fen, kind, chess960)
    if " " not in text:
        # With only its first field, a FEN does not say who may castle.
        board.castling_rights = board.rooks & chess.BB_BACKRANKS
    # A game of Chess960 or Horde has a FEN tag too, but its first position is not what it is about.
    at_home = _ARMIES_AT_HOME.match(located.fen) or board_field(located.fen) == board_field(kind.starting_fen)
    start = _Start(located.fen, board, not (game.main_plies and at_home))
    return start if chess960 or at_home else _without_stale_rights(game, start)


def _without_stale_rights(game: GameText, start: _Start) -> _Start:
    """A right that outlasted its rook's move looks like one of Chess960. The moves tell which it is."""
    if not start.board.chess960 or start.fen.split()[2].strip("KQkq"):
        return start
    board = start.board.copy()
    board.chess960 = False
    board.set_castling_fen(start.fen.split()[2].translate(_CORNERS))
    board.castling_rights = board.clean_castling_rights()
    ordinary = start._replace(board=board)
    return ordinary if _legal_moves(game, ordinary) >= _legal_moves(game, start) else start


def _legal_moves(game: GameText, start: _Start) -> int:
    replays = [Replay(game, start.board.copy(), letters, 0) for letters, _ in letter_sets(game.moves)]
    deque(itertools.chain.from_iterable(replay.run() for replay in replays), maxlen=0)
    return max(len(replay.played) for replay in replays)


def best_readings(
    game: GameText, start: _Start, known: set[str], with_picks: bool = True
) -> Generator[None, None, list[LetterTrial]]:
    """The trials of the sets of piece letters that make the most of the game legal."""
    readings = []
    for letters, languages in letter_sets(game.moves):
        replay = Replay(
            game, start.board.copy(), letters, game.main_plies if with_picks and not start.set_up else 0
        )
        yield from replay.run()
        readings.append(LetterTrial(replay, languages))
    english, *others = readings
    if all(len(other.replay.letters) <= len(english.replay.letters) for other in others):
        # English letters are another language's only if that leaves no fault, and never in an English file.
        others = [other for other in others if not (other.replay.fault or other.replay.side_fault)]
        others = [] if known == {ENGLISH} else others
    best = max(reading.merit for reading in (english, *others))
    return [reading for reading in (english, *others) if reading.merit == best]


def doubt_about(readings: list[LetterTrial], diagrams_only: bool = False) -> str:
    """The first move that two sets of letters play differently."""
    first, *others = readings
    for other in others:
        # A set-up position's solution in PGN's own letters is doubted only where that changes a diagram.
        if diagrams_only and first.is_english and first.replay.diagrams == other.replay.diagrams:
            continue
        for mine, theirs in zip(first.replay.played, other.replay.played, strict=True):
            if mine != theirs:
                return plain_line(mine[0].text, 12)
    return ""


def _picks(game: GameText, start: _Start, replay: Replay) -> Generator[None, None, list[str]]:
    """A game's positions. One that breaks off gives as many as one that ends there."""
    if not (replay.fault or game.unclosed):
        return replay.picks
    if replay.plies < _FEWEST_PLIES_BEFORE_A_FAULT:
        return []
    shorter = Replay(game, start.board.copy(), replay.letters, replay.plies)
    yield from shorter.run()
    replay.met = shorter.met | replay.met
    if game.main_plies - replay.plies <= _KINGS_TO_THE_CENTRE:
        return shorter.picks
    picks = list(dict.fromkeys(replay.picks + shorter.picks[::-1]))
    return picks[: max(len(replay.picks), wanted_from(replay.plies))]


def _quoted(game: GameText, label: str, start: _Start) -> tuple[list[tuple[int, Sourced]], Message | None]:
    """The FENs in further tags and in comments, each after its place, and the first fault in a comment."""
    tagged = (
        (-1, Sourced(located.fen, label))
        for name, text in game.tags.items()
        if name not in _START_AND_END and fens.may_hold_fen(text)
        for located in fens.locate_all(text)
        if isinstance(located, fens.Located) and not _among(located.fen, [start.fen])
    )
    found, fault = list(tagged), None
    notes = [
        texts
        for at, note in game.notes.items()
        if (texts := [(at, text) for text in note.comments if fens.may_hold_fen(text)])
    ]
    if len(notes) > max(4, game.main_plies // 2):
        # A program wrote one after most moves.
        return found, None
    for at, text in itertools.chain(*notes):
        for located in fens.locate_all(text):
            if isinstance(located, fens.Located):
                said = without_chessable_marks(located.before).strip(" :")
                found.append((at, Sourced(located.fen, with_comment(label, said))))
            elif RANKS.search(text):
                fault = fault or located.cause
    return found, fault


def fault_of(game: GameText, replay: Replay, doubt: str, gave: bool) -> Message | None:
    if replay.fault:
        return message("import.bad_move", move=replay.fault)
    if game.unclosed:
        return Message("import.unclosed")
    if doubt:
        return message("import.two_languages", move=doubt)
    if not gave:
        return Message("import.not_quiet" if game.main_plies else "import.no_moves")
    return message("import.bad_move", move=replay.side_fault) if replay.side_fault else None
