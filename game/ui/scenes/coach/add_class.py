"""Shows what a list of names would add, and then adds it."""

from functools import partial
from pathlib import Path

from game.club.coach.coaching import add_class, names_in
from game.logic.coach.groups import Group
from game.logic.coach.roster import MOST_NAMES, Candidate, Fate, plan
from game.logic.message import Message, message
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import to
from game.ui.shell.browser import BrowserScene, Errand
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import button, choice_row, main_button
from game.ui.widgets.page import empty_state
from game.ui.widgets.scroller import ListState, list_well, scrolling_list

_SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".ods")
_READINGS = ("by_row", "by_cell")


class AddClassScene(Scene):
    screen = "add_class"
    takes_files = True

    def __init__(self, context: Context, sources: list[Path | str], group: Group | None = None) -> None:
        super().__init__(context)
        self._sources, self._group = sources, group
        self._plans: dict[str, list[Candidate]] = {}
        """For each reading of the list."""
        self._problem: Message | None = None
        self._choose(_READINGS[0])

    def enter(self) -> None:
        if self._sources:
            self.bring(self._sources)

    def bring(self, sources: list[Path | str]) -> None:
        taken = sources.copy()
        sources.clear()
        plans: dict[str, list[Candidate]] = {}
        problem, reading = None, _READINGS[0]

        def job() -> None:
            nonlocal problem, reading
            if isinstance(found := names_in(taken), Message):
                problem = found
                return
            known = [player.name for player in self.club.players.everyone()]
            if self._group:
                listed = [one.name for reading in (found.by_row, found.by_cell) for one in plan(reading, ())]
                known = self.club.groups.known_in(self._group.id, listed)
            plans.update(by_row=plan(found.by_row, known), by_cell=plan(found.by_cell, known))
            reading = "by_row" if found.likely_by_row else "by_cell"

        def show() -> None:
            self._plans, self._problem, self.started = plans, problem, self.context.now
            self._choose(reading)

        self.off_frame(job, lambda _: show())

    def build(self, view: View) -> None:
        tr, frame = self.tr, view.frame
        caption = tr("roster.preview") if self._plans else ""
        main, tools, body = self.page(view, tr("class.add"), caption, others="tools")
        errand = Errand("names", lambda file: to(AddClassScene, [file], self._group), _SUFFIXES)
        browse = to(BrowserScene, errand)
        file, paste = tools.columns(2, frame.gap)
        if not self._plans:
            view.card(body)
            about = self._problem or message("roster.about", n=MOST_NAMES)
            empty_state(view, body, "people", tr(about), theme.ACCENT if self._problem else theme.CORAL)
            self.link(view, "file", file if frame.wide else tools, "roster.file", browse, "folder")
            main_button(view, main, tr("roster.paste"), self.paste_clipboard, "copy")
            return
        if self._plans["by_row"] != self._plans["by_cell"]:
            tabs, body = body.cut_top(theme.TOUCH, frame.gap)
            options = [(reading, tr(f"roster.{reading}")) for reading in _READINGS]
            choice_row(view, "reading", tabs, options, self._reading, self._choose)
        candidates, count = self._plans[self._reading], len(self._names())
        for index, row in scrolling_list(
            view, list_well(view, body), self._list, len(candidates), pick=self._toggle, toggles=True
        ):
            self._build_candidate(view, row, candidates[index], index in self._left_out)
        self.link(view, "file", file, "roster.file", browse, "folder")
        button(view, "paste", paste, tr("roster.paste"), self.paste_clipboard, icon="copy")
        add = partial(self.go, entrances.ADD_CLASS(self._add)) if count else None
        main_button(view, main, tr("roster.add", n=count), add)

    def _build_candidate(self, view: View, box: Box, candidate: Candidate, left_out: bool) -> None:
        new = candidate.fate is Fate.NEW
        note = self.tr("roster.left_out" if new and left_out else f"roster.{candidate.fate}", n=MOST_NAMES)
        if (added := new and not left_out) and candidate.in_full:
            note = self.tr("roster.shortened", name=candidate.in_full)
        view.card(box, theme.CARD if added else theme.WELL, theme.RADIUS)
        mark = ("check", theme.GOOD) if added else ("minus", theme.MUTED)
        name, words = with_emblem(view, box.inset(14, 4), *mark, 36).columns(2, 12)
        view.text(
            name, candidate.name, theme.LARGE, theme.TEXT if added else theme.MUTED, bold=True, foreign=True
        )
        view.text(words, note, colour=theme.MUTED, align="right", wrap=True, foreign=bool(candidate.in_full))

    def _choose(self, reading: str) -> None:
        self._reading, self._list, self._left_out = reading, ListState(), set[int]()

    def _toggle(self, index: int) -> None:
        self._left_out ^= {index}

    def _names(self) -> list[str]:
        candidates = enumerate(self._plans[self._reading])
        return [one.name for index, one in candidates if one.fate is Fate.NEW and index not in self._left_out]

    def _add(self) -> None:
        add = partial(self.club.groups.enrol, self._group) if self._group else partial(add_class, self.club)
        self.club.worker.run(partial(add, self._names(), self.profile.own_settings))
        self.close()
