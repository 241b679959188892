"""The Arcade: Rush and Climb, each with the player's best and the button that starts it."""

from functools import partial

from game.club.activities import ACTIVITIES
from game.logic.arcade.rush import LENGTH_MS, RUSH
from game.logic.message import Message
from game.logic.modes.climb import LIVES, Climb, ascent_to, best_climb
from game.ui import theme
from game.ui.board.pieces import show_piece
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.timer import show_timer
from game.ui.scenes.arcade.panels.mountain import Mountain
from game.ui.shell.hub_scene import HubLayout, HubScene
from game.ui.widgets.badges import emblem
from game.ui.widgets.button import bright, button, main_button
from game.ui.widgets.hearts import SIDE, hearts
from game.ui.widgets.tap_area import tap_area

_MOUNT = 10
"""The width of the card around its picture."""
_POSTER = {0: "r", 5: "P", 6: "N"}
"""The pieces on Rush's board of nine squares. The question is in the middle."""


class ArcadeScene(HubScene):
    screen = "arcade"
    part = "arcade"

    def enter(self) -> None:
        super().enter()
        self._climbed = best_climb(
            self.profile.player, self.achievements, self.club.leaderboards.read(own=True)
        )

    def heading(self) -> tuple[str, str]:
        return self.tr("part.arcade"), ""

    def build_part(self, view: View, layout: HubLayout) -> None:
        tr, frame = self.tr, view.frame
        rush, climb = (layout.body.columns if frame.wide else layout.body.rows)(2, frame.space + 4)
        self._build_poster(view, self._build_card(view, rush, RUSH, str(self.achievements.get(RUSH) or "")))
        best = tr("unit.pieces", n=self._climbed) if self._climbed else ""
        self._build_mountain(view, self._build_card(view, climb, Climb.name, best))

    def _build_card(self, view: View, box: Box, name: str, best: str) -> Box:
        """Draw a game's words and its button. Returns the room for its picture."""
        tr, frame, row = self.tr, view.frame, ACTIVITIES[name]
        view.card(box)
        inner = box.inset(_MOUNT)
        if frame.wide:
            words, picture = inner.cut_bottom(frame.main_height + 130)
            start, words = words.inset(10).cut_bottom(frame.main_height, 8)
            record, words = words.cut_right(words.w * 0.36 * bool(best), 8)
        else:
            picture, words = inner.columns((0.52, 0.48))
            start, words = words.inset(14, 10).moved(4, 0).cut_bottom(frame.main_height, 8)
            record, words = words.cut_bottom(72 * bool(best), 8)
        title, about = words.cut_top(50, 2)
        view.text(title, tr(row.title), theme.TITLE, bold=True)
        size = theme.BODY if frame.wide else theme.LARGE
        view.text(about, tr(f"about.{name}"), size, theme.MUTED, wrap=True, top=True)
        if best:
            view.figure(record, tr("climb.best"), best, theme.ACCENT, 32, "right" if frame.wide else "left")
        play = partial(self.play, name)
        if name == (RUSH if self.context.policy.opens_on == RUSH else Climb.name):
            main_button(view, start, tr("menu.start"), play, row.icon)
        else:
            button(view, name, start, tr("menu.start"), play, icon=row.icon, look=bright(theme.PINK), size=28)
        key = name if name in view.controls else "main"
        view.controls[key].name = tr(row.title)
        view.controls[key].states = (
            Message(f"about.{name}"),
            tr.labelled("climb.best", best) if best else "",
        )
        view.say()
        tap_area(view, f"{name}.picture", frame.px(picture), lambda _: play())
        return picture

    def _build_poster(self, view: View, box: Box) -> None:
        view.card(box, theme.PINK, theme.CARD_RADIUS - _MOUNT)
        art = box.inset(16).square(340)
        rim = art.cut_bottom(art.h * 0.84)[0].cut_left(art.w * 0.84)[0]
        view.card(rim, theme.RIM, 12)
        colours = theme.BOARDS[view.settings.board_colours]
        for index, cell in enumerate(cells := rim.inset(theme.RIM_WIDTH).grid(3, 3)):
            view.card(cell, colours.dark if index % 2 else colours.light, 0)
            if index in _POSTER:
                show_piece(view, cell, _POSTER[index])
        emblem(view, cells[4].inset(cells[4].w * 0.1), "question", theme.ACCENT)
        watch = view.disc(art.cut_top(art.h * 0.4)[0].cut_right(art.w * 0.4)[0], theme.WELL)
        show_timer(view, watch.inset(watch.w * 0.06), LENGTH_MS, LENGTH_MS)

    def _build_mountain(self, view: View, box: Box) -> None:
        mountain = Mountain(box, ascent_to(self._climbed))
        mountain.draw(view, box, len(mountain.climbed))
        mountain.draw_climber(view, len(mountain.climbed), view.settings.avatar)
        # The mount rounds the scenery's corners.
        view.card(box.inset(-_MOUNT), line=_MOUNT)
        hearts(view, box.inset(12).cut_top(SIDE * 0.75)[0].cut_left(SIDE * 0.75 * LIVES)[0], LIVES, LIVES)
