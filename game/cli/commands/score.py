"""`score` compares two positions."""

import json
from argparse import ArgumentParser, Namespace

from game.cli.fen import fen, fen_with_pieces
from game.logic.position.fen import placement_of
from game.logic.round.scoring import score_attempt


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("original", type=fen_with_pieces, metavar="ORIGINAL")
    parser.add_argument("attempt", type=fen, metavar="ATTEMPT")


def run(options: Namespace) -> None:
    result = score_attempt(placement_of(options.original), placement_of(options.attempt))
    by_type = {kind: recall._asdict() for kind, recall in result.by_type.items()}
    print(json.dumps({**result._asdict(), "by_type": by_type}))
