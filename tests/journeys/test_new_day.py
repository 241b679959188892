"""A screen that is left open overnight shows the new day."""

import pytest

from game.club.lines.sitting import Learner
from game.storage.decks.deck_lines import every as deck_lines
from game.storage.history import move_cards
from game.ui import entrances
from game.ui.exits import to
from game.ui.scenes.train.progress import ProgressScene
from game.ui.scenes.train.review import ReviewScene
from tests.support.lines import DAY_MS, import_lines


@pytest.mark.parametrize(
    "way", [entrances.TRAIN, entrances.DECKS, to(ReviewScene), to(ProgressScene), entrances.COACH]
)
def test_it_shows_what_it_would_if_opened_now(game, tmp_path, way):
    game.drawing = False
    game.use("main")
    game.finish_round()
    game.use("close")
    import_lines(tmp_path)
    answers = [
        answer for _, line in deck_lines(game.club.positions.decks()[0].path) for _, answer in line.answers()
    ]
    for some in (answers[:4], answers[4:]):
        learner = Learner(game.profile)
        for answer in set(some) - move_cards.load(game.club.database, game.profile.player.id).keys():
            learner.record(answer, right=True)
        game.epoch_ms += DAY_MS * (len(move_cards.load(game.club.database, game.profile.player.id)) == 4)
    game.app.stage.scene.go(way)
    game.wait()
    evening = game.texts
    game.epoch_ms += 40 * DAY_MS
    game.wait()
    morning = game.texts
    game.app.stage.scene.open()
    game.app.stage.refresh()
    game.wait()
    assert evening != morning == game.texts


def test_todays_scores_are_empty_in_the_morning(game):
    game.drawing = False
    game.use("main")
    game.finish_round()
    game.use("close", "part.scores")
    game.app.stage.scene._choose_period("today")
    assert game.app.stage.scene.entries
    game.epoch_ms += DAY_MS
    game.wait()
    assert not game.app.stage.scene.entries
