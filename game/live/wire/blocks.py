"""The parts of a screen, as the JSON objects of `page/protocol.js`. Their texts are finished."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.colours import avatar_colour
from game.i18n import Translator
from game.logic.round.scoring import MOST_STARS

Json = dict[str, object]
as_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class DeviceScreen(NamedTuple):
    """A screen's content."""

    name: str
    title: str
    top: Sequence[Json] = ()
    board: Json | None = None
    body: Sequence[Json] = ()
    actions: Sequence[Json] = ()
    dialog: Json | None = None

    def message(self, language: str, turn: int, ack: int) -> str:
        return as_json({"type": "screen", "lang": language, "turn": turn, "ack": ack, **self._asdict()})


def given(**fields: object) -> Json:
    """Those of the optional fields that have a value."""
    return {name: value for name, value in fields.items() if value}


def heading(words: str, size: str = "title", tone: str = "") -> Json:
    return {"kind": "heading", "text": words, "size": size, **given(tone=tone)}


def text(words: str, tone: str = "muted") -> Json:
    return {"kind": "text", "text": words, **given(tone=tone)}


def emblem(icon: str, tone: str = "accent") -> Json:
    return {"kind": "emblem", "icon": icon, "tone": tone}


def avatar(picture: str, colour: str = "") -> Json:
    return {"picture": picture, "colour": colour or avatar_colour(picture)}


def timer(tr: Translator, ms: int, total_ms: int = 0, up: bool = False) -> Json:
    return {"kind": "timer", "label": tr("recall.time"), "ms": max(0, ms), **given(totalMs=total_ms, up=up)}


def share(tr: Translator, kind: str, count: int, total: int) -> Json:
    return {"kind": kind, "count": count, "total": total, "label": tr("unit.of", part=count, whole=total)}


def stars(tr: Translator, count: int) -> Json:
    return share(tr, "stars", count, MOST_STARS)


def button(key: str, label: str, icon: str = "", **flags: bool) -> Json:
    return {"key": key, "label": label, **given(icon=icon, **flags)}


def buttons(*row: Json) -> Json:
    return {"kind": "buttons", "buttons": row}


def close_button(tr: Translator, key: str = "back") -> Json:
    return buttons(button(key, tr("tip.close"), "close", bare=True, back=True))


def choices(label: str, cards: Iterable[Json]) -> Json:
    return {"kind": "choices", "label": label, "choices": list(cards)}


def fact(label: str, value: str, **more: str) -> Json:
    return {"label": label, "value": value, **given(**more)}


def facts(cards: Iterable[Json]) -> Json:
    return {"kind": "facts", "facts": list(cards)}


def stay_or(tr: Translator, title: str, words: str, confirm: str) -> Json:
    """A question whose main answer changes nothing. `title` and `confirm` are keys of texts."""
    answers = [button("confirm", tr(confirm)), button("stay", tr("leave.stay"), "play", main=True, back=True)]
    return {"title": tr(title), "text": words, "buttons": answers}


def notice(name: str, icon: str, title: str, *more: Json, tone: str = "accent") -> DeviceScreen:
    """A screen that only says something."""
    return DeviceScreen(name, title, body=[emblem(icon, tone), heading(title), *more])
