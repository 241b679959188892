"""The PDFs, read back as a viewer would."""

import subprocess
import sys
from contextlib import closing

import chess
import pypdfium2
import pytest
from PIL.ImageChops import difference

from game.club import Club
from game.club.coach.exercises import deck_exercises
from game.club.coach.paper import remember_paper, save_pdf, usual_paper
from game.club.decks.editing import DeckEditor
from game.club.decks.importer import Import
from game.i18n import languages, translator
from game.logic.coach.tasks import TaskKind
from game.logic.position.sourced import with_comment
from game.printing.orders import PupilPages, Worksheets, printed
from game.printing.press import PrintingPress
from game.printing.report import MOST_TASKS
from tests.support.rounds import play, seat

MATE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
BLUNDER = "3r2k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1"
LESSON = f"""[Event "Back rank"]\n[SetUp "1"]\n[FEN "{MATE}"]\n\n1. Ra8# 1-0\n
[Event "Kings"]\n[SetUp "1"]\n[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1"]\n\n*\n"""
LICHESS = f"PuzzleId,FEN,Moves,Rating\n00abc,{BLUNDER},d8d3 a1a8 d3d8 a8d8,900\n"
ORDERS = {
    "worksheets": lambda club: Worksheets(2, club.positions.find("Lesson")),
    "reports": lambda club: PupilPages(club.groups.find("4A")),
    "diplomas": lambda club: PupilPages(club.groups.find("4A"), diplomas=True),
}


def pages(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def make(club, order, language="en", paper="a4"):
    return printed(club, order, translator(language), paper).content


def fill(folder):
    club = Club(folder, seed=1)
    group = club.groups.create("4A")
    club.groups.enrol(group, ["Ada", "Bo"])
    Import(folder, LESSON, "Lesson").advance(60)
    club.tasks.set(group.id, TaskKind.DECK, club.positions.find("Lesson"))
    ada = seat(club, "Ada")
    ada.profile.change_settings(deck="Lesson")
    for misses, mode in ((0, "deck"), (1, "deck"), (0, "deck"), (0, "classic"), (2, "classic")):
        play(ada, misses, mode)
    club.worker.wait()
    return club


@pytest.fixture
def club(tmp_path):
    with closing(fill(tmp_path)) as filled:
        yield filled


@pytest.fixture(scope="module")
def unchanged_club(tmp_path_factory):
    with closing(fill(tmp_path_factory.mktemp("club"))) as filled:
        yield filled


@pytest.mark.parametrize("code", languages())
def test_every_text_is_whole_and_on_the_page(unchanged_club, monkeypatch, code):
    # One PDF for all orders, as it is the fonts that take the time.
    press, finish = PrintingPress(translator(code), "letter"), PrintingPress.finish
    monkeypatch.setattr("game.printing.documents.PrintingPress", lambda *_: press)
    monkeypatch.setattr(PrintingPress, "finish", lambda *_: b"")
    for order in ORDERS.values():
        make(unchanged_club, order(unchanged_club), code)
    document = pypdfium2.PdfDocument(finish(press, "All"))
    assert len(document) == 6
    for page in document:
        text = page.get_textpage()
        assert not set(text.get_text_range()) & {"…", "\ufffd", "\0"}
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
            assert min(left, bottom, page.get_width() - right, page.get_height() - top) > 24
    assert translator(code)("paper.diploma") in document[5].get_textpage().get_text_range()


def test_only_the_key_tells_captions_and_solutions(unchanged_club):
    sheet, key = pages(make(unchanged_club, ORDERS["worksheets"](unchanged_club)))
    for secret in ("Back rank", "a8#"):
        assert secret in key
        assert secret not in sheet
    counts = [sheet.count(words) for words in ("Name", "White to move", "Black to move", "Best move")]
    assert counts == [1, 1, 1, 1]


def test_the_pieces_stand_on_their_squares_on_one_side_of_the_fold(club):
    def picture(fen, name):
        Import(club.folder, fen, name).advance(60)
        pdf = make(club, Worksheets(1, club.positions.find(name)))
        page = pypdfium2.PdfDocument(pdf)[0]
        assert not list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
        image = page.render().to_pil().convert("RGB")
        assert len({band.tobytes() for band in image.split()}) == 1
        return image.crop((0, 0, image.width, image.height // 2))

    start = picture("7k/8/8/8/8/8/8/K7", "One")
    left, top, right, bottom = difference(start, picture("k7/8/8/8/8/8/8/K7", "Two")).getbbox()
    lower = difference(start, picture("7k/8/8/8/8/8/8/1K6", "Three")).getbbox()
    assert right < start.width / 2
    assert lower[0] == pytest.approx(left, abs=2)
    assert lower[2] - lower[0] == pytest.approx((right - left) / 4, abs=4)
    assert lower[1] - top == pytest.approx((right - left) * 7 / 8, abs=6)
    assert bottom - top < (right - left) / 7


def test_a_puzzle_with_a_lead_in_has_the_solution_from_its_own_position(club):
    Import(club.folder, LICHESS, "Puzzles").advance(60)
    (exercise,) = deck_exercises(club.positions.find("Puzzles"), 1, 5)
    assert chess.Board(exercise.fen).turn == chess.WHITE
    assert (exercise.solution.san, exercise.asks_move) == ("Ra8+ Rd8 Rxd8#", True)


def test_the_key_follows_the_editor(club):
    editor = DeckEditor(club, "Lesson")
    mate = editor.entries(0, 1)[0]
    editor.save(mate, mate._replace(source=with_comment("", "Mind\tthe rook"), puzzle=None))
    sheet, key = pages(make(club, ORDERS["worksheets"](club)))
    assert ("Mind the rook" in key, "a8#" in key, "Best move" in sheet) == (True, False, False)


def test_a_report_has_first_tries_and_only_its_own_pupil(unchanged_club):
    ada, bo = pages(make(unchanged_club, ORDERS["reports"](unchanged_club)))
    assert "Lesson 2 / 2 84 %" in ada.replace("\xa0", " ")
    assert "Lesson 0 / 2 –" in bo
    assert ("Bo" not in ada, "Ada" not in bo, "%" not in bo, "1000" not in bo) == (True,) * 4


def test_a_report_of_a_long_term_is_still_one_page(club):
    group = club.groups.find("4A")
    for level in range(1, 31):
        club.tasks.set(group.id, TaskKind.JOURNEY, part=(level, level))
    ada, _ = pages(make(club, PupilPages(group), paper="letter"))
    assert (ada.count("Journey"), "Journey 30" in ada, "1 / 31" in ada) == (MOST_TASKS, True, True)


def test_names_are_printed_as_typed_in_any_script(club):
    names = ["<b>{nb}</b> **x**", "Їжак Şükrü Őz", "山田 さくら", "김민준", "W" * 20, "(a) \\ Tj"]
    club.groups.enrol(group := club.groups.create("Mixed"), [*names, "Ada"])
    diplomas = pages(make(club, PupilPages(group, diplomas=True), "de"))
    assert [sum(name in page.splitlines() for page in diplomas) for name in [*names, "Ada"]] == [1] * 7


def test_arabic_is_joined_and_runs_from_the_right():
    assert PrintingPress(translator("en"), "a4")._runs("علي")[0][1] == "\ufef2\ufee0\ufecb"


@pytest.mark.parametrize(
    ("region", "paper"), [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("en_GB.UTF-8", "a4"), ("C", "a4")]
)
def test_the_paper_is_the_regions_until_one_is_chosen(tmp_path, monkeypatch, region, paper):
    monkeypatch.setenv("LC_ALL", region)
    with closing(Club(tmp_path)) as club:
        assert usual_paper(club) == paper
        remember_paper(club, other := "a4" if paper == "letter" else "letter")
        assert usual_paper(club) == other


def test_a_saved_file_replaces_none_and_stays_in_its_folder(tmp_path):
    paths = [save_pdf(tmp_path, "Reports: ../4/A", content) for content in (b"one", b"two")]
    assert paths == [tmp_path / "Reports-4-A.pdf", tmp_path / "Reports-4-A-2.pdf"]
    assert paths[0].read_bytes() == b"one"


@pytest.mark.parametrize(
    ("arguments", "count", "words"),
    [
        (["--pieces", 4, "--count", 10], 6, "4 pieces"),
        (["--pieces", 4, "--style", "play", "--no-key", "--lang", "nb"], 2, "4 brikker"),
        (["--deck", "lesson", "--first", 2, "--count", 9], 2, "Kings"),
        (["--group", "4a"], 2, "First try"),
        (["--group", "4A", "--diplomas"], 2, "awarded to"),
    ],
)
def test_the_command(club, run, tmp_path, arguments, count, words):
    (out := tmp_path / "out.pdf").write_bytes(b"%PDF-1.4 of last week")
    said = run("print", "--out", out, "--paper", "Letter", "--lang", "en", *arguments)
    assert said == (0, f"written: {out} ({count} pages)\n", "")
    assert (len(pages(out)), pypdfium2.PdfDocument(out).get_page_size(0)) == (count, (612, 792))
    assert words in pages(out)[-1].replace("\xa0", " ")


@pytest.mark.parametrize("style", ["random", "play"])
def test_a_seed_gives_the_positions_that_generate_prints(run, tmp_path, monkeypatch, style):
    drawn, options = [], ("--pieces", 8, "--count", 2, "--seed", 0, "--style", style)
    monkeypatch.setattr("game.printing.worksheets.diagram", lambda press, box, fen: drawn.append(fen))
    run("print", "--out", tmp_path / "out.pdf", "--no-key", *options)
    assert list(filter(None, drawn)) == run("generate", *options)[1].splitlines()


def test_the_commands_mistakes(club, run, tmp_path, monkeypatch):
    monkeypatch.setattr("game.cli.commands.print.MOST_POSITIONS", 1)
    club.groups.create("Empty")
    (notes := tmp_path / "notes.pdf").write_text("my notes")
    for arguments, cause in [
        ([], "exactly one of"),
        (["--pieces", 4, "--deck", "Lesson"], "exactly one of"),
        (["--pieces", 4, "--count", 2], "from 1 to 1"),
        (["--pieces", 3, "--style", "play"], "at least 4"),
        (["--pieces", 4, "--diplomas"], "--diplomas does not go with --pieces"),
        (["--group", "4A", "--count", 1], "--count does not go with --group"),
        (["--group", "5B"], "no group is called 5B"),
        (["--group", "Empty"], "has no pupils"),
        (["--deck", "Other"], "no deck is called Other"),
        (["--deck", "Lesson"], "--count K and --first N"),
        (["--deck", "Lesson", "--first", 3], "ends at position 2"),
        (["--pieces", 4, "--out", notes], "is not a PDF"),
        (["--pieces", 4, "--out", tmp_path], "is a folder"),
        (["--pieces", 4, "--out", tmp_path / "no/a.pdf"], "there is no folder"),
    ]:
        status, out, errors = run("print", "--out", tmp_path / "out.pdf", *arguments)
        assert (status, out, errors.count("\n"), cause in errors) == (2, "", 1, True), errors
    assert (notes.read_text(), (tmp_path / "out.pdf").exists()) == ("my notes", False)


def test_fpdf2_is_loaded_only_to_print_and_printing_needs_no_pygame():
    code = """
import importlib, sys
importlib.import_module("game.cli.commands.print")
assert "fpdf" not in sys.modules
import game.printing.documents
assert "pygame" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)
