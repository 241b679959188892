"""Who joins a party, and the one set-up that all of them play."""

from functools import partial
from itertools import count

from game.club.party import Member, PartySetUp
from game.logic.party import LEAST_PLAYERS, MOST_LAPS, MOST_PLAYERS, USUAL_LAPS, laps_in
from game.logic.players.player import Player
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import to
from game.ui.panels.avatar import show_avatar
from game.ui.panels.board_choice import BoardChoice
from game.ui.panels.faces import party_face
from game.ui.panels.player_grid import group_stepper
from game.ui.scenes.party.party import PartyScene
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets import slider
from game.ui.widgets.badges import emblem
from game.ui.widgets.button import button, main_button
from game.ui.widgets.page import side_panel
from game.ui.widgets.scroller import ListState, list_card, list_well, scrolling_list


class PartySetUpScene(Scene):
    screen = "party_set_up"
    tells_notices = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._boards = BoardChoice(context.settings, self.club.positions.decks())
        own, self._circles = self.profile.player.id, self.club.groups.circles() or [(None, [])]
        with_own = (at for at, (_, players) in enumerate(self._circles) if own in {one.id for one in players})
        self._circle = next(with_own, 0)
        self._laps, self._list = USUAL_LAPS, ListState()
        by_id = {player.id: player for player in self.club.players.everyone() if player.name}
        seated = context.policy.seated or [self.profile.player]
        self._members: list[Member] = [by_id[player.id] for player in seated if player.id in by_id]
        """In the order of their turns."""
        self._stand_ins = list(range(1, LEAST_PLAYERS - len(self._members) + 1))
        """The guests whom nobody asked for. They make up the number until stored players join."""
        self._members += self._stand_ins

    def deck_gone(self) -> bool:
        self._boards.offer(self.context.settings, self.club.positions.decks())
        return True

    @property
    def _stored(self) -> list[Player]:
        """Those on offer: the family, or one group."""
        return self._circles[self._circle][1]

    @property
    def _guests(self) -> list[Member]:
        return [member for member in self._members if isinstance(member, int)]

    @property
    def _rows(self) -> list[Member]:
        from_elsewhere = (one for one in self._members if isinstance(one, Player) and one not in self._stored)
        return [*self._stored, *from_elsewhere, *self._guests]

    @property
    def _most_laps(self) -> int:
        deck = self._boards.deck
        return min(MOST_LAPS, laps_in(deck.size(), len(self._members))) if deck else MOST_LAPS

    def build(self, view: View) -> None:
        tr, frame, joined = self.tr, view.frame, len(self._members)
        enough, room = joined >= LEAST_PLAYERS, joined < MOST_PLAYERS
        caption = tr("party.players", n=joined) if enough else tr("party.too_few")
        main, tools, body = self.page(
            view, tr("mode.party"), caption, theme.MUTED if enough else theme.ACCENT, others="tools"
        )
        options, names = side_panel(frame, body, main, 390)
        if len(self._circles) > 1:
            stepper, names = names.cut_top(theme.TOUCH, frame.gap)
            group_stepper(view, stepper, tr, self._circles[self._circle][0], self._step_circle)
        rows, well = self._rows, list_well(view, names)
        for index, row in scrolling_list(view, well, self._list, len(rows), 68, self._toggle, toggles=True):
            self._build_row(view, row, rows[index])
        guest, everybody = tools.columns(2, frame.gap) if frame.wide or self._stored[1:] else (tools, tools)
        add = self._add_guest if room else None
        button(view, "guest", guest, tr("party.add_guest"), add, icon="plus", size=theme.LARGE)
        if len(self._stored) > 1:
            invite = self._invite_all if room and any(p not in self._members for p in self._stored) else None
            button(view, "all", everybody, tr("party.everybody"), invite, icon="people", size=theme.LARGE)
        self._build_options(view, options)
        view.first_focus = "list"
        main_button(view, main, tr("menu.start"), self._start if enough and self._most_laps else None, "play")

    def _build_row(self, view: View, box: Box, member: Member) -> None:
        joined = member in self._members
        face = party_face(self.tr, member, self._members.index(member) if joined else 0)
        list_card(view, box, joined)
        picture, rest = box.inset(14, 8).cut_left(48, 14)
        mark, name = rest.cut_right(36, 10)
        show_avatar(view, picture, face.avatar, face.colour if joined else theme.TRACK)
        view.text(
            name, face.name, theme.LARGE, theme.TEXT if joined else theme.MUTED, bold=True, foreign=True
        )
        if joined:
            emblem(view, mark, "check", theme.ACCENT)
        else:
            view.icon(mark.inset(4), "plus", theme.MUTED)

    def _build_options(self, view: View, box: Box) -> None:
        tr, most = self.tr, self._most_laps
        view.card(box)
        inner = box.inset(view.frame.padding, 14).centred(h=480)
        source, size, seconds, laps = inner.spread(theme.TOUCH, *[slider.HEIGHT] * 3)
        self._boards.build_source(view, source, tr)
        self._boards.build_size(view, size, tr)
        self._boards.build_seconds(view, seconds, tr)
        if most > 1:
            shown, change = min(self._laps, most), partial(setattr, self, "_laps")
            slider.slider(view, "laps", laps, tr("party.laps"), shown, range(1, most + 1), change)
        else:
            view.text(
                laps, tr("party.one_lap" if most else "party.small_deck"), colour=theme.ACCENT, wrap=True
            )

    def _step_circle(self, step: int) -> None:
        self._circle, self._list = (self._circle + step) % len(self._circles), ListState()

    def _toggle(self, index: int) -> None:
        rows = self._rows
        if index >= len(rows):
            return
        if rows[index] in self._members:
            self._members.remove(rows[index])
        elif len(self._members) < MOST_PLAYERS:
            self._members.append(rows[index])
            self._drop_stand_ins()

    def _drop_stand_ins(self) -> None:
        while self._stand_ins and len(self._members) > LEAST_PLAYERS:
            if (guest := self._stand_ins.pop()) in self._members:
                self._members.remove(guest)

    def _add_guest(self) -> None:
        self._stand_ins.clear()
        self._members.append(next(number for number in count(1) if number not in self._members))
        self._list = ListState(len(self._rows) - 1)

    def _invite_all(self) -> None:
        self._members += [player for player in self._stored if player not in self._members]
        self._drop_stand_ins()
        del self._members[MOST_PLAYERS:]

    def _start(self) -> None:
        boards, laps = self._boards, min(self._laps, self._most_laps)
        self.go(
            to(PartyScene, PartySetUp(tuple(self._members), laps, boards.pieces, boards.seconds, boards.deck))
        )
