"""Played rounds as the rows that `history` prints and the screens save."""

from collections.abc import Iterator

import chess

from game.club.calendar import timestamp
from game.club.club import Club
from game.logic.experiment.early_tests import LENGTHS
from game.logic.position.fen import fen_of
from game.logic.round.history import PlayedRound
from game.logic.round.record import answer_in
from game.storage.history import experiments


def columns(abandoned: bool = False) -> tuple[str, ...]:
    """New ones go last, so that a program may read by position."""
    return (
        *("player", "mode", "position", "attempt", "pieces", "accuracy", "correct", "wrong"),
        *("study_ms", "solve_ms", "rating_before", "rating_after", "played_at"),
        *["abandoned"] * abandoned,
        *("deck", "start", "moves", "question", "answer", "run", "trial", "condition", "skill"),
    )


def told_history(club: Club) -> Iterator[PlayedRound]:
    """All rounds, oldest first. Tests of earlier releases get what can be told of their trials."""
    told: dict[tuple[str, str], dict[str, PlayedRound]] = {}
    for played in club.history():
        challenge = played.record.challenge
        if challenge.mode not in LENGTHS or challenge.rules.condition:
            yield played
            continue
        if (whose := (played.player, challenge.mode)) not in told:
            told[whose] = {each.id: each for each in experiments.trials(club.database, *whose)}
        yield told[whose].get(played.id, played)


def history_row(played: PlayedRound, name: str) -> dict[str, object]:
    record, challenge = played.record, played.record.challenge
    line = challenge.tactic.line if challenge.tactic else challenge.line
    question, given = challenge.question, answer_in(record.edits) if challenge.question else None
    robbed = fen_of(challenge.start) if challenge.stolen else ""
    rules = challenge.rules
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
        "run": rules.run,
        "trial": rules.trial or None,
        "condition": str(rules.condition),
        "skill": str(rules.skill),
        "played_at": timestamp(played.played_ms),
    }
