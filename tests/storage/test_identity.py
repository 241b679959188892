"""A player is an id: through restores, merges and a second copy of the game."""

from datetime import date, timedelta

import pytest

from game.club.backup import restore_backup, write_backup
from game.club.calendar import local_date
from game.club.coach.class_list import add_players
from game.club.train.progress import Progress
from game.logic.players.names import unlike
from game.logic.players.player import Settings
from game.logic.public_names import spellings
from game.storage.history import days, players
from game.storage.migrations import history_schema
from game.storage.public_names.name_marks import BANNED
from tests.support.lines import DAY_MS
from tests.support.rounds import achieve, attend, play, seat


@pytest.fixture
def here(open_club, tmp_path):
    return open_club(tmp_path / "here")


@pytest.fixture
def there(open_club, tmp_path):
    return open_club(tmp_path / "there")


def carry(source, target):
    write_backup(source, file := source.folder.parent / "carried.backup")
    return restore_backup(target, file)


def rounds_by_name(club):
    return {player.name: Progress(club, player).rounds for player in club.players.everyone()}


@pytest.mark.parametrize(
    ("name", "others", "free"),
    [
        ("Emma", ["Bo"], "Emma"),
        ("Emma", ["EMMA", "emma (2)"], "Emma (3)"),
        ("Emma (2)", ["Emma (2)"], "Emma (3)"),
        ("Emma Elisabeth Olsen", ["Emma Elisabeth Olsen"], "Emma Elisabeth O (2)"),
    ],
)
def test_a_taken_name_gets_a_number(name, others, free):
    assert unlike(name, others) == free


def test_a_namesake_leaves_the_rating_alone(here, there):
    rating = play(seat(here, "Emma")).played.rating_after
    here.time[0] += 1000
    play(seat(there, "Emma"), misses=6)
    added = carry(there, here)
    assert (added.players, here.players.find("Emma").rating) == (1, rating)
    assert [(one.name, other.name) for one, other in added.namesakes] == [("Emma", "Emma (2)")]


def test_a_new_player_under_a_renamed_ones_name_stays_apart_in_an_older_copy(here, there):
    play(seat(here, "Emma"))
    carry(here, there)
    seat(here, "Emma").profile.set_name("Anna")
    for _ in range(2):
        play(seat(here, "Emma"))
    added = carry(here, there)
    assert (added.namesakes, added.told_apart) == ((), ())
    assert rounds_by_name(there) == {"Anna": 1, "Emma": 2}


def test_one_who_was_renamed_here_stays_apart_from_a_namesake_whom_the_backup_tells_apart(here, there):
    play(seat(here, "Anna"))
    carry(here, there)
    seat(there, "Anna").profile.set_name("Emma")
    seat(here, "Emma")
    added = carry(here, there)
    assert (added.namesakes, added.told_apart) == ((), (("Emma", "Emma (2)", "Anna"),))


def test_a_numbered_name_stays_with_its_owner(here, there):
    seat(here, "Emma")
    seat(there, "Emma")
    play(seat(there, "Emma (2)"))
    carry(there, here)
    assert rounds_by_name(here) == {"Emma": 0, "Emma (3)": 0, "Emma (2)": 1}


def test_a_deleted_player_is_counted_as_returning(here, tmp_path):
    player = play(seat(here, "Emma")).played.player
    write_backup(here, file := tmp_path / "all.backup")
    here.players.delete(player)
    added = restore_backup(here, file)
    assert (added.players, added.rounds, added.returning, added.entries) == (1, 1, 1, 1)


def test_a_class_list_alone_is_backed_up(here, there):
    add_players(here, ["Ada", "Bo"], Settings())
    assert (carry(here, there).players, rounds_by_name(there)) == (2, {"Ada": 0, "Bo": 0})


def test_a_restore_keeps_an_unnamed_player_who_has_only_trained(here, there):
    attend(trained := seat(here).profile)
    play(seat(there, "Emma"))
    carry(there, here)
    assert here.players.load(trained.player.id)


def test_a_streak_through_a_flight_east_survives_without_rounds(here, there):
    player, today = seat(here, "Emma").profile.player.id, local_date(here.clock())
    for back, offset in ((3, -480), (1, 540), (0, 540)):
        day = today - timedelta(days=back)
        here.database.write(lambda connection, at=(day, offset): days.attend(connection, player, *at))
    carry(here, there)
    assert here.training.streaks(player) == there.training.streaks(player) == (3, 3)


@pytest.mark.parametrize("later", ["Ada", "Bo"])
@pytest.mark.parametrize("wait", [1000, 3 * DAY_MS])
def test_a_merge_keeps_the_later_review_card(here, later, wait):
    fen = "8/8/4k3/8/8/4K3/4P3/8 w - - 0 1"
    for name, misses in (("Bo" if later == "Ada" else "Ada", 1), (later, 3)):
        session = seat(here, name)
        session.profile.change_settings(fen=fen, seconds=5 * misses)
        play(session, misses, mode="given")
        here.time[0] += wait
    card = here.training.card(session.profile.player.id, fen)
    here.players.merge(ada := here.players.find("Ada"), here.players.find("Bo"))
    assert (card.seconds, here.training.card(ada.id, fen)) == (15, card)


@pytest.mark.parametrize("fate", ["merged", "deleted", "merged and deleted"])
def test_nothing_is_stored_for_nobody_when_another_copy_takes_the_player(here, open_club, fate, monkeypatch):
    ada, session, other = seat(here, "Ada").profile.player, seat(here, "Bo", "play"), open_club(here.folder)
    bo = session.profile.player
    if "merged" in fate:
        other.players.merge(ada, bo)
    if "deleted" in fate:
        other.players.delete(ada.id if "merged" in fate else bo.id)
    # As when the writes have waited for the disk.
    monkeypatch.setattr(here.players, "as_stored_now", lambda player: player)
    play(session, misses=1)
    achieve(session.profile, "level 1", 3)
    attend(session.profile)
    here.training.use_try(bo.id, date(2026, 1, 1))
    tables = [
        table
        for table, columns in history_schema.layout(here.database._connection).items()
        if "player" in columns
    ]
    owners = {row[0] for table in tables for row in here.database.read(f"SELECT player FROM {table}")}
    assert owners == ({ada.id} if fate == "merged" else set())
    assert not players.load(here.database, bo.id)


def test_two_copies_that_add_one_name_make_two_players_who_can_be_told_apart(here, open_club):
    other = open_club(here.folder)
    for club, player in [(club, club.players.named("Emma")) for club in (here, other)]:
        club.players.select(player)
    assert list(rounds_by_name(here)) == ["Emma", "Emma (2)"]


def names_on_the_boards(club):
    return {entry.name for entry in club.leaderboards.read().everything()}


def test_the_later_rename_holds_on_both_machines_whatever_the_clock_says(here, there, tmp_path):
    play(seat(here, "Emma"))
    carry(here, there)
    seat(here, "Emma").profile.set_name("Emmy")
    write_backup(here, old := tmp_path / "old.backup")
    assert (restore_backup(there, old).changed, names_on_the_boards(there)) == (1, {"Emmy"})
    here.time[0] -= DAY_MS
    seat(there, "Emmy").profile.set_name("Em")
    assert not any(restore_backup(there, old))
    carry(there, here)
    assert rounds_by_name(here) == rounds_by_name(there) == {"Em": 1}


def test_two_players_who_swapped_names_do_so_in_a_restore(here, there):
    for name in ("Ada", "Ada", "Bo"):
        play(seat(here, name))
    carry(here, there)
    for old, new in (("Ada", "X"), ("Bo", "Ada"), ("X", "Bo")):
        seat(here, old).profile.set_name(new)
    carry(here, there)
    assert rounds_by_name(there) == {"Bo": 2, "Ada": 1}


def test_a_restore_renames_nobody_to_a_banned_name(here, there):
    play(seat(here, "Emma"))
    carry(here, there)
    seat(here, "Emma").profile.set_name("Rude")
    there.name_marks.add(BANNED, spellings("Rude"))
    carry(here, there)
    assert (rounds_by_name(there), names_on_the_boards(there)) == ({"Emma": 1}, {"Emma"})


@pytest.mark.parametrize("there_first", [(), ("Emma",), ("Emmy",), ("Emma", "Emmy")], ids=str)
def test_a_merge_travels_and_no_older_backup_splits_the_player_again(here, there, tmp_path, there_first):
    for name in ("Emma", "Emmy"):
        play(seat(here, name))
        if name in there_first:
            write_backup(here, one := tmp_path / f"{name}.backup", here.players.find(name))
            restore_backup(there, one)
            play(seat(there, name))
    write_backup(here, old := tmp_path / "old.backup")
    here.players.merge(here.players.find("Emma"), here.players.find("Emmy"))
    carry(here, there)
    assert not any(restore_backup(there, old))
    carry(there, here)
    assert rounds_by_name(there) == rounds_by_name(here) == {"Emma": 2 + len(there_first)}
    assert names_on_the_boards(there) == {"Emma"}


@pytest.mark.parametrize("names", [("Emma", "Bo"), ("Bo", "Emma")])
def test_a_merged_player_who_was_deleted_returns_as_one(here, tmp_path, names):
    play(seat(here, "Emma"))
    play(seat(here, "Bo"))
    write_backup(here, old := tmp_path / "old.backup")
    here.players.merge(*map(here.players.find, names))
    here.players.delete(here.players.find(names[0]).id)
    assert restore_backup(here, old).returning == 1
    assert list(rounds_by_name(here).values()) == [2]
