"""Typed characters: from the input method in a text field, and from the keys themselves elsewhere."""

from collections.abc import Iterator

import pygame

from game.ui.engine.display import Display
from game.ui.engine.layout import Area
from game.ui.input.intents import Composition, Text

_KEYPAD = {getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)}
_FIRST_SPECIAL_KEY = 1 << 30
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_ENDING_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_BACKSPACE)
_FULL_PART = 28
"""In bytes. SDL sends a longer composition in parts."""
_ECHO_MS = 500


class TextInput:
    """Turns the input method on for a text field alone, since it swallows keys, and follows its work."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self.field: Area | None = None
        self._composing = ""
        self._changed_at: int | None = None
        self._taken = ("", 0)
        """The composition that a tap cut short, and when."""
        self._after_plain_digit = False
        pygame.key.stop_text_input()

    def follow(self, field: Area | None) -> Iterator[Composition]:
        """Take text for the field at this place, or for none."""
        if field == self.field:
            return
        if field:
            pygame.key.set_text_input_rect(self._display.to_window(field))
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()
            yield from self._compose("")
        self.field = field

    def owns(self, key_down: pygame.Event, now: int) -> bool:
        """Whether a key is the input method's. Some systems pass it on, before or after what it did."""
        return bool(self._composing) or (self._changed_at == now and key_down.key in _ENDING_KEYS)

    def edited(self, event: pygame.Event, now: int) -> Iterator[Composition]:
        if not self.field or event.text == self._composing == "":
            return
        so_far = self._composing
        is_part = (
            self._changed_at == now and event.start == len(so_far) and len(so_far.encode()) >= _FULL_PART
        )
        self._changed_at = now
        yield from self._compose(so_far + event.text if is_part and event.length else event.text)

    def committed(self, text: str, now: int) -> Iterator[Composition | Text]:
        if self._composing:
            self._changed_at = now
        yield from self._compose("")
        # Some input methods hand over what they were composing when they are reset.
        (taken, at), self._taken = self._taken, ("", 0)
        if text != taken or now - at > _ECHO_MS:
            yield Text(text)

    def finish(self, now: int) -> Iterator[Composition | Text]:
        """Take the composition as it stands, or a tap on Save would lose a Korean name's last syllable."""
        if text := self._composing:
            pygame.key.stop_text_input()
            pygame.key.start_text_input()
            self._taken = (text, now)
            yield from self._compose("")
            yield Text(text)

    def of_key(self, key_down: pygame.Event) -> Iterator[Text]:
        """What a key types outside a field, where SDL sends no text and knows no sign above a digit."""
        character, modifiers = getattr(key_down, "unicode", None), getattr(key_down, "mod", 0)
        if self.field or character is None or modifiers & _COMMAND:
            return
        shifted = bool(modifiers & pygame.KMOD_SHIFT)
        if key_down.key in _KEYPAD:
            character = _KEYPAD[key_down.key] if modifiers & pygame.KMOD_NUM else character
        elif not character and key_down.key < _FIRST_SPECIAL_KEY:
            character = chr(key_down.key).upper() if shifted else chr(key_down.key)
        if not (character and character.isprintable()):
            return
        # The last key of `Qh7#` is no 3. On a French keyboard, though, every digit takes Shift.
        is_sign = shifted and character.isdigit() and self._after_plain_digit
        self._after_plain_digit = character.isdigit() and not shifted
        if not is_sign:
            yield Text(character)

    def _compose(self, text: str) -> Iterator[Composition]:
        if text != self._composing:
            self._composing = text
            yield Composition(text)
