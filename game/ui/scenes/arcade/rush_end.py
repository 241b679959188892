"""The end of a Rush: the score, and its place among the others."""

from functools import partial

from game.club.rush import RushResult, best_rush
from game.logic.arcade.rush import RUSH
from game.logic.leaderboard.boards import ranked
from game.logic.players.names import same_name
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit
from game.ui.panels.links import leaderboard_link
from game.ui.panels.table import HEADING_HEIGHT, table_heading, table_row
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.badges import emblem
from game.ui.widgets.button import main_button
from game.ui.widgets.confetti import confetti
from game.ui.widgets.page import empty_card

AFTERMATH_MS = 700
"""An answer that was on its way at the bell must not press what comes in its place."""
_ROW, _MOST_ROWS = 66, 8


class RushEndScene(Scene):
    screen = "rush_end"
    in_game = True
    shows_score = True
    way_out = Exit.LEAVE

    def __init__(self, context: Context, result: RushResult, timed_out: bool) -> None:
        super().__init__(context)
        self._result, self._timed_out, self._ended = result, timed_out, context.now
        self._standing = self.session.placing.standing if self.session.placing else None
        self._celebrates = result.is_best or bool(self._standing and self._standing.rank == 1)
        self._period = "today" if self._standing and self._standing.today_only else "all_time"
        context.audio.play("fanfare" if self._celebrates else "good" if result.tally.correct else "poor")

    def enter(self) -> None:
        self.started = max(self.started, self._ended + AFTERMATH_MS)
        self._best = best_rush(self.profile)
        self.scores_changed()

    def scores_changed(self) -> None:
        policy, placing = self.context.policy, self.session.placing
        # An entry without a name is not on the leaderboard yet.
        unsigned = [placing.entry] if placing and self.session.can_sign else []
        stored = ranked([*unsigned, *policy.of_period(self.club.leaderboards.read(), RUSH, self._period)])
        self._entries = policy.shown(stored)
        # A name holds one rank, so a better score may stand in this one's place.
        names = [entry.name for entry in stored if placing and entry.id == placing.entry.id]
        owned = {entry.id for entry in stored for name in names if same_name(entry.name, name)}
        owned |= {entry.id for entry in unsigned}
        self._own = next((at for at, entry in enumerate(self._entries) if entry.id in owned), None)

    def build(self, view: View) -> None:
        tr = self.tr
        title, caption = tr("mode.rush"), ""
        if self._timed_out:
            title, caption = tr("rush.over"), title
        main, link, body = self.page(view, title, *self.unless_unsaved(caption), others="one")
        score, table = self._split(view, body)
        self._build_score(view, score)
        self._build_table(view, table)
        leaderboard_link(view, self, link)
        main_button(view, main, tr("summary.again"), partial(self.play, RUSH), "retry")

    def floating(self, view: View) -> None:
        if self._celebrates:
            confetti(view, self._split(view, view.frame.area)[0], self.context.now - self._ended)

    def _split(self, view: View, box: Box) -> list[Box]:
        return (box.columns if view.frame.wide else box.rows)((0.44, 0.56), view.frame.space + 8)

    def _build_score(self, view: View, box: Box) -> None:
        tr, (tally, is_best, _), standing = self.tr, self._result, self._standing
        view.card(box)
        inner = box.inset(view.frame.padding).centred(h=440)
        words, inner = inner.cut_bottom(56)
        figures, inner = inner.cut_bottom(72, 8)
        if inner.h > 230:
            picture, inner = inner.cut_top(96)
            emblem(view, picture, "trophy" if self._celebrates else "bolt", theme.PINK)
        view.text(
            inner, str(tally.correct), min(150, inner.h * 0.85), theme.ACCENT, bold=True, align="centre"
        )
        values = [("result.wrong", tally.wrong)]
        if self._best and not is_best:
            values.append(("climb.best", self._best))
        elif tally.pieces:
            values.append(("climb.largest", tally.pieces))
        for (label, value), cell in zip(values, figures.centred(380).columns(len(values), 8), strict=True):
            view.figure(cell, tr(label), str(value), size=theme.TITLE, align="centre")
        parts = [tr("result.rank", rank=standing.rank)] if standing else []
        parts += [tr("squares.record")] if is_best else []
        if parts:
            colour = theme.GOOD if self._celebrates else theme.TEXT
            view.text(words, " · ".join(parts), theme.FIGURE, colour, bold=True, align="centre", wrap=True)
        elif not tally.correct:
            view.text(words, tr("climb.verdict.0"), colour=theme.MUTED, align="centre", wrap=True)

    def _build_table(self, view: View, box: Box) -> None:
        """The leader, and then the player's row among its neighbours."""
        tr, entries = self.tr, self._entries
        if not self._result.ranked:
            empty_card(view, box, "trophy", tr("rush.unranked"), theme.ACCENT)
            return
        if not entries:
            empty_card(view, box, "trophy", tr("leaderboard.empty"), theme.ACCENT)
            return
        heading, box = box.cut_top(HEADING_HEIGHT, 2)
        table_heading(view, heading, tr, RUSH)
        count = min(_MOST_ROWS, int(box.h // _ROW))
        first = max(1, min(len(entries), (self._own or 0) + 2) - count + 1)
        for at, row in zip([0, *range(first, len(entries))], box.rows(count, 8), strict=False):
            entry = entries[at]
            table_row(
                view, row, tr, at + 1, entry._replace(name=entry.name or tr("climb.you")), at == self._own
            )
