import pytest

from game.logic.challenge import Rules
from game.storage.checks import BadDataError
from game.storage.rules_format import decode


def test_what_a_later_version_has_added_reads_as_the_default():
    assert decode('{"rated": true, "handicap": 2, "presentation": "spoken"}') == Rules(rated=True)


@pytest.mark.parametrize("text", ["", "[]", '{"rated": "no"}', '{"analysed": 0}', '{"leaderboard": 1}'])
def test_damaged_rules_are_refused(text):
    with pytest.raises(BadDataError):
        decode(text)
