"""Asks for a name."""

from enum import Enum, auto

from game.logic.names import BadNameError
from game.ui import theme
from game.ui.context import Context
from game.ui.engine.view import View
from game.ui.exits import AskIfYou, Exit, Screen
from game.ui.spelling_scene import SpellingScene
from game.ui.widgets.page import page


class Purpose(Enum):
    """Why the name is asked for."""

    SIGN = auto()
    """A place on the leaderboard waits for the name."""
    ADD = auto()
    RENAME = auto()


class NameScene(SpellingScene):
    screen = Screen.NAME

    def __init__(self, context: Context, purpose: Purpose) -> None:
        policy = context.policy
        text = context.session.profile.player.name if purpose is Purpose.RENAME else ""
        super().__init__(context, text, policy.name_length, policy.initials_only)
        self._purpose = purpose

    def close(self) -> None:
        if self._purpose is Purpose.SIGN:
            self.profile.change_settings(asked_name=True)
        self.go(Exit.NOT_SIGNED if self._purpose is Purpose.SIGN else Exit.BACK)

    def build(self, view: View) -> None:
        tr, asking = self.tr, self._purpose is Purpose.SIGN
        standing = asking and self.session.placing and self.session.placing.standing
        caption, colour = tr("name.ranked", rank=standing.rank) if standing else "", theme.ACCENT
        if self.problem:
            caption, colour = self.problem, theme.BAD
        body = page(view, tr("name.title"), self.close, caption, colour)
        hint = tr("name.initials" if self.context.policy.initials_only else "name.hint")
        self.build_form(view, body, hint, tr("name.skip" if asking else "common.cancel"))

    def save(self) -> None:
        text, players = self.entry.get_text(), self.club.players
        try:
            if self._purpose is Purpose.ADD:
                newcomer = players.newcomer(players.free_name(text), self.profile.own_settings)
                self.context.session = self.context.policy.switch(self.session, newcomer)
            elif self.profile.may_be_another():
                self.go(AskIfYou(players.free_name(text), self._purpose is Purpose.SIGN))
                return
            else:
                self.profile.set_name(text)
        except BadNameError as error:
            self.refuse(text, self.tr(f"name.{error.problem}"))
        else:
            self.go(Exit.SIGNED if self._purpose is Purpose.SIGN else Exit.BACK)
