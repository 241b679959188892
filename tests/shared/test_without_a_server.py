import sqlite3
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.config.last_good import load_or_fall_back
from game.logic.shared import Contact, FactKind, lost_its_name, server_time
from game.storage.migrations import shared_schema
from game.storage.shared import entry_table, fact_format, fact_table
from game.storage.shared.server_address import checked_url
from tests.support.machines import Machine

DAY = 86_400_000
NOW = 20_000 * DAY
URL = "postgresql://kiosk:hunter2@db/chess"


@pytest.mark.parametrize(
    "line",
    [
        *(f'database = "postgresql://kiosk:{secret}@db/chess"' for secret in ("a@hunter2", "12/hunter2")),
        *(
            f'database = "postgresql://kiosk:hunter2{sign}@db"'
            for sign in (" ", "%", "#", "?", '"', "\\q", "%00")
        ),
        'database = "postgresql://kiosk:hunter2"',
        'database = "mysql://kiosk:hunter2@db"',
        'database = "host=db password=hunter2"',
        'database = """postgresql://kiosk:\n"""hunter2',
        f"database = {URL}",
        f"database = “{URL}”",
        f'database = ["{URL}"]',
        f'databse = "{URL}"',
        f'"{URL}" = 1',
        URL,
        *(f'{key} = "{URL}"' for key in ("languages", "modes", "accent", "coin_keys", "hours.mon")),
        f'[bindings]\ndatabase = "{URL}"',
        f'[hours]\ndatabase = "{URL}"',
    ],
)
def test_a_bad_config_is_refused_without_its_password(run, tmp_path, line):
    (path := tmp_path / "bad.toml").write_text(line, "utf-8")
    status, out, errors = run("config", "--check", path)
    assert (status, out, "bad.toml" in errors) == (2, "", True)
    fault = load_or_fall_back(path, tmp_path)[1]
    assert "hunter2" not in errors + repr(fault) + (tmp_path / "errors.log").read_text("utf-8")


@pytest.mark.parametrize("option", ["--config", "--database", "--lang"])
def test_a_url_on_the_command_line_is_not_repeated(run, option):
    status, _, errors = run("sync", option, URL)
    assert (status, "hunter2" in errors) == (2, False)


@pytest.mark.parametrize(
    "url",
    [
        "",
        URL,
        "postgres://k:a%40b:c!$&'@[::1]:5433,db2/chess?sslmode=require",
        "postgresql:///chess?host=/run/postgresql",
        "postgresql://k@%2Frun%2Fpostgresql/chess?sslrootcert=C:\\certs\\db.crt",
    ],
)
def test_the_usual_urls_are_taken(url):
    assert checked_url(url) == url


def test_a_machine_by_itself_loads_and_stores_nothing_of_this(tmp_path):
    script = """import sys, pathlib
from tests.support.driver import Driver
game = Driver(pathlib.Path(sys.argv[1]), player="Eva")
game.app.start_devices()
game.use("main")
game.finish_round()
game.close()
print([name for name in sys.modules if "psycopg" in name or "club.shared" in name or "fact_table" in name])"""
    done = subprocess.run(
        [sys.executable, "-c", script, tmp_path], capture_output=True, text=True, check=True
    )
    assert done.stdout.splitlines()[-1] == "[]"
    assert not [*tmp_path.glob("shared*"), *tmp_path.glob("*own*")]


@pytest.mark.parametrize(
    ("local", "before", "offset", "elapsed", "expected"),
    [
        (NOW - DAY, Contact(NOW - 2 * DAY), 0, None, NOW - DAY),
        # The battery went flat after it, or before it.
        (NOW - DAY, Contact(NOW - 2 * DAY), NOW, None, NOW - DAY),
        (5000, Contact(NOW - 2 * DAY), NOW - 9000, None, NOW - 4000),
        # It was wrong only in between.
        (5000, Contact(NOW - 2 * DAY), 0, None, NOW - 2 * DAY),
        (NOW + 9 * DAY, Contact(NOW - 2 * DAY), 0, None, NOW - 2 * DAY),
        (NOW + 9 * DAY, Contact(NOW - 2 * DAY), 0, 60_000, NOW - 60_000),
        # Both readings are possible.
        (NOW - DAY, Contact(NOW - 2 * DAY), DAY, None, NOW - DAY),
        (NOW + 9 * DAY, Contact(), 0, None, NOW - 8 * DAY),
    ],
)
def test_when_something_happened(local, before, offset, elapsed, expected):
    assert server_time(local, before, Contact(NOW, offset), elapsed) == expected


def test_a_removal_takes_the_entries_that_bore_the_name_just_then():
    names = [(10, "Bob"), (20, "Rob")]
    removals = [(5, "bob"), (15, "BOB"), (25, "Bob"), (15, "Rob"), (25, "Rob")]
    assert [lost_its_name(names, [removal]) for removal in removals] == [False, True, False, False, True]


_VALUES = st.fixed_dictionaries(
    {
        "entry": st.sampled_from("0123"),
        "name": st.sampled_from(["Ann", "ANN", "Bo"]),
        "leaderboard": st.sampled_from(["easy", "climb"]),
        **dict.fromkeys(("pieces", "correct", "wrong", "study_ms", "solve_ms"), st.integers(1, 2)),
    }
)
_KINDS = st.sampled_from(
    [FactKind.ENTRY] * 4 + [FactKind.RENAME, FactKind.REMOVE, FactKind.REMOVE_NAME, FactKind.RESET]
)


@given(st.lists(st.tuples(_KINDS, st.integers(0, 9), _VALUES), min_size=4, max_size=12), st.randoms())
def test_the_order_of_arrival_and_an_earlier_guess_at_the_time_do_not_matter(rows, rng):
    facts = [fact_format.make(kind, str(n), at, values) for n, (kind, at, values) in enumerate(rows)]

    def boards(arrivals):
        connection = sqlite3.connect(":memory:")
        connection.executescript(shared_schema.TABLES)
        for fact in arrivals:
            fact_table.take(connection, fact_table.FactPage([fact], fact_table.Cursor()))
        connection.execute("UPDATE names SET allowed = 1")
        return [entry_table.best(connection, name, False, None) for name in ("easy", "climb")]

    guesses = [fact._replace(at=rng.randrange(10)) for fact in facts]
    assert boards([*guesses, *rng.sample(facts, len(facts))]) == boards(facts)


def test_a_newer_shared_file_is_left_alone_and_the_entry_waits(tmp_path):
    machine = Machine(tmp_path, URL)
    with machine.club.shared.file.writing() as connection:
        connection.execute(f"PRAGMA user_version = {shared_schema.VERSION + 1}")
    before = (tmp_path / "shared.sqlite3").read_bytes()
    machine.play("Eva")
    machine.restart()
    assert (machine.names(), machine.club.saved, machine.club.out_of_reach.key) == (
        ["Eva"],
        False,
        "notice.newer",
    )
    assert (tmp_path / "shared.sqlite3").read_bytes() == before
    machine.club.close()
