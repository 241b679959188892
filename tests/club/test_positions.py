from contextlib import closing

from game.club import Club
from tests.support.rounds import play, seat


def sitting(folder, seed=None):
    """The positions of two rounds from the pack."""
    with closing(Club(folder, seed)) as club:
        session = seat(club, "Åse", mode="play")
        return [play(session).played.record.challenge.fen for _ in range(2)]


def test_dealing_goes_on_where_it_stopped_and_a_seed_does_not_disturb_it(tmp_path):
    dealt = sitting(tmp_path) + sitting(tmp_path)
    assert sitting(tmp_path, seed=1) == sitting(tmp_path, seed=1)
    assert len({*dealt, *sitting(tmp_path)}) == 6
