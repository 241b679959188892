"""One contract for every mode, and what the training modes promise."""

import pkgutil
from importlib import import_module

import pytest

from game.club.activities import ACTIVITIES
from game.club.decks.importer import Import
from game.club.train.progress import Progress
from game.i18n import languages, translator
from game.logic import modes, parse_fen
from game.logic.leaderboard.boards import LEADERBOARDS, PRESET_LEADERBOARDS
from game.logic.modes.base import EndlessMode, Mode, Opens
from game.logic.modes.past_round import PastRound
from game.logic.modes.table import MODES
from game.logic.modes.task import TaskRun
from game.logic.round.challenge import Condition
from game.logic.round.summary import ClimbEnd, LevelEnd, Report
from game.storage.migrations import early_rules
from tests.support.driver import EPOCH_MS
from tests.support.rounds import play, seat
from tools.simulate import median_rating_error

DAY_MS = 86_400_000


def test_the_table_holds_every_mode():
    def leaves(kind):
        children = [child for child in kind.__subclasses__() if child.__module__.startswith("game.")]
        return [leaf for child in children for leaf in leaves(child)] or [kind]

    for module in pkgutil.iter_modules(modes.__path__):
        import_module(f"{modes.__name__}.{module.name}")
    of_the_game = {kind for kind in leaves(Mode) if kind.__module__.startswith("game.")}
    assert set(MODES.values()) == of_the_game - {PastRound, TaskRun}
    assert {row.mode for row in LEADERBOARDS.values()} <= ACTIVITIES.keys()


@pytest.mark.parametrize("misses", [0, 1, 32])
@pytest.mark.parametrize("name", MODES)
def test_the_contract(club, session, name, misses):
    for _ in range(4):
        play(session, misses=1)
    club.time[0] += DAY_MS
    Import(club.folder, "k7/8/8/8/8/8/8/K7 Kings", "Mine").advance(60)
    session.profile.change_settings(deck="Mine", deck_shuffled=True, fen="k7/8/8/8/8/8/8/K7 w - - 0 1")
    row = ACTIVITIES[name]
    messages = [row.title, *([session.offer(name).text] if row.part in ("train", "arcade") else [])]
    session.start(name)
    mode, entered, played = session.mode, len(club.leaderboards.read().entries("medium")), []
    while not mode.finished and len(played) < (3 if isinstance(mode, EndlessMode) else 40):
        before, result = session.profile.player, play(session, misses)
        challenge = result.played.record.challenge
        assert parse_fen(challenge.fen) == challenge.fen
        assert 1 <= challenge.seconds <= 60
        assert (session.profile.player.rating != before.rating) == challenge.rules.rated
        assert (session.profile.player.play_rating != before.play_rating) == challenge.rules.play_rated
        assert challenge.rules.leaderboard in (None, *LEADERBOARDS)
        assert challenge.rules.leaderboard not in PRESET_LEADERBOARDS or name == "classic"
        assert session.status.under_way == (mode.is_run and not mode.finished)
        played.append(result.played)
        messages.append(result.caption)
    assert mode.finished == mode.is_run
    # One tap passes a party on, so its turn has no last screen.
    assert bool(session.summary) == (mode.is_run and name != "party")
    assert list(club.history())[4:] == played
    assert name == "classic" or len(club.leaderboards.read().entries("medium")) == entered
    match session.summary and session.summary.ending:
        case Report() as report:
            assert all(0 <= bar.height <= 1 for bar in report.bars)
            messages += [*report[:3], report.axis, *(text for figure in report.figures for text in figure)]
        case ClimbEnd(verdict=verdict) | LevelEnd(verdict=verdict):
            messages.append(verdict)
    assert all(translator(code)(text) for code in languages() for text in messages)
    assert not club.notices


@pytest.mark.parametrize("name", ["classic", "climb", "blindfold", "workout", "daily", "play", "test"])
def test_a_round_from_before_rules_were_stored_gets_those_of_its_mode(session, name):
    rules = play(session, mode=name).played.record.challenge.rules
    if name == "test":
        trial = play(session).played.record.challenge.rules
        rules = trial._replace(run="", trial=0, condition=Condition.NONE)
    as_list = rules.presentation == "list"
    assert early_rules.of_earlier_round(name, rules.rated, rules.leaderboard, as_list) == rules._replace(
        play_rated=False
    )


@pytest.mark.parametrize("span", [3, 4.5, 7, 12])
def test_twenty_workout_rounds_find_the_rating_within_100(span):
    assert median_rating_error(span, 100) < 100


def test_the_daily_try_is_used_up_by_starting_it(club, session):
    session.start("daily")
    session.begin_round(0)
    assert session.offer("daily").opens is Opens.NOTHING
    club.time[0] += DAY_MS
    assert session.offer("daily").opens is Opens.ROUND
    club.time[0] -= DAY_MS
    assert session.offer("daily").opens is Opens.NOTHING
    assert seat(club, "Bo").offer("daily").opens is Opens.ROUND


def test_a_daily_board_finished_after_midnight_belongs_to_its_own_day(club, session):
    session.start("daily")
    club.time[0] += DAY_MS
    play(session)
    assert session.offer("daily").opens is Opens.ROUND


def test_a_day_played_with_the_clock_set_back_does_not_break_the_streak(club, session):
    for day in (0, 1, 2, -400, 4):
        club.time[0] = EPOCH_MS + day * DAY_MS
        play(session)
    assert Progress(club, session.profile.player).streaks.current == 4


def test_a_played_daily_board_opens_its_summary_and_is_in_the_chart_for_a_week(club, session):
    played = play(session, mode="daily").played
    assert session.offer("daily")[1:] == (Opens.SUMMARY, played)
    club.time[0] += 6 * DAY_MS
    play(session, mode="daily")
    assert [bar.height for bar in session.summary.ending.bars] == [1, 0, 0, 0, 0, 0, 1]


@pytest.mark.parametrize(("pieces", "seconds"), [(4, 20), (13, 60)])
def test_blindfold_gives_five_seconds_a_piece_up_to_a_minute(session, pieces, seconds):
    session.profile.change_settings(blindfold_pieces=pieces)
    assert play(session, mode="blindfold").played.record.challenge.seconds == seconds


@pytest.mark.parametrize(("misses", "celebrated"), [(0, True), (32, False)])
def test_a_finished_run_without_a_star_is_not_celebrated(session, misses, celebrated):
    session.start("workout")
    while not session.mode.finished:
        play(session, misses)
    assert session.summary.ending.celebrate == celebrated
