"""Words and figures that the window and a live room's page both show."""

from game.i18n import Translator, sentences
from game.logic.experiment.intervals import Estimate
from game.logic.leaderboard.boards import LEADERBOARDS, Entry, Ranking, Standing
from game.logic.message import Message, message, signed
from game.logic.players.player import BOARD_COLOURS
from game.logic.players.rating import Forecast
from game.logic.position.fen import piece_type
from game.logic.round.challenge import leaderboard_for
from game.logic.round.question import Answered, QuestionKind
from game.logic.round.round_view import Phase, RoundView
from game.logic.tactics.solving import Outcome, PieceCheck

_HEADINGS = {
    Ranking.ROUND: ("result.correct", "result.wrong", "result.study", "result.solve"),
    Ranking.RUN: ("climb.largest", "result.correct", "recall.time"),
    Ranking.ANSWERS: ("result.correct", "result.wrong", "result.solve"),
}


def board_text(tr: Translator, pieces: int, seconds: int) -> str:
    return f"{tr('unit.pieces', n=pieces)} · {tr('unit.seconds', n=seconds)}"


def words_for(seen: RoundView | Answered) -> str:
    """The key of what is said at this point of a question."""
    if isinstance(seen, Answered):
        missed = "here" if seen.question.kind is QuestionKind.WHERE else "shown"
        return f"question.{'right' if seen.right else missed}"
    if not (asked := seen.question):
        return "study.title"
    return f"question.where.{piece_type(asked.wanted)}" if asked.wanted else f"question.{asked.kind}"


def check_question(tr: Translator, asked: PieceCheck) -> str:
    if asked.file and not asked.another:
        return tr("tactics.where_pawn", file=asked.file)
    return tr("tactics.where_other" if asked.another else "tactics.where")


def outcome_title(outcome: Outcome) -> str:
    return {Outcome.SOLVED: "tactics.solved", Outcome.CHESS: "tactics.chess"}.get(outcome, "tactics.memory")


def standing_label(standing: Standing) -> str:
    if standing.today_only:
        return "leaderboard.today"
    return "result.personal_best" if standing.personal_best else "leaderboard.title"


def signed_tenths(value: float) -> Message:
    return message("unit.rise" if round(value, 1) > 0 else "unit.plain", n=round(value, 1) or 0.0)


def gap_figure(gap: Estimate) -> Message:
    figure = signed_tenths(gap.mean)
    return figure if gap.margin is None else message("test.margin", gap=figure, margin=gap.margin)


def entry_headings(leaderboard: str) -> tuple[str, ...]:
    return _HEADINGS[LEADERBOARDS[leaderboard].ranking]


def entry_figures(tr: Translator, entry: Entry) -> list[str]:
    match LEADERBOARDS[entry.leaderboard].ranking:
        case Ranking.ROUND:
            return [str(entry.correct), str(entry.wrong), *map(tr.seconds, (entry.study_ms, entry.solve_ms))]
        case Ranking.RUN:
            return [str(entry.pieces), str(entry.correct), tr.seconds(deciding_time(entry))]
        case Ranking.ANSWERS:
            return [str(entry.correct), str(entry.wrong), tr.seconds(deciding_time(entry))]


def deciding_time(entry: Entry) -> int:
    """The milliseconds that rank equal scores."""
    ranking = LEADERBOARDS[entry.leaderboard].ranking
    return entry.study_ms * (ranking is not Ranking.ANSWERS) + entry.solve_ms * (ranking is not Ranking.ROUND)


def rating_figures(tr: Translator, card: Forecast, rated: bool = True) -> list[tuple[str, str, int | None]]:
    """The rating card's figures: each one's name and text, and the move if it is one."""
    best, worst = card.best_move * rated, card.worst_move * rated
    return [
        ("board", str(card.board), None),
        ("yours", str(card.player), None),
        ("expected", tr("unit.percent", n=card.expected_percent), None),
        ("best", signed(best), best),
        ("worst", signed(worst), worst),
    ]


def what_it_counts_for(tr: Translator, pieces: int) -> str:
    """Whether a rated board of this size has a leaderboard."""
    name = leaderboard_for(pieces)
    return tr("menu.counts", leaderboard=tr(LEADERBOARDS[name].title)) if name else tr("menu.no_leaderboard")


def leaving_question(
    tr: Translator, current: RoundView, stop_warning: str, shows_rating: bool = True
) -> tuple[str, str]:
    """The topic of the question before a round is left, and what leaving costs."""
    texts = []
    if current.follows_moves:
        texts.append(tr("leave.untimed"))
    elif current.tactic:
        texts.append(tr("tactics.leave"))
    elif current.phase is not Phase.COUNTDOWN and not current.rules.gentle:
        texts.append(tr("leave.rated" if current.rules.moves_a_rating and shows_rating else "leave.unrated"))
    if stop_warning:
        texts.append(tr(stop_warning))
    return "stop" if stop_warning else "leave", sentences(*texts)


def colours_name(name: str) -> Message:
    """Of a board's colours. Those that are won have the name of their prize."""
    return Message(f"{'wardrobe' if name in BOARD_COLOURS else 'prize'}.{name}")
