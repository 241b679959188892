"""Follows what is on a kiosk's screen, to count the visits."""

from game.kiosk.kiosk_policy import KioskPolicy
from game.logic.duel_boards import DUEL
from game.ui.exits import Screen
from game.ui.scene import Scene

_OPERATORS = (Screen.PIN, Screen.OPERATOR, Screen.SCORES, Screen.INPUT_TEST)
_NOBODYS = (Screen.ATTRACT,)


class KioskWatch:
    def __init__(self, kiosk: KioskPolicy) -> None:
        self._kiosk = kiosk

    def update(self, scene: Scene, touched_at: int) -> None:
        """Call once a frame, with the time of the last input that came from a person."""
        counter = self._kiosk.visit
        if scene.screen in _OPERATORS:
            # The way to the panel is no visit.
            (counter.end if counter.has_played else counter.forget)()
        elif scene.screen not in _NOBODYS:
            counter.note(touched_at, scene.tr.code, _game_in_play(scene), _is_completed(scene))

    def shut_down(self) -> None:
        self._kiosk.visit.end()


def _game_in_play(scene: Scene) -> str:
    if current := scene.session.round:
        return current.challenge.rules.leaderboard or current.challenge.mode
    return DUEL if scene.screen is Screen.DUEL else ""


def _is_completed(scene: Scene) -> bool:
    mode = scene.session.mode
    if mode.is_run:
        return mode.finished
    return scene.screen is Screen.DUEL_WINNER or any(not record.abandoned for record in mode.records[-1:])
