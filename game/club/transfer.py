"""Backup and restore. Both take their time, so a screen calls them in a job of the club's worker."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from game.club.calendar import local_date
from game.club.club import Club
from game.i18n import DEFAULT_LANGUAGE, translator
from game.logic.challenge import Sourced
from game.logic.leaderboard import Leaderboards
from game.logic.lines.line import Line
from game.logic.message import Message
from game.logic.player import Player
from game.storage import backup, deck_lines, decks, round_decks
from game.storage.backup_format import FORMAT, BackupError, Record, read_records, write_records
from game.storage.deck_restorer import DeckRestorer
from game.storage.decks import DeckError
from game.storage.files import replacing, unused_name
from game.storage.merge import Merge
from game.storage.text import open_text


def write_backup(club: Club, path: Path, player: Player | None = None) -> Path | None:
    """Write all that is sound, or what one player has; the club's notices name what is not.

    A backup that is there already and holds anything more gets another name, which is returned.
    """
    if path.is_dir():
        raise BackupError(f"{path} is a folder; give the name of a file", "unwritable")
    leaderboards, kept = club.leaderboards.read(), None
    if club.sharing:
        # This machine's best need not be among everybody's.
        both = [*leaderboards.everything(), *club.leaderboards.read(own=True).everything()]
        leaderboards = Leaderboards({"": tuple(both)})

    def positions() -> Iterator[tuple[str, Sourced]]:
        return iter(()) if player else decks.sound_positions(club.folder, club.notify)

    def lines() -> Iterator[tuple[str, str, Line]]:
        return iter(()) if player else deck_lines.sound_lines(club.folder, club.notify)

    held = (club.history(), leaderboards.everything(), positions(), lines())
    learnt = "SELECT 1 FROM move_cards UNION SELECT 1 FROM achievements UNION SELECT 1 FROM visits"
    if not (player or any(map(any, held)) or club.database.value(learnt)):
        raise BackupError(f"nothing to back up: {club.folder} holds no rounds, scores or decks", "nothing")
    try:
        # A link stays a link.
        target = path.resolve()
        replaces = target.exists() and bool(target.stat().st_size)
        if (target.exists() and not target.is_file()) or (replaces and not _is_backup(target)):
            raise BackupError(f"{path} exists and is not a backup; choose another name", "unwritable")
        with replacing(target, in_data_folder=False) as draft:
            with draft.open("x", encoding="utf-8", newline="\n") as out:
                write_records(
                    out,
                    backup.records(club.database, leaderboards, positions(), lines(), player and player.id),
                )
            if replaces:
                with suppress(OSError):
                    shutil.copymode(target, draft)
                if not _covers(draft, target):
                    kept = target.rename(unused_name(target, "earlier"))
    except OSError as error:
        raise BackupError(f"{path}: {error.strerror}", "unwritable") from None
    return kept


def _is_backup(path: Path) -> bool:
    with path.open("rb") as file, open_text(file) as text:
        return FORMAT in text.read(100)


def _records_in(path: Path) -> Iterator[tuple[int, Record]]:
    try:
        with path.open("rb") as file, open_text(file) as text:
            yield from read_records(text)
    except OSError as error:
        # It would pass for a fault of the data folder's disk.
        raise BackupError(str(error.strerror), "unreadable") from None


def _covers(new: Path, old: Path) -> bool:
    """An old file that is damaged, or from a later version, may hold anything."""
    try:
        return backup.covers(*((record for _, record in _records_in(path)) for path in (new, old)))
    except (BackupError, sqlite3.Error):
        return False


def restore_backup(club: Club, path: Path) -> tuple[int, int]:
    """Merge a backup in one transaction, and return how many players and rounds were new."""
    local, added, now_ms = club.players.everyone(), (0, 0), club.clock()

    def change(connection: sqlite3.Connection) -> None:
        nonlocal added
        merge = Merge(connection, local, restorer, now_ms, local_date(now_ms))
        for line, record in _records_in(path):
            merge.add(line, record)
        merge.finish()
        added = (merge.new_players, merge.new_rounds)

    club.leaderboards.read()
    with closing(DeckRestorer(club.folder, club.notify)) as restorer:
        try:
            if club.out_of_reach or not club.database.write_now(change):
                raise DeckError(club.out_of_reach or Message("common.not_saved"))
            club.leaderboards.post()
            restorer.commit()
            club.database.write(lambda connection: round_decks.work_out(connection, club.folder))
            club.database.write(round_decks.mark_own_cards)
        except BackupError as error:
            raise BackupError(f"{path}: {error}; nothing was restored", error.problem) from None
        except (DeckError, OSError) as error:
            cause = error.cause if isinstance(error, DeckError) else Message("common.not_saved")
            raise BackupError(f"{path}: {translator(DEFAULT_LANGUAGE)(cause)}", "not_stored") from None
    return added
