import io
import itertools
import json
import re
from contextlib import closing
from random import Random
from urllib.parse import quote

import chess
import chess.pgn
import pytest

from game.club import Club
from game.club.decks.importer import Import
from game.importing.reader import read_text
from game.importing.records import Problem
from game.logic.position.quiet import is_quiet
from game.logic.position.sourced import Sourced
from game.storage.decks import deck_writer, pack
from tests.support.rounds import play, seat

FENS = [pack.position(count, 0, 0).fen for count in (5, 12, 24)]
LEADERBOARDS = [fen.split()[0] for fen in FENS]
RUY = (
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 "
    "O-O 9. h3 Nb8 10. d4 Nbd7 11. Nbd2 Bb7 12. Bc2 Re8"
)
GAME = f'[Event "Klubbmesterskap"]\n[Date "2026.01.02"]\n[White "Åse"]\n[Black "René"]\n\n{RUY} 1/2-1/2\n'
PUZZLE = (
    "00a1B,6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 30,a2a5 d1d8,800,75,90,100,mate,"
    "https://lichess.org/abcdefgh/black#60,"
)
PUZZLE_HEADER = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags"


def read(content):
    found = list(
        filter(None, read_text(io.BytesIO(content.encode() if isinstance(content, str) else content)))
    )
    return [one for one in found if isinstance(one, Sourced)], [
        one for one in found if isinstance(one, Problem)
    ]


def boards(content):
    positions, problems = read(content)
    assert problems == []
    return [position.fen.split()[0] for position in positions]


def numbered(text):
    return "\n".join(f"{number}. {line}" for number, line in enumerate(text.splitlines(), 1))


LINES = {
    "plain": "{fen}",
    "first field": "{board}",
    "Lucas Chess": "{fen}|Mate in two|1. Qd8+ Rxd8",
    "text after": "{fen} White to move, and wins",
    "text before": "Diagram 4: {fen}",
    "EPD": '{board} w - - bm Qd1+; id "One, two";',
    "quoted": '"{fen}",',
    "analysis link": "https://lichess.org/analysis/standard/{link}?color=white",
    "editor link": "See lichess.org/editor/{link} tonight",
    "query link": "https://www.chess.com/analysis?fen={query}&flip=false",
    "CSV": 'x,"a, ""b""",{fen},3',
    "tabs": "x\t{fen}\t3",
    "tag": '[FEN "{fen}"]',
}
SAVINGS = {
    "clean": str.encode,
    "BOM and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "late Windows-1252": lambda text: ("\n" * 20_000 + text).encode("cp1252"),
    "blank lines": lambda text: text.replace("\n", "\n\n\n").encode(),
    "title and comments": lambda text: f"My positions, 1/2/2026\n# from the club\n{text}\n// end\n".encode(),
    "numbered": lambda text: numbered(text).encode(),
    "numbered under a title": lambda text: f"Week one\n{numbered(text)}".encode(),
    "numbered with #": lambda text: re.sub(r"(?m)^(\d+)\.", r"#\1", numbered(text)).encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("form", LINES)
def test_a_list_however_it_is_written_and_saved(form, saving):
    lines = (
        LINES[form].format(
            fen=fen, board=fen.split()[0], link=fen.replace(" ", "_"), query=quote(fen, safe="")
        )
        for fen in FENS
    )
    assert boards(SAVINGS[saving]("\n".join(lines))) == LEADERBOARDS


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_game_however_it_is_saved(saving):
    assert read(SAVINGS[saving](GAME * 2)) == read(GAME * 2)


def test_a_game_gives_a_few_quiet_positions_of_its_main_line():
    positions, _ = read(GAME)
    main_line = [node.board().fen() for node in chess.pgn.read_game(io.StringIO(GAME)).mainline()]
    assert len(positions) == 2
    assert all(fen in main_line and is_quiet(chess.Board(fen)) for fen, _ in positions)
    assert positions[0].source == "Åse – René · Klubbmesterskap 2026"


@pytest.mark.parametrize(
    "moves",
    [
        RUY.replace(
            "Nc6", "Nc6!? $1 {[%clk 0:03:00] a (long\n\n1-0 note} (2... d6 3. d4 (3. Bc4 *) exd4) ; e5\n"
        ),
        RUY.replace(". ", ".").replace("O-O", "0-0").replace("N", "♘"),
        re.sub(r" (\d+\.)", r"\n\1", RUY),
    ],
)
@pytest.mark.parametrize("tags", [GAME.partition("\n\n")[0] + "\n", ""])
def test_comments_variations_and_spellings_change_nothing(tags, moves):
    assert boards(tags + moves) == boards(GAME)


@pytest.mark.parametrize(
    ("game", "cause", "kept"),
    [
        (GAME.replace("Nf3", "Sf3"), "import.bad_move", 0),
        (GAME.replace("Nf3", "Nf3 (2. Ke3 Nc6 (2... d6))"), "import.bad_move", 2),
        (GAME.replace("Nf3", "Nf3 {oops"), "import.unclosed", 0),
        (f'[Event "?"]\n[Variant "Crazyhouse"]\n{RUY} *\n', "import.variant", 0),
        (f'[Event "?"]\n[Variant "Duck"]\n{RUY} *\n', "import.variant", 0),
        ('[Event "?"]\n\n*\n', "import.no_moves", 0),
        (f'[Event "?"]\n[FEN "{FENS[0]}"]\n\n1. Qh9 *\n', "import.bad_move", 1),
    ],
)
def test_a_bad_game_is_reported_by_number_and_the_rest_goes_in(game, cause, kept):
    positions, (problem,) = read(GAME + game + GAME)
    assert (len(positions), problem.cause.key, problem.place.values) == (4 + kept, cause, (("number", 2),))


def test_chess960_castles_and_its_start_is_no_set_up_position():
    start = "rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w CAca - 0 1"
    (board,) = boards(
        f'[Variant "Fischerandom"]\n[FEN "{start}"]\n\n1. Ne3 Ne6 2. Nf3 Nf6 3. Qe1 Qe8 4. Qd1 Qd8 5. a3 *'
    )
    assert board != start.split()[0]


def test_a_game_from_a_bare_fen_may_castle():
    assert boards(f'[FEN "{chess.STARTING_BOARD_FEN}"]\n{RUY}') == boards(GAME)


@pytest.mark.parametrize("header", [f"{PUZZLE_HEADER}\n", ""])
@pytest.mark.parametrize("line", ["{}", '"{}"', "{};;;"])
@pytest.mark.parametrize("separator", ",;")
def test_a_lichess_puzzle_is_the_position_after_its_first_move(header, line, separator):
    text = "\n".join(line.format(row.replace(",", separator)) for row in f"{header}{PUZZLE}".splitlines())
    assert read(text) == ([("6k1/5ppp/8/r7/8/8/5PPP/3R2K1 w - - 1 31", "Lichess 00a1B")], [])


@pytest.mark.parametrize(
    "form",
    [
        "Puzzles with FEN\n{id},{fen},{moves},800",
        "FEN,Moves,Rating\n{fen},{moves},800",
        "PuzzleId,FEN,Moves,Done y/n\n{id},{fen},{moves},y",
        "{id},{fen},{moves}",
        "1. e4 e5 2. Nf3 puzzles\n{fen},{moves},800",
        "{id},{board},{moves},800",
    ],
)
def test_a_trimmed_or_titled_puzzle_file(form):
    identity, fen, moves = PUZZLE.split(",")[:3]
    assert boards(form.format(id=identity, fen=fen, board=fen.split()[0], moves=moves)) == [
        "6k1/5ppp/8/r7/8/8/5PPP/3R2K1"
    ]


@pytest.mark.parametrize(
    "form",
    ["{};{};{}", '["{}", "{}", "{}"]', "#,FEN\n#1,{}\n#2,{}\n#3,{}", '{}\n[FEN "{}"]\n[Event "?"]\n*\n{}'],
)
def test_no_position_is_dropped_silently(form):
    assert boards(form.format(*FENS)) == LEADERBOARDS


def test_an_empty_fen_cell_is_reported():
    positions, problems = read(f"Name,FEN,Solution FEN\na,,{FENS[0]}\nb,{FENS[1]},")
    assert (positions, len(problems)) == ([(FENS[1], "b")], 1)


@pytest.mark.parametrize("ending", ["1/2\n", "1:0\n", "0-0\n", "1-0", "1-0 ", "!?" * 40 + " *\n"])
def test_games_end_in_many_ways(ending):
    assert read("1. Week one\n" + GAME.replace("1/2-1/2\n", ending) + GAME) == read(GAME * 2)


def test_a_spreadsheet_with_notes_and_its_own_moves_column():
    text = (
        f'Name;Start FEN;Moves;Note\nLucena;{FENS[0]};a1a2 b1b2;"two\nlines"\n'
        f'Philidor;{FENS[1]};;"stray\n;{FENS[2]};;'
    )
    assert read(text) == ([(FENS[0], "Lucena"), (FENS[1], "Philidor"), (FENS[2], "")], [])


@pytest.mark.parametrize("chess960", [False, True])
def test_a_puzzle_follows_any_first_move(chess960):
    rng = Random(1)
    for _ in range(25):
        board = chess.Board.from_chess960_pos(rng.randrange(960)) if chess960 else chess.Board()
        while (moves := list(board.legal_moves)) and board.ply() < 150:
            special = [move for move in moves if board.is_castling(move) or board.is_en_passant(move)]
            fen, move = board.fen(), rng.choice(special or moves)
            board.push(move)
            assert read(f"PuzzleId,FEN,Moves\nx,{fen},{move} a1a2")[0] == [(board.fen(), "Lichess x")]


def test_bad_lines_are_reported_with_number_and_cause_and_twice_adds_nothing(run, tmp_path):
    lines = [
        "8/8/3PP3/8/8/8/8/8",
        "8/8/8/8/8/8/K7",
        "8/8/8/8/8/8/8/K6",
        "8/8/8/8/8/8/8/X7",
        "oops",
        "8/8/8/8/8/8/8/K7[Q]",
        FENS[0],
    ]
    (tmp_path / "mine.txt").write_text("\n".join(lines))
    status, out, err = run("import", tmp_path / "mine.txt")
    assert (status, out) == (0, "mine: 2 added, 0 already there, 5 reported\n")
    causes = [
        "line 2: the FEN has 7 ranks",
        "line 3: rank 1",
        "line 4: the FEN cannot hold “X”",
        "line 5: no FEN",
        "line 6: the variant",
    ]
    assert all(cause in line for cause, line in zip(causes, err.splitlines(), strict=True))
    assert run("import", tmp_path / "mine.txt")[1].startswith("mine: 0 added, 2 already")
    assert run("decks", "--show", "MINE")[1] == f"{lines[0]} w - - 0 1\n{FENS[0]}\n"
    assert run("decks", "--remove", "mine")[0] == 0
    assert run("decks", "--format", "json")[1] == "[]\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"Meet at gate e4 or room c5.\n1. Bring a board\n", "no chess positions"),
        (Random(1).randbytes(3000), "not a text file"),
        (f"{FENS[0]}\n".encode() + b"x" * 1_000_010, "longer than"),
        (GAME.replace("e5", "e5" + " (1... c5" * 501).encode(), "nested deeper"),
    ],
    ids=["empty", "prose", "binary", "long line", "deep"],
)
def test_a_file_is_refused_by_name_and_makes_no_deck(run, tmp_path, content, cause):
    (tmp_path / "odd.pgn").write_bytes(content)
    status, out, err = run("import", tmp_path / "odd.pgn")
    assert (status, out, err.count("\n"), "odd.pgn" in err, cause in err) == (2, "", 1, True, True)
    assert not list(tmp_path.glob("decks/*"))


def test_limit_and_name_and_the_most_positions(run, tmp_path, monkeypatch):
    (tmp_path / "a.fen").write_text("\n".join(FENS))
    run("import", tmp_path / "a.fen", "--limit", 2, "--name", "../=Mine")
    assert json.loads(run("decks", "--format", "json")[1])[0] == {
        "name": "../=Mine",
        "positions": 2,
        "fewest_pieces": 5,
        "most_pieces": 12,
        "lines": 0,
    }
    monkeypatch.setattr(deck_writer, "MAX_POSITIONS", 2)
    assert "at most 2" in run("import", tmp_path / "a.fen", "--name", "../=Mine")[2]


def many_lines(count):
    ranks = [f"{left or ''}{piece}{7 - left or ''}" for piece in "KQRBNkqrbn" for left in range(8)]
    return "\n".join(
        f"{a}/{b}/{c}/8/8/8/8/8" for a, b, c in itertools.islice(itertools.product(ranks, repeat=3), count)
    )


def test_a_cancelled_import_leaves_nothing(tmp_path):
    job = Import(tmp_path, many_lines(500), "big")
    for _ in range(5):
        job.advance(0)
    assert 0 < job.found < 500
    job.cancel()
    assert not list(tmp_path.glob("decks/*"))


def test_decks_travel_in_a_backup(run, tmp_path):
    Import(tmp_path, GAME, "Åse").advance(60)
    shown = run("decks", "--show", "Åse")
    run("backup", tmp_path / "all.backup")
    run("decks", "--remove", "Åse")
    for _ in range(2):
        run("restore", tmp_path / "all.backup")
    assert run("decks", "--show", "Åse") == shown


@pytest.mark.parametrize("shuffle", [False, True])
def test_a_deck_is_dealt_through_its_filter_without_repeats_across_restarts(tmp_path, shuffle):
    fens = [pack.position(count, turn, 0).fen for turn in range(4) for count in (4, 5, 6, 7)]
    Import(tmp_path, "\n".join(fens), "Mine").advance(60)
    played = []
    for _ in range(3):
        with closing(Club(tmp_path)) as club:
            session = seat(club, "Åse")
            session.profile.change_settings(deck="Mine", deck_fewest=5, deck_most=6, deck_shuffled=shuffle)
            session.start("deck")
            played += [play(session).played.record.challenge.fen for _ in range(3)]
    wanted = [fen for index, fen in enumerate(fens) if index % 4 in (1, 2)]
    assert sorted(played[:8]) == sorted(wanted)
    assert shuffle or played == [*wanted, wanted[0]]
