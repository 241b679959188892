"""The Journey's worlds and levels, as data."""

from typing import Literal, NamedTuple

from game.logic.message import Message
from game.logic.position.fen import PIECE_LETTERS

LEVELS_IN_A_WORLD = 10
BOARDS_IN_A_LEVEL = 3
GENTLE_WORLDS = 2


class Reward(NamedTuple):
    """What finishing a world gives to wear."""

    kind: Literal["avatar", "theme"]
    name: str


class World(NamedTuple):
    number: int
    """From 1."""
    name: str
    reward: Reward

    @property
    def title(self) -> Message:
        return Message(f"world.{self.name}")

    @property
    def gentle(self) -> bool:
        """It shows no percentage or clock, and gives a near miss a second try."""
        return self.number <= GENTLE_WORLDS

    @property
    def levels(self) -> tuple["Level", ...]:
        return tuple(level for level in LEVELS if level.world == self)


class Level(NamedTuple):
    number: int
    """From 1."""
    pattern: str
    pieces: int
    seconds: int
    offered: str = ""
    """The letters in the palette, the same for all of the level's boards. Empty offers all twelve."""
    from_play: bool = False
    """Its boards come from the engine games, and are not composed."""

    @property
    def world(self) -> World:
        return WORLDS[(self.number - 1) // LEVELS_IN_A_WORLD]

    @property
    def palette(self) -> str:
        return self.offered or PIECE_LETTERS

    @property
    def ends_world(self) -> bool:
        return self.number % LEVELS_IN_A_WORLD == 0

    @property
    def title(self) -> Message:
        return Message(f"lesson.{self.pattern}")

    @property
    def sentence(self) -> Message:
        return Message(f"lesson.{self.pattern}.text")


WORLDS = (
    World(1, "meadow", Reward("avatar", "rabbit")),
    World(2, "forest", Reward("theme", "forest")),
    World(3, "desert", Reward("avatar", "fox")),
    World(4, "sea", Reward("theme", "sea")),
    World(5, "mountain", Reward("avatar", "owl")),
    World(6, "sky", Reward("theme", "sky")),
)

LEVELS = (
    Level(1, "corner", 1, 10, "K"),
    Level(2, "edge", 1, 10, "Rr"),
    Level(3, "centre", 1, 10, "Qq"),
    Level(4, "neighbours", 2, 10, "KPkp"),
    Level(5, "same_file", 2, 10, "Rr"),
    Level(6, "same_rank", 2, 10, "QRqr"),
    Level(7, "diagonal", 2, 10, "BPbp"),
    Level(8, "knight_jump", 2, 10, "NPnp"),
    Level(9, "facing_kings", 3, 12, "KPkp"),
    Level(10, "wall", 3, 12, "Pp"),
    Level(11, "defended", 3, 12, "KBNPkbnp"),
    Level(12, "chain", 4, 12, "KPkp"),
    Level(13, "blocked", 4, 12, "KPkp"),
    Level(14, "mirror", 4, 12, "KRNkrn"),
    Level(15, "box", 4, 12, "KRPkrp"),
    Level(16, "check", 4, 12, "KQRkqr"),
    Level(17, "castled", 5, 13, "KRPkrp"),
    Level(18, "fork", 5, 13, "KRNkrn"),
    Level(19, "doubled_pawns", 5, 13, "KPkp"),
    Level(20, "endgame", 5, 13, from_play=True),
    Level(21, "pin", 6, 14),
    Level(22, "doubled_rooks", 6, 14),
    Level(23, "fianchetto", 6, 14),
    Level(24, "passed_pawn", 7, 15),
    Level(25, "long_castle", 7, 15),
    Level(26, "battery", 7, 15),
    Level(27, "back_rank", 8, 16),
    Level(28, "bishop_pair", 8, 16),
    Level(29, "pawn_ending", 8, 16, "KPkp"),
    Level(30, "rook_ending", 9, 17, from_play=True),
    Level(31, "islands", 9, 17),
    Level(32, "outpost", 10, 18),
    Level(33, "open_file", 10, 18),
    Level(34, "castled_fianchetto", 10, 18),
    Level(35, "seventh_rank", 11, 19),
    Level(36, "locked_chains", 11, 19),
    Level(37, "opposite_castling", 12, 20),
    Level(38, "isolated_pawn", 12, 20),
    Level(39, "minor_ending", 12, 20, from_play=True),
    Level(40, "endgame", 13, 21, from_play=True),
    Level(41, "passed_pawn", 13, 21, from_play=True),
    Level(42, "skeleton", 14, 22, from_play=True),
    Level(43, "pin", 14, 22, from_play=True),
    Level(44, "chain", 15, 23, from_play=True),
    Level(45, "seventh_rank", 15, 23, from_play=True),
    Level(46, "one_army", 16, 24, from_play=True),
    Level(47, "open_file", 16, 24, from_play=True),
    Level(48, "connected_rooks", 17, 25, from_play=True),
    Level(49, "castled", 17, 25, from_play=True),
    Level(50, "middlegame", 18, 26, from_play=True),
    Level(51, "doubled_pawns", 18, 26, from_play=True),
    Level(52, "islands", 19, 27, from_play=True),
    Level(53, "outpost", 20, 28, from_play=True),
    Level(54, "bishop_pair", 20, 28, from_play=True),
    Level(55, "isolated_pawn", 21, 29, from_play=True),
    Level(56, "both_castled", 22, 30, from_play=True),
    Level(57, "guard_knight", 22, 30, from_play=True),
    Level(58, "fianchetto", 23, 30, from_play=True),
    Level(59, "opening", 24, 30, from_play=True),
    Level(60, "middlegame", 24, 30, from_play=True),
)


def world_at(number: int) -> World | None:
    """The world that `Rules.world` names, if it names one."""
    return WORLDS[number - 1] if 1 <= number <= len(WORLDS) else None


def level_at(number: int) -> Level:
    if not 1 <= number <= len(LEVELS):
        raise ValueError(f"the Journey has levels 1 to {len(LEVELS)}, not {number}")
    return LEVELS[number - 1]
