"""What a memory test found: the gap and its explanation, around a chart."""

from game.i18n import Translator, sentences
from game.logic.experiment.findings import Finding, GapVerdict, GroupFinding
from game.logic.round.challenge import Skill
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.panels.gap_chart import gap_chart
from game.ui.widgets.page import empty_card
from game.wording import gap_figure


def finding_words(
    view: View, body: Box, main: Box, tr: Translator, finding: Finding, verdict: str, more: str = ""
) -> Box:
    """Draw the gap, its verdict and the explanation, with `more` last. Returns the chart's room."""
    frame = view.frame
    if frame.wide:
        side, chart = body.cut_right(main.w, frame.space + 8)
        header, chart = chart.cut_top(132, frame.gap)
    else:
        header, body = body.cut_top(112 if frame.compact else 150, frame.gap)
        side, chart = body.cut_bottom(body.h * 0.33, frame.gap)
    caption, headline, line = header.rows((24, 46 if frame.compact else 64, 48))
    what = "test.gap_of" if finding.gap.margin is None else "test.margin_of"
    view.text(caption, tr(what, n=finding.confidence), colour=theme.MUTED)
    view.text(headline, tr(gap_figure(finding.gap)), 56, theme.ACCENT, bold=True)
    view.text(line, verdict, theme.LARGE if frame.compact else 26, bold=True, wrap=True)
    view.card(side)
    study = "" if frame.compact else tr("test.context")
    parts = (sentences(tr("test.explained"), tr("test.corrected")), study, more)
    story = ("\n\n" if frame.wide else "\n").join(filter(None, parts))
    view.text(side.inset(frame.padding, frame.padding - 6), story, theme.LARGE, wrap=True, top=frame.wide)
    return chart


def group_chart(
    view: View, body: Box, main: Box, tr: Translator, found: GroupFinding | None, least: int = 1
) -> None:
    """From play against scattered: by skill if each skill has at `least` so many, or else all in one."""
    if not found:
        empty_card(view, body, "flask", tr("group_test.none"), theme.VIOLET)
        return
    verdict = found.everybody.verdict
    words = tr("test.unclear" if verdict is GapVerdict.UNCLEAR else f"group_test.{verdict}")
    chart = finding_words(view, body, main, tr, found.everybody, words)
    pairs = [(_label(tr, *level), level[1]) for level in found.by_skill.items()]
    if any(len(finding.play.points) < least for _, finding in pairs):
        pairs = [("", found.everybody)]
    gap_chart(view, chart, tr, pairs, tr("group_test.axis"))


def _label(tr: Translator, skill: Skill, finding: Finding) -> str:
    name = tr(f"skill.{skill}") if skill else "?"
    return tr("unit.labelled", label=name, value=f"({len(finding.play.points)})")
