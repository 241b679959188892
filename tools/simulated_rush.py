"""Simulated players of Rush. They know only what the views showed them."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.logic.arcade.rush import RushRun, RushView
from game.logic.position.fen import placement_of
from game.logic.round.question import Answer, QuestionKind, QuestionView
from game.logic.round.round_view import RoundView

FRAME_MS = 16


class RushPlayer(NamedTuple):
    """Holds `span` pieces of each board, and guesses among the answers that those leave open."""

    span: int
    answer_ms: int


PLAYERS = {
    "random, at once": RushPlayer(0, 0),
    "random, 1 s": RushPlayer(0, 1000),
    "holds 2, 2.5 s": RushPlayer(2, 2500),
    "holds 3, 2 s": RushPlayer(3, 2000),
    "holds 5, 1.2 s": RushPlayer(5, 1200),
    "holds 7, 1 s": RushPlayer(7, 1000),
    "holds 12, 0.8 s": RushPlayer(12, 800),
    "perfect, at once": RushPlayer(32, 0),
}


def _likely(asked: QuestionView, held: set[Answer]) -> list[Answer]:
    answers = asked.answers
    if asked.kind is not QuestionKind.MOVED:
        return [answer for answer in answers if answer in held] or answers
    gone = {piece.letter for piece in held.difference(answers)}
    return [answer for answer in answers if answer not in held and (not gone or answer.letter in gone)]


def play(run: RushRun, player: RushPlayer, rng: Random) -> Iterator[tuple[int, RushView]]:
    """Play a run that began at time 0, and give each of its views with its time."""
    now, held = 0, set[Answer]()
    while not run.is_over:
        seen = run.view()
        yield now, seen
        current = seen.question if isinstance(seen.question, RoundView) else None
        if current and current.shown:
            pieces = list(map(Answer._make, placement_of(current.shown.fen).items()))
            held = set(rng.sample(pieces, min(player.span, len(pieces))))
        if asked := seen.asked:
            now += player.answer_ms
            run.obey(asked.command_for(rng.choice(_likely(asked, held))), now)
        else:
            # A blank is timed from its second frame.
            run.advance(now + FRAME_MS)
            now = max(now + FRAME_MS, run.view().deadline)
        run.advance(now)


def scores(player: RushPlayer, runs: int) -> list[int]:
    rng, found = Random(5), []
    for _ in range(runs):
        run = RushRun(rng, 0)
        list(play(run, player, rng))
        found.append(run.tally.correct)
    return found
