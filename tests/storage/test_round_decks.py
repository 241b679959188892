"""Stored rounds know their deck, and released ones learn it where that is certain."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.club import Club
from game.logic.position.sourced import Sourced
from game.storage.backup.backup_format import read_records, write_records
from game.storage.decks import decks
from game.storage.decks.deck_writer import DeckWriter

RELEASED = Path(__file__).parents[1] / "samples" / "history-4-every-mode"


def released_folder(folder, sources, begun=()):
    """Each named deck holds the sample's deck position. None stands for the round's own source."""
    shutil.copytree(RELEASED, folder, dirs_exist_ok=True)
    with closing(sqlite3.connect(folder / "history.sqlite3")) as history, history:
        query = "SELECT player, position, source FROM rounds WHERE mode = 'deck'"
        player, fen, own = history.execute(query).fetchone()
        history.execute("DELETE FROM places")
        for name in begun:
            pile = f"{decks.deck_path(folder, name).stem} 2-32 in order"
            history.execute("INSERT INTO places VALUES (?, ?, 1)", (player, pile))
    for name, source in sources.items():
        with closing(DeckWriter(folder, name)) as writer:
            writer.add(Sourced(fen, own if source is None else source))
            writer.commit()


def named(run):
    return [row["deck"] for row in json.loads(run("history", "--format", "json")[1])]


@pytest.mark.parametrize(
    ("sources", "begun", "expected"),
    [
        ({}, (), ""),
        ({"Pins": "other"}, (), "Pins"),
        ({"Pins": None, "Forks": None}, (), ""),
        ({"Pins": None, "Forks": "other"}, (), "Pins"),
        ({"Pins": None, "Forks": "other"}, ("Forks",), "Forks"),
    ],
)
def test_a_released_round_gets_its_deck_where_there_is_no_doubt(tmp_path, run, sources, begun, expected):
    released_folder(tmp_path, sources, begun)
    assert named(run) == [""] * 11 + [expected]


def test_the_deck_is_the_last_column(tmp_path, run):
    released_folder(tmp_path, {"Pins": None})
    header = run("history", "--format", "csv")[1].splitlines()[0]
    assert header.endswith(",deck,start,moves,question,answer,run,trial,condition,skill")
    assert ",played_at,abandoned,deck," in run("history", "--format", "csv", "--abandoned")[1].splitlines()[0]


def test_rounds_follow_a_rename_that_an_older_backup_does_not_undo(tmp_path, run):
    released_folder(tmp_path, {"Pins": None})
    run("backup", tmp_path / "old.backup")
    with closing(Club(tmp_path)) as club:
        club.positions.rename(club.positions.find("Pins"), "Week 1")
    run("restore", tmp_path / "old.backup")
    assert named(run)[-1] == "Week 1"


def test_a_restored_round_without_a_deck_learns_it_from_the_backups_decks(tmp_path, run):
    released_folder(tmp_path, {"Pins": None})
    run("backup", path := tmp_path / "all.backup")
    with path.open(encoding="utf-8") as file:
        records = [r | {"deck": ""} if r["kind"] == "round" else r for _, r in read_records(file)]
    with path.open("w", encoding="utf-8") as file:
        write_records(file, records)
    (tmp_path / "history.sqlite3").unlink()
    shutil.rmtree(tmp_path / "decks")
    run("restore", path)
    assert named(run)[-1] == "Pins"
