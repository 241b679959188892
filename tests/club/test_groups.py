"""Groups: namesakes, the family, the end of term, and backups."""

import json
from contextlib import closing

import pytest

from game.club import Club
from game.club.backup import restore_backup, write_backup
from game.logic.coach.groups import Loss
from game.logic.coach.tasks import TaskKind
from game.logic.players.names import BadNameError, stands_for
from tests.support.rounds import play, seat


@pytest.fixture
def club(tmp_path):
    """Dad is of the family and in 4A. Bo is in both classes, and each has an Emma."""
    with closing(Club(tmp_path)) as club:
        groups, dad = club.groups, club.players.enrol("Dad")
        first, second = groups.create("4A"), groups.create("4B")
        _, bo = groups.enrol(first, ["Emma", "Bo"])
        groups.enrol(second, ["Emma"])
        groups.add(first.id, [dad.id])
        groups.add(second.id, [bo.id])
        yield club


def names(players):
    return [player.name for player in players]


def classes(club):
    return {
        group.name + "*" * group.archived: names(club.groups.members(group.id)) for group in club.groups.all()
    }


def backed_up(club, player=None):
    write_backup(club, file := club.folder / "all.backup", player)
    return file


def test_namesakes_are_told_apart_by_their_group_or_else_by_a_number(club):
    groups, long = club.groups, "Maximiliane Wolfgang"
    groups.enrol(groups.find("4a"), ["EMMA", long])
    groups.enrol(groups.find("4B"), ["Emma", long])
    assert classes(club) == {
        "4A": ["Bo", "Dad", "Emma", "EMMA (2)", long],
        "4B": ["Bo", "Emma (3)", "Emma (4B)", "Maximiliane Wolf (2)"],
    }


@pytest.mark.parametrize(("stored", "name"), [("Emma B", "Emma"), ("Emma (2)", "Emm"), ("Emma", "Emma (2)")])
def test_another_name_is_not_taken_for_a_namesake(stored, name):
    assert not stands_for(stored, name)


def test_numbered_pupils_stand_in_the_order_of_their_numbers(club):
    club.groups.enrol(club.groups.create("Study"), ["P10", "P2", "P1"])
    assert classes(club)["Study"] == ["P1", "P2", "P10"]


def test_a_group_calls_its_emma_emma_until_the_other_joins(club):
    second = club.groups.find("4B")
    assert list(club.groups.called(second).values()) == ["Bo", "Emma"]
    club.groups.add(second.id, [club.players.find("Emma").id])
    assert list(club.groups.called(second).values()) == ["Bo", "Emma", "Emma (4B)"]


def test_a_namesake_and_her_scores_follow_the_groups_new_name(club):
    for name in ("Emma", "Emma (4B)"):
        play(seat(club, name))
    club.groups.rename(club.groups.find("4B"), "5B")
    assert classes(club)["5B"] == ["Bo", "Emma (5B)"]
    assert {entry.name for entry in club.leaderboards.read().everything()} == {"Emma", "Emma (5B)"}


def test_only_an_archived_group_gives_up_its_name(club):
    with pytest.raises(BadNameError, match="another group"):
        club.groups.create("4b")
    club.groups.archive(club.groups.find("4B").id)
    club.groups.enrol(club.groups.named("4B"), ["Emma"])
    assert classes(club) == {
        "4A": ["Bo", "Dad", "Emma"],
        "4B": ["Emma (4B)"],
        "4B (2)*": ["Bo", "Emma (4B (2))"],
    }


@pytest.mark.parametrize(("with_pupils", "family"), [(True, ["Dad"]), (False, ["Dad", "Emma"])])
def test_deleting_takes_only_those_who_have_nothing_else(club, with_pupils, family):
    for name in ("Dad", "Emma", "Bo"):
        play(seat(club, name))
    club.groups.archive(club.groups.find("4B").id)
    first = club.groups.find("4A").id
    club.tasks.set(first, TaskKind.JOURNEY, part=(1, 3))
    assert club.groups.loss(first) == Loss(groups=1, tasks=1, pupils=1, rounds=1)
    club.groups.delete(first, with_pupils)
    assert not club.tasks.of_group(first)
    assert (classes(club), names(club.players.faces())) == ({"4B*": ["Bo", "Emma (4B)"]}, family)
    assert {entry.name for entry in club.leaderboards.read().everything()} == {"Bo", *family}


@pytest.mark.parametrize(
    ("keep", "other", "family"), [("Emma", "Emma (4B)", ["Dad"]), ("Emma (4B)", "Dad", ["Emma (4B)"])]
)
def test_a_merged_player_is_in_the_groups_of_both_and_of_the_family_if_either_was(club, keep, other, family):
    club.players.merge(kept := club.players.find(keep), club.players.find(other))
    assert (names(club.groups.of(kept.id)), names(club.groups.family())) == (["4A", "4B"], family)


def test_a_backup_carries_the_groups_and_twice_changes_nothing(club, tmp_path_factory):
    club.groups.archive(club.groups.find("4B").id)
    with closing(Club(tmp_path_factory.mktemp("there"))) as there:
        for _ in range(2):
            restore_backup(there, backed_up(club))
            assert (classes(there), there.groups.memberships()) == (classes(club), club.groups.memberships())


def test_one_players_backup_names_only_her_groups(club, tmp_path_factory):
    with closing(Club(tmp_path_factory.mktemp("there"))) as there:
        there.groups.create("4B")
        restore_backup(there, backed_up(club, club.players.find("Emma (4B)")))
        assert classes(there) == {"4B": [], "4B (2)": ["Emma (4B)"]}


def test_an_older_backup_undoes_nothing_that_the_coach_did(club):
    file, groups = backed_up(club), club.groups
    groups.remove(groups.find("4A").id, [club.players.find("Bo").id])
    groups.archive(groups.rename(groups.find("4A"), "5A").id)
    groups.delete(groups.find("4B").id)
    restore_backup(club, file)
    assert classes(club) == {"5A*": ["Dad", "Emma"]}


def test_a_deleted_pupil_returns_out_of_sight_and_hides_nobody_who_was_kept(club):
    file = backed_up(club)
    for group in club.groups.all():
        club.groups.delete(group.id)
    club.players.delete(club.players.find("Emma (4B)").id)
    for _ in range(2):
        restore_backup(club, file)
        assert classes(club) == {"4B*": ["Bo", "Emma (4B)"]}
        assert names(club.players.faces()) == ["Dad", "Emma", "Bo"]


def test_a_damaged_group_is_left_out_until_a_restore_mends_it(club):
    file, before = backed_up(club), classes(club)
    club.database.write(
        lambda connection: connection.execute("UPDATE groups SET archived = 7 WHERE name = '4B'")
    )
    assert (list(classes(club)), [notice.key for notice in club.notices]) == (
        ["4A"],
        ["notice.rounds_unreadable"],
    )
    restore_backup(club, file)
    assert classes(club) == before


def test_players_prints_the_groups_and_one_group(club, run):
    rows = json.loads(run("players", "--group", "4b", "--format", "json")[1])
    assert [(row["name"], row["groups"]) for row in rows] == [("Bo", ["4A", "4B"]), ("Emma (4B)", ["4B"])]
    assert run("players", "--format", "csv")[1].splitlines()[1] == "Bo,0,,1000,0,,,0,,,4A; 4B"
    status, _, error = run("players", "--group", "4C")
    assert (status, error) == (2, "chess-memory: no group is called 4C; there are 4A, 4B\n")


def test_a_restore_counts_the_groups_and_tasks_that_are_new(club, tmp_path):
    club.tasks.set(club.groups.create("Chess").id, TaskKind.JOURNEY)
    club.groups.enrol(club.groups.create("5C"), ["Mia"])
    with closing(Club(tmp_path / "empty")) as there:
        counts = [restore_backup(there, backed_up(club)).beyond_rounds() for _ in range(2)]
    assert counts == [{"groups": 4, "tasks": 1}, {}]
