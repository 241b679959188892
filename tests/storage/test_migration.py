"""A folder that the game wrote in history 4, before rules were stored, with a round of every mode.

The figures of Progress and of the reviews are those that the same game gave for it, but that Progress
leaves out the memory test's board.
"""

import shutil
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

import pytest

from game.club import Club
from game.club.train.progress import Progress
from game.logic.round.challenge import Presentation, Retry, Rules
from game.storage.history import training
from tests.support.rounds import notice_keys

SAMPLE = Path(__file__).parents[1] / "samples" / "history-4-every-mode"
SECOND_TRY = Rules(moves_streak=False, reviewed=False, analysed=False)
ROUNDS = [
    ("classic", Rules(rated=True, leaderboard="medium", adjustable=True)),
    ("retry", SECOND_TRY),
    (
        "blindfold",
        Rules(leaderboard="blindfold", adjustable=True, presentation=Presentation.LIST, analysed=False),
    ),
    ("retry", SECOND_TRY._replace(presentation=Presentation.LIST)),
    ("given", Rules(analysed=False)),
    ("review", Rules(is_review=True, analysed=False)),
    ("workout", Rules(rated=True)),
    ("daily", Rules(retry=Retry.NEVER)),
    ("climb", Rules(rated=True, retry=Retry.AFTER_THE_RUN)),
    ("play", Rules(adjustable=True, engine_game=True)),
    ("test", Rules(retry=Retry.AFTER_THE_RUN, reviewed=False)),
    ("deck", Rules()),
]
DAYS = date(2026, 5, 28), date(2026, 5, 29)


def noon_of_the_last_day():
    return int(datetime.fromisoformat(f"{DAYS[-1]}T12:00").timestamp()) * 1000


@pytest.fixture(params=["sound", "damaged"])
def club(request, tmp_path):
    shutil.copytree(SAMPLE, tmp_path, dirs_exist_ok=True)
    if damaged := request.param == "damaged":
        path = tmp_path / "history.sqlite3"
        path.write_bytes(path.read_bytes() + b"half a page")
    with closing(Club(tmp_path, clock=noon_of_the_last_day)) as club:
        club.open_for_play()
        yield club
        assert (club.saved, notice_keys(club)) == (True, ["notice.history_damaged"] * damaged)


def test_each_round_gets_the_rules_that_it_was_played_by(club):
    challenges = [played.record.challenge for played in club.history()]
    assert [(challenge.mode, challenge.rules) for challenge in challenges] == ROUNDS


def test_progress_analyses_the_same_rounds(club):
    progress = Progress(club, club.players.latest())
    assert (progress.rounds, progress.analysis.rounds) == (12, 6)
    sizes = progress.analysis.by_count, progress.analysis.by_count_from_play
    assert sizes == ({3: 67, 6: 83, 10: 90}, {3: 100, 6: 83})


def test_the_review_still_counts_for_its_day(club):
    player = club.players.latest().id
    assert [sum(training.reviews_on(club.database, player, day)) for day in DAYS] == [0, 1]
    assert len(club.training.due(player)) == 2
