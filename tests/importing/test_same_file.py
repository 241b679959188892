"""Only the same file replaces its lines unasked."""

import pytest

from game.storage.decks.deck_lines import every as deck_lines
from tests.support.lines import await_import

FOUR = "1. e4 e5 {Mine} (1... c5) (1... e6) (1... c6)"
LINES = ["1. e4 e5", "1. e4 c5", "1. e4 e6", "1. e4 c6"]


@pytest.fixture
def write(tmp_path):
    def write_file(folder, text, name="mine.pgn"):
        (tmp_path / folder).mkdir(exist_ok=True)
        (path := tmp_path / folder / name).write_text(f'[Orientation "black"]\n{text}', encoding="utf-8")
        return path

    return write_file


@pytest.fixture
def bring(run, write):
    """Imports into a deck that has four lines from the folder a."""

    def import_file(folder, text, *options, name="mine.pgn"):
        return run("import", write(folder, text, name), "--lines", "--name", "mine", *options)

    import_file("a", FOUR)
    return import_file


def lines(run):
    return [row.split("\t")[1] for row in run("decks", "--show", "mine", "--lines")[1].splitlines()]


def comments(folder):
    (path,) = (folder / "decks").iterdir()
    return [text for _, line in deck_lines(path) for text in line.comments if text]


def test_a_namesake_adds_and_removes_nothing_however_often_it_comes(bring, run):
    for added in ("1 line added, 1", "0 lines added, 2"):
        status, out, err = bring("b", "1. e4 e5 (1... d5)")
        assert (status, out.partition(", for ")[0]) == (0, f"mine: {added} already there, 0 reported")
        assert "kept 3 lines from another file; --replace" in err
    bring("b", "1. e4 d5")
    assert lines(run) == [*LINES, "1. e4 d5"]


@pytest.mark.parametrize("text", ["1. e4 d5 (1... e5) (1... d6)", "1. e4 d5 (1... a6) (1... d6)"])
def test_replace_makes_it_the_file_in_its_own_order(bring, run, text):
    bring("c", "1. d4 d5", name="other.pgn")
    assert bring("b", text, "--replace")[::2] == (0, "")
    assert lines(run) == ["1. d4 d5", "1. e4 d5", f"1. e4 {text[15:17]}", "1. e4 d6"]
    bring("b", "1. e4 d5")
    assert lines(run) == ["1. d4 d5", "1. e4 d5"]


def test_a_moved_file_is_the_same_file(bring, run):
    assert bring("b", FOUR) == (0, "mine: 0 lines added, 4 already there, 0 reported, for Black\n", "")
    assert (bring("b", "1. e4 e5")[2], lines(run)) == ("", LINES[:1])


def test_a_longer_namesake_needs_no_answer_and_gets_no_hold_on_the_others_lines(bring, run):
    assert bring("b", f"{FOUR} (1... d5)")[2] == ""
    assert ("kept 4 lines" in bring("b", "1. e4 d5")[2], len(lines(run))) == (True, 5)


@pytest.mark.parametrize("name", ["mine.pgn", "other.pgn"])
def test_another_files_comment_fills_a_gap_but_overwrites_only_if_asked(bring, tmp_path, name):
    theirs = FOUR.replace("Mine", "Theirs").replace("c5", "c5 {New}")
    assert "kept 1 line " in bring("b", theirs, name=name)[2]
    assert comments(tmp_path) == ["Mine", "New"]
    bring("b", theirs, "--replace", name=name)
    assert comments(tmp_path) == ["Theirs", "New"]


def test_a_limit_removes_nothing_and_replace_is_only_for_lines(bring, run, write):
    bring("b", "1. e4 d5 (1... d6)", "--replace", "--limit", 1)
    assert len(lines(run)) == 5
    assert run("import", write("b", FOUR), "--replace")[::2] == (2, "chess-memory: --replace needs --lines\n")


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("main", [*LINES, "1. e4 d5"]),
        ("keep", [*LINES, "1. e4 d5"]),
        ("replace", ["1. e4 e5", "1. e4 d5"]),
        ("close", LINES),
    ],
)
def test_the_game_asks(bring, write, run, game, answer, expected):
    game.drop(write("b", "1. e4 e5 (1... d5)"))
    await_import(game)
    game.use("lines")
    await_import(game)
    assert "Lines that will be removed or changed: 3" in game.texts
    game.use(answer)
    if answer != "close":
        await_import(game)
    assert lines(run) == expected


def test_the_game_does_not_ask_about_the_same_file(bring, write, run, game):
    game.drop(write("a", "1. e4 e5 (1... d5)"))
    await_import(game)
    game.use("lines")
    await_import(game)
    assert lines(run) == ["1. e4 e5", "1. e4 d5"]
