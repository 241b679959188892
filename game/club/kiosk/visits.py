"""A kiosk's visits: counting them, and handing them out."""

import io
import sqlite3
from collections.abc import Iterable
from datetime import date, timedelta
from pathlib import Path
from typing import TextIO

from game.club.calendar import local_date, new_id, utc_offset
from game.club.club import Club
from game.logic.kiosk.visits import Tally, Visit, tally
from game.storage.files.export import new_csv_file, write_rows
from game.storage.kiosk import visits

KEPT_VISITS = 200_000
COLUMNS = ("started_at", "day", "hour", "seconds", "language", "mode", "completed", "id")


class _Stay:
    """A visit so far. Its length comes from the frames' clock."""

    def __init__(self, epoch_ms: int, touched_at: int) -> None:
        self.visit = Visit(new_id(epoch_ms), epoch_ms, utc_offset(epoch_ms), 0, "", "", False)
        self._began = touched_at

    def note(self, touched_at: int, language: str, mode: str, completed: bool) -> None:
        self.visit = self.visit._replace(
            seconds=(touched_at - self._began) // 1000,
            language=language,
            mode=self.visit.mode or mode,
            completed=self.visit.completed or completed,
        )


class VisitCounter:
    """Follows the visit in progress, and stores it when it ends."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self.forget()

    def forget(self) -> None:
        self._stay: _Stay | None = None
        self._before_game: Visit | None = None
        """The visit as it stood when the latest game began."""
        self._since_game: _Stay | None = None
        """The next visit, if that game turns out to be somebody else's."""
        self._names: set[str] = set()

    @property
    def has_played(self) -> bool:
        return bool(self._stay and self._stay.visit.mode)

    def note(self, touched_at: int, language: str, mode: str, completed: bool) -> None:
        self._stay = self._stay or _Stay(self._club.clock(), touched_at)
        self._since_game = self._since_game or _Stay(self._club.clock(), touched_at)
        for stay in (self._stay, self._since_game):
            stay.note(touched_at, language, mode, completed)

    def begin_game(self) -> None:
        self._before_game, self._since_game = self._stay.visit if self._stay else None, None

    def signed(self, name: str) -> None:
        """Note a name. Each further one is another person, whose visit began with the game they signed."""
        if self._names and name.casefold() not in self._names and self._before_game:
            self._store(self._before_game)
            self._stay, self._before_game = self._since_game, None
        self._names.add(name.casefold())

    def end(self) -> None:
        stay = self._stay
        self.forget()
        if stay:
            self._store(stay.visit)

    def _store(self, visit: Visit) -> None:
        def change(connection: sqlite3.Connection) -> None:
            visits.add(connection, visit)
            visits.keep_newest(connection, KEPT_VISITS)

        self._club.database.write(change)
        if self._club.shared:
            self._club.leaderboards.post()


def last_days(club: Club, count: int) -> tuple[list[date], Tally]:
    """The days that end today, and their visits."""
    today = local_date(club.clock())
    days = [today - timedelta(days=back) for back in reversed(range(count))]
    return days, tally(visits.between(club.database, days[0], today))


def write_visits(out: TextIO, style: str, club: Club) -> None:
    write_rows(out, style, COLUMNS, map(_row, visits.oldest_first(club.database)))


def write_all_visits(out: TextIO, style: str, club: Club) -> None:
    """Write the visits of every joined machine, as far as they have come here."""
    found = club.shared.visits() if club.shared else []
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
