"""The result of a tactic: the position returns, with its solution and what went wrong."""

import chess

from game import spoken
from game.config.bindings import SHOULDER_STEPS, Action
from game.logic.position.fen import placement_of
from game.logic.round.views import RoundResult
from game.logic.tactics.solving import GAVE_UP, IMPOSSIBLE, Outcome, answer_marks
from game.logic.tactics.themes import MATES
from game.ui import theme
from game.ui.board.drawing import draw_board, draw_pieces
from game.ui.board.geometry import Geometry
from game.ui.board.glide import light_square
from game.ui.board.layout import round_layout
from game.ui.board.marks import draw_arrow, draw_mark
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.figurine import figurine, figurine_width
from game.ui.scenes.round.panels.line_review import LinePlayer
from game.ui.scenes.round.tactic import status_and_sheet
from game.ui.shell.context import Context
from game.ui.shell.result_scene import AfterRoundScene
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.page import close_button
from game.wording import outcome_title

_EMBLEMS = {Outcome.SOLVED: ("check", theme.GOOD), Outcome.CHESS: ("target", theme.ACCENT)}


class TacticResultScene(AfterRoundScene):
    def __init__(self, context: Context, result: RoundResult, fresh: bool) -> None:
        """A `fresh` one that was solved plays its moves once. A miss waits, so that it can be looked at."""
        super().__init__(context)
        self._result, self._record = result, result.played.record
        tactic, working = self._record.challenge.tactic, self._record.working
        assert tactic is not None and working is not None
        self._tactic, self._working = tactic, working
        # The player's own mate may differ from the solution.
        self._plies = working.plies if working.solved else tactic.line.plies
        # The solution is right, so the move that was not found is blue like a missed piece, not red.
        self._line = LinePlayer(self, self._plies, None if working.solved else len(working.plies), theme.BLUE)
        if not (fresh and working.solved):
            self._line.stop()
        else:
            context.audio.play("perfect")

    def pulse(self) -> object:
        return self._line.pulse()

    def act(self, action: Action) -> None:
        if action in SHOULDER_STEPS:
            self._line.step(SHOULDER_STEPS[action])

    def build(self, view: View) -> None:
        tr, challenge, layout = self.tr, self._record.challenge, round_layout(view.frame)
        self.face_player(view, challenge.rules)
        geometry = draw_board(view, layout.board, coordinates=True)
        if self._line.pulse():
            self._line.draw(view, geometry)
        else:
            self._draw_position(view, geometry)
        self._line.take_taps(view, layout.board)
        above, below = layout.header.cut_top(48 if layout.aside else 20)
        self.draw_caption(view, above, *self.unless_unsaved(tr(self._result.caption), theme.VIOLET))
        title = tr(outcome_title(self._working.outcome))
        view.text(below.cut_top(48)[0], title, theme.TITLE, bold=True, title=True)
        status, sheet = status_and_sheet(view, layout)
        note = self._line.build_sheet(view, sheet).inset(6, 2)
        if layout.aside:
            status, note = status.columns(2, view.frame.space)
        self._build_verdict(view, status)
        self._build_note(view, note)
        self.build_ways_on(view, layout.actions, layout.broad)
        close_button(view, layout.close, self.close)

    def _draw_position(self, view: View, geometry: Geometry) -> None:
        """The position of the miss, or else the first, with the right move and the player's answers."""
        working = self._working
        ply = self._plies[0 if working.solved else len(working.plies)]
        marks = answer_marks(working, self._record.solving)
        for square, mark in marks.items():
            if mark == "missed":
                light_square(view, geometry, square, theme.BLUE)
        draw_pieces(view, geometry, ply.before if working.solved else placement_of(working.fen))
        draw_arrow(view, *map(geometry.square_area, ply.ways[0]))
        for square, mark in marks.items():
            draw_mark(view, geometry.square_area(square), mark)

    def _build_verdict(self, view: View, box: Box) -> None:
        outcome = self._working.outcome
        words = with_emblem(view, box, *_EMBLEMS.get(outcome, ("eye", theme.BAD)), 44)
        text = self._idea() if outcome is Outcome.SOLVED else self.tr(f"tactics.{outcome}.text")
        view.text(words, text or self.tr("lines.right"), theme.BODY, bold=True, wrap=True)
        moves = ". ".join(spoken.move(self.tr, ply) for ply in self._plies)
        view.say(text, f"{self.tr('editor.solution')}. {moves}")
        view.on_request(spoken.position(self.tr, self._plies[0].before))

    def _idea(self) -> str:
        if self._plies[-1].san.endswith("#"):
            return self.tr("tactics.mate", n=(len(self._plies) + 1) // 2)
        idea = self._tactic.theme
        return self.tr(f"tactics.theme.{idea}") if idea and idea not in MATES.values() else ""

    def _build_note(self, view: View, box: Box) -> None:
        """The move that missed, and what the tactic is or where it comes from."""
        tr, working, origin = self.tr, self._working, self._record.challenge.origin
        if working.miss not in ("", GAVE_UP, IMPOSSIBLE):
            board = chess.Board(working.fen)
            san = board.san(board.parse_uci(working.miss))
            move, box = box.cut_left(figurine_width(view, san, theme.LARGE), 12)
            figurine(view, move, san, board.turn, theme.LARGE, theme.BAD)
        text = tr(origin) if origin else "" if working.solved else self._idea()
        view.text(box, text, colour=theme.MUTED, wrap=True, foreign=True)
