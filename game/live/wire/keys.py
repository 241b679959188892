"""The command that each button, card and slider stands for. The room says whether it is legal now."""

from collections.abc import Callable

from game.live.wire.messages import KeyPressed, SliderSet, Touched
from game.logic.commands import Again, Back, Clear, Done, Next, TellSkill, Undo
from game.logic.live.seating import (
    AloneView,
    AnotherNickname,
    BeGuest,
    DeviceView,
    JoinAsGuest,
    NotMe,
    OpenTask,
    PlayAlone,
    RoomCommand,
    SetBoard,
    ShowScores,
    TakeName,
)
from game.logic.players.rating import REFERENCE_SECONDS
from game.logic.round.challenge import PRESETS

_PLAIN: dict[str, RoomCommand] = {
    "guest": BeGuest(),
    "nickname": AnotherNickname(),
    "not_me": NotMe(),
    "alone": PlayAlone(),
    "scores": ShowScores(),
    "next": Next(),
    "back": Back(),
    "retry": Again(),
    "done": Done(),
    "undo": Undo(),
    "clear": Clear(),
    **{f"preset.{name}": SetBoard(pieces, seconds) for name, pieces, seconds in PRESETS},
}
_NAMED: dict[str, Callable[[str], RoomCommand]] = {
    "name": TakeName,
    "avatar": JoinAsGuest,
    "task": OpenTask,
    "scores": ShowScores,
    "skill": TellSkill,
}
"""Keys such as `skill.club`, whose second part is the command's value."""


def command_for(view: DeviceView, touched: Touched) -> RoomCommand | None:
    match touched, view.alone:
        case KeyPressed(key), _ if key in _PLAIN:
            return _PLAIN[key]
        case KeyPressed("suggested"), AloneView(forecast=card) if card:
            return SetBoard(card.suggested_pieces, REFERENCE_SECONDS)
        case KeyPressed(key), _:
            kind, _, value = key.partition(".")
            return _NAMED[kind](value) if kind in _NAMED and value else None
        case SliderSet("pieces", pieces), AloneView(seconds=seconds):
            return SetBoard(pieces, seconds)
        case SliderSet("seconds", seconds), AloneView(pieces=pieces):
            return SetBoard(pieces, seconds)
    return None
