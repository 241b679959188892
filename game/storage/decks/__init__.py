"""Decks of positions and lines, and the built-in packs."""
