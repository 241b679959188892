"""What the screens of a round in play share: the heading, the lives, and the question before leaving."""

from enum import Enum, auto

from game import spoken
from game.i18n import sentences
from game.logic.commands import Leave
from game.logic.position.fen import placement_of
from game.logic.round.round_view import Phase, RoundView
from game.ui import entrances, theme
from game.ui.board.layout import round_layout
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit
from game.ui.shell.board_scene import BoardScene
from game.ui.shell.context import Context
from game.ui.widgets.dialog import Dialog, show_dialog, stay_or
from game.ui.widgets.hearts import SIDE, hearts
from game.wording import leaving_question


class Leaving(Enum):
    """What a player in mid-round has asked to leave."""

    ROUND = auto()
    GAME = auto()


class PlayingScene(BoardScene):
    """The base of the study and recall screens, which ask before a round is left."""

    in_game = True

    def __init__(self, context: Context, asking_to_leave: Leaving | None = None) -> None:
        super().__init__(context)
        self.asking_to_leave = asking_to_leave
        self.play_view = context.session.view

    def look(self) -> RoundView:
        current = self.play_view().round
        assert current is not None
        return current

    def say_shown(self, view: View) -> None:
        """Speak the position for as long as it is on show, in a round that is heard."""
        current = self.look()
        if current.shown and current.rules.by_ear:
            view.say(spoken.position(self.tr, placement_of(current.shown.first_fen)))
        elif current.shown and current.rules.trial:
            view.say(self.tr("ear.by_sight"))

    def draw_lives(self, view: View, box: Box) -> Box:
        """The hearts, in a mode that has lives; returns the room beside them."""
        if not (lives := self.play_view().lives):
            return box
        row, rest = box.cut_left(min(box.w * 0.42, min(SIDE, box.h) * lives[1]), 14)
        hearts(view, row, *lives)
        return rest

    def draw_tall_heading(
        self, view: View, rows: tuple[Box, Box], title: str, caption: str, colour: str = theme.MUTED
    ) -> None:
        """The title has a row of its own. Beside hearts, a caption that is not needed must fit one line."""
        header, row = rows
        words = self.draw_lives(view, header)
        needed = colour != theme.MUTED or self.context.on_stick
        if words == header or needed or view.text_width(caption, theme.BODY) <= words.w:
            self.draw_caption(view, words, caption, colour)
        view.text(row, title, theme.TITLE, bold=True, title=True)

    def draw_heading(self, view: View, box: Box, title: str, caption: str, colour: str = theme.MUTED) -> None:
        above, below = box.cut_top(48 if round_layout(view.frame).aside else 20)
        self.draw_caption(view, above, caption, colour)
        row = below.cut_top(48)[0]
        words = self.draw_lives(view, row)
        # Beside hearts, a long title takes two small lines.
        crowded = words != row and view.text_width(title, theme.TITLE, bold=True) > words.w
        view.text(words, title, theme.FIGURE if crowded else theme.TITLE, bold=True, wrap=crowded, title=True)

    def compose(self, view: View) -> None:
        self.face_player(view, self.look().rules)
        if self.look().rules.by_ear:
            self.explain(view, "ear.unrated")
        elif not self.look().rules.trial:
            view.say(self.tr("ear.next_round"))
        self.build(view)
        if self.asking_to_leave:
            # Beside the board, because the clocks run on.
            show_dialog(view, self._question(), self._stay, within=round_layout(view.frame).panel)
        elif self.dialog:
            show_dialog(view, self.dialog, self.close_dialog, within=round_layout(view.frame).panel)

    @property
    def _ends_a_run(self) -> bool:
        return bool(self.play_view().stop_warning)

    def _question(self) -> Dialog:
        if self.asking_to_leave is Leaving.GAME:
            return self._quit_question()
        warning, shows_rating = self.play_view().stop_warning, self.context.policy.shows_rating
        topic, text = leaving_question(self.tr, self.look(), warning, shows_rating)
        return stay_or(self.tr, f"{topic}.title", text, f"{topic}.confirm", self._leave)

    def _quit_question(self) -> Dialog:
        tr = self.tr
        losses = {
            "quit.round": self.look().phase is not Phase.COUNTDOWN and not self.look().rules.gentle,
            self.play_view().stop_warning: self._ends_a_run and self.club.saved,
            "quit.unsaved": not self.club.saved,
        }
        text = sentences(*(tr(key) for key, applies in losses.items() if applies))
        return stay_or(tr, "quit.title", text, "quit.confirm", lambda: self.go(Exit.QUIT), "power")

    def close_window(self) -> None:
        if self.look().phase is not Phase.COUNTDOWN or self._ends_a_run or not self.club.saved:
            self.asking_to_leave, self.started = Leaving.GAME, self.context.now
        else:
            self.go(Exit.QUIT)

    def close(self) -> None:
        if self.asking_to_leave:
            self._stay()
        elif self.look().phase is not Phase.COUNTDOWN or self._ends_a_run:
            self.asking_to_leave, self.started = Leaving.ROUND, self.context.now
        else:
            self._leave()

    def _stay(self) -> None:
        self.asking_to_leave, self.started = None, self.context.now

    def _leave(self) -> None:
        if self.play_view().retrying:
            self.context.send(Leave())
            self.go(entrances.RESULT)
        else:
            self.stop_mode()
