"""Asks whether the one who typed a name is the player who has played without one."""

from functools import partial

from game.logic.journey.progress import current_level
from game.logic.players.achievements import star_total
from game.logic.players.names import BadNameError
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import Callback, View
from game.ui.exits import Way
from game.ui.panels.avatar import show_avatar
from game.ui.scenes.players.panels.player_row import shown_name
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.button import button
from game.ui.widgets.page import page


class IsYouScene(Scene):
    screen = "is_you"

    def __init__(self, context: Context, name: str, signing: bool, then: Way) -> None:
        super().__init__(context)
        self._name, self._signing, self._then = name, signing, then
        self._why = "name.played_before"

    def enter(self) -> None:
        tr, self._player = self.tr, self.profile.up_to_date()
        reached = self.club.training.achievements(self._player.id)
        self._figures = [(tr("progress.rounds"), str(self.session.earlier_rounds(self._signing)))]
        if star_total(reached):
            level = tr("journey.level", n=current_level(reached).number)
            self._figures.append((tr("mode.journey"), level))

    def close(self) -> None:
        self.go(self._then)

    def build(self, view: View) -> None:
        """Neither answer is the main action, so that a second Enter takes over nobody."""
        tr, frame = self.tr, view.frame
        body = page(view, tr("name.is_you"), self.close).centred(620, 520)
        answers, rest = body.cut_bottom(2 * frame.main_height + frame.gap, frame.space)
        why, card = rest.cut_top(64, frame.gap)
        view.text(why, tr(self._why), theme.LARGE, align="centre", wrap=True)
        self._build_player(view, card)
        yes, no = answers.rows(2, frame.gap)
        answer = partial(button, view, size=theme.FIGURE)
        answer("yes", yes, tr("name.is_me"), self._command(self._take_name), icon="check")
        answer("no", no, tr("name.not_me"), self._command(self._start_anew), icon="person")

    def _build_player(self, view: View, box: Box) -> None:
        view.card(box)
        who, figures = box.inset(20).rows((3, 2), 8)
        picture, name = who.cut_top(who.h - 40, 4)
        show_avatar(view, picture.square(), self._player.settings.avatar)
        view.text(
            name, shown_name(self.tr, self._player), theme.FIGURE, bold=True, align="centre", foreign=True
        )
        for cell, figure in zip(figures.columns(len(self._figures), 12), self._figures, strict=True):
            view.figure(cell, *figure, align="centre")

    def _command(self, answer: Callback) -> Callback:
        def step() -> None:
            try:
                answer()
            except BadNameError as error:
                # Another copy of the game has taken the name meanwhile.
                self._why = f"name.{error.problem}"
            else:
                self.go(self._then)

        return partial(self.after_saving, step)

    def _take_name(self) -> None:
        self.profile.set_name(self._name)

    def _start_anew(self) -> None:
        players = self.club.players
        [newcomer] = players.new_faces([players.free_name(self._name)], self.profile.own_settings)
        if self._signing:
            self.session.hand_over(newcomer)
        else:
            self.context.session = self.context.policy.switch(self.session, newcomer)
