"""The question before a memory test: how much chess the player knows."""

from functools import partial

from game.colours import SKILL_PICTURES
from game.logic.modes.memory_test import MemoryTest
from game.logic.round.challenge import Skill
from game.ui import entrances, theme
from game.ui.engine.view import View
from game.ui.panels.choice import choice_card
from game.ui.shell.scene import Scene
from game.ui.widgets.page import page


class SkillScene(Scene):
    screen = "skill"
    in_game = True

    def build(self, view: View) -> None:
        tr, frame = self.tr, view.frame
        body = page(view, tr("mode.test"), self.close)
        question, cards = body.centred(h=480 if frame.wide else 640).cut_top(90, frame.space)
        view.text(question, tr("test.skill"), theme.TITLE, bold=True, align="centre", wrap=True)
        cells = (cards.columns if frame.wide else cards.rows)(len(SKILL_PICTURES), frame.space)
        for (skill, (piece, colour)), cell in zip(SKILL_PICTURES.items(), cells, strict=True):
            words, answer = (tr(f"skill.{skill}"), tr(f"skill.{skill}.text")), partial(self._answer, skill)
            choice_card(view, f"skill.{skill}", cell, piece, *words, answer, colour=colour)
        view.first_focus = f"skill.{Skill.BEGINNER}"

    def _answer(self, skill: Skill) -> None:
        assert isinstance(self.session.mode, MemoryTest)
        self.session.mode.skill = skill
        self.go(entrances.NEXT_ROUND)
