"""On a result: the line played on the board, and the move at which the thread was lost."""

from collections.abc import Sequence
from itertools import accumulate

from game import spoken
from game.logic.position.fen import placement_of
from game.logic.position.moves import MoveLine, Ply
from game.logic.round.follow import lost_at
from game.logic.round.record import RoundRecord
from game.ui import theme
from game.ui.board.geometry import Geometry
from game.ui.board.glide import GLIDE_MS, draw_ply
from game.ui.engine.layout import Area, Box
from game.ui.engine.view import View
from game.ui.panels.figurine import figurine, figurine_width
from game.ui.panels.move_list import PADDING, move_list, tappable_moves
from game.ui.shell.scene import Scene
from game.ui.widgets.button import button
from game.ui.widgets.tap_area import tap_area

_LEAD_MS, _MOVE_MS, _LOST_MS = 400, 600, 1800


class LinePlayer:
    """It plays once by itself, dwelling on the lost move, and then leaves the board to the marks."""

    def __init__(
        self, scene: Scene, plies: Sequence[Ply], lost: int | None, lost_colour: str = theme.CORAL
    ) -> None:
        self._lost_colour = lost_colour
        self._scene, self._plies, self._lost = scene, plies, lost
        pauses = (_LOST_MS if index == self._lost else _MOVE_MS for index in range(len(self._plies)))
        self._times = list(accumulate(pauses, initial=_LEAD_MS))
        self._since: int | None = None if scene.context.settings.reduced_motion else scene.context.now
        self._held: int | None = None
        """The move that the player has stepped to."""

    def pulse(self) -> tuple[int, float] | None:
        """The move on the board and how far it has come; None when the board is not the line's."""
        if self._since is None:
            return None
        if self._held is not None:
            return self._held, self._scene.eased(self._since, GLIDE_MS)
        passed = sum(self._scene.context.now - self._since >= time for time in self._times)
        if passed == len(self._times):
            return None
        if not passed:
            return 0, 0
        return passed - 1, self._scene.eased(self._since + self._times[passed - 1], GLIDE_MS)

    def stop(self) -> None:
        self._since = self._held = None

    def step(self, by: int) -> None:
        """The marks come after the last move and before the first."""
        count = len(self._plies)
        self._hold(((self.pulse() or (count,))[0] + by) % (count + 1))

    def _hold(self, index: int) -> None:
        self._held, self._since = (
            (index, self._scene.context.now) if index < len(self._plies) else (None, None)
        )

    def take_taps(self, view: View, board: Area) -> None:
        """The board's left third steps back, and the rest steps on."""
        x, y, side, _ = board
        spots = [(x + side // 3, y, side - side // 3, side), (x, y, side // 3, side)]
        tap_area(view, "line", board, lambda at: self.step(-1 if at[0] < x + side / 3 else 1), spots)

    def draw(self, view: View, geometry: Geometry) -> None:
        if at := self.pulse():
            draw_ply(view, geometry, self._plies[at[0]], at[1], self._colour(at[0]))
        if self._held is not None:
            view.say(spoken.move(self._scene.tr, self._plies[self._held]))

    def build_sheet(self, view: View, box: Box) -> Box:
        """The moves on a card, with the button that plays them. Returns the room beside that."""
        at = self.pulse()
        view.card(box)
        foot, sheet = box.inset(PADDING).cut_bottom(theme.TOUCH, 6)
        fills = {index: self._colour(index) for index in (self._lost, at and at[0]) if index is not None}
        current = at[0] if at else len(self._plies) - 1 if self._lost is None else self._lost
        cells = move_list(view, sheet, self._plies, len(self._plies), current, fills)
        tappable_moves(view, box.cut_top(sheet.bottom - box.y)[0], cells, self._hold)
        corner, words = foot.cut_right(theme.TOUCH, 8)
        button(view, "replay", corner, "", self._toggle, icon="play", selected=bool(at), tip="result.replay")
        return words

    def _colour(self, index: int) -> str:
        return self._lost_colour if index == self._lost else theme.VIOLET

    def _toggle(self) -> None:
        self._since, self._held = None if self.pulse() else self._scene.context.now, None


class LineReview(LinePlayer):
    """The line that the player followed, with how far they held it."""

    def __init__(self, scene: Scene, record: RoundRecord, line: MoveLine) -> None:
        super().__init__(scene, line.plies, lost_at(line, placement_of(record.attempt)))
        self._record = record

    @property
    def verdict(self) -> str:
        tr = self._scene.tr
        if self._lost is None:
            return tr("follow.held" if self._record.score.accuracy == 100 else "follow.disturbed")
        return f"{tr('follow.lost')} {spoken.move(tr, self._plies[self._lost])}"

    def build_verdict(self, view: View, box: Box) -> None:
        tr = self._scene.tr
        if self._lost is None:
            view.text(box, self.verdict, theme.LARGE, bold=True, align="centre", wrap=True)
            return
        ply, words = self._plies[self._lost], tr("follow.lost")
        widths = [view.text_width(text, theme.LARGE, bold=True) + 8 for text in (words, ply.label)]
        move_width = widths[1] + figurine_width(view, ply.san, theme.LARGE)
        if widths[0] + move_width <= box.w:
            sentence, move = box.centred(widths[0] + move_width).cut_left(widths[0])
        else:
            sentence, move = box.centred(h=60).cut_top(22)
        view.text(sentence, words, theme.LARGE, bold=True, align="centre")
        number, move = move.centred(move_width).cut_left(widths[1])
        view.text(number, ply.label, theme.LARGE, theme.BAD, bold=True, align="centre")
        figurine(view, move, ply.san, ply.white, theme.LARGE, theme.BAD)

    def build_card(self, view: View, box: Box) -> None:
        tr, record, words = self._scene.tr, self._record, self.build_sheet(view, box)
        upper, lower = words.inset(6, 2).rows(2)
        if record.next_depth:
            view.text(upper, tr("follow.next_depth", n=record.next_depth), colour=theme.VIOLET, bold=True)
        if origin := record.challenge.origin:
            place = lower if record.next_depth else words.inset(6, 2)
            view.text(place, tr(origin), colour=theme.MUTED, wrap=True, foreign=True)
