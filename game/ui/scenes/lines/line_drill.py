"""Watch a line, then play one's own side of it from memory while the game answers."""

from functools import partial

import chess

from game.club.lines.activity import LinesActivity, LineView
from game.club.lines.sitting import LineSitting
from game.config.bindings import SHOULDER_STEPS, Action
from game.i18n import sentences
from game.logic.commands import Done, LookAt, Next, Peek, PlayMove, Skip
from game.logic.lines.drill import LineStep, Verdict
from game.logic.position.fen import placement_of
from game.logic.position.moves import Ply
from game.ui import theme
from game.ui.board.cursor import board_control
from game.ui.board.drawing import draw_board
from game.ui.board.geometry import Geometry
from game.ui.board.glide import GLIDE_MS, draw_ply, light_square
from game.ui.board.layout import RoundLayout, round_layout
from game.ui.board.marks import draw_arrow, draw_mark
from game.ui.board.move_board import draw_standing, draw_targets, promotion_tiles
from game.ui.board.move_hand import MoveHand
from game.ui.board.workbench import draw_drags
from game.ui.engine.layout import Area, Box
from game.ui.engine.view import View
from game.ui.exits import Exit, Way
from game.ui.input.intents import Intent, TextEdit
from game.ui.panels.figurine import figurine, figurine_width
from game.ui.panels.move_list import PADDING, move_list, tappable_moves
from game.ui.scenes.lines.panels.annotations import draw_arrows, draw_glyph, draw_squares
from game.ui.shell.activity_scene import ActivityScene
from game.ui.shell.board_scene import BoardScene
from game.ui.shell.context import Context
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import CARD, blank_button, button, main_button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.page import close_button

_LONGEST_IN_A_DIALOG = 450
_LOWEST_SHEET = 68
_ARROWS = {Action.RIGHT: 1, Action.LEFT: -1}


class LineDrillScene(ActivityScene[LineView], BoardScene):
    screen = "line_drill"
    in_game = True

    def __init__(self, context: Context, sitting: LineSitting, then: Way = Exit.BACK) -> None:
        """The sitting must not be `finished`. Its last line leads on to `then`."""
        super().__init__(context, LinesActivity(sitting, context.now))
        self._then = then
        self.hand = MoveHand(context, self._board_to_move_on, self._attempt)
        self._glide_at: int | None = None
        """When the last move began to glide, if it did."""

    @property
    def _browsing(self) -> bool:
        return self.seen.step in (LineStep.WATCH, LineStep.DONE)

    @property
    def _board(self) -> chess.Board:
        return chess.Board(self.seen.fen, chess960=self.seen.chess960)

    @property
    def typing(self) -> bool:
        return bool(self.hand.typed)

    @property
    def wake_at(self) -> int | None:
        return self.seen.reply_at

    def pulse(self) -> object:
        return self.seen.step, self.seen.ply, self._share

    @property
    def _share(self) -> float:
        return 1.0 if self._glide_at is None else self.eased(self._glide_at, GLIDE_MS)

    def react(self, before: LineView) -> None:
        seen, now = self.seen, self.context.now
        if seen.refuting != before.refuting:
            self.started, self._glide_at = now, None
        elif seen.step not in (before.step, LineStep.MEND):
            self.started, self._glide_at = now, None
            if seen.step is LineStep.DONE:
                self.hand.let_go()
                self.context.audio.play("perfect" if all(seen.tries.values()) else "good")
        elif self._browsing and seen.ply < before.ply:
            self._glide_at = None
        elif seen.ply != before.ply:
            self._glide_at = now
            self.context.audio.play("place")

    def build(self, view: View) -> None:
        layout, seen = round_layout(view.frame), self.seen
        view.settings = view.settings._replace(black_side=seen.side == chess.BLACK)
        self._build_board(view, layout.board)
        self._build_heading(view, layout)
        status, rest = layout.body.cut_top(64 if view.frame.compact else 76, view.frame.gap)
        self._build_status(view, status)
        moves = layout.aside or rest
        # The sheet keeps its size while one steps through a line with comments.
        if (seen.annotated or seen.comment) and not layout.aside:
            moves, rest = rest.cut_top(max(_LOWEST_SHEET, rest.h * 0.45), view.frame.gap)
        self._build_moves(view, moves)
        if seen.comment:
            self._build_comment(view, rest)
        elif seen.annotated:
            view.card(rest)
            view.text(rest.inset(16, 4), self.tr("lines.no_comment"), colour=theme.MUTED, align="centre")
        self._build_actions(view, layout.actions)
        close_button(view, layout.close, self.back if self.hand.promotions else self.close)

    def floating(self, view: View) -> None:
        draw_drags(view, self.hand.geometry, self.hand.drags)

    def _build_board(self, view: View, area: Area) -> None:
        seen, hand, board = self.seen, self.hand, self._board
        hand.geometry = geometry = draw_board(view, area)
        draw_squares(view, geometry, seen.shapes)
        if hand.selected is not None:
            light_square(view, geometry, hand.selected, theme.ACCENT)
        if self._share < 1 and seen.ply and not hand.drags:
            draw_ply(view, geometry, seen.plies[seen.ply - 1], self._share)
        else:
            for square in seen.plies[seen.ply - 1].ways[0] if seen.ply else ():
                if not any(shape.tail == square == shape.head for shape in seen.shapes):
                    light_square(view, geometry, square)
            draw_standing(view, hand, board)
        draw_targets(view, hand, board)
        self._build_marks(view, geometry)
        if not self._browsing and not hand.promotions:
            board_control(view, area, hand, placement_of(board.fen()), hand.selected)
            view.first_focus = "board"

    def _build_marks(self, view: View, geometry: Geometry) -> None:
        seen = self.seen
        if self._share == 1:
            draw_arrows(view, geometry, seen.shapes)
            if seen.glyph:
                draw_glyph(view, geometry.square_area(seen.plies[seen.ply - 1].ways[0][1]), seen.glyph)
        if seen.shown:
            origin, target = map(geometry.square_area, seen.shown.ways[0])
            draw_arrow(view, origin, target)
        if seen.tried and seen.tried[0] is not Verdict.ALSO_RIGHT:
            mark = "correct" if seen.tried[0] is Verdict.RIGHT else "wrong"
            draw_mark(view, geometry.square_area(seen.tried[1].ways[0][1]), mark)

    def _build_heading(self, view: View, layout: RoundLayout) -> None:
        above, below = layout.header.cut_top(48 if layout.aside else 20)
        view.text(above, self.seen.title, theme.BODY, theme.VIOLET, wrap=True, foreign=True)
        step = "warned" if self.seen.refuting else self.seen.step.name.lower()
        view.text(below.cut_top(48)[0], self.tr(f"lines.{step}"), theme.TITLE, bold=True, title=True)

    def _build_moves(self, view: View, box: Box) -> None:
        seen = self.seen
        fills = {
            ply: theme.GOOD if right else theme.BAD for ply, right in seen.tries.items() if ply < seen.ply
        }
        if self._browsing:
            fills.setdefault(seen.ply - 1, theme.VIOLET)
        view.card(box)
        current = seen.ply - (not seen.asking)
        given = len(seen.plies) if seen.refuting or seen.step is LineStep.DONE else seen.ply
        cells = move_list(view, box.inset(PADDING), seen.plies, given, current, fills)
        if self._browsing:
            tappable_moves(view, box, cells, lambda index: self._look(index + 1 - seen.ply))

    def _status(self) -> tuple[str, str, str, Ply | None]:
        """An icon, its colour, a text, and a move to show beside it."""
        tr, seen, hand = self.tr, self.seen, self.hand
        side = chess.COLOR_NAMES[seen.side]
        if seen.warning:
            return "close", theme.BAD, tr("lines.warned_text"), seen.warning
        if seen.step is LineStep.WATCH:
            return "eye", theme.VIOLET, tr(f"lines.watch_{side}"), None
        if seen.step is LineStep.DONE:
            return "flag", theme.GOOD, self._outcome(), None
        if hand.promotions:
            return "up", theme.ACCENT, tr("lines.promote"), None
        if hand.mistyped:
            return "pencil", theme.BAD, tr("lines.mistyped", keys=hand.typed), None
        if hand.typed:
            return "pencil", theme.ACCENT, tr("recall.typed", keys=hand.typed), None
        if seen.tried and seen.tried[0] is Verdict.ALSO_RIGHT:
            return "check", theme.GOOD, tr("lines.also"), seen.shown
        if seen.shown:
            return "right", theme.INFO, tr("lines.shown"), seen.shown
        if seen.tried:
            return "check", theme.GOOD, tr("lines.right"), None
        due = tr("lines.due_left", n=seen.due) if seen.due else ""
        return "question", theme.ACCENT, sentences(tr(f"lines.play_{side}"), due), None

    def _outcome(self) -> str:
        tr, tries = self.tr, self.seen.tries
        text = tr("lines.score", part=sum(tries.values()), whole=len(tries))
        return (
            sentences(text, tr("lines.next_in", n=self.seen.days_to_next)) if self.seen.days_to_next else text
        )

    def _build_status(self, view: View, box: Box) -> None:
        icon, colour, text, ply = self._status()
        view.card(box, theme.WELL)
        words = with_emblem(view, box.inset(12, 3), icon, colour, 44)
        if ply:
            move, words = words.cut_right(figurine_width(view, ply.san, theme.LARGE), 8)
            figurine(view, move, ply.san, ply.white, theme.LARGE)
        view.text(words, text, theme.BODY, bold=True, wrap=True)

    def _build_comment(self, view: View, box: Box) -> None:
        face = blank_button(view, "comment", box, partial(self._read_on, self.seen.comment), CARD).face
        view.text(
            face.inset(16, min(14, box.h / 8)), self.seen.comment, 20, wrap=True, top=True, foreign=True
        )

    def _read_on(self, text: str) -> None:
        """The whole of a comment, a page at a time."""
        end = len(text) if len(text) <= _LONGEST_IN_A_DIALOG else text.rfind(" ", 1, _LONGEST_IN_A_DIALOG)
        end = end if end > 0 else _LONGEST_IN_A_DIALOG
        more = self.tr("lines.read_on") if text[end:] else ""
        title = self.seen.title
        self.ask(Dialog(title, text[:end], self.tr("common.ok"), more, partial(self._read_on, text[end:])))

    def _build_actions(self, view: View, box: Box) -> None:
        tr, seen, gap = self.tr, self.seen, view.frame.gap
        if self.hand.promotions:
            promotion_tiles(view, box, self.hand, seen.side)
            return
        if not self._browsing:
            show = None if seen.shown or not seen.asking else self._show
            button(view, "show", box, tr("lines.show"), show, icon="eye", size=theme.LARGE)
            return
        back, box = box.cut_left(theme.TOUCH + 8, gap)
        step_back = partial(self._look, -1) if seen.ply else None
        button(view, "previous", back, "", step_back, icon="left", tip="decks.previous")
        more = seen.ply < len(seen.plies)
        to_play = seen.step is LineStep.WATCH and seen.asks
        if to_play and more:
            skip, box = box.cut_left(theme.TOUCH + 8, gap)
            button(view, "skip", skip, "", partial(self.send, Done()), icon="play", tip="lines.begin")
            main_button(view, box, tr("lines.next_move"), partial(self._look, 1))
        elif to_play:
            main_button(view, box, tr("lines.begin"), partial(self.send, Done()))
        else:
            on, box = box.cut_left(theme.TOUCH + 8, gap)
            button(
                view, "next", on, "", partial(self._look, 1) if more else None, icon="right", tip="decks.next"
            )
            if seen.refuting:
                main_button(view, box, tr("result.retry"), partial(self.send, Done()))
            elif seen.has_next:
                main_button(view, box, tr("lines.next_line"), partial(self.send, Next()))
            else:
                text = tr("common.done" if self._then is Exit.BACK else "result.onward")
                main_button(view, box, text, partial(self.go, self._then))

    def back(self) -> None:
        if self.seen.refuting and not self.dialog:
            self.send(Done())
        elif self.dialog or not self.hand.let_go():
            super().back()

    def intercept(self, intent: Intent) -> bool:
        if self.dialog or not isinstance(intent, Action):
            return False
        if self._browsing:
            if leafs := intent in _ARROWS and not self.context.on_stick:
                self._look(_ARROWS[intent])
            return leafs
        # Enter after a typed move is a habit, and must not press what has the focus.
        if typist := intent is Action.MAIN and not self.context.on_stick and not self.hand.promotions:
            self.hand.enter()
        return typist

    def act(self, action: Action) -> None:
        if step := SHOULDER_STEPS.get(action):
            (self._look if self._browsing else self.hand.cycle)(step)

    def type_text(self, text: str) -> None:
        self.hand.type_text(text)

    def edit(self, edit: TextEdit) -> None:
        self.hand.erase()

    def _board_to_move_on(self) -> chess.Board | None:
        """A quick player need not wait for the reply."""
        if self.seen.reply_at and not self.seen.refuting:
            self.send(Skip())
        return self._board if self.seen.asking else None

    def _look(self, step: int) -> None:
        self.send(LookAt(self.seen.ply + step))

    def _show(self) -> None:
        self.hand.let_go()
        self.send(Peek())

    def _attempt(self, move: chess.Move, dragged: bool) -> None:
        self.send(PlayMove(move.uci()))
        verdict = Verdict.WRONG if self.seen.refuting else self.seen.tried and self.seen.tried[0]
        if verdict is not Verdict.RIGHT:
            self.context.audio.play("remove" if verdict is Verdict.WRONG else "place")
        elif dragged:
            self._glide_at = None
