"""Solving a tactic on a board without pieces, and the questions that follow a miss."""

import chess

from game import spoken
from game.config.bindings import SHOULDER_STEPS, Action
from game.logic.commands import Command, PickSquare, PlayMove, Skip
from game.logic.position.moves import Ply
from game.logic.tactics.solving import PieceCheck, TacticView
from game.ui import entrances, theme
from game.ui.board.blind_hand import BlindHand
from game.ui.board.cursor import board_control
from game.ui.board.drawing import draw_board
from game.ui.board.gestures import GestureReader
from game.ui.board.glide import light_square
from game.ui.board.layout import RoundLayout, round_layout
from game.ui.board.marks import draw_arrow
from game.ui.board.pieces import show_piece
from game.ui.board.square_picker import SquarePicker
from game.ui.engine.layout import Area, Box
from game.ui.engine.view import View
from game.ui.input.intents import Intent, TextEdit
from game.ui.panels.figurine import figurine, figurine_width
from game.ui.panels.move_list import PADDING, move_list
from game.ui.scenes.round.playing import PlayingScene
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import Look, blank_button, button, main_button
from game.ui.widgets.dialog import ask_if_palm
from game.ui.widgets.page import close_button
from game.wording import check_question


def status_and_sheet(view: View, layout: RoundLayout) -> tuple[Box, Box]:
    """Draw the card for a sentence, and return the room on it and the room for the score sheet."""
    if layout.aside:
        view.card(layout.body)
        return layout.body.inset(view.frame.padding, 3), layout.aside
    status, sheet = layout.body.cut_top(64 if view.frame.compact else 84, view.frame.gap)
    view.card(status, theme.WELL)
    return status.inset(12, 3), sheet


class TacticScene(PlayingScene):
    screen = "tactic"

    def enter(self) -> None:
        self.hand, self.picker = BlindHand(self.context, self.seen.white), SquarePicker(self._answer)
        # No clock runs here, and a stick must be able to leave the board for the button.
        self.picker.rules = self.hand.rules
        self._given = 1
        """How many of the earlier moves have been read out."""
        self.context.audio.play("hide")

    @property
    def seen(self) -> TacticView:
        tactic = self.look().tactic
        assert tactic is not None
        return tactic

    @property
    def reading_out(self) -> bool:
        """Whether earlier moves are still to come. They come one at a time, at the player's own pace."""
        return self._given < self.seen.told

    @property
    def reader(self) -> GestureReader:
        return self.picker if self.seen.question else self.hand

    @property
    def typing(self) -> bool:
        return bool(self.hand.typed or self.picker.file)

    def build(self, view: View) -> None:
        tr, layout, question = self.tr, round_layout(view.frame), self.seen.question
        self._build_board(view, layout.board)
        title = (
            "tactics.check" if question else "follow.moves_read.title" if self.reading_out else "lines.play"
        )
        self.draw_heading(view, layout.header, tr(title), tr(self.play_view().caption), theme.VIOLET)
        if question:
            self._build_question(view, layout, question)
        elif self.reading_out:
            self._build_reading(view, layout)
        else:
            status, sheet = status_and_sheet(view, layout)
            self._build_status(view, status)
            self._build_sheet(view, sheet)
            self._build_actions(view, layout.actions)
        self._say(view)
        if not self.reading_out:
            ask_if_palm(view, tr, self.ask, "main", "give_up", "pass")
        close_button(view, layout.close, self.close)

    def _say(self, view: View) -> None:
        """The question, or else the latest move of the line and the player's draft."""
        tr, seen, hand = self.tr, self.seen, self.hand
        if question := seen.question:
            asked = question._replace(file=spoken.notation(tr, question.file))
            view.say(f"{spoken.piece_names(tr)[question.letter]}. {check_question(tr, asked)}")
            self.explain_keys(view, "ear.keys_square")
        elif self.reading_out:
            view.say(spoken.move(tr, seen.plies[self._given - 1]))
        else:
            if len(seen.plies) > seen.told + 1:
                view.say(f"{tr('tactics.reply')} {spoken.move(tr, seen.plies[-2])}")
            else:
                view.say(*(spoken.move(tr, ply) for ply in seen.plies[-2:-1]), tr("tactics.find"))
            self.explain_keys(view, "ear.keys_move")
            draft = hand.move.uci if isinstance(hand.move, PlayMove) else hand.typed
            view.say(spoken.notation(tr, draft[:4] + draft[4:].upper() if hand.may_promote else draft))

    def floating(self, view: View) -> None:
        for drag in self.hand.drags:
            if (square := self.hand.geometry.square_at(drag.position)) is not None:
                light_square(view, self.hand.geometry, square, theme.ACCENT)

    def _build_board(self, view: View, area: Area) -> None:
        seen, hand, reader = self.seen, self.hand, self.reader
        reader.geometry = geometry = draw_board(view, area, coordinates=True)
        if self.reading_out:
            return
        if len(seen.plies) > seen.told + 1 and not seen.question:
            for square in seen.plies[-2].ways[0]:
                light_square(view, geometry, square)
        for chosen in (hand.origin, hand.target):
            if chosen is not None:
                light_square(view, geometry, chosen, theme.ACCENT)
        for square, white in seen.discs:
            cell = view.frame.units(geometry.square_area(square))
            rim = view.disc(cell.square(cell.w * 0.68), theme.ON_ACCENT)
            view.disc(rim.inset(cell.w * 0.04), theme.TEXT if white else theme.CARD)
        if hand.origin is not None and hand.target is not None:
            draw_arrow(view, geometry.square_area(hand.origin), geometry.square_area(hand.target))
        key = "answer" if seen.question else "board"
        control = board_control(view, area, reader, chosen=hand.origin, key=key)
        if (disc := dict(seen.discs).get(reader.cursor)) is not None:
            control.name = f"{control.name}, {spoken.side(self.tr, disc)}"
        view.first_focus = key

    def _build_reading(self, view: View, layout: RoundLayout) -> None:
        plies, current = self.seen.plies, self._given - 1
        status, sheet = status_and_sheet(view, layout)
        side = self.tr("piece.white" if plies[current].white else "piece.black")
        words = with_emblem(view, status, "eye", theme.VIOLET, 44)
        self._build_move(view, words, f"{plies[current].label} {side}", plies[current])
        view.card(sheet)
        move_list(view, sheet.inset(PADDING), plies, self._given, current, {current: theme.VIOLET})
        main_button(view, layout.actions, self.tr("follow.next"), self._read_on)

    def _build_move(self, view: View, box: Box, text: str, ply: Ply) -> None:
        move, words = box.cut_right(figurine_width(view, ply.san, theme.LARGE), 8)
        figurine(view, move, ply.san, ply.white, theme.LARGE)
        view.text(words, text, theme.BODY, bold=True, wrap=True)

    def _build_status(self, view: View, box: Box) -> None:
        tr, seen, typed = self.tr, self.seen, self.hand.typed
        if typed:
            words, text = with_emblem(view, box, "pencil", theme.ACCENT, 44), tr("recall.typed", keys=typed)
        elif len(seen.plies) > seen.told + 1:
            words = with_emblem(view, box, "check", theme.GOOD, 44)
            self._build_move(view, words, tr("tactics.reply"), seen.plies[-2])
            return
        else:
            words = with_emblem(view, box, "target", theme.ACCENT, 44)
            text = tr("tactics.find_later" if seen.told else "tactics.find")
        view.text(words, text, theme.BODY, bold=True, wrap=True)

    def _build_sheet(self, view: View, box: Box) -> None:
        plies, due = self.seen.plies, len(self.seen.plies) - 1
        fills = dict.fromkeys(range(self.seen.told, due, 2), theme.GOOD) | {due: theme.VIOLET}
        view.card(box)
        cell = move_list(view, box.inset(PADDING), plies, due, due, fills)[due]
        view.text(cell, "?", theme.LARGE, theme.ON_ACCENT, bold=True, align="centre")

    def _build_actions(self, view: View, box: Box) -> None:
        hand = self.hand
        corner, main = box.cut_left(box.h, view.frame.gap)
        if hand.may_promote:
            tile = blank_button(
                view, "promote", corner, lambda: hand.cycle(1), Look(theme.TILE, theme.ON_ACCENT)
            )
            tile.name = spoken.notation(self.tr, hand.promotion.upper())
            show_piece(
                view, tile.face.inset(4), hand.promotion.upper() if self.seen.white else hand.promotion
            )
        else:
            button(view, "give_up", corner, "", self._pass, icon="flag", tip="tactics.pass")
        main_button(view, main, self.tr("tactics.play"), self._play if hand.move else None, icon="check")

    def _build_question(self, view: View, layout: RoundLayout, question: PieceCheck) -> None:
        tr, box = self.tr, layout.body
        view.card(box)
        box = box.inset(view.frame.padding).centred(h=280)
        if box.w > 2.4 * box.h:
            picture, words = box.centred(560).cut_left(min(box.h, 140), 12)
        else:
            picture, words = box.cut_top(box.h * 0.5, 8)
        tile = picture.square()
        view.card(tile, theme.TILE)
        show_piece(view, tile.inset(tile.w * 0.08), question.letter)
        text = tr("recall.typed", keys=self.picker.file) if self.picker.file else check_question(tr, question)
        view.text(words, text, theme.LARGE, bold=True, align="centre", wrap=True)
        button(view, "pass", layout.actions, tr("tactics.pass"), self._pass, size=theme.LARGE)

    def back(self) -> None:
        if self.picker.file:
            self.picker.file = ""
        elif self.dialog or self.asking_to_leave or not self.hand.let_go():
            super().back()

    def intercept(self, intent: Intent) -> bool:
        # Enter with no move to play must not press an unnamed focus, which may give up.
        named = self.dialog or self.asking_to_leave or self.context.voice.says_everything
        return intent is Action.MAIN and not (named or self.reading_out or self.hand.move)

    def act(self, action: Action) -> None:
        self.hand.cycle(SHOULDER_STEPS.get(action, 0))

    def type_text(self, text: str) -> None:
        if self.asking_to_leave or self.reading_out:
            return
        if not self.seen.question:
            self.hand.type_text(text)
        else:
            self.picker.type_text(text)

    def edit(self, edit: TextEdit) -> None:
        self.hand.typed, self.picker.file = self.hand.typed[:-1], ""

    def _read_on(self) -> None:
        self._given += 1
        if not self.reading_out:
            # The flag comes where this button was, and a double tap must not give up.
            self.started = self.context.now

    def _play(self) -> None:
        if move := self.hand.move:
            self._send(move)

    def _pass(self) -> None:
        self._send(Skip())

    def _answer(self, square: chess.Square) -> None:
        self._send(PickSquare(square))

    def _send(self, command: Command) -> None:
        was_asked = self.seen.question
        self.hand.let_go()
        self.context.send(command)
        self.started, self.picker.file = self.context.now, ""
        if self.session.round is None:
            self.go(entrances.RESULT(True))
        else:
            self.context.audio.play("remove" if self.seen.question and not was_asked else "place")
