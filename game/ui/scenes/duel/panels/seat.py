"""One seat's part in one board of a duel: study, recall and result."""

from functools import partial

from game.club.duel import Match
from game.logic.duel.referee import BOARDS
from game.logic.duel.views import SeatView, TableView
from game.logic.message import duration, percentage
from game.logic.position.fen import placement_of
from game.logic.round.record import RoundRecord
from game.logic.round.round_view import Phase, RoundView
from game.ui import theme
from game.ui.board.drawing import draw_board, draw_pieces
from game.ui.board.marks import draw_comparison
from game.ui.board.workbench import Workbench
from game.ui.engine.layout import Box
from game.ui.engine.view import Callback, View
from game.ui.panels.avatar import show_avatar
from game.ui.panels.faces import SEAT_COLOURS, duel_face, show_face
from game.ui.panels.timer import count_after, show_count, show_timer
from game.ui.scenes.duel.panels.rivals import show_at_work
from game.ui.seats.layouts import SeatParts, seat_parts
from game.ui.seats.seat import Seat
from game.ui.shell.context import Context
from game.ui.widgets.badges import chip, chip_width, dots, emblem
from game.ui.widgets.button import DANGER, bright, button, main_button

_MOST_DOTS = 8


class DuelSeat:
    """Draws one seat's view of a board."""

    def __init__(self, context: Context, match: Match, seat: Seat) -> None:
        self._context, self._entrants = context, match.entrants
        self._index, self._colour = seat.index, SEAT_COLOURS[seat.index]
        self._face = duel_face(context.tr, match.entrants[seat.index], seat.index)
        self._seat, self._is_rival = seat, bool(match.entrants[seat.index].rival)
        self._view = partial(match.view, seat.index)
        self._round: RoundView | None = None
        self.bench = Workbench(context, self.look, seat.send)
        self.bench.hand.letter = "K"

    def look(self) -> RoundView:
        """The seat's round; the last one seen if it has left, since a finger may still be on its board."""
        self._round = self._view().round or self._round
        assert self._round is not None
        return self._round

    @property
    def rebuilding(self) -> bool:
        """Whether a person is building on this board."""
        return not self._is_rival and self._index in self._view().table.rebuilding

    def _parts(self, view: View) -> SeatParts:
        return seat_parts(view.frame, self._seat.palette_first)

    def build(self, view: View, done: Callback, leave: Callback | None, turned: float) -> None:
        """With `leave`, the header offers that. `turned` runs from 0 to 1 as the result turns over."""
        tr, parts, seen = self._context.tr, self._parts(view), self._view()
        table, counting = seen.table, seen.table.phase is Phase.COUNTDOWN
        # One tray holds a board and its palette together.
        view.card(parts.whole.inset(-6), theme.mix(self._colour, theme.BACKGROUND, 0.82))
        if self._is_rival:
            self._build_rival(view, parts, seen, turned)
            return
        view.say()
        if table.phase is not Phase.RECALL:
            self._build_study(view, parts, table)
        elif seen.record:
            self._build_result(view, parts, seen, seen.record, turned)
        else:
            self._build_recall(view, parts)
        main, header = parts.main, parts.header
        if not self.rebuilding:
            # There is no Undo now, and its neighbour takes the room.
            header = _joined(header, parts.undo)
            main = _joined(main, parts.undo) if header == parts.header else main
        text = tr("study.done" if table.turned_at is None else "result.onward")
        if seen.waiting:
            text = tr("duel.ready")
        main_button(view, main, text, None if seen.waiting or counting else done, look=bright(self._colour))
        if leave:
            # The picture's place is the countdown's.
            picture, header = header.cut_left(header.h, 10)
            show_avatar(view, picture, self._face.avatar, self._colour)
            button(view, "leave", header, tr("leave.confirm"), leave, look=DANGER)
        else:
            self._build_header(view, header, table)

    def _build_rival(self, view: View, parts: SeatParts, seen: SeatView, turned: float) -> None:
        """It has no controls, and its board shows only with the results."""
        tr, current = self._context.tr, self.look()
        parts = parts._replace(palette=_joined(parts.palette, parts.main))
        self._build_header(view, _joined(_joined(parts.header, parts.undo), parts.main), seen.table)
        if seen.record:
            self._build_result(view, parts, seen, seen.record, turned)
            return
        card, pieces = view.frame.units(parts.board).inset(-theme.RIM_WIDTH), current.pieces or 1
        show_at_work(view, card, self._face.avatar, self._colour, len(current.attempt), pieces)
        figure, done = _figure_and_words(parts.palette)[0].square(80), seen.waiting and not current.shown
        icon = "check" if done else "hourglass" if current.phase is Phase.RECALL else "eye"
        emblem(view, figure, icon, self._colour if done else theme.MUTED)
        self._say(view, parts.palette, tr("duel.ready") if done else tr("unit.pieces", n=pieces), "")

    def floating(self, view: View) -> None:
        """What a question over the seat hides."""
        if (current := self.look()).phase is not Phase.RECALL and not self._is_rival:
            figure = _figure_and_words(self._parts(view).palette)[0]
            show_timer(
                view, figure.square(), current.study_left_ms(self._context.now), current.seconds * 1000
            )
        elif self.rebuilding:
            self.bench.floating(view)

    def draw_countdown(self, view: View, ring_only: bool, over_dialog: bool) -> None:
        """Over the name, where it hides nothing that the player needs, or in a corner clear of a dialog."""
        if not self._is_rival and (countdown := self._view().countdown):
            strip = self._parts(view).header.inset(0, -2)
            if over_dialog:
                strip = strip._replace(x=view.frame.area.x + 8, y=view.frame.area.y + 8)
            ring, bar = strip.cut_left(strip.h, 10)
            length, left = countdown.end - countdown.start, countdown.end - self._context.now
            view.card(ring if ring_only else strip, theme.RAIL, strip.h / 2)
            show_timer(view, ring, left, length)
            if not ring_only:
                view.bar(bar.cut_right(16)[1].centred(h=18), -(-left // 1000) * 1000 / length)

    def _build_header(self, view: View, box: Box, table: TableView) -> None:
        count, total = len(self.look().attempt), self.look().pieces or 0
        if self._is_rival or table.phase is not Phase.RECALL or table.turned_at is not None:
            wins = str(table.wins(self._index))
            place, box = box.cut_right(chip_width(view, wins, "trophy"), 8)
            chip(view, place, wins, "trophy")
        elif count <= total <= _MOST_DOTS and box.w > 400:
            place, box = box.cut_right(26 * total, 8)
            dots(view, place, count, total, self._colour)
        else:
            place, box = box.cut_right(view.text_width(f"{max(count, total)}/{total}", theme.FIGURE, True), 8)
            colour = theme.BAD if count > total else theme.TEXT
            view.text(place, f"{count}/{total}", theme.FIGURE, colour, bold=True, align="right")
        show_face(view, box, self._face)

    def _build_study(self, view: View, parts: SeatParts, table: TableView) -> None:
        tr, current, number = self._context.tr, self.look(), table.number
        geometry = draw_board(view, parts.board, self._colour)
        if current.shown:
            draw_pieces(view, geometry, placement_of(current.shown.fen))
        else:
            show_count(view, parts.board, count_after(self._context.now - current.phase_started))
        caption = tr("duel.decider") if number > BOARDS else tr("duel.board_of", part=number, whole=BOARDS)
        title = tr("study.title" if current.shown else "study.ready")
        before = [mark.pieces for marks in table.marks for mark in marks if mark.seat == self._index]
        if not current.shown and current.pieces and before and before[-1] != current.pieces:
            title = tr("unit.pieces", n=current.pieces)
        self._say(view, parts.palette, title, caption)

    def _build_recall(self, view: View, parts: SeatParts) -> None:
        if self.rebuilding:
            self.bench.build_board(view, parts.board, self._colour)
            self.bench.build_palette(view, parts.palette, self._colour)
            self.bench.build_tools(view, parts.undo)
            view.first_focus = "board"
            return
        # Face down, until all turn over together.
        card = view.frame.units(parts.board).inset(-theme.RIM_WIDTH)
        view.card(card, self._colour)
        mark, words = card.centred(h=170).cut_top(110, 4)
        view.icon(mark, "check", theme.ON_ACCENT)
        view.text(
            words, self._context.tr("duel.ready"), theme.TITLE, theme.ON_ACCENT, bold=True, align="centre"
        )
        view.icon(_figure_and_words(parts.palette)[0].square(64), "hourglass", theme.MUTED)
        self._say(view, parts.palette, self._context.tr("duel.others"), "")

    def _build_result(
        self, view: View, parts: SeatParts, seen: SeatView, record: RoundRecord, turned: float
    ) -> None:
        tr = self._context.tr
        geometry = draw_board(view, parts.board, self._colour)
        draw_comparison(view, geometry, placement_of(record.challenge.fen), placement_of(record.attempt))
        if turned < 1:
            card = view.frame.units(parts.board).inset(-theme.RIM_WIDTH)
            view.card(card.centred(card.w * (1 - turned)), self._colour)
        won, score = self._index in seen.table.boards[-1], record.score
        disc = view.disc(_figure_and_words(parts.palette)[0].square(), theme.ACCENT if won else theme.WELL)
        figure, ink = disc.inset(8), theme.ON_ACCENT if won else theme.TEXT
        if won:
            cup, figure = figure.centred(h=72).cut_top(34)
            view.icon(cup, "trophy", ink)
        # Slips decide a board, and a share of it would not explain the verdict.
        if score.accuracy and score.wrong:
            count = str(score.wrong)
            cross, figure = figure.centred(view.text_width(count, theme.FIGURE, True) + 36).cut_right(28, 6)
            # As on the board, so that it is not read as "times".
            view.icon(view.disc(cross, theme.MARK_WRONG).inset(5), "close")
            view.text(figure, count, theme.FIGURE, ink, bold=True)
        else:
            view.text(figure, tr(percentage(score.accuracy)), theme.FIGURE, ink, bold=True, align="centre")
        if seen.timed_out:
            caption = tr("duel.time_up")
            corner = disc.cut_bottom(40)[0].cut_right(40)[0].moved(8, 0)
            emblem(view, corner, "hourglass", theme.BAD)
        elif seen.by_time or not score.wrong:
            caption = tr(duration(record.solve_ms))
        else:
            caption = tr.labelled("duel.slips", score.wrong)
        self._say(view, parts.palette, self._verdict(seen), caption)

    def _verdict(self, seen: SeatView) -> str:
        tr, winners, by_time = self._context.tr, seen.table.boards[-1], seen.by_time
        if len(winners) != 1:
            return tr("duel.board_shared" if winners else "duel.board_nobody")
        if self._index in winners and not self._is_rival:
            return tr("duel.won_quicker" if by_time else "duel.won_board")
        name = duel_face(tr, self._entrants[winners[0]], winners[0]).name
        return tr("duel.board_to_quicker" if by_time else "duel.board_to", name=name)

    def _say(self, view: View, panel: Box, title: str, caption: str) -> None:
        words = _figure_and_words(panel)[1].centred(h=92)
        view.say(title)
        if caption:
            line, words = words.cut_bottom(32)
            line = line.cut_top(24)[0]
            view.text(line, caption, colour=theme.MUTED, align="centre")
        view.text(words, title, theme.LARGE, bold=True, align="centre", wrap=True, foreign=True)


def _figure_and_words(panel: Box) -> tuple[Box, Box]:
    """The palette's room, while there is no palette."""
    if panel.w > 2 * panel.h:
        return panel.cut_left(panel.h, 12)
    words, figure = panel.inset(0, 2).centred(h=260).cut_bottom(80)
    return figure, words


def _joined(box: Box, other: Box) -> Box:
    """Both, if they stand next to each other in a row."""
    left, right = min(box.x, other.x), max(box.right, other.right)
    neighbours = abs(box.y - other.y) < 1 and right - left - box.w - other.w < 20
    return box._replace(x=left, w=right - left) if neighbours else box
