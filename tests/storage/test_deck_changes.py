"""A deck is renamed or removed wholly or not at all, whatever cuts it short."""

import errno
import shutil
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

import pytest

from game.club import Club, DeckError, PlaySession, Profile
from game.club.decks.importer import Import
from game.storage.decks.decks import deck_path
from game.storage.history import database
from tests.support.disk import full_disk
from tests.support.due import miss_a_deck


@pytest.fixture
def club(tmp_path):
    with closing(Club(tmp_path / "home")) as club:
        miss_a_deck(PlaySession(Profile(club, club.players.enrol("Åse"))), "Mine", 2)
        yield club


def state(folder):
    """After a restart: the decks, the deck of the rounds and cards, of the places, and the files."""
    with closing(Club(folder)) as club:
        named = club.database.read("SELECT deck FROM rounds UNION SELECT deck FROM cards")
        piles = {pile.split()[0] for (pile,) in club.database.read("SELECT pile FROM places")}
        found = [(deck.name, deck.size()) for deck in club.positions.decks()]
        assert (len(list(club.history())), club.notices) == (2, [])
    return found, named, piles, {path.name for path in (folder / "decks").iterdir()} - {"lock"}


def called(name):
    path = deck_path(Path(), name)
    return [(name, 2)], [(name,)], {path.stem}, {path.name}


def removed(name):
    return [], [(name,)], set(), set()


def change(club, name):
    deck = club.positions.decks()[0]
    club.positions.rename(deck, name) if name else club.positions.remove(deck)


def before_each_write(patch, step):
    def watch(owner, name):
        real = getattr(owner, name)

        def watched(*arguments, **options):
            step(name)
            return real(*arguments, **options)

        patch.setattr(owner, name, watched)

    for owner, name in ((Path, "replace"), (Path, "unlink"), (Path, "touch"), (database, "transaction")):
        watch(owner, name)


def kills(club, name, monkeypatch):
    """The folder as a kill would leave it before each write."""
    copies = []

    def copy(_):
        copies.append(shutil.copytree(club.folder, club.folder.with_name(f"kill{len(copies)}")))

    with monkeypatch.context() as patch:
        before_each_write(patch, copy)
        change(club, name)
    return [*copies, club.folder]


@pytest.mark.parametrize("name", ["Ours", "MINE", ""])
def test_a_kill_at_any_step(club, monkeypatch, name):
    folders = kills(club, name, monkeypatch)
    assert max(len(list(folder.glob("decks/*.sqlite3"))) for folder in folders) == 1
    states, after = [state(folder) for folder in folders], called(name) if name else removed("Mine")
    undone = states.index(after)
    assert undone > 0
    assert states == [called("Mine")] * undone + [after] * (len(states) - undone)


@pytest.mark.parametrize("name", ["Ours", ""])
def test_an_import_after_the_kill_is_never_lost(club, monkeypatch, name):
    for folder in kills(club, name, monkeypatch):
        Import(folder, "k7/8/8/8/8/8/8/K7", "Mine").advance(60)
        assert state(folder)[0] in ([("Mine", 3)], [("Mine", 1), ("Ours", 2)] if name else [("Mine", 1)])


@pytest.mark.parametrize("name", ["Ours", "MINE", ""])
def test_a_disk_that_refuses_one_step(club, monkeypatch, name):
    for failing in count():
        steps = count()

        def refuse(_, steps=steps, failing=failing):
            if next(steps) == failing:
                raise OSError(errno.ENOSPC, "No space left on device")

        folder, refused = shutil.copytree(club.folder, club.folder.with_name(f"full{failing}")), True
        with closing(Club(folder)) as copy, monkeypatch.context() as patch, suppress(DeckError):
            before_each_write(patch, refuse)
            change(copy, name)
            refused = bool(copy.notices)
        done = called(name) if name else removed("Mine")
        assert state(folder) == (called("Mine") if refused else done), failing
        if next(steps) <= failing:
            break


def test_a_full_disk_refuses_a_rename_but_not_a_removal(club):
    with full_disk("history", "boards"):
        with pytest.raises(DeckError, match="not_saved"):
            change(club, "Ours")
        change(club, "")
        assert club.positions.decks() == []
        killed = shutil.copytree(club.folder, club.folder.with_name("killed"))
    club.retry_saving()
    assert not list(club.folder.glob("decks/*.sqlite3*"))
    assert state(killed) == state(club.folder) == removed("Mine")


def test_a_removal_frees_its_room_before_the_history_is_written(club):
    with full_disk("history"):
        change(club, "")
        assert sum(path.stat().st_size for path in club.folder.glob("decks/*")) == 0


@pytest.mark.parametrize("text", ["", "[1, 2]", "7", '["Mine"]', "\udcff"])
def test_a_damaged_note_changes_nothing(club, text):
    Path(f"{club.positions.file_of('Mine')}.renamed-1").write_text(text, errors="surrogateescape")
    assert state(club.folder) == called("Mine")
