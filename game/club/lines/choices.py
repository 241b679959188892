"""What a player chooses about a deck's lines: their side, their depth, and which of them are on."""

from collections.abc import Callable

from game.club.club import Club
from game.storage.decks.deck_lines import chapter_is_on, lacks_glyphs, sides_of
from game.storage.decks.decks import DeckError, DeckGoneError
from game.storage.decks.line_changes import set_depth, switch_chapter, switch_line, turn_chapter, turn_deck

__all__ = [
    "chapter_is_on",
    "lacks_glyphs",
    "set_depth",
    "sides_of",
    "switch_chapter",
    "switch_line",
    "turn_chapter",
    "turn_deck",
    "write",
]


def write(club: Club, change: Callable[[], None]) -> None:
    """Make one of these changes, and tell the player if it fails. A screen calls it in a job."""
    try:
        change()
    except DeckGoneError:
        raise
    except DeckError as error:
        club.notify(error.cause, again=True)
