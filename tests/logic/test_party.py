from collections import Counter
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from game.logic.party import PartyStage, Turns, deal_deck, laps_in, unseen_position
from game.logic.round.challenge import Challenge
from game.logic.round.record import RoundRecord

KINGS = "4k3/8/8/8/8/8/8/4K3"
ATTEMPTS = {100: KINGS, 50: "8/8/8/8/8/8/8/4K3", 0: "8/8/8/8/8/8/8/8"}


def play(turns, *accuracies, ms=1000):
    for accuracy in accuracies:
        challenge = Challenge(f"{KINGS} w - - 0 1", 10, "party")
        turns.pass_on(None if accuracy is None else RoundRecord(challenge, ATTEMPTS[accuracy], 500, ms))


def table(turns):
    return [(place.rank, place.seat, place.points) for place in turns.standings()]


def test_points_add_up_over_laps_and_the_absent_are_left_out():
    turns = Turns(3, 2)
    play(turns, 50, None, 100)
    assert (turns.stage, table(turns)) == (PartyStage.STANDINGS, [(1, 2, 100), (2, 0, 50)])
    turns.next_lap()
    play(turns, 100, 50, None)
    assert (turns.stage, table(turns)) == (PartyStage.PODIUM, [(1, 0, 150), (2, 2, 100), (3, 1, 50)])
    assert [place.gained for place in turns.standings()] == [100, None, 50]


def test_the_quicker_wins_a_tie_but_not_one_at_nothing():
    turns = Turns(5, 1)
    play(turns, 100, 100, 0, ms=2000)
    play(turns, 100, 0)
    assert table(turns) == [(1, 3, 100), (2, 0, 100), (2, 1, 100), (4, 2, 0), (4, 4, 0)]


def test_a_broken_off_lap_counts_only_if_it_is_the_first():
    first, later = Turns(2, 3), Turns(2, 3)
    play(first, 50)
    play(later, 50, 100)
    later.next_lap()
    play(later, 100)
    first.stop()
    later.stop()
    assert (table(first), table(later)) == ([(1, 0, 50)], [(1, 1, 100), (2, 0, 50)])


def test_the_largest_party_on_the_smallest_board_repeats_no_position():
    seen, rng = set(), Random(1)
    assert len({unseen_position(2, seen, rng).split()[0] for _ in range(320)}) == 320


@given(st.dictionaries(st.integers(1, 64), st.integers(1, 40), min_size=1), st.integers(2, 32), st.integers())
def test_a_deck_is_dealt_without_repeats(counts, seats, seed):
    laps = min(10, laps_in(sum(counts.values()), seats))
    plan = deal_deck(counts, seats, laps, Random(seed))
    turns = Counter(turn for lap in plan for turn in lap)
    assert len(turns) == turns.total() == laps * seats
    assert all(0 <= index < counts[size] for size, index in turns)


def test_a_lap_has_one_size_where_the_deck_allows_it():
    for seed in range(20):
        plan = deal_deck({3: 1, 4: 3, 9: 2, 10: 1, 20: 4}, 3, 3, Random(seed))
        assert sorted(sorted(size for size, _ in lap) for lap in plan) == [[4] * 3, [9, 9, 10], [20] * 3]
