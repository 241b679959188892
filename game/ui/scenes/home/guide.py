"""A first win: three tiny boards, with a hand that shows each move."""

import math
from functools import partial
from typing import NamedTuple

from game import spoken
from game.club.guide import Guide
from game.logic.commands import Done, Next, Submit
from game.logic.guide import LESSONS, GuideView
from game.logic.message import Message
from game.logic.position.fen import placement_of
from game.logic.round.round_view import Phase
from game.logic.round.scoring import MOST_STARS
from game.ui import entrances, theme
from game.ui.board.drawing import draw_board, draw_piece, draw_pieces
from game.ui.board.layout import round_layout
from game.ui.board.marks import draw_comparison
from game.ui.board.palette import recall_layout, tile_boxes
from game.ui.board.workbench import Workbench
from game.ui.engine import paint
from game.ui.engine.layout import Box, Frame
from game.ui.engine.motion import progress
from game.ui.engine.view import View
from game.ui.exits import Exit, Way
from game.ui.shell.bench_scene import BenchScene
from game.ui.widgets.badges import dots
from game.ui.widgets.button import BARE, blank_button, bright, button, main_button
from game.ui.widgets.confetti import confetti
from game.ui.widgets.pointing import along, draw_hand, draw_way, middle
from game.ui.widgets.stars import ArrivingStars

_HEADLINE = 48
_TILE = 176
_PAUSE_MS, _TRAVEL_MS = 350, 900
"""The hand rests on the tile, and then goes to the square."""
_MISS_MS = 600
_STARS_AFTER_MS = 300
_RING_STEPS = 90
_VOICE_MS, _VOICE_POLL_MS = 8000, 100
"""How long the first board waits for a voice that is starting, and how often it looks."""


class GuideLayout(NamedTuple):
    dots: Box
    skip: Box
    title: Box
    stage: Box
    """For the timer, the tiles or the stars."""
    footer: Box


def _is_strip(panel: Box) -> bool:
    """As under the board on a square screen."""
    return panel.w > 2.5 * panel.h


def _win_boxes(frame: Frame) -> list[Box]:
    """For the stars, the title, the way on and the way home."""
    panel = round_layout(frame).panel
    if _is_strip(panel):
        praise, ways = panel.centred(h=220).columns(2, 24)
    else:
        praise, ways = panel.centred(560, 500).rows((6, 5), 16)
    home, onward = ways.cut_bottom(theme.TOUCH, 16)
    return [*praise.rows((7, 4), 8), onward, home]


def guide_layout(frame: Frame) -> GuideLayout:
    shared = round_layout(frame)
    skip, row = shared.close._replace(x=shared.header.x, w=shared.close.right - shared.header.x).cut_right(
        150, 12
    )
    footer, body = shared.panel.cut_bottom(44, 4)
    # The hand's way from the tiles to the board must not cross the words.
    if _is_strip(shared.panel):
        stage, title = body.centred(h=_TILE).columns(2, 24)
    elif frame.wide:
        title, stage = body.centred(h=148 + _TILE).cut_top(124, 24)
    else:
        title, stage = body.centred(h=148 + _TILE).cut_bottom(100, 48)
    return GuideLayout(row, skip, title, stage, footer)


class GuideScene(BenchScene):
    screen = "guide"
    _number: int
    _phase: Phase
    _heard: int
    """How many of this board's pieces have had their note."""
    _picked: tuple[str | None, int]
    """The piece in hand, and since when."""

    def enter(self) -> None:
        self.context.activity = guide = Guide(self.context.now, lambda: self.context.voice.says_everything)
        self._look, self._hold = guide.view, guide.hold
        self._voice_due = self.context.now + _VOICE_MS
        self._stars: ArrivingStars | None = None
        self._begin_board()

    @property
    def guide(self) -> GuideView:
        return self._look()

    @property
    def bench_takes_keys(self) -> bool:
        return bool(self.guide.next_move(None))

    @property
    def _awaits_voice(self) -> bool:
        voice = self.context.voice
        return self.context.now < self._voice_due and voice.is_on and voice.available is None

    @property
    def wake_at(self) -> int | None:
        if self._awaits_voice:
            return self.context.now + _VOICE_POLL_MS
        helping = self.guide.help_at > self.context.now and self.guide.next_move(None)
        return None if self.waiting else self.guide.help_at if helping else self.guide.deadline

    @property
    def lesson(self) -> tuple[str, ...]:
        return (self._headline,)

    @property
    def _headline(self) -> str:
        guide = self.guide
        if self._stars:
            return self.tr("guide.won")
        if guide.round.phase is Phase.STUDY:
            return self.tr("guide.look")
        if guide.awaits_submit:
            # By ear, no button is yellow.
            return self.tr("guide.right" if self.context.voice.says_everything else "guide.submit")
        return self.tr(f"guide.where.{guide.number + 1}" if guide.solved_at is None else "guide.right")

    def update(self) -> None:
        if self._awaits_voice:
            self._hold(self.context.now)
        guide, now = self.guide, self.context.now
        if guide.number != self._number:
            self._begin_board()
        elif guide.round.phase is not self._phase:
            self._phase = guide.round.phase
            self.context.audio.play("hide")
        if len(guide.round.attempt) > self._heard:
            self._heard = len(guide.round.attempt)
            self._cheer()
        if guide.solved_at is not None and not self._praised:
            self._praise()
        if self.bench.hand.letter != self._picked[0]:
            self._picked = (self.bench.hand.letter, now)
        if self._stars:
            self._stars.update()

    def pulse(self) -> object:
        stars = self._stars and self._stars.pulse()
        return (
            self.guide.number,
            self.guide.round.phase,
            self._helping,
            self._praised,
            self.bench.pulse(),
            stars,
        )

    def build(self, view: View) -> None:
        layout, tr = guide_layout(view.frame), self.tr
        self._build_board(view)
        hear, row = layout.dots.cut_right(theme.TOUCH, 12)
        dots(
            view,
            row if self.offers_lesson else layout.dots,
            self.guide.number + 1,
            len(LESSONS),
            theme.GREEN,
            22,
        )
        if self._stars:
            self._build_win(view, self._stars)
            return
        if self.guide.round.phase is Phase.STUDY:
            view.main = partial(self._send, Done())
            timer = blank_button(view, "main", layout.stage.square(), view.main, BARE, radius=_TILE)
            timer.tip = Message("study.done")
        elif self.guide.awaits_submit:
            view.say()
            submit = partial(self._send, Submit())
            # Where every later round has it.
            main_button(view, recall_layout(view.frame).main, tr("recall.submit"), submit, "check")
            layout = layout._replace(title=round_layout(view.frame).body.centred(h=190))
        elif self.guide.solved_at is None:
            self.bench.build_palette(view, layout.stage)
        else:
            view.say()
            view.main = partial(self._send, Next())
            box, look = layout.stage.square(), bright(theme.GREEN)
            tick = blank_button(view, "main", box, view.main, look, radius=_TILE)
            tick.tip = Message("common.ok")
            view.icon(tick.face.inset(box.w / 5), "check", theme.ON_ACCENT)
        view.text(layout.title, self._headline, _HEADLINE, bold=True, align="centre", wrap=True, title=True)
        if self.context.on_stick and self.guide.number and self.guide.next_move(None):
            view.text(layout.footer, tr("recall.hint_stick"), colour=theme.MUTED, align="centre", wrap=True)
        # A stick that is wiggled during study must not leave the focus waiting on Skip.
        skip = button(view, "skip", layout.skip, tr("guide.skip"), self.close)
        skip.focusable = "board" in view.controls
        if self.offers_lesson:
            self.hear_again(view, hear).focusable = skip.focusable

    def floating(self, view: View) -> None:
        if self._stars:
            confetti(view, view.frame.units(self.bench.hand.geometry.area), self.context.now - self.started)
            if self.context.now >= self._stars.end:
                onward = _win_boxes(view.frame)[2]
                tip = onward.right - 56, onward.y + onward.h * 0.55
                draw_hand(view, tip, 96, self.context.now - self._stars.end)
        elif self.guide.round.phase is Phase.STUDY:
            self._draw_timer(view, guide_layout(view.frame).stage.square())
        elif self.guide.awaits_submit:
            self._point_at_submit(view)
        else:
            self._draw_miss(view)
            self._draw_help(view)
            self.bench.floating(view)

    def close(self) -> None:
        self._leave(Exit.BACK)

    def _leave(self, way: Way) -> None:
        self.club.first_run.end_guide()
        self.go(way)

    def _begin_board(self) -> None:
        self.bench, self._heard = Workbench(self.context, lambda: self.guide.round, self.context.send), 0
        self._number, self._phase = self.guide.number, self.guide.round.phase
        self._picked, self._praised = (self.bench.hand.letter, self.context.now), False
        self.started = self.context.now
        self.context.audio.play("go")

    def _send(self, command: Done | Submit | Next) -> None:
        self.context.send(command)
        self.update()

    def _cheer(self) -> None:
        """Each piece of the guide is one note higher."""
        earlier = sum(len(lesson.pieces) for lesson in LESSONS[: self.guide.number])
        self.context.audio.play(f"note{earlier + self._heard}")
        if self.guide.awaits_submit:
            self.started = self.context.now

    def _praise(self) -> None:
        self._praised, self.started = True, self.context.now
        if self.guide.won_at is None:
            self.context.audio.play("good")
        else:
            self._stars = ArrivingStars(self.context, MOST_STARS, self.started + _STARS_AFTER_MS)
            self.context.audio.play("fanfare")
            self.club.first_run.end_guide()

    @property
    def _helping(self) -> tuple[int, str] | None:
        """The move that the hand shows now."""
        return (
            self.guide.next_move(self.bench.hand.letter) if self.context.now >= self.guide.help_at else None
        )

    def _square(self, frame: Frame, square: int) -> Box:
        return frame.units(self.bench.hand.geometry.square_area(square))

    def _build_board(self, view: View) -> None:
        area, shown = round_layout(view.frame).board, self.guide.round.shown
        studied = placement_of(shown.fen) if shown else {}
        if self.guide.next_move(None):
            self.bench.build_board(view, area)
            if not self.guide.number:
                self.explain_keys(view, "ear.keys_place")
            self.bench.tell(view)
            view.first_focus = "board"
        else:
            self.bench.hand.geometry = draw_board(view, area)
        geometry, move = self.bench.hand.geometry, self._helping
        aim = [move[0]] if move and move[1] == self.bench.hand.letter else []
        if move:
            view.say(f"{spoken.standing(self.tr, *move)}?")
        for square in studied or aim:
            glow = self._square(view.frame, square).inset(2)
            view.card(glow, theme.ACCENT, 10)
            view.card(glow, theme.TEXT, 10, line=4)
        if studied:
            draw_pieces(view, geometry, studied)
            view.say(spoken.position(self.tr, studied))
        elif self.guide.awaits_submit:
            draw_pieces(view, geometry, self.guide.round.board)
        elif self.guide.solved_at is not None:
            draw_comparison(view, geometry, self.guide.round.board, self.guide.round.board)

    def _build_win(self, view: View, stars: ArrivingStars) -> None:
        picture, title, onward, home = _win_boxes(view.frame)
        stars.draw(view, picture)
        view.text(title, self.tr("guide.won"), _HEADLINE, bold=True, align="centre", title=True)
        # A kiosk has no Journey and no home screen.
        public = self.context.policy.is_public
        view.main = self.close if public else partial(self._leave, entrances.JOURNEY)
        face = blank_button(view, "main", onward, view.main, bright(view.toolkit.accent), radius=24).face
        icon, words = face.inset(24, 8).cut_left(64, 12)
        view.icon(icon, "play", theme.ON_ACCENT)
        text = self.tr("guide.play" if public else "guide.journey")
        view.text(
            words._replace(w=words.w - 56), text, 32, theme.ON_ACCENT, bold=True, align="centre", wrap=True
        )
        if not public:
            go_home = partial(self._leave, Exit.HOME)
            button(view, "home", home.centred(200), self.tr("guide.home"), go_home, icon="home", look=BARE)

    def _draw_timer(self, view: View, box: Box) -> None:
        left = 1 - progress(self.context.now, self.guide.round.phase_started, self.guide.round.seconds * 1000)
        steps = self.guide.round.seconds if view.settings.reduced_motion else _RING_STEPS
        area, share = view.square(box), math.ceil(left * steps) / steps
        view.add(area, paint.image, paint.ring, area[2], area[2] // 14, share, theme.ACCENT, theme.BUTTON)
        view.icon(box.inset(box.w / 4), "eye")

    def _draw_miss(self, view: View) -> None:
        """A piece on a wrong square shakes its head and goes."""
        miss = self.guide.miss
        if miss and (share := progress(self.context.now, miss.at, _MISS_MS)) < 1:
            x, y, side, _ = self.bench.hand.geometry.square_area(miss.square)
            share *= not view.settings.reduced_motion
            x += round(side * 0.1 * math.sin(share * 3 * math.tau))
            draw_piece(view, (x, y, side, side), miss.letter, round(220 * (1 - share**2)))

    def _point_at_submit(self, view: View) -> None:
        submit = recall_layout(view.frame).main
        draw_hand(view, (submit.right - 34, submit.y + submit.h * 0.25), 80, self.context.now - self.started)

    def _draw_help(self, view: View) -> None:
        """The hand waits on the piece until that is picked, then goes to its square and waits there."""
        if not self._helping or self.bench.hand.drags:
            return
        frame, (square, letter), now = view.frame, self._helping, self.context.now
        tile = tile_boxes(guide_layout(frame).stage, self.bench.hand.offered, frame.gap)[letter]
        target, since = self._square(frame, square), max(self.guide.help_at, self._picked[1])
        side, on_tile = max(84, target.w * 1.3), middle(tile.moved(tile.w / 6, tile.h / 5))
        if self.bench.hand.letter != letter:
            rise = side * 0.6 * (1 - self.eased(since, _PAUSE_MS))
            draw_hand(view, (on_tile[0] + rise / 2, on_tile[1] + rise), side, now - since - _PAUSE_MS)
        else:
            draw_way(view, tile, target)
            tip = along(on_tile, middle(target), self.eased(since + _PAUSE_MS, _TRAVEL_MS))
            draw_hand(view, tip, side, now - since - _PAUSE_MS - _TRAVEL_MS)
