"""Rush on the screen: at home and in a kiosk, by finger and by stick."""

from contextlib import closing
from random import Random

import chess
import pygame
import pytest

from game.club import Club
from game.club.backup import restore_backup, write_backup
from game.club.calendar import local_date
from game.club.train.progress import Progress
from game.config.values import Config
from game.logic.arcade.rush import LENGTH_MS
from game.logic.leaderboard.boards import Entry
from game.logic.position.fen import placement_of
from game.logic.position.generate import generate_position
from game.storage.history import achievements
from game.storage.kiosk import visits
from game.storage.leaderboard import outbox
from game.ui.scenes.arcade.panels.piece_hopper import PieceHopper
from tests.journeys.test_climb import listen
from tests.journeys.test_visits import arrive, walk_off
from tests.support.rush import answer, finish, run_of, to_question

KIOSK = Config(languages=("en",), pin="2468", initials_only=False, blocked_words=("rude",), idle_seconds=90)
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def board(game):
    return [(entry.name, entry.correct) for entry in game.club.leaderboards.read().entries("rush")]


def enter(game, name, score):
    entry = Entry(name, "rush", name, 5, score, 0, 1, 1, game.club.clock())
    game.club.database.write(lambda connection: outbox.add(connection, entry))
    game.club.leaderboards.post()


@pytest.fixture
def home(start):
    game = start(player="Åse", drawing=False)
    game.use("part.arcade")
    return game


@pytest.fixture
def kiosk(start):
    game = start(kiosk=KIOSK._replace(credits_per_game=1), drawing=False)
    arrive(game)
    game.key("5")
    return game


def test_a_run_is_one_entry_a_day_and_a_best_and_no_rounds(home, run):
    before = home.profile.player
    for score, said in ((3, "Rank 1 · A new best!"), (2, "Rank 1")):
        home.use("rush" if home.screen == "arcade" else "main")
        finish(home, score)
        assert {"Time’s up!", said} <= set(home.texts)
    assert board(home) == [("Åse", 3), ("Åse", 2)]
    assert (home.profile.player, list(home.club.history())) == (before, [])
    assert Progress(home.club, before).streaks.current == 1
    today = local_date(home.club.clock())
    assert achievements.of_day(home.club.database, before.id, "rush", today) == 3
    home.use("close")
    assert (home.screen, "3" in home.texts) == ("arcade", True)
    assert (
        run("leaderboard", "--board", "rush", "--format", "csv")[1].splitlines()[1].startswith("4,1,Åse,3,0,")
    )


def test_a_run_without_a_right_answer_leaves_nothing(home):
    home.use("rush")
    answer(home, False)
    finish(home)
    assert (board(home), home.club.training.achievements(home.profile.player.id)) == ([], {})
    assert Progress(home.club, home.profile.player).streaks.current == 0
    home.use("leaderboard")
    assert home.app.stage.scene.leaderboard == "rush"


def test_a_stopped_run_counts_and_the_clock_runs_under_the_question(home):
    home.use("rush")
    answer(home, True)
    home.use("close", "confirm")
    assert (home.screen, "Time’s up!" in home.texts, board(home)) == ("rush_end", False, [("Åse", 1)])
    home.wait(1000)
    home.use("main")
    to_question(home)
    home.use("close")
    home.wait(LENGTH_MS)
    assert "Time’s up!" in home.texts


def test_closing_the_window_keeps_the_score(home):
    home.use("rush")
    answer(home, True, True)
    home.frame(pygame.Event(pygame.QUIT))
    home.app.shut_down(home.now)
    assert board(home) == [("Åse", 2)]


def test_a_tap_on_its_way_at_the_bell_starts_nothing(home):
    home.use("rush")
    to_question(home)
    home.wait(LENGTH_MS)
    home.use("main")
    assert home.screen == "rush_end"


def test_the_score_to_beat_moves_up_and_each_answer_has_its_sound(home):
    enter(home, "Bo", 1)
    enter(home, "Dad", 4)
    home.use("rush")
    to_question(home)
    heard, shown = listen(home), []
    for right in (True, True, True, True, True, False):
        answer(home, right)
        shown += {"Bo", "Dad", "A new best!"} & set(home.texts)
    assert shown == ["Bo", "Dad", "Dad", "Dad", "A new best!", "A new best!"]
    assert [name for name in heard if name != "tap"] == [
        "note1",
        "star3",
        "note5",
        "note7",
        "perfect",
        "remove",
    ]


def test_a_name_is_asked_once_and_a_newcomer_takes_the_run_with_them(start):
    game = start(drawing=False)
    game.use("part.arcade", "rush")
    finish(game, 1)
    game.use("close", "close")
    guest = game.profile.player
    game.epoch_ms += 86_400_000
    game.use("rush")
    finish(game, 2)
    game.use("sign")
    game.type("Pia")
    game.use("main", "no")
    pia, best = game.club.players.find("Pia"), game.club.training.achievements
    assert (board(game), best(pia.id)["rush"], best(guest.id)["rush"]) == ([("Pia", 2)], 2, 1)
    assert [Progress(game.club, player).streaks.current for player in (pia, guest)] == [1, 1]


def test_the_next_days_goal_starts_a_rush_and_is_met_by_one(home):
    home.use("rush")
    finish(home, 3)
    home.epoch_ms += 86_400_000
    home.use("close", "part.train")
    assert "0 of 2" in home.texts
    home.use("goal.rush")
    finish(home, 2)
    home.use("close")
    assert (home.screen, "0 of 2" in home.texts, "Done" in home.texts) == ("train", False, True)


def test_a_backup_carries_the_entry_and_the_best(home, tmp_path):
    home.use("rush")
    finish(home, 2)
    write_backup(home.club, tmp_path / "backup")
    with closing(Club(tmp_path / "other")) as other:
        restore_backup(other, tmp_path / "backup")
        assert (
            other.leaderboards.read().entries("rush") == home.club.leaderboards.read().entries("rush") != ()
        )
        assert other.training.achievements(other.players.find("Åse").id)["rush"] == 2


def test_the_leaderboard_starts_a_rush(home):
    home.use("part.scores", "board.rush", "main")
    assert home.screen == "rush"


def test_one_coin_buys_one_run_which_is_signed_and_counted_as_a_visit(kiosk):
    kiosk.use("rush")
    finish(kiosk, 2)
    kiosk.use("sign")
    kiosk.type("Eva")
    kiosk.use("main")
    assert (kiosk.screen, board(kiosk), kiosk.policy.coin_box.credits) == ("leaderboard", [("Eva", 2)], 0)
    kiosk.use("close", "main")
    assert kiosk.screen == "coins"
    kiosk.key("5")
    kiosk.wait()
    assert kiosk.screen == "rush"
    walk_off(kiosk)
    assert [(visit.mode, visit.completed) for visit in visits.oldest_first(kiosk.club.database)] == [
        ("rush", True)
    ]


def test_a_kiosk_shows_no_score_to_beat_under_a_name_that_it_hides(kiosk):
    enter(kiosk, "rude", 1)
    enter(kiosk, "♛ WAM", 2)
    kiosk.use("rush")
    assert "WAM" in kiosk.texts and "rude" not in kiosk.texts


def way_to(hopper, target):
    """The fewest arrows that lead the cursor to a square."""
    home = hopper.cursor
    ways, queue = {home: []}, [home]
    for square in queue:
        for name, step in ARROWS.items():
            hopper.cursor = square
            hopper.step_cursor(*step)
            if hopper.cursor not in ways:
                ways[hopper.cursor] = [*ways[square], name]
                queue.append(hopper.cursor)
    hopper.cursor = home
    return ways[target]


def test_the_cursor_reaches_every_piece_in_a_few_hops():
    rng, hops = Random(1), []
    for pieces in (*range(3, 10), *range(3, 25)):
        hopper = PieceHopper(print)
        hopper.restrict(placement_of(generate_position(pieces, rng)))
        hops += [len(way_to(hopper, stop)) for stop in hopper.stops]
    assert sum(hops) / len(hops) < 3


def test_a_run_by_stick_survives_stray_presses_between_questions(kiosk):
    kiosk.use("rush")
    kinds = set()
    for score in range(1, 8):
        for name in ("a", "up", "right", "start", "a"):
            kiosk.pad(name)
        question, stage = to_question(kiosk), kiosk.app.stage
        if question.choices:
            way = ["up", *["left"] * 3, *["right"] * question.choices.index(question.letter)]
        else:
            way = way_to(stage.view.controls["board"].reader, question.square)
        for name in (*way, "a"):
            kiosk.pad(name)
        kinds.add(question.kind)
        assert (run_of(kiosk).tally.correct, stage.scene.dialog) == (score, None), chess.square_name(
            question.square
        )
    assert len(kinds) == 3
