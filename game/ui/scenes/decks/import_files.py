"""Imports the files that were dropped on the window, or the text that was pasted."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import chess

from game.club.decks.importer import IMPORTABLE_SUFFIXES, Import
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import Callback, View
from game.ui.exits import Exit
from game.ui.panels.choice import choice_card
from game.ui.shell.browser import BrowserScene, Errand
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import button, main_button
from game.ui.widgets.scroller import ListState, list_well, scrolling_list

_MARKS = {theme.GOOD: "check", theme.BAD: "close", theme.MUTED: "minus"}
_SECONDS_A_STEP = 0.1
"""Cancel waits for the step that is under way."""


class _Choice(NamedTuple):
    key: str
    title: str
    icon: str
    colour: str
    text: str
    command: Callback


class ImportFilesScene(Scene):
    screen = "import_files"

    def __init__(self, context: Context, sources: list[Path | str]) -> None:
        super().__init__(context)
        self._sources = sources
        self._job: Import | None = None
        self._asked: Import | None = None
        self._unsure: Import | None = None
        """A finished import whose side was a guess, until the player has answered."""
        self._turned: Import | None = None
        """That import, while its file is read again for the other side."""
        self._lines: list[tuple[str, str]] = []
        self._list = ListState()
        self._made_a_deck = False
        self._with_moves: list[Path | str] = []
        """The sources whose games gave only positions, unasked."""
        self._for_lines: list[Path | str] = []
        self._start_next()

    def leave(self) -> None:
        self._sources.clear()
        if self._job:
            self.club.worker.run(self._job.cancel)

    def update(self) -> None:
        if self._job and self._job.asks_to_replace and self._asked is not self._job:
            # A press meant for Cancel must not answer the question that takes its place.
            self._asked, self.started = self._job, self.context.now
        if self.club.worker.busy():
            return
        if self._job and self._job.done:
            self._finish(self._job)
            # A press meant for Cancel must not hit the button that takes its place.
            self._job, self.started = None, self.context.now
        if not (self._job or self._unsure):
            self._start_next()
        if self._job and not self._job.paused:
            self.club.worker.run(partial(self._job.advance, _SECONDS_A_STEP))

    def pulse(self) -> object:
        progress = self._job and (self._job.label, self._job.paused or self.context.now // 100)
        return progress, len(self._lines), self._unsure

    def build(self, view: View) -> None:
        tr = self.tr
        if self._job and self._job.paused:
            (self._build_replacing if self._job.asks_to_replace else self._build_kinds)(view, self._job)
            return
        if self._unsure:
            self._build_sides(view, self._unsure)
            return
        offers = bool(self._with_moves) and not self._job
        main, other, body = self.page(view, tr("import.title"), others="one" if offers else "none")
        if offers:
            button(view, "lines", other, tr("import.as_lines"), self._again_as_lines, icon="review")
        if self._job:
            self._build_progress(view, body, self._job)
            main_button(view, main, tr("common.cancel"), self.close)
            return
        for index, row in scrolling_list(view, list_well(view, body), self._list, len(self._lines), 80):
            text, colour = self._lines[index]
            view.card(row, radius=theme.RADIUS)
            words = with_emblem(view, row.inset(16, 6), _MARKS[colour], colour, 44)
            view.text(words, text, bold=colour != theme.MUTED, wrap=True, foreign=True)
        if self._made_a_deck:
            main_button(view, main, tr("import.open"), lambda: self.go((Exit.LEAVE, entrances.DECKS)))
        else:
            main_button(view, main, tr("common.ok"), self.close)

    def _build_kinds(self, view: View, job: Import) -> None:
        tr, as_lines, go_on = self.tr, partial(self._switch_to_lines, job), partial(self._go_on, job)
        choices = (
            _Choice("lines", tr("import.lines"), "review", theme.VIOLET, tr("import.lines_text"), as_lines),
            _Choice(
                "positions", tr("import.positions"), "grid", theme.BLUE, tr("import.positions_text"), go_on
            ),
        )
        self._build_choice(view, job, "import.choose", choices, "import.as_lines", as_lines)

    def _build_replacing(self, view: View, job: Import) -> None:
        tr, answer = self.tr, partial(self._answer, job)
        loss = tr("import.replace_text", count=job.at_stake)
        choices = (
            _Choice(
                "keep", tr("import.keep"), "plus", theme.GREEN, tr("import.keep_text"), partial(answer, False)
            ),
            _Choice("replace", tr("import.replace"), "swap", theme.CORAL, loss, partial(answer, True)),
        )
        self._build_choice(view, job, "import.other_file", choices, "import.keep", choices[0].command)

    def _build_sides(self, view: View, job: Import) -> None:
        tr, taken, choices = self.tr, list(job.sides), []
        for side, king in zip(chess.COLORS, "Kk", strict=True):
            name, count = chess.COLOR_NAMES[side], tr("unit.lines", n=job.sides[side])
            text = tr("unit.explained", label=tr("lines.side_taken"), value=count)
            text, colour = (text, theme.GREEN) if side in taken else (tr("lines.side_other"), theme.TILE)
            answer = partial(self._take_side, job, side)
            choices.append(_Choice(name, tr(f"piece.{name}"), king, colour, text, answer))
        keep = f"lines.as_{chess.COLOR_NAMES[taken[0]]}" if len(taken) == 1 else "import.keep"
        self._build_choice(view, job, "lines.which_side", choices, keep, partial(self._take_side, job, None))

    def _take_side(self, job: Import, side: chess.Color | None) -> None:
        """The file is read again for another side, which leaves the deck's other lines as they are."""
        self._unsure, self.started = None, self.context.now
        if side is None or not job.sides[not side]:
            self._report(job)
            return
        self._turned, self._job = job, self._import_of(job.source, as_lines=True)
        self._job.side, self._job.replaces = side, bool(job.replaces)

    def _finish(self, job: Import) -> None:
        first, self._turned = self._turned, None
        if first and not job.refusal:
            first.sides = job.sides
            self._report(first)
        elif job.guessed and not job.refusal:
            self._unsure = job
        else:
            self._report(job)

    def _build_choice(
        self, view: View, job: Import, title: str, choices: Sequence[_Choice], main_text: str, safe: Callback
    ) -> None:
        tr, frame = self.tr, view.frame
        main, _, body = self.page(view, tr(title), job.label, foreign=True)
        cells = body.columns(2, frame.space) if frame.wide else body.rows(2, frame.space)
        for (key, name, icon, colour, text, command), cell in zip(choices, cells, strict=True):
            choice_card(view, key, cell, icon, name, text, command, colour=colour)
        main_button(view, main, tr(main_text), safe)

    def _answer(self, job: Import, replaces: bool) -> None:
        job.replaces, self.started = replaces, self.context.now

    def _go_on(self, job: Import) -> None:
        job.pauses_at_variations, self.started = False, self.context.now

    def _switch_to_lines(self, job: Import) -> None:
        self.club.worker.run(job.cancel)
        self._job, self.started = self._import_of(job.source, as_lines=True), self.context.now

    def _again_as_lines(self) -> None:
        self._sources += self._with_moves
        self._for_lines, self._with_moves = self._with_moves, []
        self._lines.clear()
        self._start_next()
        self.started = self.context.now

    def _build_progress(self, view: View, box: Box, job: Import) -> None:
        view.card(box)
        name, bar, count = box.inset(32).centred(700, 140).spread(40, 14, 30)
        view.text(name, job.label, theme.FIGURE, bold=True, align="centre", foreign=True)
        view.bar(bar, job.share)
        found = self.tr("unit.lines" if job.as_lines else "unit.positions", n=job.found)
        view.text(count, found, colour=theme.MUTED, align="centre")

    def _start_next(self) -> None:
        if self._sources:
            source = self._sources.pop(0)
            if as_lines := source in self._for_lines:
                self._for_lines.remove(source)
            self._job = self._import_of(source, as_lines)

    def _import_of(self, source: Path | str, as_lines: bool) -> Import:
        name = "" if isinstance(source, Path) else self.tr("import.pasted")
        job = Import(self.club.folder, source, name, as_lines=as_lines)
        job.pauses_at_variations, job.replaces = True, None
        return job

    def _report(self, job: Import) -> None:
        tr = self.tr
        if job.games and not job.variations:
            self._with_moves.append(job.source)
        if job.refusal:
            self._lines.append((tr("unit.explained", label=job.label, value=job.refusal), theme.BAD))
            return
        self._made_a_deck = True
        self.profile.change_settings(deck=job.deck, deck_fewest=0, deck_most=0)
        added = tr("unit.lines", n=job.added) if job.only_lines else job.added
        self._lines.append(
            (tr("import.added", deck=job.deck, added=added, known=job.found - job.added), theme.GOOD)
        )
        for side, count in job.sides.most_common():
            label, value = tr(f"lines.as_{chess.COLOR_NAMES[side]}"), tr("unit.lines", n=count)
            self._lines.append((tr("unit.explained", label=label, value=value), theme.GOOD))
        if job.encodings:
            self._lines.append((tr("import.encoding", encoding=job.encodings), theme.MUTED))
        notes = {"import.removed": job.removed, "import.left_out": job.variations}
        self._lines += [(tr(key, n=count), theme.MUTED) for key, count in notes.items() if count]
        self._lines += [(tr(problem), theme.MUTED) for problem in job.problems]
        if job.problem_count > len(job.problems):
            self._lines.append((tr("import.more", count=job.problem_count - len(job.problems)), theme.MUTED))


def choose_file(context: Context) -> Scene:
    """The browser, for a file or a whole folder to import."""
    errand = Errand("import", lambda path: entrances.IMPORT([path]), IMPORTABLE_SUFFIXES, whole_folder=True)
    return BrowserScene(context, errand)
