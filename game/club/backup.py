"""Backup and restore. Both take their time, so a screen calls them in a job of the club's worker."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.club.calendar import local_date, local_day
from game.club.club import Club
from game.club.kiosk.meter import CoinMeter
from game.club.kiosk.visitors import KEPT_ROUNDS
from game.club.kiosk.visits import KEPT_VISITS
from game.i18n import DEFAULT_LANGUAGE, translator
from game.importing.text import Decoder
from game.logic.leaderboard.boards import Entry, Leaderboards
from game.logic.message import Message
from game.logic.players.player import Player
from game.storage.backup import backup, backup_cover
from game.storage.backup.backup_format import FORMAT, BackupError, Record, read_records, write_records
from game.storage.backup.deck_restorer import DeckRestorer
from game.storage.backup.merge import Merge
from game.storage.backup.merge_players import Namesakes, ToldApart
from game.storage.checks import BadDataError, UnreadableError
from game.storage.coach import groups
from game.storage.decks import deck_lines, deck_positions, deck_puzzles, decks
from game.storage.decks.decks import DeckError
from game.storage.files.files import replacing, unused_name
from game.storage.files.privacy import make_private
from game.storage.history import round_decks
from game.storage.leaderboard import removals


class Added(NamedTuple):
    """What a restore has brought."""

    players: int = 0
    rounds: int = 0
    returning: int = 0
    """Those of the players who had been deleted here."""
    changed: int = 0
    """Players here who were renamed or merged."""
    groups: int = 0
    tasks: int = 0
    entries: int = 0
    lines: int = 0
    positions: int = 0
    visits: int = 0
    coins: int = 0
    removed: int = 0
    """Entries that are gone, because the backup knew of their removal."""
    namesakes: tuple[Namesakes, ...] = ()
    told_apart: tuple[ToldApart, ...] = ()

    def beyond_rounds(self) -> dict[str, int]:
        """The other counts that are not 0, by their fields."""
        return {field: count for field in self._fields[2:-2] if (count := getattr(self, field))}


def write_backup(club: Club, path: Path, player: Player | None = None) -> Path | None:
    """Write all that is sound, or what one player has; the club's notices name what is not.

    A backup that is there already and holds anything more gets another name, which is returned.
    """
    try:
        with club.database.exactly():
            return _write(club, path, player)
    except UnreadableError as error:
        raise BackupError(translator(DEFAULT_LANGUAGE)(error.cause), cause=error.cause) from None


def _write(club: Club, path: Path, player: Player | None) -> Path | None:
    if path.is_dir():
        raise BackupError(f"{path} is a folder; give the name of a file", "unwritable")
    leaderboards, kept = club.leaderboards.read(), None
    if club.out_of_reach:
        raise UnreadableError(club.out_of_reach)
    if club.shared:
        # This machine's best need not be among everybody's.
        both = [*leaderboards.everything(), *club.leaderboards.read(own=True).everything()]
        leaderboards = Leaderboards({"": tuple(both)})

    files = [] if player else decks.deck_files(club.folder, club.notify)
    positions = partial(deck_positions.sound_positions, files, club.notify)
    lines = partial(deck_lines.sound_lines, files, club.notify)
    puzzles = deck_puzzles.sound_puzzles(files, club.notify)
    held = (club.history(), leaderboards.everything(), positions(), lines())
    other = (
        f"SELECT 1 FROM {rows}"
        for rows in ("move_cards", "achievements", "visits", "takings", "players WHERE name != ''")
    )
    if not (player or any(map(any, held)) or any(club.database.value(f"{rows} LIMIT 1") for rows in other)):
        raise BackupError(
            f"nothing to back up: {club.folder} holds no players, rounds, scores or decks", "nothing"
        )
    try:
        # A link stays a link.
        target = path.resolve()
        replaces = target.exists() and bool(target.stat().st_size)
        if (target.exists() and not target.is_file()) or (replaces and not _is_backup(target)):
            raise BackupError(f"{path} exists and is not a backup; choose another name", "unwritable")
        with replacing(target, in_data_folder=False) as draft:
            with draft.open("w", encoding="utf-8", newline="\n") as out:
                write_records(
                    out,
                    backup.records(
                        club.database, leaderboards, positions(), lines(), puzzles, player and player.id
                    ),
                )
            if replaces and not _covers(club, draft, target):
                kept = target.rename(unused_name(target, "earlier"))
                make_private(kept)
    except OSError as error:
        raise BackupError(f"{path}: {error.strerror}", "unwritable") from None
    return kept


def _is_backup(path: Path) -> bool:
    with path.open("rb") as file, Decoder().open(file) as text:
        return FORMAT in text.read(100)


def _records_in(path: Path) -> Iterator[tuple[int, Record]]:
    try:
        with path.open("rb") as file, Decoder().open(file) as text:
            yield from read_records(text)
    except OSError as error:
        # It would pass for a fault of the data folder's disk.
        raise BackupError(str(error.strerror), "unreadable") from None


def _covers(club: Club, new: Path, old: Path) -> bool:
    """Whether the new backup holds all of the old. A damaged or later one may hold anything."""

    def records(path: Path) -> Iterator[Record]:
        return (record for _, record in _records_in(path))

    def on_the_boards(entries: list[Entry]) -> list[Entry]:
        return Leaderboards().with_entries(entries, club.leaderboards.today, local_day).everything()

    most_kept = {"round": KEPT_ROUNDS, "test": KEPT_ROUNDS, "visit": KEPT_VISITS}
    try:
        return backup_cover.covers(records(new), records(old), most_kept, on_the_boards)
    except (BackupError, BadDataError, sqlite3.Error):
        return False


def restore_backup(club: Club, path: Path) -> Added:
    """Merge a backup, in one transaction of the history."""
    with closing(DeckRestorer(club.folder, club.notify)) as restorer:
        try:
            with club.database.exactly():
                return _restore(club, path, restorer)
        except BackupError as error:
            raise BackupError(f"{path}: {error}; nothing was restored", error.problem) from None
        except (DeckError, UnreadableError, OSError) as error:
            cause = Message("common.not_saved") if isinstance(error, OSError) else error.cause
            raise BackupError(f"{path}: {translator(DEFAULT_LANGUAGE)(cause)}", "not_stored") from None


def _restore(club: Club, path: Path, restorer: DeckRestorer) -> Added:
    local, added, now_ms = club.players.everyone(), Added(), club.clock()
    marks = club.name_marks.read()

    def change(connection: sqlite3.Connection) -> None:
        nonlocal added
        merge = Merge(connection, local, marks, restorer, now_ms, local_date(now_ms))
        had_groups, had_tasks = groups.totals(connection)
        for line, record in _records_in(path):
            merge.add(line, record)
        namesakes, arrived = tuple(merge.players.finish()), merge.players
        has_groups, has_tasks = groups.totals(connection)
        added = Added(
            arrived.new,
            merge.new_rounds,
            arrived.returning,
            len(arrived.changed),
            has_groups - had_groups,
            has_tasks - had_tasks,
            visits=merge.new_visits,
            namesakes=namesakes,
            told_apart=tuple(arrived.told_apart),
        )

    def entries() -> set[str]:
        return {entry.id for entry in club.leaderboards.read().everything()}

    before, coins = entries(), CoinMeter(club).coins
    if club.out_of_reach or not club.database.write_now(change):
        raise DeckError(club.out_of_reach or Message("common.not_saved"))
    club.leaderboards.post()
    positions, lines = restorer.added
    restorer.commit()
    club.database.write(lambda connection: round_decks.work_out(connection, club.folder))
    club.database.write(round_decks.mark_own_cards)
    removed = before & removals.load(club.database)
    return added._replace(
        entries=len(entries() - before),
        lines=lines,
        positions=positions,
        coins=CoinMeter(club).coins - coins,
        removed=len(removed),
    )
