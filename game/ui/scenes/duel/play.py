"""A duel's boards: all study at once, rebuild, and see the results turn over together."""

import math
from functools import partial

import chess

from game.club.duel import Match
from game.config.bindings import DONE_KEYS, Action
from game.logic.commands import Done, Leave, Next, StillHere, Submit
from game.logic.duel.referee import BOARDS, LEAST_SEATS
from game.logic.duel.views import TableView
from game.logic.round.round_view import Phase
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit, Way, to
from game.ui.input.intents import KEYBOARD, MOUSE, SECOND_STICK, Device, Press
from game.ui.panels.faces import SEAT_COLOURS, duel_face, show_face
from game.ui.panels.timer import count_after, show_timer
from game.ui.scenes.duel.base import DuelScene, DuelSeats, is_column, middle_of
from game.ui.scenes.duel.panels.parts import show_boards
from game.ui.scenes.duel.panels.seat import DuelSeat
from game.ui.scenes.duel.winner import DuelWinnerScene
from game.ui.seats.layouts import Arrangement
from game.ui.seats.seat import Seat
from game.ui.shell.context import Context
from game.ui.widgets.button import bright, main_button
from game.ui.widgets.dialog import ask_if_palm, stay_or
from game.ui.widgets.page import close_button

_TURN_MS = 250
_OFFER_MS = 6000
_LAST_SECONDS = 5


class DuelPlayScene(DuelScene):
    """Draws each seat's view of a match, and sends what its player does."""

    screen = "duel"
    in_game = True

    def __init__(self, context: Context, duel_seats: DuelSeats, match: Match) -> None:
        super().__init__(context, duel_seats)
        self.match = match
        self.panels: dict[int, DuelSeat] = {}
        self._step: object = None
        self._beat: int | None = None
        self._offered_until = 0
        """Until then, each seat offers to leave."""
        self._in_column = False
        """Two neighbours read the score and the countdown between them."""
        self._by_hand: set[int] = set()
        """The seats that fingers or the mouse have built on, which a stray pad must not take."""
        self._after_file = False
        others = [seat for seat in self.match.seats if not self.seating.has_buttons(seat)]
        if len(others) == 1:
            self.seating.devices[MOUSE] = others[0]

    def enter(self) -> None:
        self.session.has_played = True
        self.update()

    def leave(self) -> None:
        self.context.walk_away()

    @property
    def table(self) -> TableView:
        return self.match.table()

    @property
    def wake_at(self) -> int | None:
        return None if self.waiting else self.table.deadline

    def update(self) -> None:
        self._by_hand.update(
            index
            for index, panel in self.panels.items()
            if panel.bench.hand.landed and not self.seating.has_buttons(index)
        )
        self._follow_match()

    def _follow_match(self) -> None:
        match, table, audio = self.match, self.table, self.context.audio
        if table.over:
            self.go(to(DuelWinnerScene, self.duel_seats, match, to(begin_duel, self.duel_seats)))
            return
        if (step := (table.number, table.phase, table.turned_at)) != self._step:
            self._step, self.may_idle = step, table.phase is Phase.RECALL
            if table.phase is Phase.COUNTDOWN:
                self.panels = {
                    seat: DuelSeat(self.context, match, self.seats[seat]) for seat in table.playing
                }
            elif table.turned_at is None:
                audio.play("go" if table.phase is Phase.STUDY else "hide")
            else:
                audio.play("good" if table.boards[-1] else "poor")
            for seat in self.seats:
                seat.close_dialog()
                seat.reset_focus()
        if (beat := self._current_beat()) != self._beat:
            self._beat = beat
            if beat:
                audio.play("tick")

    def _current_beat(self) -> int | None:
        """The figure of the 3-2-1, or of the countdown's last seconds."""
        table, now = self.table, self.context.now
        if table.phase is Phase.COUNTDOWN:
            return count_after(now - table.dealt_at)
        if table.countdown and table.rebuilding:
            left = math.ceil((table.countdown.end - now) / 1000)
            return left if left <= _LAST_SECONDS else None
        return None

    @property
    def _turned(self) -> float:
        return 0 if (at := self.table.turned_at) is None else self.eased(at, _TURN_MS)

    @property
    def _offering(self) -> bool:
        return self.context.now < self._offered_until

    def pulse(self) -> object:
        benches = [panel.bench.pulse() for panel in self.panels.values()]
        placed = [len(panel.look().attempt) for panel in self.panels.values()]
        return self._step, self._beat, self.table.rebuilding, self._turned, self._offering, benches, placed

    def build_seat(self, view: View, seat: Seat) -> None:
        match, table, index = self.match, self.table, seat.index
        present, playing = index in table.present, index in self.panels
        if present and playing:
            # Another's X puts this button by the palette, where a hurried finger may hit it.
            step = self._ask_to_leave if self.panels[index].rebuilding else self._leave
            leave = partial(step, seat) if self._offering and index in table.people else None
            self.panels[index].build(view, partial(self._done, seat), leave, self._turned)
            if self.panels[index].rebuilding and self.panels[index].look().attempt:
                ask_if_palm(view, self.tr, seat.ask, "main")
        elif entrant := match.entrants.get(index):
            who, note, action = view.frame.area.centred(320, 230).spread(theme.TOUCH, 60, 76)
            show_face(view, who, duel_face(self.tr, entrant, index))
            words = self.tr("duel.watching" if present else "duel.gone")
            view.text(note, words, theme.LARGE, theme.MUTED, wrap=True)
            if index in table.people and table.turned_at is not None and not match.view(index).waiting:
                look = bright(SEAT_COLOURS[index])
                main_button(view, action, self.tr("result.onward"), partial(self._done, seat), look=look)

    def build_shared(self, view: View, box: Box) -> None:
        tr, table = self.tr, self.table
        close_button(view, middle := middle_of(box), self.close)
        if self._has_column(view):
            number = min(table.number, BOARDS)
            value = (
                tr("unit.of", part=number, whole=BOARDS)
                if table.number == number
                else f"+{table.number - number}"
            )
            view.figure(box.inset(0, 14).cut_top(60)[0], tr("duel.board"), value, align="centre")
            left, colon, right = box.centred(h=60).moved(0, -60).columns((3, 1, 3))
            view.text(colon, ":", 48, bold=True, align="centre", spoken="")
            view.text(left, str(table.wins(0)), 48, SEAT_COLOURS[0], bold=True, align="right")
            view.text(right, str(table.wins(1)), 48, SEAT_COLOURS[1], bold=True)
        elif box.w > 600:
            for side in (-1, 1):
                row = middle.centred(h=32).inset(-90, 0).moved(side * 180, 0)
                show_boards(view, row, table.boards, self.match.entrants)

    def _has_column(self, view: View) -> bool:
        layout = self.seating.layout(view.frame)
        return layout.arrangement is Arrangement.SIDE_BY_SIDE and is_column(layout.shared)

    def floating(self, view: View) -> None:
        table = self.table
        self._in_column = self._has_column(view)
        if self._in_column and table.rebuilding and (countdown := table.countdown):
            ring = self.seating.layout(view.frame).shared.square(104).moved(0, 44)
            show_timer(view, ring, countdown.end - self.context.now, countdown.end - countdown.start)
        super().floating(view)

    def floating_seat(self, view: View, seat: Seat) -> None:
        if seat.index in self.table.present and (panel := self.panels.get(seat.index)):
            if not (self._in_column and self.table.countdown):
                panel.draw_countdown(view, self._offering or bool(seat.dialog), bool(seat.dialog))
            if not seat.dialog:
                panel.floating(view)

    @property
    def typing(self) -> bool:
        """Letters are the second stick's buttons, unless the keyboard plays and that has nowhere to sit."""
        seating = self.seating
        taken = {*seating.devices.values(), *self._by_hand}
        alone = seating.seat_of(KEYBOARD) is not None and seating.seat_of(SECOND_STICK) is None
        return alone and taken >= set(self.table.people) and not self.context.policy.has_arcade_panel

    def type_text(self, text: str) -> None:
        self._after_file = text.lower() in chess.FILE_NAMES
        seat = self.seats[self.seating.devices[KEYBOARD]]
        seat.send(StillHere())
        if (panel := self.panels.get(seat.index)) and panel.rebuilding and not seat.dialog:
            panel.bench.type_text(text)

    def press(self, press: Press, shared_main: bool) -> bool:
        # The 2 of `e2` is a rank, and must not hand in the second seat's board.
        if press.device in DONE_KEYS and self._after_file:
            self._after_file = False
            return True
        return super().press(press, shared_main)

    def seat_for(self, device: Device) -> Seat | None:
        return self.best_seat(device, (at for at in self.table.people if at not in self._by_hand))

    def seated_at(self, seat: Seat, action: Action) -> None:
        """Act on the press that found this seat, since the clocks are running."""
        seat.send(StillHere())
        if action is not Action.BACK and not seat.act(action):
            self.act_seat(seat, action)

    def act_seat(self, seat: Seat, action: Action) -> None:
        if action is Action.BACK:
            self._ask_to_leave(seat)
        elif (panel := self.panels.get(seat.index)) and panel.rebuilding:
            panel.bench.act(action)

    def back(self) -> None:
        """Escape is the Back of the keyboard's seat, if it has one."""
        index = self.seating.seat_of(KEYBOARD)
        if self.dialog or index is None or index not in self.table.present:
            super().back()
        elif not self.seats[index].act(Action.BACK):
            self._ask_to_leave(self.seats[index])

    def close(self) -> None:
        """Let each seat say whether it leaves, since the X belongs to nobody."""
        # A question would outlast the 3-2-1, and so cost the duel's price.
        if self.context.policy.would_refund:
            self.go(Exit.LEAVE)
        else:
            self._offered_until = 0 if self._offering else self.context.now + _OFFER_MS

    def close_window(self) -> None:
        self.ask_to_quit(self.tr("duel.quit"))

    def _ask_to_leave(self, seat: Seat) -> None:
        tr, present = self.tr, self.table.present
        if seat.index not in self.table.people:
            return
        if self.context.policy.would_refund:
            self.close()
            return
        text = tr("duel.leave_text")
        if len(present) > LEAST_SEATS and len(self.table.people) == 1:
            text = tr("duel.quit")
        elif len(present) == LEAST_SEATS:
            other = next(index for index in present if index != seat.index)
            text = tr("duel.leave_last", name=duel_face(tr, self.match.entrants[other], other).name)
        seat.ask(stay_or(tr, "duel.leave_title", text, "leave.confirm", partial(self._leave, seat)))

    def _leave(self, seat: Seat) -> None:
        seat.send(Leave())
        self._follow_match()

    def _done(self, seat: Seat) -> None:
        panel = self.panels.get(seat.index)
        if panel and panel.rebuilding and panel.bench.hand.carrying:
            return
        if panel and panel.rebuilding and not panel.look().attempt:
            text, hand_in = self.tr("recall.empty_text"), partial(self._hand_in, seat)
            seat.ask(stay_or(self.tr, "recall.empty_title", text, "recall.empty_confirm", hand_in, "check"))
        else:
            self._hand_in(seat)

    def _hand_in(self, seat: Seat) -> None:
        table = self.table
        seat.send(
            Next() if table.turned_at is not None else Submit() if table.phase is Phase.RECALL else Done()
        )
        self._follow_match()


def begin_duel(context: Context, duel_seats: DuelSeats) -> Way:
    """To a new match, once it is paid for."""
    seconds = context.session.profile.overrides.get("seconds")
    match = Match(
        context.club, duel_seats.lineup.for_match(), context.policy.guest, seconds, context.scanning
    )
    if not context.begin(match):
        return entrances.COINS(to(begin_duel, duel_seats))
    return to(DuelPlayScene, duel_seats, match)
