"""A kiosk's start screen: a few big choices."""

import math
from functools import partial

from game.config.bindings import Action
from game.logic.duel_boards import DUEL
from game.logic.leaderboard import LEADERBOARDS
from game.logic.modes.table import MODES
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import AnyExit, Exit, KioskExit, Screen
from game.ui.panels.choice import PRESET_PICTURES, choice_card
from game.ui.panels.rating import board_text
from game.ui.scene import Scene
from game.ui.seats.layouts import layouts
from game.ui.widgets.button import button

_MOST_IN_A_ROW = 5


class StartScene(Scene):
    screen = Screen.START
    uses_banner = True

    def close(self) -> None:
        """Ignore Back, since this is the first screen."""

    def act(self, action: Action) -> None:
        if action is Action.OPERATOR and self.context.policy.config.pin:
            self.go(KioskExit.PIN)

    def build(self, view: View) -> None:
        tr, frame, player = self.tr, view.frame, self.profile.player
        header, rest = frame.area.cut_top(100 if frame.compact else 130, frame.space)
        if frame.banner:
            header, rest = frame.banner.inset(40, 0), frame.area
        title, line = header.centred(h=96).cut_top(60)
        view.text(title, self.context.title, 52, bold=True, align="centre", foreign=True)
        greeting = tr("kiosk.hello", name=player.name, rating=round(player.rating.value))
        view.text(
            line,
            greeting if player.name else tr("kiosk.choose"),
            theme.LARGE,
            theme.MUTED,
            align="centre",
            foreign=bool(player.name),
        )
        links, cards = rest.cut_bottom(
            frame.main_height * (1 if frame.wide else 2) + (0 if frame.wide else frame.gap), frame.space
        )
        modes = self.context.policy.config.modes
        # A duel that is the only choice stays, and then says what it lacks.
        modes = modes if layouts(frame) else tuple(name for name in modes if name != DUEL) or modes
        if frame.wide:
            rows = math.ceil(len(modes) / _MOST_IN_A_ROW)
            columns = math.ceil(len(modes) / rows)
            # Two rows are too low for upright cards.
            room = cards.centred(340 * columns, 420) if rows == 1 else cards.centred(h=cards.w / columns)
            cells = room.grid(columns, rows, frame.space)
        else:
            cells = cards.centred(h=230 * len(modes)).rows(len(modes), frame.space)
        for name, cell in zip(modes, cells, strict=False):
            self._build_choice(view, cell, name)
        self._build_links(view, links)

    def _build_choice(self, view: View, box: Box, name: str) -> None:
        if name == DUEL:
            title, line = self.tr("together.duel"), self.tr("kiosk.duel")
            choice_card(
                view, name, box, "people", title, line, partial(self.go, Exit.JOIN_DUEL), colour=theme.BLUE
            )
            return
        row = LEADERBOARDS[name]
        preset = row.preset
        text = board_text(self.tr, preset.pieces, preset.seconds) if preset else self.tr(f"about.{row.mode}")
        picture, colour = PRESET_PICTURES[name] if preset else (MODES[row.mode].icon, theme.PINK)
        choice_card(
            view, name, box, picture, self.tr(row.title), text, partial(self.play_for, name), colour=colour
        )

    def _build_links(self, view: View, box: Box) -> None:
        tr, gap = self.tr, view.frame.gap
        links: list[tuple[str, AnyExit, str, str]] = [("help", Exit.HELP, "help.title", "help")]
        if self.context.policy.leaderboards:
            links.insert(0, ("leaderboard", Exit.LEADERBOARD, "leaderboard.title", "trophy"))
        if len(self.context.policy.languages) > 1:
            links.append(("language", Exit.LANGUAGE, "language.name", "globe"))
        if self.session.has_played:
            links.append(("fresh", KioskExit.NEXT_VISITOR, "kiosk.new_player", "person"))
        counts = (
            [len(links)] if view.frame.wide else [2, len(links) - 2] if len(links) > 2 else [1] * len(links)
        )
        cells = [
            cell
            for count, row in zip(counts, box.rows(len(counts), gap), strict=True)
            for cell in row.columns(count, gap)
        ]
        for (key, way, text, icon), cell in zip(links, cells, strict=True):
            command = partial(self.go, way)
            button(view, key, cell, tr(text), command, icon=icon, size=theme.LARGE)
