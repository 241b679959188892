"""What a screen reads does not grow with what is stored, and what has changed or is damaged is noticed."""

import os
import shutil
import sqlite3
from contextlib import closing
from random import Random

import pygame
import pytest

from game.club import Club, DeckError
from game.club.coach.class_table import ClassTable
from game.club.decks.importer import Import
from game.club.lines.sitting import Learner, LineSitting
from game.club.public_names.name_filter import NameFilter
from game.config.values import Config
from game.logic.position.generate import generate_position
from game.storage.decks import deck_lines, decks
from game.storage.history import checksums, move_cards
from tests.support.driver import EPOCH_MS, Driver
from tests.support.lines import import_lines
from tests.support.rounds import notice_keys, seat, sql
from tests.support.tour.samples import fill_leaderboards
from tools.benchmark import screens


def count_calls(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *arguments: calls.append(arguments) or real(*arguments))
    return calls


def settle(path, seconds=0):
    """As if it had been written long ago."""
    os.utime(path, (EPOCH_MS / 1000 + seconds,) * 2)


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    small, large = tmp_path_factory.mktemp("small"), tmp_path_factory.mktemp("large")
    screens.fill(small, screens.Amounts(), positions=500, rounds=50)
    screens.fill(large, screens.Amounts(decks=3, players=3), positions=500, rounds=50)
    return small, large


@pytest.fixture
def club(tmp_path):
    with closing(Club(tmp_path, clock=lambda: EPOCH_MS)) as club:
        yield club


@pytest.fixture
def long_deck(club):
    rng = Random(1)
    Import(club.folder, "\n".join(generate_position(6, rng) for _ in range(500)), "Long").advance(60)
    return club.positions.file_of("Long")


def test_no_screen_checks_more_or_opens_more_decks_when_more_is_stored(folders, monkeypatch):
    checked = (
        (decks, "sourced"),
        (move_cards, "from_row"),
        (checksums, "of_round"),
        (checksums, "of_player"),
    )
    counts = [count_calls(monkeypatch, *what) for what in (*checked, (decks, "connect"))]
    small, large = (dict(screens.walk(folder, lambda: sum(map(len, counts)))) for folder in folders)
    assert small["train"] and small["coach"]
    grown = {name: (small[name], large[name]) for name in small if large[name] > 1.2 * small[name] + 2}
    assert grown.keys() == {screens.START}, grown


@pytest.mark.parametrize("few", [0, 500])
def test_a_deck_holds_the_same_moves_read_whole_or_looked_up(club, monkeypatch, few):
    monkeypatch.setattr(decks, "_FEW_ANSWERS", few)
    import_lines(club.folder, "1. e4 e5 2. Nf3 *\n\n1. e4 c5 2. c3 *", "Mine")
    settle(club.positions.file_of("Mine"))
    (deck,) = club.positions.decks()
    (e4, nf3), (_, c3) = ([move for _, move in line.answers()] for line in club.positions.lines(deck, 0, 2))
    opened = count_calls(monkeypatch, decks, "connect")
    assert deck_lines.held(deck, [nf3, e4._replace(move="d2d4")]) == {nf3: 0}
    assert deck_lines.held(deck, [c3, e4]) == {c3: 1, e4: 0}
    assert len(opened) == (0 if few else 2)


def test_a_kiosk_filters_its_stored_names_once_and_before_any_screen(tmp_path, monkeypatch):
    fill_leaderboards(tmp_path)
    filtered = count_calls(monkeypatch, NameFilter, "refusal")
    with closing(Driver(tmp_path, kiosk=Config())) as game:
        at_start = len(filtered)
        game.policy.names.approve("Somebody")
        game.key("left")
        game.use("leaderboard")
        assert len(game.app.stage.scene.entries) > 20
        assert len(filtered) == at_start


def test_a_listing_checks_no_position_of_a_long_deck_and_opens_it_once(club, long_deck, monkeypatch):
    settle(long_deck)
    checked, opened = (count_calls(monkeypatch, decks, name) for name in ("sourced", "connect"))
    assert [club.positions.decks()[0].size() for _ in range(3)] == [500] * 3
    assert (len(checked), len(opened)) == (0, 1)


def test_a_deck_that_another_copy_has_changed_is_read_again(club):
    learner = Learner(seat(club, "Åse").profile)
    for seconds, moves in enumerate(("1. e4 e5 *", "1. e4 d5 2. exd5 Qxd5 3. Nc3 *")):
        import_lines(club.folder, moves, "Mine")
        settle(club.positions.file_of("Mine"), seconds)
        (deck,) = club.positions.decks()
        drill = LineSitting(learner, [deck]).next_drill()
        for move in drill.part.asked.values():
            learner.record(move, True)
        assert (deck.lines, learner.standing(deck).learnt) == (seconds + 1, 2 * seconds + 1)


def test_damage_in_a_long_deck_is_told_of_when_it_is_reached(club, long_deck):
    sql(long_deck, "UPDATE positions SET fen = 'x' WHERE place = 2")
    (deck,) = club.positions.decks()
    dealer = club.positions.dealer("player")
    dealer.from_deck(deck, 1, 32, False)
    with pytest.raises(DeckError, match="deck_damaged"):
        dealer.from_deck(deck, 1, 32, False)
    assert (club.positions.checked_decks(), notice_keys(club)) == ([], ["notice.deck_damaged"])


def test_the_player_hears_of_that_damage_on_the_screen(club, long_deck):
    sql(long_deck, "UPDATE positions SET fen = 'x' WHERE place = 1")
    with closing(Driver(club.folder, player="Åse")) as game:
        game.use("part.train", "deck")
        game.wait()
        at = game.where("main")
        game.app.frame([game.finger(kind, at) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)], game.now)
        for _ in range(3):
            game.club.worker.wait()
            game.app.frame([], game.now)
        assert any(long_deck.name in text for text in game.texts)


def test_the_moves_of_a_removed_deck_are_passed_over_for_those_behind_them(folders, tmp_path):
    with closing(Club(shutil.copytree(folders[0], tmp_path / "copy"), clock=lambda: EPOCH_MS)) as club:
        for number in range(2, 9):
            club.positions.file_of(f"Lines {number}").unlink()
        due = Learner(seat(club).profile).due_by_deck()
        assert [deck.name for deck, _ in due] == ["Lines 0", "Lines 1"]
        assert len({move for _, moves in due for move in moves}) == 60


def test_the_days_moves_are_found_by_an_index(club):
    seat(club, "Åse")
    statements = []
    club.database._connection.set_trace_callback(statements.append)
    assert Learner(seat(club).profile).room
    with closing(sqlite3.connect(club.folder / "history.sqlite3")) as connection:
        queries = [
            query for query in statements if "FROM move_cards WHERE" in query and "EXISTS" not in query
        ]
        plans = [row[-1] for query in queries for row in connection.execute(f"EXPLAIN QUERY PLAN {query}")]
    assert [plan.partition("INDEX ")[2].split()[0] for plan in plans] == ["moves_by_seen", "moves_by_due"]


def test_a_class_table_gives_the_same_rows_read_ahead_or_one_by_one(folders):
    with closing(Club(folders[0], clock=lambda: EPOCH_MS)) as club:
        table = ClassTable(club)
        assert [table[29], table[0]] == list(ClassTable(club, ahead=30))[::-29]
