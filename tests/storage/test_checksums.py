"""Damage that leaves a plausible value is seen, and never replaces a good backup."""

from random import Random

import pytest

from game.club import PlaySession
from game.club.backup import restore_backup, write_backup
from game.club.kiosk import visitors, visits
from game.logic.leaderboard.boards import LEADERBOARD_SIZE
from game.logic.players.player import Settings
from game.storage.history import checksums, statistics
from game.storage.leaderboard import outbox
from tests.support.rounds import notice_keys, play, seat, sql

HISTORY = "history.sqlite3"


@pytest.fixture
def club(open_club):
    club = open_club()
    for name, misses in (("Bo", 2), ("Åse", 0), ("Åse", 1)):
        play(seat(club, name), misses)
    return club


@pytest.fixture
def file(club, tmp_path_factory):
    write_backup(club, path := tmp_path_factory.mktemp("stick") / "all.backup")
    return path


def stored(club):
    return list(club.history()), club.players.everyone()


def test_no_flipped_bit_changes_a_round_or_a_player_unnoticed(club, open_club, tmp_path_factory):
    before, data = stored(club), (club.folder / HISTORY).read_bytes()
    size, tables = club.database.value("PRAGMA page_size"), "('rounds', 'players')"
    pages = club.database.read(f"SELECT rootpage - 1 FROM sqlite_master WHERE name IN {tables}")
    used = [at for (page,) in pages for at in range(page * size, (page + 1) * size) if data[at]]
    rng, told = Random(1), 0
    for at in rng.sample(used, 200):
        flipped, folder = bytearray(data), tmp_path_factory.mktemp("flipped")
        flipped[at] ^= 1 << rng.randrange(8)
        (folder / HISTORY).write_bytes(flipped)
        damaged = open_club(folder)
        assert stored(damaged) == before or damaged.notices
        told += bool(damaged.notices)
    assert told > 180


@pytest.mark.parametrize("column", checksums.ROUND_COLUMNS)
def test_each_column_of_a_round_is_covered(club, column):
    sql(club.folder / HISTORY, f"UPDATE rounds SET {column} = coalesce({column}, 0) + 1 WHERE rowid = 3")
    assert (len(list(club.history())), notice_keys(club)) == (2, ["notice.rounds_unreadable"])


def test_a_halved_rating_is_taken_from_the_rounds_and_the_next_round_mends_it(club, open_club):
    before = club.players.everyone()
    sql(club.folder / HISTORY, "UPDATE players SET rating = rating / 2 WHERE name = 'Åse'")
    assert (club.players.everyone(), notice_keys(club)) == (before, ["notice.rounds_unreadable"])
    assert play(seat(club, "Åse")).played.rating_before == before[1].rating.value
    assert len((again := open_club()).players.everyone()) == 2
    assert not again.notices


def test_a_damaged_round_sets_no_record(club):
    player = club.players.find("Åse").id
    best = statistics.bests(club.database, player)
    sql(
        club.folder / HISTORY,
        "UPDATE rounds SET rating_after = 3000, pieces = 30, accuracy = 100 WHERE rowid = 3",
    )
    assert statistics.bests(club.database, player).perfect_pieces == best.perfect_pieces
    assert statistics.bests(club.database, player).rating <= best.rating


def test_a_merge_neither_spoils_a_checksum_nor_mends_one(club):
    sql(club.folder / HISTORY, "UPDATE rounds SET solve_ms = 77 WHERE rowid = 3")
    club.players.merge(club.players.find("Bo"), club.players.find("Åse"))
    assert [played.record.solve_ms for played in club.history()] == [4000, 4000]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE rounds SET rating_after = rating_after / 2 WHERE rowid = 3",
        "UPDATE players SET name = 'Åsd' WHERE name = 'Åse'",
    ],
)
def test_the_good_backup_outlasts_damage_and_mends_it(club, file, open_club, damage):
    before, good = stored(club), file.read_bytes()
    sql(club.folder / HISTORY, damage)
    for _ in range(3):
        write_backup(club, file)
    (earlier,) = file.parent.glob("*.earlier-*")
    assert earlier.read_bytes() == good
    for backup in (file, earlier, file):
        restore_backup(club, backup)
    assert (stored(again := open_club()), again.notices) == (before, [])


def test_a_nightly_backup_stays_one_file_when_a_board_is_full(club, file):
    entry = club.leaderboards.read().entries("medium")[0]
    slow = [
        entry._replace(id=f"{n}", name=f"P{n}", player="", solve_ms=9000 + n) for n in range(LEADERBOARD_SIZE)
    ]
    club.database.write(lambda connection: [outbox.add(connection, one) for one in slow])
    club.leaderboards.post()
    for night in range(3):
        write_backup(club, file)
        club.time[0] += 86_400_000
        session = seat(club, f"Quick {night}")
        play(session)
    assert list(file.parent.iterdir()) == [file]
    club.leaderboards.reset("medium")
    assert write_backup(club, file)


def test_a_nightly_backup_stays_one_file_when_a_kiosk_drops_its_oldest(open_club, tmp_path, monkeypatch):
    for name in (
        "kiosk.visitors.KEPT_ROUNDS",
        "backup.KEPT_ROUNDS",
        "kiosk.visits.KEPT_VISITS",
        "backup.KEPT_VISITS",
    ):
        monkeypatch.setattr(f"game.club.{name}", 3)
    club = open_club(tmp_path / "kiosk")
    counter = visits.VisitCounter(club)
    for _ in range(6):
        club.time[0] += 1000
        play(PlaySession(visitors.Visitor(club, Settings(), str)), mode="classic")
        assert not write_backup(club, tmp_path / "all.backup")
        counter.note(0, "en", "classic", True)
        counter.end()
        visitors.tidy_up(club)
    assert len(list(club.history())) == 3
