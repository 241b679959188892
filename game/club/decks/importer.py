"""One import, in steps small enough for a window to stay alive between them."""

import os
import time
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path

import chess

from game.importing.records import FoundLine, MovesLeftOut, Problem, Solved
from game.importing.sources import ImportSource
from game.importing.text import Decoder
from game.logic import hashing
from game.logic.coach.tasks import position_key
from game.logic.message import Message, message
from game.logic.players.names import plain_line
from game.logic.position.sourced import Sourced
from game.storage.decks import deck_edits
from game.storage.decks.deck_writer import DeckWriter
from game.storage.decks.decks import MAX_NAME_LENGTH, DeckError, deck_name, deck_path
from game.storage.decks.line_writer import LineWriter

KEPT_PROBLEMS = 100
IMPORTABLE_SUFFIXES = (
    *(".pgn", ".fen", ".epd", ".txt", ".csv", ".tsv", ".md", ".json", ".jsonl", ".ndjson", ".xlsx", ".ods"),
    *(".zip", ".gz", ".bz2", ".xz", ".zst", ".tar", ".tgz"),
)
"""What a file browser offers. An import itself goes by the content."""
_PACKED_SUFFIXES = (".gz", ".bz2", ".xz", ".zst", ".zip")
_VAGUE = ("import.nothing", "import.empty", "import.binary", "import.kind.picture", "import.kind.web")


def _deck_for(path: Path) -> str:
    """The name without its suffixes. One that is too long keeps both ends and a mark of the whole."""
    stem = path.name if os.path.isdir(path) else path.stem  # noqa: PTH112 (Path.is_dir can raise)
    if path.suffix.lower() in _PACKED_SUFFIXES and Path(stem).suffix.lower() in IMPORTABLE_SUFFIXES:
        stem = Path(stem).stem
    name = plain_line(stem, 1000).strip()
    if len(name) <= MAX_NAME_LENGTH:
        return name
    mark = hashing.sha256(name.casefold().encode(errors="replace")).hexdigest()[:6]
    end = f"…{name[-16:]} {mark}"
    return name[: MAX_NAME_LENGTH - len(end)] + end


def _origin_of(path: Path) -> str:
    """What tells a later import that it is of the same file. A backup holds it, so it hides the folder."""
    folder = hashing.sha256(os.fsencode(os.path.realpath(path.parent))).hexdigest()[:8]
    return f"{folder}/{plain_line(path.name, 255)}"


class Import:
    """An import of one file, folder or pasted text into a deck."""

    def __init__(
        self,
        folder: Path,
        source: Path | str,
        name: str = "",
        limit: int | None = None,
        as_lines: bool = False,
        encoding: str | None = None,
    ) -> None:
        """`source` is a path, or pasted text. Without a name, the deck is called after the path."""
        if isinstance(source, Path) and source.name in ("", ".."):
            source = source.resolve()
        self.label = deck_name(source.name) if isinstance(source, Path) else name
        self.deck = deck_name(name or (_deck_for(source) if isinstance(source, Path) else "")) or "_"
        self.source, self.as_lines = source, as_lines
        self.found = self.added = self.removed = self.problem_count = 0
        self.games = self.variations = 0
        """Those whose moves were left out, since only positions were asked for."""
        self.pauses_at_variations = False
        """`advance` then goes no further than the first, so that the player can choose lines instead."""
        self.replaces: bool | None = False
        """Whether it may replace lines from other files. With None, `advance` pauses for the answer."""
        self.at_stake = 0
        """The lines from other files that replacing removes or overwrites."""
        self.side: chess.Color | None = None
        """The player's side in all lines. With None, the file is judged."""
        self.sides = Counter[chess.Color]()
        """How many of the lines were taken for each side."""
        self.guessed = False
        """The side of some line was judged from the moves: not stated, given, or known from before."""
        self._origin = _origin_of(source) if isinstance(source, Path) else ""
        self.problems: list[Message] = []
        self.share = 0.0
        self.done = False
        self.refusal: Message | None = None
        """Why no deck was made or changed."""
        self._telling: Message | None = None
        self._by_hand: set[str] = set()
        """The keys of what the deck's editor has set, which a file leaves as it is."""
        self._decoder = Decoder(encoding)
        self._steps = self._run(folder, ImportSource(source, as_lines, self._decoder), limit)

    @property
    def encodings(self) -> str:
        """The names of the encodings read that were not Unicode, which may have been guessed wrong."""
        return ", ".join(self._decoder.code_pages)

    @property
    def only_lines(self) -> bool:
        """An exported deck brings its positions and its lines, whichever were asked for."""
        return self.sides.total() == self.found

    @property
    def asks_to_replace(self) -> bool:
        return self.replaces is None and bool(self.at_stake)

    @property
    def paused(self) -> bool:
        return self.asks_to_replace or (self.pauses_at_variations and bool(self.variations))

    def advance(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        try:
            for _ in self._steps:
                if time.perf_counter() >= until or self.paused:
                    return
        except DeckError as error:
            self.refusal = error.cause
        except OSError:
            self.refusal = Message("import.unreadable")
        self.done, self.share = True, 1.0

    def cancel(self) -> None:
        """Stop the import and leave the deck as it was."""
        self._steps.close()

    def _run(self, folder: Path, source: ImportSource, limit: int | None) -> Generator[None, None, None]:
        with closing(DeckWriter(folder, self.deck)) as writer, closing(source.read()) as content:
            self.deck = writer.name
            self._by_hand = {
                key for key, gone in deck_edits.edited(deck_path(folder, self.deck)).items() if not gone
            }
            for step, found in enumerate(content):
                if isinstance(found, Problem):
                    self._note(found)
                elif isinstance(found, MovesLeftOut):
                    self.games += 1
                    self.variations += found.variations
                    yield
                elif found:
                    self._add(writer, found)
                    self.found += 1
                    if self.found == limit:
                        break
                if step % 8 == 0:
                    self.share = source.share
                    yield
            if not self.found:
                raise DeckError(self._why_none())
            if self.sides:
                with writer.lines() as lines:
                    yield from self._finish_lines(lines, whole=self.found != limit)
            if deck_edits.ORDER not in self._by_hand:
                writer.follow_given_order()
            writer.commit()
            self.added += writer.added

    def _add(self, writer: DeckWriter, found: Sourced | FoundLine) -> None:
        if isinstance(found, Sourced):
            stays = bool(self._by_hand) and position_key(found.fen) in self._by_hand
            # Without a source it changes nothing, but still counts for the order.
            writer.add(Sourced(found.fen, "") if stays else found)
            if isinstance(found, Solved) and not stays:
                writer.add_puzzle(found.puzzle, update=True)
            return
        with writer.lines() as lines:
            line, side = found.line, lines.earlier_side(self._origin, found.line.chapter)
            if self.side is not None:
                line = line._replace(side=self.side)
            elif found.guessed and side is not None:
                line = line._replace(side=side)
            else:
                self.guessed |= found.guessed
            self.sides[line.side] += 1
            lines.put(self._origin, line, update=True)

    def _finish_lines(self, lines: LineWriter, whole: bool) -> Iterator[None]:
        if whole := whole and bool(self._origin):
            lines.drop_the_rest_of(self._origin)
        self.at_stake = lines.at_stake(self._origin, whole)
        while self.asks_to_replace:
            yield
        if self.replaces:
            lines.replace_others(self._origin, whole)
        yield from lines.index()
        self.added, self.removed = lines.added, lines.removed

    def _note(self, problem: Problem) -> None:
        self.problem_count += 1
        if len(self.problems) < KEPT_PROBLEMS:
            self.problems.append(message("import.problem", place=problem.place, cause=problem.cause))
            if problem.cause.key not in _VAGUE:
                self._telling = self._telling or self.problems[-1]

    def _why_none(self) -> Message:
        """A read-me at the top of an archive must not hide what is wrong with the rest."""
        if not self.problems:
            return Message("import.no_lines" if self.as_lines else "import.nothing")
        return message(
            "import.no_usable_line" if self.as_lines else "import.none_usable",
            problem=self._telling or self.problems[0],
        )
