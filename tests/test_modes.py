"""One contract for every mode, and what the training modes promise."""

from contextlib import closing

import pytest

from game.club import Club
from game.club.importer import Import
from game.club.progress import Progress
from game.i18n import languages, translator
from game.logic import parse_fen
from game.logic.leaderboard import PRESET_BOARDS
from game.logic.modes.base import EndlessMode, Mode
from game.logic.modes.classic import Archive, Given
from tests.support.driver import EPOCH_MS
from tests.support.rounds import play
from tools.simulate import median_rating_error

DAY_MS = 86_400_000
MODES = ("classic", "climb", "blindfold", "workout", "review", "daily", "play", "test", "given", "deck")


@pytest.fixture
def club(tmp_path):
    clock = [EPOCH_MS]
    with closing(Club(tmp_path, seed=1, clock=lambda: clock[0])) as club:
        club.time = clock
        club.roster.play_as("Åse")
        yield club


def make(club, name):
    """With some reviews due."""
    for _ in range(4):
        play(club, misses=1, mode=club.modes.named("classic"))
    club.time[0] += DAY_MS
    if name == "deck":
        Import(club.folder, "k7/8/8/8/8/8/8/K7 Kings", "Mine").advance(60)
        return club.library.deck_mode(club.library.find("Mine"), 1, 64, shuffle=True)
    return Given("k7/8/8/8/8/8/8/K7 w - - 0 1") if name == "given" else club.modes.named(name)


def test_the_contract_covers_every_mode(club):
    def leaves(kind):
        return [leaf for child in kind.__subclasses__() for leaf in leaves(child)] or [kind]

    assert {type(make(club, name)) for name in MODES} == set(leaves(Mode)) - {Archive}


@pytest.mark.parametrize("misses", [0, 1, 32])
@pytest.mark.parametrize("name", MODES)
def test_the_contract(club, name, misses):
    mode = make(club, name)
    club.start(mode)
    stored, entered = len(list(club.history())), len(club.hall.boards().entries("medium"))
    messages, count = [], 0
    while not mode.finished and count < (3 if isinstance(mode, EndlessMode) else 40):
        before, outcome = club.roster.player.rating, play(club, misses)
        challenge, count = outcome.played.record.challenge, count + 1
        assert parse_fen(challenge.fen) == challenge.fen
        assert 1 <= challenge.seconds <= 60
        assert (club.roster.player.rating != before) == challenge.rules.rated
        assert challenge.rules.board not in PRESET_BOARDS or name == "classic"
        messages.append(outcome.caption)
    assert mode.finished == mode.is_run == bool(club.outcome.summary)
    assert len(list(club.history())) == stored + count
    assert name == "classic" or len(club.hall.boards().entries("medium")) == entered
    if summary := club.outcome.summary:
        assert all(0 <= bar.height <= 1 for bar in summary.bars)
        messages += [*summary[:3], summary.axis, *(text for figure in summary.figures for text in figure)]
    assert all(translator(code)(text) for code in languages() for text in messages)
    assert not club.notices


@pytest.mark.parametrize("span", [3, 4.5, 7, 12])
def test_twenty_workout_rounds_find_the_rating_within_100(span):
    assert median_rating_error(span, 100) < 100


def test_a_workout_mixes_in_three_reviews_and_the_daily_queue_is_bounded(club):
    for _ in range(14):
        play(club, misses=1)
    assert club.training.due() == []
    club.time[0] += DAY_MS
    assert len(club.training.due()) == 10
    club.start(club.modes.named("workout"))
    modes = [play(club).played.record.challenge.mode for _ in range(10)]
    assert (modes.count("review"), modes.count("workout"), len(club.training.due())) == (3, 7, 7)


def test_the_daily_try_is_used_up_by_starting_it(club):
    club.start(club.modes.named("daily"))
    club.begin_round(0)
    assert club.training.daily()[1:] == (True, None)
    club.time[0] += DAY_MS
    assert not club.training.daily().used
    club.time[0] -= DAY_MS
    assert club.training.daily().used
    club.roster.play_as("Bo")
    assert not club.training.daily().used


def test_a_daily_board_finished_after_midnight_belongs_to_its_own_day(club):
    mode = club.modes.named("daily")
    club.time[0] += DAY_MS
    play(club, mode=mode)
    assert not club.training.daily().used


def test_a_day_played_with_the_clock_set_back_does_not_break_the_streak(club):
    for day in (0, 1, 2, -400, 4):
        club.time[0] = EPOCH_MS + day * DAY_MS
        play(club)
    assert Progress(club).streaks.current == 4
