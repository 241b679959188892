"""Class lists as people paste and save them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.club.coach.class_list import names_in
from game.importing.tables.name_list import read_names
from game.logic.coach.roster import MOST_NAMES, Fate, Listed, plan
from game.logic.message import Message
from game.logic.players.names import clean_name
from tests.support.packing import WORKBOOKS, xlsx, zipped


def planned(source, known=()):
    table = names_in([source]).likely
    return plan(table.listed(table.columns), {"": {name: name for name in known}})


def texts(table):
    return [row.text for row in table.listed(table.columns)]


def added(source, known=()):
    return [one.name for one in planned(source, known) if one.fate is Fate.NEW]


@pytest.mark.parametrize(
    "text",
    [
        "Anna Berg\nBen Li\nÅse Ås",
        "\ufeff  Anna\xa0 Berg \r\n\r\nBen Li\rÅse Ås\n",
        "Anna Berg, Ben Li, Åse Ås",
        "Anna Berg,\nBen Li,\nÅse Ås",
        "Anna Berg, Ben Li,\nÅse Ås",
        "Anna Berg; Ben Li; Åse Ås;",
        "Class 5B: Anna Berg, Ben Li, and Åse Ås",
        "Anna Berg, Ben Li og Åse Ås",
        "Anna Berg\tBen Li\tÅse Ås",
        "1. Anna Berg\n2) Ben Li\n03 - Åse Ås",
        "1. Anna Berg 2. Ben Li 3. Åse Ås",
        "Pupils:\n- Anna Berg\n•\tBen Li\n* Åse Ås",
        "Class 5B\n1\tAnna Berg\n2\tBen Li\n3\tÅse Ås",
        "Spring term\n1,Anna Berg,Oslo\n2,Ben Li,Oslo\n3,Åse Ås,Bergen",
        "```\nAnna Berg\nBen Li\nÅse Ås\n```",
        "Name,ID\nAnna Berg,1\nBen Li,2\nÅse Ås,3\nAnna Berg,1",
        "Chess club autumn 2026\nAnna Berg\nBen Li\nÅse Ås",
        "Anna,Berg,Active\nBen,Li,Active\nÅse,Ås,Active",
        "Name\nBerg, Anna\nLi, Ben\nÅs, Åse",
        "Class list 5B\nAnna Berg\nBen Li\nÅse Ås\nTotal: 3",
        "Names:\nAnna Berg, Ben Li, Åse Ås",
        "Anna\tBerg\t5B\nBen\tLi\t5B\nÅse\tÅs\t5A",
        "Anna Berg,Oslo,1200\nBen Li,Bergen,900\nÅse Ås,Oslo,1000",
        "Spring term;;\nNr;Etternavn;Fornavn\n1;Berg;Anna\n2;Li;Ben\n;;\n3;Ås;Åse",
        "Name,Vorname\nBerg,Anna\nLi,Ben\nÅs,Åse",
        'sep=,\nid,Student name,Parent\n7,"Anna Berg",Eva\n8,Ben Li,Wu\n9,Åse Ås,Per',
        "| Name | Age |\n|---|---|\n| Anna Berg | 9 |\n| Ben Li | 8 |\n| Åse Ås | 9 |",
        '"Anna Berg" <anna@example.org>, Ben Li <ben@example.org>, Åse Ås <aase@example.org>',
        '"Anna Berg\nBen Li\nÅse Ås',
        '"Anna Berg\nBen Li\n"Åse Ås',
        '"Anna Berg, Ben Li, Åse Ås',
        'Name,Note\n"Anna\nBerg",x\nBen Li,"one\nmore, line"\nÅse Ås,',
    ],
)
def test_the_same_class_in_many_forms(text):
    assert added(text) == ["Anna Berg", "Ben Li", "Åse Ås"]


@pytest.mark.parametrize(
    "name",
    [
        "王",
        "O'Neil",
        "Anne-Marie",
        "R2D2",
        "P01",
        "4B-07",
        "Nev",
        "Sum Ting",
        "Klas Berg",
        "Pupil 2001",
        "Jo",
        "Ben 2",
        "Nameer",
        "=Max",
        "Anna K.",
    ],
)
def test_a_name_is_left_as_it_is(name):
    assert added(f"Zofia\n{name}") == ["Zofia", name]
    assert name == "Nev" or added(f"{name}\nZofia") == [name, "Zofia"]


def test_two_cells_a_row_can_be_read_either_way():
    found = names_in(["Berg, Anna\nLi, Ben"])
    assert texts(found.by_row) == ["Berg Anna", "Li Ben"]
    assert texts(found.by_cell) == ["Berg", "Anna", "Li", "Ben"]


def test_a_header_alone_holds_no_names():
    assert names_in(["No,First name,Last name,Born"]) == Message("roster.none")


def test_every_line_is_accounted_for():
    fates = [one.fate for one in planned("Anna\nÅSE\nanna\nÅse\n12", known=["Åse"])]
    assert fates == [Fate.NEW, Fate.KNOWN, Fate.NEW, Fate.NEW, Fate.HEADING]


def test_long_names_stay_apart_and_are_known_the_next_time():
    text = "".join(f"Alexandra Montgomery-{end}\n" for end in ("Smith", "Jones", "Brown"))
    text += "Ana Maria da Silva Santos"
    names = ["Alexandra M.", "Alexandra Montgomery", "Alexandra Montgo 2", "Ana Santos"]
    assert (added(text), added(text, known=names)) == (names, [])


def test_the_limit_counts_new_names_only():
    fates = [
        one.fate for one in plan((Listed(f"Kid {n}") for n in range(MOST_NAMES + 2)), {"": {"1": "Kid 0"}})
    ]
    assert fates == [Fate.KNOWN, *[Fate.NEW] * MOST_NAMES, Fate.OVER]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_in_any_common_encoding(tmp_path, encoding):
    (tmp_path / "5b.csv").write_text("Navn\nÅse Sørli\nBjørn\n", encoding)
    assert added(tmp_path / "5b.csv") == ["Åse Sørli", "Bjørn"]


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_every_sheet_of_a_workbook_is_read(tmp_path, kind):
    first = [
        ["Spring term"],
        [],
        ["Nr", "Last name", "First name"],
        ["1", "Berg", "Anna"],
        ["2", "Li", "Ben"],
    ]
    book = {"5A": first, "Empty": [], "5B": [["", "Ås, Åse"], ["", "Zofia"]]}
    (tmp_path / "list").write_bytes(WORKBOOKS[kind](book))
    assert added(tmp_path / "list") == ["Anna Berg", "Ben Li", "Åse Ås", "Zofia"]
    assert [one.group for one in planned(tmp_path / "list")] == ["5A", "5A", "5B", "5B"]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"", "none"),
        (b"1\n2\n", "none"),
        (b"PK\x03\x04abc", "not_text"),
        (b"Anna\n" * 30_000, "too_large"),
        (zipped({"word/document.xml": "<a/>"}), "not_text"),
        (xlsx({"S": []}), "none"),
        (xlsx({"S": [["Anna" * 100]] * 3000}), "too_large"),
    ],
    ids=["empty", "numbers", "damaged workbook", "large", "document", "empty workbook", "large workbook"],
)
def test_a_refusal_names_its_cause(tmp_path, content, problem):
    (tmp_path / "list").write_bytes(content)
    assert names_in([tmp_path / "list"]) == Message(f"roster.{problem}")


@given(st.text(st.sampled_from('ab Å1.,;:\t\n"|-\u202e\u0301\ud800') | st.characters(), max_size=60))
def test_any_text_gives_valid_names(text):
    if not isinstance(found := names_in([text]), Message):
        for reading in (found.by_row, found.by_cell):
            names = [one.name for one in plan(reading.listed(reading.columns), {}) if one.fate is Fate.NEW]
            assert names == [clean_name(name) for name in names]


def test_numbering_is_dropped_before_a_name_that_starts_with_a_sign():
    assert texts(read_names("1. Anna\n2. =Cy\n3) *Bo").by_cell) == ["Anna", "=Cy", "*Bo"]
