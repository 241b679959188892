"""No text from a user steers the terminal."""

import json
import subprocess
import sys

import chess
import pytest

HOSTILE = "a\x1b]0;title\x07\x1b[2J\x9b1m\r\u202eb"
SHOWN = r"a\u001b]0;title\u0007\u001b[2J\u009b1m\u000d\u202eb"


def is_plain(text):
    return text.replace("\n", "").isprintable()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such file names")
@pytest.mark.parametrize(
    "command",
    [
        ("import", "{}.fen"),
        ("import", "{}.missing", "{}.missing"),
        ("backup", "{}.backup"),
        ("restore", "{}.fen"),
        ("config", "--check", "{}.toml"),
        ("decks", "{}"),
        ("players", "--remove-pin", "--data-dir", "{}"),
    ],
)
def test_a_file_names_escape_codes_are_not_passed_on(run, tmp_path, command):
    (tmp_path / f"{HOSTILE}.fen").write_text(f"{chess.STARTING_FEN}\n8/8/8/8/8/8/8/9 w - - 0 1\n")
    (tmp_path / f"{HOSTILE}.toml").touch()
    run("import", tmp_path / f"{HOSTILE}.fen")
    _, out, err = run(*(word.format(tmp_path / HOSTILE) for word in command))
    assert "title" in out + err
    assert is_plain(out + err)


def test_log_lines_and_a_last_traceback_are_guarded_and_json_keeps_its_value(tmp_path):
    program = f"""
import json, pathlib, sys
from game.cli import main
from game.config.error_log import log
main(["generate", "--pieces", "2"])
print(json.dumps({HOSTILE!r}, ensure_ascii=False))
log(pathlib.Path(sys.argv[1]), {HOSTILE!r})
raise ValueError({HOSTILE!r})
"""
    done = subprocess.run([sys.executable, "-c", program, tmp_path], capture_output=True, encoding="utf-8")
    assert (done.stderr.count(SHOWN), is_plain(done.stdout + done.stderr)) == (2, True)
    assert json.loads(done.stdout.splitlines()[1]) == HOSTILE


def test_tabs_and_any_script_stay(run, tmp_path):
    source = "Åse 王 \\u0041 👩\u200d🚀"
    (path := tmp_path / "mine.fen").write_text(f"{chess.STARTING_FEN} {source}", encoding="utf-8")
    run("import", path)
    assert run("decks", "--show", "mine", "--sources")[1] == f"{chess.STARTING_FEN}\t{source}\n"
