"""A built view in words, for a player who does not see it."""

import re
from collections.abc import Iterable
from functools import cached_property

import pygame

from game.i18n import Translator
from game.logic.message import Message
from game.ui.engine.control import CHOSEN, Control, Words
from game.ui.engine.view import Phrase, View

_STOPS = tuple(".!?:…。！？：")
_FRACTION = re.compile(r"(?<![\w/])(\d+)/(\d+)(?![\w/])")


def sentences(texts: Iterable[str]) -> str:
    """One text, with a pause after each part."""
    *parts, last = [text for text in texts if text] or [""]
    return " ".join([*(part if part.endswith(_STOPS) else f"{part}." for part in parts), last])


def listed(parts: Iterable[str]) -> str:
    text = ""
    for part in filter(None, parts):
        text += (" " if text.endswith(_STOPS) else ", ") + part if text else part
    return text


def _middle(phrase: Phrase) -> tuple[int, int]:
    return pygame.Rect(phrase.area).center


def _from_the_left(phrases: Iterable[Phrase]) -> list[Words]:
    ordered = sorted(phrases, key=lambda each: (each.words == CHOSEN, each.area[0], each.area[1]))
    return [each.words for each in ordered]


def _written_out(text: str, tr: Translator) -> str:
    """A voice would spell out the "s" of seconds, and the stroke in 3/12."""

    def seconds(found: re.Match[str]) -> str:
        # After a fraction, every language here has the form that follows 2.
        count = found[1] if found[1].isdigit() else "2"
        return tr("reader.seconds", n=int(count)).replace(count, found[1])

    short = re.escape(tr("unit.seconds", n="0")).replace("0", r"(\d+(?:[.,]\d)?)")
    text = re.sub(rf"{short}(?!\w)", seconds, text)
    return _FRACTION.sub(lambda found: tr("unit.of", part=found[1], whole=found[2]), text)


class Description:
    """Puts a view's title, texts and controls into the player's language."""

    def __init__(self, view: View, tr: Translator) -> None:
        self._view, self._tr = view, tr

    def spell(self, words: Words | None) -> str:
        text = (
            self._tr(words) if isinstance(words, Message) else words(self._tr) if callable(words) else words
        )
        lines = _written_out(text or "", self._tr).replace(" · ", ", ").splitlines()
        return sentences(line.strip() for line in lines)

    @cached_property
    def _phrases(self) -> list[Phrase]:
        kept: list[Phrase] = []
        for phrase in self._view.phrases:
            if phrase.covers:
                area = pygame.Rect(phrase.area)
                kept = [each for each in kept if not area.collidepoint(_middle(each))]
            kept.append(phrase)
        return kept

    @property
    def title(self) -> str:
        return self.spell(self._view.title)

    @property
    def told(self) -> list[str]:
        return self._spell_all(self._view.told or ())

    def name(self, control: Control) -> list[str]:
        """Its own name, or else its tip and whatever stands on it."""
        if control.name:
            return [self.spell(control.name)]
        area = control.focus_area()
        on_it = _from_the_left(each for each in self._phrases if area.collidepoint(_middle(each)))
        tip = () if self.spell(control.tip) in on_it else (control.tip,)
        return self._spell_all((*tip, *on_it))

    def parts(self, control: Control) -> list[str]:
        """Its name and its state."""
        return [*self.name(control), *self._spell_all(control.spoken_state())]

    def texts(self) -> list[str]:
        """What stands on no control, with each of the view's `rows` as one text."""
        return self._read(with_controls=False)

    def everything(self) -> list[str]:
        """The title, what the screen tells, and then all texts and controls as they were built."""
        first = [self.title, *self.told]
        return [*first, *(text for text in self._read(with_controls=True) if text not in first)]

    def _spell_all(self, words: Iterable[Words | None]) -> list[str]:
        return [text for text in map(self.spell, words) if text]

    def _read(self, with_controls: bool) -> list[str]:
        view, rows = self._view, [pygame.Rect(row) for row in self._view.rows]
        controls = [control for control in view.controls.values() if control.focusable]
        groups: dict[object, list[Phrase]] = {}
        for phrase in self._phrases:
            middle = _middle(phrase)
            control = next((each for each in controls if each.area.collidepoint(middle)), None)
            if control and not with_controls:
                continue
            if control and control.focus_area().collidepoint(middle):
                groups[control] = []
            elif phrase.words != view.title:
                row = next((tuple(row) for row in rows if row.collidepoint(middle)), phrase)
                groups.setdefault(row, []).append(phrase)
        if with_controls:
            groups |= {control: [] for control in controls}
        texts: list[str] = []
        heading = ""
        for key, phrases in groups.items():
            if isinstance(key, Control):
                # A row of choices is named once, unless its heading has just been read.
                before, heading = (heading, self.title, *texts[-1:]), self.spell(key.group)
                texts.append(listed((heading * (heading not in before), *self.parts(key))))
            else:
                texts.append(listed(self._spell_all(_from_the_left(phrases))))
        return [text for text in texts if any(map(str.isalnum, text))]
