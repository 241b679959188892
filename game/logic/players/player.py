"""A player and their settings."""

from collections.abc import Container, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from game.logic.journey.levels import WORLDS
from game.logic.lines.schedule import NEW_MOVES_A_DAY
from game.logic.players.rating import Rating
from game.logic.round.challenge import (
    MAX_PIECES,
    MAX_SECONDS,
    MIN_PIECES,
    MIN_SECONDS,
    MOVE_STEPS,
    TACTIC_STEPS,
)
from game.logic.squares import SquaresTask

BOARD_COLOURS = ("wood", "green", "blue", "slate")
PIECE_SETS = ("classic", "modern")
AVATARS = tuple("NPRQKB")
PRIZE_AVATARS = tuple(world.reward.name for world in WORLDS if world.reward.kind == "avatar")
PRIZE_BOARDS = tuple(world.reward.name for world in WORLDS if world.reward.kind == "theme")
STYLES = ("random", "play")
LINE_SOURCES = ("games", "openings", "own")
LEAST_PIECES_FROM_PLAY = 4
MAX_VOLUME = 10
PARTS = ("play", "journey", "arcade", "together", "train", "scores")
SWITCH_PACES_MS = (500, 700, 1000, 1500, 2000, 3000, 4000, 6000, 10_000)
TEXT_SIZES = (100, 125, 150)
SPEECH_SPEEDS = range(60, 201, 20)


class Speech(StrEnum):
    """How much the game says aloud."""

    OFF = "off"
    LESSONS = "lessons"
    """The guided boards and the Journey."""
    EVERYTHING = "everything"


class Settings(NamedTuple):
    pieces: int = 6
    seconds: int = 10
    language: str = ""
    """Empty follows the system."""
    volume: int = 7
    board_colours: str = BOARD_COLOURS[0]
    piece_set: str = PIECE_SETS[0]
    avatar: str = AVATARS[0]
    coordinates: bool = True
    black_side: bool = False
    reduced_motion: bool = False
    speech: str = Speech.LESSONS.value
    speech_speed: int = 100
    """In percent."""
    one_switch: bool = False
    switch_ms: int = 1500
    """How long the frame of one switch stays on each stop."""
    text_size: int = TEXT_SIZES[0]
    """In percent."""
    high_contrast: bool = False
    asked_name: bool = False
    blindfold_pieces: int = 4
    style: str = STYLES[0]
    deck: str = ""
    deck_fewest: int = 0
    deck_most: int = 0
    """0 lets the whole deck through."""
    deck_shuffled: bool = False
    deck_seconds: int = 10
    new_moves: int = 20
    """How many moves of lines may be learnt in a day."""
    follow_step: str = MOVE_STEPS[0].value
    follow_source: str = LINE_SOURCES[0]
    follow_pieces: int = 12
    follow_opening: str = ""
    """A family of openings. Empty lets them all through."""
    follow_deck: str = ""
    """The deck whose lines are followed. If it has none, the first that has takes its place."""
    tactics_step: str = TACTIC_STEPS[0].value
    tactics_deck: str = ""
    """The deck whose puzzles are solved. Empty takes the built-in ones."""
    workout_random: bool = True
    workout_play: bool = True
    workout_moves: bool = True
    workout_tactics: bool = True
    workout_due: bool = True
    drill: str = SquaresTask.FIND.value
    drill_black_side: bool = False
    drill_coordinates: bool = True
    part: str = ""
    """The part of the game that the player left. Empty until they have been in one."""
    review_day: str = ""
    review_goal: int = 0
    """The reviews that were set as a goal on `review_day`."""
    fen: str = ""
    """A position from the command line, which Start plays. It is never read back from storage."""

    @property
    def from_play(self) -> bool:
        return self.style == "play" and self.pieces >= LEAST_PIECES_FROM_PLAY


_ALLOWED: dict[str, Container[object]] = {
    "pieces": range(MIN_PIECES, MAX_PIECES + 1),
    "blindfold_pieces": range(MIN_PIECES, MAX_PIECES + 1),
    "seconds": range(MIN_SECONDS, MAX_SECONDS + 1),
    "deck_seconds": range(MIN_SECONDS, MAX_SECONDS + 1),
    "new_moves": NEW_MOVES_A_DAY,
    "style": STYLES,
    "follow_step": MOVE_STEPS,
    "follow_source": LINE_SOURCES,
    "follow_pieces": range(LEAST_PIECES_FROM_PLAY, MAX_PIECES + 1),
    "tactics_step": TACTIC_STEPS,
    "drill": tuple(SquaresTask),
    "fen": ("",),
    "part": PARTS,
    "review_goal": range(100),
    "deck_fewest": range(65),
    "deck_most": range(65),
    "volume": range(MAX_VOLUME + 1),
    "speech": tuple(Speech),
    "speech_speed": SPEECH_SPEEDS,
    "text_size": TEXT_SIZES,
    "switch_ms": SWITCH_PACES_MS,
    "board_colours": BOARD_COLOURS + PRIZE_BOARDS,
    "piece_set": PIECE_SETS,
    "avatar": AVATARS + PRIZE_AVATARS,
}


def settings_from(stored: Mapping[str, Any]) -> Settings:
    """Stored settings, with the default in place of any that is missing or out of range."""
    # Release 1.0 had one study time for the menu and the decks.
    stored = {"deck_seconds": stored.get("seconds"), **stored}
    valid = {
        key: value
        for key, default in Settings._field_defaults.items()
        if type(value := stored.get(key)) is type(default) and value in _ALLOWED.get(key, (value,))
    }
    return Settings()._replace(**valid)  # type: ignore[arg-type]


class Player(NamedTuple):
    id: str
    name: str = ""
    """Empty until the player gives one."""
    rating: Rating = Rating()
    streak: int = 0
    settings: Settings = Settings()
    play_rating: Rating = Rating()
    """For positions from play, whose patterns make them easier than random ones."""
