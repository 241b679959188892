"""Study of a line: its moves come one at a time, at the player's own pace."""

from game import spoken
from game.logic.commands import Done
from game.logic.position.moves import Ply
from game.logic.round.challenge import Presentation
from game.ui import theme
from game.ui.board.drawing import draw_board, draw_pieces
from game.ui.board.glide import GLIDE_MS, draw_ply
from game.ui.board.layout import RoundLayout, round_layout
from game.ui.engine import paint
from game.ui.engine.layout import Area, Box
from game.ui.engine.view import View
from game.ui.panels.figurine import figurine
from game.ui.panels.move_list import PADDING, move_list, sheet_box
from game.ui.panels.source import side_to_move
from game.ui.scenes.round.playing import PlayingScene
from game.ui.scenes.round.recall import begin_recall
from game.ui.widgets.badges import dots
from game.ui.widgets.button import main_button
from game.ui.widgets.page import close_button

_LONGEST_TAKE_BACK_MS = 2400
_DOT = 20


class MovesScene(PlayingScene):
    screen = "moves"

    def enter(self) -> None:
        challenge = self.look().shown
        assert challenge is not None and challenge.line is not None
        self._challenge = challenge
        self._plies, self._step = challenge.line.plies, challenge.rules.presentation
        self._given, self._given_at = 0, self.context.now
        self._taking_back_from: int | None = None
        self._back_ms = min(GLIDE_MS + 100, _LONGEST_TAKE_BACK_MS // len(self._plies))

    def update(self) -> None:
        if self._taken_back() >= len(self._plies):
            self._to_recall()

    def pulse(self) -> object:
        return self._on_board()

    def build(self, view: View) -> None:
        tr, layout = self.tr, round_layout(view.frame)
        self._build_board(view, layout.board)
        self.draw_heading(
            view, layout.header, tr(f"follow.{self._step}.title"), tr(self.play_view().caption), theme.VIOLET
        )
        self._say(view)
        self._build_panel(view, layout)
        if self._given < len(self._plies):
            main_button(
                view, layout.actions, tr("follow.next" if self._given else "follow.first"), self._next
            )
        elif self._step is Presentation.MOVES_PLAYED and self._taking_back_from is None:
            main_button(view, layout.actions, tr("follow.take_back"), self._take_back, icon="undo")
        else:
            main_button(view, layout.actions, tr("follow.build"), self._to_recall, icon="check")
        close_button(view, layout.close, self.close)

    def _say(self, view: View) -> None:
        """The position that the line starts from, and then each move as it is given."""
        if not self.look().rules.by_ear:
            return
        if not self._given:
            self.say_shown(view)
            view.say(side_to_move(self.tr, self._challenge))
            return
        view.say(spoken.move(self.tr, self._plies[self._given - 1]))
        if self._step is not Presentation.MOVES_BLIND:
            view.on_request(spoken.position(self.tr, self._plies[0].before))

    def _build_board(self, view: View, area: Area) -> None:
        geometry = draw_board(view, area, coordinates=self._step.is_read or None)
        if moving := self._on_board():
            draw_ply(view, geometry, *moving)
        elif self._step is Presentation.MOVES_BLIND and self._given:
            board, ply = view.frame.units(area), self._plies[self._given - 1]
            view.add(area, paint.panel, theme.WELL, geometry.side // 7, 0)
            picture, move = board.centred(board.w * 0.7, 280).cut_top(80, 20)
            view.icon(picture, "blindfold", theme.TRACK)
            side, move = move.cut_top(36, 4)
            words = f"{ply.label} {self.tr('piece.white' if ply.white else 'piece.black')}"
            view.text(side, words, theme.FIGURE, theme.MUTED, align="centre")
            figurine(view, move, ply.san, ply.white, theme.HERO)
            # The sheet says this move in one piece.
            view.describe(board, "", instead=True)
        else:
            draw_pieces(view, geometry, self._plies[0].before)

    def _build_panel(self, view: View, layout: RoundLayout) -> None:
        tr, challenge, body = self.tr, self._challenge, layout.body
        if layout.aside:
            words = layout.aside
        else:
            words, body = body.cut_top(56 if layout.broad or view.frame.compact else 84, 4)
        size = theme.BODY if view.frame.compact else theme.LARGE
        view.text(words, tr(f"follow.{self._step}.text"), size, theme.MUTED, wrap=True, top=True)
        card = sheet_box(body.cut_bottom(_DOT + 12 + 32)[1], self._plies)
        view.card(card)
        current = self._given - 1 - self._taken_back()
        move_list(view, card.inset(PADDING), self._plies, self._given, current, {current: theme.VIOLET})
        row = Box(body.x, card.bottom + 12, body.w, _DOT)
        count = len(self._plies)
        dots(view, row.centred(1.2 * _DOT * count), current + 1, count, theme.VIOLET, _DOT)
        # The name of an opening or a chapter is worth learning; the number of an engine game is not.
        named = None if challenge.rules.engine_game else challenge.origin
        about = tr(named) if named else "" if self._given else side_to_move(tr, challenge)
        view.text(
            row._replace(y=row.bottom + 8, h=24), about, colour=theme.MUTED, align="centre", foreign=True
        )

    def _taken_back(self) -> int:
        since = self._taking_back_from
        return 0 if since is None else (self.context.now - since) // self._back_ms

    def _on_board(self) -> tuple[Ply, float] | None:
        """The move that the board shows, and how far it has come."""
        if self._step is not Presentation.MOVES_PLAYED or not self._given:
            return None
        if self._taking_back_from is None:
            return self._plies[self._given - 1], self.eased(self._given_at, GLIDE_MS)
        done = min(self._taken_back(), len(self._plies) - 1)
        share = self.eased(self._taking_back_from + done * self._back_ms, self._back_ms)
        return self._plies[-1 - done].taken_back(), share

    def _next(self) -> None:
        self._given, self._given_at = self._given + 1, self.context.now
        if self._step is Presentation.MOVES_PLAYED:
            self.context.audio.play("place")
        if self._given == len(self._plies):
            # The button rests, so that a double tap cannot skip the last move.
            self.started = self.context.now

    def _take_back(self) -> None:
        self._taking_back_from = self.started = self.context.now
        if self.context.settings.reduced_motion:
            self._to_recall()

    def _to_recall(self) -> None:
        self.context.send(Done())
        begin_recall(self)
