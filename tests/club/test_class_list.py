"""`players --add`: who a class list makes, and in which groups."""

import json
from pathlib import Path

import pytest

LESSONS = Path(__file__).parents[1] / "samples" / "lessons"
EXPECTED = json.loads((LESSONS / "expected.json").read_text("utf-8"))


@pytest.fixture
def add(run, tmp_path):
    def add_text(text, *options):
        (tmp_path / "list.csv").write_text(text, "utf-8")
        return run("players", "--add", tmp_path / "list.csv", *options)

    return add_text


def stored(run):
    return {row["name"]: row["groups"] for row in json.loads(run("players", "--format", "json")[1])}


@pytest.mark.parametrize("name", [name for name, case in EXPECTED.items() if "players" in case])
def test_a_sample_added_twice_gives_its_players_once(run, name):
    assert [run("players", "--add", LESSONS / name)[0] for _ in range(2)] == [0, 0]
    assert sorted(stored(run)) == sorted(EXPECTED[name]["players"])


def test_namesakes_are_pupils_of_their_own_and_are_added_once(run, add):
    long = "Anna-Lena Kristensen"
    text = f"Name,Class\nEmma,4A\nEmma,４ a.\nEmma,4B\n{long},4B\n{long},4B"
    add("Emma")
    assert add(text)[1] == "4A: added: 2, there already: 0\n4B: added: 3, there already: 0\n"
    before = stored(run)
    assert (before["Emma"], sorted(before.values())) == ([], [[], *[["4A"]] * 2, *[["4B"]] * 3])
    add(text)
    assert stored(run) == before
    assert add(text + "\nEmma,4B")[1].endswith("4B: added: 1, there already: 3\n")


def test_namesakes_without_a_group_are_numbered(run, add):
    for _ in range(2):
        add("Emma\nEmma")
    assert list(stored(run)) == ["Emma", "Emma (2)"]


def test_the_same_list_for_another_group_is_the_same_pupils_but_codes_are_not(run, add):
    for options in (("--group", "4A"), ("--group", "Chess"), ()):
        add("Ada\nBo\nCy", *options)
    assert stored(run) == {name: ["4A", "Chess"] for name in ("Ada", "Bo", "Cy")}
    for group in "XY":
        add("P01\nP02\nP03", "--group", group)
    assert len(stored(run)) == 9


def test_an_id_makes_two_rows_one_pupil(run, add):
    for more in ("", "7,Ada,Choir"):
        add(f"ID,Name,Group\n7,Ada,4A\n7,Ada,Chess\n7,Ada,4A\n8,Ada,4A\n{more}")
    assert stored(run) == {"Ada": ["4A", "Chess", "Choir"], "Ada (2)": ["4A"]}


def test_a_given_group_takes_everybody_unless_the_list_names_it(run, add):
    add("Name,Class\nAda,4A\nBo,4B", "--group", "Chess")
    add("Name,Class\nCy,5A\nDi,5B", "--group", "5a")
    assert stored(run) == {"Ada": ["Chess"], "Bo": ["Chess"], "Cy": ["5A"], "Di": ["5B"]}


def test_long_class_names_stay_apart(run, add):
    for _ in range(2):
        add("Name,Section\nAda,Chess for beginners - Monday\nBo,Chess for beginners - Friday")
    assert stored(run) == {"Ada": ["Chess for…- Monday"], "Bo": ["Chess for…- Friday"]}


@pytest.mark.parametrize(
    ("text", "columns", "players"),
    [
        ("Kin,Kiddo,Set\nBerg,Anna,Owls\nLi,Ben,Owls", "kiddo, Kin,group=3", ["Anna Berg", "Ben Li"]),
        ("Who,Town,Class\nAnna,Oslo,Owls\nBen,Bern,Owls", "1,Class", ["Anna", "Ben"]),
        ("Berg,Anna,Owls\nLi,Ben,Owls", "2,1,group=3", ["Anna Berg", "Ben Li"]),
    ],
)
def test_where_it_cannot_tell_it_lists_the_columns_and_adds_nothing(run, add, text, columns, players):
    status, out, error = add(text, "--group", "New")
    assert (status, out, stored(run), error.count("\n")) == (2, "", {}, 1)
    assert all(word in error for word in ("--columns", "Owls", "Anna"))
    assert add(text, "--columns", columns)[0] == 0
    assert stored(run) == {name: ["Owls"] for name in players}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--columns", "9"), "no column '9'"),
        (("--columns", "Nom"), "no column 'Nom'"),
        (("--columns", "group=1"), "for the name"),
        (("--group", " "), "--group"),
        (("--remove-pin",), "does not go with"),
    ],
)
def test_a_mistake_is_named_and_adds_nothing(run, add, options, cause):
    status, _, error = add("Name,Class\nAda,4A", *options)
    assert (status, cause in error, stored(run)) == (2, True, {})


def test_players_of_no_group_move_into_their_classes_and_one_emma_is_not_both(run, add):
    add("Emma\nAda\nBo\nCy\nDi\nEd")
    add("Name,Class\nEmma,4A\nEmma,4B\n" + "".join(f"{name},4B\n" for name in ("Cy", "Di", "Ed", "Bo")))
    assert (stored(run)["Emma"], stored(run)["Emma (4A)"], len(stored(run))) == (["4B"], ["4A"], 7)


@pytest.mark.parametrize("mark", [";", ",", "|"])
def test_a_cell_with_several_groups_puts_one_pupil_in_each(run, add, mark):
    for _ in range(2):
        add(f'Name,Groups\nMia Holt,"4A{mark} Chess"\nMia Holt,4B\nLeo Park,Chess', "--columns", "1,group=2")
    assert sorted(map(sorted, stored(run).values())) == [["4A", "Chess"], ["4B"], ["Chess"]]


def test_a_teachers_name_is_one_group(run, add):
    add('Name,Room\nMia Holt,"Berg, K"\nLeo Park,"Lund, K"', "--columns", "1,group=2")
    assert stored(run) == {"Leo Park": ["Lund, K"], "Mia Holt": ["Berg, K"]}


@pytest.mark.parametrize("above", [[], ["# Exported: 2023-05-01"]])
@pytest.mark.parametrize("names", [["Mia Holt", "王小明", "Ida Voss"], ["P01", "P02", "P03"]])
def test_an_unknown_heading_over_one_column_is_no_pupil_unless_the_coach_says_so(run, add, above, names):
    text = "\n".join([*above, "Kiddos", *names])
    assert "skipped Kiddos: it looks like a heading" in add(text)[2]
    assert sorted(stored(run)) == sorted(names)
    add(text, "--columns", "1")
    assert sorted(stored(run)) == sorted(["Kiddos", *names])


@pytest.mark.parametrize("text", ["Mia\nLeo Park\nIda\nAda Berg", "王小明\nLeo Park\nIda Voss\nAda Berg"])
def test_a_first_row_that_is_like_another_is_a_pupil(run, add, text):
    add(text)
    assert len(stored(run)) == 4


def test_a_guessed_encoding_is_named_with_the_names_that_depend_on_it(run, tmp_path):
    (path := tmp_path / "list").write_text("Ada\nJürgen Weiß", "cp1252")
    assert run("players", "--add", path)[1].endswith(
        "read as Windows-1252: Jürgen Weiß (a guess; --encoding sets it)\n"
    )
    assert "guess" not in run("players", "--add", path, "--encoding", "cp1252")[1]
