"""A built view in words, for a player who does not see it."""

from collections.abc import Iterable

import pygame

from game.i18n import Translator
from game.ui.engine.control import CHOSEN, Control, Words
from game.ui.engine.view import Phrase, View

_STOPS = tuple(".!?:…。！？：")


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


class Description:
    """Puts a view's title, texts and controls into the player's language."""

    def __init__(self, view: View, tr: Translator) -> None:
        self._view, self._tr = view, tr

    def spell(self, words: Words | None) -> str:
        text = words if isinstance(words, str) else self._tr(words) if words else ""
        return sentences(line.strip() for line in text.replace(" · ", ", ").splitlines())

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
        on_it = (each.words for each in self._view.phrases if area.collidepoint(_middle(each)))
        parts = sorted((control.tip, *on_it), key=lambda words: words == CHOSEN)
        return list(dict.fromkeys(self._spell_all(parts)))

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
        groups: dict[object, list[str]] = {}
        for phrase in view.phrases:
            middle = _middle(phrase)
            control = next((each for each in controls if each.area.collidepoint(middle)), None)
            if phrase.words == view.title or (control and not with_controls):
                continue
            if control and control.focus_area().collidepoint(middle):
                groups[control] = groups.get(control) or self.parts(control)
            else:
                row = next((tuple(row) for row in rows if row.collidepoint(middle)), phrase)
                groups.setdefault(row, []).append(self.spell(phrase.words))
        if with_controls:
            groups |= {control: self.parts(control) for control in controls if control not in groups}
        return [text for text in map(listed, groups.values()) if text]
