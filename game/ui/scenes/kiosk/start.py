"""A kiosk's start screen: a few big choices."""

from functools import partial

from game.config.bindings import Action
from game.logic.challenge import PRESETS
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.choice import PRESET_PIECES, choice_card
from game.ui.panels.rating import board_text
from game.ui.scene import Scene
from game.ui.widgets.button import button


class StartScene(Scene):
    uses_banner = True

    def close(self) -> None:
        """There is nowhere to go back to."""

    def act(self, action: Action) -> None:
        if action is Action.OPERATOR and self.context.venue and self.context.venue.config.pin:
            self.context.go("operator")

    def build(self, view: View) -> None:
        tr, frame, player = self.tr, view.frame, self.club.roster.player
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
        modes = self.context.boards
        if frame.wide:
            cells = cards.centred(340 * len(modes), 420).columns(len(modes), frame.space)
        else:
            cells = cards.centred(h=230 * len(modes)).rows(len(modes), frame.space)
        for name, cell in zip(modes, cells, strict=True):
            self._build_choice(view, cell, name)
        self._build_links(view, links)

    def _build_choice(self, view: View, box: Box, name: str) -> None:
        preset = next((preset for preset in PRESETS if preset.name == name), None)
        text = board_text(self.tr, preset.pieces, preset.seconds) if preset else self.tr(f"about.{name}")
        picture = PRESET_PIECES.get(name, name)
        choice_card(view, name, box, picture, self.tr(f"board.{name}"), text, partial(self._play, name))

    def _build_links(self, view: View, box: Box) -> None:
        tr, gap = self.tr, view.frame.gap
        links = [("leaderboard", "leaderboard.title", "trophy"), ("help", "help.title", "help")]
        if len(self.context.languages) > 1:
            links.append(("language", "language.name", "globe"))
        if self.club.has_played:
            links.append(("fresh", "kiosk.new_player", "person"))
        counts = [len(links)] if view.frame.wide else [2, len(links) - 2] if len(links) > 2 else [1, 1]
        cells = [
            cell
            for count, row in zip(counts, box.rows(len(counts), gap), strict=True)
            for cell in row.columns(count, gap)
        ]
        for (outcome, text, icon), cell in zip(links, cells, strict=True):
            command = partial(self.context.go, outcome)
            button(view, outcome, cell, tr(text), command, icon=icon)

    def _play(self, name: str) -> None:
        self.context.play(self.club.modes.named(name))
