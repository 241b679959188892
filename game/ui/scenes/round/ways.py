"""Which screen comes at each point of a mode: its start, each round, each result and its end."""

from game.logic.round.history import Recalled
from game.logic.round.summary import ClimbEnd, LevelEnd, Report, TakenTest
from game.ui import entrances
from game.ui.exits import Way, to
from game.ui.scenes.round.introduction import IntroductionScene
from game.ui.scenes.round.moves import MovesScene
from game.ui.scenes.round.question_result import QuestionResultScene
from game.ui.scenes.round.result import ResultScene
from game.ui.scenes.round.study import StudyScene
from game.ui.scenes.round.summary import SummaryScene
from game.ui.scenes.round.tactic_result import TacticResultScene
from game.ui.shell.context import Context


def start(context: Context) -> Way:
    """To the new mode's introduction if it has one, or else to its first round."""
    introduction = context.session.mode.introduction()
    return to(IntroductionScene, introduction) if introduction else entrances.NEXT_ROUND


def next_round(context: Context) -> Way:
    """Begin the next round of the session's mode."""
    if not context.begin(context.rounds):
        return entrances.COINS(entrances.NEXT_ROUND)
    current = context.session.view().round
    return to(MovesScene if current and current.follows_moves else StudyScene)


def result(context: Context, fresh: bool = False) -> Way:
    """To the session's result. Only a `fresh` one has its fanfare."""
    outcome = context.session.result
    assert outcome is not None
    if context.session.mode.withholds_results:
        return entrances.PAUSE
    if outcome.played.record.challenge.question:
        return to(QuestionResultScene, outcome, fresh)
    if outcome.played.record.challenge.tactic:
        return to(TacticResultScene, outcome, fresh)
    if outcome.played.record.challenge.rules.world:
        return entrances.BOARD_RESULT(outcome, fresh)
    if ascent := context.session.mode.ascent:
        return entrances.LEDGE(outcome, fresh, ascent)
    return entrances.VISITOR_RESULT(outcome) if context.kiosk else to(ResultScene, outcome, fresh)


def report(context: Context, summary: Report) -> Way:
    """To the summary of something that is no run of the session's."""
    return to(SummaryScene, summary, None, None, repeatable=False)


def ending(context: Context) -> Way:
    """To the screen for the ending of the session's run."""
    session, summary = context.session, context.session.summary
    assert summary is not None
    match summary.ending:
        case Report():
            return to(SummaryScene, summary.ending, summary.score, session.placing, session.mode.repeatable)
        case ClimbEnd():
            return entrances.ASCENT(summary.ending)
        case LevelEnd():
            return entrances.LEVEL_END(summary.ending)
        case TakenTest():
            return entrances.TEST_END
        case Recalled():
            return entrances.EXPERIMENT(summary.ending)
