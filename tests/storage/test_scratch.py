"""Much data where only the data folder can be written, as under a kiosk's unit."""

import gzip
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from game.storage.files.scratch import scratch_folder, use_for_scratch
from game.storage.migrations import history_schema
from tests.support.packing import zipped

CHECKOUT = Path(__file__).parents[2]
_NAMESPACE = ("unshare", "--map-root-user", "--mount")
_READ_ONLY = """set -e
mount --bind "$0" "$0"
for folder in /tmp /var/tmp /usr/tmp; do
    [ -d $folder ] || continue
    mount --rbind $folder $folder
    mount -o remount,bind,ro $folder
    if [ -w $folder ]; then exit 99; fi
done
cd /tmp
exec "$@"
"""
_WITHOUT_FRAMES = """import sys, game.cli, game.ui.engine.loop as loop
loop.run = lambda app: print(app.context.club.notices)
sys.exit(game.cli.main())
"""


@pytest.fixture
def data(tmp_path):
    return tmp_path / "Åse's data"


@pytest.fixture
def confined(tmp_path, data):
    """Runs the command line, and gives its output."""
    if (
        not shutil.which("unshare")
        or subprocess.run([*_NAMESPACE, "mount", "--bind", data.parent, data.parent]).returncode
    ):
        pytest.skip("needs a mount namespace")

    def run_confined(*arguments, folder=data):
        others = {
            name: value for name, value in os.environ.items() if not name.endswith(("TMPDIR", "TEMP", "TMP"))
        }
        command = (sys.executable, "-c", _WITHOUT_FRAMES, "--data-dir", folder, *arguments)
        done = subprocess.run(
            [*_NAMESPACE, "sh", "-c", _READ_ONLY, tmp_path, *command],
            env={**others, "PYTHONPATH": str(CHECKOUT), "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run_confined


def history(folder):
    return closing(sqlite3.connect(folder / "history.sqlite3", isolation_level=None))


def grow(connection, table, count):
    """With copies of its first row, under new ids."""
    columns = ", ".join(name for name in history_schema.layout(connection)[table] if name != "id")
    connection.execute(
        f"""WITH RECURSIVE numbers(n) AS (
            SELECT count(*) + 1 FROM {table} UNION SELECT n + 1 FROM numbers WHERE n < ?)
        INSERT INTO {table} (id, {columns})
        SELECT printf('%032x', n), {columns} FROM numbers, (SELECT * FROM {table} LIMIT 1)""",
        (count,),
    )


def test_a_kiosk_upgrades_2500_rounds_of_1_0(confined, data):
    shutil.copytree(CHECKOUT / "tests/samples/history-4", data)
    with history(data) as connection:
        grow(connection, "rounds", 2500)
    assert confined("--kiosk", "--size", "800x480") == "[]\n"
    with history(data) as connection:
        assert history_schema.version_of(connection) == history_schema.VERSION
    assert len(json.loads(confined("history", "--abandoned", "--format", "json"))) == 2500


def test_40000_visits_are_exported_backed_up_and_restored_into_a_new_folder(confined, data, tmp_path):
    shutil.copytree(CHECKOUT / "tests/samples/history-5", data)
    with history(data) as connection:
        connection.execute(
            "INSERT INTO visits VALUES ('a', 1780000000000, 0, 60, 'en', 'easy', 1, '2026-05-28')"
        )
        grow(connection, "visits", 40_000)
    assert len(confined("visits", "--format", "csv").splitlines()) == 1 + 40_000
    # The second compares itself with the first, in a temporary file.
    for _ in range(2):
        confined("backup", tmp_path / "backup")
    confined("restore", tmp_path / "backup", folder=tmp_path / "new/data")
    with history(tmp_path / "new/data") as connection:
        assert connection.execute("SELECT count(*) FROM visits").fetchone() == (40_000,)


def test_a_large_zip_in_a_stream_is_imported_into_a_new_folder(confined, tmp_path):
    fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
    members = {"one.fen": fen, "picture.png": os.urandom(1_500_000)}
    (file := tmp_path / "book.zip.gz").write_bytes(gzip.compress(zipped(members, zipfile.ZIP_STORED), 1))
    confined("import", file, "--name", "Book")
    assert fen in confined("decks", "--show", "Book")


def test_a_folder_that_has_gone_is_not_offered(data):
    data.mkdir()
    use_for_scratch(data)
    assert scratch_folder() == str(data)
    data.rmdir()
    assert scratch_folder() is None
