"""A show on the projector: the largest board, driven by a clicker, a finger or a stick."""

import math
from functools import partial

import chess

from game.club.coach.show import ShowActivity
from game.config.bindings import Action
from game.i18n import sentences
from game.logic.coach.show import PEEK_MS, Show, ShowStep, ShowView
from game.logic.commands import Again, Back, Command, Next, Peek
from game.logic.position.fen import placement_of
from game.logic.position.moves import Ply
from game.logic.round.challenge import Challenge, Rules
from game.ui import theme
from game.ui.board.drawing import draw_board, draw_pieces
from game.ui.board.geometry import Geometry
from game.ui.board.glide import GLIDE_MS, draw_ply
from game.ui.board.pieces import show_piece
from game.ui.engine.control import REST_MS
from game.ui.engine.layout import Area, Box, Frame
from game.ui.engine.view import View
from game.ui.input.intents import Intent, Signal
from game.ui.panels.figurine import figurine
from game.ui.panels.mystery_board import question_mark
from game.ui.panels.timer import show_timer
from game.ui.shell.activity_scene import ActivityScene
from game.ui.shell.context import Context
from game.ui.widgets.button import button, main_button
from game.ui.widgets.page import close_button

_FORWARD = (Action.NEXT_PIECE, Action.RIGHT, Action.DOWN)
_BACK = (Action.PREVIOUS_PIECE, Action.LEFT, Action.UP)
_BLANK = (Action.ERASE, Action.UNDO)
_ICONS = {
    ShowStep.READY: "play",
    ShowStep.SHOWN: "blindfold",
    ShowStep.HIDDEN: "check",
    ShowStep.REVEALED: "right",
}
_LETTERS, _EDGE = 38, 12
"""The strip for the coordinates, and the margin at the board's other sides."""
_SIDE_PANEL, _LOW_PANEL = 250, 170


def _places(frame: Frame) -> tuple[Area, Box]:
    """The squares, and the panel: beside them or below, whichever leaves them larger."""
    whole = frame.whole
    room = Box(_LETTERS + 4, _EDGE, whole.w - _LETTERS - 4 - _EDGE, whole.h - _LETTERS - 4 - _EDGE)
    beside, below = min(room.w - _SIDE_PANEL, room.h), min(room.w, room.h - _LOW_PANEL)
    side = max(beside, below)
    if beside >= below:
        board = room.centred(side + 520).cut_left(side)[0].square()
        panel = Box(board.right + 28, 16, min(480, whole.w - board.right - 44), whole.h - 32)
    else:
        board = room.centred(h=side + 460).cut_top(side)[0].square()
        panel = Box(16, board.bottom + _LETTERS + 12, whole.w - 32, whole.h - board.bottom - _LETTERS - 28)
    x, y, pixels, _ = frame.px(board)
    return (x, y, pixels // 8 * 8, pixels // 8 * 8), panel


class ShowScene(ActivityScene[ShowView]):
    screen = "show"
    needs_deck = True
    on_projector = True

    def __init__(self, context: Context, show: Show) -> None:
        super().__init__(context, ShowActivity(show))
        self._pressed = False
        """A key has just gone down. One that is held must not run through the steps."""
        self._moved_at = -GLIDE_MS

    @property
    def wake_at(self) -> int | None:
        return self.seen.deadline

    def react(self, before: ShowView) -> None:
        if before.step is ShowStep.SHOWN and before.deadline and self.context.now >= before.deadline:
            # A press that was meant to hide the pieces must not reveal them.
            self.started = self.context.now
            self.context.audio.play("hide")
        is_a_move = self.seen.number == before.number and len(self.seen.played) > len(before.played)
        self._moved_at = self.context.now if is_a_move else -GLIDE_MS
        if is_a_move:
            self.context.audio.play("place")

    def pulse(self) -> object:
        return self.seen.step, self._seconds_left(), self.eased(self._moved_at, GLIDE_MS)

    def fading_areas(self, frame: Frame) -> list[Area]:
        return [frame.px(_places(frame)[1])]

    def intercept(self, intent: Intent) -> bool:
        if self.dialog:
            return False
        if isinstance(intent, Signal):
            self._pressed = True
            if intent.name in ("key:b", "key:."):
                self.send(Peek())
            elif intent.name == "key:f5":
                self._do(Again())
            return True
        pressed, self._pressed = self._pressed, False
        if intent not in (*_FORWARD, *_BACK, *_BLANK):
            return False
        if pressed and intent in _BLANK:
            self.send(Peek())
        elif pressed and intent in _BACK:
            self._do(Back())
        elif pressed and self.context.now - self.started >= REST_MS:
            self._forward()
        return True

    def build(self, view: View) -> None:
        show, tr, frame = self.seen, self.tr, view.frame
        board, panel = _places(frame)
        geometry = draw_board(view, board, coordinates=False)
        self._build_coordinates(view, geometry)
        if show.played:
            draw_ply(view, geometry, show.played[-1], self.eased(self._moved_at, GLIDE_MS))
        elif show.fen:
            draw_pieces(view, geometry, placement_of(show.fen))
        if panel.y < frame.units(board).bottom:
            main, rest = panel.cut_bottom(frame.main_height, frame.gap)
            tools, rest = rest.cut_bottom(frame.main_height, frame.gap)
        else:
            row, rest = panel.cut_bottom(frame.main_height, frame.gap)
            main, tools = row.cut_right(row.w * 0.45, frame.gap)
        self._build_words(view, rest)
        back, peek = tools.cut_left(tools.h, frame.gap)
        step_back = None if (show.number, show.step) == (1, ShowStep.READY) else partial(self._do, Back())
        button(view, "back", back, "", step_back, icon="left", tip="clicker.back")
        look = partial(self.send, Peek()) if show.step is ShowStep.HIDDEN else None
        words = tr("projector.peek")
        button(view, "peek", peek, words, look, icon="eye", selected=show.peeking, size=theme.LARGE)
        if show.moves_left:
            text, icon = "lines.next_move" if show.played else "editor.solution", "play"
        elif show.at_end:
            text, icon = "common.done", "flag"
        else:
            text, icon = f"projector.{show.step.name.lower()}.action", _ICONS[show.step]
        main_button(view, main, tr(text), self._forward, icon)

    def _build_coordinates(self, view: View, geometry: Geometry) -> None:
        """Outside the squares and large, for the back of the room."""
        board, rim = view.frame.units(geometry.area), theme.RIM_WIDTH
        for index, (file, rank) in enumerate(zip(chess.FILE_NAMES, chess.RANK_NAMES, strict=True)):
            square = view.frame.units(geometry.square_area(chess.square(index, index)))
            under = Box(square.x, board.bottom + rim, square.w, _LETTERS - rim)
            beside = Box(board.x - _LETTERS, square.y, _LETTERS - rim, square.h)
            for place, text in ((under, file), (beside, rank)):
                view.text(place, text, 26, bold=True, align="centre", spoken="")

    def _build_words(self, view: View, box: Box) -> None:
        show, tr, left = self.seen, self.tr, self._seconds_left()
        head, rest = box.cut_top(theme.TOUCH, 4)
        corner, head = head.cut_right(theme.TOUCH, 8)
        close_button(view, corner, self.close)
        place = show.number
        number = (
            tr("unit.of", part=place, whole=show.length) if show.length else tr.labelled("duel.board", place)
        )
        caption = f"{number} · {tr('unit.pieces', n=show.pieces)}"
        title = tr(f"projector.{show.step.name.lower()}")
        if is_low := rest.h < 200:
            head, turn, middle = head.columns((2, 3, 3), 8)
            title = tr("unit.seconds", n=left) if left else title
        else:
            turn, rest = rest.cut_top(64, 4)
            middle, rest = rest.cut_top(min(110, rest.h * 0.4), 8)
        self._build_turn(view, turn, is_low)
        if show.played:
            view.title = title
            self._build_move(view, middle, show.played[-1])
        else:
            view.text(
                middle,
                title,
                theme.TITLE,
                theme.ACCENT,
                bold=True,
                align="centre",
                wrap=not is_low,
                title=True,
            )
        if rest.h < 56:
            rest = rest._replace(h=0)
        view.text(head, caption, theme.LARGE, theme.MUTED, wrap=True)
        if left and rest.h:
            dial = rest.square(240)
            view.card(dial.inset(4), theme.WELL, dial.w)
            show_timer(view, dial, left * 1000, PEEK_MS if show.peeking else (show.seconds or left) * 1000)
        elif show.step is ShowStep.HIDDEN and rest.h:
            question_mark(view, rest.square(240))
        elif show.step is ShowStep.REVEALED and rest.h:
            told = Challenge(show.fen, 0, "", source=show.source, rules=Rules(engine_game=show.engine_game))
            words = sentences(tr(told.origin) if told.origin else "", told.comment)
            view.text(rest, words, theme.LARGE, align="centre", wrap=True, top=True, foreign=True)

    def _build_turn(self, view: View, box: Box, is_low: bool) -> None:
        """A card in the colour of the side to move, with its king. A finished solution leaves it blank."""
        show = self.seen
        if show.played and not show.moves_left:
            return
        paper, ink = (theme.TEXT, theme.WELL) if show.white_to_move else (theme.WELL, theme.TEXT)
        view.card(box, theme.MUTED)
        view.card(box.inset(2), paper)
        king, words = box.inset(8, 6).cut_left(box.h - 12, 6)
        disc = view.disc(king, theme.TILE)
        show_piece(view, disc.inset(disc.w * 0.08), "K" if show.white_to_move else "k")
        text = self.tr("source.white" if show.white_to_move else "source.black")
        view.text(
            words, text, theme.BODY if is_low else theme.FIGURE, ink, bold=True, align="centre", wrap=True
        )

    def _build_move(self, view: View, box: Box, ply: Ply) -> None:
        """The last move, above a dot for each half-move of the solution."""
        dots, move = box.cut_bottom(12, 4)
        figurine(view, move, ply.san, ply.white, theme.TITLE, theme.ACCENT)
        played, length = len(self.seen.played), len(self.seen.played) + self.seen.moves_left
        if length == 1:
            return
        for index, cell in enumerate(dots.centred(min(dots.w, 20 * length)).columns(length)):
            view.disc(cell.square(12), theme.ACCENT if index < played else theme.BUTTON)

    def _seconds_left(self) -> int:
        return math.ceil((self.seen.deadline - self.context.now) / 1000) if self.seen.deadline else 0

    def _forward(self) -> None:
        if self.seen.at_end:
            self.close()
        else:
            self._do(Next())

    def _do(self, command: Command) -> None:
        self.send(command)
        self.started = self.context.now
