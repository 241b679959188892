"""The result of a round."""

from functools import cached_property, partial

from game.club import RoundResult
from game.config.bindings import Action
from game.logic.chunks import Chunk, find_chunks
from game.logic.message import clock_time
from game.logic.mistakes import count_kinds, find_mistakes
from game.logic.playback import played_back
from game.logic.position import placement_of
from game.logic.round import replay
from game.logic.scoring import STREAK_ACCURACY, message_band, suggested_step
from game.ui import theme
from game.ui.board.drawing import draw_board, draw_pieces
from game.ui.board.layout import RoundLayout, round_layout
from game.ui.board.marks import draw_comparison
from game.ui.board.outlines import draw_chunks
from game.ui.context import Context
from game.ui.engine import clipboard
from game.ui.engine.layout import Area, Box
from game.ui.engine.view import Command, View
from game.ui.exits import Exit, Screen
from game.ui.panels.chunks import chunks_card
from game.ui.panels.links import has_named_visitor, leaderboard_link, not_you_button
from game.ui.panels.mistakes import mistakes_card
from game.ui.panels.score import legend, score_cards
from game.ui.panels.source import source_lines
from game.ui.scene import cycled
from game.ui.scenes.round.base import BoardScene
from game.ui.widgets.button import button, choice_row, main_button
from game.ui.widgets.confetti import confetti
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.page import close_button

_SHOWS = ("compare", "original", "attempt")
_PAGES = ("mistakes", "chunks")
_REVEAL_MS = 600


class ResultScene(BoardScene):
    screen = Screen.RESULT

    def __init__(self, context: Context, result: RoundResult, fresh: bool) -> None:
        """A `fresh` result has just been played, and is revealed with sound and motion."""
        super().__init__(context)
        self._result, self._record = result, result.played.record
        self._accuracy = self._record.score.accuracy
        self._original = placement_of(self._record.challenge.fen)
        self._attempt = placement_of(self._record.attempt)
        self._revealed_from = context.now - (0 if fresh else 10_000)
        if fresh:
            sound = "good" if self._accuracy >= STREAK_ACCURACY else "poor"
            context.audio.play("perfect" if self._accuracy == 100 else sound)

    def enter(self) -> None:
        self._show = _SHOWS[0]
        self._page = "score"
        self._replay_from: int | None = None
        self._copied = False

    @cached_property
    def _kinds(self) -> list[tuple[str, int]]:
        return count_kinds(find_mistakes(self._original, self._attempt))

    @cached_property
    def _chunks(self) -> list[Chunk]:
        return find_chunks(self._original)

    def pulse(self) -> object:
        replaying = self._replaying()
        return self._revealed(), replaying and (replaying[0], replaying[1] // 1000)

    def close(self) -> None:
        tr, leave = self.tr, self.stop_mode
        if self.session.mode.is_run and not self.session.mode.finished:
            self.ask(
                Dialog(
                    tr("stop.title"),
                    tr(self.session.mode.stop_warning),
                    tr("leave.stay"),
                    tr("stop.confirm"),
                    leave,
                )
            )
        else:
            leave()

    def close_window(self) -> None:
        if self.session.mode.is_run and not self.session.mode.finished:
            self.ask_to_quit(self.tr(self.session.mode.stop_warning))
        else:
            super().close_window()

    def act(self, action: Action) -> None:
        if (show := cycled(_SHOWS, self._show, action)) != self._show:
            self._choose(show)

    def build(self, view: View) -> None:
        frame, layout = view.frame, round_layout(view.frame)
        self._build_board(view, layout.board)
        body = self._build_header(view, layout)
        tools, body = body.cut_bottom(theme.TOUCH, frame.gap)
        if layout.broad:
            shows, tools = tools.columns(2, frame.gap)
        else:
            shows, body = body.cut_bottom(theme.TOUCH, frame.gap)
        if self._page == "mistakes":
            mistakes_card(view, body, self.tr, self._kinds)
        elif self._page == "chunks":
            chunks_card(view, body, self.tr, self._chunks, self._original, self._attempt)
        else:
            key, body = body.cut_bottom(22, frame.gap)
            body = source_lines(view, self, body, self._record.challenge, layout.broad)
            score_cards(view, body, self.tr, self._result)
            legend(view, key, self.tr)
        if self._page == "mistakes":
            self._build_second_looks(view, shows)
        else:
            options = [(show, self.tr(f"show.{show}")) for show in _SHOWS]
            choice_row(
                view, "show", shows, options, "" if self._page == "chunks" else self._show, self._choose
            )
        self._build_tools(view, tools)
        self._build_actions(view, layout.actions)
        close_button(view, layout.close, self.close)

    def floating(self, view: View) -> None:
        if self._accuracy == 100:
            confetti(
                view, view.frame.units(round_layout(view.frame).board), self.context.now - self._revealed_from
            )

    def _revealed(self) -> float:
        return self.eased(self._revealed_from, _REVEAL_MS)

    def _build_board(self, view: View, area: Area) -> None:
        geometry = draw_board(view, area)
        if replaying := self._replaying():
            draw_pieces(view, geometry, replay(self._record.edits[: replaying[0]]))
        elif self._page == "chunks":
            draw_chunks(view, geometry, self._chunks, self._original, self._attempt)
        elif self._show == "compare":
            draw_comparison(view, geometry, self._original, self._attempt, self._revealed())
        else:
            draw_pieces(view, geometry, self._original if self._show == "original" else self._attempt)

    def _build_second_looks(self, view: View, box: Box) -> None:
        tr, replaying = self.tr, self._replaying()
        replay_text = clock_time(replaying[1]) if replaying else tr("result.replay")
        offers: list[tuple[str, str, Command | None]] = [
            ("retry", tr("result.retry"), self._retry if self.session.may_retry else None),
            ("replay", replay_text, self._toggle_replay if self._record.edits else None),
        ]
        if self.context.policy.has_desktop:
            offers.append(("copy", tr("common.copied" if self._copied else "result.copy"), self._copy))
        for (key, text, command), cell in zip(offers, box.columns(len(offers), 6), strict=True):
            button(view, key, cell, text, command, selected=key == "replay" and bool(replaying))

    def _build_header(self, view: View, layout: RoundLayout) -> Box:
        """Returns the room that is left for the cards."""
        tr, body = self.tr, layout.body
        caption, rest = layout.header.cut_top(20)
        if self.club.saved:
            self.draw_caption(view, caption, f"{tr(self._result.caption)} · {tr('result.accuracy')}")
        else:
            self.draw_caption(view, caption, tr("common.not_saved"), theme.BAD)
        verdict = tr(f"verdict.{message_band(self._accuracy)}")
        counted = tr("unit.percent", n=round(self._accuracy * self._revealed()))
        if view.frame.wide and not view.frame.compact:
            view.text(rest._replace(h=78), counted, theme.HERO, bold=True)
            words, body = body.cut_top(22)[1].cut_top(42, view.frame.gap)
            view.text(words, verdict, theme.LARGE, bold=True)
        else:
            size = min(56, rest.h)
            width = view.text_width(tr("unit.percent", n=self._accuracy), size, bold=True)
            figure, words = rest.cut_left(width, 16)
            view.text(figure, counted, size, bold=True)
            view.text(words, verdict, theme.LARGE if layout.broad else theme.BODY, bold=True, wrap=True)
        return body

    def _build_tools(self, view: View, box: Box) -> None:
        challenge, step = self._record.challenge, suggested_step(self._accuracy)
        offers_step = step and self.session.may_resize(step)
        named = has_named_visitor(self) and not self.session.mode.is_run
        pages = _PAGES[:1] if named else _PAGES
        cells = box.columns(len(pages) + named + bool(offers_step), 6)
        if named:
            not_you_button(view, self, cells[len(pages)])
        for page, cell in zip(pages, cells, strict=False):
            button(
                view,
                page,
                cell,
                self.tr(f"result.{page}"),
                partial(self._turn_to, page),
                selected=self._page == page,
            )
        if offers_step:
            text = self.tr("result.more" if step > 0 else "result.fewer")
            button(view, "step", cells[-1], text, partial(self._next, challenge.pieces + step))

    def _build_actions(self, view: View, box: Box) -> None:
        tr, mode, main = self.tr, self.session.mode, box
        if not (mode.is_run or mode.finished):
            other, main = box.columns((155, 273), view.frame.gap)
            if self._record.challenge.rules.leaderboard:
                leaderboard_link(view, self, other)
            else:
                button(
                    view, "again", other, tr("result.retry"), self._retry if self.session.may_retry else None
                )
        if mode.finished:
            main_button(
                view,
                main,
                tr("result.finish" if self.session.summary else "common.done"),
                self.stop_mode,
            )
        else:
            main_button(view, main, tr("result.next"), self._next)

    def _choose(self, show: str) -> None:
        self._show, self._replay_from = show, None
        self._page = "score"

    def _turn_to(self, page: str) -> None:
        """Show a page of the result, or the score if that page is on show already."""
        self._page, self._replay_from = "score" if page == self._page else page, None
        self._show = _SHOWS[0]

    def _replaying(self) -> tuple[int, int] | None:
        if self._replay_from is None:
            return None
        return played_back(self._record.edits, self.context.now - self._replay_from)

    def _toggle_replay(self) -> None:
        self._replay_from = None if self._replaying() else self.context.now

    def _copy(self) -> None:
        self._copied = clipboard.put(self._record.challenge.fen)

    def _retry(self) -> None:
        self.session.retry()
        self.go(Exit.PLAY)

    def _next(self, pieces: int | None = None) -> None:
        if pieces:
            self.session.resize(pieces)
        self.go(Exit.PLAY)
