"""Stored positions: the built-in pack and the players' decks, dealt without repeats."""

import zlib
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.logic.chance import dealt
from game.logic.lines.line import AskedMove, Line
from game.logic.message import Message
from game.logic.position.moves import SourcedLine
from game.logic.position.puzzle import Puzzle
from game.logic.position.sourced import Sourced
from game.logic.tactics.level import SHAPES, TacticShape
from game.logic.tactics.tactic import Tactic
from game.storage.decks import deck_lines, deck_positions, deck_puzzles, decks, pack, tactics_pack
from game.storage.decks.deck_changes import DeckChanges
from game.storage.decks.decks import Deck, DeckError
from game.storage.history import players, training
from game.storage.history.database import Database


class Positions:
    """The built-in pack and the imported decks of one data folder."""

    def __init__(
        self, folder: Path, database: Database, seed: int | None, notify: Callable[[Message], None]
    ) -> None:
        self._folder = folder
        self._database = database
        self._seed = seed
        self._notify = notify
        self._seeded_places: dict[str, int] = {}
        self.changes = DeckChanges(folder, database)

    def decks(self) -> list[Deck]:
        """The readable decks, by name. Damage inside a large one is found when that part is read."""
        self._database.worker.wait()
        return decks.load_all(self._folder, self._notify, decks.LISTING_CHECK_BYTES)

    def checked_decks(self) -> list[Deck]:
        """The decks that pass the full check, which is too slow for a screen."""
        return decks.load_all(self._folder, self._notify)

    def read_ahead(self, answers: Collection[AskedMove]) -> None:
        """List the decks and look these moves up ahead of a screen, which tells of any damage."""
        for deck in decks.load_all(self._folder, lambda notice: None, decks.LISTING_CHECK_BYTES):
            if deck.lines:
                with suppress(DeckError):
                    deck_lines.held(deck, answers)

    def find(self, name: str) -> Deck | None:
        path = self.file_of(name)
        return decks.load(path) if path.exists() else None

    def file_of(self, name: str) -> Path:
        """Where the deck of this name is, even if it cannot be read."""
        return decks.deck_path(self._folder, decks.deck_name(name))

    def lines(self, deck: Deck, first: int, count: int = 1) -> list[Line]:
        """Up to `count` of the deck's lines, from the index `first` on."""
        return deck_lines.some(deck, first, count)

    def next_chapter(self, deck: Deck, index: int) -> int:
        return deck_lines.next_chapter(deck, index)

    def rename(self, deck: Deck, name: str) -> None:
        """Every player keeps their place and rounds in it. It writes, so a screen calls it in a job."""
        self.changes.rename(deck, decks.deck_name(name))

    def remove(self, deck: Deck) -> None:
        self.remove_file(deck.path)

    def remove_file(self, path: Path) -> None:
        def job() -> None:
            try:
                self.changes.remove(path)
            except DeckError as error:
                self._notify(error.cause)

        self._database.worker.run(job)

    def dealer(self, player: str) -> "Dealer":
        return Dealer(self._database, player, self._seed, self._seeded_places)


def tactics_in_stock() -> dict[TacticShape, int]:
    """How many built-in tactics there are of each shape."""
    return {shape: tactics_pack.count(*shape) for shape in SHAPES}


def pile_start(deck: Deck, low: int, high: int) -> str:
    return f"{deck.path.stem} {low}-{high}"


def _pile(deck: Deck, low: int, high: int, shuffle: bool) -> str:
    return f"{pile_start(deck, low, high)} {'shuffled' if shuffle else 'in order'}"


class Dealer:
    """Gives one player the next positions of the pack or a deck. With a seed it starts from the top."""

    def __init__(
        self, database: Database, player: str, seed: int | None, seeded_places: dict[str, int]
    ) -> None:
        self._database = database
        self._player = player
        self._seeded = seed is not None
        self._key = zlib.crc32(player.encode()) if seed is None else seed
        self._places = seeded_places if self._seeded else {}

    def from_pack(self, pieces: int) -> Sourced:
        return pack.position(pieces, self._take_turn(f"play {pieces}"), self._key)

    def line_from_pack(self, pieces: int) -> SourcedLine:
        return pack.game_line(pieces, self._take_turn(f"moves {pieces}"), self._key)

    def tactic_from_pack(self, pieces: int, moves: int) -> Tactic:
        return tactics_pack.tactic(pieces, self._take_turn(f"tactics {pieces} {moves}"), self._key, moves)

    def line_from_deck(self, deck: Deck) -> Line:
        """One that is drilled, if the deck has any."""
        turn = self._take_turn(f"{deck.path.stem} followed")
        found = deck_lines.some(deck, dealt(turn, deck.lines, self._key))
        if found and not found[0].is_drilled and deck.answers:
            index = deck_lines.line_of_answer(deck, dealt(turn, deck.answers, self._key))
            found = [] if index is None else deck_lines.some(deck, index)
        if not found:
            raise decks.why_unread(deck)
        return found[0]

    def puzzle_from_deck(self, deck: Deck) -> Puzzle:
        index = dealt(self._take_turn(f"{deck.path.stem} puzzles"), deck.puzzles, self._key)
        return deck_puzzles.nth(deck, index)

    def from_deck(self, deck: Deck, low: int, high: int, shuffle: bool) -> Sourced:
        place = self._places.get(pile := _pile(deck, low, high, shuffle), 0)
        if shuffle:
            position = deck_positions.nth(deck, low, high, dealt(place, deck.size(low, high), self._key))
            place += 1
        else:
            position, place = deck_positions.following(deck, low, high, place)
        self._keep_place(pile, place)
        return position

    def dealt_of(self, deck: Deck, low: int, high: int, shuffle: bool) -> int:
        """How many positions were dealt since the deck last started from the top."""
        place = self._places.get(_pile(deck, low, high, shuffle), 0)
        return (place if shuffle else deck_positions.count_up_to(deck, low, high, place)) % (
            deck.size(low, high) or 1
        )

    def refresh(self) -> None:
        """Read how far the player has come in each deck, so that dealing need not wait for the disk."""
        if not self._seeded:
            self._places = training.places(self._database, self._player)

    def _take_turn(self, pile: str) -> int:
        self._keep_place(pile, (turn := self._places.get(pile, 0)) + 1)
        return turn

    def _keep_place(self, pile: str, place: int) -> None:
        self._places[pile] = place
        if not self._seeded:
            players.write_for(
                self._database, self._player, partial(training.keep_place, pile=pile, place=place)
            )
