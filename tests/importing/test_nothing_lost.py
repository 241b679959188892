"""Positions and comments in the places where a reader could overlook them."""

import csv
import io
import json
import zipfile
from urllib.parse import quote

import pytest

from game.club.decks.importer import Import
from game.logic.position.sourced import MAX_SOURCE_LENGTH, with_comment
from game.storage.decks import deck_positions, decks, pack
from tests.support.packing import ods, xlsx, zipped

A, B, C = (pack.position(count, 0, 0).fen for count in (5, 12, 24))
LINK = "https://lichess.org/analysis/" + A.replace(" ", "_")
MOVES = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6"
END = "r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4"
TABLE = {"Week": [["Name", "Board"], ["Shown", B], ["Fork", "open"]]}


@pytest.fixture
def bring(tmp_path):
    def bring(content):
        (path := tmp_path / "mine").write_bytes(content.encode() if isinstance(content, str) else content)
        (job := Import(tmp_path, path)).advance(60)
        assert not job.refusal
        return dict(deck_positions.positions(decks.load_all(tmp_path, pytest.fail)[0])), job.problem_count

    return bring


def diagram(comment):
    return f'[Event "Club"]\n[FEN "{A}"]\n\n{{{comment}}} *\n'


def test_a_repeated_position_gathers_its_comments_once(bring):
    assert bring(A) == ({A: ""}, 0)
    assert bring(f"{A} Week 1") == ({A: "Week 1"}, 0)
    assert bring(diagram("Fork")) == ({A: with_comment("Club", "Fork")}, 0)
    for _ in range(2):
        both = bring(diagram("Pin") + diagram("") + diagram("Fork"))
        assert both == ({A: with_comment("Club", "Fork | Pin")}, 0)
    held, _ = bring("".join(diagram(letter * 300) for letter in "xyz"))
    assert "Pin | xxx" in held[A]
    assert len(held[A]) <= MAX_SOURCE_LENGTH


def test_a_comment_stays_with_its_side_to_move(bring):
    bring(other := f"{A.split()[0]} {'b' if ' w ' in A else 'w'} - - 0 1")
    assert bring(diagram("Fork"))[0] == {other: "", A: with_comment("Club", "Fork")}


def test_a_backup_keeps_and_restores_a_comment_that_this_machine_lacks(bring, run, tmp_path):
    bring(diagram("Fork"))
    run("backup", file := tmp_path / "all.backup")
    run("decks", "--remove", "mine")
    bring(A)
    run("backup", file)
    run("restore", tmp_path / "all.backup.earlier-1")
    assert bring(A) == ({A: with_comment("Club", "Fork")}, 0)


def rewritten(workbook, old, new, **more):
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        parts = {name: archive.read(name).decode().replace(old, new) for name in archive.namelist()}
    return zipped(parts | more)


def with_relation(kind, target, after=""):
    parts = {
        "xl/worksheets/_rels/0.xml.rels": f'<Rs><R Id="x" Type="a/{kind}" Target="{target}"/></Rs>',
        "xl/notes.xml": f'<comments><comment ref="B3"><t>Coach:\n</t><t>{A}</t></comment></comments>',
    }
    return rewritten(xlsx(TABLE), "</sheetData>", f"</sheetData>{after}", **parts)


CELL = "<table:table-cell><text:p>open</text:p>"
BEHIND = {
    "xlsx link": with_relation("hyperlink", LINK, '<hyperlink ref="B3" id="x"/>'),
    "xlsx anchor": with_relation(
        "hyperlink", "https://a.org/", f'<hyperlink ref="B3" id="x" location="{A}"/>'
    ),
    "xlsx note": with_relation("comments", "../notes.xml"),
    "xlsx formula": rewritten(
        xlsx(TABLE), '"inlineStr"><is><t>open</t></is>', f'"str"><f>HYPERLINK("{LINK}","open")</f><v>open</v>'
    ),
    "ods link": rewritten(ods(TABLE), "open</", f'<text:a href="{LINK}">open</text:a></'),
    "ods note": rewritten(
        ods(TABLE), CELL, f"{CELL}<office:annotation><text:p>{A}</text:p></office:annotation>"
    ),
    "ods formula": rewritten(
        ods(TABLE), CELL, CELL.replace("cell>", f"""cell table:formula='of:=HYPERLINK("{LINK}";"open")'>""")
    ),
}


@pytest.mark.parametrize("kind", BEHIND)
def test_a_position_behind_a_cell_is_taken_with_its_row(bring, kind):
    assert bring(BEHIND[kind]) == ({B: "Shown", A: "Fork"}, 0)


@pytest.mark.parametrize(
    "text",
    [
        f"{MOVES} {{https://www.chess.com/analysis?fen={quote(A, safe='')}}} *",
        f'[FEN "{B}"]\n\n{{{C}}} {{{C}}} {{{C}}} {{{C}}} {{{A}}} *',
        f'[FEN "{B}"]\n[SolutionFEN "{A}"]\n\n*',
    ],
)
def test_a_fen_beside_a_game_is_taken(bring, text):
    held, problems = bring(text)
    assert (A in held, problems) == (True, 0)


def test_the_final_position_that_a_site_adds_is_no_diagram(bring):
    assert END not in bring(f'[CurrentPosition "{END}"]\n\n{MOVES} *')[0]


@pytest.mark.parametrize(
    ("ending", "comment"),
    [("*\n{[#] Pin}\n\n1. d4 d5 *", "Pin"), ("{Diagram [#] Pin} *", "Pin"), ("{Pin. Diagram} *", "Pin.")],
)
def test_a_diagram_at_the_end_of_a_game(bring, ending, comment):
    assert bring(f"{MOVES} {ending}")[0][END] == with_comment("", comment)


@pytest.mark.parametrize(
    "text",
    [f"{MOVES} {{8/8/8/4k3/8/8/4P4/4K3}} *", *(f"{C.replace('/', mark)}\n{A}" for mark in " -")],
)
def test_a_broken_fen_in_a_comment_or_in_place_of_a_title_is_reported(bring, text):
    assert bring(text)[1] == 1


@pytest.mark.parametrize("above", ["", "```json\n", "// Week 1\n"])
def test_json_moves_are_a_game_unless_they_stand_beside_a_position(bring, above):
    rows = [{"moves": "e4 e5 Nf3 Nc6 Bb5 a6", "id": "q7"}, {"moves": "e2e4 e7e5 g1f3 b8c6", "fen": A}]
    held, problems = bring(above + "\n".join(map(json.dumps, rows)))
    assert (list(held.values()), list(held)[1], problems) == (["q7", ""], A, 0)


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("tags", ["", '[Result "*"]\n\n'])
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_each_row_of_a_table_gives_its_game(bring, separator, tags, quoting):
    rows = [
        ["Name", "FEN", "Moves", "Level"],
        ["Queen", "", f"{tags}1. d4 d5 2. c4 e6 3. Nc3", "easy"],
        ["Ruy", "", f"{tags}{MOVES} {{[#] Pin}}", "3"],
        ["Fork", A, "1. e4 e5 2. d4 d5 3. c4", ""],
    ]
    csv.writer(text := io.StringIO(), delimiter=separator, quoting=quoting).writerows(rows)
    held, problems = bring(text.getvalue())
    assert (list(held.values()), problems) == (["Queen", "Ruy", with_comment("Ruy", "Pin"), "Fork"], 0)


def test_a_title_with_a_comma_makes_no_table_of_the_game_below(bring):
    assert END in bring("Tal, Petrosian\n1. e4 e5 {good, solid} 2. Nf3 Nc6\n3. Bb5 a6 {[#]} *")[0]


def test_a_short_game_with_a_diagram_is_no_title(bring):
    assert with_comment("", "Open") in bring(f"1. e4 e5 {{[#] Open}} 2. Nf3\n{A}")[0].values()
