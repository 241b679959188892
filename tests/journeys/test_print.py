"""A coach prints from the screen."""

import errno
from unittest.mock import Mock

import pypdfium2
import pytest

from game.printing.orders import PupilPages, Worksheets, printed
from tests.support.tour.coach import enter_pin
from tests.support.tour.paper import DECK, open_print, save_at_home


@pytest.fixture
def printing(game):
    open_print(game)
    return game


def pages(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]


def test_a_part_of_a_deck_has_the_pages_that_the_screen_said(printing, tmp_path):
    printing.use("source.next", "first.more", "first.more", "count.less", "paper.letter")
    assert {"3–9 of 10", "Worksheets: p. 1–3", "Answer key: p. 4"} <= set(printing.texts)
    save_at_home(printing)
    (path,) = tmp_path.glob("*.pdf")
    assert {"The PDF is saved", path.name} <= set(printing.texts)
    assert ["Answer key" in page for page in pages(path)] == [False, False, False, True]
    assert pypdfium2.PdfDocument(path).get_page_size(0) == (612, 792)


def test_a_class_gets_its_diplomas_in_one_file_on_the_paper_chosen_before(printing, tmp_path):
    printing.use("kind.diplomas", "paper.letter")
    save_at_home(printing)
    printing.use("main", "close", "print", "kind.diplomas")
    save_at_home(printing)
    ada, bo = pages(again := tmp_path / "Diplomas-4A-2.pdf")
    assert ("Ada" in ada, "Bo" in bo, (tmp_path / "Diplomas-4A.pdf").exists()) == (True, True, True)
    assert pypdfium2.PdfDocument(again).get_page_size(0) == (612, 792)


def test_a_full_disk_and_a_removed_deck_are_told(printing, tmp_path, monkeypatch):
    monkeypatch.setattr("pathlib.Path.write_bytes", Mock(side_effect=OSError(errno.ENOSPC, "full")))
    save_at_home(printing)
    assert "The PDF cannot be saved there" in printing.texts
    printing.use("main", "source.next")
    printing.club.positions.file_of(DECK).unlink()
    save_at_home(printing)
    assert printing.app.context.tr("notice.deck_gone") in " ".join(printing.texts)
    printing.use("main")
    assert DECK not in printing.texts
    assert not [*tmp_path.glob("*.pdf"), *tmp_path.glob(".*.tmp")]


def test_print_is_behind_the_pin(printing):
    printing.use("close", "pin")
    enter_pin(printing, "2468")
    enter_pin(printing, "2468")
    printing.use("close", "coach")
    assert "Print" not in printing.texts
    printing.use("main")
    enter_pin(printing, "2468")
    printing.use("print")
    assert printing.screen == "print"


def test_the_last_position_alone_can_be_chosen(printing):
    printing.use("source.next", *["first.more"] * 10, "count", "count.more", "count.less")
    assert "10 of 10" in printing.texts


def test_a_family_without_a_group_prints_worksheets(game, tmp_path):
    game.use("part.together", "coach", "print")
    save_at_home(game)
    assert [len(pages(path)) for path in tmp_path.glob("*.pdf")] == [3]


def test_the_pages_are_counted_while_they_are_made(game):
    heard, order = [], Worksheets(7, pieces=4)
    printed(game.club, order, game.app.context.tr, "a4", heard.append)
    assert heard == list(range(1, order.pages + 1))


def test_a_namesakes_diploma_has_no_number(game):
    game.club.groups.enrol(group := game.club.groups.create("4B"), ["Emma", "Emma"])
    first, second = pages(printed(game.club, PupilPages(group, True), game.app.context.tr, "a4").content)
    assert ("Emma" in second, second) == (True, first)
