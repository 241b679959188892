"""Kills the game at random moments around saving."""

import time
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random

from game.club import Club
from game.logic.leaderboard.boards import LEADERBOARD_SIZE
from tests.support.driver import Driver
from tools.endurance.apart import FORK, expect

_KILLS_A_FOLDER = 25
"""Few enough that every round has room on the leaderboard."""


def _play_until_killed(folder: Path, pipe: Connection, seed: int) -> None:
    game = Driver(folder, (800, 480), player="Åse", seed=seed)
    game.use("main")
    for count in range(100):
        game.to_recall()
        game.place(dict(list(game.original.items())[: 1 + count % 3]))
        game.wait(300 + 100 * seed + count)
        pipe.send(("saving", time.perf_counter()))
        game.click("main")
        assert game.session.result is not None
        pipe.send(("shown", game.session.result.played.id))
        game.use("main")


def _kill_once(folder: Path, rng: Random, seed: int) -> tuple[list[str], bool]:
    """Returns the rounds whose result was shown, and whether the kill came in mid-save."""
    receiver, sender = FORK.Pipe(duplex=False)
    process = FORK.Process(target=_play_until_killed, args=(folder, sender, seed))
    process.start()
    sender.close()
    # The first round tells how long a save takes on this machine.
    news = [receiver.recv(), receiver.recv()]
    length = time.perf_counter() - news[0][1]
    news.append(receiver.recv())
    time.sleep(rng.uniform(0, length))
    process.kill()
    process.join()
    with closing(receiver), suppress(EOFError):
        while True:
            news.append(receiver.recv())
    return [value for kind, value in news if kind == "shown"], news[-1][0] == "saving"


def _check(folder: Path, shown: set[str]) -> None:
    with closing(Club(folder)) as club:
        club.open_for_play()
        history = list(club.history())
        expect(not club.notices, f"damage after a kill: {club.notices}")
        expect(shown <= {played.id for played in history}, "a round whose result was shown is gone")
        expect(len(history) < LEADERBOARD_SIZE, "too many rounds to compare with the leaderboard")
        played = sorted((one.record.score.correct, one.record.solve_ms) for one in history)
        entered = sorted(
            (entry.correct, entry.solve_ms) for entry in club.leaderboards.read().entries("medium")
        )
        expect(played == entered, "leaderboard and history disagree")
        expect(
            club.players.latest().rating in {one.rating_after for one in history},
            "the rating is from no round",
        )


def run(folder: Path, kills: int) -> str:
    rng, in_save, total = Random(1), 0, 0
    shown: set[str] = set()
    for count in range(kills):
        if count % _KILLS_A_FOLDER == 0:
            shown = set()
        data = folder / str(count // _KILLS_A_FOLDER)
        rounds, during = _kill_once(data, rng, count)
        shown.update(rounds)
        in_save, total = in_save + during, total + len(rounds)
        _check(data, shown)
    expect(in_save, "no kill came during a save")
    return (
        f"{kills} kills, {in_save} between Submit and the result: all {total} shown rounds kept, boards agree"
    )
