"""`history` prints the stored rounds."""

import sys
from argparse import ArgumentParser, Namespace

import chess

from game.cli.common import player_called, timestamp, using_club
from game.cli.options import add_format, add_game_option
from game.logic.position.fen import fen_of
from game.logic.round.history import PlayedRound
from game.logic.round.round import answer_in
from game.storage.files.export import write_rows

_HISTORY = (
    *("player", "mode", "position", "attempt", "pieces", "accuracy", "correct", "wrong"),
    *("study_ms", "solve_ms", "rating_before", "rating_after", "played_at"),
)


def add_options(parser: ArgumentParser) -> None:
    add_game_option(parser, "--player", help="only this player's rounds")
    parser.add_argument("--abandoned", action="store_true", help="also the rounds that were left")
    add_format(parser)


def run(options: Namespace) -> None:
    with using_club(options) as club:
        names = {player.id: player.name for player in club.players.everyone()}
        only = player_called(club, options.player) if options.player else None
        rows = (
            _history_row(played, names.get(played.player, ""))
            for played in club.history()
            if (not only or played.player == only.id) and (options.abandoned or not played.record.abandoned)
        )
        columns = (
            *_HISTORY,
            *["abandoned"] * bool(options.abandoned),
            "deck",
            "start",
            "moves",
            "question",
            "answer",
        )
        write_rows(sys.stdout, options.format or "table", columns, rows)


def _history_row(played: PlayedRound, name: str) -> dict[str, object]:
    record, challenge = played.record, played.record.challenge
    line = challenge.tactic.line if challenge.tactic else challenge.line
    question, given = challenge.question, answer_in(record.edits) if challenge.question else None
    robbed = fen_of(challenge.start) if challenge.stolen else ""
    return {
        **record.score._asdict(),
        **record._asdict(),
        "player": name,
        "mode": challenge.mode,
        "deck": challenge.deck,
        "start": line.fen if line else question.fen if question else robbed,
        "moves": line.san if line else "",
        "question": str(question.kind) if question else "",
        "answer": given.letter + chess.square_name(given.square) if given else "",
        "position": challenge.fen,
        "pieces": challenge.pieces,
        "rating_before": round(played.rating_before),
        "rating_after": round(played.rating_after.value),
        "played_at": timestamp(played.played_ms),
    }
