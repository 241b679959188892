"""The result of a round."""

from collections.abc import Callable
from functools import cached_property, partial

from game.config.bindings import SHOULDER_STEPS, Action
from game.logic.message import clock_time
from game.logic.position.chunks import Chunk, find_chunks
from game.logic.position.fen import placement_of
from game.logic.round.mistakes import advice_for, count_kinds, find_mistakes
from game.logic.round.playback import played_back
from game.logic.round.round import replay
from game.logic.round.scoring import marks_of, message_band
from game.logic.round.views import RoundResult
from game.ui import entrances, theme
from game.ui.board.drawing import draw_board, draw_pieces
from game.ui.board.layout import round_layout
from game.ui.board.marks import draw_comparison
from game.ui.board.outlines import draw_chunks
from game.ui.board.result_layout import ResultLayout, result_layout, tabs_and_page
from game.ui.board.reveal import Reveal
from game.ui.engine import clipboard
from game.ui.engine.layout import Area, Box
from game.ui.engine.view import View
from game.ui.panels.links import rank_chip
from game.ui.panels.score import mark_counts, rating_chip, rating_words, score_tab
from game.ui.panels.source import source_lines
from game.ui.scenes.round.panels.chunks import chunk_list
from game.ui.scenes.round.panels.line_review import LineReview
from game.ui.scenes.round.panels.mistakes import mistake_list
from game.ui.shell.board_scene import BoardScene
from game.ui.shell.context import Context
from game.ui.shell.scene import cycled
from game.ui.widgets.button import BARE, bright, button, choice_row, main_button
from game.ui.widgets.hearts import hearts
from game.ui.widgets.page import close_button

_SHOWS = ("marks", "original", "attempt")
_TABS = ("score", "mistakes", "chunks")
_RATING_WIDTH, _LINK_WIDTH = 150, 250
Chip = Callable[[Box], None]


class AfterRoundScene(BoardScene):
    """The base of the results: the ways on, back and out."""

    screen = "result"
    in_game = True

    def close(self) -> None:
        self.stop_between_rounds()

    def close_window(self) -> None:
        if self.session.mode.is_run and not self.session.mode.finished:
            self.ask_to_quit(self.tr(self.session.mode.stop_warning))
        else:
            super().close_window()

    def build_ways_on(self, view: View, box: Box, broad: bool) -> None:
        """A second try, and the next round or the end."""
        tr = self.tr
        again, main = box.cut_left(box.w * 0.38 if broad else box.h, view.frame.gap)
        retry, words = self._retry if self.session.may_retry else None, tr("result.retry") if broad else ""
        button(view, "retry", again, words, retry, icon="retry", size=theme.LARGE, tip="result.retry")
        if self.session.mode.finished:
            text = tr("result.finish" if self.session.summary else self.session.mode.last_action)
            main_button(view, main, text, self.stop_mode, icon="flag")
        else:
            main_button(view, main, tr("result.onward"), partial(self.go, entrances.NEXT_ROUND), icon="play")

    def _retry(self) -> None:
        self.session.retry()
        self.go(entrances.NEXT_ROUND)


class ResultScene(AfterRoundScene):
    shows_score = True

    def __init__(self, context: Context, result: RoundResult, fresh: bool) -> None:
        """A `fresh` result has just been played, and is revealed with sound and motion."""
        super().__init__(context)
        self._result, self._record = result, result.played.record
        challenge, self._score = self._record.challenge, self._record.score
        self._original, self._attempt = placement_of(challenge.fen), placement_of(self._record.attempt)
        self._marks = marks_of(self._original, self._attempt, challenge.start)
        self._line = LineReview(self, self._record, challenge.line) if challenge.line else None
        lost_life = self.session.mode.lost_life and not self.session.retrying
        self._reveal = Reveal(context, self._marks, self._record.stars, fresh, lost_life)
        self._celebrates = fresh and self._score.accuracy == 100
        self._tab = _TABS[0]
        studied_from_a_file = bool(challenge.source) and not challenge.rules.engine_game
        self._calm = self.session.mode.is_run and not (
            challenge.rules.moves_a_rating or studied_from_a_file or self._line
        )
        """Nothing to read but the message, until the player asks for the details."""

    def enter(self) -> None:
        # The round may have gone to another player meanwhile, with another rating.
        if (latest := self.session.result) and latest.played.id == self._result.played.id:
            self._result = latest
        self._show = _SHOWS[0]
        self._replay_from: int | None = None
        self._copied = False

    @cached_property
    def _chunks(self) -> list[Chunk]:
        return find_chunks(self._original)

    def update(self) -> None:
        self._reveal.update()

    def pulse(self) -> object:
        replaying, line = self._replaying(), self._line and self._line.pulse()
        return self._reveal.pulse(), line, replaying and (replaying[0], replaying[1] // 1000)

    def act(self, action: Action) -> None:
        if self._line and action in SHOULDER_STEPS:
            self._line.step(SHOULDER_STEPS[action])
        elif (tab := cycled(_TABS, self._tab, action)) != self._tab:
            self._turn_to(self._tab if self._calm else tab)

    def build(self, view: View) -> None:
        self.face_player(view, self._record.challenge.rules)
        shared, offered = round_layout(view.frame), self.session.offered_pieces
        links = self._links(view)
        has_chips = bool(links) or self._record.challenge.rules.moves_a_rating
        layout = result_layout(view.frame, has_chips, bool(offered), self._calm)
        self._build_board(view, shared.board)
        self._build_head(view, layout)
        if self._line:
            self._line.take_taps(view, shared.board)
            self._line.build_card(view, layout.card)
        elif self._calm:
            self._build_calm(view, layout.card)
        else:
            rating_shown = self._build_chips(view, layout.chips, links)
            if offered:
                self._build_offer(view, layout.offer, offered)
            self._build_card(view, layout.card, rating_shown)
        self._build_actions(view, shared.actions, shared.broad)
        close_button(view, shared.close, self.close)

    def floating(self, view: View) -> None:
        if self._celebrates and self._show == "marks":
            self._reveal.celebrate(view)

    def _build_board(self, view: View, area: Area) -> None:
        geometry = draw_board(view, area)
        if self._line and self._line.pulse():
            self._line.draw(view, geometry)
        elif replaying := self._replaying():
            draw_pieces(view, geometry, replay(self._record.edits[: replaying[0]]))
        elif self._show != "marks":
            draw_pieces(view, geometry, self._original if self._show == "original" else self._attempt)
        elif self._tab == "chunks":
            draw_chunks(view, geometry, self._chunks, self._original, self._attempt)
        else:
            start = self._record.challenge.start
            draw_comparison(view, geometry, self._original, self._attempt, self._reveal.shown, start)

    def _build_head(self, view: View, layout: ResultLayout) -> None:
        tr, accuracy = self.tr, self._score.accuracy
        if not self.club.saved:
            self.draw_caption(view, layout.caption, tr("common.not_saved"), theme.BAD)
        elif self.session.mode.is_run or not self._record.challenge.rules.moves_a_rating:
            self.draw_caption(view, layout.caption, tr(self._result.caption))
        self._reveal.stars.draw(view, layout.stars)
        # Sized for the widest figure, so that it keeps its size while it counts up.
        widest = view.text_width(tr("unit.percent", n=100), theme.HERO, bold=True)
        size = int(min(theme.HERO, layout.accuracy.h - 2, theme.HERO * layout.accuracy.w / widest))
        counted = tr("unit.percent", n=round(accuracy * self._reveal.shown))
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
        mark_counts(view, counts.centred(360), None, self._marks)
        command = partial(self._turn_to, self._tab)
        button(
            view, "details", details.centred(200, theme.TOUCH), self.tr("result.details"), command, look=BARE
        )

    def _links(self, view: View) -> list[Chip]:
        """None in a run, which must not be left by accident. Its lives take their place."""
        if lives := self.session.mode.lives:
            return [lambda box: hearts(view, box, *lives, self._reveal.heart.pulse())]
        links: list[Chip] = []
        if self._record.challenge.rules.leaderboard:
            links.append(partial(rank_chip, view, self, self._result.standing))
        return [] if self.session.mode.is_run else links

    def _build_chips(self, view: View, box: Box, links: list[Chip]) -> bool:
        """Returns whether the rating is among them. It gives way to the links where room is short."""
        gap, stacked = view.frame.gap, box.h > 2 * theme.TOUCH
        roomy = len(links) < 2 or stacked or box.w > 2.4 * _LINK_WIDTH
        rated = self._record.challenge.rules.moves_a_rating and roomy
        chips = [partial(rating_chip, view, self.tr, self._result.played)] * rated + links
        widths = [_RATING_WIDTH] * rated + [_LINK_WIDTH] * len(links)
        cells = box.rows(3, gap) if stacked else box.centred(sum(widths) + gap).columns(widths, gap)
        for build, cell in zip(chips, cells, strict=False):
            build(cell)
        return rated

    def _build_offer(self, view: View, box: Box, pieces: int) -> None:
        harder = pieces > self._record.challenge.pieces
        key, icon, colour = ("harder", "up", theme.VIOLET) if harder else ("easier", "down", theme.GREEN)
        text = self.tr(f"result.{key}", pieces=self.tr("unit.pieces", n=pieces))
        command = partial(self._next, pieces)
        button(view, "step", box, text, command, icon=icon, look=bright(colour), size=theme.LARGE)

    def _build_card(self, view: View, box: Box, rating_shown: bool) -> None:
        view.card(box)
        tabs, page = tabs_and_page(box, len(_TABS))
        choice_row(
            view, "tab", tabs, [(tab, self.tr(f"result.{tab}")) for tab in _TABS], self._tab, self._turn_to
        )
        if self._tab == "mistakes":
            self._build_mistakes(view, page)
        elif self._tab == "chunks":
            self._build_patterns(view, page)
        else:
            score_tab(view, page, self.tr, self._score, self._marks, self._notes(rating_shown))

    def _notes(self, rating_shown: bool) -> list[str]:
        tr, record, result = self.tr, self._record, self._result
        notes = [
            tr.labelled("result.study", tr.seconds(record.study_ms)),
            tr.labelled("result.solve", tr.seconds(record.solve_ms)),
        ]
        if not rating_shown:
            notes.append(rating_words(tr, result.played))
        if result.standing and result.standing.personal_best and self.session.can_sign:
            # The rank's own label asks for the name.
            notes.append(tr("result.personal_best"))
        elif result.streak:
            notes.append(tr.labelled("result.streak", result.streak))
        return notes

    def _build_mistakes(self, view: View, box: Box) -> None:
        kinds = count_kinds(find_mistakes(self._original, self._attempt))
        foot, box = box.cut_bottom(72, 2)
        corner, advice = foot.cut_right(theme.TOUCH, 8)
        mistake_list(view, box, self.tr, kinds)
        words = self.tr(advice_for(self._original, self._attempt))
        view.text(advice, words, colour=theme.ACCENT if kinds else theme.GOOD, wrap=True)
        command, playing = self._toggle_replay if self._record.edits else None, bool(self._replaying())
        button(
            view, "replay", corner.square(), "", command, icon="play", selected=playing, tip="result.replay"
        )

    def _build_patterns(self, view: View, box: Box) -> None:
        challenge, copies = self._record.challenge, self.context.policy.has_desktop
        listed = bool(self._chunks) or not (challenge.source and challenge.comment)
        if challenge.source or copies:
            # A comment gets the room that the list leaves.
            spare = box.h - 32 * listed * max(2, len(self._chunks)) if challenge.comment else 0
            foot, box = box.cut_bottom(max(theme.TOUCH, spare), 2)
            if copies:
                corner, foot = foot.cut_right(theme.TOUCH, 8)
                icon, tip = ("check", "common.copied") if self._copied else ("copy", "result.copy")
                button(view, "copy", corner.cut_bottom(theme.TOUCH)[0], "", self._copy, icon=icon, tip=tip)
            if challenge.source:
                source_lines(view, self, foot, challenge)
        if listed:
            chunk_list(view, box, self.tr, self._chunks, self._original, self._attempt)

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
        return played_back(self._record.edits, self.context.now - self._replay_from)

    def _toggle_replay(self) -> None:
        self._replay_from = None if self._replaying() else self.context.now

    def _copy(self) -> None:
        self._copied = clipboard.put(self._record.challenge.fen)

    def _next(self, pieces: int) -> None:
        self.session.resize(pieces)
        self.go(entrances.NEXT_ROUND)
