"""Achievements only ever rise: when they are reached, restored, and when players are merged."""

from contextlib import closing

import pytest

from game.club import Club
from game.club.backup import restore_backup, write_backup
from game.logic.players.achievements import level_key, star_total
from game.storage.history import achievements
from tests.support.rounds import play, seat

ONE, TWO, THREE = map(level_key, (1, 2, 3))


@pytest.fixture
def clubs(tmp_path):
    with closing(Club(tmp_path / "here")) as here, closing(Club(tmp_path / "there")) as there:
        yield here, there


def reach(club, name, figures):
    play(seat(club, name))
    player = club.players.find(name)
    for key, value in figures.items():
        club.database.write_now(
            lambda connection, key=key, value=value: achievements.reach(connection, player.id, key, value)
        )
    return player


def levels(club, name):
    stored = achievements.load(club.database, club.players.find(name).id)
    return {key: value for key, value in stored.items() if key in (ONE, TWO, THREE)}


def test_only_levels_count_as_stars():
    assert star_total({ONE: 3, level_key(12): 2, "streak": 9}) == 5


def test_a_lower_figure_changes_nothing_unless_the_stored_one_is_damaged(clubs):
    club, _ = clubs
    reach(club, "Åse", {ONE: 3, TWO: 1, THREE: "many"})
    assert levels(club, "Åse") == {ONE: 3, TWO: 1}
    reach(club, "Åse", {ONE: 1, TWO: 2, THREE: 1})
    assert levels(club, "Åse") == {ONE: 3, TWO: 2, THREE: 1}


def test_a_restore_keeps_the_higher_figures_of_that_player_alone(clubs, tmp_path):
    here, there = clubs
    there.players.select(reach(here, "Åse", {ONE: 3, TWO: 1}))
    there.players.select(reach(here, "Bo", {ONE: 1}))
    reach(there, "Bo", {ONE: 3})
    write_backup(there, file := tmp_path / "one.backup", reach(there, "Åse", {ONE: 1, TWO: 2, THREE: 3}))
    for _ in range(2):
        restore_backup(here, file)
        assert (levels(here, "Åse"), levels(here, "Bo")) == ({ONE: 3, TWO: 2, THREE: 3}, {ONE: 1})


def test_merged_players_keep_the_higher_figures(clubs):
    club, _ = clubs
    keep, other = reach(club, "Åse", {ONE: 3, TWO: 1}), reach(club, "Aase", {ONE: 1, TWO: 2, THREE: 3})
    club.players.merge(keep, other)
    assert levels(club, "Åse") == {ONE: 3, TWO: 2, THREE: 3}
    assert achievements.load(club.database, other.id) == {}
