"""An exported deck imports as the same deck, and is PGN for other programs too."""

import io
import random
import shutil
from contextlib import closing
from pathlib import Path

import chess
import chess.pgn
import pytest

from game.club.decks.export import games_of, save_pgn
from game.club.decks.importer import Import
from game.logic.lines.line import SHAPE_COLOURS, BoardShape, Line
from game.logic.position.fen import board_and_turn
from game.logic.position.moves import MoveLine
from game.logic.position.puzzle import Puzzle
from game.logic.position.sourced import Sourced, joined_source
from game.storage.decks import deck_lines, deck_positions, deck_puzzles, decks, pack, tactics_pack
from game.storage.decks.deck_writer import DeckWriter

SAMPLES = Path(__file__).parents[1] / "samples"
FILES = sorted(path for suffix in ("pgn", "epd", "txt", "csv") for path in SAMPLES.rglob(f"*.{suffix}"))
MATE = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"
WORDS = [
    *'{}[]()"\\;%#&@?*$|,“”»—  ',
    *(
        "[#]",
        "Diagram",
        "(D)",
        "$201",
        "[%cal Ge2e4]",
        "[ %clk 1]",
        "@@StartBracket@@",
        "&#125;",
        '"]',
        "” ]",
    ),
    *(
        '[Event "x"]',
        "1. e4 e5 2. Nf3",
        "1-0",
        MATE,
        " — “",
        "<html>",
        "Bøe",
        "Шах",
        "将棋",
        "👩‍🏫",
        "e\u0301",
    ),
    *("\u00a0", "\u200b", "\u00ad", "\ufeff", "\ue005", "\u3000", "\u200f", "for Black"),
]
IMPOSSIBLE = [
    "8/8/8/8/3Q4/8/8/8 b - - 0 1",
    "PPPPPPPP/8/8/kK6/8/8/8/pppppppp w - - 0 1",
    "4k3/4R3/8/8/8/8/8/4K3 w KQkq e3 0 0",
    "r3k2r/8/8/8/8/8/8/R3K2R w kqKQ - 9999 9999",
    "1r2k1r1/8/8/8/8/8/8/1R2K1R1 b KQkq - 0 1",
    "QQQQQQQQ/QQQQQQQQ/8/8/k7/8/K7/K7 w - - 0 1",
]
STARTS = [chess.STARTING_FEN, *IMPOSSIBLE[:3], "r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R b KQkq - 0 30"]
GLYPHS = ["", "", "", "!", "?", "??", "!?", "?!", "!! +-", "∞", "=", "? -/+", "+=", "=+", "-+", "+/-"]


def content(folder):
    (deck,) = decks.load_all(folder, pytest.fail)
    lines = [line for _, line in deck_lines.every(deck.path)]
    totals = deck.counts, deck.answers, deck.depth
    return list(deck_positions.positions(deck)), list(deck_puzzles.every(deck.path)), lines, totals


def exported(folder):
    return "".join(games_of(decks.load_all(folder, pytest.fail)[0]))


def brought(folder, source, **options):
    (job := Import(folder, source, "deck", **options)).advance(60)
    return job


def assert_round_trip(folder, as_lines=False):
    text, expected = exported(folder), content(folder)
    (path := folder / "out.pgn").write_text(text, encoding="utf-8")
    # The second time, and in the deck that it came from, it adds nothing.
    for target in (folder / "copy", folder / "copy", folder):
        job = brought(target, path, as_lines=as_lines)
        assert (job.refusal, job.problems, job.guessed, job.games) == (None, [], False, 0)
        for found, wanted in zip(content(target), expected, strict=True):
            assert found == wanted
    assert_plain_pgn(text, *expected[:3])


def assert_plain_pgn(text, positions, puzzles, lines):
    file, starts, solutions, ways = io.StringIO(text), [], 0, []
    while game := chess.pgn.read_game(file):
        assert not game.errors
        if game.headers["ChessMemory"] == "position":
            starts.append(board_and_turn(game.board().fen()))
            solutions += bool(game.variations)
        else:
            ways += ends(game, ())
    assert list(dict.fromkeys(starts)) == [board_and_turn(fen) for fen, _ in positions]
    assert (solutions, ways) == (len(puzzles), [line.moves for line in lines])


def ends(node, moves):
    return [end for one in node.variations for end in ends(one, (*moves, one.move.uci()))] or [moves]


def words(rng):
    return "".join(rng.choices(WORDS, k=rng.choice((0, 0, 1, 1, 2, 5))))


def played(rng, board, count, among=3):
    """Few moves are chosen from, so that lines meet. Castling and promotions are favoured."""
    while len(board.move_stack) < count and (moves := list(board.legal_moves)):
        moves.sort(key=lambda move: not (board.is_castling(move) or move.promotion))
        board.push(rng.choice(moves[:among]))
    return tuple(move.uci() for move in board.move_stack)


def add_position(rng, writer):
    source = joined_source(words(rng), words(rng))
    if rng.random() < 0.3:
        tactic = tactics_pack.tactic(None, rng.randrange(1000), 0)
        before = tactic.earlier(rng.randrange(3))
        writer.add(Sourced(rng.choice((before.fen, tactic.fen)), source))
        line = MoveLine(before.fen, before.moves + tactic.solution)
        writer.add_puzzle(Puzzle(line, len(before.moves), rng.choice((source, words(rng)))))
        return
    fen = rng.choice((rng.choice(IMPOSSIBLE), pack.position(rng.randint(4, 32), rng.randrange(2), 0).fen))
    fen = fen.replace(" w ", " b ") if rng.random() < 0.3 else fen
    added = writer.added
    writer.add(Sourced(fen, source))
    if (
        writer.added > added
        and "kqKQ" not in fen
        and (moves := played(rng, chess.Board(fen), rng.choice((0, 3))))
    ):
        writer.add_puzzle(Puzzle(MoveLine(fen, moves), 0, source))


def trimmed(parts):
    return tuple(parts[: max((at for at, part in enumerate(parts, 1) if part), default=0)])


def chapter_of_lines(rng, depth):
    board = rng.choice((chess.Board(rng.choice(STARTS)), chess.Board.from_chess960_pos(rng.randrange(960))))
    if rng.random() < 0.1:
        board = chess.Board(IMPOSSIBLE[4], chess960=True)
    chapter, side, seed = words(rng), rng.random() < 0.5, rng.random()
    for _ in range(rng.randint(1, 8)):
        moves = played(rng, board.copy(), rng.randint(1, 6), among=2)
        seed += rng.random() < 0.1
        marks = [random.Random(f"{seed}{moves[:ply]}") for ply in range(len(moves) + 1)]
        comments, glyphs = tuple(map(words, marks)), trimmed([one.choice(GLYPHS) for one in marks[1:]])
        drawn = [BoardShape(colour, 12, head) for colour in SHAPE_COLOURS.values() for head in (12, 28)]
        shapes = trimmed([tuple(one.sample(drawn, one.choice((0, 0, 3)))) for one in marks])
        on = rng.random() < 0.8
        if moves:
            yield Line(chapter, side, board.fen(), moves, comments, board.chess960, glyphs, shapes, on, depth)


@pytest.mark.parametrize("seed", range(40))
def test_any_deck_comes_back_the_same(tmp_path, seed):
    rng = random.Random(seed)
    with closing(DeckWriter(tmp_path, "deck")) as writer:
        for _ in range(rng.randint(1, 8)):
            add_position(rng, writer)
        depth = rng.choice((0, 2))
        for line in (line for _ in range(rng.randrange(4)) for line in chapter_of_lines(rng, depth)):
            with writer.lines() as lines:
                lines.put("", line)
        writer.commit()
    assert_round_trip(tmp_path, as_lines=seed % 2 == 1)


def test_every_sample_comes_back_the_same(tmp_path):
    tried = 0
    for number, path in enumerate(FILES):
        folder = tmp_path / str(number)
        if not all([brought(folder, path).refusal, brought(folder, path, as_lines=True).refusal]):
            assert_round_trip(folder)
            tried += 1
    assert tried >= 35


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_deck_of_each_release_comes_back_the_same(tmp_path, version):
    shutil.copytree(SAMPLES / f"decks-{version}" / "decks", tmp_path / "decks")
    assert not brought(tmp_path / "copy", exported(tmp_path)).problems
    assert content(tmp_path / "copy") == content(tmp_path)


def test_the_longest_line_and_the_deepest_variations_come_back(tmp_path):
    shuffle = ("g1f3", "g8f6", "f3g1", "f6g8") * 250
    with closing(DeckWriter(tmp_path, "deck")) as writer:
        with writer.lines() as lines:
            for moves in [*((*shuffle[:end], "e2e4") for end in range(0, 1000, 200)), shuffle]:
                lines.put("", Line("", False, chess.STARTING_FEN, moves, ("",) * (len(moves) + 1)))
        writer.commit()
    assert not brought(tmp_path / "copy", exported(tmp_path)).problems
    assert content(tmp_path / "copy") == content(tmp_path)


def test_a_repertoire_stays_one_game_with_variations(tmp_path):
    brought(tmp_path, "1. e4! {Best} e5 (1... c5 2. Nf3) 2. Nf3 *", as_lines=True)
    assert exported(tmp_path).endswith("\n\n1. e4 $1 { Best } 1... e5 ( 1... c5 2. Nf3 ) 2. Nf3 *\n\n")


def test_what_is_changed_by_hand_counts_and_a_bad_move_is_reported(tmp_path):
    brought(tmp_path, f'[Event "Club"]\n[FEN "{MATE}"]\n\n{{Mate}} 1. Ra8# *')
    text = exported(tmp_path)
    brought(tmp_path / "a", text.replace("Mate", "Back\n  rank").replace("Ra8#", "Ra7"))
    source = joined_source("Club", "Back rank")
    assert content(tmp_path / "a")[:2] == ([(MATE, source)], [Puzzle(MoveLine(MATE, ("a1a7",)), 0, source)])
    job = brought(tmp_path / "b", text.replace("Ra8#", "Rb8"))
    assert (job.problem_count, content(tmp_path / "b")[:2]) == (1, (content(tmp_path)[0], []))


def test_the_command_prints_the_deck_and_names_a_mistake(run, tmp_path):
    brought(tmp_path, f"{MATE} Bøe")
    assert run("decks", "--export", "DECK") == (0, exported(tmp_path), "")
    for options, cause in (
        (["other"], "no deck is called other"),
        ([""], "needs a deck's name"),
        (["deck", "--remove", "deck"], "only one of --export and --remove"),
    ):
        status, out, err = run("decks", "--export", *options)
        assert (status, out, cause in err) == (2, "", True)


@pytest.mark.parametrize(("name", "stem"), [("Uke 1: ø/å?", "Uke 1- ø-å-"), ("..", "deck"), ("Nul", "_Nul")])
def test_saving_replaces_no_file(tmp_path, name, stem):
    Import(tmp_path, MATE, name).advance(60)
    (stick := tmp_path / "stick").mkdir()
    (stick / f"{stem}.pgn").write_text("mine")
    saved = save_pgn(decks.load_all(tmp_path, pytest.fail)[0], stick)
    held = {path.name: path.read_text(encoding="utf-8") for path in stick.iterdir()}
    assert (saved.name, held) == (f"{stem}-2.pgn", {f"{stem}.pgn": "mine", saved.name: exported(tmp_path)})
