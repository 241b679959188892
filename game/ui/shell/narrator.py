"""Says what is on the screen and what changes there, when everything is read aloud."""

from typing import NamedTuple

from game.config.bindings import Action
from game.i18n import Translator
from game.ui.engine import focus
from game.ui.engine.description import Description, listed, sentences
from game.ui.engine.view import View
from game.ui.input.intents import Intent, Pointer, Press, Signal, Touch
from game.ui.shell.context import Context
from game.ui.shell.key_hints import key_hint
from game.ui.shell.stage import Stage

_BRIEF = 200
"""How many characters of a screen's texts are said unasked. The first text is said whole."""


class Focused(NamedTuple):
    """Where the focus is, and what is said of it."""

    place: object = None
    group: str = ""
    parts: tuple[str, ...] = ()
    language: str = ""
    is_main: bool = False


class Heard(NamedTuple):
    """All that the narrator compares from one build to the next."""

    screen: object = None
    title: str = ""
    told: tuple[str, ...] = ()
    texts: tuple[str, ...] = ()
    typed: str | None = None
    spot: Focused = Focused()


def _briefly(texts: list[str]) -> list[str]:
    while len(texts) > 1 and sum(map(len, texts)) > _BRIEF:
        texts = texts[:-1]
    return texts


def _alike(one: str, other: str) -> int:
    """How many letters two texts start with in common."""
    return max(count for count in range(len(one) + 1) if other.startswith(one[:count]))


def _typing(before: str, after: str, tr: Translator) -> str:
    """The letters that came or went."""
    start = _alike(before, after)
    end = _alike(before[start:][::-1], after[start:][::-1])
    gone, new = (text[start : len(text) - end] for text in (before, after))
    gone, new = (tr("tip.space") if text.isspace() else text for text in (gone, new))
    return new or (gone and tr("reader.deleted", text=gone))


class Narrator:
    """Compares each build of the screen with the last, and speaks the difference."""

    def __init__(self, context: Context, stage: Stage) -> None:
        self._context, self._stage = context, stage
        self._heard: Heard | None = None
        self._described: tuple[View, object] | None = None
        self._inputs: list[Intent] = []
        """Since the last frame."""
        self._named_the_keys = False

    def notice(self, intent: Intent) -> None:
        passing = isinstance(intent, Pointer) and intent.touch is Touch.HOVER
        if not (passing or isinstance(intent, Signal)):
            self._inputs.append(intent.action if isinstance(intent, Press) else intent)

    def update(self) -> None:
        voice, stage = self._context.voice, self._stage
        inputs, self._inputs = self._inputs, []
        refused, stage.refused = stage.refused, None
        if not voice.says_everything:
            self._heard = self._described = None
            return
        if stage.scene.waiting:
            self._inputs = inputs
            return
        view = stage.view
        screen = (stage.scene, view.modal and view.title, self._context.tr.code)
        before = self._heard
        arrived = not before or before.screen != screen
        # The focus is about to be named, so the first arrow need not show it.
        stage.show_focus |= arrived and (view.modal or not stage.scene.spells)
        if not (inputs or arrived) and (stage.scene.loops or self._described == (view, self._place())):
            return
        self._described, words = (view, self._place()), Description(view, self._context.tr)
        now = self._heard = self._listen(screen, words)
        if Action.READ_SCREEN in inputs:
            title, *rest = words.everything()
            news = [title, self._field(now), *rest]
        elif before and not arrived:
            news = self._changes(before, now, inputs)
            news += [listed(words.parts(refused))] if refused and not any(news) else []
        else:
            news = self._arrival(now)
        # What comes by itself waits its turn, and so does what follows the word that speech is on.
        text = sentences(news)
        if before and (inputs or arrived) and not voice.just_spoke:
            voice.say(text, now.spot.language if text == listed(now.spot.parts) else "")
        else:
            voice.add(text)

    def _place(self) -> object:
        view, key = self._stage.spoken_focus()
        if stop := self._stage.scanned:
            return key, tuple(stop.area)
        return key and (key, view.controls[key].cursor())

    def _listen(self, screen: object, words: Description) -> Heard:
        view, (part, key), spot = self._stage.view, self._stage.spoken_focus(), Focused()
        if key:
            control, of_part = part.controls[key], Description(part, self._context.tr)
            parts = tuple(of_part.parts(control))
            spot = Focused(self._place(), words.spell(control.group), parts, control.language, key == "main")
        if (stop := self._stage.scanned) and (stop.parts or not key):
            tr = self._context.tr
            name = tr("scan.group", first=listed(spot.parts[:1])) if key else tr("scan.back")
            spot = Focused(self._place(), spot.group, (name,))
        texts = words.texts() if view.told is None else ()
        told = dict.fromkeys((*(() if view.modal else self._stage.scene.lesson), *words.told))
        return Heard(screen, words.title, tuple(told), tuple(texts), view.typed, spot)

    def _field(self, now: Heard) -> str:
        return "" if now.typed is None else listed((self._context.tr("reader.field"), now.typed))

    def _arrival(self, now: Heard) -> list[str]:
        tr, spot = self._context.tr, now.spot
        news = [now.title, *now.told, *_briefly([text for text in now.texts if text != spot.group])]
        news.append(self._field(now))
        without_keys = self._context.on_stick or self._context.scanning
        if not (self._named_the_keys or without_keys or self._context.policy.is_public):
            self._named_the_keys = True
            news.append(sentences(key_hint(tr, self._context.policy.config.bindings, "reader.keys")))
        named = listed((spot.group * (spot.group != now.title), *spot.parts))
        return [*dict.fromkeys(news), "" if self._waits(spot) else named]

    def _waits(self, spot: Focused) -> bool:
        """Whether it is a main button whose time has not come, as in a countdown. That is no news."""
        return spot.is_main and self._context.tr("reader.unavailable") in spot.parts

    def _changes(self, before: Heard, now: Heard, inputs: list[Intent]) -> list[str]:
        news = [now.title] if now.title != before.title else []
        news += (text for text in now.told if text not in before.told)
        # Clocks and shows change texts too. Only an answer to the player is worth saying.
        if inputs:
            news += _briefly([text for text in now.texts if text not in before.texts])
        if now.typed is not None and before.typed is not None:
            news.append(_typing(before.typed, now.typed, self._context.tr))
        moved = any(each in focus.MOVES for each in inputs if isinstance(each, Action))
        if self._waits(now.spot) and not moved and any(news):
            return list(dict.fromkeys(news))
        if now.spot.place != before.spot.place or (moved and now.spot == before.spot and not any(news)):
            group = now.spot.group * (now.spot.group != before.spot.group)
            return list(dict.fromkeys((*news, listed((group, *now.spot.parts)))))
        state = self._new_state(before.spot, now.spot) if inputs else ""
        state = "" if state in news else state
        news = list(dict.fromkeys(news))
        # The main button's new name is the next step, so it follows what the last one brought.
        return [*news, state] if now.spot.is_main or now.title != before.title else [state, *news]

    def _new_state(self, before: Focused, now: Focused) -> str:
        tr = self._context.tr
        lost = tr("reader.chosen") in set(before.parts) - set(now.parts)
        new = [part for part in now.parts if part not in before.parts]
        return listed(new) or tr("reader.not_chosen") * lost
