"""How the player is doing."""

from functools import partial

from game.club.train.progress import Progress
from game.config.bindings import Action
from game.logic.message import signed
from game.logic.modes.table import MAIN_TRAINING, stored_title
from game.logic.players.player import Player
from game.logic.players.rating import shown_move
from game.logic.round.history import PlayedRound
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.scenes.train.panels.progress import accuracy_page, misses_page, overview_page
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene, cycled
from game.ui.widgets.button import choice_row, main_button
from game.ui.widgets.page import action_row, empty_card, page
from game.ui.widgets.scroller import ListState, scrolling_list

_TABS = ("overview", "accuracy", "misses", "rounds")


class ProgressScene(Scene):
    screen = "progress"
    takes_files = True
    shows_today = True

    def __init__(self, context: Context, pupil: Player | None = None) -> None:
        """A coach looks at a `pupil`'s progress, and can play nothing from it."""
        super().__init__(context)
        self._pupil = pupil
        self._tab, self._list = _TABS[0], ListState()
        self._progress: Progress | None = None

    def enter(self) -> None:
        read = partial(Progress, self.club, self._pupil or self.profile.player)
        self.off_frame(read, partial(setattr, self, "_progress"))

    def act(self, action: Action) -> None:
        self._tab = cycled(_TABS, self._tab, action)

    def build(self, view: View) -> None:
        if self._progress:
            self._build_read(view, self._progress)
        else:
            page(view, self.tr("progress.title"), self.close, self._name, foreign=True)

    @property
    def _name(self) -> str:
        return (self._pupil or self.profile.player).name or self.tr("players.unnamed")

    def _build_read(self, view: View, progress: Progress) -> None:
        tr, frame, analysis = self.tr, view.frame, progress.analysis
        for_coach = self._pupil is not None
        charted = self._tab in ("accuracy", "misses") and analysis.rounds and not self._pupil
        caption = tr("progress.window", n=analysis.rounds) if charted else self._name
        body = page(view, tr("progress.title"), self.close, caption, foreign=not charted)
        if progress.is_empty and self._pupil:
            empty_card(view, body, "chart", tr("class.unplayed"))
            return
        if progress.is_empty:
            main, _, body = action_row(frame, body)
            empty_card(view, body, "chart", tr("progress.empty"))
            main_button(view, main, tr("train.start"), lambda: self.play(MAIN_TRAINING))
            return
        if not progress.rounds:
            # The other tabs are all about rounds.
            overview_page(view, body, tr, progress, for_coach)
            return
        tabs, body = body.cut_top(theme.TOUCH, frame.gap)
        options = [(tab, tr(f"progress.{tab}")) for tab in _TABS]
        choice_row(view, "tab", tabs, options, self._tab, partial(setattr, self, "_tab"))
        if self._tab == "overview":
            overview_page(view, body, tr, progress, for_coach)
        elif self._tab != "rounds" and not analysis.rounds:
            empty_card(view, body, "chart", tr("progress.nothing" if for_coach else "progress.empty"))
        elif self._tab == "accuracy":
            accuracy_page(view, body, tr, analysis, for_coach)
        elif self._tab == "misses":
            misses_page(view, body, tr, analysis, for_coach)
        else:
            pick = None if self._pupil else self._open
            for index, row in scrolling_list(view, body, self._list, progress.rounds, pick=pick):
                if played := progress.past_round(index):
                    self._build_round(view, row, played)
        view.first_focus = "list" if self._tab == "rounds" else f"tab.{self._tab}"

    def _build_round(self, view: View, box: Box, played: PlayedRound) -> None:
        tr, challenge, accuracy = self.tr, played.record.challenge, played.record.score.accuracy
        view.card(box, radius=theme.RADIUS)
        arrow, rest = box.inset(14, 0).cut_right(22, 8)
        score, mode, pieces, day, move = rest.columns((10, 18, 14, 15, 7), 8)
        colour = theme.accuracy_colour(accuracy)
        if challenge.question:
            view.icon(score.cut_left(30)[0], "check" if accuracy else "close", colour)
        else:
            view.text(score, tr("unit.percent", n=accuracy), theme.LARGE, colour, bold=True)
        title = tr(stored_title(challenge))
        if challenge.deck:
            above, mode = mode.inset(0, 4).rows(2)
            view.text(mode, challenge.deck, colour=theme.MUTED, foreign=True)
            mode = above
        view.text(mode, title, bold=True, wrap=True)
        view.text(pieces, tr("unit.pieces", n=challenge.pieces), colour=theme.MUTED)
        view.text(day, tr.date(played.day, with_year=box.w > 620), colour=theme.MUTED)
        if played.change:
            change = shown_move(*played.change)
            view.text(move, signed(change), colour=theme.change_colour(change), align="right")
        if not self._pupil:
            view.icon(arrow, "right", theme.MUTED)

    def _open(self, index: int) -> None:
        if self._progress and (played := self._progress.past_round(index)):
            self.session.revisit(played)
            self.go(entrances.RESULT)
