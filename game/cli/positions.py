"""The subcommands that need no stored data."""

import json
from argparse import Namespace
from itertools import islice
from random import Random

from game.cli.common import UsageError
from game.club import pack_line, pack_position, pack_positions
from game.logic.journey.boards import boards
from game.logic.journey.levels import BOARDS_IN_A_LEVEL, level_at
from game.logic.players.player import LEAST_PIECES_FROM_PLAY
from game.logic.position.fen import placement_of
from game.logic.position.generate import generate_position
from game.logic.round.scoring import score_attempt


def generate(options: Namespace) -> None:
    if options.level is not None:
        _generate_level(options)
        return
    if options.pieces is None:
        raise UsageError("generate needs --pieces N")
    if options.moves and options.style == "random":
        raise UsageError("--moves gives positions from play, so it does not go with --style random")
    if (options.moves or options.style == "play") and options.pieces < LEAST_PIECES_FROM_PLAY:
        raise UsageError(f"positions from play have at least {LEAST_PIECES_FROM_PLAY} pieces")
    rng = Random(options.seed)
    key = Random().getrandbits(32) if options.seed is None else options.seed
    for turn in range(options.count or 1):
        if options.moves:
            line = pack_line(options.pieces, turn, key).line.part(0, options.moves)
            print(line.fen, line.san, sep="\t")
        elif options.style == "play":
            print(pack_position(options.pieces, turn, key).fen)
        else:
            print(generate_position(options.pieces, rng))


def _generate_level(options: Namespace) -> None:
    if options.pieces is not None or options.style is not None:
        raise UsageError("--level chooses the boards, so it takes neither --pieces nor --style")
    if options.moves:
        raise UsageError("a Journey level has no moves, so --level does not go with --moves")
    positions = boards(level_at(options.level), Random(options.seed), pack_positions)
    for position in islice(positions, options.count or BOARDS_IN_A_LEVEL):
        print(position.fen)


def score(options: Namespace) -> None:
    result = score_attempt(placement_of(options.original), placement_of(options.attempt))
    by_type = {kind: recall._asdict() for kind, recall in result.by_type.items()}
    print(json.dumps({**result._asdict(), "by_type": by_type}))
