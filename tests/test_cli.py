import csv
import io
import json
import os
import re
import subprocess
import sys
from contextlib import closing
from datetime import datetime

import pytest

from game.cli import main
from game.cli.arguments import COMMANDS, parse
from game.club import Club
from tests.support.rounds import play, seat

KINGS = "4k3/8/8/8/8/8/8/4K3"


def test_generate_starts_with_the_games_first_position(run, start):
    game = start(seed=7)
    game.use("preset.hard", "main")
    status, out, _ = run("--pieces", 12, "generate", "--seed", 7, "--count", 3)
    assert (status, len(out.splitlines())) == (0, 3)
    assert out.splitlines()[0] == game.session.round.challenge.fen


def test_score(run):
    assert json.loads(run("score", f"{KINGS} w - - 0 1", "4n3/8/8/8/8/8/7P/4K3")[1]) == {
        "accuracy": 40,
        "correct": 1,
        "wrong": 2,
        "extra": 1,
        "by_type": {"king": {"correct": 1, "total": 2}},
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--nope"], "--nope"),
        (["--pieces", "33"], "2 to 32"),
        (["--seconds", "1.5"], "1 to 60"),
        (["--size", "big"], "1280x800"),
        (["--lang", "xx"], "choose from"),
        (["--fen", "8/8\n"], "8 rows"),
        (["--fen", "8/8/8/8/8/8/8/8"], "no pieces"),
        (["--player", "x" * 21], "20 characters"),
        (["generate"], "--pieces"),
        (["score", KINGS], "ATTEMPT"),
        (["score", KINGS, "k" * 100_000], "at most"),
        (["history", "--format", "xml"], "xml"),
        (["history", "--player", "Nobody"], "Nobody"),
        (["--count", "2"], "generate"),
        (["--level", "2"], "generate"),
        (["--abandoned", "decks"], "--abandoned belongs to the command history"),
        (["sync", "--remove=1"], "--remove belongs to the command leaderboard or decks"),
        (["--mute", "help", "backup"], "invalid choice: 'help'"),
        (["history", "--seed", "x"], "whole number"),
        (["generate", "--level", "61"], "1 to 60"),
        (["generate", "--level", "2", "--pieces", "6"], "--pieces"),
        (["generate", "--level", "2", "--style", "play"], "--style"),
    ],
)
def test_a_mistake_is_one_line(run, arguments, cause):
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("command", ["leaderboard", "history"])
def test_names_stay_text(run, tmp_path, command):
    names = ["=1+1", '<b>Åse & "co"']
    with closing(Club(tmp_path)) as club:
        for misses, name in enumerate(names):
            seat(club, name)
            play(club, misses)
    column = "name" if command == "leaderboard" else "player"
    rows = json.loads(run(command, "--format", "json")[1])
    assert [row[column] for row in rows] == names
    assert [(row["pieces"], row["correct"], row["study_ms"]) for row in rows] == [
        (6, 6, 10000),
        (6, 5, 10000),
    ]
    assert datetime.fromisoformat(rows[0]["played_at"]).tzinfo
    rows = csv.DictReader(io.StringIO(run(command, "--format", "csv")[1]))
    assert [row[column] for row in rows] == ["'=1+1", names[1]]
    assert names[1] in run(command)[1]


def test_reading_an_empty_folder_writes_nothing(run, tmp_path):
    assert run("leaderboard", "--format", "json") == run("history", "--format", "json") == (0, "[]\n", "")
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_game_says_so(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    environment = {key: value for key, value in os.environ.items() if key not in hidden}
    command = [sys.executable, "main.py", "--data-dir", tmp_path]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert result.stderr.count("\n") == 1
    assert "no display" in result.stderr


def test_subcommands_do_not_load_pygame():
    # To find the owner of an option, every subcommand is loaded.
    code = """import sys, game.cli
game.cli.main(['generate', '--pieces', '2'])
game.cli.main(['--count', '2'])
print(sum(name.startswith('game.cli.commands.') for name in sys.modules), 'pygame' in sys.modules)"""
    output = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert output.splitlines()[-1] == f"{len(COMMANDS)} False"


def test_a_subcommands_help_lists_only_what_it_uses(capsys):
    with pytest.raises(SystemExit):
        main(["sync", "--help"])
    listed = set(re.findall(r"--[a-z-]+", capsys.readouterr().out))
    assert listed == {"--help", "--data-dir", "--config", "--leave", "--take-along"}


@pytest.mark.parametrize(
    ("options", "command"),
    [
        ("--format json --abandoned", "history"),
        ("--player decks", "history"),
        ("--show history --sources", "decks"),
        ("--show decks", "decks"),
        ("--name=kiosk --lines --seed -1 --mute", "import a.pgn config"),
        ("--root install", "kiosk install"),
    ],
)
def test_options_mean_the_same_before_and_after_a_subcommand(options, command):
    before = parse(f"{options} {command}".split())
    assert before == parse(f"{command} {options}".split())
    assert before.command == command.split()[0]


def test_a_value_may_be_a_subcommands_name():
    options = parse(["--data-dir", "kiosk", "--player", "history"])
    assert (options.command, options.data_dir.name, options.player) == (None, "kiosk", "history")


def test_an_option_for_the_table_is_ignored_where_none_is_printed(run):
    assert run("players", "--remove-pin", "--format", "csv")[::2] == (
        0,
        "chess-memory: warning: players ignores --format\n",
    )


@pytest.mark.parametrize(
    "arguments", ["generate --help --pieces", "--help --pieces 99", "-h --version", "--mute -h"]
)
def test_help_wins_over_what_follows_it(arguments, capsys):
    with pytest.raises(SystemExit) as ending:
        main(arguments.split())
    assert ending.value.code == 0
    assert capsys.readouterr().out.startswith("usage: chess-memory")
