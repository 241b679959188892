"""A live game on the big screen: the study, the count, the reveal and the end."""

import math
from functools import partial

from game.club import DeckError
from game.club.live.game import LiveGame
from game.club.live.sources import deal
from game.config.bindings import Action
from game.logic.commands import Command, Done, Leave, Next, Submit
from game.logic.live.plan import Programme
from game.logic.live.reveal import LiveReveal
from game.logic.live.standings import Top
from game.logic.live.views import HOST, LiveStage, LiveTable
from game.logic.message import Message, percentage
from game.logic.round.round_view import Phase, RoundView
from game.ui import theme
from game.ui.board.layout import RoundLayout, round_layout
from game.ui.engine.layout import Box
from game.ui.engine.view import Callback, View
from game.ui.exits import Exit, to
from game.ui.input.intents import Intent
from game.ui.panels.faces import SEAT_COLOURS, Face
from game.ui.panels.finding import group_chart
from game.ui.panels.question import QuestionPanel
from game.ui.panels.timer import count_after, show_count, show_timer
from game.ui.scenes.live.base import RoomScene
from game.ui.scenes.live.choice import GameChoice
from game.ui.scenes.live.door import DoorScene
from game.ui.scenes.live.panels.count import done_count
from game.ui.scenes.live.panels.ending import room_podium
from game.ui.scenes.live.panels.joining import join_strip, two_tone
from game.ui.scenes.live.panels.reveal import reveal_board, slip_lines, top_five
from game.ui.shell.context import Context
from game.ui.widgets.button import PLAIN, button, main_button
from game.ui.widgets.confetti import bursts
from game.ui.widgets.dialog import show_dialog, stay_or
from game.ui.widgets.page import close_button
from game.wording import words_for

_RISE_MS, _REVEAL_MS = 600, 250
_LEAST_OF_A_SKILL = 3
"""With fewer, the room could tell whose bars they are."""
_TEAM_AVATARS = "NRBQ"


def start_game(scene: RoomScene, choice: GameChoice, then: Callback) -> None:
    """Deal the chosen game on the worker, and begin it. A deck that is gone is told, and the room stays."""

    def dealt() -> Programme | Message:
        try:
            return deal(scene.club, choice.plan, scene.room.group)
        except DeckError as error:
            return error.cause

    def begin(programme: Programme | Message) -> None:
        if isinstance(programme, Message):
            scene.tell(programme)
            return
        choice.plan = programme.following
        scene.room.start(programme, scene.context.now)
        then()

    scene.off_frame(dealt, begin)


class LivePlayScene(RoomScene):
    screen = "live"

    def __init__(self, context: Context, choice: GameChoice) -> None:
        super().__init__(context)
        self._choice = choice
        self._question = QuestionPanel(lambda _: None)
        self._begin()

    def _begin(self) -> None:
        assert self.room.game is not None
        self.game: LiveGame = self.room.game
        self.table: LiveTable = self.game.table()
        self._round = self.table.round
        """The last that was seen. It stays on show for the moment of scoring."""
        self._count = 0
        self.started = self._arrived = self.context.now

    @property
    def wake_at(self) -> int | None:
        return self.table.round.deadline if self.table.round else None

    def enter(self) -> None:
        self.update()

    def update(self) -> None:
        before, self.table = self.table, self.game.table()
        self._round = self.table.round or self._round
        if _step(before) != _step(self.table):
            # A press that was meant for the last step must not end this one.
            self.started = self._arrived = self.context.now
            self._sound()
        before_count, self._count = self._count, self._countdown
        if self._count and self._count != before_count:
            self.context.audio.play("tick")

    def _sound(self) -> None:
        if self.table.round and self.table.round.phase is not Phase.COUNTDOWN:
            self.context.audio.play("go" if self.table.round.phase is Phase.STUDY else "hide")
        elif self.table.reveal:
            self.context.audio.play("good")
        elif self.table.top.rows:
            self.context.audio.play("fanfare")

    @property
    def _countdown(self) -> int:
        seen = self.table.round
        return (
            count_after(self.context.now - seen.phase_started)
            if seen and seen.phase is Phase.COUNTDOWN
            else 0
        )

    @property
    def _seconds_left(self) -> int:
        seen = self.table.round
        return max(0, math.ceil((seen.deadline - self.context.now) / 1000)) if seen and seen.deadline else 0

    @property
    def _risen(self) -> float:
        """How far the podium or the reveal's figures have come. All at once would cost a frame."""
        if self.table.reveal:
            return self.eased(self._arrived, _REVEAL_MS)
        return self.eased(self._arrived, _RISE_MS) if self.game.over else 1.0

    def pulse(self) -> object:
        return self.table, self._seconds_left, self._countdown, self._risen

    def is_forward(self, intent: Intent, key: str) -> bool:
        # Some clickers send arrows. Up and down still move the focus.
        return intent is Action.NEXT_PIECE or (
            intent is Action.RIGHT and key == "key:right" and not self.game.over
        )

    @property
    def forward(self) -> Callback | None:
        table = self.table
        if table.stage is LiveStage.END:
            return self._to_lobby if table.is_test else partial(start_game, self, self._choice, self._begin)
        if not table.round:
            return None if table.stage is LiveStage.SCORING else partial(self._send, Next())
        commands: dict[Phase, Command] = {Phase.STUDY: Done(), Phase.RECALL: Submit()}
        return partial(self._send, commands[table.round.phase]) if table.round.phase in commands else None

    def _send(self, command: Command) -> None:
        self.game.send(HOST, command)
        self.game.advance(self.context.now)
        self.update()

    def close(self) -> None:
        if self.game.over:
            self._to_lobby()
        else:
            warning = self.tr("stop.test" if self.table.is_test else "stop.text")
            self.ask(stay_or(self.tr, "stop.title", warning, "stop.confirm", self._stop))

    def _stop(self) -> None:
        self._send(Leave())
        if self.table.is_test or (self.game.over and self.table.top == Top()):
            self._to_lobby()

    def _to_lobby(self) -> None:
        self.after_saving(self._put_away)

    def _put_away(self) -> None:
        self.room.end_game(self.context.now)
        self.go(Exit.BACK)

    def compose(self, view: View) -> None:
        self.build(view)
        if self.dialog:
            # Beside the board while the room looks at it.
            panel = round_layout(view.frame).panel if self.table.round else None
            show_dialog(view, self.dialog, self.close_dialog, within=panel)

    def floating(self, view: View) -> None:
        if self.game.over and self.table.top.rows:
            bursts(view, 3, self.context.now - self._arrived)

    def build(self, view: View) -> None:
        table = self.table
        # The room's board is not turned to suit whoever last played on this machine.
        view.settings = view.settings._replace(black_side=False, coordinates=True)
        if table.stage is LiveStage.END:
            self._build_end(view)
        elif table.reveal:
            self._build_reveal(view, round_layout(view.frame), table.reveal)
        elif self._round and table.stage in (LiveStage.BOARD, LiveStage.SCORING):
            self._build_round(view, round_layout(view.frame), self._round)
        else:
            self._build_pause(view)

    @property
    def _caption(self) -> tuple[str, str]:
        table = self.table
        number = self.tr("duel.board_of", part=table.number, whole=table.length)
        return self.unless_unsaved(number if table.number else self.tr("mode.practice"))

    def _build_frame(self, view: View, layout: RoundLayout, may_open_door: bool) -> tuple[Box, Box, Box]:
        """The caption, the X and the strip. Returns the room for the title, a lesser part and a greater."""
        caption, title = layout.header.cut_top(22)
        text, colour = self._caption
        view.text(caption.moved(0, -3), text, colour=colour, title=True)
        close_button(view, layout.close, self.close)
        gap, door = view.frame.gap, partial(self.go, to(DoorScene)) if may_open_door else None
        if layout.aside or view.frame.wide:
            strip, rest = layout.body.cut_bottom(theme.TOUCH, gap)
            lesser, greater = (rest, layout.aside) if layout.aside else rest.rows((1, 4), gap)
        else:
            rest, greater = layout.body.columns((4, 5), view.frame.space)
            strip, lesser = rest.cut_bottom(84, gap)
        join_strip(view, strip, self.host, door)
        return title, lesser, greater

    def _build_round(self, view: View, layout: RoundLayout, seen: RoundView) -> None:
        tr, table, rebuilding = self.tr, self.table, seen.phase is Phase.RECALL
        title, lesser, greater = self._build_frame(view, layout, rebuilding)
        if rebuilding and not seen.question:
            card = view.frame.units(layout.board).inset(-theme.RIM_WIDTH)
            done_count(view, card, tr, table.done, table.playing)
        else:
            self._question.build_board(view, layout.board, seen)
            # The answers are given on the devices.
            view.controls.pop("board", None)
            view.first_focus = None
        if self._countdown:
            show_count(view, layout.board, self._countdown)
        if seen.question:
            count = tr("unit.of", part=table.done, whole=table.playing)
            two_tone(view, title, tr("common.done"), count, theme.GOOD, theme.TITLE)
            words = tr(words_for(seen))
            view.say(words)
        else:
            step = "recall.title" if rebuilding else "study.ready" if self._countdown else "study.title"
            view.text(title, tr(step), theme.TITLE, bold=True, wrap=title.h > 60)
            words = tr("unit.pieces", n=seen.pieces) if seen.pieces and not seen.asks else ""
            view.say(tr(step))
        colour = theme.ACCENT if seen.question else theme.MUTED
        view.text(lesser, words, theme.TITLE, colour, bold=True, align="centre", wrap=True)
        self._build_clock(view, greater.square(300), seen)
        text = "live.end_now" if rebuilding else "projector.shown.action"
        # For the moment of scoring, it neither turns grey nor is called unavailable.
        forward = self.update if table.stage is LiveStage.SCORING else self.forward
        main_button(view, layout.actions, tr(text), forward, "flag" if rebuilding else "blindfold", PLAIN)

    def _build_clock(self, view: View, dial: Box, seen: RoundView) -> None:
        view.card(dial.inset(4), theme.WELL, dial.w)
        if seen.phase is Phase.COUNTDOWN:
            show_timer(view, dial, seen.seconds * 1000, seen.seconds * 1000)
        elif seen.phase is not Phase.BLANK and seen.deadline and self._seconds_left:
            allowed = max(1000, seen.deadline - seen.phase_started)
            show_timer(view, dial, min(allowed, self._seconds_left * 1000), allowed)

    def _build_reveal(self, view: View, layout: RoundLayout, reveal: LiveReveal) -> None:
        tr = self.tr
        title, lesser, greater = self._build_frame(view, layout, True)
        reveal_board(view, layout.board, tr, reveal, self._risen)
        if reveal.boards:
            words = tr("live.right" if reveal.challenge.question else "live.held")
            figure, colour = tr(percentage(reveal.percent)), theme.accuracy_colour(reveal.percent)
            two_tone(view, title, words, figure, colour, theme.TITLE)
            view.say(f"{words} {figure}")
        else:
            view.text(title, tr("show.original"), theme.TITLE, bold=True, wrap=title.h > 60)
        lines = slip_lines(tr, reveal) or [tr("party.nobody")]
        view.say(*lines)
        if self._risen:
            view.text(lesser, "\n".join(lines), theme.LARGE, wrap=True)
        top_five(view, greater, tr, self.table.top, self._face, self._risen)
        text, icon = ("live.podium", "trophy") if self.table.is_last else ("live.next", "right")
        main_button(view, layout.actions, tr(text), self.forward, icon)

    def _build_pause(self, view: View) -> None:
        """Before the memory test, and between its boards."""
        tr, table = self.tr, self.table
        is_ready = table.stage is LiveStage.READY
        caption = self.unless_unsaved("") if is_ready else self._caption
        main, strip, body = self.page(view, tr("mode.test"), *caption, others="tools")
        self._build_strip(view, strip)
        words, count = body.rows((1, 3), view.frame.space)
        text = tr("test.skill" if is_ready else "test.pause")
        view.text(words, text, theme.TITLE, theme.ACCENT, bold=True, align="centre", wrap=True)
        done_count(view, count, tr, table.done, table.playing)
        main_button(view, main, tr("menu.start" if is_ready else "live.next"), self.forward, "play")

    def _build_end(self, view: View) -> None:
        tr, table = self.tr, self.table
        title = tr("mode.test" if table.is_test else "party.podium")
        main, tools, body = self.page(view, title, *self.unless_unsaved(""), others="tools")
        if table.is_test:
            group_chart(view, body, main, tr, table.finding, _LEAST_OF_A_SKILL)
            main_button(view, main, tr("common.done"), self.forward)
        else:
            if self._risen:
                room_podium(view, body, tr, table.top, self._face, self._risen)
            done, tools = tools.cut_left(min(220, tools.w * 0.3), view.frame.gap)
            button(view, "done", done, tr("common.done"), self._to_lobby, icon="check", size=theme.LARGE)
            main_button(view, main, tr("summary.again"), self.forward, "retry")
        self._build_strip(view, tools)

    def _build_strip(self, view: View, row: Box) -> None:
        strip = row.cut_left(min(row.w, 420))[0] if view.frame.wide else row
        join_strip(view, strip, self.host, partial(self.go, to(DoorScene)))

    def _face(self, who: int) -> Face:
        if self.table.teams:
            return Face(
                self.tr("device.team", name=self.tr(f"duel.seat.{who}")),
                _TEAM_AVATARS[who],
                SEAT_COLOURS[who],
            )
        return self.face_of(self.room.face(who))


def _step(table: LiveTable) -> object:
    return table.stage, table.round and table.round.phase
