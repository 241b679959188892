"""The importer beside python-chess's own read of the same file."""

import csv
import json
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

import chess
import chess.pgn

from game.club.decks.importer import Import
from game.logic.position.generate import generate_position
from tools.memory import memory_mb


def _games(rng: Random) -> list[str]:
    games = []
    for number in range(100):
        board = chess.Board()
        while board.ply() < 80 and not board.is_game_over():
            moves = list(board.legal_moves)
            # Captures first, as in real play, or hardly a position would be quiet.
            board.push(rng.choice([move for move in moves if board.is_capture(move)] or moves))
        game = chess.pgn.Game.from_board(board)
        game.headers.update(Event="Benchmark", Round=str(number), White="White", Black="Black")
        games.append(f"{game}\n\n")
    return games


def _puzzle(fen: str, rng: Random) -> str:
    """A FEN from the middle of a game, and four legal half-moves: the loser's, and a solution in two."""
    board = chess.Board(fen)
    board.fullmove_number = 20
    start = board.fen()
    while len(board.move_stack) < 4:
        if not (moves := list(board.legal_moves)):
            return _puzzle(generate_position(20, rng), rng)
        board.push(rng.choice(moves))
    return f"{start},{' '.join(map(str, board.move_stack))}"


def _records(kind: str, count: int) -> Iterator[str]:
    rng = Random(1)
    games = _games(rng) if kind == "pgn" else []
    for number in range(count):
        if games:
            yield games[number % len(games)]
            continue
        fen = generate_position(rng.randint(10, 28), rng)
        if kind == "fen":
            yield f"{fen}\n"
        else:
            rest = "1500,75,90,100,middlegame short,https://lichess.org/abcdefgh#9,"
            yield f"{number:05x},{_puzzle(fen, rng)},{rest}\n"


def write_file(path: Path, count: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(_records(path.suffix[1:], count))


def _plain_read(path: Path) -> None:
    with path.open(encoding="utf-8") as file:
        if path.suffix == ".pgn":
            while chess.pgn.read_game(file):
                pass
        elif path.suffix == ".fen":
            for line in file:
                chess.Board(line)
        else:
            for row in csv.reader(file):
                chess.Board(row[1]).push_uci(row[2].partition(" ")[0])


def measure(path: Path, with_baseline: bool) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        job, start = Import(Path(folder), path), time.perf_counter()
        while not job.done:
            job.advance(1)
        found = {"game": time.perf_counter() - start}
    assert job.added and not job.problem_count
    found["memory"] = memory_mb("VmHWM")
    if with_baseline:
        start = time.perf_counter()
        _plain_read(path)
        found["baseline"] = time.perf_counter() - start
    return found


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1]), with_baseline=len(sys.argv) > 2)))
