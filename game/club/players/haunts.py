"""Where in the game a player is at home: the part that they left, and the figure that they care about."""

from typing import NamedTuple

from game.club.activities import ACTIVITIES
from game.club.club import Club
from game.club.players.profile import Profile
from game.club.train.lately import played_lately
from game.logic.arcade.rush import RUSH
from game.logic.journey.progress import current_level
from game.logic.message import Message, message, number
from game.logic.players.player import Player
from game.logic.players.rating import Rating
from game.logic.train.goals import DRILL, habits, is_traveller


class Pride(NamedTuple):
    """The figure under a player's face."""

    part: str
    figure: Message


def _parts(modes: list[str]) -> list[str]:
    """The part of each mode that is played alone."""
    names = ("squares" if mode == DRILL else mode for mode in modes)
    rows = (ACTIVITIES[name] for name in names if name in ACTIVITIES)
    return [row.part for row in rows if row.part and row.seats == 1]


def part_left(club: Club, player: Player) -> str:
    """The part that the player left; or that of their last round alone; or nothing if they never played.

    Whoever comes for the Journey may not find it by reading, so they return to it from anywhere.
    """
    lately, part = played_lately(club.database, player.id), player.settings.part
    has_only_set_out = part and not lately and not player.name
    if is_traveller(lately) or has_only_set_out:
        return "journey"
    return part or next(iter(_parts([played.mode for played in lately])), "")


def part_to_open(club: Club, player: Player) -> str:
    """Train while a coach's task waits there, and else the part that the player left."""
    return "train" if club.tasks.waiting(player.id) else part_left(club, player)


def stay_in(profile: Profile, part: str, has_played: bool = False) -> None:
    """Note the part that the player is in. To look around stores no stranger, but to set out does."""
    known = has_played or profile.player.name or profile.settings.part
    if part != profile.settings.part and (known or part == "journey"):
        profile.change_settings(part=part)


def pride_of(club: Club, player: Player) -> Pride | None:
    """The figure of the part that the player plays most, or else their days in a row."""
    liked = _parts(habits(played_lately(club.database, player.id)))
    part = next(iter(liked), part_left(club, player))
    if part == "journey":
        level = current_level(club.training.achievements(player.id))
        return Pride(part, message("journey.level", n=level.number))
    if part == "arcade" and (best := club.training.achievements(player.id).get(RUSH)):
        return Pride(part, number(best))
    if part != "train" and (rating := _earned_rating(player)):
        return rating
    if days := club.training.streak(player.id):
        return Pride("train", message("unit.days", n=days))
    return _earned_rating(player)


def _earned_rating(player: Player) -> Pride | None:
    rating = min(player.rating, player.play_rating, key=lambda rating: rating.deviation)
    return Pride("scores", number(round(rating.value))) if rating != Rating() else None
