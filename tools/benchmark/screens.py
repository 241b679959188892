"""The CPU time that each screen takes to open, on a data folder and on three with ten times as much."""

import json
import os
import shutil
import sqlite3
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple

import chess

from game.club import Club
from game.club.calendar import local_date
from game.club.pin_lock import choose_pin
from game.config.values import Config
from game.logic.lines.line import AskedMove, Line
from game.logic.lines.schedule import MoveCard
from game.logic.position.generate import generate_position
from game.logic.position.sourced import Sourced
from game.logic.train.review import Memory
from game.storage.decks.deck_writer import DeckWriter
from game.storage.decks.decks import deck_path
from game.storage.history import move_cards
from tests.support.driver import EPOCH_MS, Driver, use_dummy_drivers
from tests.support.rounds import seat, sql
from tests.support.tour.samples import fill_leaderboards
from tools.simulation import fill_history

Meter = Callable[[], float]
PLAYER, START = "Åse", "start"
_LINES_WALK = "deck>lines preview>line_list close main>line_review close close"
_WALK = (
    "part.journey>journey main>level_intro close part.arcade>arcade part.scores>leaderboard",
    "part.train>train progress>progress tab.rounds>past_rounds close",
    "review>review main>line_drill close close",
    "workout>workout close follow>follow_set_up close",
    "drills>drills squares>squares close close mix>workout_mix close",
    "deck>decks preview>deck_preview close main>deck_round close close",
    _LINES_WALK,
    "part.together>together duel>duel_join close party>party_set_up close",
    "coach>coach show>show_set_up close main>add_class close close",
    "part.play>menu players>players merge>merge_players close wardrobe>wardrobe close add>name close close",
    "settings>settings close main>study",
)
"""The controls to tap, or else keys to press. One that opens a screen has that screen's name after it."""
_KIOSK_WALK = (
    "left>kiosk_start leaderboard>kiosk_leaderboard close",
    "f2>pin 2 4 6 8 main>operator tab.names>operator_names scores>operator_scores",
)


class Amounts(NamedTuple):
    """How many times the base amount a folder holds."""

    decks: int = 1
    rounds: int = 1
    players: int = 1


def _add_positions(folder: Path, decks: int, positions: int) -> None:
    rng = Random(1)
    with closing(DeckWriter(folder, "Positions 0")) as writer:
        while writer.added < positions:
            writer.add(Sourced(generate_position(6, rng), "Study"))
        writer.commit()
    for name in (f"Positions {number}" for number in range(1, decks)):
        shutil.copy(deck_path(folder, "Positions 0"), deck_path(folder, name))
        sql(deck_path(folder, name), f"UPDATE deck SET name = '{name}'")


def _add_lines(folder: Path, number: int) -> list[AskedMove]:
    """Writes a deck of ten random games, and gives its 110 or so answers."""
    rng, answers = Random(number), list[AskedMove]()
    with closing(DeckWriter(folder, f"Lines {number}")) as writer:
        for _ in range(10):
            board = chess.Board()
            while board.ply() < 23 and (moves := list(board.legal_moves)):
                board.push(rng.choice(moves))
            played = tuple(move.uci() for move in board.move_stack)
            line = Line("", chess.WHITE, chess.STARTING_FEN, played, ("",) * (len(played) + 1))
            answers += [answer for _, answer in line.answers()]
            with writer.lines() as lines:
                lines.put("", line)
        writer.commit()
    return answers


def fill(folder: Path, times: Amounts, positions: int = 12_000, rounds: int = 1000) -> None:
    """The base: one deck of positions, nine of lines with 1,000 learnt moves, and 30 players.

    One player has these moves and `rounds`, and the others a fiftieth of the rounds each.
    Half of the moves are due, and the longest overdue are spread over all decks.
    """
    folder.mkdir(exist_ok=True)
    fill_leaderboards(folder, 20 * times.players)
    _add_positions(folder, times.decks, positions)
    answers = [answer for number in range(9 * times.decks) for answer in _add_lines(folder, number)]
    rng, today = Random(1), local_date(EPOCH_MS)
    with closing(Club(folder, clock=lambda: EPOCH_MS)) as club:
        choose_pin(club)
        for number in range(1, 30 * times.players):
            fill_history(seat(club, f"Pupil {number}").profile, rounds // 50 * times.rounds)
        profile, long_ago = seat(club, PLAYER).profile, today - timedelta(days=60)
        fill_history(profile, rounds * times.rounds)

        def learn(connection: sqlite3.Connection) -> None:
            for answer in answers:
                memory = Memory(30, 5, long_ago, today + timedelta(days=rng.randrange(-30, 30)))
                move_cards.save(connection, profile.player.id, MoveCard(answer, long_ago, memory))

        club.database.write(learn)
    for path in (folder / "decks").iterdir():
        # The game reads a file that was written a moment ago anew each time.
        os.utime(path, (EPOCH_MS / 1000,) * 2)


def _forget_what_was_read() -> None:
    """As in a new process. Pictures stay made, so that their cost does not hide that of the data."""
    for name, module in sys.modules.items():
        for value in vars(module).values() if name.startswith(("game.storage", "game.club")) else ():
            if hasattr(value, "cache_clear") and value.__module__ == name:
                value.cache_clear()


def _taps(game: Driver, steps: str, meter: Meter) -> Iterator[tuple[str, float]]:
    """A screen is open once the worker is idle and its pictures are made."""
    for step in steps.split():
        key, _, name = step.partition(">")
        game.wait()
        press = game.key if key in ("left", "f2") else game.click
        started = meter()
        press(key)
        while game.app.painter.arriving:
            game.frame()
        if name:
            yield name, meter() - started
        assert not game.view.modal, f"{step}: {game.texts}"


def _train_after_changes(folder: Path, meter: Meter) -> Iterator[tuple[str, float]]:
    """Train, with other moves due than the start has read ahead: another player's, and another day's."""
    _forget_what_was_read()
    with closing(Driver(folder, player="Pupil 1", reduced_motion=True)) as game:
        game.app.context.session = game.policy.switch(game.session, game.club.players.named(PLAYER))
        yield from _taps(game, "part.train>train_as_another", meter)
    _forget_what_was_read()
    # A month earlier, no move was due.
    with closing(Driver(folder, epoch_ms=EPOCH_MS - 31 * 86_400_000, reduced_motion=True)) as game:
        game.epoch_ms = EPOCH_MS
        yield from _taps(game, "part.train>train_another_day", meter)


def walk(folder: Path, meter: Meter = time.process_time) -> Iterator[tuple[str, float]]:
    """Starts a game and opens each screen. Gives its name, and how far the meter ran meanwhile."""
    _forget_what_was_read()
    started = meter()
    with closing(Driver(folder, reduced_motion=True, deck="Positions 0")) as game:
        yield START, meter() - started
        for steps in _WALK:
            if steps == _LINES_WALK:
                game.profile.change_settings(deck="Lines 0")
            yield from _taps(game, steps, meter)
        game.to_recall()
        game.place(game.original)
        yield from _taps(game, "main>result", meter)
    yield from _train_after_changes(folder, meter)
    started = meter()
    with closing(Driver(folder, kiosk=Config(pin="2468"))) as game:
        yield "kiosk_opening", meter() - started
        for steps in _KIOSK_WALK:
            yield from _taps(game, steps, meter)
        started = meter()
        while game.screen != "attract":
            game.wait(600_000)
        game.frame()
        yield "attract", meter() - started


def opening_ms(folders: list[Path], runs: int = 5) -> list[dict[str, float]]:
    """For each folder, each screen's best time. The folders take turns, each time in a game just started."""
    use_dummy_drivers()
    # This makes the pictures.
    list(walk(folders[0]))
    times: list[dict[str, list[float]]] = [defaultdict(list) for _ in folders]
    for _ in range(runs):
        for folder, found in zip(folders, times, strict=True):
            for name, seconds in walk(folder):
                found[name].append(seconds * 1000)
    return [{name: min(series) for name, series in found.items()} for found in times]


def main(scratch: Path) -> None:
    """Prints the times as JSON, each under its folder's name and its screen's."""
    amounts = {"base": Amounts()} | {kind: Amounts(**{kind: 10}) for kind in Amounts._fields}
    for kind, times in amounts.items():
        fill(scratch / kind, times)
    found = zip(amounts, opening_ms([scratch / kind for kind in amounts]), strict=True)
    print(json.dumps({f"{kind} {name}": ms for kind, screens in found for name, ms in screens.items()}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
