"""The end of a level: its stars, and the way on."""

from functools import partial

from game.logic.journey import progress
from game.logic.journey.levels import LEVELS
from game.logic.round.record import RoundRecord
from game.logic.round.scoring import MOST_STARS
from game.logic.round.summary import LevelEnd
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import to
from game.ui.panels.figure import Mood, show_figure
from game.ui.panels.landscape import draw_scenery
from game.ui.scenes.journey.base import Choice, LevelScene
from game.ui.scenes.journey.prize import PrizeScene
from game.ui.shell.context import Context
from game.ui.widgets.button import button, main_button
from game.ui.widgets.confetti import bursts
from game.ui.widgets.page import action_row
from game.ui.widgets.stars import ArrivingStars

_FIRST_STAR_MS = 300


class LevelEndScene(LevelScene):
    screen = "level_end"
    in_game = True

    def __init__(self, context: Context, ending: LevelEnd) -> None:
        super().__init__(context, ending.level, ending.task)
        self._ending, self._won = ending, ending.stars
        self._stars = ArrivingStars(context, self._won, context.now + _FIRST_STAR_MS)

    @property
    def lesson(self) -> tuple[str, ...]:
        return (self.tr(self._ending.verdict),)

    def update(self) -> None:
        self._stars.update()

    def pulse(self) -> object:
        return self._stars.pulse()

    def close(self) -> None:
        """No way out passes a new prize by."""
        if self._ending.prize:
            self.go(to(PrizeScene, self.level.world, self.task))
        else:
            super().close()

    def build(self, view: View) -> None:
        frame = view.frame
        draw_scenery(view, frame.whole, self.level.world)
        main, tools, body = action_row(frame, frame.area, "tools")
        self._draw_card(view, body.centred(560, 532))
        first, *others = self._choices()
        tools = tools._replace(w=min(tools.w, 280 * len(others))) if frame.wide else tools
        for other, cell in zip(others, tools.columns(len(others), frame.gap), strict=True):
            button(view, other.key, cell, other.text, other.command, icon=other.icon, size=theme.LARGE)
        main_button(view, main, first.text, first.command, first.icon)

    def floating(self, view: View) -> None:
        if self._won == MOST_STARS:
            bursts(view, 2, self.context.now - self._stars.end)

    def _choices(self) -> list[Choice]:
        """The first is the main action."""
        tr, level = self.tr, self.level
        to_map = Choice("map", tr("journey.map"), "map", self.close)
        again = Choice(
            "again", tr("summary.again" if self._won else "journey.again"), "retry", self.start_level
        )
        if self._ending.prize:
            return [Choice("prize", tr("journey.prize"), "trophy", self.close)]
        if self.task:
            onwards = partial(self.go, entrances.TASK(self.task))
            later = Choice("later", tr("journey.later"), "close", self.close)
            return [Choice("next", tr("result.onward"), "play", onwards), later, again]
        if self._won and level != LEVELS[-1]:
            onwards = partial(self.go, entrances.JOURNEY(level))
            return [Choice("next", tr("journey.next"), "play", onwards), to_map, again]
        # After a jump that fell short, the way on is the player's own level.
        if self._won or progress.is_jump(self.achievements, level):
            return [to_map, again]
        return [again, to_map]

    def _draw_card(self, view: View, box: Box) -> None:
        tr, level, records = self.tr, self.level, self._ending.boards
        face, card = box.cut_top(140, -40)
        view.card(card, theme.WELL, 28)
        show_figure(view, face, Mood.GLAD if self._won else Mood.PUZZLED)
        name, won, verdict, boards = card.cut_top(24)[1].inset(28, 26).spread(30, 150, 64, 48)
        title = tr("journey.named", n=level.number, title=tr(level.title))
        title, colour = self.unless_unsaved(title)
        view.text(name, title, theme.LARGE, colour, align="centre")
        self._stars.draw(view, won)
        view.text(
            verdict, tr(self._ending.verdict), theme.TITLE, bold=True, align="centre", wrap=True, title=True
        )
        view.card(boards, theme.CARD, boards.h)
        for record, cell in zip(records, boards.columns(len(records)), strict=True):
            self._draw_board(view, cell, record)

    def _draw_board(self, view: View, box: Box, record: RoundRecord) -> None:
        """How one board went. An eye marks one that had help."""
        icon, colour = ("eye", theme.BLUE) if record.had_help else ("check", theme.GREEN)
        icon, colour = (icon, colour) if record.stars else ("close", theme.BAD)
        if record.challenge.question:
            view.icon(box.square(26), icon, colour)
        elif record.challenge.rules.gentle:
            held, asked = record.score.correct, len(record.challenge.to_place)
            picture, row = box.centred(min(box.w - 12, 32 + 20 * asked)).cut_left(26, 6)
            view.icon(picture, icon, colour)
            for index, cell in enumerate(row.columns(asked)):
                view.disc(cell.square(min(14, cell.w - 3)), theme.GREEN if index < held else theme.DISABLED)
        else:
            text = self.tr("unit.percent", n=record.score.accuracy)
            picture, words = box.centred(view.text_width(text, theme.LARGE, True) + 32).cut_left(26, 6)
            view.icon(picture, icon, colour)
            view.text(words, text, theme.LARGE, bold=True)
