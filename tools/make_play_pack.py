"""Make game/packs/play.tsv, the built-in positions, from games that Stockfish plays against itself.

    python -m tools.make_play_pack [--engine PATH] [--seed N] [--nodes N] [--output FILE]

Each line is PIECE_COUNT<TAB>GAME_NUMBER<TAB>FEN, sorted by count and then game. Searches are limited by
nodes on one thread, so the same seed and Stockfish version give the same file however busy the machine is.
"""

import argparse
import os
import random
import shutil
import sys
import time
from collections import defaultdict
from pathlib import Path

import chess
import chess.engine

from game.logic.position.quiet import is_quiet

PACK = Path(__file__).resolve().parent.parent / "game" / "packs" / "play.tsv"

COUNTS = range(4, 33)
# The memory test draws on 24-26 pieces, so those are used up first.
TARGETS = {count: 300 if 24 <= count <= 26 else 200 for count in COUNTS}
# Common counts may pass their target, up to this, in games that are played anyway.
PLENTY = 250
FLOOR = 100

OPENING_PLIES = (8, 12)
OPENING_LINES = 5
# The opening lines share one search, which needs more nodes to rank them.
OPENING_NODE_FACTOR = 4
# In centipawns: how far an opening move may fall short of the best, and leave its side behind.
OPENING_MARGIN = 40
OPENING_DEFICIT = 80

# Earlier positions look too much like each other and like the starting one.
FIRST_PLY = 14
LAST_PLY = 400
# These counts would crowd around FIRST_PLY, so each game starts keeping them at a ply drawn up to LATE_PLY.
EARLY_COUNTS = (30, 32)
LATE_PLY = 28
# Past this many plies with no capture or pawn move, the engine is only shuffling.
IDLE_PLIES = 40


class SelfPlay:
    """Plays numbered games and offers their quiet positions."""

    def __init__(self, engine: chess.engine.SimpleEngine, nodes: int) -> None:
        self._engine = engine
        self._nodes = nodes
        # Many games share their first moves, and those searches are the costly ones.
        self._book: dict[str, list[chess.Move]] = {}

    def quiet_positions(self, number: int, rng: random.Random, fewest: int) -> dict[int, list[str]]:
        """FENs by piece count, in order of play, until fewer than `fewest` pieces are left."""
        board = chess.Board()
        for _ in range(rng.randint(*OPENING_PLIES)):
            if board.is_game_over():
                break
            board.push(rng.choice(self._sound_moves(board, number)))

        found: dict[int, list[str]] = defaultdict(list)
        late = rng.randint(FIRST_PLY, LATE_PLY)
        limit = chess.engine.Limit(nodes=self._nodes)
        while board.piece_count() >= fewest and not _is_finished(board):
            # A new `game` makes python-chess send ucinewgame, which clears the engine's tables.
            move = self._engine.play(board, limit, game=number).move
            if move is None:
                break
            count = board.piece_count()
            first = late if count in EARLY_COUNTS else FIRST_PLY
            # The engine's choice gives away the tactics that a static test misses.
            if board.ply() >= first and not (board.is_capture(move) or move.promotion) and is_quiet(board):
                found[count].append(board.fen())
            board.push(move)
        return found

    def _sound_moves(self, board: chess.Board, number: int) -> list[chess.Move]:
        key = board.epd()
        if key not in self._book:
            lines = self._engine.analyse(
                board,
                chess.engine.Limit(nodes=self._nodes * OPENING_NODE_FACTOR),
                multipv=OPENING_LINES,
                game=number,
                info=chess.engine.INFO_SCORE | chess.engine.INFO_PV,
            )
            scores = {line["pv"][0]: line["score"].relative.score(mate_score=100_000) for line in lines}
            best = max(scores.values())
            # The deficit keeps small concessions from adding up to a lost game.
            least = min(best, max(best - OPENING_MARGIN, -OPENING_DEFICIT))
            self._book[key] = [move for move, score in scores.items() if score >= least]
        return self._book[key]


def _is_finished(board: chess.Board) -> bool:
    return (
        board.ply() >= LAST_PLY
        or board.halfmove_clock > IDLE_PLIES
        or board.is_game_over()
        or board.is_repetition()
    )


def _placement(fen: str) -> str:
    return fen.partition(" ")[0]


def collect(player: SelfPlay, seed: int, max_games: int) -> dict[int, list[tuple[int, str]]]:
    """Game numbers and FENs by piece count, from as many games as the targets take."""
    pack: dict[int, list[tuple[int, str]]] = {count: [] for count in COUNTS}
    seen: set[str] = set()
    for number in range(1, max_games + 1):
        wanted = [count for count in COUNTS if len(pack[count]) < TARGETS[count]]
        if not wanted:
            break
        rng = random.Random(f"{seed}/{number}")
        # Games get shorter as the low counts fill, which makes the rare high ones affordable.
        for count, fens in player.quiet_positions(number, rng, min(wanted)).items():
            fresh = [fen for fen in fens if _placement(fen) not in seen]
            if fresh and len(pack[count]) < max(TARGETS[count], PLENTY):
                fen = rng.choice(fresh)
                seen.add(_placement(fen))
                pack[count].append((number, fen))
        if number % 100 == 0:
            short = " ".join(f"{count}:{len(pack[count])}" for count in wanted)
            print(f"game {number}: {len(seen)} positions; short of {short}", file=sys.stderr)
    return pack


def find_engine(name: str | None) -> str | None:
    if name:
        return shutil.which(name)
    # Debian installs it in /usr/games, which is often not on PATH.
    return shutil.which("stockfish", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))


def main() -> int:
    parser = argparse.ArgumentParser(description="Make the built-in pack of positions from engine games.")
    parser.add_argument("--engine", help="Stockfish to run (default: the one on PATH or in /usr/games)")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--nodes", type=int, default=3000, help="nodes a move (default: %(default)s)")
    parser.add_argument("--max-games", type=int, default=5000, help="default: %(default)s")
    parser.add_argument("--output", type=Path, default=PACK, help="default: game/packs/play.tsv")
    args = parser.parse_args()
    if args.nodes < 1 or args.max_games < 1:
        parser.error("--nodes and --max-games must be at least 1")
    # Better to learn this now than after half an hour of play.
    if args.output.is_dir() or not args.output.parent.is_dir():
        parser.error(f"--output must name a file in a folder that exists: {args.output}")
    command = find_engine(args.engine)
    if command is None:
        parser.error(f"cannot find {args.engine or 'stockfish'}: install Stockfish or give --engine PATH")

    started = time.monotonic()
    try:
        with chess.engine.SimpleEngine.popen_uci(command) as engine:
            # More threads would make the search depend on timing.
            engine.configure({"Threads": 1, "Hash": 4})
            name = engine.id.get("name", command)
            pack = collect(SelfPlay(engine, args.nodes), args.seed, args.max_games)
    except (chess.engine.EngineError, OSError) as error:
        print(f"{command} failed: {str(error) or 'no answer'}", file=sys.stderr)
        return 1

    if short := [f"{count} ({len(rows)})" for count, rows in pack.items() if len(rows) < FLOOR]:
        print(
            f"Not written: under {FLOOR} positions of {', '.join(short)}. Raise --max-games.", file=sys.stderr
        )
        return 1
    text = "".join(f"{count}\t{number}\t{fen}\n" for count, rows in pack.items() for number, fen in rows)
    args.output.write_text(text, encoding="utf-8", newline="\n")

    sizes = [len(rows) for rows in pack.values()]
    games = {number for rows in pack.values() for number, _ in rows}
    print(
        f"{sum(sizes)} positions from {len(games)} of {max(games)} games, {min(sizes)}-{max(sizes)} a count, "
        f"{len(text)} bytes; {name}, {args.nodes} nodes, {(time.monotonic() - started) / 60:.1f} min"
    )
    return 0


if __name__ == "__main__":
    sys.exit(main())
