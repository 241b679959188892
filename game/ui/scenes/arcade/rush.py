"""Rush in play: the question, the clock, the score and the next one to beat."""

import math
from functools import partial

import chess

from game.club.rush import Rush, RushSeen, targets
from game.config.bindings import Action
from game.logic.arcade.rush import BONUS_MS, LENGTH_MS, RUNNING, RushView, Target, next_to_beat
from game.logic.commands import Leave, PickSquare
from game.logic.position.fen import placement_of
from game.logic.round.question import Answered, QuestionKind
from game.ui import entrances, theme
from game.ui.board.cursor import board_control
from game.ui.board.layout import RoundLayout, round_layout
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit, Way, to
from game.ui.input.intents import Intent
from game.ui.panels.avatar import show_avatar
from game.ui.panels.entry_name import entry_name
from game.ui.panels.question import QuestionPanel
from game.ui.panels.timer import count_after, show_count
from game.ui.scenes.arcade.panels.piece_hopper import PieceHopper
from game.ui.scenes.arcade.rush_end import RushEndScene
from game.ui.shell.activity_scene import ActivityScene
from game.ui.shell.board_scene import BoardScene
from game.ui.shell.context import Context
from game.ui.widgets.badges import dots, emblem
from game.ui.widgets.dialog import show_dialog, stay_or
from game.ui.widgets.page import close_button

_BAR_STEP_MS = 100
_NEWS_MS = 1200
"""How long the seconds that were won or lost stay in sight."""
_POP_MS = 220
_URGENT_SECONDS, _TICKING_SECONDS = 10, 5
_DOT = 28


class RushScene(ActivityScene[RushSeen], BoardScene):
    screen = "rush"
    in_game = True

    def __init__(self, context: Context, rush: Rush) -> None:
        super().__init__(context, rush)
        assert self.seen.run is not None
        self._run = self.seen.run
        """As it was last seen under way. It stays on the screen while the result is stored."""
        self._leaving = "rush.leave_unhurried" if rush.unhurried else "rush.leave"
        self._panel = QuestionPanel(self.send, theme.PINK)
        self._panel.picker = self._hopper = PieceHopper(lambda square: self.send(PickSquare(square)))
        self._news = (0, 0)
        """The latest change to the clock, and until when it is shown."""
        self._scored_at = -_POP_MS
        self._heard = 0
        self.scores_changed()

    def scores_changed(self) -> None:
        self._targets = targets(self.context.policy, self.profile)

    @property
    def _seconds(self) -> int:
        """Those that are left, or the figure of the 3-2-1."""
        run, now = self._run, self.context.now
        return count_after(now - run.since) if run.counting_in else math.ceil(run.left_ms(now) / 1000)

    @property
    def wake_at(self) -> int | None:
        return None if self._run.stands_at else min(self._run.deadline, self.context.now + _BAR_STEP_MS)

    @property
    def _left_ms(self) -> int:
        """In the steps by which the bar shrinks."""
        step = 1000 if self.context.settings.reduced_motion else _BAR_STEP_MS
        return math.ceil(self._run.left_ms(self.context.now) / step) * step

    def pulse(self) -> object:
        has_news = self.context.now < self._news[1]
        return self._run, self._seconds, self._left_ms, has_news, self.eased(self._scored_at, _POP_MS)

    def intercept(self, intent: Intent) -> bool:
        """A stick that slips off a row of choices must not end up on the X."""
        asked = self._run.asked
        return bool(asked and asked.choices and not self.dialog) and intent in (Action.UP, Action.DOWN)

    def update(self) -> None:
        super().update()
        if self.seen.run and self._seconds != self._heard:
            self._heard = self._seconds
            if 0 < self._heard <= _TICKING_SECONDS:
                self.context.audio.play("tick")

    def react(self, before: RushSeen) -> None:
        if result := self.seen.result:
            self.go(to(RushEndScene, result, self.activity.status.completed))
        if not (run := self.seen.run):
            return
        old, self._run, now = self._run, run, self.context.now
        if (asked := run.asked) != old.asked:
            self._hopper.restrict(
                placement_of(asked.fen) if asked and asked.kind is QuestionKind.MOVED else ()
            )
        if isinstance(old.question, Answered) and not isinstance(run.question, Answered):
            self._hopper.cursor = chess.E4
        if old.counting_in and not run.counting_in:
            self.context.audio.play("go")
        elif isinstance(run.question, Answered) and not isinstance(old.question, Answered):
            self.context.audio.play(self._sound_of(old, run))
            self._scored_at = now if run.question.right else self._scored_at
            self._news = (run.time_change_ms, now + _NEWS_MS) if run.time_change_ms else self._news

    def _sound_of(self, old: RushView, run: RushView) -> str:
        """Right answers running climb a scale."""
        if run.time_change_ms:
            return "perfect" if run.time_change_ms > 0 else "remove"
        passed = any(target.score == old.score > 0 for target in self._targets)
        return "star3" if passed else f"note{2 * run.running - 1}"

    def close(self) -> None:
        if self._run.counting_in:
            self.send(Leave())
            self.go(Exit.LEAVE)
        else:
            stop = partial(self.send, Leave())
            self.ask(stay_or(self.tr, "stop.title", self.tr(self._leaving), "stop.confirm", stop))

    def compose(self, view: View) -> None:
        self.build(view)
        if self.dialog:
            # Beside the board, because the clock runs on.
            show_dialog(view, self.dialog, self.close_dialog, within=round_layout(view.frame).panel)

    def build(self, view: View) -> None:
        layout, run = round_layout(view.frame), self._run
        self._panel.build_board(view, layout.board, run.question)
        if not run.asked:
            # It keeps a stick's focus from the X between questions.
            board_control(view, layout.board, self._hopper)
            view.first_focus = "board"
        view.say(self.tr("ear.by_sight"))
        if run.counting_in:
            show_count(view, layout.board, self._seconds)
        self._build_clock(view, layout)
        close_button(view, layout.close, self.close)
        prompt, score = self._rooms(view, layout)
        ready = self.tr("study.ready") if run.counting_in else ""
        self._panel.build_prompt(view, prompt, self.tr, run.question, ready)
        self._build_score(view, score)
        self._build_target(view, layout.actions, next_to_beat(self._targets, run.score))

    def _rooms(self, view: View, layout: RoundLayout) -> tuple[Box, Box]:
        """Those of the question and of the score."""
        body = layout.body
        if layout.aside:
            return body, layout.aside
        if layout.broad:
            score, prompt = body.cut_right(250, view.frame.space)
        else:
            score, prompt = body.cut_bottom(min(230, body.h * 0.42) if view.frame.wide else 92, 12)
        return prompt, score

    def _clock_colour(self, calm: str) -> str:
        change, until = self._news
        if self.context.now < until:
            return theme.GOOD if change > 0 else theme.BAD
        return theme.BAD if self._left_ms <= _URGENT_SECONDS * 1000 else calm

    def _build_clock(self, view: View, layout: RoundLayout) -> None:
        row = layout.header if layout.aside else layout.header._replace(y=layout.close.y, h=layout.close.h)
        figures, bar = row.cut_right(68, 8)
        view.bar(bar.centred(h=14), self._left_ms / LENGTH_MS, self._clock_colour(theme.PINK))
        minutes, seconds = divmod(math.ceil(self._left_ms / 1000), 60)
        colour = self._clock_colour(theme.TEXT)
        view.text(figures, f"{minutes}:{seconds:02}", 30, colour, bold=True, align="right", spoken="")

    def _build_score(self, view: View, box: Box) -> None:
        tr, run, (change, until) = self.tr, self._run, self._news
        if box.h < 140:
            figure, streak = box.centred(440).columns((2, 3), 8)
            streak = streak.centred(h=_DOT + 54)
        else:
            streak, figure = box.centred(h=230).cut_bottom(_DOT + 54)
        size = min(124, figure.h * 0.86) * (0.8 + 0.2 * self.eased(self._scored_at, _POP_MS))
        view.text(figure, str(run.score), round(size / 4) * 4, theme.ACCENT, bold=True, align="centre")
        row, words = streak.cut_top(_DOT, 6)
        dots(
            view,
            row.centred(RUNNING * _DOT * 1.2).moved(_DOT / 10, 0),
            run.running,
            RUNNING,
            theme.PINK,
            _DOT,
        )
        if self.context.now < until:
            text = f"{'+' if change > 0 else '−'}{tr('unit.seconds', n=abs(change) // 1000)}"
            view.text(words, text, theme.TITLE, self._clock_colour(""), bold=True, align="centre")
        else:
            text = tr("rush.more", n=RUNNING - run.running, seconds=tr("unit.seconds", n=BONUS_MS // 1000))
            view.text(words, text, theme.LARGE, theme.MUTED, align="centre")

    def _build_target(self, view: View, box: Box, target: Target | None) -> None:
        if not any(each.score for each in self._targets):
            return
        view.card(box, theme.CARD)
        picture, rest = box.inset(16, 8).cut_left(min(48, box.h - 16), 12)
        if not target:
            emblem(view, picture, "trophy", theme.ACCENT)
            view.text(rest, self.tr("squares.record"), theme.LARGE, theme.GOOD, bold=True)
            return
        if target.avatar:
            show_avatar(view, picture, target.avatar)
        else:
            emblem(view, picture, "target", theme.PINK)
        score, name = rest.cut_right(64, 8)
        entry_name(view, name, target.name or self.tr("climb.best"), theme.LARGE)
        view.text(score, str(target.score), theme.FIGURE, bold=True, align="right")


def begin_rush(context: Context) -> Way:
    """To a new run, once it is paid for."""
    rush = Rush(context.session, unhurried=context.scanning)
    return to(RushScene, rush) if context.begin(rush) else entrances.COINS(entrances.RUSH)
