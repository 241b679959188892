"""Before Follow the moves: the step, and where the lines come from."""

from collections.abc import Sequence
from functools import partial

from game.club import pack_openings
from game.config.bindings import Action
from game.logic.modes.follow import Follow
from game.logic.players.player import LEAST_PIECES_FROM_PLAY, LINE_SOURCES
from game.logic.round.challenge import MAX_PIECES, MOVE_STEPS
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import to
from game.ui.panels.choice import choice_card
from game.ui.shell.pick import PickScene
from game.ui.shell.scene import Scene, cycled
from game.ui.widgets.button import button, choice_row, main_button
from game.ui.widgets.slider import HEIGHT, slider

_PICTURES = (("eye", theme.GREEN), ("moves", theme.VIOLET), ("blindfold", theme.CORAL))


class FollowSetUpScene(Scene):
    screen = "follow_set_up"

    def enter(self) -> None:
        self._depths = {step: self.club.training.depth(self.profile.player.id, step) for step in MOVE_STEPS}
        self._decks = [deck.name for deck in self.club.positions.decks() if deck.lines]

    def leave(self) -> None:
        self.profile.save_settings()

    def act(self, action: Action) -> None:
        self._set("follow_step", cycled(MOVE_STEPS, self.profile.settings.follow_step, action))

    def build(self, view: View) -> None:
        tr, frame, settings = self.tr, view.frame, self.profile.settings
        main, note, body = self.page(view, tr("mode.follow"))
        if not frame.wide:
            note, body = body.cut_bottom(frame.main_height, frame.gap)
        source, steps = body.cut_bottom(theme.TOUCH + HEIGHT + frame.gap + 2 * frame.padding, frame.space)
        cells = steps.columns(3, frame.gap) if frame.wide else steps.rows(3, frame.gap)
        for step, (icon, colour), cell in zip(MOVE_STEPS, _PICTURES, cells, strict=True):
            title, text = tr(f"follow.{step}"), tr(f"follow.{step}.about")
            choose, chosen = partial(self._set, "follow_step", step), step == settings.follow_step
            choice_card(view, f"step.{step}", cell, icon, title, text, choose, chosen, colour)
        self._build_source(view, source)
        depth = next(depth for step, depth in self._depths.items() if step == settings.follow_step)
        view.figure(note, tr("follow.depth"), tr("follow.half_moves", n=depth), theme.VIOLET)
        if settings.follow_source == "own" and not self._decks:
            main_button(view, main, tr("decks.title"), partial(self.go, entrances.DECKS), icon="deck")
        else:
            main_button(view, main, tr("follow.start"), partial(self.play, Follow.name), icon="play")

    def _build_source(self, view: View, box: Box) -> None:
        tr, settings = self.tr, self.profile.settings
        view.card(box)
        tabs, detail = box.inset(view.frame.padding).cut_top(theme.TOUCH, view.frame.gap)
        options = [(source, tr(f"follow.from_{source}")) for source in LINE_SOURCES]
        choice_row(view, "source", tabs, options, settings.follow_source, partial(self._set, "follow_source"))
        if settings.follow_source == "openings":
            names = ["", *pack_openings()]
            self._build_choice(view, detail, "follow_opening", names, tr("follow.any_opening"))
        elif settings.follow_source == "own" and self._decks:
            self._build_choice(view, detail, "follow_deck", self._decks)
        elif settings.follow_source == "own":
            view.text(detail, tr("follow.no_lines"), theme.LARGE, theme.MUTED, align="centre", wrap=True)
        else:
            pieces, counts = settings.follow_pieces, range(LEAST_PIECES_FROM_PLAY, MAX_PIECES + 1)
            change = partial(self._set, "follow_pieces")
            slider(view, "pieces", detail, tr("menu.pieces"), pieces, counts, change)

    def _build_choice(
        self, view: View, box: Box, setting: str, names: Sequence[str], unnamed: str = ""
    ) -> None:
        name = getattr(self.profile.settings, setting)
        index = names.index(name) if name in names else 0
        title = self.tr(f"follow.from_{self.profile.settings.follow_source}")
        shown = [name or unnamed for name in names]
        way = to(PickScene, title, shown, index, lambda at: self._set(setting, names[at]))
        cell, text = box.centred(720, theme.TOUCH + 8), shown[index]
        button(view, "choose", cell, text, partial(self.go, way), icon="down", size=theme.LARGE, foreign=True)

    def _set(self, setting: str, value: str | int) -> None:
        # Stored settings hold plain texts, not members of an enumeration.
        self.profile.change_settings(**{setting: value if isinstance(value, int) else str(value)})
