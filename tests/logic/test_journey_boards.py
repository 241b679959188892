"""Every level's boards hold its pattern, judged on plain coordinates without the game's own tests."""

from collections import Counter
from itertools import islice, pairwise, permutations, product
from random import Random

import chess
import pytest

from game.logic.journey.boards import boards, example
from game.logic.journey.levels import LEVELS, WORLDS
from game.logic.journey.patterns import PATTERNS
from game.logic.players.rating import board_rating
from game.logic.position.fen import board_field, placement_of
from game.logic.position.generate import generate_position
from game.storage.decks import pack

STRAIGHT = [(0, 1), (0, -1), (1, 0), (-1, 0)]
SLANTING = list(product((1, -1), repeat=2))
WAYS = {"R": STRAIGHT, "B": SLANTING, "Q": STRAIGHT + SLANTING}
START = placement_of(chess.STARTING_FEN)
WORTH = dict(zip("PNBRQK", (1, 3, 3, 5, 9, 0), strict=True))


class Grid:
    """Pieces by (file, rank), both from 0. `turned` swaps the sides."""

    def __init__(self, fen, turned=False):
        self.fen, self.move = fen, int(fen.split()[-1])
        self.at = {
            (square % 8, 7 - square // 8 if turned else square // 8): letter.swapcase() if turned else letter
            for square, letter in placement_of(fen).items()
        }

    def all(self, letters="KQRBNPkqrbnp"):
        return [spot for spot, letter in self.at.items() if letter in letters]

    def has(self, words):
        return all(self.at.get((ord(word[1]) - 97, int(word[2]) - 1)) == word[0] for word in words.split())

    def any_of(self, *choices):
        return any(map(self.has, choices))

    def steps(self, first="KQRBNPkqrbnp", second="KQRBNPkqrbnp"):
        pairs = product(self.all(first), self.all(second))
        return {(abs(x - u), abs(y - v)) for (x, y), (u, v) in pairs if (x, y) != (u, v)}

    def lines(self, letters):
        """For each such piece and each way that it moves, the letters met on the way."""
        return [
            "".join(self.at.get((x + dx * far, y + dy * far), "") for far in range(1, 8))
            for x, y in self.all(letters)
            for dx, dy in WAYS[self.at[x, y].upper()]
        ]

    def shape(self, *cells):
        """Whether (letter, across, up) cells stand like this anywhere, or mirrored."""
        return any(
            all(self.at.get((x + way * dx, y + dy)) == letter for letter, dx, dy in cells)
            for x, y in self.at
            for way in (1, -1)
        )

    def files(self, letters):
        return [x for x, _ in self.all(letters)]

    def officers(self):
        return "".join(sorted(letter for letter in self.at.values() if letter not in "KkPp"))

    def at_home(self):
        return sum(START.get(x + 8 * y) == letter for (x, y), letter in self.at.items())


def castled(g):
    return g.any_of("Kg1", "Kh1") and all(g.any_of(f"P{file}2", f"P{file}3") for file in "fgh")


def castled_long(g):
    return g.any_of("Kc1", "Kb1") and all(g.any_of(f"P{file}2", f"P{file}3") for file in "abc")


def forks(g, x, y):
    return sum({abs(x - u), abs(y - v)} == {1, 2} for u, v in g.all("kqr")) >= 2


def wide_islands(g):
    files = set(g.files("P"))
    return sum(x - 1 not in files and x + 1 in files for x in files)


CHAIN = [("P", 0, 0), ("P", 1, 1), ("P", 2, 2)]
HOLDS = {
    "corner": lambda g: all(x in (0, 7) and y in (0, 7) for x, y in g.at),
    "edge": lambda g: all((x in (0, 7)) != (y in (0, 7)) for x, y in g.at),
    "centre": lambda g: all(x in (3, 4) and y in (3, 4) for x, y in g.at),
    "neighbours": lambda g: g.steps() in ({(0, 1)}, {(1, 0)}),
    "same_file": lambda g: len({x for x, _ in g.at}) == 1,
    "same_rank": lambda g: len({y for _, y in g.at}) == 1,
    "diagonal": lambda g: all(dx == dy for dx, dy in g.steps()),
    "knight_jump": lambda g: g.steps("N") in ({(1, 2)}, {(2, 1)}),
    "facing_kings": lambda g: g.steps("K", "k") == {(0, 2)},
    "wall": lambda g: g.shape(("P", 0, 0), ("P", 1, 0), ("P", 2, 0)),
    "defended": lambda g: (
        any(g.shape(("P", 0, 0), (piece, 1, 1)) for piece in "NB")
        or any(line[:1] == "N" for line in g.lines("B"))
        or g.steps("N", "B") & {(1, 2), (2, 1)}
    ),
    "chain": lambda g: g.shape(*CHAIN),
    "blocked": lambda g: g.shape(("P", 0, 0), ("p", 0, 1)),
    "mirror": lambda g: Grid(g.fen).at == Grid(g.fen, turned=True).at,
    "box": lambda g: g.steps() == {(0, 1), (1, 0), (1, 1)} and len(g.at) == 4,
    "check": lambda g: any(line[:1] == "k" for line in g.lines("QR")),
    "castled": castled,
    "fork": lambda g: any(forks(g, *spot) for spot in g.all("N")),
    "doubled_pawns": lambda g: (0, 1) in g.steps("P", "P"),
    "endgame": lambda g: len(g.all("QRBN")) <= 2 and len(g.all("qrbn")) <= 2 and g.all("Pp"),
    "pin": lambda g: any(line[:1].islower() and line[1:2] == "k" for line in g.lines("QRB")),
    "doubled_rooks": lambda g: any(line[:1] == "R" for line in g.lines("R")) and len(set(g.files("R"))) == 1,
    "fianchetto": lambda g: g.any_of("Bg2 Pg3 Pf2", "Bg2 Pg3 Ph2", "Bb2 Pb3 Pa2", "Bb2 Pb3 Pc2"),
    "passed_pawn": lambda g: any(
        y >= 4 and not any(abs(u - x) <= 1 and v > y for u, v in g.all("p")) for x, y in g.all("P")
    ),
    "long_castle": lambda g: castled_long(g) and g.has("Kc1 Rd1"),
    "battery": lambda g: any(line[:1] == "Q" for line in g.lines("RB")),
    "back_rank": lambda g: (
        chess.Board(g.fen).is_checkmate() and {y for _, y in g.all("k")} == {7} <= {y for _, y in g.all("R")}
    ),
    "bishop_pair": lambda g: sorted((x + y) % 2 for x, y in g.all("B")) == [0, 1],
    "pawn_ending": lambda g: not g.officers() and g.all("P") and g.all("p"),
    "rook_ending": lambda g: g.officers() == "Rr",
    "islands": lambda g: wide_islands(g) >= 2,
    "outpost": lambda g: any(
        y >= 4 and {(x - 1, y - 1), (x + 1, y - 1)} & {*g.all("P")} for x, y in g.all("N")
    ),
    "open_file": lambda g: set(g.files("R")) - set(g.files("Pp")),
    "castled_fianchetto": lambda g: castled(g) and g.has("Bg2 Pg3"),
    "seventh_rank": lambda g: any(y == 6 for _, y in g.all("R")),
    "locked_chains": lambda g: g.shape(*CHAIN, *(("p", dx, dy + 1) for _, dx, dy in CHAIN)),
    "opposite_castling": lambda g: any(
        castled(Grid(g.fen, turned)) and castled_long(Grid(g.fen, not turned)) for turned in (False, True)
    ),
    "isolated_pawn": lambda g: any(0 < x < 7 and not {x - 1, x + 1} & {*g.files("P")} for x in g.files("P")),
    "minor_ending": lambda g: g.all("NB") and g.all("nb") and not g.all("QRqr"),
    "skeleton": lambda g: not g.officers() and len(g.all("Kk")) == 2,
    "one_army": lambda g: len(g.all("KQRBNP")) == len(g.at) == 16 and g.at_home() >= 8,
    "connected_rooks": lambda g: (
        any(line[:1] == "R" for line in g.lines("R")) and {y for _, y in g.all("R")} == {0}
    ),
    "both_castled": lambda g: castled(Grid(g.fen)) and castled(Grid(g.fen, turned=True)),
    "guard_knight": lambda g: castled(g) and g.has("Nf3"),
    "opening": lambda g: g.move <= 16 and g.at_home() >= 12,
    "middlegame": lambda g: g.all("Q") and g.all("q") and len(g.officers()) >= 6 and g.at_home() < len(g.at),
}

every_level = pytest.mark.parametrize("level", LEVELS, ids=lambda level: f"{level.number}-{level.pattern}")


def holds(pattern, fen):
    return any(HOLDS[pattern](Grid(fen, turned)) for turned in (False, True))


def dealt(level, seed, count=3):
    return [position.fen for position in islice(boards(level, Random(seed), pack.with_count), count)]


def assert_sensible(fen):
    board, grid = chess.Board(fen), Grid(fen)
    assert all(0 < y < 7 for _, y in grid.all("Pp")), fen
    assert not Counter(grid.at.values()) - Counter(START.values()), fen
    assert len(grid.all("Kk")) < 2 or board.is_valid(), fen
    assert len(grid.all("Kk")) == 2 or len(grid.at) <= 5 or not (grid.all("KQRBNP") and grid.all("kqrbnp"))


@every_level
def test_the_three_boards_differ_and_hold_the_pattern(level):
    runs = [dealt(level, seed) for seed in range(12)]
    for run in runs:
        assert len(set(map(board_field, run))) == 3
        for fen in run:
            letters = placement_of(fen).values()
            assert holds(level.pattern, fen), fen
            assert len(letters) == level.pieces
            assert set(letters) <= set(level.palette)
            assert chess.Board(fen).fen() == fen
            if level.from_play:
                assert len(Grid(fen).all("Kk")) < 2 or chess.Board(fen).is_valid(), fen
            else:
                assert_sensible(fen)
    assert dealt(level, 0) == runs[0]
    assert len({tuple(run) for run in runs}) > 6
    used = {letter.upper() for run in runs for fen in run for letter in placement_of(fen).values()}
    assert not level.offered or used == set(level.offered.upper())


@every_level
def test_the_picture_shows_the_pattern(level):
    for seed in range(4):
        fen, squares, lines = example(level, Random(seed))
        assert holds(level.pattern, fen), fen
        assert_sensible(fen)
        assert set(squares) & placement_of(fen).keys()
        assert all(start != end and {start, end} <= set(chess.SQUARES) for start, end in lines)


def test_the_corner_picture_marks_all_four():
    assert sorted(example(LEVELS[0], Random(1)).squares) == [chess.A1, chess.H1, chess.A8, chess.H8]


@pytest.mark.parametrize("pattern", PATTERNS)
def test_random_boards_do_not_pass_for_the_pattern(pattern):
    rng = Random(1)
    assert not all(holds(pattern, generate_position(pieces, rng)) for pieces in range(2, 25))


@pytest.mark.parametrize(
    "level", [level for level in LEVELS if level.from_play], ids=lambda level: level.number
)
def test_a_level_from_play_has_at_least_twenty_boards(level):
    assert len(set(map(board_field, dealt(level, 1, 20)))) == 20


@pytest.mark.parametrize(
    "level",
    [level for level in LEVELS if level.pieces >= 7 and not level.from_play],
    ids=lambda level: level.number,
)
def test_neither_side_of_a_composed_board_is_more_than_a_rook_ahead(level):
    for fen in dealt(level, 5, 20):
        letters = placement_of(fen).values()
        assert abs(sum(WORTH[letter.upper()] * (1 if letter.isupper() else -1) for letter in letters)) <= 5, (
            fen
        )


def test_the_curve_rises_a_piece_at_a_time_from_one_to_twenty_four():
    assert [level.number for level in LEVELS] == list(range(1, 61))
    assert [len(world.levels) for world in WORLDS] == [10] * 6
    assert (LEVELS[0].pieces, LEVELS[-1].pieces) == (1, 24)
    for easier, harder in pairwise(LEVELS):
        assert harder.pieces - easier.pieces in (0, 1)
        assert harder.seconds >= easier.seconds
        assert board_rating(harder.pieces, harder.seconds) >= board_rating(easier.pieces, easier.seconds)


def test_a_pattern_comes_again_only_in_another_world_and_in_real_games():
    assert {level.pattern for level in LEVELS} == PATTERNS.keys()
    for first, again in permutations(LEVELS, 2):
        if first.pattern == again.pattern and first.number < again.number:
            assert again.from_play
            assert again.world != first.world
            assert again.pieces >= first.pieces + 4
