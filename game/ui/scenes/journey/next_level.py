"""The way from another part straight to the player's next level."""

from game.club.players.haunts import stay_in
from game.logic.journey.progress import current_level
from game.ui import entrances
from game.ui.exits import Way, to
from game.ui.scenes.journey.intro import LevelIntroScene
from game.ui.shell.context import Context


def next_level(context: Context) -> Way:
    """Back from there leads to the map."""
    profile = context.session.profile
    stay_in(profile, "journey")
    level = current_level(context.club.training.achievements(profile.player.id))
    return entrances.JOURNEY, to(LevelIntroScene, level)
