"""Files as people really write them, each with its right result."""

import json
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[1] / "samples" / "ordinary"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def test_every_sample_has_its_result():
    assert {path.name for path in SAMPLES.iterdir()} == {*EXPECTED, "expected.json"}


@pytest.mark.parametrize("name", EXPECTED)
def test_an_ordinary_file(run, name):
    expected = EXPECTED[name]
    status, _, err = run("import", SAMPLES / name, "--name", "Sample")
    assert (status, bool(err)) == (0, expected["reports"]), err
    boards = [line.split()[0] for line in run("decks", "--show", "Sample")[1].splitlines()]
    assert set(expected.get("holds", ())) <= set(boards)
    assert len(boards) >= expected.get("at_least", 1)
    if "source" in expected:
        lines = run("decks", "--show", "Sample", "--sources")[1].splitlines()
        assert any(expected["source"] in line.partition("\t")[2] for line in lines)
