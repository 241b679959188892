"""Which screen comes at each point of a mode: its start, each round, each result and its end."""

from game.ui import entrances
from game.ui.exits import Exit, Way, to
from game.ui.scenes.round.introduction import IntroductionScene
from game.ui.scenes.round.moves import MovesScene
from game.ui.scenes.round.result import ResultScene
from game.ui.scenes.round.study import StudyScene
from game.ui.scenes.round.summary import SummaryScene
from game.ui.shell.context import Context


def start(context: Context) -> Way:
    """To the new mode's introduction if it has one, or else to its first round."""
    introduction = context.session.mode.introduction()
    return to(IntroductionScene, introduction) if introduction else entrances.NEXT_ROUND


def next_round(context: Context) -> Way:
    """Begin the next round of the session's mode."""
    if not context.begin(context.rounds):
        return entrances.COINS(context.policy.kiosk, entrances.NEXT_ROUND)
    current = context.session.view().round
    return to(MovesScene if current and current.follows_moves else StudyScene)


def result(context: Context, fresh: bool = False) -> Way:
    """To the session's result. Only a `fresh` one has its fanfare."""
    outcome = context.session.result
    assert outcome is not None
    return entrances.VISITOR_RESULT(outcome) if context.policy.kiosk else to(ResultScene, outcome, fresh)


def ending(context: Context) -> Way:
    """To the screen that the session's summary calls for."""
    session, summary = context.session, context.session.summary
    assert summary is not None
    if summary.level:
        return entrances.LEVEL_END(summary.level, summary) if session.mode.finished else Exit.LEAVE
    if summary.ascent:
        return entrances.ASCENT(summary, summary.ascent)
    if context.policy.kiosk and summary.recalled:
        return entrances.EXPERIMENT(summary.recalled)
    return to(SummaryScene, summary, session.placing)
