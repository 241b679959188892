"""Before Tactics: the step, and where the tactics come from."""

from functools import partial

from game.config.bindings import Action
from game.logic.modes.tactics import Tactics
from game.logic.round.challenge import TACTIC_STEPS
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import to
from game.ui.panels.choice import choice_card
from game.ui.shell.pick import PickScene
from game.ui.shell.scene import Scene, cycled
from game.ui.widgets.button import button, main_button

_PICTURES = (("discs", theme.GREEN), ("grid", theme.VIOLET), ("moves", theme.CORAL))


class TacticsSetUpScene(Scene):
    screen = "tactics_set_up"

    def enter(self) -> None:
        level = partial(self.club.training.tactics_level, self.profile.player.id)
        self._levels = {step.value: level(step) for step in TACTIC_STEPS}
        self._sizes = {deck.name: deck.puzzles for deck in self.club.positions.decks() if deck.puzzles}
        self._decks = ["", *self._sizes]

    def leave(self) -> None:
        self.profile.save_settings()

    def act(self, action: Action) -> None:
        self._choose(cycled(list(self._levels), self.profile.settings.tactics_step, action))

    def build(self, view: View) -> None:
        tr, frame, chosen = self.tr, view.frame, self.profile.settings.tactics_step
        main, note, body = self.page(view, tr("mode.tactics"))
        if not frame.wide:
            note, body = body.cut_bottom(frame.main_height, frame.gap)
        if len(self._decks) > 1:
            source, body = body.cut_bottom(theme.TOUCH + 8, frame.space)
            self._build_source(view, source)
        cells = body.columns(3, frame.gap) if frame.wide else body.rows(3, frame.gap)
        for step, (icon, colour), cell in zip(self._levels, _PICTURES, cells, strict=True):
            texts, choose = (tr(f"tactics.{step}"), tr(f"tactics.{step}.about")), partial(self._choose, step)
            choice_card(view, f"step.{step}", cell, icon, *texts, choose, step == chosen, colour)
        if size := self._sizes.get(self.profile.settings.tactics_deck):
            view.figure(note, tr("mode.deck"), tr("unit.positions", n=size), theme.VIOLET)
        else:
            view.figure(
                note, tr("tactics.level"), tr("unit.pieces", n=self._levels[chosen].pieces), theme.VIOLET
            )
        main_button(view, main, tr("follow.start"), partial(self.play, Tactics.name), icon="play")

    @property
    def _source(self) -> int:
        deck = self.profile.settings.tactics_deck
        return self._decks.index(deck) if deck in self._decks else 0

    def _build_source(self, view: View, box: Box) -> None:
        names = [name or self.tr("follow.from_games") for name in self._decks]

        def pick(at: int) -> None:
            self.profile.change_settings(tactics_deck=self._decks[at])

        way = to(PickScene, self.tr("mode.tactics"), names, self._source, pick)
        text = names[self._source]
        button(view, "source", box, text, partial(self.go, way), icon="down", size=theme.LARGE, foreign=True)

    def _choose(self, step: str) -> None:
        self.profile.change_settings(tactics_step=step)
