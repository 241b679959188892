"""Touch alone leads from a new folder to level 5, with no word read."""

from game.logic.journey.progress import current_level
from tests.support.child import follow_the_hand
from tests.support.panel import PanelFingers, windows_on


def test_the_hand_and_the_big_button_lead_to_level_five(panel, start):
    with windows_on(panel):
        game = start(guided=True)
        fingers = PanelFingers(game, panel)
        follow_the_hand(game, until=lambda: game.screen != "guide", tap=fingers.tap)
        assert game.screen == "journey"
        game.drawing = False
        for _ in range(80):
            if game.screen == "study":
                game.to_recall()
                for square, letter in game.original.items():
                    fingers.tap(f"tile.{letter}", square)
            assert not game.view.modal
            assert not game.app.stage.scene.spells
            achievements = game.club.training.achievements(game.profile.player.id)
            if game.screen == "level_intro" and current_level(achievements).number == 5:
                break
            fingers.tap("main")
        assert game.app.stage.scene.level.number == 5
        assert len(list(game.club.history())) == 12
