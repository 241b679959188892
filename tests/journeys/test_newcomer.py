"""Touch alone leads from a new folder past the first magpie, with no word read."""

from game.logic.journey.progress import current_level
from tests.support.child import follow_the_hand
from tests.support.panel import PanelFingers, windows_on


def _remember(game, fingers):
    challenge = game.session.round.challenge
    if question := challenge.question:
        choices = question.choices
        fingers.tap(f"answer.{choices.index(question.letter)}" if choices else question.square)
        game.wait()
    else:
        for square, letter in challenge.to_place.items():
            fingers.tap(f"tile.{letter}", square)


def test_the_hand_and_the_big_button_lead_past_the_first_magpie(panel, start):
    with windows_on(panel):
        game = start(guided=True)
        fingers = PanelFingers(game, panel)
        follow_the_hand(game, until=lambda: game.screen != "guide", tap=fingers.tap)
        assert game.screen == "journey"
        game.drawing = False
        for _ in range(120):
            if game.screen == "study":
                game.to_recall()
                _remember(game, fingers)
            assert not game.view.modal
            assert not game.app.stage.scene.spells
            achievements = game.club.training.achievements(game.profile.player.id)
            if game.screen == "level_intro" and current_level(achievements).number == 11:
                break
            fingers.tap("main")
        assert game.app.stage.scene.level.number == 11
        assert len(list(game.club.history())) == 30
