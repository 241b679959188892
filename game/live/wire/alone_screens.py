"""The screens of a device that plays by itself."""

from collections.abc import Iterator

from game.colours import PRESET_PICTURES
from game.i18n import Translator
from game.live.wire import blocks
from game.live.wire.blocks import DeviceScreen, Json, button, close_button, fact, facts, heading, notice, text
from game.live.wire.boards import marked_board
from game.live.wire.round_screens import finding_screen, round_screen, skill_question
from game.live.wire.sight import Asking, Sight
from game.live.wire.tactics import tactic_result
from game.logic.journey.help import is_near_miss
from game.logic.leaderboard.boards import LEADERBOARDS, PRESET_LEADERBOARDS
from game.logic.live.seating import AloneStage, AloneView, TaskOffer
from game.logic.message import signed
from game.logic.modes.base import Introduction
from game.logic.players.rating import REFERENCE_SECONDS, Forecast, shown_move
from game.logic.position.fen import PIECE_LETTERS, PIECE_TYPES
from game.logic.round.challenge import MAX_PIECES, MAX_SECONDS, MIN_PIECES, MIN_SECONDS, PRESETS
from game.logic.round.scoring import message_band
from game.logic.round.summary import Report
from game.logic.round.views import RoundResult
from game.wording import (
    board_text,
    entry_headings,
    leaving_question,
    rating_figures,
    standing_label,
    what_it_counts_for,
)


def alone_screen(tr: Translator, sight: Sight, alone: AloneView, who: Json, now: int) -> DeviceScreen:
    caption = [text(tr(alone.caption))] if alone.caption else []
    if alone.stage is AloneStage.MENU:
        return _menu(tr, sight, alone)._replace(top=[who, close_button(tr)] if sight.view.hosted else [who])
    if current := alone.round:
        layout = round_screen(tr, sight, current, _flipped(sight, current.rules.black_side), now)
        if sight.asking is Asking.LEAVE:
            topic, words = leaving_question(tr, current, "")
            layout = layout._replace(dialog=blocks.stay_or(tr, f"{topic}.title", words, f"{topic}.confirm"))
        return layout._replace(top=[*(layout.top or caption), close_button(tr, "leave")])
    onward = [button("next", tr("result.onward"), "play", main=True)]
    if alone.result:
        layout = _result(tr, sight, alone.result)
        unsaved = [] if sight.saved else [text(tr("common.not_saved"), "bad")]
        layout = layout._replace(body=[*unsaved, *layout.body], actions=[*_ways_on(tr, alone), *onward])
    elif alone.stage is AloneStage.SCORES:
        layout = _scores(tr, alone)
    elif alone.introduction:
        layout = _introduction(tr, alone.introduction)
    elif ending := (alone.report and _report(tr, alone.report)) or (
        alone.finding and finding_screen(tr, alone.finding)
    ):
        layout = ending._replace(actions=[button("next", tr("common.done"), main=True)])
    else:
        layout = notice("pause", "flask", tr("test.pause"))._replace(actions=onward)
    return layout._replace(top=[*(caption or [who]), close_button(tr)])


def _flipped(sight: Sight, black_side: bool) -> bool:
    return black_side or sight.view.settings.black_side


def _menu(tr: Translator, sight: Sight, alone: AloneView) -> DeviceScreen:
    pieces, seconds = alone.pieces, alone.seconds
    preset = next((name for name, *size in PRESETS if size == [pieces, seconds]), "custom")
    cards = (
        {
            "key": f"preset.{name}",
            "label": tr(f"preset.{name}"),
            "note": board_text(tr, its_pieces, its_seconds),
            "avatar": blocks.avatar(*PRESET_PICTURES[name]),
            "chosen": name == preset,
        }
        for name, its_pieces, its_seconds in PRESETS
    )
    body = [blocks.choices(tr("mode.task"), (_task(tr, one) for one in alone.tasks))] if alone.tasks else []
    body += [
        blocks.choices(tr("duel.board"), cards),
        text(tr(f"about.{preset}")),
        _slider(tr, "pieces", pieces, str(pieces), (MIN_PIECES, MAX_PIECES)),
        _slider(tr, "seconds", seconds, tr("unit.seconds", n=seconds), (MIN_SECONDS, MAX_SECONDS)),
    ]
    if sight.view.is_guest:
        body.append(text(tr("menu.unrated")))
    else:
        body.append(text(what_it_counts_for(tr, pieces), "good" if alone.leaderboard else "accent"))
        if alone.forecast:
            body.append(facts(_rating_card(tr, alone.forecast, alone.rating.provisional)))
    actions = [button("not_me", tr("device.not_me"), "people", bare=True)] * sight.view.may_switch
    actions += [_scores_button(tr), button("next", tr("menu.start"), "play", main=True)]
    return DeviceScreen("menu", tr("app.title"), body=body, actions=actions)


def _task(tr: Translator, offer: TaskOffer) -> Json:
    done = tr("unit.of", part=offer.standing.done, whole=offer.standing.total)
    note = (
        tr("unit.explained", label=tr("mode.task"), value=done) if offer.playable else tr("device.needs_game")
    )
    return {
        **button(f"task.{offer.task}", tr(offer.title), "flag", disabled=not offer.playable),
        "note": note,
    }


def _slider(tr: Translator, key: str, value: int, words: str, span: tuple[int, int]) -> Json:
    label, (least, most) = tr(f"menu.{key}"), span
    return {
        "kind": "slider",
        "key": key,
        "label": label,
        "text": words,
        "value": value,
        "min": least,
        "max": most,
    }


def _rating_card(tr: Translator, card: Forecast, provisional: bool) -> Iterator[Json]:
    for name, value, move in rating_figures(tr, card):
        note = f" ({tr('rating.provisional')})" if name == "yours" and provisional else ""
        yield fact(tr(f"rating.{name}") + note, value, tone="" if not move else "good" if move > 0 else "bad")
    yield fact(
        tr("rating.suggested"), board_text(tr, card.suggested_pieces, REFERENCE_SECONDS), key="suggested"
    )


def _scores_button(tr: Translator) -> Json:
    return button("scores", tr("leaderboard.title"), "trophy", bare=True)


def _ways_on(tr: Translator, alone: AloneView) -> Iterator[Json]:
    if alone.result and alone.result.played.record.challenge.rules.leaderboard:
        yield _scores_button(tr)
    if alone.may_retry:
        yield button("retry", tr("result.retry"), "retry", bare=True)


def _result(tr: Translator, sight: Sight, result: RoundResult) -> DeviceScreen:
    record = result.played.record
    score, flipped = record.score, _flipped(sight, record.challenge.rules.black_side)
    if working := record.working:
        return tactic_result(tr, record, working, flipped)
    if record.challenge.rules.level:
        return _level_result(tr, result)._replace(board=marked_board(tr, record, flipped))
    accuracy, verdict = tr("unit.percent", n=score.accuracy), tr(f"verdict.{message_band(score.accuracy)}")
    by_type = (
        fact(tr(f"piece.{kind}s"), f"{correct}/{total}", piece=PIECE_LETTERS[PIECE_TYPES.index(kind)])
        for kind, (correct, total) in score.by_type.items()
    )
    body = [blocks.stars(tr, record.stars), heading(accuracy, "hero"), heading(verdict, "small")]
    body += [facts(_figures(tr, result, sight.view.is_guest)), facts(by_type)]
    marks = marked_board(tr, record, flipped)
    return DeviceScreen("result", f"{accuracy} {verdict}", board=marks, body=body)


def _level_result(tr: Translator, result: RoundResult) -> DeviceScreen:
    """A Journey board's: stars if there are any, and no figures."""
    record = result.played.record
    if record.stars and not result.second_try:
        picture, verdict = blocks.stars(tr, record.stars), f"verdict.{message_band(record.score.accuracy)}"
    else:
        picture = blocks.emblem("retry" if result.second_try else "eye", "info")
        verdict = "journey.near" if is_near_miss(record) else "journey.look"
    return DeviceScreen("result", tr(verdict), body=[picture, heading(tr(verdict), "small")])


def _figures(tr: Translator, result: RoundResult, is_guest: bool) -> Iterator[Json]:
    record = result.played.record
    score = record.score
    if (change := result.played.change) and not is_guest:
        move = shown_move(*change)
        yield fact(tr("result.rating"), f"{round(change.after)} {signed(move)}", tone="good" * (move > 0))
    if standing := result.standing:
        yield fact(tr(standing_label(standing)), tr("result.rank", rank=standing.rank), tone="accent")
    yield fact(tr("result.correct"), str(score.correct))
    yield fact(tr("result.wrong"), str(score.wrong - score.extra))
    if score.extra:
        yield fact(tr("result.extra"), f"+{score.extra}")
    yield fact(tr("result.study"), tr.seconds(record.study_ms))
    yield fact(tr("result.solve"), tr.seconds(record.solve_ms))


def _scores(tr: Translator, alone: AloneView) -> DeviceScreen:
    title, shown = tr("leaderboard.title"), alone.leaderboard
    tabs = (
        {"key": f"scores.{name}", "label": tr(LEADERBOARDS[name].title), "chosen": name == shown}
        for name in PRESET_LEADERBOARDS
    )
    rows = [
        {
            "cells": [str(rank), tr(face.name), str(correct), str(wrong), *map(tr.seconds, (study, solve))],
            "own": own,
        }
        for rank, face, correct, wrong, study, solve, own in alone.scores
    ]
    head = ["#", *map(tr, ("leaderboard.name", *entry_headings(shown)))]
    table: Json = {"kind": "table", "label": tr(LEADERBOARDS[shown].title), "head": head, "rows": rows}
    body = [heading(title), blocks.choices(title, tabs), table if rows else text(tr("leaderboard.empty"))]
    return DeviceScreen("leaderboard", title, body=body)


def _introduction(tr: Translator, introduction: Introduction) -> DeviceScreen:
    body = [text(tr(introduction.lead), ""), *(text(tr(point)) for _, point in introduction.points)]
    if introduction.asks_skill:
        return DeviceScreen("skill", tr("mode.test"), body=[*body, *skill_question(tr)])
    start = button("next", tr("intro.start"), "play", main=True)
    return DeviceScreen(
        "introduction", tr(introduction.lead), body=[blocks.emblem("flag"), *body], actions=[start]
    )


def _report(tr: Translator, report: Report) -> DeviceScreen:
    body = [
        blocks.emblem(report.medal.icon),
        blocks.stars(tr, report.medal.stars),
        heading(tr(report.headline), "hero", "accent"),
        heading(tr(report.verdict), "small"),
        facts(fact(tr(label), tr(value)) for label, value in report.figures),
    ]
    return DeviceScreen("summary", tr(report.verdict), body=body)
