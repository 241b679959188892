"""Train, its modes and Progress."""

from collections.abc import Iterator
from itertools import cycle

from game.logic.modes.workout import Exercise
from game.logic.squares import SquaresTask
from tests.support.drills import answer
from tests.support.driver import Driver
from tests.support.due import learn_for_days, leave_work_for_tomorrow, play_lines
from tests.support.rounds import play
from tools.simulation import fill_history


def training(game: Driver) -> Iterator[str]:
    game.use("part.train")
    yield "train"
    game.use("progress")
    yield "progress-0"
    learn_for_days(game, 17)
    game.use("close", "progress")
    yield "progress-lines"
    fill_history(game.profile, 3)
    game.use("close", "progress")
    yield "progress-3"
    game.use("tab.misses")
    yield "progress-3-misses"
    fill_history(game.profile, 500)
    game.use("close", "progress")
    for tab in ("overview", "accuracy", "misses", "rounds"):
        game.use(f"tab.{tab}")
        yield f"progress-500-{tab}"
    game.use("close", "daily")
    game.finish_round(misses=1)
    game.use("main")
    yield "daily"
    game.use("main")
    yield "train-daily-done"
    game.use("drills")
    yield "drills"
    for pieces in (6, 32):
        game.profile.change_settings(blindfold_pieces=pieces)
        game.use("blindfold")
        game.wait(1500)
        yield f"blindfold-{pieces}"
        game.use("close", "confirm")


def workout(game: Driver) -> Iterator[str]:
    leave_work_for_tomorrow(game)
    game.use("part.train")
    yield "train-due"
    game.use("review")
    yield "review"
    game.use("close", "main")
    play_lines(game)
    game.finish_round(misses=1)
    game.use("main")
    yield "workout"
    game.finish_round()
    game.use("main")
    assert game.session.round is not None and game.session.round.challenge.rules.play_rated
    game.finish_round()
    yield "workout-from-play"
    for misses in cycle((0, 1, 0, 2, 0)):
        if game.session.mode.finished:
            break
        play(game.session, misses, solve_ms=25_000)
    game.app.stage.refresh()
    game.use("main")
    yield "workout-summary"
    game.use("main")
    yield "train-done"
    game.use("progress")
    yield "progress-three-figures"
    game.use("tab.accuracy")
    yield "progress-both-kinds"
    game.use("close", "mix")
    yield "workout-mix"
    game.use(*(f"mix.{exercise}" for exercise in Exercise), "main")
    yield "train-nothing-on"
    game.epoch_ms += 86_400_000
    game.use("progress", "close", "review", "main")
    play_lines(game)
    while game.screen != "summary":
        game.finish_round()
        game.use("main")
    yield "review-summary"


def squares(game: Driver) -> Iterator[str]:
    game.use("part.train", "drills", "squares")
    for drill in SquaresTask:
        game.use(f"drill.{drill}")
        yield f"squares-{drill}"
        game.use("main")
        game.wait(1500)
        for _ in range(12):
            answer(game)
        yield f"squares-{drill}-asked"
        answer(game, right=False)
        yield f"squares-{drill}-missed"
        game.wait(30_000)
        yield f"squares-{drill}-score"
        game.use("black_side")


def climb(game: Driver) -> Iterator[str]:
    game.use("part.arcade")
    yield "climb-new"
    game.use("main")
    game.finish_round(misses=1)
    game.wait(2000)
    yield "climb-heart"
    game.use("main")
    game.wait(1500)
    yield "climb-study"
    game.to_recall()
    yield "climb-recall"
    for stop, perfect in (("climb-foot", 0), ("climb-finish", 6), ("climb-second", 2)):
        while game.screen != "summary":
            game.finish_round(misses=int(len(game.session.mode.records) >= perfect))
            game.use("main")
        yield stop
        game.use("main")
    game.use("close")
    yield "climb-best"
    game.use("main")
    for _ in range(4):
        game.finish_round()
        game.use("main")
    game.finish_round()
    game.wait(5000)
    yield "climb-ledge"
