import pytest

from game.logic.round.challenge import Rules
from game.storage.checks import BadDataError
from game.storage.history.rules_format import decode, palette_in


def test_what_a_later_version_has_added_reads_as_the_default():
    assert decode('{"rated": true, "handicap": 2, "presentation": "spoken"}') == Rules(rated=True)


@pytest.mark.parametrize("text", ["", "[]", '{"rated": "no"}', '{"analysed": 0}', '{"leaderboard": 1}'])
def test_damaged_rules_are_refused(text):
    with pytest.raises(BadDataError):
        decode(text)


@pytest.mark.parametrize("palette", ['""', '"Kx"', "3", '["K"]', "null"])
def test_a_palette_that_is_not_piece_letters_is_refused(palette):
    with pytest.raises(BadDataError, match="palette"):
        palette_in(f'{{"palette": {palette}}}')
