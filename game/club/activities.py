"""The table of all that can be played. docs/extending.md says how to add a row."""

from collections.abc import Mapping
from typing import NamedTuple

from game.logic.duel.referee import MOST_SEATS
from game.logic.kiosk.wall import WALL
from game.logic.leaderboard.boards import PRESET_LEADERBOARDS
from game.logic.live.plan import MOST_DEVICES
from game.logic.message import Message
from game.logic.party import MOST_PLAYERS


class ActivityRow(NamedTuple):
    """One thing that can be played: where it is offered, how it opens and who may play it."""

    name: str
    """The name that `--mode` takes. One that plays rounds shares it with its mode."""
    part: str = "play"
    """The part of the game that offers it at home. Empty for one that only a kiosk has."""
    set_up: str = ""
    """The entrance to its first screen, in lower case. Without one, its part starts the first round."""
    icon: str = ""
    """A file in sprites/icons."""
    title_key: str = ""
    """Its card's title, if that is not the text `mode.NAME`."""
    kiosk: tuple[str, ...] = ()
    """The words by which a kiosk's config offers it: one for each leaderboard, if it has any."""
    colour: str = ""
    """The theme's name for the colour of its card in a kiosk."""
    at_home: str = ""
    """The activity that `--mode` opens in place of one that only a kiosk has."""
    seats: int = 1
    settings: Mapping[str, object] = {}
    """What `--mode` sets for this run."""
    needs: str = ""
    """An option without which there is nothing to play."""
    tile: str = ""
    """Its shared tile. In Train: another activity's, or one with the texts `train.TILE` and `about.TILE`.

    In Together: an entrance, in lower case, to a screen that leads on to it.
    """
    start: str = ""
    """For one that has neither rounds nor a set-up: the entrance that begins it, in lower case."""

    @property
    def title(self) -> Message:
        return Message(self.title_key or f"mode.{self.name}")


class TrainTile(NamedTuple):
    """One tile of Train. It opens the activity of its name, or else a choice of its rows."""

    name: str
    rows: tuple[ActivityRow, ...]

    @property
    def title(self) -> Message:
        return ACTIVITIES[self.name].title if self.name in ACTIVITIES else Message(f"train.{self.name}")


_TODAY = "today"
"""In place of a tile, for what has its row on Train's card for today."""
_ROWS = (
    ActivityRow("classic", kiosk=PRESET_LEADERBOARDS, settings={"style": "random", "fen": ""}),
    ActivityRow("play", settings={"style": "play", "fen": ""}),
    ActivityRow("given", needs="fen"),
    ActivityRow("journey", "journey"),
    ActivityRow("rush", "arcade", icon="bolt", kiosk=("rush",), colour="PINK", start="rush"),
    ActivityRow("climb", "arcade", icon="climb", kiosk=("climb",), colour="TILE"),
    ActivityRow("experiment", "", icon="flask", kiosk=("experiment",), colour="VIOLET", at_home="test"),
    ActivityRow("workout", "train", icon="workout", tile=_TODAY),
    ActivityRow("daily", "train", icon="calendar", kiosk=("daily",), colour="GREEN", tile=_TODAY),
    ActivityRow("review", "train", icon="review", tile=_TODAY),
    ActivityRow("tactics", "train", "tactics_set_up", "target"),
    ActivityRow("follow", "train", "follow_set_up", "moves"),
    ActivityRow("lines", "train", "lines", "lines", "train.lines", tile="deck"),
    ActivityRow("squares", "train", "squares", "grid", "squares.title", tile="drills"),
    ActivityRow("blindfold", "train", icon="blindfold", tile="drills"),
    ActivityRow("deck", "train", "decks", "deck", "decks.title"),
    ActivityRow("own", "", icon="deck", kiosk=("deck",), colour="TILE", at_home="deck"),
    ActivityRow("test", "train", icon="flask", tile="drills"),
    ActivityRow(
        "duel", "together", "duel_join", "people", "together.duel", ("duel",), "BLUE", seats=MOST_SEATS
    ),
    ActivityRow("party", "together", "party_set_up", title_key="together.party", seats=MOST_PLAYERS),
    ActivityRow("live", "together", "live", seats=MOST_DEVICES),
    ActivityRow("show", "together", "show_set_up", title_key="together.show", tile="coach"),
    ActivityRow(WALL, seats=0),
)
ACTIVITIES = {row.name: row for row in _ROWS}
"""Cards keep this order on every screen."""
KIOSK_CHOICES = {word: row for row in _ROWS for word in row.kiosk}


def offered_in(part: str) -> list[ActivityRow]:
    """The activities that have a card in this part of the game."""
    return [row for row in ACTIVITIES.values() if row.part == part]


def train_tiles() -> list[TrainTile]:
    tiles: dict[str, list[ActivityRow]] = {}
    for row in offered_in("train"):
        tiles.setdefault(row.tile or row.name, []).append(row)
    return [TrainTile(name, tuple(rows)) for name, rows in tiles.items() if name != _TODAY]


def home_form(name: str) -> ActivityRow:
    """The activity that `--mode` opens for this name."""
    return ACTIVITIES[ACTIVITIES[name].at_home or name]
