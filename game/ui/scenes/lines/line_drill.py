"""Watch a line, then play one's own side of it from memory while the game answers."""

from functools import partial

import chess

from game.club.lines import LineSitting
from game.config.bindings import Action
from game.i18n import sentences
from game.logic.lines.drill import LineDrill, LineStep, Verdict
from game.logic.position.moves import Ply, ply_of
from game.ui import theme
from game.ui.board.drawing import draw_board, draw_piece
from game.ui.board.gestures import BoardControl
from game.ui.board.glide import GLIDE_MS, draw_ply, light_square
from game.ui.board.layout import RoundLayout, round_layout
from game.ui.board.marks import draw_arrow, draw_mark
from game.ui.board.move_hand import MoveHand
from game.ui.board.pieces import show_piece
from game.ui.board.workbench import draw_drags
from game.ui.engine.layout import Area, Box
from game.ui.engine.view import View
from game.ui.exits import Exit, Way
from game.ui.input.intents import Intent, TextEdit
from game.ui.panels.figurine import figurine, figurine_width
from game.ui.panels.move_list import PADDING, move_list, tappable_moves
from game.ui.shell.board_scene import BoardScene
from game.ui.shell.context import Context
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import CARD, Look, blank_button, button, main_button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.page import close_button

_REPLY_MS = 500
_LONGEST_IN_A_DIALOG = 450
_LOWEST_SHEET = 68
_STEPS = {Action.NEXT_PIECE: 1, Action.PREVIOUS_PIECE: -1}
_ARROWS = {Action.RIGHT: 1, Action.LEFT: -1}


class LineDrillScene(BoardScene):
    screen = "line_drill"
    in_game = True

    def __init__(self, context: Context, sitting: LineSitting, then: Way = Exit.BACK) -> None:
        """The sitting must not be `finished`. Its last line leads on to `then`."""
        super().__init__(context)
        self._sitting, self._then = sitting, then
        self.hand = MoveHand(context, self._board_to_move_on, self._attempt)
        self._following = self._sitting.next_drill()
        self._open_next()

    def _open_next(self) -> None:
        assert self._following is not None
        self.drill: LineDrill = self._following
        self._following, self._due = None, self._sitting.moves_left
        self._days_to_next: int | None = None
        self._tried: tuple[Verdict, Ply] | None = None
        self._moved(glides=False)
        self.started = self.context.now

    @property
    def typing(self) -> bool:
        return bool(self.hand.typed)

    @property
    def wake_at(self) -> int | None:
        return self._moved_at + _REPLY_MS if self.drill.answering else None

    def pulse(self) -> object:
        return self.drill.step, self.drill.ply, self._share

    @property
    def _share(self) -> float:
        return self.eased(self._moved_at, GLIDE_MS) if self._glides else 1.0

    def day_changed(self) -> None:
        self._due, self._days_to_next = self._sitting.moves_left, None

    def update(self) -> None:
        if self.drill.answering and self.context.now >= self._moved_at + _REPLY_MS:
            self._go_on()

    def build(self, view: View) -> None:
        layout, drill = round_layout(view.frame), self.drill
        view.settings = view.settings._replace(black_side=drill.part.line.side == chess.BLACK)
        self._build_board(view, layout.board)
        self._build_heading(view, layout)
        status, rest = layout.body.cut_top(64 if view.frame.compact else 76, view.frame.gap)
        self._build_status(view, status)
        moves = layout.aside or rest
        # The sheet keeps its size while one steps through a line with comments.
        annotated = drill.step in (LineStep.WATCH, LineStep.DONE) and any(
            drill.part.line.comments[drill.part.start : drill.part.end + 1]
        )
        if (annotated or self._comment) and not layout.aside:
            moves, rest = rest.cut_top(max(_LOWEST_SHEET, rest.h * 0.45), view.frame.gap)
        self._build_moves(view, moves)
        if self._comment:
            self._build_comment(view, rest)
        elif annotated:
            view.card(rest)
            view.text(rest.inset(16, 4), self.tr("lines.no_comment"), colour=theme.MUTED, align="centre")
        self._build_actions(view, layout.actions)
        close_button(view, layout.close, self.back if self.hand.promotions else self.close)

    def floating(self, view: View) -> None:
        draw_drags(view, self.hand.geometry, self.hand.drags)

    def _build_board(self, view: View, area: Area) -> None:
        drill, hand = self.drill, self.hand
        hand.geometry = geometry = draw_board(view, area)
        if hand.selected is not None:
            light_square(view, geometry, hand.selected, theme.ACCENT)
        if self._share < 1 and drill.ply and not hand.drags:
            draw_ply(view, geometry, drill.plies[drill.ply - 1], self._share)
        else:
            for square in drill.plies[drill.ply - 1].ways[0] if drill.ply else ():
                light_square(view, geometry, square)
            lifted = {drag.square for drag in hand.drags}
            for square, piece in drill.board.piece_map().items():
                draw_piece(
                    view, geometry.square_area(square), piece.symbol(), 70 if square in lifted else 255
                )
        for move in drill.board.legal_moves:
            if move.from_square == hand.selected and move.promotion in (None, chess.QUEEN):
                target = view.frame.units(geometry.square_area(move.to_square))
                view.card(target.square(target.w * 0.28), theme.MARK_CORRECT, target.w)
        if drill.shown:
            draw_arrow(view, *map(geometry.square_area, drill.plies[drill.ply].ways[0]))
        if self._tried and self._tried[0] is not Verdict.ALSO_RIGHT:
            mark = "correct" if self._tried[0] is Verdict.RIGHT else "wrong"
            draw_mark(view, geometry.square_area(self._tried[1].ways[0][1]), mark)
        if drill.step in (LineStep.PLAY, LineStep.MEND) and not hand.promotions:
            view.control("board", area, BoardControl, partial(BoardControl, hand))
            view.first_focus = "board"

    def _build_heading(self, view: View, layout: RoundLayout) -> None:
        above, below = layout.header.cut_top(48 if layout.aside else 20)
        chapter = self.drill.part.line.chapter or self._sitting.deck.name
        view.text(above, chapter, theme.BODY, theme.VIOLET, wrap=True, foreign=True)
        view.text(
            below.cut_top(48)[0], self.tr(f"lines.{self.drill.step.name.lower()}"), theme.TITLE, bold=True
        )

    def _build_moves(self, view: View, box: Box) -> None:
        drill = self.drill
        fills = {
            ply: theme.GOOD if right else theme.BAD for ply, right in drill.tries.items() if ply < drill.ply
        }
        if drill.step in (LineStep.WATCH, LineStep.DONE):
            fills.setdefault(drill.ply - 1, theme.VIOLET)
        view.card(box)
        current = drill.ply - (not drill.asking)
        given = drill.part.end if drill.step is LineStep.DONE else drill.ply
        cells = move_list(view, box.inset(PADDING), drill.plies[: drill.part.end], given, current, fills)
        if drill.step in (LineStep.WATCH, LineStep.DONE):
            tappable_moves(view, box, cells, lambda index: self._look(index + 1 - drill.ply))

    def _status(self) -> tuple[str, str, str, Ply | None]:
        """An icon, its colour, a text, and a move to show beside it."""
        tr, drill, hand = self.tr, self.drill, self.hand
        side = chess.COLOR_NAMES[drill.part.line.side]
        if drill.step is LineStep.WATCH:
            return "eye", theme.VIOLET, tr(f"lines.watch_{side}"), None
        if drill.step is LineStep.DONE:
            return "flag", theme.GOOD, self._outcome(), None
        if hand.promotions:
            return "up", theme.ACCENT, tr("lines.promote"), None
        if hand.mistyped:
            return "pencil", theme.BAD, tr("lines.mistyped", keys=hand.typed), None
        if hand.typed:
            return "pencil", theme.ACCENT, tr("recall.typed", keys=hand.typed), None
        if self._tried and self._tried[0] is Verdict.ALSO_RIGHT and not drill.shown:
            return "check", theme.INFO, tr("lines.also"), None
        if drill.shown:
            return "right", theme.INFO, tr("lines.shown"), drill.plies[drill.ply]
        if self._tried:
            return "check", theme.GOOD, tr("lines.right"), None
        due = tr("lines.due_left", n=self._due) if self._due else ""
        return "question", theme.ACCENT, sentences(tr(f"lines.play_{side}"), due), None

    def _outcome(self) -> str:
        tr, tries = self.tr, self.drill.tries
        text = tr("lines.score", part=sum(tries.values()), whole=len(tries))
        return sentences(text, tr("lines.next_in", n=self._days_to_next)) if self._days_to_next else text

    def _build_status(self, view: View, box: Box) -> None:
        icon, colour, text, ply = self._status()
        view.card(box, theme.WELL)
        words = with_emblem(view, box.inset(12, 3), icon, colour, 44)
        if ply:
            move, words = words.cut_right(figurine_width(view, ply.san, theme.LARGE), 8)
            figurine(view, move, ply.san, ply.white, theme.LARGE)
        view.text(words, text, theme.BODY, bold=True, wrap=True)

    @property
    def _comment(self) -> str:
        """While a move is asked for, a comment could give it away."""
        drill = self.drill
        if drill.step in (LineStep.WATCH, LineStep.DONE) or drill.shown:
            return drill.part.line.comments[drill.ply + drill.shown]
        return ""

    def _build_comment(self, view: View, box: Box) -> None:
        face = blank_button(view, "comment", box, partial(self._read_on, self._comment), CARD).face
        view.text(face.inset(16, min(14, box.h / 8)), self._comment, 20, wrap=True, top=True, foreign=True)

    def _read_on(self, text: str) -> None:
        """The whole of a comment, a page at a time."""
        end = len(text) if len(text) <= _LONGEST_IN_A_DIALOG else text.rfind(" ", 1, _LONGEST_IN_A_DIALOG)
        end = end if end > 0 else _LONGEST_IN_A_DIALOG
        more = self.tr("lines.read_on") if text[end:] else ""
        title = self.drill.part.line.chapter or self._sitting.deck.name
        self.ask(Dialog(title, text[:end], self.tr("common.ok"), more, partial(self._read_on, text[end:])))

    def _build_actions(self, view: View, box: Box) -> None:
        tr, drill, gap = self.tr, self.drill, view.frame.gap
        if self.hand.promotions:
            moves = sorted(self.hand.promotions, key=lambda move: -(move.promotion or 0))
            for move, cell in zip(moves, box.columns(len(moves), gap), strict=True):
                letter, choose = move.uci()[-1], partial(self.hand.finish, move)
                tile = blank_button(
                    view, f"promote.{letter}", cell, choose, Look(theme.TILE, theme.ON_ACCENT)
                )
                show_piece(view, tile.face.inset(4), letter.upper() if drill.board.turn else letter)
            view.first_focus = "promote.q"
            return
        if drill.step in (LineStep.PLAY, LineStep.MEND):
            show = None if drill.shown or not drill.asking else self._show
            button(view, "show", box, tr("lines.show"), show, icon="eye", size=theme.LARGE)
            return
        back, box = box.cut_left(theme.TOUCH + 8, gap)
        button(
            view,
            "previous",
            back,
            "",
            partial(self._look, -1) if drill.ply else None,
            icon="left",
            tip="decks.previous",
        )
        more = drill.ply < drill.part.end
        if drill.step is LineStep.WATCH and more:
            skip, box = box.cut_left(theme.TOUCH + 8, gap)
            button(view, "skip", skip, "", self._begin, icon="play", tip="lines.begin")
            main_button(view, box, tr("lines.next_move"), partial(self._look, 1))
        elif drill.step is LineStep.WATCH:
            main_button(view, box, tr("lines.begin"), self._begin)
        else:
            on, box = box.cut_left(theme.TOUCH + 8, gap)
            button(
                view, "next", on, "", partial(self._look, 1) if more else None, icon="right", tip="decks.next"
            )
            if self._following:
                main_button(view, box, tr("lines.next_line"), self._open_next)
            else:
                text = tr("common.done" if self._then is Exit.BACK else "result.onward")
                main_button(view, box, text, partial(self.go, self._then))

    def back(self) -> None:
        if self.dialog or not self.hand.let_go():
            super().back()

    def intercept(self, intent: Intent) -> bool:
        if self.dialog or not isinstance(intent, Action):
            return False
        if self.drill.step in (LineStep.WATCH, LineStep.DONE):
            if leafs := intent in _ARROWS and not self.context.on_stick:
                self._look(_ARROWS[intent])
            return leafs
        # Enter after a typed move is a habit, and must not press what has the focus.
        if typist := intent is Action.MAIN and not self.context.on_stick and not self.hand.promotions:
            self.hand.enter()
        return typist

    def act(self, action: Action) -> None:
        if action not in _STEPS:
            return
        if self.drill.step in (LineStep.WATCH, LineStep.DONE):
            self._look(_STEPS[action])
        else:
            self.hand.cycle(_STEPS[action])

    def type_text(self, text: str) -> None:
        self.hand.type_text(text)

    def edit(self, edit: TextEdit) -> None:
        self.hand.erase()

    def _board_to_move_on(self) -> chess.Board | None:
        """A quick player need not wait for the reply."""
        while (
            self.drill.answering and self.drill.step is LineStep.PLAY and self.drill.ply < self.drill.part.end
        ):
            self._go_on()
        return self.drill.board if self.drill.asking else None

    def _moved(self, glides: bool = True) -> None:
        self._moved_at, self._glides, self._tried = self.context.now, glides, None
        if glides:
            self.context.audio.play("place")

    def _look(self, step: int) -> None:
        before = self.drill.ply
        self.drill.look_at(before + step)
        if self.drill.ply != before:
            self._moved(glides=step > 0)

    def _begin(self) -> None:
        self.drill.begin()
        self._moved(glides=False)
        self.started = self.context.now

    def _show(self) -> None:
        self.hand.let_go()
        self.drill.show()

    def _attempt(self, move: chess.Move, dragged: bool) -> None:
        ply = ply_of(self.drill.board, move)
        verdict = self.drill.attempt(move)
        if verdict is Verdict.RIGHT:
            self._moved(glides=not dragged)
        if verdict is not Verdict.RIGHT or dragged:
            self.context.audio.play("remove" if verdict is Verdict.WRONG else "place")
        self._tried, self._due = (verdict, ply), self._due and self._sitting.moves_left

    def _go_on(self) -> None:
        drill = self.drill
        drill.go_on()
        self._moved(glides=drill.step is not LineStep.DONE)
        if drill.step is LineStep.DONE:
            self.hand.let_go()
            self.started, deck = self.context.now, self._sitting.deck
            self.context.audio.play("perfect" if all(drill.tries.values()) else "good")
            self._following = self._sitting.next_drill()
            if not (self._following or self._sitting.moves_left):
                self._days_to_next = self._sitting.learner.standing(deck).days_to_next
