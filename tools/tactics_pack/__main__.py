"""Make game/packs/tactics.tsv, or re-check a sample of it with a deeper search.

    python -m tools.tactics_pack make [--count N]   adds games to the file until it has N tactics or more
    python -m tools.tactics_pack sift               removes those in which a longer search finds a second way
    python -m tools.tactics_pack check [--count N]

Each line is PIECES, THEME, GAME, the FEN six half-moves earlier, those moves, and the solution, with tabs
between them. `make` can be stopped and run again. For a new pack, delete the file, and then `make` and
`sift` in turn until a sifted pack is large enough.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from random import Random

from game.logic.tactics.themes import MATES, Theme
from tools.make_play_pack import PACK, find_engine
from tools.tactics_pack.engine import Engine, started
from tools.tactics_pack.games import Collector, Row
from tools.tactics_pack.judge import WINNING, has_rival, later_turns, searched

TARGET, SAMPLE = 2000, 100
SIFT_NODES, CHECK_NODES = 80_000, 400_000
# Some themes never fill at some sizes, so a large count might never be reached.
MAX_GAMES = 20_000


def rows_of(path: Path) -> list[Row]:
    return [Row.parse(text) for text in path.read_text(encoding="utf-8").splitlines()]


def make(engine: Engine, path: Path, seed: int, count: int) -> None:
    path.touch()
    rows = rows_of(path)
    collector = Collector(engine, seed, rows)

    def keep(found: list[Row]) -> None:
        rows.extend(found)
        with path.open("a", encoding="utf-8", newline="\n") as file:
            file.writelines(f"{row}\n" for row in found)

    game = max((row.game for row in rows), default=0)
    while len(rows) < count and game < MAX_GAMES:
        game += 1
        keep(collector.play(game))
        if game % 100 == 0:
            print(f"game {game}: {len(rows)} tactics", file=sys.stderr)
    mates = {row.earlier_fen: row for row in rows if row.theme in (Theme.MATE_IN_1, Theme.MATE_IN_2)}
    for mate in mates.values():
        keep(collector.look_again(mate, [row for row in rows if row.game == mate.game]))
    themes = ", ".join(f"{theme} {n}" for theme, n in sorted(Counter(row.theme for row in rows).items()))
    print(f"{len(rows)} tactics from {game} games: {themes}")


def sift(engine: Engine, path: Path) -> None:
    """Mates stay: no move is better, and the game takes any that is as fast."""
    rows = rows_of(path)
    kept = [
        row
        for row in rows
        if row.theme in MATES.values() or not has_rival(engine, row.board, row.solution.split(), SIFT_NODES)
    ]
    path.write_text("".join(f"{row}\n" for row in kept), encoding="utf-8", newline="\n")
    print(f"{len(kept)} of {len(rows)} tactics stay")


def check(engine: Engine, path: Path, seed: int, count: int) -> None:
    """Print every turn of the sample that is no longer clear, and how many tactics pass each test."""
    rows = rows_of(path)
    sample = Random(seed).sample(rows, min(count, len(rows)))
    passed: Counter[str] = Counter()
    for row in sample:
        engine.forget()
        moves = row.solution.split()
        same = wins = alone = clear = True
        for board, move in [(row.board, moves[0]), *later_turns(row.board, moves)]:
            turn = searched(engine, board, CHECK_NODES)
            agrees = turn.best.moves[0] == move
            same &= agrees
            wins &= agrees and turn.best.score >= WINNING
            alone &= turn.rival < WINNING
            clear &= agrees and turn.is_clear
            if not (agrees and turn.is_clear):
                print(board.fen(), move, f"best {turn.best.moves[0]} {turn.best.score}, next {turn.rival}")
        passed.update({"same move": same, "it wins": wins, "no other wins": alone, "as clear": clear})
    print(f"Of {len(sample)}: " + ", ".join(f"{test} {n:d}" for test, n in passed.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description="Make or re-check the built-in pack of tactics.")
    parser.add_argument("task", choices=["make", "sift", "check"])
    parser.add_argument("--count", type=int, help=f"default: {TARGET} to make, {SAMPLE} to check")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--engine", help="Stockfish to run (default: the one on PATH or in /usr/games)")
    parser.add_argument(
        "--pack", type=Path, default=PACK.with_name("tactics.tsv"), help="default: game/packs/tactics.tsv"
    )
    args = parser.parse_args()
    if args.count is not None and args.count < 1:
        parser.error("--count must be at least 1")
    command = find_engine(args.engine)
    if command is None:
        parser.error(f"cannot find {args.engine or 'stockfish'}: install Stockfish or give --engine PATH")
    task, count = (make, TARGET) if args.task == "make" else (check, SAMPLE)
    try:
        with started(command) as engine:
            if args.task == "sift":
                sift(engine, args.pack)
            else:
                task(engine, args.pack, args.seed, args.count or count)
    except OSError as error:
        sys.exit(f"{args.task} failed: {error}")


if __name__ == "__main__":
    main()
