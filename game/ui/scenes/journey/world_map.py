"""The Journey's map: one world's road of levels."""

from functools import partial

from game.config.bindings import SHOULDER_STEPS, Action
from game.logic.journey import progress
from game.logic.journey.levels import WORLDS, Level, World, level_at
from game.logic.message import Message, message
from game.logic.players.achievements import star_total
from game.logic.round.scoring import MOST_STARS
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import to
from game.ui.panels.landscape import HORIZON, draw_scenery
from game.ui.panels.magpie import show_magpie
from game.ui.scenes.journey.base import size_text
from game.ui.scenes.journey.intro import LevelIntroScene
from game.ui.scenes.journey.panels import route
from game.ui.scenes.journey.panels.hop import Hop
from game.ui.scenes.journey.panels.wearables import corner_mark, name_of, show_medal
from game.ui.shell.context import Context
from game.ui.shell.hub_scene import HubLayout, HubScene
from game.ui.widgets.badges import stars_in_words
from game.ui.widgets.button import BARE, MAIN, PLAIN, blank_button, bright, button, main_button

_SWITCH_WIDTH = 250


class MapScene(HubScene):
    screen = "journey"
    part = "journey"

    def __init__(self, context: Context, passed: Level | None = None) -> None:
        """The way on from a level that was just `passed` is the one after it, wherever the furthest lies."""
        super().__init__(context)
        self._passed = passed
        self._last_seen: tuple[str, Level] | None = None

    def enter(self) -> None:
        super().enter()
        self.context.voice.prepare()
        self._reached = progress.current_level(self.achievements)
        player = self.profile.player.id
        seen, self._last_seen = self._last_seen, (player, self._reached)
        if passed := self._passed:
            self._passed = None
            self._hop_to(level_at(passed.number + 1), along_the_road=True)
        # Whoever comes back from an earlier level finds that world again.
        elif seen != self._last_seen:
            self._hop_to(self._reached, along_the_road=seen is not None and seen[0] == player)

    def heading(self) -> tuple[str, str]:
        tr, world = self.tr, self._world
        return tr(world.title), tr("journey.world", part=world.number, whole=len(WORLDS))

    def update(self) -> None:
        super().update()
        self._hop.update()

    def pulse(self) -> bool:
        return self._hop.under_way

    def floating(self, view: View) -> None:
        if self._current.world == self._world:
            self._hop.floating(view)

    def chips(self, roomy: bool) -> list[tuple[str, str, str]]:
        stars = ("star", theme.ACCENT, str(star_total(self.achievements)))
        return [stars, *(super().chips(False) if roomy else ())]

    def act(self, action: Action) -> None:
        step = SHOULDER_STEPS.get(action, 0)
        self._show(self._beside(step) or self._world)

    def build_part(self, view: View, layout: HubLayout) -> None:
        frame, stage, world = view.frame, layout.stage, self._world
        card, room = layout.body.cut_bottom(frame.main_height + 2 * frame.space, frame.gap)
        if frame.wide:
            switch, card = card.cut_left(_SWITCH_WIDTH, frame.space)
            switch, card = switch.centred(h=theme.TOUCH), card.cut_right(min(card.w, 560))[0]
        else:
            switch = room.cut_top(theme.TOUCH)[0].cut_left(_SWITCH_WIDTH)[0]
        side = 64 if frame.compact else 80
        top = max(stage.y + stage.h * HORIZON + side * 0.6, room.y + 2.9 * side)
        field = Box(room.x, top, room.w, room.bottom - top - side / 2 - 20).inset(side * 0.85, 0)
        stops = route.stops(field, world)
        draw_scenery(view, stage, world, stops)
        places = [Box(x - side / 2, y - side / 2, side, side + theme.LIP) for x, y in stops]
        for level, place in zip(world.levels, places, strict=True):
            self._build_level(view, place, level)
        self._build_prize(view, places[-1])
        if self._current.world == world:
            self._hop.build(view, places[: world.levels.index(self._current) + 1])
        self._build_switch(view, switch)
        self._build_card(view, card)

    def _build_level(self, view: View, box: Box, level: Level) -> None:
        key, won = f"level.{level.number}", progress.stars(self.achievements, level)
        if not progress.is_open(self.achievements, level):
            box = box.inset((box.w - max(theme.TOUCH + 2, box.w * 0.78)) / 2)
            locked = blank_button(view, key, box, self._show_current, PLAIN, radius=box.w)
            locked.focusable, locked.tip = False, message("tip.locked_level", n=level.number)
            view.icon(locked.face.square(box.w * 0.46), "lock", theme.MUTED)
            return
        jump, here = level.number > self._reached.number, level == self._current
        look = MAIN if here else bright(theme.VIOLET if jump else theme.TEXT)
        enter = partial(self.go, to(LevelIntroScene, level))
        stone = blank_button(view, key, box, enter, look, radius=box.w)
        stone.name, face = message("journey.level", n=level.number), stone.face
        stone.states = (self.tr(level.title), Message("journey.jump") if jump else stars_in_words(won))
        view.text(face.inset(6), str(level.number), theme.FIGURE, look.ink, bold=True, align="centre")
        if jump:
            self._draw_jump_sign(view, box)
        elif won or not here:
            pill = Box(box.x - 2, box.bottom - 14, box.w + 4, box.w * 0.36)
            view.card(pill, theme.WELL, pill.h)
            for index, cell in enumerate(pill.inset(6, 2).columns(MOST_STARS)):
                view.icon(cell, "star", theme.ACCENT if index < won else theme.TRACK)

    def _draw_jump_sign(self, view: View, level: Box) -> None:
        text = self.tr("journey.jump")
        # It keeps clear of the level before, so a long text takes two lines.
        wanted = view.text_width(text, bold=True) + 20
        left = level.x - min(14, (wanted - level.w) / 2)
        width = min(wanted, view.frame.whole.right - 6 - left)
        sign = Box(left, level.bottom + 2, width, 30 if width == wanted else 52)
        view.card(sign, theme.WELL, 15)
        view.text(sign.inset(6, 2), text, bold=True, align="centre", wrap=width < wanted, spoken="")

    def _build_prize(self, view: View, last: Box) -> None:
        world = self._world
        box = Box(last.x, last.y - last.w * 1.25, last.w, last.w).inset(-6)
        if self._current == world.levels[-1]:
            # The player stands there.
            box = box.moved(-last.w * 1.2, -last.w * 0.3)
        earned = world in progress.worlds_finished(self.achievements)
        way = entrances.WARDROBE if earned else to(LevelIntroScene, world.levels[-1])
        far_off = progress.is_jump(self.achievements, world.levels[-1])
        command = self._show_current if far_off else partial(self.go, way)
        prize = blank_button(view, "prize", box, command, BARE, radius=box.w)
        prize.tip = name_of(world.reward)
        prize.states = () if earned else (message("wardrobe.locked", n=world.levels[-1].number),)
        show_medal(view, prize.face, world.reward)
        corner_mark(view, prize.face, *(("check", theme.GREEN) if earned else ("lock", theme.TEXT)))
        # She guards the prize until it is won, and then looks away.
        show_magpie(view, box.moved(box.w * 0.06, -box.w * 0.92), mirrored=earned)

    def _build_switch(self, view: View, box: Box) -> None:
        view.card(box, theme.WELL, theme.RADIUS)
        left, rest = box.cut_left(theme.TOUCH)
        right, middle = rest.cut_right(theme.TOUCH)
        for name, place, icon, step in (("previous", left, "left", -1), ("next", right, "right", 1)):
            other = self._beside(step)
            command = partial(self._show, other) if other else None
            button(view, f"world.{name}", place, "", command, icon=icon, tip=f"tip.{name}_world")
        finished = progress.worlds_finished(self.achievements)
        for world, cell in zip(WORLDS, middle.inset(8, 0).columns(len(WORLDS)), strict=True):
            here = world == self._world
            colour = theme.GREEN if world in finished else theme.TEXT if here else theme.DISABLED
            view.disc(cell.square(18 if here else 10), colour)

    def _build_card(self, view: View, box: Box) -> None:
        """The way on, whichever world is on show."""
        tr, level = self.tr, self._current
        view.card(box, theme.WELL)
        main, words = box.inset(view.frame.space).cut_right(190, 12)
        title, size = words.cut_right(words.w - 8)[0].centred(h=58).rows((34, 24))
        view.text(title, tr("journey.named", n=level.number, title=tr(level.title)), theme.LARGE, bold=True)
        view.text(
            size,
            size_text(tr, level, self.achievements),
            colour=theme.MUTED,
        )
        main_button(view, main, tr("journey.play"), partial(self.go, to(LevelIntroScene, level)), "play")

    def _beside(self, step: int) -> World | None:
        return next((world for world in WORLDS if world.number == self._world.number + step), None)

    def _show(self, world: World) -> None:
        self._world = world

    def _show_current(self) -> None:
        """The figure hops, to show where the Journey goes on."""
        self._hop_to(self._reached)

    def _hop_to(self, level: Level, along_the_road: bool = False) -> None:
        self._current, self._world = level, level.world
        self._hop = Hop(self.context, along_the_road)
