"""The screens that import, list and rename decks."""
