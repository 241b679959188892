"""A typed name takes over nobody who has played without one."""

import sqlite3
from contextlib import closing

import pytest

from game.club import Club, Profile
from game.club.players.sitting import PAUSE_MS
from game.logic.players.rating import Rating, rate
from game.storage.migrations import history_schema
from tests.support.rounds import achieve, play, seat
from tests.support.tour.journey import play_level

DAY_MS = 86_400_000


def all_of(game, player):
    """Every stored row of a player, but for the settings."""
    game.club.worker.wait()
    with closing(sqlite3.connect(game.club.folder / "history.sqlite3")) as connection:
        tables = [
            table for table, columns in history_schema.layout(connection).items() if "player" in columns
        ]
        rows = {
            table: set(connection.execute(f"SELECT * FROM {table} WHERE player = ?", (player.id,)))
            for table in tables
        }
    return rows, game.club.players.load(player.id)._replace(settings=None)


def entries(game):
    return [(entry.name, entry.player) for entry in game.club.leaderboards.read().everything()]


def sign(game, name, way="sign"):
    game.use(way)
    game.type(name)
    game.use("main")


@pytest.fixture
def game(start):
    return start(drawing=False)


@pytest.fixture
def child(game):
    """Has won a level, and played a round whose entry waits for a name."""
    game.use("part.journey", "main", "main")
    play_level(game)
    game.use("map", "part.play")
    play(game.session, misses=1, mode="classic")
    return game.profile.player


@pytest.mark.parametrize("days_later", [0, 1])
def test_no_gives_the_round_to_a_new_player_and_leaves_the_guest_as_they_were(game, child, days_later):
    before = all_of(game, child)
    game.epoch_ms += days_later * DAY_MS
    game.use("preset.hard", "main")
    game.finish_round(misses=1)
    played = game.session.result.played
    sign(game, "Pia")
    assert {"Is this you?", "Guest", "4", "Level 2"} <= set(game.texts)
    game.use("no")
    pia = game.club.players.find("Pia")
    assert (game.screen, game.profile.player, game.club.players.latest()) == (
        "leaderboard",
        pia._replace(settings=game.profile.settings),
        pia,
    )
    assert all_of(game, child) == before
    assert [each.id for each in game.club.history() if each.player != child.id] == [played.id]
    assert pia.rating == rate(Rating(), 12, played.record.study_ms / 1000, 92)
    assert game.club.training.card(pia.id, played.record.challenge.fen)
    assert (entries(game), game.club.notices) == ([("Pia", pia.id)], [])
    game.use("close")
    assert str(round(pia.rating.value)) in game.texts


def test_the_next_round_is_the_new_players_on_the_same_board(game, child):
    before = all_of(game, child)
    game.use("preset.easy", "main")
    game.finish_round()
    sign(game, "Pia", way="main")
    game.use("no")
    game.finish_round()
    assert [each.record.challenge.pieces for each in game.club.history() if each.player != child.id] == [2, 2]
    assert all_of(game, child) == before


def test_a_whole_climb_goes_over(game, child):
    game.club.worker.run(lambda: achieve(game.profile, "climb", 3))
    before = all_of(game, child)
    game.use("part.arcade", "main")
    for misses in (0, 0, 1, 1, 1):
        game.finish_round(misses)
        game.use("main")
    game.wait(10_000)
    sign(game, "Pia")
    game.use("no")
    pia = game.club.players.find("Pia")
    assert all_of(game, child) == before
    assert sum(each.player == pia.id for each in game.club.history()) == 5
    assert (game.club.training.achievements(pia.id), entries(game)) == ({"climb": 4}, [("Pia", pia.id)])


def test_yes_names_the_guest_and_enters_all_that_waited(game, child):
    game.use("main")
    game.finish_round()
    sign(game, "Kim")
    game.use("yes")
    assert [(player.id, player.name) for player in game.club.players.everyone()] == [(child.id, "Kim")]
    assert entries(game) == [("Kim", child.id)] * 2


@pytest.mark.parametrize("key", ["escape", "return"])
def test_a_taken_name_and_an_unanswered_question_change_nothing(game, child, key):
    game.club.players.enrol("Bo")
    game.use("main")
    game.finish_round()
    before = all_of(game, child)
    sign(game, "Bo")
    assert "Another player has that name." in game.texts
    game.type("b")
    game.use("main")
    game.wait()
    assert game.screen == "is_you"
    game.key(key)
    assert (all_of(game, child), entries(game), len(game.club.players.everyone())) == (before, [], 2)


def test_rename_asks_too_and_no_adds_a_player(game, child):
    before = all_of(game, child)
    game.use("players")
    sign(game, "Pia", way="rename")
    game.use("no")
    assert (game.screen, game.profile.player.name, all_of(game, child)) == ("players", "Pia", before)
    assert [player.settings.avatar for player in game.club.players.faces()] in (["N", "P"], ["P", "N"])


@pytest.mark.parametrize(
    ("between", "screen"), [("", "leaderboard"), ("pause", "is_you"), ("restart", "is_you")]
)
def test_only_play_before_this_sitting_is_asked_about(game, start, between, screen):
    game.use("main")
    game.finish_round(misses=5)
    game.use("close")
    game.epoch_ms += PAUSE_MS if between == "pause" else PAUSE_MS // 2
    game = start(drawing=False, seed=2) if between == "restart" else game
    game.use("main")
    game.finish_round()
    sign(game, "Kim")
    assert game.screen == screen


@pytest.mark.parametrize("merged", [False, True])
def test_a_guest_whom_another_copy_has_named_is_not_renamed(game, merged):
    game.use("main")
    game.finish_round()
    with closing(Club(game.club.folder, 2)) as other:
        guest = other.players.latest()
        if merged:
            other.players.merge(seat(other, "Emma").profile.player, guest)
        else:
            Profile(other, guest).set_name("Emma")
    sign(game, "Pia")
    assert "Emma" in game.texts
    game.use("no")
    pia = game.club.players.find("Pia")
    assert game.club.players.find("Emma")
    assert ([each.player for each in game.club.history()], entries(game)) == ([pia.id], [("Pia", pia.id)])
