import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import chess
import pytest

from game.club import Club, DeckError, deck_positions
from game.club.backup import restore_backup, write_backup
from game.club.lines.choices import switch_chapter, turn_chapter
from game.club.lines.sitting import ChosenLine, Learner, LineSitting
from game.logic.lines.drill import MOST_NEW_AT_ONCE, LineStep, Verdict
from game.logic.lines.line import AskedMove
from game.storage.history import move_cards
from tests.support.driver import EPOCH_MS
from tests.support.lines import ANNOTATED, DAY_MS, REPERTOIRE, import_lines
from tests.support.rounds import notice_keys, seat
from tools.benchmark.lines import repertoire

SAMPLES = Path(__file__).parents[1] / "samples"


class Home:
    def __init__(self, folder):
        self.day = 0
        self.club = Club(folder, clock=lambda: EPOCH_MS + self.day * DAY_MS)

    @property
    def deck(self):
        return self.club.positions.decks()[0]

    def learner(self, name="Åse"):
        return Learner(seat(self.club, name).profile)

    def cards(self, name="Åse"):
        return move_cards.load(self.club.database, self.club.players.named(name).id)

    def write_without_syncing(self, monkeypatch):
        """A synced write for each move would take most of the time."""
        connection = self.club.database._connection
        connection.execute("PRAGMA synchronous = OFF")
        monkeypatch.setattr(self.club.database, "write", lambda change: change(connection))

    def standing(self, name="Åse"):
        return self.learner(name).standing(self.deck)[:2]

    def sit(self, name="Åse", forgets=lambda: False, **options):
        sitting = LineSitting(self.learner(name), [self.deck], **options)
        while drill := sitting.next_drill():
            play(drill, forgets)
        return sitting.drills


def play(drill, forgets=lambda: False):
    drill.begin()
    while drill.step is not LineStep.DONE:
        if drill.answering:
            drill.go_on()
            continue
        if forgets():
            drill.show()
        assert drill.attempt(chess.Move.from_uci(drill.part.line.moves[drill.ply])) is Verdict.RIGHT


@pytest.fixture
def empty(tmp_path):
    home = Home(tmp_path / "other")
    yield home
    home.club.close()


@pytest.fixture
def home(tmp_path):
    import_lines(tmp_path)
    home = Home(tmp_path)
    yield home
    home.club.close()


def test_a_shared_opening_and_a_transposition_are_learnt_once(home):
    asked = [[drill.plies[ply].san for ply in drill.tries] for drill in home.sit()]
    # 3. Bc4 after 2... d6 is a second answer, so it is not asked.
    assert asked[:4] == [
        ["e4", "Nf3", "Bc4", "O-O"],
        ["d4", "Nxd4"],
        ["d4", "e5"],
        ["Nf3", "Bc4", "d3"],
    ]
    # The last Bc4 was passed on the way, and is no new card.
    assert (sum(map(len, asked)), home.deck.answers, home.standing()) == (18, 17, (17, 0))
    assert home.sit() == []


def test_what_follows_a_second_answer_is_asked_but_no_warning_is(empty):
    import_lines(empty.club.folder, ANNOTATED, "Spanish")
    asked = [[drill.plies[ply].san for ply in drill.tries] for drill in empty.sit()]
    assert asked == [["e4", "Nf3!", "Bb5 +=", "Ba4"], ["c3"], ["d4"]]
    for line in empty.club.positions.lines(empty.deck, 0, 9):
        play(ChosenLine(empty.learner(), empty.deck, line).next_drill())
    empty.day = 1
    assert (len(empty.cards()), empty.standing()) == (6, (6, 6))


def test_moves_that_are_switched_off_are_not_due_and_keep_their_cards(home):
    home.sit()
    home.day = 1
    switch_chapter(home.deck, "Albin trap", False)
    assert (home.standing(), sum(len(due) for _, due in home.learner().due_by_deck())) == ((10, 10), 10)
    switch_chapter(home.deck, "Albin trap", True)
    assert home.standing() == (17, 17)


def test_a_missed_move_comes_back_sooner(home):
    home.sit()
    home.day = 1
    assert [(deck, len(due)) for deck, due in home.learner().due_by_deck()] == [(home.deck, 17)]
    misses = iter([True])
    assert not any(drill.part.watched for drill in home.sit(forgets=lambda: next(misses, False)))
    home.day = 2
    assert [[drill.plies[ply].san for ply in drill.tries] for drill in home.sit()] == [["e4"]]


def test_a_workout_takes_a_few_due_lines_and_nothing_new(home):
    assert home.sit(with_new=False) == []
    home.sit()
    home.day = 1
    assert (len(home.sit(with_new=False, most_lines=2)), home.standing()) == (2, (17, 11))


def test_a_month_stays_bounded(empty, monkeypatch):
    import_lines(empty.club.folder, repertoire(50), "Large")
    profile, deck, rng = seat(empty.club, "Åse").profile, empty.deck, Random(1)
    profile.change_settings(new_moves=5)
    learner = Learner(profile)
    empty.write_without_syncing(monkeypatch)
    for empty.day in range(30):
        _, due, _, met = learner.standing(deck)
        sitting = LineSitting(learner, [deck])
        while drill := sitting.next_drill():
            play(drill, forgets=lambda: rng.random() < 0.1)
        assert (met, due <= 5 * 5, sitting.moves_left) == (5 * empty.day, True, 0)


def test_a_day_holds_sixty_moves_and_new_ones_wait_until_a_gap_is_made_up(empty, monkeypatch):
    import_lines(empty.club.folder, repertoire(50), "Large")
    profile, deck, days = seat(empty.club, "Åse").profile, empty.deck, []
    learner = Learner(profile)
    empty.write_without_syncing(monkeypatch)
    for empty.day, new_a_day in ((0, 100), (200, 20), (201, 20)):
        profile.change_settings(new_moves=new_a_day)
        days.append((learner.standing(deck).due, learner.room))
        sitting = LineSitting(learner, [deck])
        while drill := sitting.next_drill():
            play(drill)
        assert (learner.standing(deck)[1:3], learner.room) == ((0, 1), 0)
    assert days == [(0, 100), (60, 0), (40, 20)]


def test_the_moves_of_a_removed_deck_take_none_of_the_days_places(empty, monkeypatch):
    import_lines(empty.club.folder, repertoire(50), "Large")
    profile = seat(empty.club, "Åse").profile
    profile.change_settings(new_moves=70)
    empty.write_without_syncing(monkeypatch)
    sitting = LineSitting(learner := Learner(profile), [empty.deck])
    while drill := sitting.next_drill():
        play(drill)
    profile.change_settings(new_moves=20)
    empty.deck.path.unlink()
    empty.day = 1
    assert (len(empty.cards()), learner.room) == (70, 20)


def test_a_whole_game_is_learnt_in_parts_within_the_days_bound(empty):
    rng, board = Random(2), chess.Board()
    while board.ply() < 60:
        board.push(rng.choice(list(board.legal_moves)))
    import_lines(
        empty.club.folder, f'[Result "0-1"]\n{chess.Board().variation_san(board.move_stack)}', "Game"
    )
    assert [len(drill.tries) for drill in empty.sit()] == [MOST_NEW_AT_ONCE, 20 - MOST_NEW_AT_ONCE]
    play(
        drill := ChosenLine(
            empty.learner(), empty.deck, *empty.club.positions.lines(empty.deck, 0)
        ).next_drill()
    )
    assert (len(drill.tries), drill.part.line.side, empty.standing()) == (30, chess.BLACK, (20, 0))


def test_a_changed_file_keeps_what_was_learnt(empty, tmp_path):
    path, text = tmp_path / "mine.pgn", REPERTOIRE.read_text(encoding="utf-8")
    path.write_text(text, encoding="utf-8")
    import_lines(empty.club.folder, path)
    empty.sit()
    path.write_text(text.replace("4. O-O", "4. c3"), encoding="utf-8")
    import_lines(empty.club.folder, path)
    empty.day = 1
    assert empty.standing() == (16, 16)
    assert [drill.plies[-1].san for drill in empty.sit() if drill.part.watched] == ["c3"]


def test_a_turned_chapter_stays_so_where_the_file_names_no_side(home):
    for chapter in ("Italian", "Move orders"):
        turn_chapter(home.deck, chapter, chess.BLACK)
    import_lines(home.club.folder)
    assert [line.side for line in home.club.positions.lines(home.deck, 3, 2)] == [chess.WHITE, chess.BLACK]


def test_learning_outlasts_a_rename_and_a_removal(home):
    home.sit()
    home.day = 1
    home.club.positions.rename(home.deck, "Mine")
    assert (home.deck.name, home.standing()) == ("Mine", (17, 17))
    home.club.positions.remove(home.deck)
    assert home.learner().due_by_deck() == []
    import_lines(home.club.folder)
    assert home.standing() == (17, 17)


def test_merged_players_keep_the_later_of_two_cards(home):
    home.sit(most_lines=2)
    home.sit("Bo", most_lines=1)
    home.day = 1
    home.sit("Bo", with_new=False)
    home.club.players.merge(*map(home.club.players.named, ("Åse", "Bo")))
    assert home.standing() == (6, 2)


def test_lines_learnt_by_one_whom_another_copy_has_merged_go_to_the_other_player(home):
    seat(home.club, "Åse")
    learner = home.learner("Bo")
    with closing(Club(home.club.folder)) as other:
        other.players.merge(*map(other.players.find, ("Åse", "Bo")))
    learner.record(answer := AskedMove(1, "e2e4"), True)
    assert list(home.cards()) == [answer]


def test_a_copy_that_has_not_seen_a_move_learnt_does_not_set_it_back(home):
    answer, stale = AskedMove(1, "e2e4"), home.learner()
    for home.day in (0, 1):
        home.learner().record(answer, True)
    learnt = home.cards()
    stale.record(answer, True)
    assert home.cards() == learnt


def test_a_backup_holds_it_all_and_an_old_one_undoes_nothing(home, empty, tmp_path):
    home.sit()
    write_backup(home.club, path := tmp_path / "all.backup")
    restore_backup(empty.club, path)
    assert empty.club.positions.lines(empty.deck, 0, 9) == home.club.positions.lines(home.deck, 0, 9)
    assert (empty.cards(), empty.deck[2:]) == (home.cards(), home.deck[2:])
    empty.day = 1
    empty.sit()
    restore_backup(empty.club, path)
    assert (empty.standing(), empty.deck.lines) == ((17, 0), 6)


def test_a_damaged_line_is_told_of_and_a_restore_mends_it(home, tmp_path):
    write_backup(home.club, path := tmp_path / "all.backup")
    with closing(sqlite3.connect(home.deck.path)) as connection, connection:
        connection.execute("UPDATE lines SET moves = 'e2e5' WHERE place = 1")
    with pytest.raises(DeckError):
        home.sit()
    restore_backup(home.club, path)
    assert (notice_keys(home.club), len(home.sit())) == (["notice.deck_replaced"], 5)


def test_a_released_deck_takes_lines_and_keeps_its_positions(empty):
    shutil.copytree(SAMPLES / "decks-1", empty.club.folder, dirs_exist_ok=True)
    before = list(deck_positions(empty.deck))
    import_lines(empty.club.folder, name=empty.deck.name)
    assert (list(deck_positions(empty.deck)), len(before), len(empty.sit())) == (before, 2, 5)


def test_a_deck_of_version_2_opens_whole(empty):
    shutil.copytree(SAMPLES / "decks-2", empty.club.folder, dirs_exist_ok=True)
    assert (empty.deck.size(), len(empty.sit()), empty.standing()) == (2, 5, (17, 0))


def test_a_backup_of_version_2_brings_its_line_and_what_was_learnt(empty):
    restore_backup(empty.club, SAMPLES / "backup-2.jsonl")
    (line,) = empty.club.positions.lines(empty.deck, 0)
    assert (line.chapter, line.comments[2], empty.deck.answers, empty.standing()[0]) == (
        "Caro-Kann",
        "Solid.",
        2,
        1,
    )
