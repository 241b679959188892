"""A kiosk's visits: counting them, and handing them out."""

import io
import sqlite3
from collections.abc import Iterable
from datetime import date, timedelta
from pathlib import Path
from typing import TextIO

from game.club.calendar import local_date, new_id, utc_offset
from game.club.club import Club
from game.logic.visits import Tally, Visit, tally
from game.storage import visits
from game.storage.export import new_csv_file, write_rows

KEPT_VISITS = 200_000
COLUMNS = ("started_at", "day", "hour", "seconds", "language", "mode", "completed", "id")


class VisitCounter:
    """Follows the visit in progress, and stores it when it ends. Lengths come from the frames' clock."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self._visit: Visit | None = None
        self._began = 0

    @property
    def has_played(self) -> bool:
        return bool(self._visit and self._visit.mode)

    def note(self, touched_at: int, language: str, mode: str, completed: bool) -> None:
        if not self._visit:
            epoch_ms, self._began = self._club.clock(), touched_at
            self._visit = Visit(new_id(epoch_ms), epoch_ms, utc_offset(epoch_ms), 0, language, "", False)
        self._visit = self._visit._replace(
            seconds=(touched_at - self._began) // 1000,
            language=language,
            mode=self._visit.mode or mode,
            completed=self._visit.completed or completed,
        )

    def forget(self) -> None:
        self._visit = None

    def end(self) -> None:
        if not (visit := self._visit):
            return

        def change(connection: sqlite3.Connection) -> None:
            visits.add(connection, visit)
            visits.keep_newest(connection, KEPT_VISITS)

        self._visit = None
        self._club.database.write(change)
        if self._club.sharing:
            self._club.leaderboards.post()


def last_days(club: Club, count: int) -> tuple[list[date], Tally]:
    """The days that end today, and their visits."""
    today = local_date(club.clock())
    days = [today - timedelta(days=back) for back in reversed(range(count))]
    return days, tally(visits.between(club.database, days[0], today))


def write_visits(out: TextIO, style: str, club: Club) -> None:
    write_rows(out, style, COLUMNS, map(_row, visits.oldest_first(club.database)))


def write_all_visits(out: TextIO, style: str, club: Club) -> None:
    """Those of every joined machine, as far as they have come here."""
    found = club.sharing.visits() if club.sharing else []
    write_rows(out, style, (*COLUMNS, "machine"), ({**_row(visit), "machine": name} for visit, name in found))


def _row(visit: Visit) -> dict[str, object]:
    start = visit.started
    return {**visit._asdict(), "started_at": start.isoformat(), "day": str(start.date()), "hour": start.hour}


def as_csv(club: Club) -> str:
    out = io.StringIO()
    with club.database.exactly():
        write_visits(out, "csv", club)
    return out.getvalue()


def save_on_drive(text: str, drives: Iterable[Path], day: date) -> Path | None:
    """Write to the first drive that takes it. None without a drive; if all refuse, an OSError."""
    refusal = None
    for drive in drives:
        try:
            with new_csv_file(drive, f"visits-{day}") as (path, out):
                out.write(text)
        except OSError as error:
            refusal = error
        else:
            return path
    if refusal:
        raise refusal
    return None
