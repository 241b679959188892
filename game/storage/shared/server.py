"""The PostgreSQL server that joined machines share: one table of facts, which change only to lose a name.

Each request is a single message and a transaction of its own, so a cut line never leaves a lock held.
"""

import json
import select
import socket
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from game.logic.shared import Fact, FactKind
from game.storage.migrations.server_schema import MIGRATIONS
from game.storage.shared.fact_format import MAX_BODY
from game.storage.shared.fact_table import Cursor, FactPage, SyncError
from game.storage.shared.server_address import default_sslmode, is_socket, without_password

_ROWS = "json_to_recordset(%s) AS new (id text, kind text, at bigint, body text)"
_ASK_FOR_TLS = bytes.fromhex("0000000804d2162f")
# Writers take turns until they have committed, so places are in commit order and a reader skips none.
_TAKE_TURN = "SELECT pg_advisory_xact_lock(1667785075)"
_NOW = "(extract(epoch FROM clock_timestamp()) * 1000)::bigint"


class Server:
    """A connection. Whatever goes wrong, or takes longer than `patience` seconds, is a `SyncError`."""

    def __init__(self, url: str, patience: float) -> None:
        self._url, self._patience = url, patience
        self._gave_up = False
        try:
            options: dict[str, Any] = {"connect_timeout": round(patience), **conninfo_to_dict(url)}
        except (psycopg.Error, ValueError):
            # The driver would quote the URL.
            raise SyncError("the database URL has an unknown or malformed parameter", "refused") from None
        options |= {"client_encoding": "utf8", "fallback_application_name": "chess-memory"}
        options.setdefault("sslmode", default_sslmode(options.get("host", ""), options.get("hostaddr", "")))
        self._options = options
        with self._reporting():
            self._connection = psycopg.connect(
                **options,
                autocommit=True,
                cursor_factory=psycopg.ClientCursor,
            )
        info = self._connection.info
        self.address = f"{info.user}@{info.host}:{info.port}/{info.dbname}"
        self._socket = socket.fromfd(self._connection.fileno(), socket.AF_INET, socket.SOCK_STREAM)
        try:
            self._ask(
                f"""SET statement_timeout = {round(patience * 1000)};
                SET default_transaction_isolation = 'read committed'; LISTEN chess_memory"""
            )
            self._migrate()
        except SyncError:
            self.close()
            raise

    def close(self) -> None:
        self._connection.close()
        self._socket.close()

    def now(self) -> int:
        return int(self._ask(f"SELECT {_NOW}")[0][0])

    def fetch(self, after: Cursor, limit: int) -> FactPage | None:
        """The next facts. None if the cursor's row is gone: the server was restored or made anew."""
        rows = self._ask(
            f"""SELECT place, token::text, left(id, 100), left(kind, 100), at, left(body, {MAX_BODY})
            FROM chess_memory_ledger WHERE place >= %s ORDER BY place LIMIT %s""",
            after.place,
            limit + bool(after.place),
        )
        if after.place and (not rows or Cursor(*rows.pop(0)[:2]) != after):
            return None
        return FactPage([Fact(*row[2:]) for row in rows], Cursor(*rows[-1][:2]) if rows else after)

    def send(self, facts: Sequence[Fact]) -> None:
        self._ask(
            f"""{_TAKE_TURN};
            INSERT INTO chess_memory_ledger (id, kind, at, body) SELECT * FROM {_ROWS}
            ON CONFLICT (id) DO NOTHING; NOTIFY chess_memory""",
            json.dumps([fact._asdict() for fact in facts]),
        )

    def rewrite(self, facts: Sequence[Fact]) -> None:
        """Put these forms without a name in the place of the facts that it has."""
        self._ask(
            f"""{_TAKE_TURN};
            UPDATE chess_memory_ledger AS kept SET kind = new.kind, body = new.body FROM {_ROWS}
            WHERE kept.id = new.id AND kept.kind != '{FactKind.ERASED}' AND kept.body != new.body""",
            json.dumps([fact._asdict() for fact in facts]),
        )

    def group(self) -> str:
        """The id of the group whose server this is; empty if it is nobody's yet."""
        return str(self._ask("SELECT coalesce(min(id), '') FROM chess_memory_group")[0][0])

    def found_group(self, identity: str) -> str:
        """Make the server a group's, and return the id that holds, since another machine may be quicker."""
        self._ask(
            f"""{_TAKE_TURN};
            INSERT INTO chess_memory_group SELECT %s WHERE NOT EXISTS (SELECT FROM chess_memory_group)""",
            identity,
        )
        return self.group()

    def wait(self, seconds: float, alarm: socket.socket) -> None:
        """Return once any machine has sent something, `alarm` can be read, or the time is up."""
        with self._reporting():
            if not list(self._connection.notifies(timeout=0)):
                select.select([self._socket, alarm], [], [], seconds)
                list(self._connection.notifies(timeout=0))

    def _migrate(self) -> None:
        version = "(SELECT coalesce(max(version), 0) FROM chess_memory_versions)"
        made = self._ask("SELECT to_regclass('chess_memory_versions')")[0][0]
        if made and self._ask(f"SELECT {version}")[0][0] >= len(MIGRATIONS):
            return
        steps = (
            f"IF {version} < {number} THEN {step}; "
            f"INSERT INTO chess_memory_versions VALUES ({number}); END IF;"
            for number, step in enumerate(MIGRATIONS, 1)
        )
        self._ask(
            f"""{_TAKE_TURN}; CREATE TABLE IF NOT EXISTS chess_memory_versions (version integer PRIMARY KEY);
            DO $$ BEGIN {" ".join(steps)} END $$"""
        )

    def _ask(self, query: str, *values: object) -> list[Any]:
        # No setting of the driver's or the server's ends the wait for a server that has gone silent.
        timer = threading.Timer(self._patience, self._give_up)
        timer.daemon = True
        timer.start()
        try:
            with self._reporting():
                result = self._connection.execute(query, values or None)
                return result.fetchall() if result.description else []
        finally:
            timer.cancel()

    def _give_up(self) -> None:
        self._gave_up = True
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (psycopg.Error, OSError, UnicodeError) as error:
            if self._gave_up or isinstance(error, psycopg.errors.ConnectionTimeout):
                raise SyncError(f"the server did not answer within {self._patience:g} s") from None
            cause = without_password(str(error), self._url).partition("\n")[0]
            raise SyncError(
                " ".join(cause.split()), "refused" if self._is_refusal(error) else "offline"
            ) from None

    def _is_refusal(self, error: Exception) -> bool:
        """Whether the server is there and says no. A failed login has no code, so this sees who is there."""
        if not isinstance(error, psycopg.OperationalError):
            return not isinstance(error, OSError)
        if not (tried := error.pgconn):
            return False
        if tried.used_password or tried.needs_password:
            return True
        host = (tried.hostaddr if "hostaddr" in self._options else tried.host).decode(errors="replace")
        port = int(tried.port) if tried.port.isdigit() else 5432
        if is_socket(host):
            return Path(host, f".s.PGSQL.{port}").exists()
        with (
            suppress(OSError, ValueError, OverflowError),
            socket.create_connection((host, port), self._patience) as probe,
        ):
            probe.sendall(_ASK_FOR_TLS)
            return probe.recv(1) in (b"S", b"N")
        return False
