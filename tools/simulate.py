"""Prints how well the rating, the insights and the memory test work on simulated players."""

import statistics
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.logic.modes.follow import Follow
from game.logic.modes.workout import Workout
from game.logic.players.player import Player, Settings
from game.logic.players.rating import rate
from game.logic.position.fen import fen_of, placement_of
from game.logic.position.generate import generate_position
from game.logic.round.challenge import Challenge
from game.logic.round.record import RoundRecord
from game.logic.train.insights import find_weakness
from tests.support.mode_data import BareModeData
from tools import simulated_guessers
from tools.simulated_month import month
from tools.simulated_rush import PLAYERS, scores
from tools.simulation import Weakness, follow, rating_of_span, recall

SPANS = (3, 4.5, 7, 12)
TRUE_DEPTHS = (2, 5, 10, 16)
WEAKNESSES: dict[str, Weakness] = {
    "far": lambda square, letter: square >= 32,
    "queenside": lambda square, letter: square % 8 < 4,
    "black": lambda square, letter: letter.islower(),
    "pawn": lambda square, letter: letter in "Pp",
    "knight": lambda square, letter: letter in "Nn",
    "queen": lambda square, letter: letter in "Qq",
}
_SKILL = 1350


def median_rating_error(span: float, players: int) -> float:
    """After 20 of a workout's random boards."""
    rng, skill, errors = Random(3), rating_of_span(span), []
    for _ in range(players):
        data = BareModeData(rng)
        data.player = player = Player(
            "simulated", settings=Settings(workout_play=False, workout_moves=False, workout_tactics=False)
        )
        mode = Workout(data)
        for _ in range(20):
            challenge = mode.next_challenge(player)
            record = RoundRecord(challenge, fen_of(recall(challenge, skill, rng)), 10_000, 0)
            player = player._replace(rating=rate(player.rating, challenge.pieces, 10, record.score.accuracy))
        errors.append(abs(player.rating.value - skill))
    return statistics.median(errors)


def settled_depth(true_depth: int, seed: int) -> float:
    """The mean depth in the last week of a month with five lines a day."""
    rng, depths = Random(seed), []
    player, mode = Player("simulated"), Follow(BareModeData(rng))
    for _ in range(30 * 5):
        challenge = mode.next_challenge(player)
        mode.record(RoundRecord(challenge, fen_of(follow(challenge, true_depth, rng)), 0, 0))
        depths.append(challenge.rules.depth)
    return statistics.mean(depths[-7 * 5 :])


def workout_boards() -> list[Challenge]:
    rng = Random(1)
    return [Challenge(generate_position(rng.randint(5, 8), rng), 10, "workout") for _ in range(3000)]


def insights(
    boards: Sequence[Challenge], players: int, rounds: int, weakness: Weakness | None = None
) -> Iterator[str | None]:
    rng = Random(2)
    for _ in range(players):
        played = rng.sample(boards, rounds)
        yield find_weakness(
            (placement_of(board.fen), recall(board, _SKILL, rng, weakness)) for board in played
        )


def main() -> None:
    players, boards = 1000, workout_boards()
    for span in SPANS:
        print(f"span {span}: median error {median_rating_error(span, players):.0f} points after 20 rounds")
    for depth in TRUE_DEPTHS:
        settled = [settled_depth(depth, seed) for seed in range(20)]
        print(f"true depth {depth}: {min(settled):.1f} to {max(settled):.1f} in the last week of a month")
    for span, away in ((4.5, range(0)), (4.5, range(10, 17)), (12, range(0)), (12, range(10, 17))):
        with TemporaryDirectory() as folder:
            days = month(Path(folder), span, away=away)
        offered, boards_due, moves_offered, moves, _, tactics = (
            max(counts) for counts in zip(*days, strict=True)
        )
        minutes = [day.minutes for day in days]
        print(
            f"span {span}, {len(away)} days away: at most {offered} boards offered, {boards_due} due "
            f"({days[-1].boards} on the last day, {tactics} tactics at most); "
            f"{moves_offered} moves offered, {moves} due "
            f"({days[-1].moves}); "
            f"workouts of {min(minutes):.1f} to {max(minutes):.1f} minutes"
        )
    for name, player in PLAYERS.items():
        runs = scores(player, 300)
        print(f"Rush, {name}: mean {statistics.mean(runs):.1f}, from {min(runs)} to {max(runs)}")
    for rounds in (20, 100, 500):
        share = sum(map(bool, insights(boards, players, rounds))) / players
        print(f"no weakness, {rounds} rounds: {share:.1%} get an insight")
    for group, weakness in WEAKNESSES.items():
        share = list(insights(boards, players, 100, weakness)).count(group) / players
        print(f"{group} missed twice as often, 100 rounds: found for {share:.1%}")
    simulated_guessers.main()


if __name__ == "__main__":
    main()
