"""A deck as PGN, which imports as the same deck."""

import re
from collections.abc import Iterator
from pathlib import Path

from game.importing.pgn.own_writer import line_games, position_game
from game.storage.decks import deck_lines, deck_puzzles
from game.storage.decks.decks import Deck
from game.storage.files.export import unused_path
from game.storage.files.files import replacing

_NOT_IN_A_FILE_NAME = re.compile(r'[<>:"/\\|?*]')
_DEVICE_ON_WINDOWS = re.compile(r"(?i)(?:con|prn|aux|nul|com[0-9]|lpt[0-9])(?=\.|$)")


def games_of(deck: Deck) -> Iterator[str]:
    """Its positions in their order, and then its lines. A deck that cannot be read raises `DeckError`."""
    for position, puzzle in deck_puzzles.beside_positions(deck):
        yield position_game(position, puzzle)
    yield from line_games(line for _, line in deck_lines.every(deck.path))


def save_pgn(deck: Deck, folder: Path) -> Path:
    """Write a new file, whole or not at all. It has the deck's name, which an import takes from it."""
    stem = _NOT_IN_A_FILE_NAME.sub("-", deck.name).strip(". ") or "deck"
    path = unused_path(folder, f"_{stem}" if _DEVICE_ON_WINDOWS.match(stem) else stem, ".pgn")
    with replacing(path, in_data_folder=False) as draft, draft.open("w", encoding="utf-8") as out:
        out.writelines(games_of(deck))
    return path
