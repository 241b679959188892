"""Says what goes with a group or its pupils, before they are deleted."""

from collections.abc import Callable, Sequence
from functools import partial

from game.logic.coach.groups import Group, Loss
from game.logic.players.player import Player
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Way
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.button import DANGER, button, main_button, switch


class LossScene(Scene):
    """Cancel is the main action, so a stray Enter destroys nothing."""

    screen = "group_loss"

    def __init__(
        self, context: Context, title: str, names: str, loss: Loss, do: Callable[[bool], None]
    ) -> None:
        """`names` are those of the pupils to remove. `do` is told whether pupils are deleted too."""
        super().__init__(context)
        self._title, self._names, self._loss, self._do = title, names, loss, do
        self._with_pupils = False

    def build(self, view: View) -> None:
        tr, frame, loss = self.tr, view.frame, self._loss
        heading = tr("group.title" if loss.groups else "group.pupils")
        main, other, body = self.page(view, heading, self._names, foreign=True, others="one")
        view.card(body)
        block = body.inset(frame.padding, 12).centred(720, 370 if loss.pupils else 200)
        title, block = block.cut_top(56, 8)
        view.text(title, self._title, theme.TITLE, bold=True, align="centre", foreign=True)
        if loss.pupils:
            offer, block = block.cut_top(160, frame.gap)
            self._build_offer(view, offer)
        if loss.groups or self._with_pupils:
            self._build_counts(view, block)
        answer = tr("players.delete" if loss.groups else "operator.remove")
        button(view, "confirm", other, answer, self._confirm, look=DANGER)
        main_button(view, main, tr("common.cancel"), self.close)

    def _build_offer(self, view: View, box: Box) -> None:
        tr, chosen = self.tr, self._with_pupils
        choice, note = box.cut_top(84, 10)
        view.card(choice.inset(-2), theme.TRACK, theme.RADIUS + 2)
        words = f"{tr('group.with_pupils')} ({self._loss.pupils})"
        switch(view, "with_pupils", choice, words, chosen, partial(setattr, self, "_with_pupils"))
        said = tr("players.delete_text" if chosen else "group.stay")
        view.text(note, said, colour=theme.MUTED, align="centre", wrap=True, top=True)

    def _build_counts(self, view: View, box: Box) -> None:
        tr, loss, chosen = self.tr, self._loss, self._with_pupils
        view.card(box, theme.WELL, theme.RADIUS)
        heading, row = box.inset(12).cut_top(34, 4)
        view.text(heading, tr("group.goes"), theme.LARGE, theme.CORAL, bold=True, align="centre")
        figures = [("group.title", loss.groups), ("group.tasks", loss.tasks)] if loss.groups else []
        figures += [("group.pupils", loss.pupils * chosen), ("progress.rounds", loss.rounds * chosen)]
        for cell, (label, count) in zip(row.columns(len(figures), 8), figures, strict=True):
            ink = theme.TEXT if count else theme.MUTED
            view.figure(cell, tr(label), str(count), ink, theme.TITLE, "centre")

    def _confirm(self) -> None:
        self.off_frame(partial(self._do, self._with_pupils), lambda _: self._finish())

    def _finish(self) -> None:
        self.context.session = self.context.policy.unless_deleted(self.session)
        self.close()


def delete_group(context: Context, group: Group) -> LossScene:
    groups, title = context.club.groups, context.tr("players.delete_title", name=group.name)
    return LossScene(context, title, "", groups.loss(group.id), partial(groups.delete, group.id))


def remove_pupils(context: Context, group: Group, pupils: Sequence[Player]) -> LossScene | Way:
    """Take members out of the group. It asks only if that leaves a pupil with no group."""
    groups, members = context.club.groups, [pupil.id for pupil in pupils]
    loss, remove = groups.loss(group.id, members), partial(groups.remove, group.id, members)
    if not loss.pupils:
        remove()
        return ()
    names = ", ".join(pupil.name for pupil in pupils)
    return LossScene(context, context.tr("group.remove_title", name=group.name), names, loss, remove)
