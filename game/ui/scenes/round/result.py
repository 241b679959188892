"""The result of a round."""

from collections.abc import Callable
from functools import partial

from game import spoken
from game.config.bindings import SHOULDER_STEPS, Action
from game.logic.message import clock_time
from game.logic.position.chunks import find_chunks
from game.logic.round.playback import played_back
from game.logic.round.record import replay
from game.logic.round.scoring import message_band
from game.logic.round.views import RoundResult
from game.ui import entrances, theme
from game.ui.board.drawing import draw_board, draw_pieces
from game.ui.board.layout import round_layout
from game.ui.board.outlines import draw_chunks
from game.ui.board.result_layout import ResultLayout, result_layout, tabs_and_page
from game.ui.engine import clipboard
from game.ui.engine.layout import Area, Box
from game.ui.engine.view import View
from game.ui.panels.links import rank_chip
from game.ui.panels.score import piece_counts, rating_chip
from game.ui.panels.source import source_lines
from game.ui.scenes.round.panels.chunks import chunk_list
from game.ui.scenes.round.panels.line_review import LineReview
from game.ui.scenes.round.panels.score_page import ScorePage
from game.ui.shell.context import Context
from game.ui.shell.result_scene import MarkedScene
from game.ui.shell.scene import cycled
from game.ui.widgets.button import BARE, bright, button, choice_row
from game.ui.widgets.page import close_button

_SHOWS = ("marks", "original", "attempt")
_RATING_WIDTH, _LINK_WIDTH = 150, 250
Chip = Callable[[Box], None]


class ResultScene(MarkedScene):
    """The marks, with the score and the patterns beside them."""

    def __init__(self, context: Context, result: RoundResult, fresh: bool) -> None:
        super().__init__(context, result, fresh)
        challenge = self.record.challenge
        self._line = LineReview(self, self.record, challenge.line) if challenge.line else None
        self._chunks = [] if self._line else find_chunks(self.original)
        second = ["chunks"] if self._chunks else ["source"] if challenge.source else []
        self._tabs, self._tab = ["score", *second], "score"
        self._score_page = ScorePage(self.tr, self.record)
        studied_from_a_file = bool(challenge.source) and not challenge.rules.engine_game
        self._calm = self.session.mode.is_run and not (
            challenge.rules.moves_a_rating or studied_from_a_file or self._line
        )
        """Nothing to read but the message, until the player asks for the details."""

    def enter(self) -> None:
        # The round may have gone to another player meanwhile, with another rating.
        if (latest := self.session.result) and latest.played.id == self.result.played.id:
            self.result = latest
        self._show = _SHOWS[0]
        self._replay_from: int | None = None
        self._copied = False

    def pulse(self) -> object:
        replaying, line = self._replaying(), self._line and self._line.pulse()
        return self.reveal.pulse(), line, replaying and (replaying[0], replaying[1] // 1000)

    def act(self, action: Action) -> None:
        if self._line and action in SHOULDER_STEPS:
            self._line.step(SHOULDER_STEPS[action])
        elif action in SHOULDER_STEPS:
            self._turn_to(self._tab if self._calm else cycled(self._tabs, self._tab, action))

    def build(self, view: View) -> None:
        view.title = self.result.caption
        self.face_player(view, self.record.challenge.rules)
        shared, offered = round_layout(view.frame), self.session.offered_pieces
        chips, tabbed = self._chips(view), len(self._tabs) > 1
        layout = result_layout(view.frame, bool(chips), bool(offered), self._calm, tabbed)
        self._build_board(view, shared.board)
        self._build_head(view, layout)
        if self._line:
            self._line.take_taps(view, shared.board)
            self._line.build_card(view, layout.card)
        elif self._calm:
            self._build_calm(view, layout.card)
        else:
            self._build_chips(view, layout.chips, chips)
            if offered:
                self._build_offer(view, layout.offer, offered)
            self._build_card(view, layout.card)
        self._build_actions(view, shared.actions, shared.broad)
        close_button(view, shared.close, self.close)

    def floating(self, view: View) -> None:
        if self._show == "marks":
            super().floating(view)

    def outcome_in_words(self) -> list[str]:
        words = super().outcome_in_words()
        return [words[0], self._line.verdict] if self._line else words

    def _build_board(self, view: View, area: Area) -> None:
        geometry = draw_board(view, area)
        if self._line and self._line.pulse():
            self._line.draw(view, geometry)
        elif replaying := self._replaying():
            draw_pieces(view, geometry, replay(self.record.edits[: replaying[0]], self.start))
        elif self._show != "marks":
            pieces = self.original if self._show == "original" else self.attempt
            draw_pieces(view, geometry, pieces)
            view.say(f"{self.tr(f'show.{self._show}')}. {spoken.position(self.tr, pieces)}")
        elif self._tab == "chunks":
            draw_chunks(view, geometry, self._chunks, self.original, self.attempt)
        else:
            self.draw_marks(view, geometry)

    def _build_head(self, view: View, layout: ResultLayout) -> None:
        tr, accuracy = self.tr, self.score.accuracy
        if not self.club.saved:
            self.draw_caption(view, layout.caption, tr("common.not_saved"), theme.BAD)
        elif self.session.mode.is_run or not self.record.challenge.rules.moves_a_rating:
            self.draw_caption(view, layout.caption, tr(self.result.caption))
        self.reveal.stars.draw(view, layout.stars)
        # Sized for the widest figure, so that it keeps its size while it counts up.
        widest = view.text_width(tr("unit.percent", n=100), theme.HERO, bold=True)
        size = int(min(theme.HERO, layout.accuracy.h - 2, theme.HERO * layout.accuracy.w / widest))
        counted = tr("unit.percent", n=round(accuracy * self.reveal.shown))
        view.text(layout.accuracy, counted, size, bold=True, align="centre")
        words, colour = tr(f"verdict.{message_band(accuracy)}"), theme.TEXT
        if replaying := self._replaying():
            words, colour = tr.labelled("result.replay", clock_time(replaying[1])), theme.ACCENT
        elif self._show != "marks" and not (self._line and self._line.pulse()):
            words, colour = tr(f"show.{self._show}"), theme.ACCENT
        elif self._line:
            self._line.build_verdict(view, layout.message)
            return
        view.text(layout.message, words, theme.LARGE, colour, bold=True, align="centre", wrap=True)

    def _build_calm(self, view: View, box: Box) -> None:
        counts, details = box.columns(2) if box.h < 2 * theme.TOUCH else box.rows(2)
        piece_counts(view, counts, self.tr, self.score)
        command = partial(self._turn_to, self._tab)
        button(
            view, "details", details.centred(200, theme.TOUCH), self.tr("result.details"), command, look=BARE
        )

    def _chips(self, view: View) -> list[tuple[Chip, int]]:
        """The rating and the rank, with their widths. No link leads out of a run."""
        rules, chips = self.record.challenge.rules, list[tuple[Chip, int]]()
        if rules.moves_a_rating:
            chips.append((partial(rating_chip, view, self.tr, self.result.played), _RATING_WIDTH))
        if rules.leaderboard and not self.session.mode.is_run:
            chips.append(
                (partial(rank_chip, view, self, self.result.standing, self.record.stars > 0), _LINK_WIDTH)
            )
        return chips

    def _build_chips(self, view: View, box: Box, chips: list[tuple[Chip, int]]) -> None:
        gap, widths = view.frame.gap, [width for _, width in chips]
        stacked = box.h > 2 * theme.TOUCH
        cells = box.rows(3, gap) if stacked else box.centred(sum(widths) + gap).columns(widths, gap)
        for (build, _), cell in zip(chips, cells, strict=False):
            build(cell)

    def _build_offer(self, view: View, box: Box, pieces: int) -> None:
        harder = pieces > self.record.challenge.pieces
        key, icon, colour = ("harder", "up", theme.VIOLET) if harder else ("easier", "down", theme.GREEN)
        text = self.tr(f"result.{key}", pieces=self.tr("unit.pieces", n=pieces))
        command = partial(self._next, pieces)
        button(view, "step", box, text, command, icon=icon, look=bright(colour), size=theme.LARGE)

    def _build_card(self, view: View, box: Box) -> None:
        view.card(box)
        tabs, page = tabs_and_page(box, len(self._tabs))
        if tabs:
            options = [(tab, self.tr(f"result.{tab}")) for tab in self._tabs]
            choice_row(view, "tab", tabs, options, self._tab, self._turn_to)
        if self._tab != "score":
            self._build_position(view, page)
            return
        corner = self._score_page.build(view, page, self._notes())
        if self._show == "original" and self.context.policy.has_desktop:
            self._build_copy(view, corner)
        elif self.record.edits:
            playing = bool(self._replaying())
            button(
                view,
                "replay",
                corner,
                "",
                self._toggle_replay,
                icon="play",
                selected=playing,
                tip="result.replay",
            )

    def _notes(self) -> list[str]:
        tr, record, result = self.tr, self.record, self.result
        notes = [
            tr.labelled("result.study", tr.seconds(record.study_ms)),
            tr.labelled("result.solve", tr.seconds(record.solve_ms)),
        ]
        if not result.played.change:
            notes.append(tr("result.unrated"))
        if result.standing and result.standing.personal_best and self.session.can_sign:
            # The rank's own label asks for the name.
            notes.append(tr("result.personal_best"))
        elif result.streak:
            notes.append(tr.labelled("result.streak", result.streak))
        return notes

    def _build_position(self, view: View, box: Box) -> None:
        """The patterns, and where the position comes from."""
        challenge, copies = self.record.challenge, self.context.policy.has_desktop
        foot = box
        if self._chunks and (challenge.source or copies):
            # A comment gets the room that the list leaves.
            spare = box.h - 32 * max(2, len(self._chunks)) if challenge.comment else 0
            foot, box = box.cut_bottom(max(theme.TOUCH, spare), 2)
        if copies:
            corner, foot = foot.cut_right(theme.TOUCH, 8)
            self._build_copy(view, corner.cut_bottom(theme.TOUCH)[0])
        if challenge.source:
            source_lines(view, self, foot, challenge)
        if self._chunks:
            chunk_list(view, box, self.tr, self._chunks, self.original, self.attempt)

    def _build_copy(self, view: View, box: Box) -> None:
        icon, tip = ("check", "common.copied") if self._copied else ("copy", "result.copy")
        button(view, "copy", box, "", self._copy, icon=icon, tip=tip)

    def _build_actions(self, view: View, box: Box, broad: bool) -> None:
        eye, box = box.cut_left(box.h, view.frame.gap)
        button(view, "eye", eye, "", self._look, icon="eye", selected=self._show != "marks", tip="result.eye")
        self.build_ways_on(view, box, broad)

    def _look(self) -> None:
        if self._line:
            self._line.stop()
        self._show, self._replay_from = cycled(_SHOWS, self._show, Action.NEXT_PIECE), None

    def _turn_to(self, tab: str) -> None:
        self._tab, self._show, self._replay_from, self._calm = tab, _SHOWS[0], None, False

    def _replaying(self) -> tuple[int, int] | None:
        if self._replay_from is None:
            return None
        return played_back(self.record.edits, self.context.now - self._replay_from)

    def _toggle_replay(self) -> None:
        self._replay_from = None if self._replaying() else self.context.now

    def _copy(self) -> None:
        self._copied = clipboard.put(self.record.challenge.fen)

    def _next(self, pieces: int) -> None:
        self.session.resize(pieces)
        self.go(entrances.NEXT_ROUND)
