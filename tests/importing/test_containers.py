import io
import json
import os
import subprocess
import sys
import zipfile
from random import Random

import pytest

from game.club.decks.importer import Import
from game.importing import reader
from game.importing.archives import containers, streams
from game.importing.tables import sheets
from game.storage.decks import deck_positions, decks, pack
from tests.support.packing import PACKERS, WORKBOOKS, ods, tarred, xlsx, zipped

A, B, C = FENS = [pack.position(count, 0, 0).fen for count in (5, 12, 24)]
LIST = "\n".join(FENS).encode()
NOISE = Random(1).randbytes(3000)
OLIVE = b"---\nauthors:\n  - Loyd\nalgebraic:\n  white: [Kc1, Qh5]\n  black: [Ka1]\nstipulation: '#2'\n"
gz = PACKERS["gz"]


@pytest.fixture
def bring(run, tmp_path):
    def bring(content, name="mine"):
        (tmp_path / name).write_bytes(content)
        return run("import", tmp_path / name)

    return bring


def held(folder):
    (deck,) = decks.load_all(folder, pytest.fail)
    return list(deck_positions.positions(deck))


def fens(folder):
    return [position.fen for position in held(folder)]


def changed(workbook, old, new):
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        return zipped({name: archive.read(name).replace(old, new) for name in archive.namelist()})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("kind", PACKERS)
def test_a_packed_file_is_told_by_its_content(bring, tmp_path, kind, encoding):
    packed = PACKERS[kind](LIST.decode().encode(encoding))
    assert bring(packed, "mine.pgn") == (0, "mine: 3 added, 0 already there, 0 reported\n", "")
    assert fens(tmp_path) == FENS


@pytest.mark.parametrize("kind", ["gz", "bz2", "xz", "zst"])
def test_joined_streams_and_the_decks_name(bring, kind):
    pack = PACKERS[kind]
    assert bring(pack(f"{A}\n".encode()) + pack(B.encode()), f"v1.2.fen.{kind}")[1].startswith(
        "v1.2: 2 added"
    )


def test_zstd_as_lichess_packs_it(bring):
    assert "3 added" in bring(b"\x50\x2a\x4d\x18\4\0\0\0size" + PACKERS["zst"](LIST))[1]


@pytest.mark.parametrize("holder", ["zip", "tar.gz", "folder"])
def test_members_make_one_deck_and_only_clutter_is_passed_over(run, tmp_path, holder):
    members = {
        "week 2/a.fen": f"{A}\n8/8/8/8/8/8/K7".encode(),
        "week 10/b.gz": gz(zipped({"b": B})),
        "x.xlsx": xlsx({"S": [[C]]}),
        "Åse.cbh": NOISE,
        **dict.fromkeys(("__MACOSX/week 2/._a.fen", ".DS_Store", "week 2/Thumbs.db", "~$x.xlsx"), NOISE),
    }
    path = tmp_path / "club"
    if holder == "folder":
        for name, content in members.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_bytes(content)
    else:
        path.write_bytes(zipped(members) if holder == "zip" else gz(tarred(members)))
    status, out, err = run("import", path)
    assert (status, out, fens(tmp_path)) == (0, "club: 3 added, 0 already there, 2 reported\n", FENS)
    assert "week 2/a.fen, line 2: the FEN has 7" in err
    assert "Åse.cbh: this file is from ChessBase" in err


@pytest.mark.skipif(os.name != "posix", reason="pipes and links")
def test_a_folder_with_a_loop_a_dead_link_and_a_pipe(run, tmp_path, monkeypatch):
    (folder := tmp_path / "v1.2").mkdir()
    (folder / "a").write_bytes(LIST)
    (folder / "loop").symlink_to(folder)
    (folder / "dead").symlink_to("gone")
    os.mkfifo(folder / "pipe")
    monkeypatch.chdir(folder)
    assert run("import", ".")[1] == "v1.2: 3 added, 0 already there, 2 reported\n"


@pytest.mark.parametrize(
    ("offset", "value", "cause"), [(8, 1, "password"), (10, 9, "unpack it first"), (16, 0, "damaged")]
)
def test_a_member_that_cannot_be_unpacked_costs_only_itself(bring, tmp_path, offset, value, cause):
    archive = bytearray(zipped({"a": A, "b": B}))
    archive[archive.index(b"PK\1\2") + offset] = value
    assert cause in bring(archive)[2]
    assert fens(tmp_path) == [B]


@pytest.mark.parametrize("kind", ["gz", "bz2", "xz", "zst"])
def test_a_broken_download_gives_its_start_and_says_so(bring, tmp_path, kind):
    pack = PACKERS[kind]
    status, _, err = bring(pack(LIST + b"\n") + pack(LIST)[:12])
    assert (status, "cut short" in err, fens(tmp_path)) == (0, True, FENS)


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_every_sheet_is_read_and_problems_name_their_row(bring, tmp_path, kind):
    first = [[], ["Name", "FEN"], ['Réti, "1921"\nstudy', A], [], ["b", "8/8/8/8/8/8/K7"]]
    game = [['[Event "x"]'], [f'[FEN "{C}"]'], ["*"]]
    book = {"One": first, "Empty": [], "Notes": [["Bring a board"]], "Two": [["", B]], "Game": game}
    status, out, err = bring(WORKBOOKS[kind](book))
    assert (status, out, fens(tmp_path)) == (0, "mine: 3 added, 0 already there, 2 reported\n", FENS)
    assert held(tmp_path)[0].source == 'Réti, "1921" study'
    assert "sheet One, line 5: the FEN has 7" in err
    assert "sheet Notes: no chess positions" in err


@pytest.mark.parametrize("cell", ["XFD300", "E999999", "XFD1048576"])
def test_a_far_cell_takes_no_room_and_keeps_its_row(cell):
    book = changed(xlsx({"S": [[A, "First"], [B]]}), b'"A2"', f'"{cell}"'.encode())
    ((_, load),) = sheets.sheets(zipfile.ZipFile(io.BytesIO(book)))
    rows = load()
    assert (len(rows), rows[0][:2], rows[-1][-1]) == (int(cell.lstrip("XFDE")), [A, "First"], B)
    assert max(map(len, rows)) <= 4


def test_a_panic_in_calamine_costs_only_its_sheet(tmp_path):
    cell, no_date = b't="inlineStr"><is><t>Lost</t></is>', b's="0"><v>-1e300</v>'
    book = io.BytesIO(changed(xlsx({"Bad": [["Lost"]], "Good": [[A]]}), cell, no_date))
    with zipfile.ZipFile(book, "a") as archive:
        archive.writestr("xl/styles.xml", '<styleSheet><cellXfs><xf numFmtId="14"/></cellXfs></styleSheet>')
    (path := tmp_path / "book").write_bytes(book.getvalue())
    # In a process of its own, since Rust writes past `sys.stderr`.
    command = [sys.executable, "main.py", "import", path, "--data-dir", tmp_path]
    (line,) = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    assert (fens(tmp_path), "sheet Bad" in line and "damaged" in line) == ([A], True)


def test_json_on_one_long_line(bring, tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "MAX_LINE", 150)
    text = json.dumps([{"fen": fen, "name": 'a, "b", {c}'} for fen in FENS] + [{"fen": "8/8/8/8/8/8/K7"}])
    assert "line 1: the FEN has 7" in bring(text.encode())[2]
    assert held(tmp_path) == [(fen, 'a, "b", {c}') for fen in FENS]
    assert "150" in bring(json.dumps({"fen": A, "name": "x" * 200}).encode())[2]


REFUSED = {
    "a.olv": (OLIVE, "Olive; open it there and export as PGN"),
    "olive.txt": (OLIVE.decode().encode("utf-16"), "Olive"),
    "a.cbv": (NOISE, "ChessBase; open it there and export as PGN"),
    "base.zip": (zipped({"readme": "Hello", "a.CBH": NOISE}), "ChessBase"),
    "a.si4": (b"Scid.si\0" + NOISE, "Scid"),
    "pdf": (b"%PDF-1.7\n" + NOISE, "document (PDF)"),
    "docx": (zipped({"word/document.xml": "<a/>"}), "document (Word)"),
    "a.xls": (b"\xd0\xcf\x11\xe0" + NOISE, "save it as .xlsx"),
    "png": (b"\x89PNG" + NOISE, "picture"),
    "7z": (b"7z\xbc\xaf\x27\x1c" + NOISE, "(7z)"),
    "page.pgn": (b"<!DOCTYPE html>\n<a href='https://a/b/c/d/e'>Log in</a>", "web page"),
    "half.zip": (zipped({"a": LIST})[:-30], "damaged"),
    "bad.gz": (gz(LIST)[:-8] + bytes(8), "damaged"),
    "empty.zip": (zipped({}), "no chess positions"),
    "deep": (gz(gz(gz(gz(gz(gz(LIST)))))), "nested deeper than 5"),
    "far.xlsx": (changed(xlsx({"S": [[A], [B]]}), b'"A2"', b'"A9000000"'), "5000000 cells"),
    "far.ods": (
        changed(ods({"S": [[A]]}), b'1000"/>', b'1000"><text:p>x</text:p></table:table-cell>'),
        "cells",
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_the_kind_or_the_limit(bring, tmp_path, name):
    content, cause = REFUSED[name]
    status, out, err = bring(content, name)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert not list(tmp_path.glob("decks/*"))


def test_a_misleading_suffix_costs_nothing(bring):
    assert "3 added" in bring(LIST, "mine.cbh")[1]


def test_a_backup_or_a_deck_points_to_restore(run, bring, tmp_path):
    bring(LIST)
    run("backup", tmp_path / "all")
    backup = (tmp_path / "all").read_bytes()
    for content in (backup, gz(backup), next(tmp_path.glob("decks/*")).read_bytes()):
        status, _, err = bring(content, "other")
        assert (status, "restore" in err) == (2, True)


@pytest.mark.parametrize("kind", ["gz", "bz2", "xz", "zst", "zip"])
def test_the_limit_on_unpacking(bring, tmp_path, monkeypatch, kind):
    monkeypatch.setattr(streams, "FREE_MEGABYTES", 1)
    status, _, err = bring(PACKERS[kind](LIST + (b" " * 5000 + b"\n") * 400))
    assert (status, "more than 1 MB and 100 times" in err, list(tmp_path.glob("decks/*"))) == (2, True, [])


def test_the_limits_on_files_and_workbooks(run, bring, tmp_path, monkeypatch):
    monkeypatch.setattr(containers, "MAX_FILES", 4)
    monkeypatch.setattr(sheets, "MAX_MEGABYTES", 0)
    five = dict.fromkeys("abcde", LIST)
    for name in five:
        (tmp_path / name).touch()
    for result in (bring(zipped(five)), bring(tarred(five)), run("import", tmp_path)):
        assert "more than 4 files" in result[2]
    assert "more than 0 MB" in bring(xlsx({"S": [[A]]}))[2]


def test_a_packed_file_is_streamed(tmp_path):
    noise = Random(1).randbytes(1_000_000).hex()
    lines = (f"{A} {noise[at : at + 100]}\n" for at in range(0, len(noise), 100))
    (tmp_path / "big").write_bytes(gz("".join(lines).encode()))
    job = Import(tmp_path, tmp_path / "big")
    while not job.found:
        job.advance(0)
    assert 0 < job.share < 0.5
    job.cancel()
    assert not list(tmp_path.glob("decks/*"))


def test_long_names_that_begin_alike_make_two_decks(bring, tmp_path):
    for middle in "aba":
        bring(LIST, f"{'Endgames ' * 8}{middle}{' for the club' * 3}.fen")
    assert len(decks.load_all(tmp_path, pytest.fail)) == 2


def test_a_file_past_the_limit_on_unpacking_is_refused_before_it_is_parsed(tmp_path):
    (tmp_path / "big").write_bytes(PACKERS["zst"](f"{A}\n".encode() * 1_200_000))
    job = Import(tmp_path, tmp_path / "big")
    job.advance(60)
    assert (job.refusal.key, job.found) == ("import.unpacks_too_far", 0)


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_game_pasted_into_one_cell(bring, tmp_path, kind):
    assert bring(WORKBOOKS[kind]({"S": [["", f'[White "Åse"]\n[FEN "{A}"]\n\n*']]}))[2] == ""
    assert (fens(tmp_path), held(tmp_path)[0].source[:3]) == ([A], "Åse")
