"""Lines from PGN: every way through each game's variations."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import chess

from game.importing.pgn.game import GameText
from game.importing.pgn.own_reader import is_own, read_own
from game.importing.pgn.positions import best_readings, doubt_about, fault_of, start_of, tree_of
from game.importing.pgn.sides import ReadGame, SideJudge
from game.importing.pgn.split import split_games
from game.importing.pgn.tags import label_of, variant_of
from game.importing.records import Found, FoundLine, Problem, RecordError, TextLine
from game.logic.lines.line import MAX_CHAPTER_LENGTH, MAX_PLIES, Line
from game.logic.message import Message, message
from game.logic.players.names import plain_line
from game.storage.decks.decks import DeckError

_MOVES_JUDGED_TOGETHER = 20_000
"""So many wait in memory for their side."""


def _chapter(tags: dict[str, str]) -> str:
    name = plain_line(tags.get("chaptername") or tags.get("chaptertitle", ""), MAX_CHAPTER_LENGTH)
    return (name or label_of(tags))[:MAX_CHAPTER_LENGTH]


def _has_unknown_variant(game: GameText) -> bool:
    try:
        variant_of(game.tags)
    except RecordError:
        return True
    return False


class _LineReader:
    """Holds a file's games and faults back, until their sides can be judged together."""

    def __init__(self) -> None:
        self._languages: set[str] = set()
        self._judge = SideJudge()
        self._held: list[ReadGame | Problem] = []
        self._size = 0

    def read(self, number: int, game: GameText) -> Iterator[Found]:
        try:
            if is_own(game):
                yield from self.release()
                yield from read_own(game)
            else:
                yield from self._hold(game)
        except RecordError as error:
            self._held.append(Problem(message("import.game", number=number), error.cause))
        self._size += len(game.moves) + len(game.tags) + 1
        if self._size >= _MOVES_JUDGED_TOGETHER:
            yield from self.release()

    def release(self) -> Iterator[Found]:
        held, self._held, self._size = self._held, [], 0
        sides = iter(self._judge.sides([one for one in held if isinstance(one, ReadGame)]))
        for one in held:
            if isinstance(one, Problem):
                yield one
                continue
            side, guessed = next(sides)
            start = Line(_chapter(one.tags), side, one.board.fen(), (), (), one.board.chess960)
            yield from (FoundLine(line, guessed) for line in one.tree.lines(start))

    def _hold(self, game: GameText) -> Iterator[None]:
        if unknown := _has_unknown_variant(game):
            game = replace(game, tags=game.tags | {"variant": ""})
        start = start_of(game, game.tags.get("fen", "") or game.after_fen)
        readings = yield from best_readings(game, start, self._languages, with_picks=False)
        if game.after_fen and readings[0].replay.fault:
            start = start_of(game, "")
            readings = yield from best_readings(game, start, self._languages, with_picks=False)
        # A name such as "Endgame" does no harm to a set-up position whose moves are all ordinary ones.
        is_ordinary = start.set_up and not (readings[0].replay.fault or readings[0].replay.side_fault)
        if type(start.board) is not chess.Board or (unknown and not is_ordinary):
            raise RecordError(Message("import.lines_variant"))
        readings = [reading for reading in readings if reading.languages & self._languages] or readings
        replay, doubt = readings[0].replay, doubt_about(readings)
        if len(readings) == 1 and not replay.fault and len(replay.letters) > 1:
            self._languages = set((self._languages & readings[0].languages) or readings[0].languages)
        tree = tree_of(game, readings)
        self._held.append(ReadGame.of(game, start.board, start.set_up, tree))
        if tree.cut:
            raise RecordError(message("import.too_long_variation", most=MAX_PLIES))
        if fault := fault_of(game, replay, doubt, gave=True):
            raise RecordError(fault)
        if tree.left_out:
            raise RecordError(Message("import.after_null"))
        if not tree.root.children:
            raise RecordError(Message("import.no_line"))


def read_pgn_lines(text: Iterable[TextLine]) -> Iterator[Found]:
    number, reader = 0, _LineReader()
    try:
        for part in split_games(text):
            if isinstance(part, GameText):
                number += 1
                yield from reader.read(number, part)
            else:
                yield None
    except DeckError:
        # In a folder or an archive, the games before a file's fault go in.
        yield from reader.release()
        raise
    yield from reader.release()
