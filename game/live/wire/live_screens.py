"""A device's screens in a live game."""

from game.i18n import Translator
from game.live.wire import blocks
from game.live.wire.blocks import DeviceScreen, Json, button, heading, notice, text
from game.live.wire.boards import marked_board
from game.live.wire.round_screens import finding_screen, round_screen, skill_question
from game.live.wire.sight import Sight
from game.logic.live.standings import PODIUM, LivePlace
from game.logic.live.views import LiveStage, LiveView
from game.logic.round.record import RoundRecord
from game.logic.round.round_view import Phase
from game.wording import words_for


def live_screen(tr: Translator, sight: Sight, live: LiveView, who: Json, now: int) -> DeviceScreen:
    layout = _content(tr, sight, live, now)
    if layout.name == "recall":
        return layout
    counted = live.number and live.stage is not LiveStage.END
    progress = [text(tr("duel.board_of", part=live.number, whole=live.length))] if counted else []
    return layout._replace(top=[who, *(layout.top or progress)])


def _content(tr: Translator, sight: Sight, live: LiveView, now: int) -> DeviceScreen:
    if live.stage is LiveStage.END:
        ending = finding_screen(tr, live.finding) if live.finding else _podium(tr, live)
        return ending._replace(actions=[button("alone", tr("device.alone"), "person")])
    if live.asks_skill:
        return DeviceScreen("skill", tr("test.skill"), body=skill_question(tr, live.skill))
    if live.record:
        return _marks(tr, live, live.record)
    if live.handed_in:
        # Without its board, which a neighbour could copy.
        return notice("done", "check", tr("common.done"), text(tr("duel.others")), tone="good")
    if current := live.round:
        if current.phase is Phase.RECALL or sight.on_devices:
            # The player's own choice of side would turn it against the big screen.
            return round_screen(tr, sight, current, current.rules.black_side, now)
        return notice("look_up", "eye", tr("device.look_up"), text(tr("device.big_screen")), *_team(tr, live))
    if live.place:
        return notice("no_board", "eye", tr("device.look_up"), *_places(tr, live))
    is_last = live.number == live.length
    waiting = notice(
        "late", "hourglass", tr("device.joined"), text(tr("duel.others" if is_last else "device.next_board"))
    )
    return waiting._replace(actions=[button("not_me", tr("device.not_me"))] * sight.view.may_switch)


def _earned(place: LivePlace | None) -> LivePlace | None:
    """While nobody has a point, nobody is first."""
    return place if place and (place.points or place.place > 1) else None


def _rank(tr: Translator, place: LivePlace) -> str:
    rank = tr("result.rank", rank=place.place)
    return f"{rank} · {tr('device.gained', n=place.gained)}" if place.gained else rank


def _team(tr: Translator, live: LiveView) -> list[Json]:
    if live.team is None:
        return []
    name = tr("device.team", name=tr(f"duel.seat.{live.team}"))
    place = _earned(live.team_place)
    words = tr("unit.explained", label=name, value=_rank(tr, place)) if place else name
    return [text(words, "accent")]


def _places(tr: Translator, live: LiveView) -> list[Json]:
    own = [heading(_rank(tr, place), "small")] if (place := _earned(live.place)) else []
    return [*own, *_team(tr, live)]


def _marks(tr: Translator, live: LiveView, record: RoundRecord) -> DeviceScreen:
    if answered := record.answered:
        title, tone = tr(words_for(answered)), "good" if answered.right else "info"
        score = [blocks.emblem("check" if answered.right else "eye", tone), heading(title, "small", tone)]
    else:
        title = tr("unit.percent", n=record.score.accuracy)
        score = [blocks.stars(tr, record.stars), heading(title, "hero")]
    marks = marked_board(tr, record, record.challenge.rules.black_side)
    return DeviceScreen("marks", title, board=marks, body=[*score, *_places(tr, live)])


def _podium(tr: Translator, live: LiveView) -> DeviceScreen:
    if live.is_test or not (place := _earned(live.place)):
        return notice("podium", "flag", tr("party.podium"))
    best = live.team_place.place == 1 if live.team_place else place.place <= PODIUM and place.points
    rank, points = tr("result.rank", rank=place.place), tr("party.points", n=place.points)
    more = [heading(rank, tone="accent"), heading(points, "small"), *_team(tr, live)]
    return notice("podium", "trophy" if best else "flag", tr("party.podium"), *more)
