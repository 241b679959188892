"""A round's one-tap question, from the blank to the tap that answers it."""

from game import spoken
from game.logic.commands import Command
from game.logic.round.round_view import Phase
from game.ui import entrances, theme
from game.ui.board.gestures import GestureRules
from game.ui.board.layout import round_layout
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.figure import Mood, show_figure
from game.ui.panels.question import QuestionPanel
from game.ui.panels.question_pictures import mystery_disc
from game.ui.scenes.round.playing import PlayingScene
from game.ui.widgets.dialog import ask_if_palm
from game.ui.widgets.page import close_button
from game.wording import words_for


def prompt_box(view: View, body: Box, mood: Mood | None) -> Box:
    """The room for a question's words and picture. With a mood, the player's figure stands by their card."""
    frame, layout = view.frame, round_layout(view.frame)
    if not mood:
        return body
    if layout.aside:
        place = layout.aside.cut_bottom(min(layout.aside.w, layout.aside.h))[0]
    elif body.h > 0.8 * body.w:
        place, body = body.cut_bottom(min(260, body.h - min(330, body.h * 0.62)), frame.gap)
    else:
        place, body = body.cut_left(body.w * 0.26, frame.gap)
        place = place.cut_bottom(min(place.w, place.h))[0]
    show_figure(view, place, mood)
    view.card(body)
    return body.inset(16, 12)


class QuestionScene(PlayingScene):
    screen = "question"

    def enter(self) -> None:
        self.panel, self._phase = QuestionPanel(self._answer), self.look().phase
        # No clock runs here, so a stick may leave the board for the X.
        self.panel.picker.rules = GestureRules()
        self.context.audio.play("hide")

    @property
    def wake_at(self) -> int | None:
        return None if self.waiting else self.look().deadline

    @property
    def lesson(self) -> tuple[str, ...]:
        asked = self.world and self._phase is Phase.RECALL and not self.waiting
        return (self.tr(words_for(self.look())),) if asked else ()

    @property
    def typing(self) -> bool:
        return bool(self.panel.picker.file)

    def type_text(self, text: str) -> None:
        if self.look().question and not (self.asking_to_leave or self.dialog):
            self.panel.picker.type_text(text)

    def update(self) -> None:
        if (phase := self.look().phase) is not self._phase:
            self._phase = phase
            self.context.audio.play("go")

    def pulse(self) -> object:
        return self._phase

    def build(self, view: View) -> None:
        current, layout = self.look(), round_layout(view.frame)
        self.panel.build_board(view, layout.board, current)
        if self.offers_lesson:
            corner, layout = layout.beside_close(view.frame.gap)
            self.hear_again(view, corner)
        self.draw_caption(view, self.draw_lives(view, layout.header), self.tr(self.play_view().caption))
        box = prompt_box(view, layout.body, Mood.STILL if self.world else None)
        view.say()
        if (asked := current.question) and self.context.voice.says_everything and not current.rules.trial:
            view.say(self.tr(words_for(current)), *spoken.question(self.tr, asked))
            if asked.marked is None:
                self.explain_keys(view, "ear.keys_square")
        if current.phase is Phase.RECALL:
            self.panel.build_prompt(view, box, self.tr, current)
            ask_if_palm(view, self.tr, self.ask, *view.controls)
        else:
            mystery_disc(view, box.square(104), theme.ACCENT)
        close_button(view, layout.close, self.close)

    def _answer(self, command: Command) -> None:
        self.context.send(command)
        if self.session.round is None:
            self.go(entrances.RESULT(True))
