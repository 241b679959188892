"""Taking seats for a duel: one touch or button each."""

from collections.abc import Callable
from functools import partial

from game.club.duel import offer_players
from game.config.bindings import SHOULDER_STEPS, Action
from game.logic.duel.boards import suggested_size
from game.logic.duel.lineup import Entrant
from game.logic.duel.referee import MOST_SEATS
from game.logic.duel.rivals import Character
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
from game.ui.scenes.duel.panels.parts import picture_and_words, show_running_score
from game.ui.scenes.duel.panels.rivals import build_choice, show_strength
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
        self._choosing: int | None = None
        """The seat whose player is picking a rival. A stick reaches only its own seat."""
        self._named = context.policy.seated
        """Those whom the command line named, until they are seated."""

    def enter(self) -> None:
        own = self.profile.player.id
        offer_players(self.club, self.lineup, self.context.policy.company(own), own)
        self.duel_seats.scores.clear()
        self._seat_named()
        self._send_lone_rivals_off()
        self.seating.devices.pop(MOUSE, None)

    def _seat_named(self) -> None:
        """They fill the seats from the left."""
        named, self._named = self._named, []
        stored = filter(None, (self.club.players.load(player.id) for player in named))
        for seat, player in zip(range(MOST_SEATS), stored, strict=False):
            self.lineup.join(seat, player)
            self.seating.count = max(self.seating.count, seat + 1)

    def build(self, view: View) -> None:
        self._layouts = layouts(view.frame)
        super().build(view)
        view.say(self.tr("duel.join_hint"))

    def lacks_room(self) -> None:
        if self._layouts:
            self._arrange(self._layouts[-1])
        else:
            super().lacks_room()

    def build_seat(self, view: View, seat: Seat) -> None:
        box = view.frame.area.centred(h=min(view.frame.area.h, 1.4 * view.frame.area.w))
        entrant = self.lineup.entrants.get(seat.index)
        if not entrant:
            self._build_free(view, box, seat)
            return
        view.card(box)
        view.card(box, SEAT_COLOURS[seat.index], line=theme.RIM_WIDTH)
        if entrant.rival:
            self._build_rival(view, box, seat, entrant, entrant.rival)
        elif self._choosing == seat.index and (place := self._rivals_seat) is not None:
            self._build_choosing(view, box, seat, place)
        else:
            self._build_entrant(view, box, seat, entrant)

    def _build_free(self, view: View, box: Box, seat: Seat) -> None:
        """The player whom it waits for and, once somebody sits, the rivals who could take it."""
        tr, index, colour = self.tr, seat.index, SEAT_COLOURS[seat.index]
        if self.lineup.people and self._choosing is None:
            row, box = box.cut_bottom(min(180, box.h * 0.36), 8)
            free, choose = self.lineup.free_characters(index), partial(self._seat_rival, index)
            build_choice(view, tr, row, colour, free, choose)
        face = blank_button(view, "main", box, partial(self._join, seat), CARD, radius=theme.CARD_RADIUS).face
        view.card(face, colour, line=3)
        inner = face.inset(20, 14)
        if inner.h < 330 and inner.w > 1.5 * inner.h:
            picture, words = inner.centred(460, 140).cut_left(130, 12)
        else:
            words, picture = inner.centred(h=330).cut_bottom(120, 16)
        title, hint = words.centred(h=120).cut_top(56, 4)
        if player := self.lineup.offer(index):
            picture = picture.square()
            show_avatar(view, picture, self.lineup.avatar_for(index, player), colour)
            plus = picture.cut_bottom(picture.h * 0.36)[0].cut_right(picture.w * 0.36)[0]
            view.disc(plus.inset(-4), theme.CARD)
            emblem(view, plus, "plus", colour)
        else:
            emblem(view, picture, "plus", colour)
        name = player.name if player else tr("duel.join")
        view.text(title, name, theme.TITLE, bold=True, align="centre", foreign=bool(player))
        view.text(hint, tr("duel.join_hint"), theme.LARGE, theme.MUTED, align="centre", wrap=True, top=True)

    @property
    def _rivals_seat(self) -> int | None:
        """Where a rival that is picked goes: to a free seat, or else in place of the last one."""
        free = (seat.index for seat in self.seats if seat.index not in self.lineup.entrants)
        return next(free, max(self.lineup.rivals, default=None))

    def _build_choosing(self, view: View, box: Box, seat: Seat, place: int) -> None:
        row, tiles = box.inset(20).cut_top(theme.TOUCH, 8)
        back, title = row.cut_left(theme.TOUCH, 12)
        free, choose = self.lineup.free_characters(place), partial(self._seat_rival, place)
        button(
            view, "leave", back, "", partial(self._choose_at, seat, False), icon="back", tip="common.cancel"
        )
        view.text(title, self.tr("duel.computer"), theme.FIGURE, bold=True)
        build_choice(view, self.tr, tiles, SEAT_COLOURS[place], free, choose)
        view.first_focus = f"rival.{free[-1].name}"

    def _build_rival(self, view: View, box: Box, seat: Seat, entrant: Entrant, character: Character) -> None:
        tr, index = self.tr, seat.index
        picture, words = picture_and_words(box, 300)
        face = duel_face(tr, entrant, index)
        show_avatar(view, picture, face.avatar, face.colour)
        who, about, actions = words.spread(theme.TOUCH, 84, 76)
        who = self._arrows(view, who, partial(self.lineup.step_rival, index), face.name)
        view.text(who, face.name, theme.TITLE, bold=True, align="centre")
        strength, note = about.cut_top(48, 4)
        show_strength(view, strength, character)
        caption = tr("unit.pieces", n=entrant.pieces) if character.stars else tr("duel.matches_you")
        view.text(note, caption, theme.LARGE, theme.MUTED, align="centre")
        leave = actions.centred(actions.h)
        button(view, "leave", leave, "", partial(self._leave, seat), icon="back", tip="leave.confirm")

    def _build_entrant(self, view: View, box: Box, seat: Seat, entrant: Entrant) -> None:
        tr, lineup, index, colour = self.tr, self.lineup, seat.index, SEAT_COLOURS[seat.index]
        picture, words = picture_and_words(box, 300)
        change = blank_button(
            view, "avatar", picture, partial(lineup.next_avatar, index), CARD, radius=picture.w
        )
        change.tip = Message("duel.avatar")
        show_avatar(view, change.face, entrant.avatar, colour)
        who, size, actions = words.spread(theme.TOUCH, 84, 76)
        name = duel_face(tr, entrant, index).name
        if len(lineup.choices(index)) > 1:
            who = self._arrows(view, who, partial(lineup.step_player, index), name)
        view.text(who, name, theme.TITLE, bold=True, align="centre", foreign=True)
        self._build_size(view, size, index, entrant)
        leave, start = actions.cut_left(actions.h, 8)
        button(view, "leave", leave, "", partial(self._leave, seat), icon="back", tip="leave.confirm")
        choose = partial(self._choose_at, seat, True)
        if not lineup.can_start:
            main_button(view, start, tr("duel.computer"), choose, "robot", PLAIN)
            return
        if self._rivals_seat is not None and self.seating.has_buttons(index):
            rival, start = start.cut_left(start.h, 8)
            button(view, "computer", rival, "", choose, icon="robot", tip="duel.computer")
        main_button(view, start, tr("menu.start"), self._start, "play", bright(colour))

    def _arrows(self, view: View, row: Box, go_by: Callable[[int], None], name: str) -> Box:
        """Through those who could take a seat. Returns the room between the arrows."""
        before, row = row.cut_left(theme.TOUCH, 8)
        after, row = row.cut_right(theme.TOUCH, 8)
        for key, icon, box, step in (
            ("previous_player", "left", before, -1),
            ("next_player", "right", after, 1),
        ):
            command = partial(go_by, step)
            button(view, key, box, "", command, icon=icon, tip=f"duel.{key}", repeats=True).states = (name,)
        return row

    def _build_size(self, view: View, box: Box, index: int, entrant: Entrant) -> None:
        row, note = box.cut_top(theme.TOUCH, 4)
        fewer, row = row.cut_left(theme.TOUCH, 8)
        more, row = row.cut_right(theme.TOUCH, 8)
        for icon, place, step in (("minus", fewer, -1), ("plus", more, 1)):
            resize = partial(self.lineup.step_pieces, index, step)
            stepper = button(view, icon, place, "", resize, icon=icon, repeats=True)
            stepper.states = (self.tr("unit.pieces", n=entrant.pieces),)
        view.card(row, theme.WELL, theme.RADIUS)
        view.text(
            row.inset(8), self.tr("unit.pieces", n=entrant.pieces), theme.FIGURE, bold=True, align="centre"
        )
        rating = entrant.player.rating if entrant.player else Rating()
        if score := self.score_of(index, self.lineup.entrants):
            show_running_score(view, self.tr, note.moved(0, 8), score)
        elif rating != Rating() and entrant.pieces == suggested_size(rating):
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
        if seat.index not in self.lineup.people:
            self._join(seat)

    def act_seat(self, seat: Seat, action: Action) -> None:
        if action is Action.BACK and self._choosing == seat.index:
            self._choose_at(seat, False)
        elif action is Action.BACK:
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
        self.lineup.leave(seat.index)
        self.lineup.join(seat.index, self.lineup.offer(seat.index))
        self._choosing = None
        self.context.audio.play(f"note{2 * seat.index + 1}")
        seat.rest()

    def _choose_at(self, seat: Seat, choosing: bool) -> None:
        self._choosing = seat.index if choosing else None
        seat.reset_focus()
        seat.rest()

    def _seat_rival(self, index: int, character: Character) -> None:
        self.lineup.seat_rival(index, character)
        self.context.audio.play(f"note{2 * index + 1}")
        self.seats[index].rest()
        if self._choosing is not None:
            self._choose_at(self.seats[self._choosing], False)

    def _send_lone_rivals_off(self) -> None:
        for index in () if self.lineup.people else self.lineup.rivals:
            self.lineup.leave(index)

    def _leave(self, seat: Seat) -> None:
        self.lineup.leave(seat.index)
        self._send_lone_rivals_off()
        self._choosing = None
        self.seating.vacate(seat.index)
        self.duel_seats.touched.discard(seat.index)
        seat.show_focus = False
        seat.rest()

    def _start(self) -> None:
        self.go(to(begin_duel, self.duel_seats))
