"""The attract loop of an idle kiosk: a demonstration round, then a leaderboard, in shifting places."""

import math
from random import Random

from game.logic.generate import generate_position
from game.logic.leaderboard import LEADERBOARDS, Leaderboards
from game.logic.position import placement_of
from game.ui import theme
from game.ui.board.drawing import draw_board, draw_pieces
from game.ui.board.layout import board_area
from game.ui.board.marks import draw_comparison
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import KioskExit, Screen
from game.ui.input.intents import Intent, Pointer, Scroll, Signal, Touch
from game.ui.panels.table import short_table
from game.ui.scene import Scene

_STUDY_MS, _PIECE_MS, _RESULT_MS, _SCORES_MS = 3500, 700, 3500, 8000
_PIECES = 6
_RECALL_MS = _PIECE_MS * _PIECES
_DEMO_MS = _STUDY_MS + _RECALL_MS + _RESULT_MS
_DRIFT = 22
_WAKING_MOVE = 40


class AttractScene(Scene):
    screen = Screen.ATTRACT
    may_idle = False
    uses_banner = True

    def enter(self) -> None:
        self._tables, self._read_in = Leaderboards(), -1
        self._mouse_at: tuple[int, int] | None = None

    def intercept(self, intent: Intent) -> bool:
        woken = isinstance(intent, Signal | Scroll)
        if isinstance(intent, Pointer):
            self._mouse_at = self._mouse_at or intent.position
            moved = intent.touch is Touch.HOVER and math.dist(self._mouse_at, intent.position) > _WAKING_MOVE
            woken = moved or intent.touch is Touch.PRESS
        if woken:
            self.go(KioskExit.WAKE)
        return True

    def update(self) -> None:
        # The command line, or a second kiosk on the folder, may have changed them.
        if (cycle := self._moment()[0]) != self._read_in and not self.club.worker.busy():
            self._tables, self._read_in = self.club.leaderboards.read(), cycle

    def pulse(self) -> object:
        cycle, time = self._moment()
        return cycle, time // (_PIECE_MS // 4), self._marks_shown(time)

    def build(self, view: View) -> None:
        cycle, time = self._moment()
        page = 2 * cycle + (time >= _DEMO_MS)
        whole = view.frame.whole.inset(40) if view.frame.banner else view.frame.area
        area = whole.inset(_DRIFT).moved(_DRIFT * math.sin(page * 2.4), _DRIFT * math.cos(page * 1.7))
        if time < _DEMO_MS:
            self._build_demo(view, area, cycle, time)
        else:
            self._build_scores(view, area, cycle)

    def _moment(self) -> tuple[int, int]:
        scores = _SCORES_MS if self.context.policy.leaderboards else 0
        return divmod(self.context.now - self.started, _DEMO_MS + scores)

    def _marks_shown(self, time: int) -> float:
        return self.eased(self.context.now - time + _STUDY_MS + _RECALL_MS, 600)

    def _build_demo(self, view: View, area: Box, cycle: int, time: int) -> None:
        if area.w > area.h:
            board, words = (area.cut_right if cycle % 2 else area.cut_left)(min(area.h, area.w - 400), 32)
        else:
            board, words = (area.cut_top if cycle % 2 else area.cut_bottom)(min(area.w, area.h - 400), 24)
        geometry = draw_board(view, board_area(view.frame, board))
        original = placement_of(generate_position(_PIECES, Random(self.started + cycle)))
        placed = min(_PIECES - 1, (time - _STUDY_MS) // _PIECE_MS)
        attempt = dict(list(original.items())[: max(0, placed)])
        step = (time >= _STUDY_MS) + (time >= _STUDY_MS + _RECALL_MS)
        if step == 2:
            draw_comparison(view, geometry, original, attempt, self._marks_shown(time))
        else:
            draw_pieces(view, geometry, attempt if step else original)
        title, steps, invitation = words.centred(520, 480).spread(110, 180, 72)
        view.text(title, self.context.title, 52, bold=True, align="centre", wrap=True, foreign=True)
        for index, (name, row) in enumerate(
            zip(("study", "recall", "result"), steps.centred(280).rows(3), strict=True)
        ):
            disc, label = row.cut_left(44, 16)
            view.card(disc.square(), theme.ACCENT if index == step else theme.BUTTON, 22)
            view.text(
                disc,
                str(index + 1),
                theme.LARGE,
                theme.ON_ACCENT if index == step else theme.MUTED,
                bold=True,
                align="centre",
            )
            view.text(
                label,
                self.tr(f"help.{name}.title"),
                32,
                theme.TEXT if index == step else theme.DISABLED,
                bold=True,
            )
        self._build_invitation(view, invitation)

    def _build_scores(self, view: View, area: Box, cycle: int) -> None:
        tr, offered = self.tr, self.context.policy.leaderboards
        names = [name for name in offered if self._tables.entries(name)] or offered
        leaderboard = names[cycle % len(names)]
        area = area.centred(1200, 1300)
        invitation, area = (area.cut_top if cycle % 2 else area.cut_bottom)(64, 12)
        title, area = area.cut_top(52, 12)
        view.text(
            title,
            f"{tr('leaderboard.title')} · {tr(LEADERBOARDS[leaderboard].title)}",
            theme.TITLE,
            bold=True,
            align="centre",
        )
        cells = area.columns(2, 20) if area.w > area.h else area.rows(2, 16)
        for day, name, cell in zip(
            (self.club.leaderboards.today, None), ("today", "all_time"), cells, strict=True
        ):
            short_table(view, cell, tr, tr(f"leaderboard.{name}"), self._tables.entries(leaderboard, day))
        self._build_invitation(view, invitation.centred(520))

    def _build_invitation(self, view: View, box: Box) -> None:
        lit = self._moment()[1] // _PIECE_MS % 2
        view.card(box, theme.mix(theme.ACCENT, theme.TEXT, 0.3 * lit), box.h / 2)
        view.text(
            box.inset(20, 4), self.tr("kiosk.invite"), theme.LARGE, theme.ON_ACCENT, bold=True, align="centre"
        )
