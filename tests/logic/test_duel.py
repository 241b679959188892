from collections import Counter
from itertools import combinations
from random import Random

import chess
import pytest

from game.logic.commands import Done, Submit
from game.logic.duel.boards import USUAL_PIECES, deal, suggested_size
from game.logic.duel.heat import IDLE_MS, IDLE_WARNING_MS, Heat
from game.logic.duel.lineup import Lineup
from game.logic.duel.marks import BoardMark, board_winners, mark_of
from game.logic.duel.referee import Referee
from game.logic.duel.sizes import next_size
from game.logic.players.player import Player
from game.logic.players.rating import Rating, board_rating, expected_share
from game.logic.position.fen import fen_of, placement_of
from game.logic.round.record import RoundRecord
from game.logic.round.round import COUNTDOWN_MS, Round
from game.logic.round.round_view import Phase
from tests.support.duellists import Person, shares_won

RECALL_AT = COUNTDOWN_MS + 10_000
BOARD = deal({0: 6}, Random(1))[0]


@pytest.mark.parametrize("sizes", [(2, 2), (6, 6, 6, 6), (3, 12, 7), (20, 2, 20, 9), (32, 32)])
def test_seats_get_the_same_pieces_and_none_on_the_same_square(sizes):
    for seed in range(25):
        boards = deal(dict(enumerate(sizes)), Random(seed))
        assert tuple(board.pieces for board in boards.values()) == sizes
        assert all(chess.Board(board.fen).is_valid() and not board.rules.rated for board in boards.values())
        placements = sorted((placement_of(board.fen) for board in boards.values()), key=len)
        for small, large in combinations(placements, 2):
            assert Counter(small.values()) <= Counter(large.values())
            assert not small.items() & large.items()
        for placement in placements:
            assert sum(map(str.isupper, placement.values())) == (len(placement) + 1) // 2


def test_four_full_sets_are_legal_and_differ():
    for seed in range(10):
        fens = {board.fen for board in deal(dict.fromkeys(range(4), 32), Random(seed)).values()}
        assert [chess.Board(fen).is_valid() for fen in fens] == [True] * 4


def test_the_suggested_sizes_even_out_the_ratings():
    assert suggested_size(Rating()) == USUAL_PIECES
    for value in (800, 1200, 1600, 2000):
        board = board_rating(suggested_size(Rating(value, 100)), 10)
        assert expected_share(value, board) == pytest.approx(0.75, abs=0.07)


def record(correct, solve_ms=5000):
    return RoundRecord(BOARD, fen_of(dict(list(placement_of(BOARD.fen).items())[:correct])), 1000, solve_ms)


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [((6, 9000), (5, 1), [0]), ((4, 9000), (4, 8999), [1]), ((4,), (4,), [0, 1]), ((0, 1), (0, 2), [])],
)
def test_who_wins_a_board(first, second, winners):
    assert board_winners([mark_of(0, record(*first)), mark_of(1, record(*second))]) == winners


@pytest.mark.parametrize(
    ("child", "adult", "winners"), [(0, 0, [0, 1]), (1, 1, [0, 1]), (1, 2, [0]), (1, 0, [1]), (3, 6, [1])]
)
def test_a_small_slow_board_is_judged_by_its_slips(child, adult, winners):
    marks = [BoardMark(0, 3, 3 - child, child, 20_000), BoardMark(1, 7, 7 - adult, adult, 9000)]
    assert board_winners(marks) == winners


@pytest.mark.parametrize(
    ("pieces", "slips", "won", "lead", "other_slips", "size"),
    [
        (6, 0, True, 1, 1, 7),
        (7, 0, True, 1, 1, 7),
        (7, 1, True, 2, 2, 10),
        (5, 0, True, 0, 1, 5),
        (5, 0, True, 0, 0, 6),
        (7, 0, True, 0, 0, 7),
        (5, 0, True, -1, 0, 5),
        (6, 2, False, -1, 0, 4),
        (6, 2, False, 0, 0, 5),
        (6, 6, False, -1, 0, 4),
        (2, 1, False, -1, 0, 2),
        (32, 0, True, 2, 1, 32),
    ],
)
def test_the_size_of_the_next_board_against_one_of_six(pieces, slips, won, lead, other_slips, size):
    other = BoardMark(1, 6, 6 - other_slips, other_slips, 1)
    assert next_size(BoardMark(0, pieces, pieces - slips, slips, 1), won, lead, [other]) == size


@pytest.mark.parametrize("rematch", [False, True])
def test_players_who_hold_three_and_seven_pieces_each_win_their_share(rematch):
    shares = shares_won(Person(3, 3500), Person(7, 1800), matches=120, rematch=rematch)
    assert all(0.35 <= share <= 0.65 for share in shares)


@pytest.mark.parametrize("rematch", [False, True])
def test_losing_the_first_board_on_purpose_does_not_pay(rematch):
    assert shares_won(Person(7, throws=True), Person(7), matches=100, rematch=rematch)[0] <= 0.55


@pytest.mark.parametrize(
    ("first", "second", "sizes"), [(6, 4, [7, 5]), (6, 5, [7, 6]), (4, 3, [6, 5]), (6, 0, [7, 6])]
)
def test_settled_sizes_hold_for_a_match_and_then_move_by_one_at_most(first, second, sizes):
    referee = Referee({0: 6, 1: 6}, settled=True)
    while not referee.finished:
        referee.judge({0: record(first), 1: record(second)}, [0, 1])
        assert referee.sizes == {0: 6, 1: 6}
    assert [referee.settled_size(seat) for seat in (0, 1)] == sizes


def test_a_size_is_settled_if_a_match_found_it_and_nobody_changed_it():
    lineup = Lineup()
    lineup.last_sizes = {"old": 4}
    for seat, player in enumerate((Player("old", "Åse"), Player("new", "Mia"), None)):
        lineup.join(seat, player)
    assert [each.settled for each in lineup.entrants.values()] == [True, False, False]
    lineup.carry_over({0: 4, 1: 5, 2: 6})
    lineup.step_pieces(0, 1)
    assert [each.settled for each in lineup.entrants.values()] == [False, True, True]


def test_care_pays_and_an_empty_board_buys_nothing():
    careful, careless = shares_won(Person(7), Person(7, care=0.75), matches=150)
    assert careful > 1.5 * careless
    referee = Referee({0: 6, 1: 6})
    referee.judge({0: record(0), 1: record(6)}, [0, 1])
    assert referee.sizes == {0: 6, 1: 7}


def judged(seats, *winners):
    referee = Referee(dict.fromkeys(range(seats), 6))
    for winner in winners:
        assert not referee.finished
        referee.judge({seat: record(6 * (seat == winner)) for seat in referee.next_seats}, range(seats))
    return referee


def test_a_match_has_five_boards_and_a_drawn_one_a_sixth_for_its_leaders():
    assert (judged(2, 0, 0, 0, 1, 1).finished, judged(2, 0, 0, 0, 1, 1).leaders) == (True, [0])
    assert judged(3, 0, 0, 1, 2, 2).next_seats == [0, 2]
    for last, winners in ((2, [2]), (None, [0, 2])):
        referee = judged(3, 0, 0, 1, 2, 2, last)
        assert (referee.finished, referee.leaders) == (True, winners)


def test_a_decider_that_both_take_is_played_again_but_not_for_ever():
    referee = Referee({0: 6, 1: 6})
    while not referee.finished:
        referee.judge({0: record(6), 1: record(6)}, [0, 1])
    assert (len(referee.boards), referee.leaders) == (8, [0, 1])


def test_a_seat_that_is_silent_twice_running_drops_out():
    referee = Referee(dict.fromkeys(range(3), 6))
    for touched, present in (([0, 1], [0, 1, 2]), ([0, 2], [0, 1, 2]), ([0], [0, 2]), ([0], [0])):
        assert not referee.finished
        referee.judge({seat: record(0) for seat in referee.next_seats}, touched)
        assert referee.present == present
    assert referee.finished


def heat_at(phase, sizes=(6, 6)):
    heat = Heat({seat: Round(board, 0) for seat, board in deal(dict(enumerate(sizes)), Random(2)).items()})
    heat.advance(COUNTDOWN_MS)
    if phase is Phase.RECALL:
        heat.advance(RECALL_AT)
    return heat


def test_study_ends_early_only_when_all_have_seen_enough():
    heat = heat_at(Phase.STUDY)
    heat.obey(0, Done(), 2000)
    heat.advance(2000)
    assert {current.phase for current in heat.rounds.values()} == {Phase.STUDY}
    heat.obey(1, Done(), 3000)
    heat.advance(3000)
    assert (heat.rebuilding, [current.study_ms for current in heat.rounds.values()]) == ([0, 1], [1500, 1500])


@pytest.mark.parametrize(
    ("right", "wrong", "after", "starts"),
    [
        (0, 0, 30_000, False),
        (0, 6, 3000, False),
        (2, 0, 30_000, False),
        (3, 0, 900, True),
        (1, 4, 9000, True),
    ],
)
def test_an_empty_or_hasty_board_starts_no_countdown(right, wrong, after, starts):
    heat = heat_at(Phase.RECALL)
    original = placement_of(heat.rounds[0].challenge.fen)
    guesses = [(square, "P") for square in chess.SQUARES if square not in original][:wrong]
    for square, letter in [*list(original.items())[:right], *guesses]:
        heat.rounds[0].put(square, letter, RECALL_AT)
    heat.obey(0, Submit(), RECALL_AT + after)
    assert bool(heat.countdown_of(1, RECALL_AT + after)) == starts


@pytest.mark.parametrize(("pieces", "length"), [(6, 20_000), (20, 48_000)])
def test_the_countdown_suits_the_largest_board_and_hands_it_in(pieces, length):
    heat = heat_at(Phase.RECALL, (2, pieces))
    for square, letter in placement_of(heat.rounds[0].challenge.fen).items():
        heat.rounds[0].put(square, letter, RECALL_AT)
    heat.obey(0, Submit(), RECALL_AT)
    heat.advance(RECALL_AT + length - 1)
    assert not heat.over
    heat.advance(RECALL_AT + length + 70)
    assert (heat.over, heat.records[1].solve_ms, heat.timed_out) == (True, length, {1})


def test_an_untouched_board_is_handed_in_after_a_warning():
    heat = heat_at(Phase.RECALL)
    heat.touch(0, now := RECALL_AT + IDLE_MS - IDLE_WARNING_MS)
    assert [bool(heat.countdown_of(seat, now)) for seat in (0, 1)] == [False, True]
    heat.advance(RECALL_AT + IDLE_MS)
    assert (heat.rebuilding, heat.countdown) == ([0], None)


def test_a_player_sits_in_one_seat_with_a_suggested_size():
    child, parent = Player("a", "Åse", Rating(700, 90)), Player("b", "Bo", Rating(1700, 90))
    lineup = Lineup([child, parent])
    for seat in (0, 1):
        assert not lineup.can_start
        lineup.join(seat)
        lineup.step_player(seat, 1)
    assert [(entrant.player, entrant.pieces) for entrant in lineup.entrants.values()] == [
        (child, 3),
        (parent, 11),
    ]
    lineup.step_pieces(0, -5)
    lineup.step_player(1, 1)
    assert (lineup.can_start, lineup.entrants[0].pieces, lineup.entrants[1].player) == (True, 2, None)


def test_players_with_one_avatar_get_a_picture_each():
    lineup = Lineup()
    for seat in (2, 0, 1, 3):
        lineup.join(seat, Player(str(seat), f"P{seat}"))
    assert [lineup.entrants[seat].avatar for seat in range(4)] == ["R", "B", "N", "Q"]
