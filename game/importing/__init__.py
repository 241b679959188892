"""Reads positions from the files that chess players have. docs/decks.md lists the formats."""
