"""The services that the screens and the command line call. Nothing else writes to the data folder."""

from game.club.club import Club
from game.club.players.profile import Profile
from game.club.round.play_session import PlaySession
from game.logic.round.views import RoundResult
from game.storage.backup.backup_format import BackupError
from game.storage.checks import BadDataError as StoreError
from game.storage.checks import UnreadableError
from game.storage.decks.deck_lines import every as deck_lines
from game.storage.decks.decks import MAX_NAME_LENGTH as MAX_DECK_NAME_LENGTH
from game.storage.decks.decks import Deck, DeckError, DeckGoneError
from game.storage.decks.decks import positions as deck_positions
from game.storage.decks.pack import game_line as pack_line
from game.storage.decks.pack import openings as pack_openings
from game.storage.decks.pack import position as pack_position
from game.storage.decks.pack import with_count as pack_positions
from game.storage.files.export import FORMATS as EXPORT_FORMATS
from game.storage.files.export import write_rows
from game.storage.files.files import default_folder

__all__ = [
    "EXPORT_FORMATS",
    "MAX_DECK_NAME_LENGTH",
    "BackupError",
    "Club",
    "Deck",
    "DeckError",
    "DeckGoneError",
    "PlaySession",
    "Profile",
    "RoundResult",
    "StoreError",
    "UnreadableError",
    "deck_lines",
    "deck_positions",
    "default_folder",
    "pack_line",
    "pack_openings",
    "pack_position",
    "pack_positions",
    "write_rows",
]
