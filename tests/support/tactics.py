"""Tactics of one's own, for tests."""

from pathlib import Path

from game.club.decks.importer import Import
from game.logic.tactics.tactic import Tactic
from tests.support.driver import Driver

_HEADER = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"
BACK_RANK = "2r3k1/p4ppp/8/8/8/8/3R1PPP/3R2K1 b - - 0 30", "a7a6 d2d8 c8d8 d1d8"
PROMOTION = "8/2k1P3/q7/8/8/8/8/7K b - - 0 50", "a6d6 e7e8n c7d7 e8d6"


def import_puzzle(folder: Path, fen: str, moves: str, deck: str = "Puzzles") -> None:
    """As a row of Lichess's file, whose first move is the loser's."""
    path = folder / "puzzles.csv"
    path.write_text(f"{_HEADER}00001,{fen},{moves},1500,75,90,100,short,,\n", encoding="utf-8")
    Import(folder, path, deck).advance(60)


def in_play(game: Driver) -> Tactic:
    assert game.session.round is not None
    assert game.session.round.challenge.tactic is not None
    return game.session.round.challenge.tactic
