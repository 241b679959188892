"""The end of a duel: its winner, shown to every seat, and Rematch."""

from game.club.duel import Match
from game.config.bindings import Action
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit, Way
from game.ui.input.intents import Device, Press
from game.ui.panels.avatar import show_avatar
from game.ui.panels.faces import SEAT_COLOURS, duel_face
from game.ui.scenes.duel.base import DuelScene, DuelSeats, middle_of
from game.ui.scenes.duel.panels.parts import picture_and_words, show_boards, show_running_score
from game.ui.seats.seat import Seat
from game.ui.shell.context import Context
from game.ui.widgets.badges import emblem
from game.ui.widgets.button import bright, main_button
from game.ui.widgets.confetti import confetti
from game.ui.widgets.page import close_button

_PAUSE_MS = 300


class DuelWinnerScene(DuelScene):
    screen = "duel_winner"
    in_game = True

    def __init__(self, context: Context, duel_seats: DuelSeats, match: Match, rematch: Way) -> None:
        super().__init__(context, duel_seats)
        self._entrants, self._table = match.entrants, match.table()
        leaders = self._table.leaders
        # A draw in which nobody won a board has no winner.
        self.winners = [seat for seat in leaders if len(leaders) == 1 or self._table.wins(seat)]
        self._sizes = {seat: match.referee.settled_size(seat) for seat in match.entrants}
        self._opened, self._rematch_way = context.now, rematch

    def enter(self) -> None:
        self.duel_seats.scores.clear()
        self.duel_seats.lineup.carry_over(self._sizes)
        for index in self._table.deserters:
            self.duel_seats.lineup.leave(index)
            self.seating.vacate(index)
        for seat in self.seats:
            # Whoever is still pressing Next must not skip this screen.
            seat.started += _PAUSE_MS
        if any(not self._entrants[seat].rival for seat in self.winners):
            self.context.audio.play("fanfare")

    def build_seat(self, view: View, seat: Seat) -> None:
        tr, table, index = self.tr, self._table, seat.index
        if not (entrant := self._entrants.get(index)):
            return
        area, colour, won = view.frame.area, SEAT_COLOURS[index], index in self.winners
        card = area.centred(h=min(area.h, 1.4 * area.w))
        view.card(card)
        if won:
            view.card(card, theme.ACCENT, line=theme.RIM_WIDTH)
        roomy = any(self.score_of(seat, self._entrants) for seat in self._entrants)
        picture, words = picture_and_words(card, 340 if roomy else 290)
        show_avatar(view, picture if won else picture.inset(picture.w * 0.14), entrant.avatar, colour)
        if won:
            cup = picture.cut_top(picture.h * 0.4)[0].cut_right(picture.w * 0.4)[0].moved(8, -4)
            view.card(cup.inset(-5), theme.CARD, cup.w)
            emblem(view, cup, "trophy", theme.ACCENT)
        if score := self.score_of(index, self._entrants):
            title, count, boards, running, action = words.spread(56, 28, 44, 32, 76)
            show_running_score(view, tr, running, score)
        else:
            title, count, boards, action = words.spread(60, 32, 48, 76)
        headline, line = self._headline(), tr("duel.wins", n=table.wins(index))
        if self.winners and not won:
            headline, line = tr("duel.well_played"), headline
        elif not table.wins(index):
            line = ""  # no board was won
        ink = theme.ACCENT if won else theme.TEXT
        view.text(title, headline, 48, ink, bold=True, align="centre", wrap=True, foreign=True)
        view.say(self._headline())
        view.text(count, line, theme.LARGE, theme.MUTED, align="centre", foreign=True)
        show_boards(view, boards, table.boards, self._entrants)
        if not entrant.rival:
            main_button(view, action, tr("duel.rematch"), self._rematch, "retry", bright(colour))

    def _headline(self) -> str:
        if not self.winners:
            return self.tr("duel.well_played" if self._table.leaders else "duel.deserted")
        if len(self.winners) > 1:
            return self.tr("duel.shared")
        seat = self.winners[0]
        return self.tr("duel.winner", name=duel_face(self.tr, self._entrants[seat], seat).name)

    def floating_seat(self, view: View, seat: Seat) -> None:
        if seat.index in self.winners:
            confetti(view, view.frame.area, self.context.now - self._opened)

    def build_shared(self, view: View, box: Box) -> None:
        close_button(view, middle_of(box), self.close)

    def press(self, press: Press, shared_main: bool) -> bool:
        if self.is_stray_enter(press):
            if not self.seats[0].resting:
                self._rematch()
            return True
        return press.action is not Action.BACK and super().press(press, shared_main)

    def seat_for(self, device: Device) -> Seat | None:
        return self.best_seat(device, self.duel_seats.lineup.people)

    def _rematch(self) -> None:
        """Play again, or offer the seats anew if too few are left."""
        self.go(self._rematch_way if self.duel_seats.lineup.can_start else Exit.BACK)
