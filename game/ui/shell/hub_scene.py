"""What the parts of the game share: the rail that leads between them, and the player's heading."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NamedTuple, Self

from game.club.players.haunts import stay_in
from game.club.train.goals import DaysGoals
from game.logic.message import Message
from game.ui import entrances, theme
from game.ui.engine.control import one_of
from game.ui.engine.layout import Area, Box, Frame
from game.ui.engine.view import View
from game.ui.exits import Exit
from game.ui.panels.avatar import show_avatar
from game.ui.shell.scene import Scene
from game.ui.widgets.badges import CHIP_HEIGHT, chip, chip_width
from game.ui.widgets.button import BARE, Button, Look, blank_button, button


class Stop(NamedTuple):
    """A part's place on the rail. Its name is the text `part.NAME`."""

    icon: str
    colour: str


_STOPS = {
    "play": Stop("play", theme.ACCENT),
    "journey": Stop("flag", theme.GREEN),
    "arcade": Stop("bolt", theme.PINK),
    "together": Stop("people", theme.CORAL),
    "train": Stop("workout", theme.VIOLET),
    "scores": Stop("trophy", theme.BLUE),
}


class HubLayout(NamedTuple):
    """Where the parts of a hub screen lie."""

    rail: Box
    stage: Box
    """All of the window but the rail, for scenery."""
    header: Box
    body: Box


def hub_layout(frame: Frame) -> HubLayout:
    if frame.wide:
        rail, stage = frame.whole.cut_left(128 if frame.compact else 144)
    else:
        rail, stage = frame.whole.cut_bottom(88 if frame.compact else 116)
    room = stage.cut_bottom(stage.h - frame.banner.h)[0] if frame.banner else stage
    room = room.inset(16, 12) if frame.compact else room.inset(32, 24)
    header, body = room.centred(*((1300, 1060) if frame.wide else (900, 1400))).cut_top(
        theme.TOUCH, frame.space
    )
    return HubLayout(rail, stage, header, body)


def rail_places(view: View, rail: Box, names: Sequence[str]) -> list[Box]:
    """A place for each name. In a bar, a long name takes room from the short ones."""
    frame = view.frame
    if frame.wide:
        stops = rail.inset(6, 12 if frame.compact else 24).cut_bottom(theme.TOUCH, 8)[1]
        return stops._replace(h=min(stops.h, 100 * len(names))).rows(len(names), 4 if frame.compact else 8)
    bar = rail.inset(8, 8 if frame.compact else 12).centred(150 * len(names))
    least = bar.w / len(names) * 0.8
    return bar.columns([max(least, view.text_width(name, bold=True) + 12) for name in names], 2)


def show_stop(view: View, face: Box, name: str, stop: Stop, here: bool, waits: bool = False) -> None:
    words, picture = face.inset(0, 6).centred(h=64).cut_bottom(24, 2)
    view.icon(picture, stop.icon, theme.ON_ACCENT if here else stop.colour)
    if waits and not here:
        view.disc(picture.square().cut_top(12)[0].cut_right(12)[0].moved(14, -2), stop.colour)
    view.text(words, name, colour=theme.ON_ACCENT if here else theme.MUTED, bold=True, align="centre")


class HubScene(Scene):
    """The first screen of a part."""

    part: ClassVar[str]
    takes_files = True
    tells_notices = True
    way_out = Exit.HOME

    def open(self) -> Self:
        super().open()
        self.club.retry_saving()
        return self

    def enter(self) -> None:
        self.achievements = self.club.training.achievements(self.profile.player.id)
        self._read_day()
        # Back leads through the first screen on the way out, so Play is noted only where it is chosen.
        if self.part != "play":
            stay_in(self.profile, self.part, self.goals.has_played)

    def day_changed(self) -> None:
        self._read_day()
        super().day_changed()

    def _read_day(self) -> None:
        self._days, self.goals = self.club.training.streak(self.profile.player.id), DaysGoals(self.profile)
        self.tasks = self.club.tasks.waiting(self.profile.player.id)
        self._waiting = {"train": bool(self.tasks) or self.goals.waiting}

    @abstractmethod
    def heading(self) -> tuple[str, str]:
        """The title, and a line above it or nothing."""

    def chips(self, roomy: bool) -> list[tuple[str, str, str]]:
        """The icon, its colour and the text of each figure beside the player, from the right."""
        words = self.tr("unit.days", n=self._days) if roomy else str(self._days)
        return [("flame", theme.CORAL, words)] if self._days else []

    @abstractmethod
    def build_part(self, view: View, layout: HubLayout) -> None: ...

    def build(self, view: View) -> None:
        layout = hub_layout(view.frame)
        self.build_part(view, layout)
        self._build_rail(view, layout)

    def fading_areas(self, frame: Frame) -> list[Area]:
        """The rail stands still."""
        return [frame.px(hub_layout(frame).stage)]

    def _build_rail(self, view: View, layout: HubLayout) -> None:
        frame, header = view.frame, layout.header
        view.card(layout.rail, theme.RAIL, 0)
        if frame.wide:
            tools = layout.rail.inset(8, 12 if frame.compact else 24).cut_bottom(theme.TOUCH)[0]
        else:
            tools, header = header.cut_right(2 * theme.TOUCH, 4)
        self._build_header(view, header)
        keys = [f"part.{part}" for part in _STOPS]
        places = rail_places(view, layout.rail, [self.tr(key) for key in keys])
        for part, key, place in zip(_STOPS, keys, places, strict=True):
            stop, here = _STOPS[part], part == self.part
            look = Look(stop.colour, theme.ON_ACCENT, lip=0) if here else BARE
            tab = blank_button(view, key, place, partial(self._visit, part), look)
            tab.states = one_of(keys.index(key), len(keys), here)
            show_stop(view, tab.face, self.tr(key), stop, here, self._waiting.get(part, False))
        settings, power = tools.columns(2)
        button(
            view, "settings", settings, "", partial(self.go, entrances.SETTINGS), icon="settings", look=BARE
        )
        button(
            view, "quit", power, "", partial(self.ask_to_quit, self.tr("quit.text")), icon="power", look=BARE
        )

    def _visit(self, part: str) -> None:
        stay_in(self.profile, part)
        self.go(entrances.to_part(part))

    def _build_header(self, view: View, box: Box) -> None:
        box = self._build_player(view, box)
        for icon, colour, count in self.chips(roomy=box.w > 600):
            place, box = box.cut_right(chip_width(view, count, icon), view.frame.gap)
            chip(view, place, count, icon, colour)
        title, caption = self.heading()
        caption, colour = self.unless_unsaved(caption, theme.TEXT)
        if caption:
            above, box = box.inset(0, -6).cut_top(22)
            view.text(above, caption, colour=colour)
        view.text(
            box, title, theme.TITLE if box.w > 360 else theme.FIGURE, bold=True, wrap=not caption, title=True
        )

    def _build_player(self, view: View, box: Box) -> Box:
        """Returns the room that is left."""
        player = self.profile.player
        name = player.name if box.w > 600 else ""
        width = theme.TOUCH + (min(view.text_width(name, theme.LARGE, bold=True), 150) + 16) * bool(name)
        place, box = box.cut_right(width, view.frame.gap)
        control = view.control("players", view.frame.px(place), Button, Button)
        control.command, control.tip = partial(self.go, entrances.PLAYERS), Message("players.title")
        pill = place.centred(h=CHIP_HEIGHT if name else None).moved(0, 2 * control.held)
        view.card(pill, theme.CARD if control.pointed_at else theme.WELL, pill.h / 2)
        picture, words = pill.inset(4).cut_left(pill.h - 8, 8)
        show_avatar(view, picture, player.settings.avatar)
        if name:
            view.text(words, name, theme.LARGE, bold=True, foreign=True)
        return box
