"""What was stored in each format version opens whole. Each sample was written by the code of its version."""

import json
import shutil
from contextlib import closing
from itertools import chain
from pathlib import Path

import pytest

from game.club import Club
from game.club.experiment.reports import own_reports
from game.storage.backup import backup, backup_format
from game.storage.decks import decks
from game.storage.history import history_file
from game.storage.migrations import history_schema
from tests.support.rounds import play

SAMPLES = Path(__file__).parents[1] / "samples"
TABLES = "SELECT name, sql FROM sqlite_master ORDER BY name"
NOT_KEPT = ("level", "longer_look")
"""Two settings of 1.1, which only carried a tap on a level to its first round."""


@pytest.mark.parametrize("version", range(1, history_schema.VERSION + 1))
def test_a_data_folder_opens_whole(tmp_path, version):
    shutil.copytree(SAMPLES / f"history-{version}", tmp_path, dirs_exist_ok=True)
    with closing(Club(tmp_path)) as club:
        club.open_for_play()
        first, second = club.players.everyone()
        assert (first.name, first.settings.language, first.settings.board_colours) == ("Åse", "nb", "green")
        assert club.players.latest() == second
        played = list(club.history())
        assert [one.record.score.accuracy for one in played] == [100, 83, 50, 67]
        assert [len(one.record.edits) for one in played] == [6, 5, 3, 4]
        assert first.rating == played[2].rating_after
        assert [entry.name for entry in club.leaderboards.read().entries("medium")] == [
            "Åse",
            "Åse",
            "王小明",
            "Åse",
        ]
        play(club)
        assert club.saved
        assert not club.notices
        with closing(history_file.in_memory()) as new:
            assert club.database.read(TABLES) == new.execute(TABLES).fetchall()


def test_a_deck_opens_whole(tmp_path, run):
    shutil.copytree(SAMPLES / "decks-1", tmp_path, dirs_exist_ok=True)
    shown = run("decks", "--show", "Sluttspill på bokmål")[1]
    assert shown == "8/8/4k3/8/8/4K3/4P3/8 b - - 0 50\n8/8/3PP3/8/8/8/8/8 w - - 0 1\n"


def test_the_latest_deck_sample_has_the_tables_of_a_new_deck(tmp_path, run):
    def tables(folder):
        (path,) = decks.deck_files(folder, print)
        with decks.reading(path) as connection:
            return connection.execute(TABLES).fetchall()

    run("import", SAMPLES / "repertoire.pgn", "--lines")
    sample = shutil.copytree(SAMPLES / f"decks-{decks.VERSION}", tmp_path / "sample")
    assert tables(sample) == tables(tmp_path)


@pytest.mark.parametrize("version", range(1, backup_format.VERSION + 1))
def test_a_backup_restores_whole(tmp_path, run, version):
    told = run("restore", SAMPLES / f"backup-{version}.jsonl")[1].splitlines()
    rest = "new positions: 2" if version == 1 else "new lines: 1, new positions: 2, new visits: 1"
    rest += ", new coins: 43" if version >= 3 else ""
    coached = "new groups: 1, new tasks: 1, " if version >= 3 else ""
    assert told == ["new players: 1, new rounds: 11", f"{coached}new entries: 1, {rest}"]
    with closing(Club(tmp_path)) as club:
        assert [deck.size() for deck in club.positions.decks()] == [2]
        assert [entry.name for entry in club.leaderboards.read().entries("medium")] == ["Åse"]
        player = club.players.latest().id
        (report,) = own_reports(club, player)
        assert (len(club.training.due(player)), report.finding.recalled) == (3, (5, 5))


def records(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()[1:-1]]


def missing_from(later, earlier):
    """The earlier records that no later one repeats. A later release has more fields, settings and rules."""

    def fields(record):
        flat = dict(record)
        settings, rules = (json.loads(flat.pop(name, "{}")) for name in ("settings", "rules"))
        kept = (setting for setting in settings.items() if setting[0] not in NOT_KEPT)
        return set(map(json.dumps, chain(flat.items(), kept, rules.items())))

    found = [fields(record) for record in later]
    return [record for record in earlier if not any(map(fields(record).issubset, found))]


def test_the_latest_sample_has_every_kind_of_record():
    sample = records(SAMPLES / f"backup-{backup_format.VERSION}.jsonl")
    assert {record["kind"] for record in sample} == set(backup.COLUMNS)


@pytest.mark.parametrize("version", range(2, backup_format.VERSION + 1))
def test_every_record_of_a_backup_comes_out_again(tmp_path, run, version):
    run("restore", sample := SAMPLES / f"backup-{version}.jsonl")
    run("backup", again := tmp_path / "again.backup")
    assert missing_from(records(again), records(sample)) == []


@pytest.mark.parametrize(("history", "version"), [(5, 2), (6, 3)])
def test_a_folder_still_holds_all_that_its_own_release_backed_up(tmp_path, run, history, version):
    shutil.copytree(SAMPLES / f"history-{history}-every-kind", tmp_path, dirs_exist_ok=True)
    run("backup", again := tmp_path / "again.backup")
    beside_decks = [one for one in records(SAMPLES / f"backup-{version}.jsonl") if "fen" not in one]
    assert missing_from(records(again), beside_decks) == []
