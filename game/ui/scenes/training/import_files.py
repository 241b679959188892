"""Imports the files that were dropped on the window, or the text that was pasted."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.ui import theme
from game.ui.context import Context
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit, Screen
from game.ui.scene import Scene
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import main_button
from game.ui.widgets.page import action_row, list_well, page
from game.ui.widgets.scroller import ListState, scrolling_list

if TYPE_CHECKING:
    from game.club.importer import Import

_MARKS = {theme.GOOD: "check", theme.BAD: "close", theme.MUTED: "minus"}
_SECONDS_A_STEP = 0.1
"""Cancel waits for the step that is under way."""


class ImportFilesScene(Scene):
    screen = Screen.IMPORT_FILES

    def __init__(self, context: Context, sources: list[Path | str]) -> None:
        super().__init__(context)
        self._sources = sources
        self._job: Import | None = None
        self._lines: list[tuple[str, str]] = []
        self._list = ListState()
        self._made_a_deck = False
        self._start_next()

    def leave(self) -> None:
        self._sources.clear()
        if self._job:
            self.club.worker.run(self._job.cancel)

    def update(self) -> None:
        if self.club.worker.busy():
            return
        if self._job and self._job.done:
            self._report(self._job)
            # A press meant for Cancel must not hit the button that takes its place.
            self._job, self.started = None, self.context.now
        if not self._job:
            self._start_next()
        if self._job:
            self.club.worker.run(partial(self._job.advance, _SECONDS_A_STEP))

    def pulse(self) -> object:
        return self._job and (self._job.label, self.context.now // 100), len(self._lines)

    def build(self, view: View) -> None:
        tr, frame = self.tr, view.frame
        main, _, body = action_row(frame, page(view, tr("import.title"), self.close), alone=True)
        if self._job:
            self._build_progress(view, body, self._job)
            main_button(view, main, tr("common.cancel"), self.close)
            return
        for index, row in scrolling_list(
            view, "list", list_well(view, body), self._list, len(self._lines), 80
        ):
            text, colour = self._lines[index]
            view.card(row, radius=theme.RADIUS)
            words = with_emblem(view, row.inset(16, 6), _MARKS[colour], colour, 44)
            view.text(words, text, bold=colour != theme.MUTED, wrap=True, foreign=True)
        if self._made_a_deck:
            main_button(view, main, tr("import.open"), lambda: self.go(Exit.DECKS))
        else:
            main_button(view, main, tr("common.ok"), self.close)

    def _build_progress(self, view: View, box: Box, job: "Import") -> None:
        view.card(box)
        name, bar, count = box.inset(32).centred(700, 140).spread(40, 14, 30)
        view.text(name, job.label, theme.FIGURE, bold=True, align="centre", foreign=True)
        view.bar(bar, job.share)
        view.text(count, self.tr("unit.positions", n=job.found), colour=theme.MUTED, align="centre")

    def _start_next(self) -> None:
        if self._sources:
            from game.club.importer import Import

            source = self._sources.pop(0)
            self._job = Import(
                self.club.folder, source, "" if isinstance(source, Path) else self.tr("import.pasted")
            )

    def _report(self, job: "Import") -> None:
        tr = self.tr
        if job.refusal:
            self._lines.append((f"{job.label}: {tr(job.refusal)}", theme.BAD))
            return
        self._made_a_deck = True
        self.profile.change_settings(deck=job.deck, deck_fewest=0, deck_most=0)
        self._lines.append(
            (tr("import.added", deck=job.deck, added=job.added, known=job.found - job.added), theme.GOOD)
        )
        self._lines += [(tr(problem), theme.MUTED) for problem in job.problems]
        if job.problem_count > len(job.problems):
            self._lines.append((tr("import.more", count=job.problem_count - len(job.problems)), theme.MUTED))
