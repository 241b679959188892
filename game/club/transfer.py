"""Backup and restore."""

import sqlite3
from pathlib import Path

from game.club.club import Club
from game.storage import backup
from game.storage.backup_format import BackupError, read_records, write_records
from game.storage.decks import DeckWriter
from game.storage.files import replacing
from game.storage.text import open_text


def write_backup(club: Club, path: Path) -> None:
    if path.is_dir():
        raise BackupError(f"{path} is a folder; give the name of a file")
    if path.exists() and path.stat().st_size and not _is_backup(path):
        raise BackupError(f"{path} exists and is not a backup; choose another name")
    tables = club.leaderboards.read()
    if club.out_of_reach:
        return
    # On a new machine, "backup" typed for "restore" would replace the only copy with an empty one.
    if not (next(club.history(), None) or tables.everything() or club.positions.decks()):
        raise BackupError(f"nothing to back up: {club.folder} holds no rounds, scores or decks")
    try:
        with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as out:
            write_records(out, backup.records(club.database, tables, club.positions.decks()))
    except OSError as error:
        raise BackupError(f"{path}: {error.strerror}") from None


def _is_backup(path: Path) -> bool:
    with path.open("rb") as file:
        return b"chess-memory backup" in file.read(100)


def restore_backup(club: Club, path: Path) -> tuple[int, int]:
    """Merge a backup in one transaction, and return how many players and rounds were new."""
    local, added = club.players.everyone(), (0, 0)
    writers: dict[str, DeckWriter] = {}

    def writer_for(name: str) -> DeckWriter:
        if name.casefold() not in writers:
            writers[name.casefold()] = DeckWriter(club.folder, name)
        return writers[name.casefold()]

    def change(connection: sqlite3.Connection) -> None:
        nonlocal added
        merge = backup.Merge(connection, local, writer_for)
        try:
            with path.open("rb") as file, open_text(file) as text:
                for line, record in read_records(text):
                    merge.add(line, record)
        except OSError as error:
            # It would pass for a fault of the data folder's disk.
            raise BackupError(error.strerror) from None
        merge.finish()
        added = (merge.new_players, merge.new_rounds)

    club.leaderboards.read()
    try:
        if not club.out_of_reach:
            club.database.write(change)
            club.leaderboards.post()
        if club.saved:
            for writer in writers.values():
                writer.commit()
    except BackupError as error:
        raise BackupError(f"{path}: {error}; nothing was restored") from None
    finally:
        for writer in writers.values():
            writer.close()
    return added
