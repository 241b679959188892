"""A party between its rounds: whose turn it is, the standings after a lap, and the podium."""

from collections.abc import Sequence
from functools import partial

from game.club.party import Party, PartySetUp
from game.logic.commands import Leave, Next, Skip
from game.logic.modes.party_turn import lap_caption
from game.logic.party import PartyStage, PartyView, Place
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.avatar import show_avatar
from game.ui.panels.faces import Face, party_face
from game.ui.panels.podium import Placed, podium
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.button import button, main_button
from game.ui.widgets.confetti import confetti
from game.ui.widgets.dialog import stay_or
from game.ui.widgets.page import empty_state
from game.ui.widgets.scroller import ListState, list_card, list_well, scrolling_list

_RISE_MS, _NAME_SIZE = 250, 120


class PartyScene(Scene):
    """Shows a party between its rounds, and lends the screen to each player for theirs."""

    screen = "party"

    def __init__(self, context: Context, set_up: PartySetUp) -> None:
        super().__init__(context)
        self.party = Party(self.profile, set_up)

    def enter(self) -> None:
        self.context.take_back()
        self.context.activity = self.party
        self._arrive()

    @property
    def _seen(self) -> PartyView:
        return self.party.view()

    @property
    def _places(self) -> Sequence[Place]:
        return self._seen.standings

    def deck_gone(self) -> bool:
        """End the party. Those who have played get their podium."""
        self.party.walk_away(self.context.now)
        return bool(self._places)

    def pulse(self) -> float:
        return self.eased(self.started, _RISE_MS)

    def close(self) -> None:
        tr, turns = self.tr, self._seen
        if turns.stage is PartyStage.PODIUM or not self._places:
            super().close()
        else:
            self.ask(
                stay_or(tr, "stop.title", tr("party.stop"), "stop.confirm", partial(self._send, Leave()))
            )

    def close_window(self) -> None:
        if self._places and self._seen.stage is not PartyStage.PODIUM:
            self.ask_to_quit(self.tr("stop.text"))
        else:
            super().close_window()

    def build(self, view: View) -> None:
        builders = {
            PartyStage.TURN: self._build_turn,
            PartyStage.STANDINGS: self._build_standings,
            PartyStage.PODIUM: self._build_podium,
        }
        builders[self._seen.stage](view)

    def floating(self, view: View) -> None:
        if self._seen.stage is PartyStage.PODIUM and self._places:
            confetti(view, view.frame.area, self.context.now - self.started)

    def _build_turn(self, view: View) -> None:
        tr, turns = self.tr, self._seen
        main, others, body = self.page(
            view, tr("party.your_turn"), tr(lap_caption(self._seen.lap, self._seen.laps)), others="one"
        )
        view.card(body)
        face, inner = self._face(turns.seat), body.inset(view.frame.padding)
        after, inner = inner.cut_bottom(34, 4)
        name, picture = inner.centred(h=480).cut_bottom(min(150, inner.h * 0.4), 8)
        show_avatar(view, picture.square(300), face.avatar, face.colour)
        fitting = _NAME_SIZE * name.w / view.text_width(face.name, _NAME_SIZE, bold=True)
        size = max(theme.FIGURE, int(min(_NAME_SIZE, name.h * 0.8, fitting)))
        view.text(name, face.name, size, bold=True, align="centre", foreign=True)
        if turns.seat + 1 < turns.seats:
            words = tr("party.then", name=self._face(turns.seat + 1).name)
            view.text(after, words, theme.LARGE, theme.MUTED, align="centre", foreign=True)
        skip = partial(self._send, Skip())
        button(view, "skip", others, tr("party.skip"), skip, icon="right", size=theme.LARGE)
        main_button(view, main, tr("menu.start"), self._play, "play")

    def _build_standings(self, view: View) -> None:
        tr = self.tr
        main, _, body = self.page(
            view, tr("party.standings"), tr(lap_caption(self._seen.lap, self._seen.laps))
        )
        self._build_list(view, body, self._places, gains=True)
        main_button(view, main, tr("party.next_lap"), partial(self._send, Next()), "play")

    def _build_podium(self, view: View) -> None:
        tr, frame, places = self.tr, view.frame, self._places
        main, others, body = self.page(view, tr("party.podium"), tr("mode.party"), others="one")
        if not places or places[3:]:
            rest, body = (
                body.cut_right(body.w * 0.42, 24) if frame.wide else body.cut_bottom(body.h * 0.4, 16)
            )
            self._build_list(view, rest, places[3:], gains=False)
        if places:
            best = [Placed(p.rank, self._face(p.seat), tr("party.points", n=p.points)) for p in places[:3]]
            podium(view, body, best, self.pulse())
        button(view, "done", others, tr("common.done"), self.close, icon="check", size=theme.LARGE)
        main_button(view, main, tr("summary.again"), self._again, "retry")

    def _build_list(self, view: View, box: Box, places: Sequence[Place], gains: bool) -> None:
        tr, well = self.tr, list_well(view, box)
        if not places:
            empty_state(view, well, "people", tr("party.nobody"), theme.CORAL)
            return
        height = min(100, max(64, well.h // len(places))) if gains else 64
        size = theme.FIGURE if gains else theme.LARGE
        for index, row in scrolling_list(view, well, self._list, len(places), height):
            place, face = places[index], self._face(places[index].seat)
            list_card(view, row, place.rank == 1)
            rank, rest = row.inset(12, 7).cut_left(40, 8)
            picture, rest = rest.cut_left(min(rest.h, 72), 12)
            points, rest = rest.cut_right(view.text_width("1000", size, bold=True) + 6, 8)
            view.text(rank, str(place.rank), size, theme.MUTED, bold=True, align="centre")
            show_avatar(view, picture, face.avatar, face.colour)
            view.text(points.moved(-6, 0), str(place.points), size, bold=True, align="right")
            if gains:
                gained, rest = rest.cut_right(72, 8)
                words = "–" if place.gained is None else tr("unit.rise", n=place.gained)
                view.text(
                    gained, words, theme.LARGE, theme.GOOD if place.gained else theme.MUTED, align="right"
                )
            view.text(rest, face.name, size, bold=True, foreign=True)

    def _face(self, seat: int) -> Face:
        return party_face(self.tr, self.party.set_up.members[seat], seat)

    def _send(self, command: Leave | Next | Skip) -> None:
        self.context.send(command)
        self._arrive()

    def _arrive(self) -> None:
        self._list, self.started = ListState(), self.context.now
        if self._seen.stage is PartyStage.PODIUM and self._places:
            self.context.audio.play("fanfare")

    def _play(self) -> None:
        self.context.lend(self.party.session)
        self.go(entrances.NEXT_ROUND)

    def _again(self) -> None:
        self.party = Party(self.profile, self.party.set_up)
        self.enter()
