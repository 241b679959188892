"""Make the two packs of Follow the moves.

    python -m tools.make_line_packs games          Stockfish plays on from positions of play.tsv
    python -m tools.make_line_packs openings FILE  from a TSV of lichess-org/chess-openings (eco, name, pgn)

Each line of either is GROUP<TAB>SOURCE<TAB>FEN<TAB>MOVES, with the moves in UCI. The group is a piece count
or an opening's family, and an empty FEN is the start position.
"""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

import chess
import chess.engine

from game.logic.position.moves import MoveLine
from game.logic.round.follow import MAX_DEPTH
from game.storage.decks import pack
from tools.make_play_pack import COUNTS, find_engine

NODES = 3000
LINES_A_COUNT = 50
# Lines that open with a rare move, so that a player meets those at any depth.
RARE_LINES = 80
SMALLEST_FAMILY, LINES_A_LENGTH = 25, 4
CREDIT = "# From lichess-org/chess-openings, collected by its contributors. CC0.\n"
Row = tuple[object, str, str, str]


def rare_kind(board: chess.Board, move: chess.Move) -> str:
    kinds = {"castling": board.is_castling(move), "en passant": board.is_en_passant(move)}
    return "promotion" if move.promotion else next((kind for kind, found in kinds.items() if found), "")


def _invites_en_passant(fen: str) -> bool:
    board = chess.Board(fen)
    white, black = (board.pawns & board.occupied_co[colour] for colour in chess.COLORS)
    far = ((white & chess.BB_RANK_5) << 16, black), ((black & chess.BB_RANK_4) >> 16, white)
    return any((chess.shift_left(ours) | chess.shift_right(ours)) & theirs for ours, theirs in far)


def _play_on(engine: chess.engine.SimpleEngine, fen: str, found: Counter[str], rng: Random) -> list[MoveLine]:
    """The line from this position, and one from just before each rare move. No position comes twice."""
    board, starts = chess.Board(fen), [0]
    seen, moves = {board.board_fen()}, list[str]()
    while len(moves) < max(starts) + MAX_DEPTH and not board.is_game_over():
        move = engine.play(board, chess.engine.Limit(nodes=NODES), game=fen).move
        assert move is not None
        if (kind := rare_kind(board, move)) and found[kind] < RARE_LINES and len(moves) > 2:
            found[kind] += 1
            starts.append(len(moves) - rng.randrange(3))
        board.push(move)
        if board.board_fen() in seen:
            break
        seen.add(board.board_fen())
        moves.append(move.uci())
    whole = MoveLine(fen, tuple(moves))
    return [whole.part(start, MAX_DEPTH) for start in set(starts) if start + MAX_DEPTH <= len(moves)]


def game_rows(command: str) -> Iterator[Row]:
    rng, found = Random(1), Counter[str]()
    lines: dict[int, dict[MoveLine, str]] = defaultdict(dict)
    with chess.engine.SimpleEngine.popen_uci(command) as engine:
        engine.configure({"Threads": 1, "Hash": 1})
        for count in COUNTS:
            positions = rng.sample(pack.with_count(count), len(pack.with_count(count)))
            inviting = [position for position in positions if _invites_en_passant(position.fen)]
            kept = 0
            for fen, game in dict.fromkeys(inviting[: LINES_A_COUNT // 2] + positions):
                for line in _play_on(engine, fen, found, rng):
                    lines[chess.Board(line.fen).piece_count()][line] = game
                    kept += line.fen == fen
                if kept >= LINES_A_COUNT:
                    break
    for count in COUNTS:
        yield from ((count, game, line.fen, " ".join(line.moves)) for line, game in lines[count].items())


def opening_rows(path: Path) -> Iterator[Row]:
    """The large families, each with a few lines of every length: those with the shortest names."""
    with path.open(encoding="utf-8", newline="") as file:
        named = [(row["name"], row["pgn"]) for row in csv.DictReader(file, delimiter="\t")]
    sizes, taken = Counter(name.partition(":")[0] for name, _ in named), Counter[tuple[str, int]]()
    for name, pgn in sorted(named, key=lambda row: (row[0].partition(":")[0], len(row[0]))):
        family, board = name.partition(":")[0], chess.Board()
        moves = [board.push_san(word).uci() for word in pgn.split() if not word.endswith(".")]
        taken[family, len(moves)] += 1
        wanted = sizes[family] >= SMALLEST_FAMILY and taken[family, len(moves)] <= LINES_A_LENGTH
        if wanted and len(moves) <= MAX_DEPTH:
            yield family, name, "", " ".join(moves)


def main() -> None:
    parser = argparse.ArgumentParser(description="Make a pack of lines for Follow the moves.")
    packs = parser.add_subparsers(dest="pack", required=True)
    packs.add_parser("games").add_argument("--engine", help="default: the Stockfish on PATH or in /usr/games")
    packs.add_parser("openings").add_argument("file", type=Path)
    args = parser.parse_args()
    if args.pack == "openings":
        path, head, rows = pack.OPENINGS, CREDIT, opening_rows(args.file)
    elif command := find_engine(args.engine):
        path, head, rows = pack.GAME_LINES, "", game_rows(command)
    else:
        parser.error(f"cannot find {args.engine or 'stockfish'}: install Stockfish or give --engine PATH")
    text = "".join("\t".join(map(str, row)) + "\n" for row in rows)
    path.write_text(head + text, encoding="utf-8", newline="\n")
    print(f"{path.name}: {len(text.splitlines())} lines")


if __name__ == "__main__":
    main()
