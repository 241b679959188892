"""Squares, Lines and Show, played by commands alone."""

import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import chess
import pytest

from game.club import Club, Profile
from game.club.backup import restore_backup, write_backup
from game.club.coach.show import ShowActivity, open_show
from game.club.decks.importer import Import
from game.club.lines.activity import REPLY_MS, LinesActivity
from game.club.lines.sitting import Learner, LineSitting
from game.club.squares import SquaresActivity
from game.logic import commands
from game.logic.coach.show import PEEK_MS, ShowStep
from game.logic.commands import Done, Leave, LookAt, Next, Peek, PickColour, PickSquare, PlayMove, Skip
from game.logic.lines.drill import LineStep, Verdict
from game.logic.squares import LENGTH_MS
from game.storage.history import move_cards

TABLES = ("days", "rounds", "achievements", "move_cards")


class Hands:
    def __init__(self, activity):
        self.activity, self.now = activity, 0

    def send(self, *commands, after=200):
        self.now += after
        for command in commands:
            self.activity.send(0, command)
        self.activity.advance(self.now)
        return self.activity.view(0)


@pytest.fixture
def profile(tmp_path):
    """A player of whom nothing is stored yet."""
    with closing(Club(tmp_path, seed=1)) as club:
        yield Profile(club, club.players.newcomer("Åse"))


def counted(club):
    return {table for table in TABLES if club.database.read(f"SELECT 1 FROM {table}")}


@contextmanager
def slow_disk(club):
    club.worker.go_background()
    free = threading.Event()
    club.worker.run(free.wait)
    try:
        yield
    finally:
        free.set()
        club.worker.wait()


def squares(profile):
    return Hands(SquaresActivity(profile))


def lines(profile, pgn="1. e4 e5 2. Nf3 {Attacks e5.} Nc6 3. Bc4 *", name="Open"):
    Import(profile.club.folder, pgn, name, as_lines=True).advance(60)
    return Hands(LinesActivity(LineSitting(Learner(profile), [profile.club.positions.find(name)]), 0))


def show(profile):
    return Hands(ShowActivity(open_show(profile.club, None, 6, 5)))


def find_squares(hands, count):
    assert hands.send(Next()).run.question is None
    seen = hands.send(after=1500)
    for _ in range(count):
        seen = hands.send(PickSquare(seen.run.question.target))


def test_squares_keeps_the_best_and_counts_the_day(profile):
    hands, results = squares(profile), []
    for count in (2, 1, 2, 3):
        find_squares(hands, count)
        seen = hands.send(after=LENGTH_MS)
        results.append((seen.result.score, seen.result.is_best, seen.best))
    assert results == [(2, True, 2), (1, False, 2), (2, False, 2), (3, True, 3)]
    assert profile.club.training.achievements(profile.player.id) == {"squares find white labelled": 3}
    assert counted(profile.club) == {"days", "achievements"}
    assert profile.club.players.find("Åse").id == profile.player.id


def test_squares_that_is_left_or_never_answered_stores_nothing(profile):
    find_squares(hands := squares(profile), 3)
    assert hands.send(Leave())[1:] == (0, None, None)
    find_squares(hands, 0)
    assert (hands.send(after=LENGTH_MS).result.score, counted(profile.club)) == (0, set())


def test_a_result_of_squares_is_one_transaction_and_is_seen_once_stored(profile, monkeypatch):
    find_squares(hands := squares(profile), 1)
    writes, write = [], profile.club.database.write
    monkeypatch.setattr(profile.club.database, "write", lambda change: (writes.append(change), write(change)))
    with slow_disk(profile.club):
        assert hands.send(after=LENGTH_MS).result is hands.send(Leave(), Next()).result is None
    assert (hands.send().result.is_best, len(writes)) == (True, 1)


def test_a_line_is_watched_played_and_mended(profile):
    hands = lines(profile)
    assert hands.send(LookAt(3)).comment == "Attacks e5."
    assert (hands.send(PlayMove("b8c6")).ply, hands.send(Done()).ply) == (3, 0)
    seen = hands.send(PlayMove("e2e5"), PlayMove("nonsense"), LookAt(2))
    assert (seen.ply, seen.tries) == (0, {})
    assert (hands.send(PlayMove("e2e4")).ply, hands.send(after=REPLY_MS).ply) == (1, 2)
    seen = hands.send(PlayMove("d2d4"))
    assert (seen.tried[0], seen.shown.san) == (Verdict.WRONG, "Nf3")
    hands.send(PlayMove("g1f3"), Skip(), PlayMove("f1c4"))
    assert hands.send(after=REPLY_MS).step is LineStep.MEND
    hands.send(PlayMove("g1f3"))
    seen = hands.send(after=REPLY_MS)
    assert (seen.step, seen.tries, seen.days_to_next) == (LineStep.DONE, {0: True, 2: False, 4: True}, 1)
    cards = move_cards.load(profile.club.database, profile.player.id)
    assert (len(cards), counted(profile.club)) == (3, {"days", "move_cards", "achievements"})


def test_a_missed_move_counts_for_the_streak_and_a_backup_carries_that_day(profile, tmp_path_factory):
    assert lines(profile).send(Done(), PlayMove("d2d4")).tries == {0: False}
    folder, player = tmp_path_factory.mktemp("elsewhere"), profile.player.id
    assert profile.club.training.streaks(player).current == 1
    write_backup(profile.club, backup := folder / "all.backup")
    with closing(Club(folder)) as there:
        restore_backup(there, backup)
        assert there.training.streaks(player).current == 1


def test_the_view_of_a_line_tells_nothing_of_the_moves_to_come(profile):
    pgns = ("{Take the centre.} 1. e4 {Best.} e5 2. Nf3 *", "1. d4 d5 2. c4 *")
    first, second = (lines(profile, pgn, f"Deck {len(pgn)}").send(Done())._replace(title="") for pgn in pgns)
    assert first == second


def test_a_lines_result_is_seen_once_its_tries_are_stored(profile):
    hands = lines(profile, "1. e4 e5 *")
    with slow_disk(profile.club):
        assert hands.send(Done(), PlayMove("e2e4"), Skip()).tries == {0: True}
        assert hands.send(after=10 * REPLY_MS).step is LineStep.PLAY
    assert hands.send().step is LineStep.DONE


def test_lines_that_were_left_stand_still(profile):
    seen = (hands := lines(profile)).send(Done(), PlayMove("e2e4"), Leave())
    assert hands.send(Skip(), PlayMove("g1f3"), after=10 * REPLY_MS) == seen


def test_a_show_gives_its_position_only_while_that_is_in_sight(profile):
    hands = show(profile)
    views = [hands.send(), hands.send(Next()), hands.send(after=5000), hands.send(Peek())]
    views += [hands.send(after=PEEK_MS), hands.send(Next()), hands.send(Next())]
    assert [bool(seen.fen) for seen in views] == [False, True, False, True, False, True, False]
    assert (views[-1].number, hands.send(commands.Back()).fen) == (2, views[1].fen)
    assert hands.send(commands.Again(), Leave()).step is ShowStep.READY
    assert counted(profile.club) == set()


@pytest.mark.parametrize("open_one", [squares, lines, show])
def test_any_command_may_come_at_any_time(profile, open_one):
    hands, rng, views = open_one(profile), Random(1), []
    some = [
        Next(),
        Done(),
        Peek(),
        Skip(),
        commands.Back(),
        commands.Again(),
        commands.Undo(),
        PickColour(True),
    ]
    some += [LookAt(-5), LookAt(99), PickSquare(64), PickSquare(chess.E4), PickSquare("e4"), PlayMove(7)]
    some += map(PlayMove, ("e2e4", "g1f3", "f1c4", "a2a3", "0000", ""))
    for _ in range(400):
        views.append(hands.send(rng.choice(some), after=rng.choice((0, 200, 900))))
    assert sum(map(tuple.__ne__, views, views[1:])) > 20
    assert not profile.club.notices


def test_none_of_this_imports_pygame():
    code = "import runpy, sys; runpy.run_path(sys.argv[1]); assert 'pygame' not in sys.modules"
    subprocess.run([sys.executable, "-c", code, __file__], check=True, cwd=Path(__file__).parents[2])
