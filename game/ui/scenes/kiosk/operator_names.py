"""The operator's list of the newest names, to approve or remove."""

from collections.abc import Callable
from functools import partial

from game.club.calendar import local_time
from game.club.public_names.public_names import PublicNames, count_entries, remove_name
from game.logic.public_names import split_avatar
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.entry_name import entry_name
from game.ui.shell.scene import Scene
from game.ui.widgets.button import bright, button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.page import empty_card
from game.ui.widgets.scroller import ListState, list_card, scrolling_list

_ROW = theme.TOUCH + 6


def ask_to_remove(scene: Scene, name: str, then: Callable[[], object]) -> None:
    tr, club = scene.tr, scene.club

    def remove() -> None:
        scene.off_frame(partial(remove_name, club, name), lambda _: then())

    def ask() -> None:
        title = tr("operator.remove_title", name=split_avatar(name)[1])
        text = tr("operator.remove_count", n=count_entries(club, name))
        scene.ask(Dialog(title, text, tr("common.cancel"), tr("operator.remove"), remove))

    scene.after_saving(ask)


class NameRows:
    """A name keeps its row whatever becomes of it, so that a double tap does not take the next one."""

    def __init__(self, scene: Scene, names: PublicNames) -> None:
        self._scene, self._names = scene, names
        self.rows = names.newest()
        self._waited = {at for at, row in enumerate(self.rows) if row.shown not in ("", row.latest.name)}
        self._approved: set[int] = set()
        self._removed: set[int] = set()
        self._list = ListState()

    def build(self, view: View, box: Box) -> None:
        tr, frame = self._scene.tr, view.frame
        if not self.rows:
            empty_card(view, box, "people", tr("operator.no_names"))
            return
        hint, box = box.cut_top(26, frame.gap)
        view.text(hint, tr("operator.names_hint"), colour=theme.MUTED)
        # Beside the list and not in it, where a stick could not reach them.
        buttons, rest = box.cut_left(min(190, box.w * 0.26), frame.gap) if self._waited else (box, box)
        for at, row in scrolling_list(view, rest, self._list, len(self.rows), _ROW, self._ask, True):
            self._build_row(view, row, at)
            if at in self._waited and at not in self._removed:
                self._build_approval(view, row._replace(x=buttons.x, w=buttons.w), at)

    def _build_approval(self, view: View, box: Box, at: int) -> None:
        is_due = at not in self._approved
        text = self._scene.tr("operator.approve" if is_due else "operator.approved")
        approve = partial(self._approve, at) if is_due else None
        button(view, f"approve.{at}", box, text, approve, icon="check", look=bright(theme.GREEN))

    def _build_row(self, view: View, box: Box, at: int) -> None:
        tr, (entry, shown), gone = self._scene.tr, self.rows[at], at in self._removed
        list_card(view, box, chosen=False)
        mark, rest = box.inset(16, 4).cut_right(28, 12)
        if at in self._waited and not gone and not view.frame.wide:
            # What is to be approved must be read whole, so the date gives way.
            entry_name(view, rest, entry.name, theme.LARGE)
            view.icon(mark, "trash", theme.CORAL)
            return
        when, name = rest.cut_right(min(170, rest.w * 0.4), 8)
        entry_name(view, name, entry.name, theme.LARGE, theme.TEXT if shown and not gone else theme.MUTED)
        played = local_time(entry.played_ms)
        note = (
            f"{tr.date(played.date(), with_year=False)}, {played:%H:%M}" if shown else tr("operator.hidden")
        )
        note, colour = (tr("operator.removed"), theme.GOOD) if gone else (note, theme.MUTED)
        view.text(when, note, colour=colour, align="right")
        view.icon(mark, "check" if gone else "trash", theme.GOOD if gone else theme.CORAL)

    def _approve(self, at: int) -> None:
        self._approved.add(at)
        self._names.approve(self.rows[at].latest.name)

    def _ask(self, at: int) -> None:
        if at not in self._removed:
            ask_to_remove(self._scene, self.rows[at].latest.name, partial(self._removed.add, at))
