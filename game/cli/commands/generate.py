"""`generate` prints positions."""

from argparse import ArgumentParser, Namespace
from itertools import islice
from random import Random

import chess

from game.cli import values
from game.cli.common import UsageError
from game.cli.options import add_game_option
from game.logic.journey.boards import boards
from game.logic.journey.levels import BOARDS_IN_A_LEVEL, LEVELS, level_at
from game.logic.players.player import LEAST_PIECES_FROM_PLAY
from game.logic.position.generate import generate_position, varied_position
from game.logic.round.follow import MAX_DEPTH, MIN_DEPTH
from game.logic.round.question import QuestionKind, ask
from game.logic.tactics.tactic import MAX_PIECES, MIN_PIECES
from game.storage.decks import pack, tactics_pack

MAX_COUNT = 1_000_000


def add_options(parser: ArgumentParser) -> None:
    add_game_option(parser, "--pieces")
    add_game_option(parser, "--seed")
    add_game_option(parser, "--style")
    add = parser.add_argument
    add("--count", type=values.whole_number(1, MAX_COUNT), metavar="K", help="how many")
    add("--level", type=values.whole_number(1, len(LEVELS)), metavar="N", help="a Journey level's boards")
    add("--moves", type=values.whole_number(MIN_DEPTH, MAX_DEPTH), metavar="K", help="add K half-moves")
    add("--tactics", action="store_true", help="tactics, each with its solution")
    add("--question", choices=list(map(str, QuestionKind)), help="add a one-tap question and its answer")


def run(options: Namespace) -> None:
    if options.question:
        for name in ("tactics", "level", "moves"):
            if getattr(options, name):
                raise UsageError(f"--question does not go with --{name}")
    if options.tactics:
        _generate_tactics(options)
        return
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
    key, deal = _key(options), varied_position if options.question else generate_position
    for turn in range(options.count or 1):
        if options.moves:
            line = pack.game_line(options.pieces, turn, key).line.part(0, options.moves)
            print(line.fen, line.san, sep="\t")
            continue
        fen = (
            pack.position(options.pieces, turn, key).fen
            if options.style == "play"
            else deal(options.pieces, rng)
        )
        if options.question:
            question = ask(QuestionKind(options.question), fen, rng)
            print(fen, question.fen, chess.square_name(question.square), sep="\t")
        else:
            print(fen)


def _key(options: Namespace) -> int:
    """What fixes the order of a pack."""
    return Random().getrandbits(32) if options.seed is None else int(options.seed)


def _generate_tactics(options: Namespace) -> None:
    for name in ("level", "moves"):
        if getattr(options, name) is not None:
            raise UsageError(f"--tactics does not go with --{name}")
    if options.style == "random":
        raise UsageError("tactics come from play, so --tactics does not go with --style random")
    if options.pieces is not None and not MIN_PIECES <= options.pieces <= MAX_PIECES:
        raise UsageError(f"tactics have {MIN_PIECES} to {MAX_PIECES} pieces")
    key = _key(options)
    for turn in range(options.count or 1):
        tactic = tactics_pack.tactic(options.pieces, turn, key)
        print(tactic.fen, tactic.line.san, sep="\t")


def _generate_level(options: Namespace) -> None:
    if options.pieces is not None or options.style is not None:
        raise UsageError("--level chooses the boards, so it takes neither --pieces nor --style")
    if options.moves:
        raise UsageError("a Journey level has no moves, so --level does not go with --moves")
    positions = boards(level_at(options.level), Random(options.seed), pack.with_count)
    for position in islice(positions, options.count or BOARDS_IN_A_LEVEL):
        print(position.fen)
