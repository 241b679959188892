"""Asks for a name."""

from enum import Enum, auto
from functools import partial

from game.club.kiosk.visitors import Visitor
from game.logic.message import Message
from game.logic.players.names import BadNameError
from game.logic.players.player import AVATARS
from game.logic.position.fen import piece_type
from game.logic.public_names import with_avatar
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit, Way, to
from game.ui.panels.avatar import show_avatar
from game.ui.scenes.players.is_you import IsYouScene
from game.ui.shell.context import Context
from game.ui.shell.spelling_scene import SpellingScene
from game.ui.widgets.button import CARD, blank_button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.page import page


class Purpose(Enum):
    """Why the name is asked for."""

    SIGN = auto()
    """A place on the leaderboard waits for the name."""
    ADD = auto()
    RENAME = auto()


class NameScene(SpellingScene):
    screen = "name"

    def __init__(self, context: Context, purpose: Purpose, then: Way = Exit.BACK) -> None:
        policy = context.policy
        text = context.session.profile.player.name if purpose is Purpose.RENAME else ""
        super().__init__(context, text, policy.name_length, policy.initials_only)
        self._purpose, self._then = purpose, then
        self._avatar = AVATARS[0] if policy.initials_only else ""

    def close(self) -> None:
        if self._purpose is Purpose.SIGN:
            self.profile.change_settings(asked_name=True)
        self.go(self._then)

    def build(self, view: View) -> None:
        tr, asking = self.tr, self._purpose is Purpose.SIGN
        standing = asking and self.session.placing and self.session.placing.standing
        caption, colour = tr("name.ranked", rank=standing.rank) if standing else "", theme.ACCENT
        if self.problem:
            caption, colour = self.problem, theme.BAD
        body = page(view, tr("name.title"), self.close, caption, colour)
        hint = tr("name.initials" if self.context.policy.initials_only else "name.hint")
        note = tr(self._note()) if self.context.policy.is_public else ""
        self.build_form(view, body, hint, tr("name.skip" if asking else "common.cancel"), note)

    def _note(self) -> str:
        policy = self.context.policy
        # Any full name will wait, but of initials only those in a wide script.
        name = self.entry.get_text() if policy.initials_only else "n" * policy.name_length
        return "name.pending" if policy.names.needs_approval(name) else "name.public"

    def build_beside_entry(self, view: View, line: Box, keys: Box) -> tuple[Box, Box]:
        if not self._avatar:
            return line, keys
        frame = view.frame
        if frame.wide:
            row, line = line.cut_left(len(AVATARS) * (line.h + frame.gap), frame.space)
        else:
            row, (line, keys) = line, keys.cut_top(line.h, frame.space)
        for avatar, cell in zip(AVATARS, row.columns(len(AVATARS), frame.gap), strict=True):
            choose = partial(setattr, self, "_avatar", avatar)
            tile = blank_button(view, f"avatar.{avatar}", cell, choose, CARD, avatar == self._avatar)
            tile.tip = Message(f"piece.{piece_type(avatar)}")
            show_avatar(view, tile.face.inset(8), avatar)
        return line, keys

    def save(self) -> None:
        text, players = self.entry.get_text(), self.club.players
        signing = self._purpose is Purpose.SIGN
        try:
            if self._purpose is Purpose.ADD:
                if name := self.club.groups.name_beside_pupil(text):
                    tr = self.tr
                    add = partial(self.after_saving, partial(self._add, name))
                    self.ask(
                        Dialog(
                            tr("name.taken"), name, tr("common.cancel"), tr("players.add"), add, foreign=True
                        )
                    )
                else:
                    self._add(players.free_name(text))
                return
            if self.profile.may_be_another():
                self.go((Exit.BACK, to(IsYouScene, players.free_name(text), signing, self._then)))
                return
            self.profile.set_name(with_avatar(self._avatar, text))
        except BadNameError as error:
            self.refuse(text, self.tr(f"name.{error.problem}"))
        else:
            # A visitor wants to see their name on the leaderboard.
            shown = signing and self.context.policy.is_public
            self.go((Exit.BACK, entrances.LEADERBOARD) if shown else self._then)

    def _add(self, name: str) -> None:
        [newcomer] = self.club.players.new_faces([name], self.profile.own_settings)
        self.context.session = self.context.policy.switch(self.session, newcomer)
        self.go(self._then)


def sign(context: Context, onward: Way = entrances.LEADERBOARD) -> Way:
    """Ask whose the waiting entry is, and then go `onward`. A visitor is first offered their last name."""
    profile, then = context.session.profile, (Exit.BACK, onward)
    by_name = to(NameScene, Purpose.SIGN, then)
    if isinstance(profile, Visitor) and profile.last_name:
        return entrances.WHO(profile, by_name, then)
    return by_name


def rename(context: Context) -> NameScene:
    return NameScene(context, Purpose.RENAME)
