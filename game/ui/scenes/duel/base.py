"""What the screens of a duel share."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import pygame

from game.club.duel import running_score
from game.config.bindings import Action
from game.logic.duel.lineup import Entrant, Lineup
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit
from game.ui.input.intents import KEYBOARD, SECOND_STICK, Device, Intent, Pointer, Press, Touch
from game.ui.panels.faces import duel_face
from game.ui.scenes.duel.panels.parts import RunningScore
from game.ui.seats.scene import SeatedScene
from game.ui.seats.seat import Seat
from game.ui.seats.seating import Seating
from game.ui.shell.context import Context
from game.ui.widgets.dialog import Dialog, show_dialog


@dataclass
class DuelSeats:
    """The people at a duel, from the join screen through their matches."""

    lineup: Lineup = field(default_factory=Lineup)
    seating: Seating = field(default_factory=Seating)
    touched: set[int] = field(default_factory=set)
    """The seats that were worked by finger or mouse, which a stick takes last."""
    scores: dict[tuple[str, str], tuple[int, int]] = field(default_factory=dict)
    """The running scores that have been read, by pair of players."""


def middle_of(shared: Box) -> Box:
    """The place of the X: at the foot of a broad strip between two neighbours, or else in the middle."""
    return (shared.inset(0, 14).cut_bottom(theme.TOUCH)[0] if is_column(shared) else shared).square(
        theme.TOUCH
    )


def is_column(shared: Box) -> bool:
    return shared.w > 100 and shared.h > 3 * shared.w


class DuelScene(SeatedScene):
    def __init__(self, context: Context, duel_seats: DuelSeats) -> None:
        super().__init__(context, duel_seats.seating)
        self.duel_seats = duel_seats

    def build(self, view: View) -> None:
        self.seating.unmanned = self.duel_seats.lineup.rivals
        if self.seating.layout(view.frame).fits:
            super().build(view)
        else:
            for seat in self.seats:
                seat.view = None
            notice = Dialog(self.tr("mode.duel"), self.tr("duel.no_room"), self.tr("common.ok"))
            show_dialog(view, notice, self.lacks_room)

    def lacks_room(self) -> None:
        """The notice that the seats do not fit was answered."""
        self.go(Exit.BACK)

    def intercept(self, intent: Intent) -> bool:
        if isinstance(intent, Pointer) and intent.touch is Touch.PRESS:
            under = (
                seat for seat in self.seats if pygame.Rect(seat.viewport.area).collidepoint(intent.position)
            )
            self.duel_seats.touched.update(seat.index for seat in under)
        return False

    def score_of(self, index: int, entrants: Mapping[int, Entrant]) -> list[RunningScore]:
        """The running score of a seat's player against each other stored player whom they have duelled."""
        player, known, tallies = entrants[index].player, self.duel_seats.scores, []
        for seat, other in sorted(entrants.items()):
            if player and other.player and seat != index:
                if (pair := (player.id, other.player.id)) not in known:
                    known[pair] = running_score(self.club, player, other.player)
                if any(known[pair]):
                    faces = (duel_face(self.tr, entrants[at], at) for at in (index, seat))
                    tallies.append(RunningScore(next(faces), next(faces), *known[pair]))
        return tallies

    def is_stray_enter(self, press: Press) -> bool:
        """Whether it is Enter on a keyboard that has no seat."""
        return press == Press(KEYBOARD, Action.MAIN) and self.seating.seat_of(KEYBOARD) is None

    def best_seat(self, device: Device, among: Iterable[int]) -> Seat | None:
        """The seat for a new device: one without buttons, and best one that nobody has touched."""

        def drawbacks(index: int) -> tuple[bool, ...]:
            empty = index not in self.duel_seats.lineup.entrants
            return (
                index in self.duel_seats.lineup.rivals,
                index in self.duel_seats.touched and not empty,
                empty,
                device == SECOND_STICK and index != 1,
            )

        free = [index for index in among if not self.seating.has_buttons(index)]
        return self.seats[min(free, key=drawbacks)] if free else None
