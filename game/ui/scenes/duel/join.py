"""Taking seats for a duel: one touch or button each."""

from functools import partial

from game.config.bindings import SHOULDER_STEPS, Action
from game.logic.duel.boards import suggested_size
from game.logic.duel.lineup import Entrant
from game.logic.duel.referee import MOST_SEATS
from game.logic.message import Message
from game.logic.players.rating import Rating
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import to
from game.ui.input.intents import MOUSE, Device, Press
from game.ui.panels.avatar import show_avatar
from game.ui.panels.faces import SEAT_COLOURS, duel_face
from game.ui.scenes.duel.base import DuelScene, DuelSeats
from game.ui.scenes.duel.panels.parts import picture_and_words
from game.ui.scenes.duel.play import begin_duel
from game.ui.seats.layouts import Layout, layouts
from game.ui.seats.seat import Seat
from game.ui.shell.context import Context
from game.ui.widgets.badges import emblem
from game.ui.widgets.button import CARD, PLAIN, blank_button, bright, button, main_button
from game.ui.widgets.page import close_button


class DuelJoinScene(DuelScene):
    screen = "duel_join"

    def __init__(self, context: Context) -> None:
        super().__init__(context, DuelSeats())
        self.lineup = self.duel_seats.lineup
        self.lineup.pieces = self.profile.overrides.get("pieces")
        self._layouts: list[Layout] = []
        # Those whom the command line named fill the seats from the left.
        seated = filter(None, (self.club.players.load(player.id) for player in context.policy.seated))
        for seat, player in zip(range(MOST_SEATS), seated, strict=False):
            self.lineup.join(seat, player)
        self.seating.count = max(self.seating.count, len(self.lineup.entrants))

    def enter(self) -> None:
        self.lineup.players = self.context.policy.named_players()
        self.seating.devices.pop(MOUSE, None)

    def build(self, view: View) -> None:
        self._layouts = layouts(view.frame)
        super().build(view)

    def lacks_room(self) -> None:
        if self._layouts:
            self._arrange(self._layouts[-1])
        else:
            super().lacks_room()

    def build_seat(self, view: View, seat: Seat) -> None:
        box = view.frame.area.centred(h=min(view.frame.area.h, 1.4 * view.frame.area.w))
        if entrant := self.lineup.entrants.get(seat.index):
            self._build_entrant(view, box, seat, entrant)
            return
        colour = SEAT_COLOURS[seat.index]
        face = blank_button(view, "main", box, partial(self._join, seat), CARD, radius=theme.CARD_RADIUS).face
        view.card(face, colour, line=3)
        words, picture = face.inset(24).centred(h=290).cut_bottom(120, 16)
        title, hint = words.cut_top(56, 4)
        emblem(view, picture, "plus", colour)
        view.text(title, self.tr("duel.join"), theme.TITLE, bold=True, align="centre")
        view.text(
            hint, self.tr("duel.join_hint"), theme.LARGE, theme.MUTED, align="centre", wrap=True, top=True
        )

    def _build_entrant(self, view: View, box: Box, seat: Seat, entrant: Entrant) -> None:
        tr, lineup, index, colour = self.tr, self.lineup, seat.index, SEAT_COLOURS[seat.index]
        view.card(box)
        view.card(box, colour, line=theme.RIM_WIDTH)
        picture, words = picture_and_words(box, 290)
        change = blank_button(
            view, "avatar", picture, partial(lineup.next_avatar, index), CARD, radius=picture.w
        )
        change.tip = Message("duel.avatar")
        show_avatar(view, change.face, entrant.avatar, colour)
        who, size, actions = words.spread(theme.TOUCH, 84, 76)
        if len(lineup.choices(index)) > 1:
            who = self._arrows(view, who, index)
        view.text(
            who, duel_face(tr, entrant, index).name, theme.TITLE, bold=True, align="centre", foreign=True
        )
        self._build_size(view, size, index, entrant)
        leave, start = actions.cut_left(actions.h, 8)
        button(view, "leave", leave, "", partial(self._leave, seat), icon="back", tip="leave.confirm")
        if lineup.can_start:
            main_button(view, start, tr("menu.start"), self._start, "play", bright(colour))
        else:
            button(view, "main", start, tr("duel.waiting"), None)

    def _arrows(self, view: View, row: Box, index: int) -> Box:
        """Through the stored players. Returns the room between the arrows."""
        before, row = row.cut_left(theme.TOUCH, 8)
        after, row = row.cut_right(theme.TOUCH, 8)
        for key, icon, box, step in (
            ("previous_player", "left", before, -1),
            ("next_player", "right", after, 1),
        ):
            command = partial(self.lineup.step_player, index, step)
            button(view, key, box, "", command, icon=icon, tip=f"duel.{key}", repeats=True)
        return row

    def _build_size(self, view: View, box: Box, index: int, entrant: Entrant) -> None:
        row, note = box.cut_top(theme.TOUCH, 4)
        fewer, row = row.cut_left(theme.TOUCH, 8)
        more, row = row.cut_right(theme.TOUCH, 8)
        for icon, place, step in (("minus", fewer, -1), ("plus", more, 1)):
            button(
                view, icon, place, "", partial(self.lineup.step_pieces, index, step), icon=icon, repeats=True
            )
        view.card(row, theme.WELL, theme.RADIUS)
        view.text(
            row.inset(8), self.tr("unit.pieces", n=entrant.pieces), theme.FIGURE, bold=True, align="centre"
        )
        rating = entrant.player.rating if entrant.player else Rating()
        if rating != Rating() and entrant.pieces == suggested_size(rating):
            view.text(note, self.tr("duel.suggested"), colour=theme.MUTED, align="centre")

    def build_shared(self, view: View, box: Box) -> None:
        choices = self._layouts if len(self._layouts) > 1 else []
        count, step = len(choices) + 1, theme.TOUCH + 4
        if max(box.w, box.h) < count * (step + 8):
            cells = box.centred(3 * step - 4, 2 * step - 4).grid(3, 2, 4)
        elif box.w > box.h:
            cells = box.centred(count * (step + 8) - 12, theme.TOUCH).columns(count, 12)
        else:
            cells = box.centred(theme.TOUCH, count * (step + 8) - 12).rows(count, 12)
        for layout, cell in zip(choices, cells, strict=False):
            self._build_layout(view, cell, layout)
        close_button(view, cells[count - 1], self.close)

    def _build_layout(self, view: View, box: Box, layout: Layout) -> None:
        """A button with a plan of the screen: each seat is a block, with a dot where its player stands."""
        key, chosen = f"{layout.arrangement}.{len(layout.places)}", layout == self.seating.layout(view.frame)
        choice = blank_button(view, key, box, partial(self._arrange, layout), PLAIN, chosen)
        choice.tip = Message(f"duel.{key}")
        plan, (width, height) = choice.face.square(30), view.frame.size
        for place, colour in zip(layout.places, SEAT_COLOURS, strict=False):
            x, y, w, h = place.viewport.area
            block = Box(
                plan.x + plan.w * x / width,
                plan.y + plan.h * y / height,
                plan.w * w / width,
                plan.h * h / height,
            )
            block = block.inset(1).square()
            across, down = {0: (0, 1), 90: (-1, 0), 180: (0, -1), 270: (1, 0)}[place.viewport.turn]
            reach = block.w / 2 + 4
            view.card(block, colour, 2)
            view.card(block.square(5).moved(across * reach, down * reach), theme.TEXT, 5)

    def press(self, press: Press, shared_main: bool) -> bool:
        if self.is_stray_enter(press) and self.lineup.can_start:
            self._start()
        elif press.action is Action.BACK and self.seating.seat_of(press.device) is None:
            return bool(self.lineup.entrants)
        else:
            return super().press(press, shared_main)
        return True

    def seat_for(self, device: Device) -> Seat | None:
        larger = [layout for layout in self._layouts if len(layout.places) > self.seating.count]
        if larger and all(self.seating.has_buttons(seat.index) for seat in self.seats):
            self._arrange(larger[0])
        return self.best_seat(device, range(self.seating.count))

    def seated_at(self, seat: Seat, action: Action) -> None:
        if seat.index not in self.lineup.entrants:
            self._join(seat)

    def act_seat(self, seat: Seat, action: Action) -> None:
        if action is Action.BACK:
            self._leave(seat)
        elif action in SHOULDER_STEPS:
            # A stick cannot reach the buttons between the seats.
            needed = max(self.lineup.entrants, default=0) + 1
            roomy = [layout for layout in self._layouts if len(layout.places) >= needed]
            plans = [(layout.arrangement, len(layout.places)) for layout in roomy]
            current = (self.seating.arrangement, self.seating.count)
            at = plans.index(current) if current in plans else 0
            self._arrange(roomy[(at + SHOULDER_STEPS[action]) % len(roomy)])

    def _arrange(self, layout: Layout) -> None:
        for seat in self.seats[len(layout.places) :]:
            self._leave(seat)
        self.seating.arrangement, self.seating.count = layout.arrangement, len(layout.places)

    def _join(self, seat: Seat) -> None:
        self.lineup.join(seat.index)
        self.context.audio.play(f"note{2 * seat.index + 1}")
        seat.rest()

    def _leave(self, seat: Seat) -> None:
        self.lineup.leave(seat.index)
        self.seating.vacate(seat.index)
        self.duel_seats.touched.discard(seat.index)
        seat.show_focus = False
        seat.rest()

    def _start(self) -> None:
        self.go(to(begin_duel, self.duel_seats))
