"""The screens that a live game and playing alone share: a round's phases, and the memory test's ends."""

from game.colours import SKILL_PICTURES
from game.i18n import Translator, sentences
from game.live.wire import blocks
from game.live.wire.blocks import DeviceScreen, Json, button, fact, heading, text
from game.live.wire.boards import board, palette
from game.live.wire.sight import Asking, Sight
from game.live.wire.tactics import tactic_screen
from game.logic.experiment.findings import Finding
from game.logic.message import number
from game.logic.position.fen import placement_of
from game.logic.round.challenge import Skill
from game.logic.round.hand import tiles_of
from game.logic.round.question import QuestionView
from game.logic.round.round import COUNTDOWN_MS
from game.logic.round.round_view import Phase, RoundView
from game.wording import gap_figure, words_for


def round_screen(tr: Translator, sight: Sight, current: RoundView, flipped: bool, now: int) -> DeviceScreen:
    """The round as it stands. Only `shown` and a question ever put a position on its board."""
    if current.tactic:
        return tactic_screen(tr, current.tactic, sight.marked, flipped)
    if current.question:
        return _question(tr, current, current.question, flipped, now)
    if current.phase is Phase.RECALL:
        return _recall(tr, sight, current, flipped, now)
    title, size = tr("study.title"), text(tr("unit.pieces", n=current.pieces or 0))
    pieces = board(tr, placement_of(current.shown.fen) if current.shown else {}, flipped)
    if current.phase is Phase.BLANK:
        return DeviceScreen("blank", title, board=pieces, body=[blocks.emblem("question")])
    done = button("done", tr("study.done"), "check", main=True, disabled=not current.shown)
    actions = [done] if sight.view.alone else []
    if current.phase is Phase.COUNTDOWN:
        title = tr("study.ready")
        pieces["countMs"] = max(0, current.phase_started + COUNTDOWN_MS - now)
        return DeviceScreen("countdown", title, board=pieces, body=[heading(title), size], actions=actions)
    clock = blocks.timer(tr, current.study_left_ms(now), current.seconds * 1000)
    return DeviceScreen("study", title, board=pieces, body=[heading(title), clock], actions=actions)


def _clock(tr: Translator, current: RoundView, now: int) -> list[Json]:
    if current.deadline is None:
        return [] if current.rules.gentle else [blocks.timer(tr, now - current.phase_started, up=True)]
    return [blocks.timer(tr, current.deadline - now)]


def _recall(tr: Translator, sight: Sight, current: RoundView, flipped: bool, now: int) -> DeviceScreen:
    attempt, dialog = current.board, None
    tools = [button("undo", tr("recall.undo"), "undo", bare=True, disabled=not current.can_undo)]
    if sight.view.alone:
        tools.append(button("clear", tr("recall.clear"), "trash", bare=True, disabled=not attempt))
    if sight.asking is Asking.EMPTY_BOARD:
        dialog = blocks.stay_or(tr, "recall.empty_title", tr("recall.empty_text"), "recall.empty_confirm")
    topic = "recall.stolen" if current.stolen else "recall.title"
    placed, wanted = len(attempt) - len(current.fixed), current.stolen or current.pieces or 0
    hints = {square: letter for square, letter in current.hints if square not in attempt}
    shadows = {square: letter for square, letter in hints.items() if letter}
    return DeviceScreen(
        "recall",
        tr("unit.explained", label=tr(topic), value=tr("recall.hint")),
        [blocks.share(tr, "dots", placed, wanted), *_clock(tr, current, now)],
        board(tr, attempt, flipped, "edit", marks=dict.fromkeys(hints, "asked"), ghosts=shadows),
        [palette(tr, tiles_of(current), sight.held)],
        [*tools, button("submit", tr("recall.submit"), "check", main=True)],
        dialog,
    )


def _question(
    tr: Translator, current: RoundView, asked: QuestionView, flipped: bool, now: int
) -> DeviceScreen:
    title, pieces = tr(words_for(current)), placement_of(asked.fen)
    picture: Json
    if asked.marked is not None:
        shown, picture = board(tr, pieces, flipped, marks={asked.marked: "asked"}), palette(tr, asked.choices)
    else:
        shown = board(tr, pieces, flipped, "tap")
        picture = {"kind": "emblem", "piece": asked.wanted} if asked.wanted else blocks.emblem("moves")
    body = [heading(title, "small", "accent"), picture]
    return DeviceScreen("question", title, _clock(tr, current, now), shown, body)


def skill_question(tr: Translator, told: Skill = Skill.UNKNOWN) -> list[Json]:
    cards = (
        {
            "key": f"skill.{skill}",
            "label": tr(f"skill.{skill}"),
            "note": tr(f"skill.{skill}.text"),
            "avatar": blocks.avatar(*picture),
            "chosen": skill is told,
        }
        for skill, picture in SKILL_PICTURES.items()
    )
    return [heading(tr("test.skill"), "small"), blocks.choices(tr("test.skill"), cards)]


def finding_screen(tr: Translator, finding: Finding) -> DeviceScreen:
    means = zip(("experiment.play", "experiment.scattered"), finding.recalled, strict=True)
    body = [
        text(tr("test.margin_of", n=finding.confidence)),
        heading(tr(gap_figure(finding.gap)), tone="accent"),
        heading(tr(f"test.{finding.verdict}"), "small"),
        blocks.facts(fact(tr(kind), tr(number(float(mean)))) for kind, mean in means),
        text(sentences(tr("test.explained"), tr("test.corrected"))),
    ]
    return DeviceScreen("finding", tr("mode.test"), body=body)
