"""Names a key by its place on the keyboard, which no layout changes."""

from collections.abc import Container

import pygame

# In the order of SDL's scancodes.
_PLACES = {
    **dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\", pygame.KSCAN_MINUS)),
    **dict(enumerate(";'`,./", pygame.KSCAN_SEMICOLON)),
}


def key_names(event: pygame.Event) -> tuple[str, str]:
    """What the key is called on a US keyboard, and what in the layout in use."""
    label = pygame.key.name(event.key)
    return f"key:{_PLACES.get(getattr(event, 'scancode', 0), label)}", f"key:{label}"


def key_name(event: pygame.Event, bound: Container[str]) -> str:
    """A key's name: the layout's if that is bound, as a config means it, and otherwise its place's."""
    place, label = key_names(event)
    return label if label in bound else place
