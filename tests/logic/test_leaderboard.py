import pytest

from game.logic.leaderboard.boards import Entry, Leaderboards, ranked
from game.logic.players.names import BadNameError, clean_name


def entry(identity, correct=6, wrong=0, study=5000, solve=9000, at=0, name="A", board="medium", pieces=6):
    return Entry(identity, board, name, pieces, correct, wrong, study, solve, at, name)


def test_order():
    best_first = [
        entry("z", at=1),
        entry("y", at=2),
        entry("x", solve=9001),
        entry("w", study=5001, solve=1),
        entry("v", wrong=1, study=1),
        entry("u", correct=5, study=1),
    ]
    assert ranked([entry("none", correct=0), *reversed(best_first)]) == tuple(best_first)


def test_a_board_keeps_its_best_200_and_tells_a_personal_best():
    boards = Leaderboards().with_entries([entry(str(n), solve=2 * n) for n in range(250)], "", str)
    assert len(boards.entries("medium")) == 200
    assert boards.standing(entry("slow", solve=999)) is None
    assert boards.standing(entry("own", solve=3))[:2] == (1, False)
    assert boards.standing(entry("new", solve=3, name="B"))[:2] == (2, True)


def test_one_names_200_scores_leave_the_best_of_199_other_names():
    flood = [entry(f"a{n}", solve=n) for n in range(250)]
    others = [entry(f"{n}-{k}", solve=1000 + 2 * n + k, name=f"N{n}") for n in range(250) for k in (0, 1)]
    table = ranked([*others, entry("same name", solve=999, name="a"), *flood])
    assert table == (*flood[:200], *others[:398:2])
    assert ranked(table) == table
    boards = Leaderboards({"medium": table})
    assert boards.standing(entry("new", solve=1003, name="B"))[:2] == (4, True)
    assert boards.standing(entry("last", solve=9000, name="B")) is None


def test_names_are_trimmed_and_composed():
    assert clean_name("  A\u030ase ") == "Åse"
    assert clean_name("王" * 20) == "王" * 20


@pytest.mark.parametrize("text", ["", "  ", "\u200b", "x" * 21, "a\nb", "a\0", "\ud800", "a\u202eb"])
def test_bad_names_are_refused(text):
    with pytest.raises(BadNameError):
        clean_name(text)


def test_runs_rank_by_the_largest_position_then_correct_pieces_then_the_time_in_all():
    best_first = [
        entry("z", board="climb", pieces=7, correct=25),
        entry("y", board="climb", correct=31),
        entry("x", board="climb", correct=30, study=9, solve=1),
        entry("w", board="climb", correct=30, study=1, solve=10),
    ]
    assert ranked(reversed(best_first)) == tuple(best_first)


def test_a_days_table_holds_only_that_days_entries_and_is_shown_on_no_other():
    boards = Leaderboards().with_entries([entry("late", at=1), entry("new", at=2)], "2", str)
    assert boards.entries("medium", "2") == (entry("new", at=2),)
    assert boards.entries("medium", "3") == ()


def test_an_edit_reaches_the_days_table_too():
    boards = Leaderboards().with_entries([entry("x")], "0", str)
    assert boards.edited(lambda old: None).everything() == []


def test_an_entry_that_arrives_again_does_not_undo_an_edit():
    boards = Leaderboards().with_entries([entry("x", name="Renamed")], "0", str)
    assert boards.with_entries([entry("x")], "0", str) == boards
